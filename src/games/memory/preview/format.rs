//! The choices of how a file of words is read. Each press takes the next.

use super::Command;
use crate::decks::{Corrections, Format, SEPARATORS, shortened};
use crate::engine::ui::{Button, Dialog, GAP, Label, Look, Type};
use crate::gfx::Font;
use crate::message;
use crate::message::Message;
use encoding_rs::*;

/// Each with letters of the languages that it serves, since few know it by name.
static ENCODINGS: [(&Encoding, &str); 15] = [
    (UTF_8, ""),
    (WINDOWS_1252, "äéñ"),
    (WINDOWS_1250, "łčő"),
    (WINDOWS_1251, "жя"),
    (WINDOWS_1254, "ğış"),
    (WINDOWS_1253, "αβ"),
    (WINDOWS_1257, "āėų"),
    (WINDOWS_1258, "ươđ"),
    (SHIFT_JIS, "日本語"),
    (EUC_KR, "한국어"),
    (GBK, ""),
    (BIG5, ""),
    (MACINTOSH, "äéñ"),
    (UTF_16LE, ""),
    (UTF_16BE, ""),
];

/// The one after `now`, or the first if `now` is not among them.
fn after<T: Copy>(all: &[T], is_now: impl Fn(&T) -> bool) -> T {
    all[all.iter().position(is_now).map_or(0, |now| (now + 1) % all.len())]
}

pub fn choices(dialog: &mut Dialog<Command>, format: &Format, corrections: &Corrections) {
    let mut fields = Vec::new();
    let mut field = |name: &'static str, value: Message, corrections| {
        let button = Button::new(name, Command::Correct(corrections)).label(value);
        fields.push((fields.len(), name, button.look(Look::Field).about(name)));
    };
    for (side, name) in ["preview-front", "preview-back"].into_iter().enumerate() {
        let (mut columns, now, count) =
            (format.columns, format.columns[side], format.column_names.len().max(2));
        columns[side] = (now + 1) % count;
        // The two swap, except that the back passes over a front that has been chosen among more.
        if columns[0] == columns[1] && side == 1 && count > 2 {
            columns[1] = (now + 2) % count;
        } else if columns[0] == columns[1] {
            columns[1 - side] = now;
        }
        let first_cell = format.column_names.get(now).filter(|cell| Font::Body.has_glyphs(cell));
        let value = format!("{} {}", now + 1, shortened(first_cell.map_or("", String::as_str), 12));
        let columns = Some(columns.map(|column| (column + 1).to_string()));
        field(name, Message::verbatim(value.trim()), Corrections { columns, ..corrections.clone() });
    }

    let value = match format.separator.as_str() {
        "\t" => "separator-tab".into(),
        spaces if spaces.trim().is_empty() => "separator-space".into(),
        other => Message::verbatim(other),
    };
    let separator = Some(after(&SEPARATORS, |(known, _)| *known == format.separator).0.into());
    field("preview-separator", value, Corrections { separator, columns: None, ..corrections.clone() });

    let value = if format.has_heading { "first-line-heading" } else { "first-line-pair" };
    field(
        "preview-first-line",
        value.into(),
        Corrections { has_heading: Some(!format.has_heading), ..corrections.clone() },
    );

    let is_now = |&(known, _): &(&Encoding, &str)| known == corrections.encoding.unwrap_or(UTF_8);
    let (now, letters) = ENCODINGS.into_iter().find(is_now).unwrap_or(ENCODINGS[0]);
    let value = format!("{} {letters}", now.name().trim_start_matches("windows-"));
    let encoding = Some(after(&ENCODINGS, is_now).0);
    field(
        "preview-encoding",
        message!("number", value = value.trim()),
        Corrections { encoding, ..corrections.clone() },
    );

    let columns = if dialog.width >= dialog.ui.style.for_type(400) { 2 } else { 1 };
    while !fields.is_empty() {
        let line: Vec<_> = fields.drain(..columns.min(fields.len())).collect();
        dialog.row(dialog.ui.style.target(), move |ui, row| {
            for (column, (number, name, button)) in line.into_iter().enumerate() {
                let mut place = row.column(column, columns, 4 * GAP);
                let label = Label::new(("preview-field", number), name, Type::Body, ui.theme.dim);
                ui.label(place.cut_left(place.w * 2 / 5, GAP), label).silent();
                ui.button(place, button);
            }
        });
    }
}
