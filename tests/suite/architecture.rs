//! No module imports one that imports it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

/// The files of any other folder make up one module, and may know each other.
const LAYERED: [&str; 5] = ["", "engine", "games", "games/puzzle", "screens"];

type Imports = BTreeMap<String, BTreeSet<String>>;

fn files_below(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| files_below(entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(path.extension().is_some_and(|ending| ending == "rs").then_some(path)),
    }
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| !word.is_empty())
}

/// The name after each `prefix` in `code`, or the names in the braces there.
fn names_after<'a>(prefix: &'a str, code: &'a str) -> impl Iterator<Item = &'a str> {
    let starts = code.match_indices(prefix).filter(|&(at, _)| !code[..at].ends_with("::"));
    starts.flat_map(move |(at, _)| {
        let rest = &code[at + prefix.len()..];
        let list = rest.strip_prefix('{').and_then(|list| list.split('}').next());
        list.map_or(vec![rest], |list| list.split(',').collect())
            .into_iter()
            .filter_map(|path| words(path).next())
    })
}

/// For each module of `folder`, the others that it names.
fn imports(folder: &str) -> Imports {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(folder);
    let parent = fs::read_to_string(root.join(if folder.is_empty() { "lib.rs" } else { "mod.rs" })).unwrap();
    let mut owners = BTreeMap::new();
    for export in parent.split("pub use ").skip(1).filter_map(|rest| rest.split(';').next()) {
        owners.extend(words(export).skip(1).map(|name| (name, words(export).next().unwrap())));
    }
    let absolute: String =
        ["crate"].into_iter().chain(words(folder)).map(|name| format!("{name}::")).collect();
    let mut imports = Imports::new();
    for file in files_below(root.clone()) {
        let module = file.strip_prefix(&root).unwrap().with_extension("");
        let module: Vec<&str> =
            module.iter().filter_map(|name| name.to_str()).filter(|&name| name != "mod").collect();
        let Some(&own) = module.first().filter(|name| !["lib", "main", "build"].contains(name)) else {
            continue;
        };
        let text = fs::read_to_string(&file).unwrap();
        let code: String = text
            .split("mod tests {")
            .take(1)
            .flat_map(str::lines)
            .filter(|line| !line.contains("///"))
            .collect();
        let relative = "super::".repeat(module.len());
        let names = names_after(&absolute, &code).chain(names_after(&relative, &code));
        let others =
            names.map(|name| owners.get(name).copied().unwrap_or(name)).filter(|&other| other != own);
        imports.entry(own.into()).or_default().extend(others.map(String::from));
    }
    imports
}

/// What is left after taking away, again and again, the modules that import none of the rest.
fn tangle(mut imports: Imports) -> Imports {
    loop {
        let left: BTreeSet<String> = imports.keys().cloned().collect();
        imports.values_mut().for_each(|others| others.retain(|other| left.contains(other)));
        imports.retain(|_, others| !others.is_empty());
        if imports.len() == left.len() {
            return imports;
        }
    }
}

#[test]
fn imports_only_go_down() {
    for folder in LAYERED {
        assert_eq!(tangle(imports(folder)), Imports::new(), "in src/{folder}");
    }
}

#[test]
fn a_cycle_would_be_found() {
    let mut imports = imports("engine");
    assert!(imports["screen"].contains("context") && imports["context"].contains("route"));
    imports.get_mut("route").unwrap().insert("screen".into());
    assert!(tangle(imports).contains_key("context"));
}

#[test]
fn no_game_knows_another() {
    assert!(imports("games").values().all(BTreeSet::is_empty));
}
