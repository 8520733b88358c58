//! Fingers on a real X server, which moves the cursor along with them.

use crate::rig::*;
use crate::touch_screen::TouchScreen;
use crate::window::{ID, kept, stage_matches, twin};
use pairfall::Cell;
use pairfall::engine::{Input, Phase};

#[test]
#[ignore = "needs Xorg"]
fn a_finger_shows_a_group_slides_to_another_and_plays_it_once() {
    let screen = TouchScreen::new();
    // At this size a pixel of the screen is one of the framebuffer.
    let window = screen.desktop.open(&format!("samegame --board {ID} --window 390x700 --presenter software"));
    let mut twin = twin();
    twin.send(Input::Resize(window.shape()));
    let (pair, corner) = (twin.cell(Cell::new(3, 2)), twin.cell(Cell::new(0, 0)));

    // Another pair slides into the corner. A click or a hover that the finger left behind would show on it.
    for (phase, at) in [(Phase::Down, pair), (Phase::Move, corner), (Phase::Up, corner)] {
        screen.touch(phase, at);
        twin.touch(1, phase, at);
        twin.wait(if phase == Phase::Up { 2000 } else { 0 });
        stage_matches(&window, &twin, &format!("the board after {phase:?}"));
    }
    let game = eventually("the move is kept", || {
        kept(&screen.desktop).filter(|game| !game.game().moves().is_empty())
    });
    assert_eq!(game.game().moves(), [Cell::new(0, 0)]);

    // A click just where the finger lifted would pass for its echo.
    window.click(twin.cell(Cell::new(1, 0)));
    eventually("the mouse still works", || {
        kept(&screen.desktop).filter(|game| game.game().moves().len() == 2)
    });
}
