//! Gets what is sound out of a damaged JSON file, whether its syntax or its content is at fault.

use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_path_to_error::Segment;

/// A file with more faults than this is not worth the time.
const MAX_REPAIRS: usize = 500;

/// The pieces between the commas of the object or list that `text` opens. It need not be closed.
pub fn pieces(text: &str) -> Vec<&str> {
    let inside = text.trim_start().strip_prefix(['{', '[']).unwrap_or_default();
    let (mut pieces, mut start, mut end) = (Vec::new(), 0, inside.len());
    let (mut depth, mut is_quoted, mut is_escaped) = (0, false, false);
    for (at, byte) in inside.bytes().enumerate() {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' if is_quoted => is_escaped = true,
            b'"' => is_quoted = !is_quoted,
            _ if is_quoted => {}
            b'{' | b'[' => depth += 1,
            b'}' | b']' if depth == 0 => {
                end = at;
                break;
            }
            b'}' | b']' => depth -= 1,
            b',' if depth == 0 => {
                pieces.push(&inside[start..at]);
                start = at + 1;
            }
            _ => {}
        }
    }
    pieces.push(&inside[start..end]);
    pieces.retain(|piece| !piece.trim().is_empty());
    pieces
}

/// The names and the unparsed values of the object that `text` opens.
pub fn fields(text: &str) -> impl Iterator<Item = (String, &str)> {
    pieces(text).into_iter().filter_map(|piece| {
        let (name, value) = piece.split_once(':')?;
        Some((serde_json::from_str(name).ok()?, value.trim()))
    })
}

/// The fields that parse, and of a list that does not, the entries that do.
pub fn parse_in_pieces(text: &str) -> Value {
    let entries =
        |list| pieces(list).into_iter().filter_map(|entry| serde_json::from_str::<Value>(entry).ok());
    let parse = |(name, value): (String, _)| match serde_json::from_str(value) {
        Ok(value) => Some((name, value)),
        Err(_) => value.starts_with('[').then(|| (name, entries(value).collect())),
    };
    Value::Object(fields(text).filter_map(parse).collect())
}

pub struct Salvaged<T> {
    pub content: T,
    /// What was wrong with the first part that had to go.
    pub damage: Option<String>,
}

/// Reads `stored`, and takes out of it each smallest part that makes no sense.
pub fn read<T: DeserializeOwned>(stored: &mut Value) -> Result<Salvaged<T>, String> {
    let mut damage = None;
    // A choice that only a later release offers is no damage. It is passed over, and stays stored.
    let mut passed_over: Option<Value> = None;
    for _ in 0..MAX_REPAIRS {
        let error = match serde_path_to_error::deserialize(passed_over.as_ref().unwrap_or(stored)) {
            Ok(content) => return Ok(Salvaged { content, damage }),
            Err(error) => error,
        };
        let path = removable_part(error.path().iter().collect());
        let is_in_list = path.iter().any(|step| matches!(step, Segment::Seq { .. }));
        if !is_in_list && error.inner().to_string().starts_with("unknown variant") {
            passed_over.get_or_insert_with(|| stored.clone());
        } else {
            damage.get_or_insert_with(|| error.to_string());
            remove(stored, &path).ok_or_else(|| error.to_string())?;
        }
        if let Some(view) = &mut passed_over {
            remove(view, &path).ok_or_else(|| error.to_string())?;
        }
    }
    Err(damage.unwrap_or_default())
}

/// Only the lists at the top of a file hold entries that stand alone. A list further in, such as a
/// game's moves, would tell a different story with one entry less, so it goes whole.
fn removable_part(mut path: Vec<&Segment>) -> Vec<&Segment> {
    let is_inner_entry = |(depth, step): (usize, &&Segment)| match step {
        Segment::Seq { .. } => depth > 1,
        Segment::Map { .. } | Segment::Enum { .. } => false,
        Segment::Unknown => true,
    };
    path.truncate(path.iter().enumerate().position(is_inner_entry).unwrap_or(path.len()));
    path
}

fn remove(value: &mut Value, path: &[&Segment]) -> Option<Value> {
    match (path.split_first()?, value) {
        ((Segment::Seq { index }, []), Value::Array(list)) => {
            (*index < list.len()).then(|| list.remove(*index))
        }
        ((Segment::Seq { index }, rest), Value::Array(list)) => remove(list.get_mut(*index)?, rest),
        ((Segment::Map { key: name } | Segment::Enum { variant: name }, rest), Value::Object(fields)) => {
            remove(fields.get_mut(name)?, rest).or_else(|| fields.remove(name))
        }
        _ => None,
    }
}
