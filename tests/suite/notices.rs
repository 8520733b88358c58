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
