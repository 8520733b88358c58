//! Small pictures of Memory, for the menus.

use super::cards::{blank_card, draw_back};
use super::deck::Deck;
use super::faces;
use super::pack::Pack;
use crate::engine::look::pictures;
use crate::engine::look::{Emblem, Painter, Star};
use crate::gfx::Rect;
use crate::rules::memory::{Memory, Place, Players, TableSize};

/// A pair of cats, and a card that is still covered.
pub fn draw_cards(painter: &mut Painter, rect: Rect) {
    let theme = painter.theme;
    let height = (rect.h * 2 / 3).min(rect.w * 5 / 9).max(30);
    let card = Rect::around(rect.center(), height * 4 / 5, height);
    let (aside, down) =
        (((rect.w - card.w) / 2 - 3).min(card.w * 3 / 4), ((rect.h - card.h) / 2 - 3).min(card.h / 3));
    draw_back(painter.canvas, card.offset(0, -down), theme, theme.tiles[1], Emblem::STAR);
    for side in [-1, 1] {
        let top = blank_card(painter.canvas, card.offset(side * aside, down), theme, theme.paper, theme.dim);
        let side = pictures::SIDE * (top.w / pictures::SIDE).max(1);
        painter.canvas.stamp(&pictures::picture(0), Rect::around(top.center(), side, side));
    }
}

/// The ladder, with a star at its top if there is room.
pub fn draw_ladder(painter: &mut Painter, mut rect: Rect) {
    let side = pictures::SIDE * (rect.w.min(rect.h) / pictures::SIDE).max(1);
    if rect.h >= side + 20 {
        rect = rect.centered_within(rect.w, side + 18);
        painter.star(rect.cut_top(18, 0).center(), 18, Star::Earned);
    }
    painter.canvas.stamp(&pictures::ladder(), Rect::around(rect.center(), side, side));
}

/// Two cards of `deck` that belong together.
pub fn draw_sample_pair(painter: &mut Painter, rect: Rect, deck: Deck) {
    let (theme, size) = (painter.theme, TableSize::preset(1, 2));
    // With one selection for all, a theme would show the same picture as the whole deck.
    let selection = if deck == Deck::Pictures { 1 } else { 2 };
    let pack =
        Pack::new(&Memory::deal(size, Players::SOLO, 0), deck, selection, &[], painter.context.profile());
    let cards = if pack.has_words() {
        rect.centered_within(rect.h * 5, rect.h)
    } else {
        rect.centered_within(rect.h * 2, rect.h)
    };
    for col in 0..2 {
        let motif = pack.motif(Place { row: 0, col });
        faces::draw_face(painter.canvas, cards.column(col, 2, 2), theme, &pack, motif, theme.paper);
    }
}
