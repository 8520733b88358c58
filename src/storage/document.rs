//! The kinds of JSON file. Each has its own version, and a step from each older one to the next.

use super::patch::patch;
use super::salvage::{self, Salvaged};
use crate::message::Message;
use crate::profile::{Progress, Settings, Shelf, Table};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

type Fields = Map<String, Value>;

pub trait Document: Default + Serialize + DeserializeOwned {
    /// The first step turns version 1 into version 2, and so on. A new field with a default needs none.
    const UPGRADES: &[fn(&mut Fields)] = &[];
    const VERSION: usize = Self::UPGRADES.len() + 1;

    /// Takes back what an earlier state of the file held, in case the file has lost it since.
    fn recover(&mut self, _earlier: impl FnOnce() -> Self) {}
}

impl Document for Settings {}

impl Document for Table {
    fn recover(&mut self, earlier: impl FnOnce() -> Self) {
        self.absorb(&earlier());
    }
}

impl Document for Progress {
    const UPGRADES: &[fn(&mut Fields)] = &[name_the_totals];

    fn recover(&mut self, earlier: impl FnOnce() -> Self) {
        self.absorb(&earlier());
    }
}

impl Document for Shelf {
    const UPGRADES: &[fn(&mut Fields)] = &[shelve_the_only_game];
}

/// The modes of version 1, in the order of its totals.
const FIRST_MODES: [&str; 3] = ["classic", "puzzle", "memory"];

/// Version 1 knew things by their place in a list. Its tables move out in `first_records.rs`.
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

/// Version 1 held one game. Its proofs could be wrong, so such a target is searched for again.
fn shelve_the_only_game(file: &mut Fields) {
    let Some((mode, mut game)) = FIRST_MODES.iter().find_map(|&mode| file.remove_entry(mode)) else { return };
    if game["target"]["proven"] == true {
        game["target"] = Value::Null;
    }
    file.insert("games".into(), json!([{ "stamp": game["id"], "game": { mode: game } }]));
}

/// The file was written by a later release.
pub struct Newer;

/// A file as it is understood, beside all that it holds.
pub struct Opened<D> {
    pub content: D,
    pub(super) stored: Value,
    /// `content` as it was when `stored` was read.
    pub(super) before: Value,
    pub damage: Option<Damage>,
}

pub struct Damage {
    pub cause: Message,
    pub is_total: bool,
}

pub fn to_json(content: &impl Serialize) -> Value {
    serde_json::to_value(content).expect("every map that is stored has text for keys")
}

impl<D: Document> Opened<D> {
    pub fn blank() -> Self {
        let (content, before) = (D::default(), to_json(&D::default()));
        let mut stored = before.clone();
        stored["version"] = D::VERSION.into();
        Self { content, stored, before, damage: None }
    }

    pub fn read(text: &str) -> Result<Self, Newer> {
        let ruined = |cause| Self { damage: Some(Damage { cause, is_total: true }), ..Self::blank() };
        let (mut stored, bad_syntax) = match serde_json::from_str::<Value>(text) {
            Ok(stored) => (stored, None),
            Err(error) => (salvage::parse_in_pieces(text), Some(Message::verbatim(error))),
        };
        let version = stored["version"].as_u64().filter(|&version| version > 0);
        let (Some(version), Some(fields)) = (version, stored.as_object_mut()) else {
            return Ok(ruined(bad_syntax.unwrap_or_else(|| "file-has-no-version".into())));
        };
        let steps = usize::try_from(version - 1).ok().and_then(|done| D::UPGRADES.get(done..));
        for upgrade in steps.ok_or(Newer)? {
            upgrade(fields);
        }
        stored["version"] = D::VERSION.into();
        Ok(match salvage::read::<D>(&mut stored) {
            Ok(Salvaged { content, damage }) => {
                let before = to_json(&content);
                let is_total = before == to_json(&D::default());
                let damage =
                    bad_syntax.or(damage.map(Message::verbatim)).map(|cause| Damage { cause, is_total });
                Self { content, stored, before, damage }
            }
            Err(cause) => ruined(bad_syntax.unwrap_or(Message::verbatim(cause))),
        })
    }

    /// Changes just the fields in which `after` differs from `before`, whatever they are now.
    pub fn merge(&mut self, before: &D, after: &D) {
        patch(&mut self.stored, &to_json(before), &to_json(after));
    }

    /// The file, with the changes made to `content`.
    pub fn to_text(&self) -> String {
        let mut stored = self.stored.clone();
        patch(&mut stored, &self.before, &to_json(&self.content));
        format!("{stored}\n")
    }
}
