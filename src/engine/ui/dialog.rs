//! A dialog is a heading, rows, and buttons at its foot. Rows that do not fit go onto further
//! pages, so that nothing is ever cut off.

use super::{Action, Button, GAP, Id, Label, Look, Node, Role, Type, Ui};
use crate::engine::look::{Painter, Symbol};
use crate::engine::words;
use crate::gfx::{Rect, Rgba};
use crate::message;
use crate::message::Message;
use std::rc::Rc;

const PADDING: i32 = 8;
const ROW_GAP: i32 = 4;

type Place<'a, C> = Box<dyn FnOnce(&mut Ui<'a, C>, Rect) + 'a>;

struct Row<'a, C> {
    height: i32,
    place: Place<'a, C>,
    /// A caption does not end a page.
    holds_on_to_next: bool,
}

pub struct Dialog<'u, 'a, C> {
    pub ui: &'u mut Ui<'a, C>,
    heading: Message,
    color: Rgba,
    area: Rect,
    room: Rect,
    is_full_height: bool,
    /// Of a row.
    pub width: i32,
    pub foot_height: i32,
    /// At the top of every page.
    pinned: Vec<Row<'a, C>>,
    rows: Vec<Row<'a, C>>,
}

impl<'u, 'a, C: 'static> Dialog<'u, 'a, C> {
    /// In the middle of `area`, and `width` wide if there is room.
    pub fn new(ui: &'u mut Ui<'a, C>, area: Rect, width: i32, heading: impl Into<Message>) -> Self {
        let room = area.inset(GAP).centered_within(ui.style.for_type(width), area.h);
        Self {
            color: ui.theme.gold,
            foot_height: ui.style.target().max(25),
            ui,
            heading: heading.into(),
            area,
            room,
            is_full_height: false,
            width: room.w - 2 * PADDING,
            pinned: Vec::new(),
            rows: Vec::new(),
        }
    }

    pub fn plain(self) -> Self {
        Self { color: self.ui.theme.paper, ..self }
    }

    /// For a dialog whose own buttons change its rows. Were it to grow, they would move under the finger.
    pub fn take_full_height(&mut self) {
        self.is_full_height = true;
    }

    pub fn row(&mut self, height: i32, place: impl FnOnce(&mut Ui<'a, C>, Rect) + 'a) {
        self.rows.push(Row { height, place: Box::new(place), holds_on_to_next: false });
    }

    /// The rows so far are shown on every page.
    pub fn pin(&mut self) {
        self.pinned.append(&mut self.rows);
    }

    pub fn height_of(&self, label: &Label, width: i32) -> i32 {
        let font = self.ui.style.font(label.kind);
        font.block_height(font.wrap(&self.ui.say(label.message.clone()), width).len()) + 4
    }

    pub fn text(&mut self, label: Label) {
        self.row(self.height_of(&label, self.width), |ui, rect| _ = ui.label(rect, label));
    }

    /// A paragraph, marked with a tile of the `number`th color.
    pub fn bullet(&mut self, number: usize, message: Message) {
        const INDENT: i32 = 13;
        let label = Label::new(("paragraph", number), message, Type::Body, self.ui.theme.paper);
        self.row(self.height_of(&label, self.width - INDENT), move |ui, mut rect| {
            ui.decoration(("bullet", number), rect.cut_left(7, INDENT - 7), move |painter, margin| {
                let ramp = painter.theme.tiles[number % 5];
                painter.canvas.fill_rounded(margin.part(0, 3, 7, 8), ramp.shadow);
                painter.canvas.fill_rounded(margin.part(0, 3, 7, 7), ramp.base);
            });
            ui.label(rect, label).live();
        });
    }

    /// The message `name` on the left, and `value` on the right.
    pub fn entry(&mut self, name: &'static str, value: impl Into<Message>) {
        let value = Label::new((name, 1), value, Type::Body, self.ui.theme.paper);
        let name = Label::named(name, Type::Body, self.ui.theme.dim);
        let taken = self.ui.style.font(Type::Body).width(&self.ui.say(value.message.clone())) + 4;
        self.row(self.height_of(&name, self.width - taken), |ui, rect| _ = ui.entry(rect, name, value));
    }

    /// Short figures side by side, each below the message of its name.
    pub fn figures(&mut self, figures: Vec<(&'static str, Message)>) {
        let [caption, value] = [Type::Caption, Type::Body].map(|kind| self.ui.style.font(kind));
        self.row(caption.height() + value.height() + 7, move |ui, mut rect| {
            let widths: Vec<i32> =
                figures.iter().map(|&(name, _)| caption.width(&ui.say(name)).max(36)).collect();
            let (whole, needed) = (rect.w, widths.iter().sum::<i32>());
            for ((name, figure), width) in figures.into_iter().zip(widths) {
                let mut place = rect.cut_left(whole * width / needed, 0);
                let label = Label::named(name, Type::Caption, ui.theme.dim).centered();
                ui.label(place.cut_top(caption.height() + 3, 0), label)
                    .spoken(|| words::named(name, figure.clone()));
                ui.label(place, Label::new((name, 1), figure, Type::Body, ui.theme.paper).centered())
                    .silent();
            }
        });
    }

    /// How many of `buttons` fit side by side in `width`.
    fn columns(&self, buttons: &[Button<C>], width: i32) -> usize {
        let widest = buttons.iter().map(|button| self.ui.width_of(button)).max().unwrap_or(1);
        ((width + GAP) / (widest + GAP)).max(1) as usize
    }

    /// Buttons in even rows of at most `most`.
    pub fn buttons(&mut self, mut buttons: Vec<Button<C>>, most: usize) {
        let rows = buttons.len().div_ceil(self.columns(&buttons, self.width).min(most));
        let columns = buttons.len().div_ceil(rows.max(1));
        while !buttons.is_empty() {
            let line: Vec<_> = buttons.drain(..columns.min(buttons.len())).collect();
            self.row(self.ui.style.target(), move |ui, rect| ui.button_row(rect, line, columns));
        }
    }

    pub fn caption(&mut self, name: &'static str) {
        self.text(Label::named(name, Type::Body, self.ui.theme.dim));
        if let Some(row) = self.rows.last_mut() {
            row.holds_on_to_next = true;
        }
    }

    /// The message `name`, with the buttons beside it if they fit and else below.
    pub fn choice(&mut self, name: &'static str, buttons: Vec<Button<C>>) {
        let label = Label::named(name, Type::Body, self.ui.theme.dim);
        let (style, side) = (self.ui.style, self.width * 3 / 10);
        let buttons: Vec<_> = buttons.into_iter().map(|button| button.about(name)).collect();
        let place = Rect::new(0, 0, side, style.target());
        if !style.font(Type::Body).fits(&self.ui.say(name), place)
            || self.columns(&buttons, self.width - side - GAP) < buttons.len()
        {
            self.caption(name);
            return self.buttons(buttons, usize::MAX);
        }
        self.row(style.target(), move |ui, mut rect| {
            ui.label(rect.cut_left(side, GAP), label).silent();
            let columns = buttons.len();
            ui.button_row(rect, buttons, columns);
        });
    }

    /// A number with its name, between the commands that make it less and more.
    pub fn stepper(&mut self, name: &'static str, value: usize, [less, change, more]: [Option<C>; 3])
    where
        C: Clone,
    {
        let number = self.rows.len();
        let label = Label::named(name, Type::Body, self.ui.theme.dim);
        let button = move |id, command: Option<C>| match command {
            Some(command) => Button::new((id, number), command).about(name),
            None => Button::acting((id, number).into(), Action::TurnTo(0)).about(name).enabled(false),
        };
        let side = self.width * 3 / 10;
        self.row(self.ui.style.target(), move |ui, mut rect| {
            let side =
                side.max(ui.style.font(Type::Body).width(&ui.say(name))).min(rect.w - 3 * (rect.h + GAP));
            ui.label(rect.cut_left(side, GAP), label).silent();
            let less = ui
                .button(rect.column(0, 3, GAP), button("less", less).only(Symbol::MINUS))
                .node
                .action
                .clone();
            let steps = [less, more.clone().map(|more| Action::Run(Rc::new(more)))];
            let field = button("value", change).label(message!("number", value = value)).look(Look::Field);
            let node = ui.button(rect.column(1, 3, GAP), field).node;
            (node.role, node.steps) = (Role::Stepper, steps);
            ui.button(rect.column(2, 3, GAP), button("more", more).only(Symbol::PLUS));
        });
    }

    /// The rows of each page, and the height of the tallest page.
    fn paginate(&mut self, room: i32) -> (Vec<Vec<Row<'a, C>>>, i32) {
        let height = |rows: &[Row<C>]| rows.iter().map(|row| row.height + ROW_GAP).sum::<i32>();
        let (mut pages, mut page) = (Vec::new(), Vec::<Row<C>>::new());
        for row in self.rows.drain(..) {
            if !page.is_empty() && height(&page) + row.height + ROW_GAP > room {
                let caption = page.pop_if(|last| last.holds_on_to_next);
                pages.push(std::mem::replace(&mut page, caption.into_iter().collect()));
            }
            page.push(row);
        }
        pages.push(page);
        let tallest = pages.iter().map(|page| height(page)).max().unwrap_or(0);
        (pages, tallest)
    }

    pub fn show(mut self, footer: Vec<Button<C>>) {
        let foot_height = self.foot_height;
        let pinned_height: i32 = self.pinned.iter().map(|row| row.height + ROW_GAP).sum();
        let chrome = Painter::RIBBON + pinned_height + foot_height + 2 * PADDING;
        let (mut pages, tallest) = self.paginate(self.room.h - chrome);
        let Self { ui, mut heading, color, area, room, is_full_height, pinned, .. } = self;
        let (page, count) = (ui.view.page.min(pages.len() - 1), pages.len());
        if count > 1 {
            heading = message!("heading-with-page", heading = heading, page = page + 1, pages = count);
        }

        let frame = room.centered_within(room.w, if is_full_height { room.h } else { tallest + chrome });
        ui.keep_notice_off(frame, area);
        let width = ui.style.font(Type::Strong).width(&ui.say(heading.clone()));
        let node = Node::new(("dialog", ui.layout.layer), Role::Panel, frame, String::new());
        ui.add(node, move |painter, node| painter.dialog(node.rect, width, color));
        let mut inside = frame.padded(PADDING, 0);
        let ribbon = inside.cut_top(Painter::RIBBON, PADDING - 2).part(0, 3, inside.w, Painter::RIBBON - 4);
        ui.label(
            ribbon,
            Label::new(("dialog-heading", ui.layout.layer), heading, Type::Strong, color).centered(),
        )
        .heading()
        .live();
        for row in pinned.into_iter().chain(pages.swap_remove(page)) {
            (row.place)(ui, inside.cut_top(row.height, ROW_GAP));
        }

        let mut foot = frame.inset(PADDING).cut_bottom(foot_height, 0);
        if count > 1 {
            let turn = |name, to| Button::acting(Id::from(name), Action::TurnTo(to));
            let back = turn("previous-page", page.saturating_sub(1)).enabled(page > 0);
            ui.button(foot.cut_left(foot_height, GAP), back.only(Symbol::LEFT));
            let on = turn("next-page", page + 1).enabled(page + 1 < count);
            ui.button(foot.cut_right(foot_height, GAP), on.only(Symbol::RIGHT));
        }
        let columns = footer.len();
        ui.button_row(foot.centered_within(ui.style.for_type(140) * columns as i32, foot.h), footer, columns);
    }
}

impl<C: 'static> Ui<'_, C> {
    /// Unless a notice has a place beside the dialog in `frame`, it goes above it, or else over its
    /// heading. So it neither hides a row nor moves one.
    fn keep_notice_off(&mut self, frame: Rect, area: Rect) {
        if self.layout.notice.is_some_and(|place| !place.overlaps(frame)) {
            return;
        }
        let strip = self.notice_strip(area);
        let bottom = frame.y + Painter::RIBBON + PADDING - 3;
        let top = (bottom - strip.h).max(area.y).min(frame.y);
        let over_heading = Rect { y: top, h: bottom - top, ..frame };
        self.offer_to_notice(if strip.overlaps(frame) { over_heading } else { strip });
    }

    pub fn button_row(&mut self, rect: Rect, buttons: Vec<Button<C>>, columns: usize) {
        for (index, button) in buttons.into_iter().enumerate() {
            self.button(rect.column(index, columns, GAP), button);
        }
    }
}
