//! The pairs of a preview, as the cards that they would be. A press strikes one.

use super::{Command, PreviewScreen};
use crate::decks::{Cards, Draft};
use crate::engine::look::{Painter, Symbol};
use crate::engine::ui::{Button, Dialog, GAP, Label, Look, Type, Ui};
use crate::engine::words;
use crate::games::memory::cards::blank_card;
use crate::games::memory::faces::ink;
use crate::games::memory::lettering::Lettering;
use crate::gfx::{Canvas, Rect};
use crate::message;
use crate::message::Message;

const THUMBNAIL: i32 = 48;
/// The room for the tick or the cross.
const MARK: i32 = Symbol::SIDE + 4;
const PADDING: i32 = 2;

pub fn thumbnails(cards: &Cards) -> Vec<Canvas> {
    let Cards::Photos(photos) = cards else { return Vec::new() };
    photos.iter().map(|photo| photo.picture(THUMBNAIL)).collect()
}

pub fn all<'a>(dialog: &mut Dialog<'_, 'a, Command>, screen: &'a PreviewScreen, draft: &'a Draft) {
    match &draft.cards {
        Cards::Words(pairs) => word_rows(dialog, screen, draft, pairs, (0..pairs.len()).collect()),
        Cards::Photos(_) => photo_rows(dialog, screen, draft),
    }
}

/// A few that show whether the file is read right. Only letters beyond ASCII tell of the encoding.
pub fn sample<'a>(dialog: &mut Dialog<'_, 'a, Command>, screen: &'a PreviewScreen, draft: &'a Draft) {
    let Cards::Words(pairs) = &draft.cards else { return };
    let telling = (1..pairs.len()).filter(|&index| !pairs[index].iter().all(|word| word.is_ascii()));
    let mut places: Vec<usize> = [0].into_iter().chain(telling.take(2)).collect();
    places.extend((1..pairs.len().min(4)).filter(|index| !places.contains(index)).collect::<Vec<_>>());
    places.truncate(4);
    word_rows(dialog, screen, draft, pairs, places);
}

/// The button, which `paint` fills but for its mark.
fn entry<'a>(
    ui: &mut Ui<'a, Command>,
    rect: Rect,
    (index, is_struck): (usize, bool),
    name: Message,
    paint: impl Fn(&mut Painter, Rect) + 'a,
) {
    let button = Button::new(("preview-pair", index), Command::Strike(index)).label(name);
    ui.button(rect, button.chosen(!is_struck).look(Look::Card));
    ui.decoration(("preview-cards", index), rect.inset(PADDING), move |painter, mut inside| {
        let (theme, mark) = (painter.theme, inside.cut_right(MARK, 0).cut_top(24, 0));
        paint(painter, inside);
        if is_struck {
            painter.shade(inside, 150);
            painter.canvas.fill(inside.centered_within(inside.w, 1), theme.bad);
        }
        let (symbol, color) =
            if is_struck { (Symbol::CLOSE, theme.bad) } else { (Symbol::CHECK, theme.good) };
        painter.symbol(symbol, mark.centered_within(Symbol::SIDE, Symbol::SIDE), color);
    });
}

fn word_rows<'a>(
    dialog: &mut Dialog<'_, 'a, Command>,
    screen: &'a PreviewScreen,
    draft: &'a Draft,
    pairs: &'a [[String; 2]],
    places: Vec<usize>,
) {
    let style = dialog.ui.style;
    let lettering = Lettering { font: style.font(Type::Body), zoom: 1 };
    let columns = if dialog.width >= style.for_type(420) { 2 } else { 1 };
    let width = (Rect::new(0, 0, dialog.width, 1).column(0, columns, GAP).w - 2 * PADDING - MARK - 2) / 2;
    for places in places.chunks(columns).map(<[usize]>::to_vec) {
        let texts = places.iter().flat_map(|&index| &pairs[index]);
        let height = texts.map(|text| lettering.card_height(text, width)).fold(24, i32::max);
        dialog.row(style.target().max(height + 2 * PADDING), move |ui, row| {
            for (column, index) in places.into_iter().enumerate() {
                let [front, back] = &pairs[index];
                let paint = move |painter: &mut Painter, mut inside: Rect| {
                    let theme = painter.theme;
                    for (text, asks) in [(front, true), (back, false)] {
                        let card = inside.cut_left(width, 1);
                        let top = blank_card(painter.canvas, card, theme, theme.paper, theme.dim);
                        lettering.draw(painter.canvas, card, top, text, ink(theme, asks));
                    }
                };
                let (rect, name) =
                    (row.column(column, columns, GAP), message!("word-pair", front = front, back = back));
                entry(ui, rect, (index, screen.is_struck(draft, index)), name, paint);
            }
        });
    }
}

/// Look-alikes lie side by side, and wear the number of the first of them.
fn photo_rows<'a>(dialog: &mut Dialog<'_, 'a, Command>, screen: &'a PreviewScreen, draft: &'a Draft) {
    let first_like = |index: usize| {
        let earlier =
            |&index: &usize| draft.look_alikes.iter().find(|twins| twins[1] == index).map(|twins| twins[0]);
        let has_twin = draft.look_alikes.iter().any(|twins| twins.contains(&index));
        std::iter::successors(Some(index), earlier).last().filter(|_| has_twin)
    };
    let mut places: Vec<_> = (0..screen.thumbnails.len()).map(|index| (index, first_like(index))).collect();
    places.sort_by_key(|&(_, first)| first.unwrap_or(usize::MAX));
    let side = THUMBNAIL + 2 * PADDING + 2;
    let columns = ((dialog.width + GAP) / (side + MARK + GAP)).max(1) as usize;
    for places in places.chunks(columns).map(<[_]>::to_vec) {
        dialog.row(side, move |ui, row| {
            for (column, (index, first)) in places.into_iter().enumerate() {
                let (mut rect, photo) =
                    (row.column(column, columns, GAP), message!("card-of-photo", number = index + 1));
                let likeness = first.map(|first| message!("preview-like", number = first + 1));
                let paint = move |painter: &mut Painter, inside: Rect| {
                    painter
                        .canvas
                        .stamp(&screen.thumbnails[index], inside.centered_within(THUMBNAIL, THUMBNAIL));
                };
                let name = words::list([photo].into_iter().chain(likeness));
                entry(ui, rect, (index, screen.is_struck(draft, index)), name, paint);
                if let Some(first) = first {
                    let mark = Message::verbatim(format_args!("={}", first + 1));
                    let label = Label::new(("look-alike", index), mark, Type::Body, ui.theme.gold).centered();
                    ui.floating(rect.cut_bottom(19, 0).cut_right(36, 0), label).silent();
                }
            }
        });
    }
}
