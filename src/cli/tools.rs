//! `deal` and `score`. Each returns what it prints.

use super::args::{BoardFormat, DealArgs, ScoreArgs};
use super::sources;
use crate::launch::fresh_seed;
use crate::rules::{Board, Scoring};
use crate::{Error, formats};
use serde_json::json;

pub fn deal(arguments: &DealArgs) -> Result<String, Error> {
    let (size, seed) = (arguments.size.get().unwrap_or_default(), arguments.seed.unwrap_or_else(fresh_seed));
    let (board, moves) = if arguments.clearable {
        Board::deal_clearable(size, seed)?
    } else {
        (Board::deal(size, seed), Vec::new())
    };
    let id = (arguments.format == BoardFormat::Tatham).then(|| formats::write_id(&board, Scoring::Plain));
    let id = id.transpose().map_err(|cause| Error::file("--format tatham", cause))?;
    if !arguments.json {
        return Ok(id.map_or_else(|| board.to_string(), |id| id + "\n"));
    }
    let mut report = json!({ "board": formats::board_rows(&board), "seed": seed });
    if arguments.clearable {
        report["moves"] = json!(moves);
    }
    if let Some(id) = id {
        report["id"] = id.into();
    }
    Ok(format!("{report}\n"))
}

pub fn score(arguments: &ScoreArgs) -> Result<String, Error> {
    let game = sources::whole_game(&arguments.game, &arguments.moves)?;
    let (score, scoring) = (game.score(), game.scoring());
    let (tiles_left, over) = (game.board().tiles_left(), game.board().is_over());
    Ok(if arguments.json {
        format!("{}\n", json!({ "score": score, "tiles_left": tiles_left, "over": over, "scoring": scoring }))
    } else {
        let over = if over { "yes" } else { "no" };
        format!("Score: {score}\nScoring: {scoring}\nTiles left: {tiles_left}\nGame over: {over}\n")
    })
}
