//! What screens lay themselves out with. Each call adds a [`Node`], and how to paint it.

mod button;
mod dialog;
mod hud;
mod node;
mod voice;

pub use super::grid::{Camera, Cells, Grid};
pub use super::style::{Style, Type};
pub use button::{Button, Look};
pub use dialog::Dialog;
pub use hud::{Hud, Places, Stat};
pub use node::{Action, Align, Id, Lettering, Node, Role};
pub use voice::{Added, SpokenCells, Voice};

use super::look::{Painter, Theme};
use super::{Context, words};
use crate::gfx::{Font, Point, Rect, Rgba};
use crate::message::Message;
use std::marker::PhantomData;
use std::rc::Rc;

/// The space between neighbors, and at the screen's edge.
pub const GAP: i32 = 3;

/// What the player has done to a screen that is no business of the screen's own.
#[derive(Debug, Clone, Copy, Default)]
pub struct View {
    pub page: usize,
    pub camera: Camera,
    pub has_dialog: bool,
}

type Paint<'a> = Box<dyn Fn(&mut Painter, &Node) + 'a>;

/// Nodes from back to front.
#[derive(Default)]
pub struct Layout<'a> {
    pub nodes: Vec<Node>,
    paints: Vec<Paint<'a>>,
    layer: usize,
    /// The place in the stack of the screen that is adding nodes.
    pub screen: usize,
    /// What a popup may cover.
    pub stage: Rect,
    /// Where a notice is in nothing's way.
    pub notice: Option<Rect>,
    /// Where points fly to.
    score: Option<Point>,
    /// Whether its nodes are given their voices.
    pub is_spoken: bool,
}

impl Layout<'_> {
    pub fn paint(&self, painter: &mut Painter) {
        for (node, paint) in self.nodes.iter().zip(&self.paints) {
            paint(painter, node);
            let Some(Lettering { rect, font, color, align, is_outlined, .. }) = node.lettering else {
                continue;
            };
            let (pen, ink) = (font.pen(color), painter.theme.ink);
            let pen = match align {
                Align::Left => pen,
                Align::Center => pen.centered(),
                Align::Right => pen.right(),
            };
            let pen = match font {
                _ if is_outlined => pen.outline(ink),
                Font::Bold | Font::Big if color != ink => pen.shadow(ink),
                _ => pen,
            };
            pen.draw_wrapped(painter.canvas, rect, &node.text);
        }
    }
}

/// A piece of text to place.
pub struct Label {
    id: Id,
    message: Message,
    kind: Type,
    color: Rgba,
    align: Align,
    is_outlined: bool,
}

impl Label {
    pub fn new(id: impl Into<Id>, message: impl Into<Message>, kind: Type, color: Rgba) -> Self {
        Self { id: id.into(), message: message.into(), kind, color, align: Align::Left, is_outlined: false }
    }

    /// The message called `name`, under that name.
    pub fn named(name: &'static str, kind: Type, color: Rgba) -> Self {
        Self::new(name, name, kind, color)
    }

    pub fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub fn centered(self) -> Self {
        self.align(Align::Center)
    }

    pub fn outlined(self) -> Self {
        Self { is_outlined: true, ..self }
    }
}

/// Builds a layout whose buttons give commands of type `C`.
pub struct Ui<'a, C> {
    pub context: &'a Context,
    pub style: Style,
    pub theme: &'static Theme,
    view: View,
    layout: Layout<'a>,
    command: PhantomData<C>,
}

impl<'a, C: 'static> Ui<'a, C> {
    /// Goes on from `layout`, which holds what lies underneath.
    pub fn new(context: &'a Context, view: View, layout: Layout<'a>) -> Self {
        Self { context, style: context.style(), theme: context.theme(), view, layout, command: PhantomData }
    }

    pub fn finish(self) -> Layout<'a> {
        self.layout
    }

    pub fn say(&self, message: impl Into<Message>) -> String {
        self.context.say(message)
    }

    fn add(&mut self, node: Node, paint: impl Fn(&mut Painter, &Node) + 'a) -> Added<'_> {
        let Layout { nodes, paints, layer, screen, is_spoken, .. } = &mut self.layout;
        let index = nodes.len();
        nodes.push(Node { layer: *layer, screen: *screen, ..node });
        paints.push(Box::new(paint));
        Added { node: &mut nodes[index], context: is_spoken.then_some(self.context) }
    }

    /// Whether one of the screen's own dialogs lies over it.
    pub fn has_dialog(&self) -> bool {
        self.view.has_dialog
    }

    /// Text wraps in the largest font that lets it fit.
    fn letter(&self, text: &str, rect: Rect, kind: Type, color: Rgba, align: Align) -> Lettering {
        let fits = |font: &Font| font.fits(text, rect) && font.can_draw(text);
        let least = || if Font::Small.can_draw(text) { Font::Small } else { Font::Body };
        let font = self.style.fonts(kind).iter().copied().find(fits).unwrap_or_else(least);
        Lettering { rect, kind, font, color, align, is_outlined: false }
    }

    pub fn label(&mut self, rect: Rect, label: Label) -> Added<'_> {
        let text = self.say(label.message);
        let lettering = self.letter(&text, rect, label.kind, label.color, label.align);
        let lettering = Some(Lettering { is_outlined: label.is_outlined, ..lettering });
        self.add(Node { lettering, ..Node::new(label.id, Role::Label, rect, text) }, |_, _| {})
    }

    /// A label on a plate of its own, which lies over other nodes.
    pub fn floating(&mut self, rect: Rect, label: Label) -> Added<'_> {
        let (text, color) = (self.say(label.message), label.color);
        let lettering = Some(self.letter(&text, rect.padded(4, 2), label.kind, color, label.align));
        self.add(
            Node { lettering, ..Node::new(label.id, Role::Decoration, rect, text) },
            move |painter, node| {
                painter.canvas.fill_rounded(node.rect, painter.theme.ink);
                painter.canvas.outline(node.rect.inset(1), color);
            },
        )
    }

    /// A name on the left and a value on the right. The value takes what it needs, up to three fifths.
    pub fn entry(&mut self, mut rect: Rect, name: Label, value: Label) -> Added<'_> {
        let text = self.say(value.message.clone());
        let most = rect.part(0, 0, rect.w * 3 / 5, rect.h);
        let width =
            self.letter(&text, most, value.kind, value.color, value.align).font.width(&text).min(most.w);
        let whole = words::named(name.message.clone(), value.message.clone());
        self.label(rect.cut_right(width.max(1), 4), value.align(Align::Right)).silent();
        self.label(rect, name).spoken(|| whole)
    }

    pub fn panel(&mut self, id: impl Into<Id>, rect: Rect) {
        self.add(Node::new(id, Role::Panel, rect, String::new()), |painter, node| painter.panel(node.rect));
    }

    /// The id's name is also the message that says what it shows.
    pub fn picture(
        &mut self,
        id: impl Into<Id>,
        rect: Rect,
        paint: impl Fn(&mut Painter, Rect) + 'a,
    ) -> Added<'_> {
        let id = id.into();
        let node = Node::new(id, Role::Picture, rect, self.say(id.name));
        self.add(node, move |painter, node| paint(painter, node.rect))
    }

    pub fn decoration(&mut self, id: impl Into<Id>, rect: Rect, paint: impl Fn(&mut Painter, Rect) + 'a) {
        let node = Node::new(id, Role::Decoration, rect, String::new());
        self.add(node, move |painter, node| paint(painter, node.rect));
    }

    /// A thin line along the top of `rect`.
    pub fn rule(&mut self, id: impl Into<Id>, rect: Rect) {
        self.decoration(id, Rect { h: 1, ..rect }, |painter, line| {
            painter.canvas.fill(line, painter.theme.edge)
        });
    }

    /// `command` is given again and again while the pointer is dragged.
    pub fn slider(
        &mut self,
        name: &'static str,
        rect: Rect,
        command: C,
        paint: impl Fn(&mut Painter, Rect) + 'a,
    ) {
        let action = Some(Action::Run(Rc::new(command)));
        let node = Node { action, ..Node::new(name, Role::Slider, rect, self.say(name)) };
        self.add(node, move |painter, node| paint(painter, node.rect));
    }

    pub fn board(
        &mut self,
        name: &'static str,
        grid: Grid,
        command: C,
        paint: impl Fn(&mut Painter) + 'a,
    ) -> Added<'_> {
        let action = Some(Action::Run(Rc::new(command)));
        let node = Node { action, ..Node::new(name, Role::Board(grid), grid.window, self.say(name)) };
        self.add(node, move |painter, _| paint(painter))
    }

    /// Darkens `region` by `shade` 256ths, and puts what is there out of reach.
    pub fn cover(&mut self, region: Rect, shade: u32) {
        for node in &mut self.layout.nodes {
            node.is_covered |= node.rect.overlaps(region);
        }
        self.layout.layer += 1;
        if shade > 0 {
            self.decoration(("shade", self.layout.layer), region, move |painter, rect| {
                painter.shade(rect, shade)
            });
        }
    }

    /// Offers `rect` to a notice. If it returns true, one is showing and the screen leaves it free.
    pub fn offer_to_notice(&mut self, rect: Rect) -> bool {
        self.layout.notice = Some(rect);
        self.context.has_notice()
    }

    /// The middle of the panel's first figure.
    pub fn score_place(&self) -> Option<Point> {
        self.layout.score
    }

    pub fn stage(&self) -> Rect {
        self.layout.stage
    }

    /// What a popup may cover, if not the whole screen.
    pub fn set_stage(&mut self, stage: Rect) {
        self.layout.stage = stage;
    }

    /// The strip at the top of `area` that holds two lines of a notice.
    fn notice_strip(&self, area: Rect) -> Rect {
        let height = self.style.font(Type::Body).block_height(2) + 12;
        area.part(GAP, GAP, area.w - 2 * GAP, height).centered_within(480, height)
    }

    /// What is left of `area` below a strip that is kept for notices. It is kept also while there is
    /// none, so that nothing moves when one comes. A [`Dialog`] needs no such strip.
    pub fn below_notice(&mut self, mut area: Rect) -> Rect {
        let strip = self.notice_strip(area);
        self.offer_to_notice(strip);
        area.cut_top(strip.bottom() - area.y, 0);
        area
    }

    /// A text on paper. If it is too long for `room`, `progress` says which part of it is due.
    pub fn notice(&mut self, room: Rect, text: &str, progress: f32) {
        let (font, inside) = (self.style.font(Type::Body), room.padded(6, 4));
        let lines = font.wrap(text, inside.w);
        let at_once = (1..).take_while(|&count| font.block_height(count) <= inside.h).count().max(1);
        let parts: Vec<&[&str]> = lines.chunks(at_once).collect();
        let due = parts.get((progress * parts.len() as f32) as usize).copied().unwrap_or_default();
        let rect = room
            .centered_within(room.w, (font.block_height(at_once.min(lines.len())) + 16).max(room.h.min(60)));
        let (color, align) = (self.theme.ink, Align::Left);
        let lettering =
            Lettering { rect: rect.padded(6, 4), kind: Type::Body, font, color, align, is_outlined: false };
        let node =
            Node { lettering: Some(lettering), ..Node::new("notice", Role::Label, rect, due.join("\n")) };
        self.add(node, |painter, node| painter.plate(node.rect, painter.theme.paper, painter.theme.gold))
            .live();
    }
}
