//! The faces of the cards, at any size.

use super::cards::blank_card;
use super::lettering::{self, Lettering};
use super::pack::{GROUNDS, Motif, Pack};
use crate::engine::look::Theme;
use crate::engine::look::pictures;
use crate::gfx::{Canvas, Font, Point, Rect, Rgba};

/// Fonts and their enlargements, largest first.
const LETTERINGS: [(Font, i32); 6] =
    [(Font::Bold, 4), (Font::Bold, 3), (Font::Bold, 2), (Font::Bold, 1), (Font::Body, 1), (Font::Small, 1)];
/// A longer word is broken, rather than have the table zoom in for it.
const WIDEST_WORD: i32 = 84;
/// The dots of a die or a domino, from one to nine, on three rows of three.
const PIPS: [&str; 9] = [
    "....#....",
    "..#...#..",
    "..#.#.#..",
    "#.#...#.#",
    "#.#.#.#.#",
    "#.##.##.#",
    "#.#####.#",
    "####.####",
    "#########",
];

/// Whether a card of this size shows its picture, and not only its number.
fn has_room_for_picture(card: Rect) -> bool {
    card.w >= pictures::SIDE && card.h > pictures::SIDE
}

/// The least pitch at which every card of `pack` can be told from the others.
pub fn legible(pack: &Pack) -> Point {
    let least = |motif: &Motif| match motif {
        Motif::Blank => Point::default(),
        Motif::Picture { number, .. } => Point::new(5 * number.to_string().len() as i32 + 2, 11),
        Motif::Text { text, .. } if pack.has_words() => {
            let width = Font::Body.width(text).min(WIDEST_WORD) + lettering::MARGINS.x;
            Point::new(width, Lettering::SMALLEST.card_height(text, width)).offset(width / 11 + 1, 6)
        }
        Motif::Text { text, .. } => Point::new(Font::Small.width(text) + 3, 11),
        Motif::Dots(_) => Point::new(22, 18),
        Motif::Photo(_) => Point::new(22, 22),
    };
    pack.motifs().iter().map(least).fold(Point::new(1, 1), |a, b| Point::new(a.x.max(b.x), a.y.max(b.y)))
}

/// The color of the text that `asks`, or of the one that answers.
pub fn ink(theme: &Theme, asks: bool) -> Rgba {
    if asks { theme.tiles[1].shadow } else { theme.ink }
}

/// `tint` is the card's color, which tells an open card from a matched one.
pub fn draw_face(canvas: &mut Canvas, rect: Rect, theme: &Theme, pack: &Pack, motif: &Motif, tint: Rgba) {
    let top = blank_card(canvas, rect, theme, tint, tint.mix(theme.ink, 100));
    let clip = canvas.set_clip(rect.intersect(canvas.clip()));
    match *motif {
        Motif::Blank => canvas.outline(top.inset(top.h.min(top.w) / 4), tint.mix(theme.ink, 70)),
        Motif::Picture { index, ground, number } if has_room_for_picture(rect) => {
            if let Some(ground) = ground {
                draw_ground(canvas, top.inset(top.h.min(top.w) / 14), theme, ground);
            }
            draw_picture(canvas, top, theme, index, Some(number).filter(|_| !pack.has_words()));
        }
        Motif::Picture { .. } if pack.has_words() => {}
        Motif::Picture { number, .. } => draw_line(canvas, top, &number.to_string(), "888", theme.ink),
        Motif::Text { ref text, asks } => {
            let color = ink(theme, asks);
            if pack.has_words() {
                // The table zooms in before a card is turned that is too small for its word.
                pack.lettering(rect).unwrap_or(Lettering::SMALLEST).draw(canvas, rect, top, text, color);
            } else {
                // Numbers, letters and sums keep one size each, so that none stands out.
                let widest =
                    text.replace(|c: char| c.is_ascii_digit(), "8").replace(char::is_alphabetic, "W");
                draw_line(canvas, top, text, if widest == "8" { "88" } else { &widest }, color);
            }
        }
        Motif::Dots(count) => draw_dots(canvas, top, theme, count),
        Motif::Photo(index) => {
            let side = top.w.min(top.h) * 15 / 16;
            if let Some(photo) = pack.photo(index, side.max(1)) {
                canvas.stamp(&photo, top.centered_within(side, side));
            }
        }
    }
    canvas.set_clip(clip);
}

/// Each color has a pattern of its own, for those who cannot tell them apart.
fn draw_ground(canvas: &mut Canvas, rect: Rect, theme: &Theme, ground: usize) {
    let ramp = theme.tiles[usize::from(GROUNDS[ground])];
    for Point { x, y } in Rect::new(0, 0, rect.w, rect.h).points() {
        let is_marked = match ground {
            0 => false,
            1 => y % 4 == 0,
            2 => x % 4 == 0,
            3 => (x + y) % 4 == 0,
            _ => x % 4 < 2 && y % 4 < 2,
        };
        canvas.put(rect.corner().offset(x, y), if is_marked { ramp.base } else { ramp.light });
    }
}

/// The number goes into the corner, if it hides little of the picture there.
fn draw_picture(canvas: &mut Canvas, top: Rect, theme: &Theme, index: usize, number: Option<u16>) {
    let side = pictures::SIDE * (top.w.min(top.h) * 15 / 16 / pictures::SIDE).max(1);
    let Some(number) = number else {
        return canvas.stamp(&pictures::picture(index), top.centered_within(side, side));
    };
    let (text, spare) = (number.to_string(), Point::new(top.w - side, top.h - side));
    let (font, mut room) = (Font::Small, top);
    if spare.y > font.height() {
        room.cut_bottom((font.height() + 1 - spare.y / 2).max(0) * 2, 0);
    } else if spare.x > font.width(&text) {
        room.cut_right((font.width(&text) + 1 - spare.x / 2).max(0) * 2, 0);
    }
    canvas
        .stamp(&pictures::picture(index), Rect::around(room.center(), side, side).kept_inside(top.inset(-1)));
    if top.w.min(top.h) >= 22 {
        let margin = if top.h >= 44 { 2 } else { 1 };
        let corner = top.top_right(margin, top.h - font.height() - margin);
        font.pen(theme.ink.mix(theme.paper, 60)).right().draw(canvas, corner, &text);
    }
}

/// As large as lets `widest` fit.
fn draw_line(canvas: &mut Canvas, top: Rect, text: &str, widest: &str, color: Rgba) {
    let fits = |&(font, zoom): &(Font, i32)| {
        (font.width(widest) + 2) * zoom + 2 <= top.w && (font.height() + 5) * zoom <= top.h
    };
    let (font, zoom) = LETTERINGS.into_iter().find(fits).unwrap_or((Font::Small, 1));
    // A card too small for its text shows none. The table zooms in before one is turned.
    if font.width(text) < top.w && font.height() < top.h {
        let mut line = Canvas::new(font.width(text) + 2, font.height() + 6);
        font.pen(color).draw(&mut line, Point::new(1, 3), text);
        let (w, h) = (line.bounds().w * zoom, line.bounds().h * zoom);
        canvas.stamp(&line, top.part((top.w - w) / 2, (top.h - h) / 2, w, h));
    }
}

/// Up to nine as on a die, and more in rows of five.
fn draw_dots(canvas: &mut Canvas, top: Rect, theme: &Theme, count: usize) {
    let (cols, filled): (usize, Vec<bool>) = match PIPS.get(count - 1) {
        Some(pips) => (3, pips.bytes().map(|pip| pip == b'#').collect()),
        None => (5, vec![true; count]),
    };
    let rows = filled.len().div_ceil(cols);
    let pitch = (top.w * 7 / 8 / cols as i32).min(top.h * 7 / 8 / rows as i32);
    let field = top.centered_within(pitch * cols as i32, pitch * rows as i32);
    let width = (pitch * 4 / 5).min(pitch - 1);
    let is_inside = |x: i32, y: i32| (2 * x + 1 - width).pow(2) + (2 * y + 1 - width).pow(2) <= width * width;
    for index in (0..filled.len()).filter(|&index| filled[index]) {
        let dot =
            field.row(index / cols, rows, 0).column(index % cols, cols, 0).centered_within(width, width);
        // The second ten has another color, to be counted on from the first.
        let color = if index < 10 { theme.tiles[1].shadow } else { theme.tiles[0].shadow };
        for Point { x, y } in Rect::new(0, 0, width, width).points().filter(|at| is_inside(at.x, at.y)) {
            canvas.put(dot.corner().offset(x, y), color);
        }
    }
}
