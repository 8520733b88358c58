//! The few messages that the page shows when the game cannot.

use anyhow::Result;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// A JavaScript object of each language's `page-` messages, by its tag.
pub fn of_page(repository: &Path) -> Result<String> {
    let mut languages = BTreeMap::new();
    for entry in fs::read_dir(repository.join("assets/locales"))? {
        let name = entry?.file_name();
        let Some(tag) = name.to_str().and_then(|name| name.strip_suffix(".ftl")) else { continue };
        let catalog = fs::read_to_string(repository.join("assets/locales").join(&name))?;
        let lines = catalog.lines().filter(|line| line.starts_with("page-"));
        let pairs = lines.filter_map(|line| line.split_once(" = "));
        let words: BTreeMap<String, String> = pairs.map(|(id, text)| (id.into(), text.into())).collect();
        languages.insert(tag.to_owned(), words);
    }
    // Nothing in it may end the script that it stands in.
    Ok(serde_json::to_string(&languages)?.replace('<', "\\u003c"))
}
