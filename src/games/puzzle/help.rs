//! What Help says of a puzzle.

use crate::engine::help::Help;
use crate::journey;
use crate::rules::Scoring;

fn with_keys(scoring: Scoring, paragraphs: &[&'static str]) -> Help {
    Help::untimed(scoring.into(), paragraphs).with_keys("help-puzzle-keys")
}

pub fn for_medals(scoring: Scoring) -> Help {
    with_keys(scoring, &["help-coach", "help-aid"])
}

pub fn for_level() -> Help {
    with_keys(journey::SCORING, &["help-stars", "help-aid", "help-level-aid"])
}

pub fn for_retry(scoring: Scoring) -> Help {
    with_keys(scoring, &["help-retry"])
}
