//! A number, entered by keys, clicks or taps.

use crate::app::ui::{Button, Dialog, Label, Type, Ui};
use crate::app::{Key, words};
use crate::gfx::Rect;
use crate::message;
use crate::message::Message;
use std::ops::RangeInclusive;

#[derive(Debug, Clone, Copy)]
pub enum Press {
    Digit(u8),
    Erase,
    Done,
    Cancel,
}

pub struct Keypad {
    heading: Message,
    range: RangeInclusive<u64>,
    /// What leaving it empty means.
    placeholder: Message,
    value: Option<u64>,
}

impl Keypad {
    pub fn new(
        heading: impl Into<Message>,
        range: RangeInclusive<u64>,
        placeholder: Option<Message>,
    ) -> Self {
        let placeholder =
            placeholder.unwrap_or(message!("keypad-range", low = *range.start(), high = *range.end()));
        Self { heading: heading.into(), range, placeholder, value: None }
    }

    pub fn value(&self) -> Option<u64> {
        self.value
    }

    /// The value with `digit` after it, unless that is out of range.
    fn longer(&self, digit: u8) -> Option<u64> {
        self.value
            .unwrap_or(0)
            .checked_mul(10)?
            .checked_add(digit.into())
            .filter(|value| self.range.contains(value))
    }

    pub fn type_digit(&mut self, digit: u8) {
        self.value = self.longer(digit).or(self.value);
    }

    pub fn erase(&mut self) {
        self.value = self.value.filter(|&value| value >= 10).map(|value| value / 10);
    }

    pub fn lay_out<C: 'static>(&self, ui: &mut Ui<C>, area: Rect, wrap: fn(Press) -> C) {
        let placeholder = Label::new("typed", self.placeholder.clone(), Type::Body, ui.theme.dim);
        let mut dialog = Dialog::new(ui, area, 260, self.heading.clone()).plain();
        // As tall with digits as without, so that the first one does not move the keys.
        let height = dialog.height_of(&placeholder, dialog.width).max(30);
        let shown = match self.value {
            Some(value) => {
                Label::new("typed", words::number(value.to_string()), Type::Figure, dialog.ui.theme.paper)
            }
            None => placeholder,
        };
        let digit = |digit: u8| {
            let button = Button::new(("digit", usize::from(digit)), wrap(Press::Digit(digit)));
            button.label(words::number(u32::from(digit))).enabled(self.longer(digit).is_some())
        };
        dialog.row(height, |ui, rect| ui.label(rect, shown.centered()));
        dialog.buttons([1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map(digit).into(), 5);
        dialog.show(vec![
            Button::new("cancel", wrap(Press::Cancel)).key(Key::Escape),
            Button::new("erase", wrap(Press::Erase)).key(Key::Backspace).enabled(self.value.is_some()),
            Button::new("done", wrap(Press::Done)).primary(),
        ]);
        for number in 0..10 {
            ui.shortcut(digit(number).key(char::from(b'0' + number)));
        }
    }
}
