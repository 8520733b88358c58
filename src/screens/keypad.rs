//! A number, entered by keys, clicks or taps.

use crate::engine::screen::{Info, Screen};
use crate::engine::ui::{Button, Dialog, Label, Type, Ui};
use crate::engine::{Context, Key, Keypad, words};
use crate::gfx::Rect;
use crate::message;

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Show(Option<u64>),
    Done,
    Cancel,
}

pub struct KeypadScreen {
    keypad: Keypad,
    value: Option<u64>,
}

impl KeypadScreen {
    pub fn new(keypad: Keypad) -> Self {
        Self { keypad, value: None }
    }

    /// It is disabled where it would lead out of range.
    fn digit(&self, digit: u8) -> Button<Command> {
        let longer = self.value.unwrap_or(0).checked_mul(10).and_then(|tens| tens.checked_add(digit.into()));
        let button = Button::new(("digit", usize::from(digit)), Command::Show(longer));
        button
            .label(words::number(u32::from(digit)))
            .enabled(longer.is_some_and(|value| self.keypad.range.contains(&value)))
    }
}

impl Screen for KeypadScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        let (Keypad { heading, range, note }, theme) = (&self.keypad, ui.theme);
        let note =
            note.clone().unwrap_or(message!("keypad-range", low = *range.start(), high = *range.end()));
        let note = Label::new("typed", note, Type::Body, theme.dim);
        let mut dialog = Dialog::new(ui, area, 260, *heading).plain();
        // As tall with digits as without, so that the first one does not move the keys.
        let height = dialog.height_of(&note, dialog.width).max(30);
        let typed =
            |value: u64| Label::new("typed", words::number(value.to_string()), Type::Figure, theme.paper);
        let shown = self.value.map_or(note, typed);
        dialog.row(height, |ui, rect| _ = ui.label(rect, shown.centered()).live());
        dialog.buttons([1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map(|digit| self.digit(digit)).into(), 5);
        let shorter = self.value.filter(|&value| value >= 10).map(|value| value / 10);
        dialog.show(vec![
            Button::new("cancel", Command::Cancel).key(Key::Escape),
            Button::new("erase", Command::Show(shorter)).key(Key::Backspace).enabled(self.value.is_some()),
            Button::new("done", Command::Done).primary(),
        ]);
        for digit in 0..10 {
            ui.shortcut(self.digit(digit).key(char::from(b'0' + digit)));
        }
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Show(value) => self.value = value,
            Command::Done => context.reply(self.value),
            Command::Cancel => context.back(),
        }
    }

    fn info(&self, _: &Context) -> Info<'_> {
        Info { takes_typing: true, ..Info::default() }
    }
}
