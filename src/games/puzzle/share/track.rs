//! A result as a progress bar that runs past the three medals. It gives nothing of the board away.

use crate::engine::look::{Metal, Painter};
use crate::gfx::Rect;
use crate::medals::{Marks, Medal};

/// So many squares lead up to each medal.
const STRETCH: i64 = 3;

#[derive(Debug, Clone, Copy)]
enum Square {
    Passed,
    Ahead,
    Mark(Medal),
}

#[derive(Debug, Clone, Default)]
pub struct Track(Vec<Square>);

pub fn emoji(medal: Medal) -> char {
    match medal {
        Medal::Bronze => '🥉',
        Medal::Silver => '🥈',
        Medal::Gold => '🥇',
    }
}

impl Track {
    pub fn new(marks: Marks, score: i32) -> Self {
        let (mut squares, mut from) = (Vec::new(), 0);
        for (medal, mark) in marks.all() {
            let (done, length) = (i64::from(score) - i64::from(from), i64::from(mark) - i64::from(from));
            let passed =
                if score >= mark { STRETCH } else { (STRETCH * done / length.max(1)).min(STRETCH - 1) };
            squares.extend(
                (0..STRETCH).map(|place| if place < passed { Square::Passed } else { Square::Ahead }),
            );
            squares.push(Square::Mark(medal));
            from = mark;
        }
        Self(squares)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn emojis(&self) -> String {
        let of = |square: &Square| match *square {
            Square::Passed => '🟩',
            Square::Ahead => '⬜',
            Square::Mark(medal) => emoji(medal),
        };
        self.0.iter().map(of).collect()
    }

    pub fn draw(&self, painter: &mut Painter, rect: Rect) {
        let (theme, pitch) = (painter.theme, (rect.w / self.0.len() as i32).min(rect.h - 4));
        for (place, square) in (0..).zip(&self.0) {
            let rect = rect.part(place * pitch, rect.h - pitch, pitch, pitch);
            let (rim, face) = match *square {
                Square::Passed => (theme.tiles[3].shadow, theme.tiles[3].base),
                Square::Ahead => (theme.dim, theme.paper),
                Square::Mark(medal) => {
                    painter.medal(rect.center(), pitch / 2, Some(Metal::of(medal)));
                    continue;
                }
            };
            painter.canvas.fill_rounded(rect.inset(1), rim);
            painter.canvas.fill(rect.inset(2), face);
        }
    }
}
