//! A game as a small bar chart: time runs to the right, and a bigger group makes a taller bar.
//! A square's color says only how high it is, so the picture gives nothing of the board away.

use crate::engine::look::Painter;
use crate::gfx::Rect;

struct Story {
    least_tiles: usize,
    emoji: char,
    /// The color of the palette that looks like the emoji.
    color: usize,
}

/// From the top down.
const STORIES: [Story; 3] = [
    Story { least_tiles: 15, emoji: '🟧', color: 5 },
    Story { least_tiles: 6, emoji: '🟨', color: 2 },
    Story { least_tiles: 2, emoji: '🟩', color: 3 },
];
const SKY: char = '⬛';

/// The biggest group of each stretch of the game.
#[derive(Debug, Clone)]
pub struct Skyline(Vec<usize>);

impl Skyline {
    pub fn of(groups: &[usize]) -> Self {
        Self(groups.to_vec())
    }

    /// Those that some bar reaches.
    fn stories(&self) -> impl Iterator<Item = &Story> {
        STORIES.iter().filter(|story| self.0.iter().any(|&tiles| tiles >= story.least_tiles))
    }

    /// In squares.
    pub fn height(&self) -> i32 {
        self.stories().count() as i32
    }

    pub fn emoji_rows(&self) -> impl Iterator<Item = String> {
        self.stories().map(|story| {
            self.0.iter().map(|&tiles| if tiles >= story.least_tiles { story.emoji } else { SKY }).collect()
        })
    }

    /// Standing in the bottom left corner of `rect`.
    pub fn draw(&self, painter: &mut Painter, rect: Rect, pitch: i32) {
        let theme = painter.theme;
        for (row, story) in (-self.height()..).zip(self.stories()) {
            for (col, &tiles) in (0..).zip(&self.0) {
                let square = rect.part(col * pitch, rect.h + row * pitch, pitch - 1, pitch - 1);
                if tiles >= story.least_tiles {
                    let ramp = theme.tiles[story.color];
                    painter.canvas.fill_rounded(square, ramp.shadow);
                    painter
                        .canvas
                        .fill(square.inset(1), if theme.shades.is_some() { ramp.light } else { ramp.base });
                } else {
                    painter.canvas.fill_rounded(square, theme.panel);
                }
            }
        }
    }
}
