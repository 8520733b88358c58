//! The catalog of messages, and the test language.

use pairfall::language::Language;
use pairfall::message::Message;
use pairfall::message;
use std::fs;
use std::path::Path;

fn text_below(folder: &Path) -> String {
    let read = |path: &Path| {
        if path.is_dir() { text_below(path) } else { fs::read_to_string(path).unwrap_or_default() }
    };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

fn catalog() -> String {
    text_below(&Path::new(env!("CARGO_MANIFEST_DIR")).join("locales"))
}

fn ids(catalog: &str) -> Vec<&str> {
    let lines = catalog.lines().filter(|line| line.starts_with(|c: char| c.is_ascii_lowercase()));
    lines.filter_map(|line| Some(line.split_once(" =")?.0)).collect()
}

#[test]
fn the_code_names_every_message_and_only_those_that_exist() {
    let source =
        ["src", "web/game/src"].map(|folder| text_below(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)));
    let (catalog, source) = (catalog(), source.concat());
    let ids = ids(&catalog);
    let unused: Vec<_> = ids.iter().filter(|id| !source.contains(&format!("\"{id}\""))).collect();
    assert!(ids.len() > 100 && unused.is_empty(), "{unused:?}");

    let named = source
        .split("message!(")
        .skip(1)
        .filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next());
    let missing: Vec<_> = named.filter(|id| !ids.contains(id)).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn numbers_choose_their_plural() {
    let size = |colors: usize| message!("board-size", rows = 2, columns = 3, colors = colors).to_string();
    assert_eq!([size(1), size(4)], ["2 × 3, 1 color", "2 × 3, 4 colors"]);
}

#[test]
fn the_test_language_is_at_least_forty_percent_longer() {
    let (english, stretched) = (Language::default(), Language::named("en-XA").unwrap());
    for id in ["undo", "coach-opening", "help-groups", "settings-title"] {
        let [short, long] =
            [&english, &stretched].map(|language| language.say(&Message::from(id)).chars().count());
        assert!(long * 10 >= short * 14 && long * 10 < short * 16, "{id}: {short}, {long}");
    }
    assert!(Language::named("en_GB.UTF-8").is_some() && Language::named("tlh").is_none());
}

#[test]
fn a_users_text_stays_text() {
    assert_eq!(message!("number", value = "\x1b[31m{ undo }").to_string(), "\\u{1b}[31m{ undo }");
}
