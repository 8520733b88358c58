//! The catalogs of messages, and the choice among them.

use crate::support::*;
use pairfall::engine::Route;
use pairfall::gfx::Font;
use pairfall::harness::Harness;
use pairfall::language::{LANGUAGES, Language, choose};
use pairfall::message;
use pairfall::message::{Argument, Message};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

pub fn text_below(folder: &Path) -> String {
    let read = |path: &Path| {
        if path.is_dir() { text_below(path) } else { fs::read_to_string(path).unwrap_or_default() }
    };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

/// Each message's text by its id.
fn catalog(tag: &str) -> BTreeMap<&'static str, String> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("assets/locales/{tag}.ftl"));
    let (mut messages, mut id) = (BTreeMap::new(), "");
    for line in fs::read_to_string(path).unwrap().leak().lines().filter(|line| !line.starts_with('#')) {
        match line.split_once(" =").filter(|_| line.starts_with(|c: char| c.is_ascii_lowercase())) {
            Some((name, text)) => {
                id = name;
                assert!(messages.insert(id, text.to_owned()).is_none(), "{tag} has {id} twice");
            }
            None => messages.get_mut(id).into_iter().for_each(|text| *text += line),
        }
    }
    messages
}

fn arguments(text: &str) -> BTreeSet<&'static str> {
    let name = |rest: &str| &*rest.chars().take_while(char::is_ascii_alphabetic).collect::<String>().leak();
    text.split('$').skip(1).map(name).collect()
}

#[test]
fn the_code_names_every_message_and_only_those_that_exist() {
    let folders = ["src", "web/game/src", "web/page"];
    let source =
        folders.map(|folder| text_below(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))).concat();
    let english = catalog("en");
    let unused: Vec<_> = english.keys().filter(|id| !source.contains(&format!("\"{id}\""))).collect();
    assert!(english.len() > 100 && unused.is_empty(), "{unused:?}");

    let named = source
        .split("message!(")
        .skip(1)
        .filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next());
    let missing: Vec<_> = named.filter(|id| !english.contains_key(id)).collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn every_language_has_every_message_with_its_arguments_and_its_glyphs() {
    let (english, mut faults) = (catalog("en"), BTreeSet::new());
    for &(tag, _) in LANGUAGES {
        let (own, language) = (catalog(tag), Language::named(tag).unwrap());
        faults.extend(
            own.keys().filter(|id| !english.contains_key(*id)).map(|id| format!("{tag}: {id} is unknown")),
        );
        for (&id, original) in &english {
            let Some(text) = own.get(id) else {
                faults.insert(format!("{tag}: {id} is missing"));
                continue;
            };
            // A date has its month both as a name and as a number, and needs only one of them.
            let is_date = id.starts_with("calendar-") && original.contains("{ $month }");
            let (given, used) = (arguments(original), arguments(text));
            if given != used && !is_date {
                faults.insert(format!("{tag}: {id} has the arguments {used:?}, not {given:?}"));
                continue;
            }
            for number in [0, 1, 2, 5, 21] {
                let arguments = used.iter().map(|&name| (name, Argument::Number(number))).collect();
                let said = language.say(&Message { id, arguments });
                if [Font::Body, Font::Large, Font::Bold].iter().any(|font| !font.can_draw(&said)) {
                    faults.insert(format!("{tag}: {id} lacks a glyph. Run fonts/cut"));
                }
            }
        }
    }
    assert!(LANGUAGES.len() >= 8 && faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_catalog_is_valid_fluent() {
    for &(tag, _) in LANGUAGES {
        let text =
            fs::read_to_string(format!("{}/assets/locales/{tag}.ftl", env!("CARGO_MANIFEST_DIR"))).unwrap();
        assert_eq!(
            fluent_bundle::FluentResource::try_new(text).err().map(|(_, errors)| errors),
            None,
            "{tag}"
        );
    }
}

#[test]
fn the_first_wish_that_can_be_met_is_chosen() {
    assert_eq!(choose(["tlh", "de_AT.UTF-8", "fr"]), "de");
    assert_eq!(
        [choose(["pt-PT"]), choose(["JA-jp"]), choose(["C", "de"]), choose([""])],
        ["pt-BR", "ja", "en", "en"]
    );
}

#[test]
fn settings_change_the_language_at_once_and_keep_it() {
    let mut harness = Harness::new(Route::Home);
    press_all(&mut harness, "settings language-name");
    harness.press(("language-choice", LANGUAGES.iter().position(|&(tag, _)| tag == "ru").unwrap()));
    assert_eq!(text(&harness, "back").unwrap(), "Назад");
    harness.flush();
    assert_eq!(harness.store.load().settings.language.as_deref(), Some("ru"));
}

#[test]
fn the_flag_comes_before_the_setting_and_that_before_the_system() {
    let data = tempfile::tempdir().unwrap();
    let home = |system: &str, flags: &[&str]| {
        let picture = data.path().join("home.png");
        let mut command = pairfall(&data);
        assert!(
            command
                .env("LANGUAGE", system)
                .args(flags)
                .arg("--screenshot")
                .arg(&picture)
                .status()
                .unwrap()
                .success()
        );
        fs::read(picture).unwrap()
    };
    let (german, korean) = (home("de_DE", &[]), home("de_DE", &["--lang", "ko"]));
    assert!(german != korean && german != home("en", &[]) && korean == home("ko_KR.UTF-8", &[]));
    fs::write(data.path().join("settings.json"), r#"{"version":1,"language":"ko"}"#).unwrap();
    assert!(home("de_DE", &[]) == korean && home("fr", &["--lang", "de"]) == german);
}

#[test]
fn a_piped_transcript_is_english_in_every_language() {
    let play = |tag| run(&["memory", "1", "2", "--console", "--lang", tag], "x\na1 b1\n").out;
    assert!(play("en").contains("Final score: 5") && play("ja") == play("en"));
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
