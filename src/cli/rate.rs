//! `rate`: the medal marks and the target of a board.

use super::args::GameArgs;
use crate::Error;

pub fn rate(_arguments: &GameArgs) -> Result<String, Error> {
    Ok(String::new())
}
