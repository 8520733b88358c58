//! Boards and moves in JSON objects: what this program prints, and CodinGame's test cases.

use super::text::quoted;
use super::{Boards, FormatError, Hints, Remark};
use crate::message;
use crate::rules::Scoring;
use serde_json::{Deserializer, Map, Value};

const BOARD_KEYS: [&str; 9] = ["board", "boards", "grid", "testIn", "rows", "tiles", "cells", "input", "id"];
const MOVE_KEYS: [&str; 3] = ["moves", "solution", "line"];
/// These describe a board or a line, and change neither.
const REMARKLESS_KEYS: &str =
    "seed id name score best cleared proven scoring title isTest isValidator width height cols columns";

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

/// The objects in `text`, which may be one, a list, or one a line.
fn objects(text: &str) -> Result<Vec<Object>, FormatError> {
    let mut objects = Vec::new();
    for value in Deserializer::from_str(&lines(text).collect::<Vec<_>>().join("\n")).into_iter::<Value>() {
        let value = value.map_err(|error| {
            FormatError::at(error.line(), message!("json-broken", cause = error.to_string()))
        })?;
        for item in if let Value::Array(items) = value { items } else { vec![value] } {
            let Value::Object(object) = item else {
                return Err(FormatError::new("json-mixed"));
            };
            objects.push(object);
        }
    }
    Ok(objects)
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
fn spelled_out(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => {
            format!("[{}]", items.iter().map(Value::to_string).collect::<Vec<_>>().join(",\n"))
        }
        other => other.to_string(),
    }
}

/// A flat list of cells is cut into rows, if `object` says how wide they are.
fn in_rows(cells: &Value, object: &Object) -> Value {
    let width = ["width", "cols", "columns"]
        .into_iter()
        .find_map(|key| object.get(key)?.as_u64())
        .filter(|&width| width > 0);
    match (cells.as_array().filter(|cells| cells.iter().all(Value::is_number)), width) {
        (Some(cells), Some(width)) => {
            cells.chunks(width.try_into().unwrap_or(usize::MAX)).map(Value::from).collect()
        }
        _ => cells.clone(),
    }
}

pub fn boards(text: &str, hints: &Hints) -> Result<Boards, FormatError> {
    let mut all = Boards { each: Vec::new(), remarks: Vec::new() };
    for object in objects(text)? {
        let mut remarks = Vec::new();
        let has_board = |object: &&Object| BOARD_KEYS.iter().any(|&key| object.contains_key(key));
        let mut wrapped = object.values().filter_map(Value::as_object).filter(has_board);
        let object = match (has_board(&&object), wrapped.next(), wrapped.next()) {
            (false, Some(only), None) => only,
            _ => &object,
        };
        let Some((key, value)) = payload(object, &BOARD_KEYS, &mut remarks) else {
            all.each.push(Err(FormatError::new("json-no-board")));
            continue;
        };
        if key == "testIn" {
            remarks.push(Remark::new("json-codingame").otherwise("--scoring bonus scores as it does"));
        }
        let scoring = object.get("scoring").and_then(Value::as_str).and_then(Scoring::named);
        let inner = Boards::parse(&spelled_out(&in_rows(value, object)), hints)
            .unwrap_or_else(|error| Err(error).into());
        remarks.extend(inner.remarks);
        for board in inner.each {
            let mut board = board
                .map_err(|error| error.within(|cause| message!("json-within", key = key, cause = cause)));
            if let Ok(import) = &mut board {
                import.scoring = scoring.or(import.scoring);
                import.remarks.append(&mut remarks);
            }
            all.each.push(board);
        }
    }
    if all.each.is_empty() { Err(FormatError::new("no-board")) } else { Ok(all) }
}

/// The moves in `text`, as a text of their own.
pub fn moves(text: &str, remarks: &mut Vec<Remark>) -> Result<String, FormatError> {
    let objects = objects(text)?;
    let lines: Vec<&Value> =
        objects.iter().filter_map(|object| Some(payload(object, &MOVE_KEYS, remarks)?.1)).collect();
    // What `review` prints has each move in an object.
    let bare = |item: &Value| item.get("move").unwrap_or(item).clone();
    match lines[..] {
        [Value::Array(items)] => Ok(spelled_out(&items.iter().map(bare).collect())),
        [line] => Ok(spelled_out(line)),
        [] if objects.iter().all(|object| object.values().all(Value::is_number)) => {
            Ok(spelled_out(&objects.into_iter().map(Value::Object).collect()))
        }
        [] => Err(FormatError::new("json-no-moves")),
        _ => Err(FormatError::new(message!("json-several-games", count = lines.len()))),
    }
}
