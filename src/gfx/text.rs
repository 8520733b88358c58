//! Text in the embedded pixel fonts.

use super::breaks::breaks;
use super::face::{Face, Glyph};
use super::{Canvas, Point, Rect, Rgba, Script};
use std::sync::{LazyLock, PoisonError, RwLock};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Font {
    Small,
    Body,
    Large,
    Bold,
    Big,
}

macro_rules! embedded {
    ($($name:literal),*) => { [$(include_bytes!(concat!(env!("OUT_DIR"), "/", $name, ".bitmaps"))),*] };
}

static FACES: LazyLock<Faces> =
    LazyLock::new(|| faces(embedded!("small", "body", "large", "bold")).expect("they are whole"));

/// The glyphs that languages and scripts have brought along, with the bytes that they came as.
static ADDED: RwLock<Vec<(&[u8], &Faces)>> = RwLock::new(Vec::new());

/// One for each [`Font`].
type Faces = [Face; 5];

fn faces([small, body, large, bold]: [&'static [u8]; 4]) -> Option<Faces> {
    let plain = |bitmaps| Face::new(bitmaps, 1);
    Some([plain(small)?, plain(body)?, plain(large)?, plain(bold)?, Face::new(bold, 2)?])
}

impl Font {
    /// Takes the bitmaps of each font but the big one, after four bytes of their length. They stay for good.
    pub fn add_glyphs(bytes: &[u8]) -> Option<()> {
        let mut added = ADDED.write().unwrap_or_else(PoisonError::into_inner);
        if added.iter().all(|&(known, _)| known != bytes) {
            let bytes: &[u8] = bytes.to_vec().leak();
            let (mut parts, mut rest) = ([bytes; 4], bytes);
            for part in &mut parts {
                let (length, after) = rest.split_first_chunk()?;
                (*part, rest) = after.split_at_checked(u32::from_le_bytes(*length) as usize)?;
            }
            added.push((bytes, Box::leak(Box::new(faces(parts)?))));
        }
        Some(())
    }

    #[cold]
    fn added(self, c: char) -> Option<&'static Glyph> {
        let find = || {
            let added = ADDED.read().unwrap_or_else(PoisonError::into_inner);
            added.iter().find_map(|&(_, faces)| faces[self as usize].find(c))
        };
        find().or_else(|| {
            Self::add_glyphs(self.script_of(c)?.request()?)?;
            find()
        })
    }

    /// Scripts come in two sizes only.
    fn script_of(self, c: char) -> Option<Script> {
        Script::of(c).filter(|_| matches!(self, Self::Body | Self::Large))
    }

    /// With a question mark for each character that it lacks. Until a script arrives, that holds its place.
    fn glyphs(self, text: &str) -> impl Iterator<Item = &'static Glyph> {
        let face = self.face();
        let stand_in = move |c| {
            let mark = match c {
                '−' => '-',
                _ if self.script_of(c).is_some() => '？',
                _ => '?',
            };
            face.find(mark).expect("the fonts are cut to have these")
        };
        text.chars().map(move |c| face.find(c).or_else(|| self.added(c)).unwrap_or_else(|| stand_in(c)))
    }

    fn face(self) -> &'static Face {
        &FACES[self as usize]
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

    /// Whether it can draw all of `text`, with what languages have added so far.
    pub fn can_draw(self, text: &str) -> bool {
        text.chars().all(|c| c == '\n' || self.face().find(c).or_else(|| self.added(c)).is_some())
    }

    /// Whether it can draw all of `text` in any language, once the scripts in it are loaded.
    pub fn has_glyphs(self, text: &str) -> bool {
        text.chars().all(|c| self.face().find(c).is_some() || self.script_of(c).is_some())
    }

    pub fn width(self, text: &str) -> i32 {
        let spacing = if self == Self::Big { 2 } else { 1 };
        (self.glyphs(text).map(|glyph| glyph.advance).sum::<i32>() - spacing).max(0)
    }

    /// Breaks `text` into lines of at most `width` pixels, between words where it can.
    pub fn wrap(self, text: &str, width: i32) -> Vec<&str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            while self.width(rest) > width {
                let mut reach = -1;
                let overflow = rest.char_indices().zip(self.glyphs(rest)).find(|&((at, _), glyph)| {
                    reach += glyph.advance;
                    at > 0 && reach > width
                });
                let Some(((fits, _), _)) = overflow else { break };
                let (line, after) =
                    rest.split_at(breaks(rest).take_while(|&at| at <= fits).last().unwrap_or(fits));
                lines.push(line);
                rest = after.trim_start_matches(' ');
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
        let words_fit = |line: &str| {
            let (starts, ends) = ([0].into_iter().chain(breaks(line)), breaks(line).chain([line.len()]));
            starts
                .zip(ends)
                .all(|(start, end)| self.width(line[start..end].trim_start_matches(' ')) <= room.w)
        };
        text.lines().all(words_fit) && self.block_height(self.wrap(text, room.w).len()) <= room.h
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
        for glyph in self.font.glyphs(text) {
            canvas.plot(part(glyph), glyph.bounds(), at, color);
            at.x += glyph.advance;
        }
    }
}
