//! What one rush hands on to the next: the rating, and the boards that are to come back.

use super::endgame::{self, MOST_TILES, TOP_LEVEL};
use super::model::{MODE, Origin, Rush};
use crate::engine::Context;
use crate::profile::{Choices, LostGames};
use crate::rules::Board;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// The rating of a board of the first level, and what each further level adds.
const EASIEST: i32 = 500;
const STEP: i32 = 150;
/// The most that one board can change the player's.
const STAKE: f64 = 24.0;
const MOST_WAITING: usize = 40;
const MOST_IN_A_RUSH: usize = 3;

#[derive(Serialize, Deserialize)]
#[serde(default)]
pub struct Practice {
    pub rating: i32,
    /// Oldest first, each with the day on which it was missed.
    waiting: Vec<(Date, Origin, Board)>,
}

impl Default for Practice {
    fn default() -> Self {
        Self { rating: 800, waiting: Vec::new() }
    }
}

impl Practice {
    pub fn of(choices: &Choices) -> Self {
        let practice: Self = choices.of(MODE);
        Self { rating: practice.rating.clamp(0, 4000), ..practice }
    }

    /// Three levels below the player's own, to warm up.
    pub fn first_level(&self) -> u8 {
        ((self.rating - EASIEST) / STEP - 3).clamp(0, TOP_LEVEL.into()) as u8
    }

    /// Those of earlier days, oldest last. Lost games join the queue first.
    pub fn due(context: &mut Context) -> Vec<(Origin, Board)> {
        let (today, mut endings) = (context.today(), LostGames::of(context.choices()).endings);
        let exercise = |(day, game)| Some((day, Origin::LostGame, endgame::turning_point(&game)?));
        let exercises: Vec<_> =
            endings.extract_if(.., |(day, _)| *day < today).filter_map(exercise).collect();
        let choices = LostGames::change(context.choices(), |kept| *kept = endings);
        context.choose(choices.with(MODE, |practice: &mut Self| practice.waiting.extend(exercises)));

        let is_due = |(day, _, board): &(Date, Origin, Board)| {
            *day < today && (2..=MOST_TILES).contains(&board.tiles_left())
        };
        let due = Self::of(context.choices()).waiting.into_iter().filter(is_due).take(MOST_IN_A_RUSH);
        due.map(|(_, origin, board)| (origin, board)).collect::<Vec<_>>().into_iter().rev().collect()
    }

    /// Each new board counts as a game of Elo's against its level.
    pub fn learn(&mut self, rush: &Rush, today: Date) {
        for attempt in rush.attempts.iter().filter(|attempt| attempt.is_decided()) {
            self.waiting.retain(|(.., board)| board != attempt.game.start());
            if attempt.is_missed {
                self.waiting.push((today, Origin::EarlierMiss, attempt.game.start().clone()));
            }
            if let Origin::Level(level) = attempt.origin {
                let lead = f64::from(self.rating.clamp(0, 4000) - EASIEST - STEP * i32::from(level));
                let expected = 1.0 / (1.0 + 10f64.powf(-lead / 400.0));
                let change = STAKE * (f64::from(u8::from(attempt.is_solved())) - expected);
                self.rating = (self.rating.clamp(0, 4000) + change.round() as i32).max(0);
            }
        }
        self.waiting.drain(..self.waiting.len().saturating_sub(MOST_WAITING));
    }
}
