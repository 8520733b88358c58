//! The subcommands that open a game of SameGame.

use super::args::{Choice, JourneyArgs, ListedGame, PuzzleArgs, SeedChoice};
use super::sources;
use crate::engine::Route;
use crate::games::puzzle::{self, Deal, PuzzleRoute};
use crate::launch::{Launch, fresh_seed};
use crate::profile::Mode;
use crate::rules::Daily;
use crate::{Error, window};

/// The unfinished game of `mode`, unless the player has asked for a particular one.
pub fn resumed(mode: Mode, is_particular: bool, launch: &Launch) -> Option<Route> {
    (!is_particular && launch.peek().saved(mode).is_some()).then_some(Route::Resume(mode))
}

pub fn listed(&ListedGame { kind, ref choice }: &ListedGame, launch: &Launch) -> Result<Route, Error> {
    let choice = match *choice {
        Choice::Board(ref choice) => choice,
        Choice::Seed(SeedChoice { seed: Some(seed) }) => {
            return Ok(Route::Deal(kind.mode(), kind.sizes().usual, seed));
        }
        Choice::Seed(_) => {
            let new = || kind.deal_as_chosen(kind.sizes().usual, fresh_seed(), &launch.peek());
            return Ok(resumed(kind.mode(), false, launch).unwrap_or_else(new));
        }
    };
    if let Some(source) = &choice.board {
        let board = sources::game_of(sources::board(source, &choice.reading)?, None)?.board().clone();
        return kind
            .deal_on(board)
            .ok_or_else(|| Error::file(sources::name(source), "this game deals its own boards"));
    }
    let (size, seed) = (choice.size.get(), choice.seed);
    let deal = Route::Deal(kind.mode(), size.unwrap_or(kind.sizes().usual), seed.unwrap_or_else(fresh_seed));
    Ok(resumed(kind.mode(), size.is_some() || seed.is_some(), launch).unwrap_or(deal))
}

pub fn puzzle(arguments: &PuzzleArgs, launch: &Launch) -> Result<Route, Error> {
    let PuzzleArgs { choice, daily, mini, random, scoring } = arguments;
    if let Some(source) = &choice.board {
        let mut import = sources::board(source, &choice.reading)?;
        if scoring.is_some_and(|scoring| Some(scoring) != import.scoring) {
            // A sender's score means nothing under another scoring.
            (import.scoring, import.code) = (*scoring, None);
        }
        return Ok(match PuzzleRoute::from(import) {
            PuzzleRoute::Sent(deal) => deal.into(),
            daily => daily.into(),
        });
    }
    if let Some(date) = daily {
        let kind = if *mini { Daily::Mini } else { Daily::Board };
        return Ok(PuzzleRoute::Daily(date.unwrap_or_else(window::today), kind, None).into());
    }
    let (size, seed) = (choice.size.get(), choice.seed);
    let dealer = if *random { Deal::random } else { Deal::clearable };
    let deal = || dealer(size.unwrap_or_default(), seed.unwrap_or_else(fresh_seed));
    let is_particular = size.is_some() || seed.is_some() || *random || scoring.is_some();
    Ok(resumed(puzzle::MODE, is_particular, launch)
        .unwrap_or_else(|| deal().scored(scoring.unwrap_or_default()).into()))
}

pub fn journey(arguments: &JourneyArgs, launch: &Launch) -> Route {
    arguments
        .level
        .map_or_else(|| puzzle::journey_route(&launch.peek()), |level| PuzzleRoute::Level(level).into())
}
