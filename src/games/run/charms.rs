//! How charms look and read.

use crate::engine::look::{Painter, pictures};
use crate::engine::screen::{Info, Layer, Screen};
use crate::engine::ui::{Button, Dialog, Label, Look, Type, Ui};
use crate::engine::{Context, Key, words};
use crate::gfx::{Canvas, Rect};
use crate::message;
use crate::message::Message;
use crate::rules::{Boost, Charm, Charms};

/// The name of its picture, and when it applies.
fn words_of(charm: Charm) -> (&'static str, Message) {
    let color = || message!("charm-color", color = words::color(charm.color().unwrap_or_default()));
    match charm {
        Charm::Cherries => ("picture-cherries", "charm-pair".into()),
        Charm::Grapes => ("picture-grapes", "charm-three-or-four".into()),
        Charm::Rainbow => ("picture-rainbow", "charm-other-color".into()),
        Charm::Train => ("picture-train", "charm-same-color".into()),
        Charm::Scissors => ("picture-scissors", "charm-column".into()),
        Charm::Tree => ("picture-tree", "charm-bigger".into()),
        Charm::Snail => ("picture-snail", "charm-late".into()),
        Charm::Crown => ("picture-crown", "charm-biggest".into()),
        Charm::Present => ("picture-present", "charm-few-left".into()),
        Charm::Strawberry => ("picture-strawberry", color()),
        Charm::Whale => ("picture-whale", color()),
        Charm::Banana => ("picture-banana", color()),
        Charm::Frog => ("picture-frog", color()),
        Charm::Rocket => ("picture-rocket", "charm-first-moves".into()),
        Charm::Moon => ("picture-moon", "charm-second-half".into()),
        Charm::Elephant => ("picture-elephant", "charm-large".into()),
        Charm::Giraffe => ("picture-giraffe", "charm-tall".into()),
        Charm::Snake => ("picture-snake", "charm-wide".into()),
        Charm::Ladybug => ("picture-ladybug", "charm-odd".into()),
        Charm::Clock => ("picture-clock", "charm-fourth".into()),
        Charm::Balloon => ("picture-balloon", "charm-floating".into()),
    }
}

pub fn name(charm: Charm) -> &'static str {
    words_of(charm).0
}

pub fn picture(charm: Charm) -> Canvas {
    pictures::named(name(charm))
}

fn boost(charm: Charm) -> Message {
    match charm.boost() {
        Boost::Add(points) => Message::verbatim(format_args!("+{points}")),
        Boost::Times(factor) => Message::verbatim(format_args!("×{factor}")),
        Boost::HalfAgain => message!("charm-times", factor = words::decimal(1.5)),
    }
}

/// Its picture, its line and what it gives. With a `button`, the row can be pressed.
pub fn row<C: 'static>(dialog: &mut Dialog<C>, charm: Charm, button: Option<Button<C>>) {
    const PICTURE: i32 = 2 * pictures::SIDE;
    const BOOST: i32 = 38;
    let (theme, number, (name, when)) = (dialog.ui.theme, charm as usize, words_of(charm));
    let line = Label::new(("charm-line", number), when.clone(), Type::Body, theme.paper);
    let height = dialog
        .height_of(&line, dialog.width - PICTURE - BOOST - 14)
        .max(PICTURE)
        .max(dialog.ui.style.target() - 6);
    dialog.row(height + 6, move |ui, rect| {
        let whole = words::named(name, words::list([when, boost(charm)]));
        let is_button = button.is_some();
        match button {
            Some(button) => _ = ui.button(rect, button.label(whole.clone()).look(Look::Card)),
            None => ui.panel(("charm-box", number), rect),
        }
        let mut inside = rect.padded(4, 3);
        ui.decoration(
            ("charm-picture", number),
            inside.cut_left(PICTURE, 4).centered_within(PICTURE, PICTURE),
            move |painter, rect| painter.canvas.stamp(&picture(charm), rect),
        );
        ui.label(
            inside.cut_right(BOOST, 2),
            Label::new(("charm-boost", number), boost(charm), Type::Strong, theme.gold).centered(),
        )
        .silent();
        let label = ui.label(inside, line);
        if is_button {
            label.silent();
        } else {
            label.spoken(|| whole);
        }
    });
}

/// Side by side, in as many rows as it takes.
pub fn draw_all(painter: &mut Painter, rect: Rect, pictures: &[Canvas]) {
    let (side, columns) = (pictures::SIDE, (rect.w / (pictures::SIDE + 1)).max(1));
    let left = rect.center().x - (side + 1) * columns.min(pictures.len() as i32) / 2;
    for (place, picture) in (0..).zip(pictures) {
        painter.canvas.stamp(
            picture,
            Rect::new(left + place % columns * (side + 1), rect.y + place / columns * side, side, side),
        );
    }
}

/// The charms that are held.
pub struct CharmScreen(pub Charms);

impl Screen for CharmScreen {
    type Command = ();

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, ()>, stage: Rect) {
        let note = Label::named("charms-note", Type::Body, ui.theme.dim).centered();
        let mut dialog = Dialog::new(ui, stage, 320, "charms-title");
        self.0.iter().for_each(|charm| row(&mut dialog, charm, None));
        dialog.text(note);
        dialog.show(vec![Button::new("close", ()).key(Key::Escape).primary()]);
    }

    fn run(&mut self, (): (), context: &mut Context) {
        context.back();
    }

    fn info(&self, _: &Context) -> Info<'_> {
        Info { layer: Layer::Popup, ..Info::default() }
    }
}
