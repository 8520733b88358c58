//! Boards and moves in JSON objects: what this program prints, and CodinGame's test cases.

use super::text::quoted;
use super::{Boards, FormatError, Hints, Import, Remark, board_rows, grid};
use crate::message;
use crate::message::Message;
use crate::rules::{Cell, Game, Scoring};
use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Deserializer, Map, Value, json};
use std::fmt::Display;

const BOARD_KEYS: [&str; 9] = ["board", "boards", "grid", "testIn", "rows", "tiles", "cells", "input", "id"];
const MOVE_KEYS: [&str; 3] = ["moves", "solution", "line"];
/// These describe a board or a line, and change neither.
const REMARKLESS_KEYS: &str = "seed id name played score best cleared proven scoring title isTest isValidator width height cols columns";

type Object = Map<String, Value>;

/// The lines of `text`, with comments and a chat's fences left blank.
fn lines(text: &str) -> impl Iterator<Item = &str> {
    let is_around = |line: &str| ["```", "//", "#"].iter().any(|start| line.trim_start().starts_with(start));
    text.lines().map(move |line| if is_around(line) { "" } else { line })
}

/// Whether it starts with an object. Bare lists are left to the grammar that reads those of any language.
pub fn is_json(text: &str) -> bool {
    let text: String = lines(text).filter(|line| !line.trim().is_empty()).take(3).collect();
    let inside = text.trim_start_matches(|c: char| c.is_whitespace() || c == '[').strip_prefix('{');
    let key = inside.and_then(|inside| inside.trim_start().strip_prefix('"')?.split_once('"'));
    key.is_some_and(|(_, after)| after.trim_start().starts_with(':'))
}

/// Visits the objects in `text`, which may be one, a list, or one a line. Each is dropped before the next
/// line is read, because an object takes a hundred times the memory of its text.
fn for_each_object(text: &str, mut visit: impl FnMut(Object)) -> Result<(), FormatError> {
    let text: String = lines(text).flat_map(|line| ["\n", line]).skip(1).collect();
    for value in Deserializer::from_str(&text).into_iter::<Value>() {
        let value = value.map_err(|error| {
            FormatError::at(error.line(), message!("json-broken", cause = error.to_string()))
        })?;
        for item in if let Value::Array(items) = value { items } else { vec![value] } {
            let Value::Object(object) = item else {
                return Err(FormatError::new("json-mixed"));
            };
            visit(object);
        }
    }
    Ok(())
}

/// The first of `keys` that holds a list or a string. The keys beside it get a remark.
fn payload<'a>(
    object: &'a Object,
    keys: &[&'a str],
    remarks: &mut Vec<Remark>,
) -> Option<(&'a str, &'a Value)> {
    let entry =
        |&key: &&'a str| Some((key, object.get(key).filter(|value| value.is_array() || value.is_string())?));
    let (taken, value) = keys.iter().find_map(entry)?;
    let is_skipped = |key: &&String| *key != taken && !REMARKLESS_KEYS.split(' ').any(|known| known == *key);
    let skipped: Vec<String> = object.keys().filter(is_skipped).take(8).map(|key| quoted(key)).collect();
    if !skipped.is_empty() {
        remarks.push(Remark::new(message!("json-keys-skipped", key = taken, others = skipped.join(", "))));
    }
    Some((taken, value))
}

/// A list with an item a line, so that an error's line is the number of its item.
fn listed(items: impl Iterator<Item = impl Display>) -> String {
    let items: String = items.map(|item| format!("{item},\n")).collect();
    format!("[{}]", items.strip_suffix(",\n").unwrap_or_default())
}

fn spelled_out(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => listed(items.iter()),
        other => other.to_string(),
    }
}

/// A flat list of cells is cut into rows, if `object` says how wide they are.
fn in_rows(cells: &Value, object: &Object) -> String {
    let width = ["width", "cols", "columns"]
        .into_iter()
        .find_map(|key| object.get(key)?.as_u64())
        .filter(|&width| width > 0);
    match (cells.as_array().filter(|cells| cells.iter().all(Value::is_number)), width) {
        (Some(cells), Some(width)) => {
            listed(cells.chunks(width.try_into().unwrap_or(usize::MAX)).map(Value::from))
        }
        _ => spelled_out(cells),
    }
}

/// Counts the items of a board's list without keeping them, to refuse a huge one before it takes memory.
fn check_length(text: &str) -> Result<(), FormatError> {
    #[derive(Deserialize)]
    struct Outline {
        #[serde(alias = "grid", alias = "rows", alias = "tiles", alias = "cells")]
        board: Vec<IgnoredAny>,
    }
    match serde_json::from_str(text) {
        Ok(Outline { board }) if board.len() > grid::MOST_CELLS => Err(grid::too_tall(1)),
        _ => Ok(()),
    }
}

pub fn boards(text: &str, hints: &Hints) -> Result<Boards, FormatError> {
    check_length(text)?;
    let mut all = Boards { each: Vec::new(), remarks: Vec::new() };
    for_each_object(text, |object| {
        let mut remarks = Vec::new();
        let has_board = |object: &&Object| BOARD_KEYS.iter().any(|&key| object.contains_key(key));
        let mut wrapped = object.values().filter_map(Value::as_object).filter(has_board);
        let object = match (has_board(&&object), wrapped.next(), wrapped.next()) {
            (false, Some(only), None) => only,
            _ => &object,
        };
        let Some((key, value)) = payload(object, &BOARD_KEYS, &mut remarks) else {
            all.each.push(Err(FormatError::new("json-no-board")));
            return;
        };
        if key == "testIn" {
            remarks.push(Remark::new("json-codingame").otherwise("--scoring bonus scores as it does"));
        }
        let scoring = object.get("scoring").and_then(Value::as_str).and_then(Scoring::named);
        let inner = Boards::parse(&in_rows(value, object), hints).unwrap_or_else(|error| Err(error).into());
        remarks.extend(inner.remarks);
        for board in inner.each {
            let mut board = board
                .map_err(|error| error.within(|cause| message!("json-within", key = key, cause = cause)));
            if let Ok(import) = &mut board {
                import.scoring = scoring.or(import.scoring);
                import.remarks.append(&mut remarks);
            }
            all.each.push(board.and_then(|import| with_played(import, object.get("played"))));
        }
    })?;
    if all.each.is_empty() { Err(FormatError::new("no-board")) } else { Ok(all) }
}

/// A board with the moves that were played on it, in one file.
pub fn write_game(game: &Game) -> String {
    let (board, scoring) = (board_rows(game.start()), game.scoring().to_string());
    json!({ "board": board, "scoring": scoring, "played": game.moves(), "score": game.score() }).to_string()
        + "\n"
}

fn with_played(import: Import, played: Option<&Value>) -> Result<Import, FormatError> {
    let Some(played) = played.filter(|played| played.is_array()) else { return Ok(import) };
    let within = |cause: Message| FormatError::new(message!("json-within", key = "played", cause = cause));
    let moves = Vec::<Cell>::deserialize(played).map_err(|error| within(Message::verbatim(error)))?;
    Game::replay(import.board.clone(), Scoring::Standard, &moves).map_err(|error| within(error.into()))?;
    Ok(Import { moves: Some(moves), ..import })
}

/// The moves in `text`, as a text of their own.
pub fn moves(text: &str, remarks: &mut Vec<Remark>) -> Result<String, FormatError> {
    let mut objects = Vec::new();
    for_each_object(text, |object| objects.push(object))?;
    let lines: Vec<&Value> =
        objects.iter().filter_map(|object| Some(payload(object, &MOVE_KEYS, remarks)?.1)).collect();
    match lines[..] {
        // What `review` prints has each move in an object.
        [Value::Array(items)] => Ok(listed(items.iter().map(|item| item.get("move").unwrap_or(item)))),
        [line] => Ok(spelled_out(line)),
        [] if objects.iter().all(|object| object.values().all(Value::is_number)) => {
            Ok(listed(objects.into_iter().map(Value::Object)))
        }
        [] => Err(FormatError::new("json-no-moves")),
        _ => Err(FormatError::new(message!("json-several-games", count = lines.len()))),
    }
}
