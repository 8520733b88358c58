//! What is said of a link or a file goes when the next one comes. Warnings stay.

use crate::support::*;
use pairfall::engine::{Input, Route};
use pairfall::harness::Harness;
use pairfall::message;

/// All that the notices say, from now until the last has gone.
fn read_all(harness: &mut Harness) -> String {
    let mut read = Vec::new();
    while let Some(notice) = text(harness, "notice") {
        read.push(notice.replace('\n', " "));
        harness.wait(250);
    }
    read.dedup();
    read.join(" ")
}

fn warn(harness: &mut Harness) {
    harness.send(Input::Notice(message!("cannot-save-in", place = "here", cause = "full")));
}

#[test]
fn a_good_link_ends_the_complaint_about_a_bad_one_but_not_a_warning() {
    let mut harness = Harness::new(Route::Home);
    warn(&mut harness);
    harness.send(Input::Link("daily=soon".into()));
    assert!(text(&harness, "notice").unwrap().starts_with("That link"));
    harness.send(Input::Link("seed=11".into()));
    assert_eq!(read_all(&mut harness), "Cannot save in here: full. You can play on.");
}

#[test]
fn a_second_file_of_words_is_not_blamed_for_the_first() {
    let (folder, mut harness) = (tempfile::tempdir().unwrap(), Harness::new(Route::Home));
    let mut load = |name, words| {
        let path = folder.path().join(name);
        std::fs::write(&path, words).unwrap();
        harness.send(pairfall::decks::load(&path, None).into());
        warn(&mut harness);
    };
    load("first.csv", "dog,Hund\ncat,Katze\ncow,Kuh\nlonely,\n");
    load("second.csv", "red,rot\nblue,blau\ngreen,grün\n");
    assert_eq!(read_all(&mut harness), "second: 3 pairs. Cannot save in here: full. You can play on.");
}
