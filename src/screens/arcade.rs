//! The games that go on for more than one board.

use super::home::cards::{HomeCard, Offer};
use crate::engine::look::Symbol;
use crate::engine::screen::{Info, Screen};
use crate::engine::ui::{Button, Dialog, Label, Look, Type, Ui};
use crate::engine::{Context, Key, Route};
use crate::games;
use crate::gfx::Rect;
use crate::sound::Track;
use crate::tier::Tier;

#[derive(Clone)]
pub enum Command {
    Play(Offer),
    Open(Route),
    Back,
}

pub struct ArcadeScreen;

/// Each game, followed by its second way in.
fn cards() -> impl Iterator<Item = HomeCard> {
    let kinds = games::ALL.iter().filter(|kind| kind.is_in_arcade());
    let offers = kinds.flat_map(|&kind| [Some(Offer::Game(kind)), kind.side_card().map(Offer::Card)]);
    (1..).zip(offers.flatten()).map(|(number, offer)| HomeCard { offer, number })
}

fn row(ui: &mut Ui<Command>, mut rect: Rect, card: HomeCard) {
    if let Some(kind) = card.game() {
        let options = Button::new(("set-up", card.number), Command::Open(Route::Setup(kind.mode())));
        ui.button(rect.cut_right(ui.style.target(), 1), options.only(Symbol::SLIDERS).about(card.name()));
    }
    ui.button(rect, Button::new(card.name(), Command::Play(card.offer)).key(card.key()).look(Look::Card));
    let (mut inside, (status, color)) = (rect.inset(4), card.status(ui.context));
    ui.picture(("card-picture", card.number), inside.cut_left(inside.h, 6), move |painter, rect| {
        card.draw_picture(painter, rect)
    });
    ui.label(
        inside.cut_top(16, 0),
        Label::new(("card-name", card.number), card.name(), Type::Strong, ui.theme.paper),
    );
    ui.label(inside, Label::new(("card-status", card.number), status, Type::Body, color));
}

impl Screen for ArcadeScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        let mut dialog = Dialog::new(ui, area, 380, "arcade-title");
        let lines = if dialog.width < 300 { 3 } else { 2 };
        let height = dialog.ui.style.font(Type::Body).block_height(lines) + 30;
        cards().for_each(|card| dialog.row(height, move |ui, rect| row(ui, rect, card)));
        dialog.show(vec![Button::new("back", Command::Back).key(Key::Escape)]);
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Play(offer) => {
                let route = offer.route(context);
                context.start(route);
            }
            Command::Open(route) => context.push(route),
            Command::Back => context.back(),
        }
    }

    fn info(&self, _: &Context) -> Info<'_> {
        Info { music: Some((Track::Home, Tier::Giant)), ..Info::default() }
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Arcade)
    }
}
