//! How words are written on cards. All cards of a table share one lettering, so that none stands out.

use crate::gfx::{Canvas, Font, Point, Rect, Rgba};

/// Largest first.
const LETTERINGS: [Lettering; 5] = [
    Lettering { font: Font::Large, zoom: 2 },
    Lettering { font: Font::Body, zoom: 2 },
    Lettering { font: Font::Bold, zoom: 1 },
    Lettering { font: Font::Large, zoom: 1 },
    Lettering::SMALLEST,
];
/// What a card's frame and a margin take from its width and height.
pub const MARGINS: Point = Point::new(8, 8);
/// In a narrower line, words fall to pieces.
const NARROWEST_LINE: i32 = 44;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Lettering {
    pub font: Font,
    pub zoom: i32,
}

impl Lettering {
    pub const SMALLEST: Self = Self { font: Font::Body, zoom: 1 };

    /// The largest in which `texts` fit `card` with no word broken, or else the smallest. `None` if that
    /// is too large as well.
    pub fn fitting(texts: &[&str], card: Rect) -> Option<Self> {
        let keeps_words = |lettering: &Self| {
            let is_whole =
                |text: &&str| lettering.font.has_glyphs(text) && lettering.broken_words(text, card) == 0;
            texts.iter().all(is_whole) && lettering.has_room(texts, card)
        };
        let may_break = card.w - MARGINS.x >= NARROWEST_LINE && Self::SMALLEST.has_room(texts, card);
        LETTERINGS.into_iter().find(keeps_words).or(may_break.then_some(Self::SMALLEST))
    }

    pub fn broken_words(self, text: &str, card: Rect) -> usize {
        text.split(' ').filter(|word| self.font.width(word) * self.zoom > card.w - MARGINS.x).count()
    }

    fn has_room(self, texts: &[&str], card: Rect) -> bool {
        texts.iter().all(|text| self.card_height(text, card.w) <= card.h)
    }

    fn lines(self, text: &str, card_width: i32) -> Vec<String> {
        self.font.hyphenate(text, (card_width - MARGINS.x) / self.zoom)
    }

    /// The least that holds `text`, with its descenders.
    pub fn card_height(self, text: &str, card_width: i32) -> i32 {
        (self.font.block_height(self.lines(text, card_width).len()) + 2) * self.zoom + MARGINS.y
    }

    /// `top` is the part of `card` that is not its edge.
    pub fn draw(self, canvas: &mut Canvas, card: Rect, top: Rect, text: &str, color: Rgba) {
        let (Self { font, zoom }, lines) = (self, self.lines(text, card.w));
        let mut sheet = Canvas::new(top.w / zoom, top.h / zoom);
        let Rect { w, h, .. } = sheet.bounds();
        let mut at = Point::new(w / 2, (h - font.block_height(lines.len())) / 2);
        for line in lines {
            font.pen(color).centered().draw(&mut sheet, at, &line);
            at.y += font.line_height();
        }
        canvas.stamp(&sheet, top.centered_within(w * zoom, h * zoom));
    }
}
