//! Each kind of JSON file has its own version, and a step from each older one to the next. A new
//! field with a default needs none.

use super::file::{File, RawFields, Unreadable, to_line};
use crate::profile::{Change, Days, Profile, Record};
use jiff::civil::Date;
use serde::Deserialize;
use serde_json::{Map, Value, json};
use std::borrow::Cow;
use std::num::NonZero;

type Fields = Map<String, Value>;

fn steps(file: File) -> &'static [fn(&mut Fields)] {
    match file {
        File::Records => &[name_the_totals, close_the_counts],
        File::Shelf(_) => &[shelve_the_only_game],
        File::Settings => &[sort_choices_by_game],
        _ => &[],
    }
}

pub fn version(file: File) -> usize {
    steps(file).len() + 1
}

/// Notepad may put a byte-order mark before UTF-8.
fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

fn missing_steps(file: File, json: &[u8]) -> Result<&'static [fn(&mut Fields)], Unreadable> {
    #[derive(Deserialize)]
    struct Versioned {
        version: NonZero<usize>,
    }
    let Versioned { version } = serde_json::from_slice(json)?;
    steps(file).get(version.get() - 1..).ok_or(Unreadable::Newer)
}

/// The file as this release would have written it.
pub fn to_current(file: File, bytes: &[u8]) -> Result<Cow<'_, [u8]>, Unreadable> {
    let json = without_mark(bytes);
    let steps = missing_steps(file, json)?;
    if steps.is_empty() {
        return Ok(json.into());
    }
    let mut fields = serde_json::from_slice(json)?;
    steps.iter().for_each(|step| step(&mut fields));
    fields.insert("version".into(), version(file).into());
    Ok(to_line(&fields).into())
}

/// An older `records.json`, taken apart.
pub struct Split {
    /// What now has files of its own: the tables of version 1, and the days of versions 1 and 2.
    pub moved: Vec<Change>,
    pub rest: Vec<u8>,
}

/// `None` if it is up to date.
pub fn split_records(bytes: &[u8]) -> Result<Option<Split>, Unreadable> {
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Moved {
        best: Vec<Record>,
        dailies: Vec<Date>,
        days: Days,
    }
    let json = without_mark(bytes);
    if missing_steps(File::Records, json)?.is_empty() {
        return Ok(None);
    }
    let (Moved { best, dailies, days }, mut moved) = (serde_json::from_slice(json)?, Profile::default());
    for record in best {
        moved.records.tables.entry(record.category).or_default().add(&record);
    }
    for date in dailies {
        moved.records.progress.month_mut(date).streak.insert(date);
    }
    for (date, day) in days {
        moved.records.progress.month_mut(date).days.insert(date, day);
    }
    let mut rest: RawFields = serde_json::from_slice(json)?;
    rest.retain(|name, _| !matches!(&**name, "best" | "dailies" | "days"));
    Ok(Some(Split { moved: moved.results(), rest: to_current(File::Records, &to_line(&rest))?.into() }))
}

/// The modes of version 1, in the order of its totals.
const FIRST_MODES: [&str; 3] = ["classic", "puzzle", "memory"];

/// Version 1 knew things by their place in a list.
fn name_the_totals(file: &mut Fields) {
    if let Some(Value::Array(totals)) = file.get("totals") {
        let name =
            |index: usize| FIRST_MODES.get(index).map_or(format!("mode-{}", index + 1), |&id| id.into());
        let named = totals.iter().enumerate().map(|(index, totals)| (name(index), totals.clone()));
        file.insert("totals".into(), Value::Object(named.collect()));
    }
    for game in file.get_mut("recent").and_then(Value::as_array_mut).into_iter().flatten() {
        *game = json!({ "id": game[0], "cleared": game[1] });
    }
}

/// Version 2 counted games by machine, and named a machine by the first game that it counted.
fn close_the_counts(file: &mut Fields) {
    let [recent, machine, totals, elsewhere] =
        ["recent", "machine", "totals", "elsewhere"].map(|name| file.remove(name).unwrap_or_default());
    let mut counted = elsewhere.as_object().cloned().unwrap_or_default();
    // A backup has no totals of its own.
    if totals.as_object().is_some_and(|modes| !modes.is_empty()) {
        counted.insert(machine.as_u64().or(recent[0]["id"].as_u64()).unwrap_or(0).to_string(), totals);
    }
    let games =
        recent.as_array().into_iter().flatten().map(|game| (game["id"].to_string(), game["cleared"].clone()));
    file.insert("counted".into(), counted.into());
    file.insert("counted_games".into(), games.collect());
}

/// Version 1 held one game. Its proofs could be wrong, so such a target is searched for again.
fn shelve_the_only_game(file: &mut Fields) {
    let only = FIRST_MODES.iter().find_map(|&mode| file.remove_entry(mode)).map(|(mode, mut game)| {
        if game["target"]["proven"] == true {
            game["target"] = Value::Null;
        }
        json!({ "stamp": game["id"], "game": { mode: game } })
    });
    file.insert("games".into(), only.into_iter().collect());
}

/// Version 1 had all games' choices in one list, also those that were never made.
fn sort_choices_by_game(file: &mut Fields) {
    let Some(choices) = file.get_mut("choices").and_then(Value::as_object_mut) else { return };
    let (exact, mut games) = (choices.remove("exact").unwrap_or_default(), json!({}));
    for (game, old_name, name, default) in [
        ("classic", "classic", "size", json!([10, 15, 4])),
        ("puzzle", "puzzle", "size", json!([10, 15, 4])),
        ("puzzle", "random_puzzles", "random", json!(false)),
        ("memory", "memory", "size", json!([4, 6])),
        ("memory", "players", "players", json!("solo")),
        ("memory", "deck", "deck", json!("pictures")),
        ("memory", "preview", "preview", json!(false)),
        ("memory", "pairs_leave", "pairs_leave", json!(false)),
    ] {
        if let Some(chosen) = choices.remove(old_name).filter(|chosen| *chosen != default) {
            games[game][name] = chosen;
        }
        if exact[game] == true {
            games[game]["is_exact"] = true.into();
        }
    }
    choices.insert("games".into(), games);
}
