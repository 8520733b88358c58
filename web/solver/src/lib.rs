//! The solver as a module of its own. It runs in a Web Worker, and is fetched after the first frame.
//! It also has the readers of files, which nobody needs before that either.

use pairfall::coach::Question;
use pairfall::formats::ParsedInput;
use pairfall::{Board, Budget, Cancel, Solver};
use wasm_bindgen::prelude::*;

/// Answers one of the game's questions. Both are JSON that the page only passes on.
#[wasm_bindgen]
pub fn answer(question: &str) -> Result<String, JsError> {
    let question: Question = serde_json::from_str(question)?;
    Ok(serde_json::to_string(&question.answer(1, Cancel::default(), None))?)
}

/// The `score` and `moves` that `pairfall solve --effort N --json` prints for a board file.
#[wasm_bindgen]
pub fn solve(board: &str, effort: u32) -> Result<String, JsError> {
    let solution = Solver::new().budget(Budget::Effort(effort.into())).solve(&board.parse::<Board>()?);
    Ok(serde_json::json!({ "score": solution.score, "moves": solution.moves }).to_string())
}

/// The board or the moves in a file, as JSON for the game.
#[wasm_bindgen(js_name = readFile)]
pub fn read_file(bytes: &[u8]) -> Result<String, JsError> {
    Ok(serde_json::to_string(&ParsedInput::file(bytes))?)
}

/// The same, for text from the clipboard.
#[wasm_bindgen(js_name = readPasted)]
pub fn read_pasted(text: &str) -> Result<String, JsError> {
    Ok(serde_json::to_string(&ParsedInput::pasted(text))?)
}
