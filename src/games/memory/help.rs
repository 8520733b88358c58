//! What Help says of Memory.

use crate::engine::help::Help;

fn with_cards(paragraphs: &[&'static str]) -> Help {
    let controls = Some(["help-cards-touch", "help-memory-keys"]);
    Help { rules: None, paragraphs: [&["help-cards"], paragraphs].concat(), controls }
}

/// Before the players are known.
pub fn in_general() -> Help {
    with_cards(&["help-memory-points", "help-misses", "help-opponents"])
}

pub fn for_one() -> Help {
    with_cards(&["help-memory-points", "help-misses"])
}

pub fn for_contest() -> Help {
    with_cards(&["help-opponents", "help-misses"])
}

pub fn for_ladder() -> Help {
    with_cards(&["help-ladder", "help-misses"])
}

pub fn for_words(is_contest: bool) -> Help {
    with_cards(&[
        "help-words",
        if is_contest { "help-opponents" } else { "help-memory-points" },
        "help-misses",
    ])
}
