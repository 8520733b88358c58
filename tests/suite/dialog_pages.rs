//! Dialogs on screens that are short of room.

use crate::support::*;
use pairfall::app::Start;
use pairfall::profile::Profile;

#[test]
fn options_come_back_on_the_page_where_a_number_was_entered() {
    let mut harness = launch(Start::Title, Profile::default(), window(568, 320, 2.0), "en");
    harness.press(("set-up", 2));
    assert!(harness.find("seed").is_none(), "it is on a later page");
    harness.press("seed");
    harness.press(("digit", 4));
    harness.press("done");
    assert_eq!(text(&harness, "seed").unwrap(), "No. 4");
}
