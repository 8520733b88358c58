//! Nothing is lost when the real program is killed, interrupted, or run twice.

use crate::rig::*;
use pairfall::engine::Route;
use pairfall::games::classic;
use pairfall::games::classic::SavedClassic;
use pairfall::harness::Harness;
use pairfall::profile::{Profile, SavedGame};
use pairfall::rules::Dice;
use pairfall::storage::Store;
use pairfall::{Board, Cell, Size};
use std::time::Duration;

/// Every deal is one group, so each click finishes a game and each `r` starts one.
const INSTANT_GAMES: &str = "samegame 2 2 1 --presenter software";

fn tile() -> pairfall::gfx::Point {
    Harness::new(classic::route(Board::deal(Size::new(2, 2, 1).unwrap(), 0)))
        .cell(Cell::new(0, 1))
        .offset(0, -20)
}

fn played(profile: &Profile) -> u64 {
    profile.records.progress.totals(classic::MODE).played
}

#[test]
#[ignore = "needs Xvfb"]
fn a_hundred_kills_during_saves_lose_nothing() {
    let (desktop, mut dice) = (Desktop::new(), Dice::new(1));
    for _ in 0..100 {
        let before = played(&desktop.stored());
        let window = desktop.open_command(desktop.command(PAIRFALL).args(INSTANT_GAMES.split(' ')));
        let storm =
            format!("{} {}", window.move_to(tile()), "mousedown 1 mouseup 1 key --delay 1 r ".repeat(400));
        let player = Process::start(desktop.command("xdotool").args(storm.split_whitespace()));
        let seen = eventually("games are being saved", || {
            Some(played(&desktop.stored())).filter(|&now| now > before)
        });
        std::thread::sleep(Duration::from_micros(dice.below(20_000) as u64));
        drop((window, player));
        desktop.xdotool("mouseup 1 keyup r");

        let mut store = Store::read_only(desktop.data());
        let profile = store.load();
        assert_eq!(store.take_notices(), []);
        assert!(played(&profile) >= seen && profile.high_score == Some(9));
    }
    assert!(files_in(&desktop.data()).iter().all(|name| !name.contains("damaged")));
}

#[test]
#[ignore = "needs Xvfb"]
fn classic_comes_back_paused_after_ctrl_c_and_after_a_kill() {
    let desktop = Desktop::new();
    for signal in ["-INT", "-KILL"] {
        let mut window = desktop.open("samegame 10 15 4 --seed 1 --presenter software");
        let is_ticking = |profile: &Profile| {
            profile
                .saved(classic::MODE)
                .and_then(SavedGame::state)
                .is_some_and(|saved: &SavedClassic| (1..4).contains(&saved.classic.time_left().as_secs()))
        };
        eventually("a fresh deal is kept", || (!is_ticking(&desktop.stored())).then_some(()));
        eventually("the countdown is kept", || Some(desktop.stored()).filter(is_ticking));
        window.process.signal(signal);
        let status = eventually("the program ends", || window.process.0.try_wait().unwrap());
        assert_eq!(status.success(), signal == "-INT");

        desktop.xdotool("mousemove 1 1");
        let twin = Harness::on(Route::Resume(classic::MODE), desktop.stored(), Harness::TODAY);
        assert!(twin.classic().is_paused() && twin.classic().classic().time_left() < Duration::from_secs(4));
        desktop.open("samegame --presenter software").shows("the paused game", &twin.frame());
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn two_copies_keep_each_others_records() {
    let desktop = Desktop::new();
    let windows = [desktop.open("samegame 2 3 1 --presenter software"), desktop.open(INSTANT_GAMES)];
    for (window, games) in windows.iter().zip(1..) {
        desktop.xdotool(&format!("windowactivate --sync {}", window.id));
        window.keys("r");
        window.click(tile());
        eventually("the game is recorded", || (played(&desktop.stored()) == games).then_some(()));
    }
    windows.into_iter().for_each(Window::close);
    let profile = desktop.stored();
    assert_eq!((profile.high_score, profile.records.categories(classic::MODE).len()), (Some(25), 2));
}
