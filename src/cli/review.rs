//! `review`: the coach's notes on a game.

use super::args::ScoreArgs;
use crate::Error;

pub fn review(_arguments: &ScoreArgs) -> Result<String, Error> {
    Ok(String::new())
}
