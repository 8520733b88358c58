//! Classic in a window, on both presenters.

use crate::rig::*;
use pairfall::engine::Input;
use pairfall::games::classic;
use pairfall::games::classic::SavedClassic;
use pairfall::gfx::Point;
use pairfall::harness::Harness;
use pairfall::rules::classic::Classic;
use pairfall::{Board, Cell, Size};
use std::process::Stdio;

/// Seven 1s for 36 points, two pairs, and a lone 4.
pub const ID: &str = "4x3c4:1,1,1,2,1,1,1,2,1,3,3,4";

pub fn twin() -> Harness {
    let mut harness = Harness::new(classic::route("1112\n1112\n1334".parse().unwrap()));
    harness.settle();
    harness
}

/// The game that was open last.
pub fn kept(desktop: &Desktop) -> Option<Classic> {
    Some(desktop.stored().shelf(classic::MODE).games().next()?.state::<SavedClassic>()?.classic.clone())
}

/// Waits until the window's board equals the harness's. Beside it, a clock may be running.
#[track_caller]
pub fn stage_matches(window: &Window, twin: &Harness, what: &str) {
    window.shows_part(what, &twin.frame(), twin.node("board").rect);
}

fn hover_click_penalty_and_restart(presenter: &str) {
    let (desktop, mut twin) = (Desktop::new(), twin());
    let window = desktop.open(&format!("samegame --board {ID} --presenter {presenter}"));
    assert_eq!(window.size(), (1280, 720));
    let big = twin.cell(Cell::new(0, 0));
    window.point_at(big);
    twin.point_at(big);
    stage_matches(&window, &twin, "the group is highlighted");
    desktop.xdotool("mousemove 1 1");
    twin.point_at(Point::default());
    stage_matches(&window, &twin, "the highlight goes with the pointer");

    window.click(big);
    eventually("the move scores", || kept(&desktop).filter(|game| game.score() == 36));
    eventually("the penalty comes", || kept(&desktop).filter(|game| game.score() == 16));
    eventually("a new board is dealt", || {
        // One deal in a hundred of this size has no move, and is not kept.
        window.keys("R");
        Some(()).filter(|()| kept(&desktop).is_none_or(|game| game.game().moves().is_empty()))
    });
    drop(window);

    // A game that is over at the deal has no clock, so its whole frame can be compared.
    assert_eq!(std::fs::read_to_string(desktop.data().join("sameGameHighScore.txt")).unwrap(), "36\n");
    desktop.xdotool("mousemove 1 1");
    let window = desktop.open(&format!("samegame 1 1 1 --presenter {presenter}"));
    let mut twin = Harness::on(classic::route("1".parse().unwrap()), desktop.stored(), Harness::TODAY);
    twin.settle();
    window.shows("the high score, in a capture that equals the framebuffer", &twin.frame());
    window.keys("F12");
    let png =
        eventually("F12 saves", || std::fs::read(desktop.data().join("screenshots/pairfall-001.png")).ok());
    assert!(png == twin.frame().to_png().unwrap());
    window.close();
}

fn odd_sizes_and_a_storm(presenter: &str) {
    let desktop = Desktop::new();
    let mut twin = Harness::new(classic::route(Board::deal(Size::new(50, 80, 5).unwrap(), 1)));
    let window = desktop.open(&format!("samegame 50 80 5 --seed 1 --presenter {presenter}"));
    let mut play = |turn: usize| {
        twin.send(Input::Resize(window.shape()));
        let groups = twin.classic().classic().board().groups();
        let cell = groups[turn * 977 % groups.len()][0];
        std::thread::sleep(std::time::Duration::from_millis(700));
        // Tiles are a few pixels wide, and the pointer goes near a corner of one.
        window.click(twin.grid().tile(cell).top_right(2, 1));
        twin.wait(700);
        twin.click_cell(cell);
        let game = eventually("the click counts", || {
            kept(&desktop).filter(|game| game.game().moves().len() == turn + 1)
        });
        assert_eq!(game.game().moves()[turn], cell, "at {:?}", window.size());
    };
    for (turn, (width, height)) in [(1001, 777), (1367, 501), (641, 361), (523, 900)].into_iter().enumerate()
    {
        window.resize(width, height);
        play(turn);
    }
    for step in 0..60 {
        desktop.xdotool(&format!(
            "windowsize {} {} {}",
            window.id,
            200 + step * 331 % 1500,
            120 + step * 173 % 800
        ));
        if step % 10 == 5 {
            window.keys("F11");
        }
    }
    eventually("the storm ends in a window", || {
        (!desktop.stored().settings.fullscreen && window.size().0 < 1920).then_some(())
    });
    window.keys("alt+Return");
    eventually("fullscreen", || {
        (window.size() == (1920, 1080) && desktop.stored().settings.fullscreen).then_some(())
    });
    play(4);
    window.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn classic_on_software() {
    hover_click_penalty_and_restart("software");
    odd_sizes_and_a_storm("software");
}

#[test]
#[ignore = "needs Xvfb"]
fn classic_on_pixels() {
    hover_click_penalty_and_restart("pixels");
    odd_sizes_and_a_storm("pixels");
}

#[test]
#[ignore = "needs Xvfb"]
fn minimizing_pauses_and_the_size_is_remembered() {
    let (desktop, mut twin) = (Desktop::new(), twin());
    let window = desktop.open(&format!("samegame --board {ID}"));
    desktop.xdotool(&format!("mousemove 1 1 windowminimize --sync {0} windowactivate --sync {0}", window.id));
    twin.type_text("p");
    stage_matches(&window, &twin, "the game is paused");
    window.resize(900, 500);
    eventually("the size is stored", || {
        desktop.stored().settings.logical_window_size.filter(|&size| size == [900, 500])
    });
    window.close();
    let window = desktop.open("--fullscreen --presenter software");
    eventually("fullscreen", || (window.size() == (1920, 1080)).then_some(()));
    window.keys("Tab");
    window.close();
    assert_eq!(desktop.open("--presenter software").size(), (900, 500));
}

#[test]
#[ignore = "needs Xvfb"]
fn it_plays_without_a_window_manager_or_a_gpu() {
    let desktop = Desktop::without_manager();
    let without_gpu = |arguments: &[&str]| {
        let mut command = desktop.command(PAIRFALL);
        command.args(arguments).env("WGPU_BACKEND", "dx12");
        command
    };
    let refused = without_gpu(&["--presenter", "pixels"]).output().unwrap();
    assert!(String::from_utf8_lossy(&refused.stderr).contains("Try --presenter software"));
    let window = desktop.open_command(&mut without_gpu(&["samegame", "--board", ID]));
    eventually("a click scores", || {
        window.click(twin().cell(Cell::new(0, 0)));
        desktop.stored().high_score
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_missing_library_is_named() {
    let desktop = Desktop::without_manager();
    std::fs::write(desktop.home.path().join("libxkbcommon-x11.so.0"), "").unwrap();
    let output = desktop.command(PAIRFALL).env("LD_LIBRARY_PATH", desktop.home.path()).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(
        output.status.code() == Some(1) && message.contains("apt install libxkbcommon-x11-0"),
        "{message}"
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn a_hang_up_is_ignored_under_nohup() {
    let desktop = Desktop::new();
    let mut nohup = desktop.command("nohup");
    nohup.args([PAIRFALL, "--presenter", "software"]).stdout(Stdio::null()).stderr(Stdio::null());
    let mut window = desktop.open_drawn(&mut nohup);
    window.process.signal("-HUP");
    for is_muted in [true, false] {
        window.keys("m");
        eventually("the game plays on", || (desktop.stored().settings.muted == is_muted).then_some(()));
    }
    window.process.signal("-TERM");
    window.process.ends_well();
}
