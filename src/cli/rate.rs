//! `rate`: the medal marks and the target of a board.

use super::args::RateArgs;
use super::sources;
use crate::Error;
use crate::launch::tell;
use crate::medals::{self, Marks};
use crate::solver::{Solution, Solver};
use serde_json::json;

/// Medals are for whole games, so a save's moves are left out.
pub fn rate(arguments: &RateArgs) -> Result<String, Error> {
    let game = sources::game(&arguments.game)?;
    let (deal, scoring) = (game.start(), game.scoring());
    let (Marks { bronze, silver, gold }, _) = Marks::with_line(deal, scoring);
    let Solution { score: target, proven, shortage, .. } =
        medals::target(deal, scoring, Solver::new(), medals::target_effort(deal));
    if let Some(shortage) = shortage {
        tell(format_args!("warning: {shortage}"));
    }
    if arguments.json {
        let report = json!({
            "bronze": bronze, "silver": silver, "gold": gold, "target": target, "proven": proven, "scoring": scoring,
        });
        return Ok(format!("{report}\n"));
    }
    let [bronze, silver, gold] =
        [bronze, silver, gold].map(|mark| mark.map_or("none".into(), |mark| mark.to_string()));
    let proven = if proven { "proven optimal" } else { "the best found" };
    Ok(format!(
        "Bronze: {bronze}\nSilver: {silver}\nGold: {gold}\nTarget: {target} ({proven})\nScoring: {scoring}\n"
    ))
}
