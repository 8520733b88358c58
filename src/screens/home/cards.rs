//! The cards on the home screen: one for each thing to play.

use crate::engine::look::Painter;
use crate::engine::{Card, Context, GameKind, Route, board};
use crate::gfx::{Rect, Rgba};
use crate::message::Message;
use crate::profile::SavedGame;
use crate::{games, message};

#[derive(Clone, Copy)]
pub enum Offer {
    Card(&'static Card),
    Game(&'static dyn GameKind),
}

#[derive(Clone, Copy)]
pub struct HomeCard {
    pub offer: Offer,
    /// Tells its nodes from those of the other cards. A game's is also its key.
    pub number: usize,
}

/// What brings a player back, which comes first, and then the games.
pub fn all() -> [Vec<HomeCard>; 2] {
    let featured = games::ALL.iter().flat_map(|kind| kind.featured()).map(Offer::Card);
    let kinds = games::ALL.iter().filter(|kind| !kind.is_in_arcade());
    let offers = kinds.clone().map(|&kind| Offer::Game(kind)).chain(featured).chain([Offer::Card(&ARCADE)]);
    let mut games: Vec<_> = (1..).zip(offers).map(|(number, offer)| HomeCard { offer, number }).collect();
    [games.split_off(kinds.count()), games]
}

static ARCADE: Card = Card {
    name: "arcade",
    key: 'a',
    is_default: false,
    status: Some(|context| ("arcade-pitch".into(), context.theme().dim)),
    draw: draw_cabinet,
    route: |_| Route::Arcade,
};

fn draw_cabinet(painter: &mut Painter, rect: Rect) {
    let (theme, height) = (painter.theme, (rect.h - 6).min(rect.w * 6 / 5).min(72));
    let mut cabinet = rect.centered_within(height * 3 / 4, height);
    painter.plate(cabinet, theme.tiles[1].shadow, theme.tiles[1].base);
    cabinet = cabinet.inset(2);
    painter.canvas.fill(cabinet.cut_top(height / 8, 1), theme.gold);
    let controls = cabinet.cut_bottom(height / 5, 1);
    painter.canvas.fill(cabinet, theme.ink);
    board::draw_sample(painter, cabinet.inset(1), "1.3/143/244", None);
    painter.canvas.fill(controls, theme.tiles[1].base);
    for (place, color) in [0, 2, 3].into_iter().enumerate() {
        painter.disc(controls.column(place, 3, 0).center(), (height / 18).max(1), theme.tiles[color].base);
    }
}

fn in_progress<'a>(kind: &dyn GameKind, context: &'a Context) -> Option<&'a SavedGame> {
    context.profile().saved(kind.mode()).filter(|game| game.has_begun() && !game.is_daily())
}

impl Offer {
    pub fn route(self, context: &mut Context) -> Route {
        match self {
            Self::Card(card) => (card.route)(context.profile()),
            Self::Game(kind) => {
                in_progress(kind, context).map(Route::from).unwrap_or_else(|| kind.new_game(context))
            }
        }
    }
}

impl HomeCard {
    pub fn game(self) -> Option<&'static dyn GameKind> {
        if let Offer::Game(kind) = self.offer { Some(kind) } else { None }
    }

    pub fn name(self) -> &'static str {
        match self.offer {
            Offer::Card(card) => card.name,
            Offer::Game(kind) => kind.words().name,
        }
    }

    pub fn key(self) -> char {
        match self.offer {
            Offer::Card(card) => card.key,
            Offer::Game(_) => char::from_digit(self.number as u32, 10).unwrap_or('0'),
        }
    }

    pub fn status(self, context: &Context) -> (Message, Rgba) {
        match self.offer {
            Offer::Card(card) => {
                card.status.map_or((Message::verbatim(""), context.theme().dim), |status| status(context))
            }
            Offer::Game(kind) => match in_progress(kind, context) {
                Some(game) => (message!("in-progress", progress = game.progress()), context.theme().good),
                None => (kind.words().pitch.into(), context.theme().dim),
            },
        }
    }

    pub fn draw_picture(self, painter: &mut Painter, rect: Rect) {
        painter.canvas.fill_rounded(rect, painter.theme.well);
        painter.within(rect, |painter| match self.offer {
            Offer::Card(card) => (card.draw)(painter, rect),
            Offer::Game(kind) => kind.draw_card(painter, rect),
        });
    }
}
