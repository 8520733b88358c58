//! What the window manager does to the window: fullscreen and focus.

use crate::rig::*;
use crate::window::kept;
use std::time::Duration;

const WINDOWED: (i32, i32) = (1280, 720);
const FULL: (i32, i32) = (1920, 1080);

#[track_caller]
fn becomes(desktop: &Desktop, window: &Window, size: (i32, i32), what: &str) {
    let is_stored = || desktop.stored().settings.fullscreen == (size == FULL);
    eventually(what, || (window.size() == size && is_stored()).then_some(()));
}

#[test]
#[ignore = "needs Xvfb"]
fn fullscreen_is_shared_with_the_window_manager() {
    let desktop = Desktop::new();
    let window = desktop.open("--presenter software");
    let manage = |action: &str| desktop.run(&format!("wmctrl -ir {} -b {action},fullscreen", window.id));

    manage("add");
    becomes(&desktop, &window, FULL, "the manager's fullscreen is adopted");
    window.keys("F11");
    becomes(&desktop, &window, WINDOWED, "one F11 leaves it");
    window.keys("F11");
    becomes(&desktop, &window, FULL, "the next enters it");
    manage("remove");
    becomes(&desktop, &window, WINDOWED, "the manager ends it");
    window.keys("F11");
    becomes(&desktop, &window, FULL, "one F11 enters it again");
    window.close();

    let window = desktop.open("--presenter software");
    becomes(&desktop, &window, FULL, "it opens as it was closed");
    window.keys("F11");
    becomes(&desktop, &window, WINDOWED, "the screen's size was not stored as the window's");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_key_that_is_held_while_the_focus_returns_is_not_a_press() {
    let desktop = Desktop::new();
    let game = desktop.open("samegame 10 15 4 --presenter software");
    let board = || kept(&desktop).map(|kept| kept.board().clone());
    let dealt = eventually("the deal is kept", board);
    let mut other = desktop.command(PAIRFALL);
    other.args(["--presenter", "software", "--data-dir"]).arg(desktop.home.path().join("other"));
    let _other = desktop.open_drawn(&mut other);

    desktop.xdotool(&format!("keydown r windowactivate --sync {}", game.id));
    // The X server starts to repeat after 660 ms.
    std::thread::sleep(Duration::from_millis(1500));
    desktop.xdotool("keyup r key m");
    eventually("the next key has arrived", || desktop.stored().settings.muted.then_some(()));
    assert_eq!(board(), Some(dealt.clone()));

    game.keys("r");
    eventually("a new press deals", || (board().as_ref() != Some(&dealt)).then_some(()));
}
