//! Splits a version 1 `records.json`, which held every table, into a file for each.
//! It can be very large, so only one table at a time is parsed.

use super::document::{Damage, Opened};
use super::files::{Failed, Files};
use super::{RECORDS, salvage, table_name};
use crate::message::Message;
use crate::profile::{Category, Progress, Table};
use serde::Deserialize;
use serde::de::IgnoredAny;
use std::collections::BTreeMap;

#[derive(Deserialize)]
struct Sorted {
    category: Category,
}

pub fn is_first_version(text: &str) -> bool {
    salvage::fields(text).any(|(name, value)| name == "version" && value == "1")
}

/// The tables are written before the old file is replaced, so a crash only means doing it again.
/// Where nothing can be written they are remembered instead, and the error holds the progress.
pub fn split(files: &mut Files, text: &str) -> Result<(), Box<Progress>> {
    let mut cause = serde_json::from_str::<IgnoredAny>(text).err().map(Message::verbatim);
    let (mut tables, mut rest) = (BTreeMap::<Category, Vec<&str>>::new(), Vec::new());
    for (name, value) in salvage::fields(text) {
        if name != "best" {
            rest.push(format!("{}:{value}", serde_json::Value::from(name)));
            continue;
        }
        if !value.starts_with('[') {
            cause.get_or_insert("file-has-no-list".into());
        }
        for record in salvage::pieces(value) {
            match serde_json::from_str(record) {
                Ok(Sorted { category }) => tables.entry(category).or_default().push(record),
                Err(error) => cause = cause.or(Some(Message::verbatim(error))),
            }
        }
    }

    let mut is_written = true;
    for (category, records) in tables {
        let text = format!(r#"{{"version":1,"best":[{}]}}"#, records.join(","));
        let mut table = Opened::<Table>::read(&text).unwrap_or_else(|_| Opened::blank());
        cause = cause.or(table.damage.take().map(|damage| damage.cause));
        is_written &= move_table(files, &table_name(category), table).is_ok();
    }

    let rest = format!("{{{}}}", rest.join(","));
    let mut progress =
        files.understand::<Progress>(RECORDS, Some(&rest)).unwrap_or_else(|Failed| Opened::blank());
    let cause = cause.or(progress.damage.take().map(|damage| damage.cause));
    progress.damage = cause.map(|cause| Damage { cause, is_total: false });
    if is_written && files.save(RECORDS, &mut progress).is_ok() {
        Ok(())
    } else {
        Err(progress.content.into())
    }
}

fn move_table(files: &mut Files, name: &str, table: Opened<Table>) -> Result<(), Failed> {
    if files.medium.exists(name) {
        return files
            .update(name, |stored: &mut Opened<Table>| stored.content.absorb(&table.content))
            .map(drop);
    }
    files.write(name, table.to_text()).inspect_err(|Failed| files.remember(name, table.to_text()))
}
