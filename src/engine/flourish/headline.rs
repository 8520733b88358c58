//! Words and points that lie over a game for a moment.

use crate::engine::look::{Metal, Painter, Ramp, Theme};
use crate::engine::motion::{ease_out, ms, progress};
use crate::gfx::{Canvas, Font, Point, Rect, Rgba};
use std::time::Duration;

const ARRIVAL: Duration = ms(130);
const DEPARTURE: Duration = ms(130);

/// A word above its points, on a dark band.
pub struct Headline {
    /// Either may be missing.
    lines: Vec<Canvas>,
    zoom: i32,
    pub(super) length: Duration,
}

/// Shaded from top to bottom, with the next of `ramps` for each letter. It is drawn at twice this size, or more.
fn lettering(theme: &Theme, text: &str, ramps: &[Ramp]) -> Canvas {
    let (font, margin) = (Font::Bold, 3);
    let mut canvas = Canvas::new(font.width(text) + 2, font.height() + 2 * margin);
    font.pen(Rgba::WHITE).draw(&mut canvas, Point::new(1, margin), text);
    for ((start, _), ramp) in text.char_indices().zip(ramps.iter().cycle()) {
        let left = font.width(&text[..start]) + 1;
        // A dark color could not be read on the band.
        let base = if ramp.base.luma() < 128 { ramp.base.mix(ramp.light, 150) } else { ramp.base };
        for (top, color) in [
            (0, ramp.light.mix(Rgba::WHITE, 110)),
            (margin + 3, base),
            (margin + font.height() - 2, base.mix(ramp.shadow, 110)),
        ] {
            let rest = Rect { x: left, y: top, ..canvas.bounds() };
            canvas.map(rest, |pixel| if pixel == Rgba::CLEAR { pixel } else { color });
        }
    }
    canvas.outlined(theme.ink)
}

impl Headline {
    pub fn new(theme: &Theme, word: &str, ramps: &[Ramp], points: &str, length: Duration) -> Self {
        let lines =
            [(word, ramps), (points, &[Metal::GOLD])].into_iter().filter(|(text, _)| !text.is_empty());
        Self { lines: lines.map(|(text, ramps)| lettering(theme, text, ramps)).collect(), zoom: 2, length }
    }

    pub fn zoomed(self, zoom: i32) -> Self {
        Self { zoom, ..self }
    }

    pub(super) fn draw(&self, painter: &mut Painter, center: Point, stage: Rect, age: Duration) {
        let zoom_of = |line: &Canvas| ((stage.w - 8) / line.bounds().w).min(stage.h / 50).clamp(1, self.zoom);
        let height = |line: &Canvas| (line.bounds().h - 4) * zoom_of(line);
        let (arrived, left) = match painter.context.animates() {
            true => {
                (ease_out(progress(age, ms(0), ARRIVAL)), progress(age, self.length - DEPARTURE, DEPARTURE))
            }
            false => (1.0, 0.0),
        };
        let whole = self.lines.iter().map(height).sum::<i32>();
        let middle = Rect::around(center, 1, whole + 12).kept_inside(stage).center();
        let band = Rect::around(middle, 2 * stage.w, ((whole + 12) as f32 * arrived * (1.0 - left)) as i32);
        painter.shade(band, 195);
        for edge in [band.y - 1, band.bottom()] {
            painter.canvas.fill(Rect { y: edge, h: 1, ..band }, painter.theme.gold);
        }
        // The words come down onto the board, and go when the band closes.
        painter.within(if left > 0.0 { band } else { stage }, |painter| {
            let mut top = middle.y - whole / 2;
            for line in &self.lines {
                let [w, h] = [line.bounds().w, line.bounds().h]
                    .map(|side| (side as f32 * (zoom_of(line) as f32 + 1.5 * (1.0 - arrived))) as i32);
                painter
                    .canvas
                    .stamp(line, Rect::around(Point::new(stage.center().x, top + height(line) / 2), w, h));
                top += height(line);
            }
        });
    }
}

pub fn float(
    painter: &mut Painter,
    at: Point,
    stage: Rect,
    progress: f32,
    text: &str,
    font: Font,
    color: Rgba,
) {
    let (theme, room) = (painter.theme, stage.inset(10));
    let rise = if painter.context.animates() { (ease_out(progress) * 18.0) as i32 } else { 0 };
    let fitting =
        [font, Font::Bold].into_iter().find(|font| font.width(text) <= room.w).unwrap_or(Font::Small);
    let place = Rect::around(at.offset(0, -rise), fitting.width(text), fitting.height()).kept_inside(room);
    if font == Font::Big {
        // An outline alone is lost among tiles of the text's own color.
        painter.plate(place.inset(-7), theme.ink, color);
    }
    fitting.pen(color).outline(theme.ink).draw(painter.canvas, place.corner(), text);
}

/// It slides in from the left.
pub fn chip(painter: &mut Painter, corner: Point, picture: &Canvas, text: &str, age: Duration) {
    let (theme, side) = (painter.theme, picture.bounds().w);
    let arrived = if painter.context.animates() { ease_out(progress(age, ms(0), ARRIVAL)) } else { 1.0 };
    let width = side + Font::Bold.width(text) + 12;
    let mut plate = Rect::new(corner.x - ((1.0 - arrived) * width as f32) as i32, corner.y, width, side + 4);
    painter.plate(plate, theme.panel, theme.gold);
    painter.canvas.stamp(picture, plate.cut_left(side + 4, 0).inset(2));
    Font::Bold.pen(theme.gold).shadow(theme.ink).draw_in(painter.canvas, plate.offset(-1, 0), text);
}
