//! Text in the embedded pixel fonts. Each font is rasterized once, on first use.

use super::{Canvas, Point, Rect, Rgba};
use std::sync::{LazyLock, OnceLock};

/// Glyphs are kept for Latin-1 and these.
const SYMBOLS: &str = "←↑→↓−…★•";

/// Each font at a size where fontdue gives only full or empty pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Font {
    Small,
    Body,
    Large,
    Bold,
    Big,
}

static SMALL: LazyLock<Face> =
    LazyLock::new(|| Face::new(&load(include_bytes!("../../fonts/Galmuri7-subset.ttf")), Font::Small));
static BODY: LazyLock<Face> =
    LazyLock::new(|| Face::new(&load(include_bytes!("../../fonts/Galmuri9-subset.ttf")), Font::Body));
static LARGE: LazyLock<Face> =
    LazyLock::new(|| Face::new(&load(include_bytes!("../../fonts/Galmuri11-subset.ttf")), Font::Large));
static BOLD_AND_BIG: LazyLock<[Face; 2]> = LazyLock::new(|| {
    let file = load(include_bytes!("../../fonts/Galmuri11-Bold-subset.ttf"));
    [Font::Bold, Font::Big].map(|font| Face::new(&file, font))
});

/// Only embedded files are loaded: fontdue trusts its input.
fn load(file: &'static [u8]) -> fontdue::Font {
    fontdue::Font::from_bytes(file, fontdue::FontSettings::default()).expect("an embedded font")
}

struct Glyph {
    /// The inked pixels, from the pen's position at the height of a capital's top.
    ink: Vec<Point>,
    /// The pixels around those, found when they are first needed.
    outline: OnceLock<Vec<Point>>,
    /// Holds both.
    bounds: Rect,
    advance: i32,
}

impl Glyph {
    fn ink(&self) -> &[Point] {
        &self.ink
    }

    /// One pixel on every side, and two below.
    fn outline(&self) -> &[Point] {
        self.outline.get_or_init(|| {
            let is_near_ink =
                |at: &Point| self.ink.iter().any(|ink| Rect::new(ink.x - 1, ink.y - 1, 3, 4).contains(*at));
            self.bounds.points().filter(|at| is_near_ink(at) && !self.ink.contains(at)).collect()
        })
    }
}

struct Face {
    glyphs: Vec<Glyph>,
    height: i32,
}

impl Face {
    fn new(font: &fontdue::Font, kind: Font) -> Self {
        let size = kind.size() as f32;
        let height = font.metrics('H', size).height as i32;
        let digit_advance = font.metrics('0', size).advance_width.round() as i32;
        let glyph = |c: char| {
            let stand_in = if c == '−' { '-' } else { '?' };
            let (metrics, coverage) = font.rasterize(if font.has_glyph(c) { c } else { stand_in }, size);
            let own_advance = metrics.advance_width.round() as i32;
            // Digits share one width, so that a changing number stands still.
            let advance = if c.is_ascii_digit() { digit_advance } else { own_advance };
            let (w, h) = (metrics.width as i32, metrics.height as i32);
            let area = Rect::new(metrics.xmin + (advance - own_advance) / 2, height - h - metrics.ymin, w, h);
            let ink = area.points().zip(coverage).filter(|&(_, coverage)| coverage >= 128);
            Glyph {
                ink: ink.map(|(point, _)| point).collect(),
                outline: OnceLock::new(),
                bounds: area.inset(-2),
                advance,
            }
        };
        Self { glyphs: ('\0'..='ÿ').chain(SYMBOLS.chars()).map(glyph).collect(), height }
    }

    fn glyph(&self, c: char) -> &Glyph {
        let symbol = || SYMBOLS.chars().position(|symbol| symbol == c).map(|index| 256 + index);
        &self.glyphs[u8::try_from(c).ok().map(usize::from).or_else(symbol).unwrap_or(b'?'.into())]
    }
}

impl Font {
    fn face(self) -> &'static Face {
        match self {
            Self::Small => &SMALL,
            Self::Body => &BODY,
            Self::Large => &LARGE,
            Self::Bold => &BOLD_AND_BIG[0],
            Self::Big => &BOLD_AND_BIG[1],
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
            canvas.plot(part(glyph), glyph.bounds, at, color);
            at.x += glyph.advance;
        }
    }
}
