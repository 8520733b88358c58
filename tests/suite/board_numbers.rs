//! What the keypad promises of a board number.

use crate::support::*;
use pairfall::engine::Route;
use pairfall::gfx::Shape;
use pairfall::profile::Profile;

#[test]
fn two_screens_that_make_the_same_promise_deal_the_same_board() {
    let deal = |shape, rows_and_columns: &[&str]| {
        let mut harness = launch(Route::Home, Profile::default(), shape, "en");
        harness.press(("set-up", 2));
        for (place, digits) in rows_and_columns.iter().enumerate() {
            let fields = harness.app.nodes().into_iter().filter(|node| node.id.name == "value");
            harness.press(fields.map(|field| field.id).nth(place).unwrap());
            harness.type_text(digits);
            harness.press("done");
        }
        harness.press("seed");
        let promise = text(&harness, "typed").unwrap();
        harness.type_text("42");
        press_all(&mut harness, "done play");
        (promise, harness.puzzle().history.board().clone())
    };
    let (desktop, phone) = (deal(Shape::DESKTOP, &[]), window(390, 844, 3.0));
    assert!(desktop.0.ends_with("10 × 15, 4 colors, Clearable."));
    assert!(deal(phone, &[]).0.ends_with("15 × 10, 4 colors, Clearable."));
    assert_eq!(deal(phone, &["10", "15"]), desktop);
}
