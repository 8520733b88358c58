//! Text in the embedded pixel fonts.

use super::face::{Face, Glyph};
use super::{Canvas, Point, Rect, Rgba};
use std::sync::LazyLock;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Font {
    Small,
    Body,
    Large,
    Bold,
    Big,
}

macro_rules! embedded {
    ($name:literal) => {{
        static FACE: LazyLock<Face> =
            LazyLock::new(|| Face::new(include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".bitmaps"))));
        &FACE
    }};
}

impl Font {
    fn face(self) -> &'static Face {
        match self {
            Self::Small => embedded!("small"),
            Self::Body => embedded!("body"),
            Self::Large => embedded!("large"),
            Self::Bold => embedded!("bold"),
            Self::Big => embedded!("big"),
        }
    }

    /// The size that a style sheet would give for it, in pixels.
    pub fn size(self) -> i32 {
        match self {
            Self::Small => 8,
            Self::Body => 10,
            Self::Large | Self::Bold => 12,
            Self::Big => 24,
        }
    }

    /// The height of a capital.
    pub fn height(self) -> i32 {
        self.face().height
    }

    pub fn line_height(self) -> i32 {
        self.height() + if self == Self::Small { 3 } else { 4 }
    }

    /// From the top of the first line's capitals to the foot of the last line.
    pub fn block_height(self, lines: usize) -> i32 {
        self.height() + (lines.max(1) as i32 - 1) * self.line_height()
    }

    /// Whether it can draw all of `text`. A character that it lacks is drawn as a question mark.
    pub fn has_glyphs(self, text: &str) -> bool {
        text.chars().all(|c| self.face().find(c).is_some())
    }

    pub fn width(self, text: &str) -> i32 {
        let spacing = if self == Self::Big { 2 } else { 1 };
        let face = self.face();
        (text.chars().map(|c| face.glyph(c).advance).sum::<i32>() - spacing).max(0)
    }

    /// Breaks `text` into lines of at most `width` pixels, between words where it can.
    pub fn wrap(self, text: &str, width: i32) -> Vec<&str> {
        let (face, mut lines) = (self.face(), Vec::new());
        for mut rest in text.lines() {
            while self.width(rest) > width {
                let mut reach = -1;
                let overflow = rest.char_indices().find(|&(at, c)| {
                    reach += face.glyph(c).advance;
                    at > 0 && reach > width
                });
                let Some((fits, _)) = overflow else { break };
                let at_space = rest[fits..].starts_with(' ').then_some(fits).or(rest[..fits].rfind(' '));
                let (line, after) = rest.split_at(at_space.filter(|&end| end > 0).unwrap_or(fits));
                lines.push(line);
                rest = after.trim_start();
            }
            lines.push(rest);
        }
        lines
    }

    /// Whether `text` goes into `room`, wrapped between words only.
    pub fn fits(self, text: &str, room: Rect) -> bool {
        if self.width(text) <= room.w && !text.contains('\n') {
            return self.height() <= room.h;
        }
        text.split_whitespace().all(|word| self.width(word) <= room.w)
            && self.block_height(self.wrap(text, room.w).len()) <= room.h
    }

    pub fn pen(self, color: Rgba) -> Pen {
        Pen { font: self, color, halves_left: 0, shadow: None, outline: None }
    }
}

/// A font, a color and an alignment.
#[derive(Debug, Clone, Copy)]
pub struct Pen {
    font: Font,
    color: Rgba,
    /// How many halves of the text lie left of the point it is drawn at.
    halves_left: i32,
    shadow: Option<Rgba>,
    outline: Option<Rgba>,
}

impl Pen {
    pub fn centered(self) -> Self {
        Self { halves_left: 1, ..self }
    }

    pub fn right(self) -> Self {
        Self { halves_left: 2, ..self }
    }

    pub fn shadow(self, color: Rgba) -> Self {
        Self { shadow: Some(color), ..self }
    }

    pub fn outline(self, color: Rgba) -> Self {
        Self { outline: Some(color), ..self }
    }

    /// Draws one line with the top of its capitals at `at.y`.
    pub fn draw(self, canvas: &mut Canvas, at: Point, text: &str) {
        let start = at.offset(-self.font.width(text) * self.halves_left / 2, 0);
        if let Some(color) = self.outline {
            self.plot(canvas, start, text, color, Glyph::outline);
        }
        if let Some(color) = self.shadow {
            self.plot(
                canvas,
                start.offset(0, if self.font == Font::Big { 2 } else { 1 }),
                text,
                color,
                Glyph::ink,
            );
        }
        self.plot(canvas, start, text, self.color, Glyph::ink);
    }

    /// Draws one line in the middle of `rect`.
    pub fn draw_in(self, canvas: &mut Canvas, rect: Rect, text: &str) {
        let at =
            rect.corner().offset((rect.w - self.font.width(text)) / 2, (rect.h - self.font.height()) / 2);
        Self { halves_left: 0, ..self }.draw(canvas, at, text);
    }

    /// Draws `text` wrapped to `rect`, and halfway down it.
    pub fn draw_wrapped(self, canvas: &mut Canvas, rect: Rect, text: &str) {
        let lines = self.font.wrap(text, rect.w);
        let mut at = rect
            .corner()
            .offset(rect.w * self.halves_left / 2, (rect.h - self.font.block_height(lines.len())) / 2);
        for line in lines {
            self.draw(canvas, at, line);
            at.y += self.font.line_height();
        }
    }

    fn plot(self, canvas: &mut Canvas, mut at: Point, text: &str, color: Rgba, part: fn(&Glyph) -> &[Point]) {
        let face = self.font.face();
        for glyph in text.chars().map(|c| face.glyph(c)) {
            canvas.plot(part(glyph), glyph.bounds(), at, color);
            at.x += glyph.advance;
        }
    }
}
