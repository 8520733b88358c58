//! Buttons: what a screen says of one, and how it is fitted into its place and painted.

use super::{Action, Added, Align, Id, Node, Role, Style, Type, Ui};
use crate::engine::look::{Painter, Symbol, Theme};
use crate::engine::{Key, words};
use crate::gfx::{Font, Rect, Rgba};
use crate::message::Message;
use std::marker::PhantomData;
use std::rc::Rc;

const KEY_CAP_HEIGHT: i32 = 11;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Plain,
    /// The thing to do next.
    Primary,
    /// The current one of several choices.
    Chosen,
    /// Shows a value, which pressing it lets the player change.
    Field,
    /// Dark, for the screen to put labels and pictures on.
    Card,
}

/// `C` is the command of the screen that the button is for.
pub struct Button<C> {
    id: Id,
    label: Message,
    action: Option<Action>,
    key: Option<Key>,
    symbol: Option<Symbol>,
    look: Look,
    is_default: bool,
    is_wordless: bool,
    is_chosen: Option<bool>,
    subject: Option<Message>,
    command: PhantomData<C>,
}

impl<C: 'static> Button<C> {
    /// Its label is the message of the same name.
    pub fn new(id: impl Into<Id>, command: C) -> Self {
        Self::acting(id.into(), Action::Run(Rc::new(command)))
    }

    pub(super) fn acting(id: Id, action: Action) -> Self {
        Self {
            id,
            label: id.name.into(),
            action: Some(action),
            key: None,
            symbol: None,
            look: Look::Plain,
            is_default: false,
            is_wordless: false,
            is_chosen: None,
            subject: None,
            command: PhantomData,
        }
    }

    pub fn label(self, label: impl Into<Message>) -> Self {
        Self { label: label.into(), ..self }
    }

    pub fn key(self, key: impl Into<Key>) -> Self {
        Self { key: Some(key.into()), ..self }
    }

    pub fn symbol(self, symbol: Symbol) -> Self {
        Self { symbol: Some(symbol), ..self }
    }

    /// Shows `symbol` in place of the label.
    pub fn only(self, symbol: Symbol) -> Self {
        self.symbol(symbol).wordless()
    }

    pub(super) fn wordless(self) -> Self {
        Self { is_wordless: true, ..self }
    }

    pub fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    /// The thing to do next, which Enter presses.
    pub fn primary(self) -> Self {
        self.look(Look::Primary).by_default(true)
    }

    pub fn by_default(self, is_default: bool) -> Self {
        Self { is_default, ..self }
    }

    pub fn chosen(self, is_chosen: bool) -> Self {
        Self { is_chosen: Some(is_chosen), ..self.look(if is_chosen { Look::Chosen } else { Look::Plain }) }
    }

    /// A screen reader says `subject` first, where the eye finds it beside the button.
    pub fn about(self, subject: impl Into<Message>) -> Self {
        Self { subject: Some(subject.into()), ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { action: self.action.filter(|_| is_enabled), ..self }
    }

    /// What is printed on its key, if it shows that.
    fn key_cap(&self, ui: &Ui<C>) -> Option<String> {
        let key = self.key.filter(|_| !ui.style.is_touch && !self.is_wordless && self.look != Look::Card)?;
        Some(ui.say(key.name()))
    }

    fn into_node(self, role: Role, rect: Rect, text: String) -> Node {
        Node {
            action: self.action,
            key: self.key,
            is_default: self.is_default,
            is_chosen: self.is_chosen,
            ..Node::new(self.id, role, rect, text)
        }
    }
}

fn key_cap_width(name: &str) -> i32 {
    (Font::Small.width(name) + 6).max(10)
}

/// What a button shows beside its label.
#[derive(Clone, Copy)]
enum Mark {
    Key(Rect),
    Symbol(Rect, Symbol),
}

/// The ways to share a button between a mark and a label that is `width` wide on one line, from
/// the best to the barest.
fn arrangements(
    key_cap: Option<&str>,
    symbol: Option<Symbol>,
    rect: Rect,
    width: i32,
    style: Style,
) -> Vec<(Option<Mark>, Rect)> {
    let (mut label, bare) = (rect.padded(3, 2), (None, rect.padded(2, 3)));
    if let Some(cap_width) = key_cap.map(key_cap_width) {
        let cap = label.cut_left(cap_width, 1).centered_within(cap_width, KEY_CAP_HEIGHT);
        return vec![(Some(Mark::Key(cap)), label), bare];
    }
    let Some(symbol) = symbol else { return vec![bare] };
    let side = Symbol::SIDE * if rect.h >= style.tool_height() { 2 } else { 1 };
    let place = if side > Symbol::SIDE && rect.w < 3 * rect.h {
        label.cut_top((rect.h - 36) / 2, 0);
        label.cut_top(side + 2, 0)
    } else {
        label = label.centered_within(side + 6 + width, label.h);
        label.cut_left(side, 6)
    };
    vec![(Some(Mark::Symbol(place.centered_within(side, side), symbol)), label), bare]
}

/// The symbol alone, as large as the button allows.
fn centered(symbol: Symbol, rect: Rect) -> Mark {
    let side = Symbol::SIDE * if rect.w.min(rect.h) >= 30 { 2 } else { 1 };
    Mark::Symbol(rect.centered_within(side, side), symbol)
}

/// The face, the rim and the color of the text.
fn colors(theme: &Theme, look: Look, is_enabled: bool) -> [Rgba; 3] {
    match look {
        _ if !is_enabled => {
            [theme.well, theme.panel, theme.edge.mix(theme.ink, if theme.is_stark { 110 } else { 0 })]
        }
        Look::Primary => [theme.gold, theme.paper, theme.ink],
        Look::Chosen => [theme.paper, Rgba::WHITE, theme.ink],
        Look::Field => [theme.ink, theme.edge, theme.paper],
        Look::Card => [theme.panel, theme.dim, theme.paper],
        Look::Plain if theme.is_stark => [theme.ink, theme.paper, theme.paper],
        Look::Plain => [theme.edge.mix(theme.panel, 90), theme.edge.mix(theme.dim, 90), theme.paper],
    }
}

fn paint(painter: &mut Painter, node: &Node, look: Look, mark: Option<Mark>, key_cap: Option<&str>) {
    let (theme, rect, is_enabled) = (painter.theme, node.rect, node.action.is_some());
    let [mut face, mut rim, ink] = colors(theme, look, is_enabled);
    if node.is_live() && painter.context.pointer().is_some_and(|at| rect.contains(at)) {
        (face, rim) = (face.mix(theme.paper, 40), theme.paper);
    }
    painter.plate(rect, face, rim);
    if is_enabled && look != Look::Field && !theme.is_stark {
        painter.canvas.fill(rect.part(2, rect.h - 2, rect.w - 4, 1), face.mix(theme.ink, 110));
    }
    match (mark, key_cap) {
        (Some(Mark::Key(cap)), Some(key)) => {
            painter.key_cap(cap, key, if is_enabled { theme.gold } else { ink })
        }
        (Some(Mark::Symbol(square, symbol)), _) => {
            painter.symbol(symbol, square, if ink == theme.paper { theme.gold.mix(ink, 90) } else { ink });
        }
        _ => {}
    }
}

impl<C: 'static> Ui<'_, C> {
    pub fn button(&mut self, rect: Rect, mut button: Button<C>) -> Added<'_> {
        let (text, look) = (self.say(button.label.clone()), button.look);
        let kind = if look == Look::Primary && button.symbol.is_none() { Type::Strong } else { Type::Body };
        let key_cap = button.key_cap(self);
        let ways = arrangements(
            key_cap.as_deref(),
            button.symbol,
            rect,
            self.style.font(kind).width(&text),
            self.style,
        );
        // A key or a symbol gives way before the label would shrink below body size.
        let fitting = self.style.fonts(kind).iter().find_map(|&font| {
            let tried = if font == Font::Bold { &ways[..1] } else { &ways[..] };
            tried.iter().copied().find(|&(_, room)| font.fits(&text, room))
        });
        let (mark, room) = match (fitting.filter(|_| !button.is_wordless), button.symbol) {
            _ if look == Look::Card => (None, None),
            (Some((mark, room)), _) => (mark, Some(room)),
            // A word too long for any font is left to the symbol.
            (None, Some(symbol)) => (Some(centered(symbol, rect)), None),
            (None, None) => (None, Some(rect.inset(2))),
        };
        let [.., color] = colors(self.theme, look, button.action.is_some());
        let lettering = room.map(|room| self.letter(&text, room, kind, color, Align::Center));
        let in_full = button.subject.take().map(|subject| words::named(subject, button.label.clone()));
        let node = Node { lettering, ..button.into_node(Role::Button, rect, text) };
        let added = self.add(node, move |painter, node| paint(painter, node, look, mark, key_cap.as_deref()));
        if let Some(in_full) = in_full { added.spoken(|| in_full) } else { added }
    }

    /// Binds the button's key, and shows nothing.
    pub fn shortcut(&mut self, button: Button<C>) {
        self.add(button.into_node(Role::Shortcut, Rect::default(), String::new()), |_, _| {});
    }

    /// The width at which the button has its label on one line.
    pub(super) fn width_of(&self, button: &Button<C>) -> i32 {
        let mark = button
            .key_cap(self)
            .as_deref()
            .map(key_cap_width)
            .or(button.symbol.map(|_| 2 * Symbol::SIDE + 8));
        let label = self.style.font(Type::Body).width(&self.say(button.label.clone()));
        (label + mark.unwrap_or(0) + 12).max(self.style.target())
    }
}
