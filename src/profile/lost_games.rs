//! The endings of the player's last games that left tiles, for another game to make exercises of.

use super::{Choices, Mode};
use crate::rules::{Game, Scoring};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

const KEY: Mode = Mode::preset("lost");
const MOST_KEPT: usize = 12;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct LostGames {
    /// Oldest first, each with its day.
    pub endings: Vec<(Date, Game)>,
}

impl LostGames {
    /// An ending begins with at most this many, so that every way on can be tried at once.
    pub const MOST_TILES: usize = 30;

    pub fn of(choices: &Choices) -> Self {
        choices.of(KEY)
    }

    pub fn change(choices: &Choices, change: impl FnOnce(&mut Vec<(Date, Game)>)) -> Choices {
        choices.with(KEY, |lost: &mut Self| change(&mut lost.endings))
    }

    /// `choices` with the ending of `game`, if it was lost and has one.
    pub fn noting(choices: &Choices, game: &Game, today: Date) -> Option<Choices> {
        let ending = ending(game)?;
        Some(Self::change(choices, |endings| {
            endings.retain(|(_, known)| known.start() != ending.start());
            endings.push((today, ending));
            endings.drain(..endings.len().saturating_sub(MOST_KEPT));
        }))
    }
}

/// On a board that is no larger than it needs.
fn ending(game: &Game) -> Option<Game> {
    let mut tiles = game.start().tiles_left();
    let is_early = |popped: &&usize| {
        let before = tiles;
        tiles -= **popped;
        before > LostGames::MOST_TILES
    };
    let is_lost = game.rules().are_usual() && !game.board().is_cleared();
    let made = is_lost.then(|| game.group_sizes().iter().take_while(is_early).count())?;
    let moves = game.moves().get(made..).filter(|moves| made > 0 && !moves.is_empty())?;
    Game::replay(game.after(made).board().cropped(), Scoring::Plain, moves).ok()
}
