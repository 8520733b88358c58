//! Wayland, and displays that are stale, dead or dying.

use crate::rig::*;
use crate::window::{ID, kept, twin};
use pairfall::{Cell, Error};
use std::fs;
use std::os::unix::net::{UnixListener, UnixStream};
use std::process::{Command, Stdio};

const SOCKET: &str = "wayland-test";

/// System libraries may have their own say first.
#[track_caller]
fn assert_disconnected(game: &mut Process) {
    let (code, errors) = game.ending();
    let is_told = errors.ends_with("pairfall: the connection to the display was lost\n");
    assert!(code == Some(1) && is_told && !errors.contains("panic"), "{code:?}: {errors}");
}

/// A monitor of 1920 × 1080 logical pixels, at twice the density.
fn weston(desktop: &Desktop) -> Process {
    // With no renderer named it draws nothing. Weston 10's software renderer sometimes crashes at scale 2.
    let mut weston = desktop.command("weston");
    weston.args(["--backend=headless-backend.so", "--no-config", "--socket", SOCKET]);
    weston.args(["--width=1920", "--height=1080", "--scale=2"]).stdout(Stdio::null()).stderr(Stdio::null());
    let process = Process::start(&mut weston);
    eventually("Weston starts", || UnixStream::connect(desktop.home.path().join(SOCKET)).ok());
    process
}

fn under_wayland(desktop: &Desktop, arguments: &str) -> Command {
    let mut command = desktop.command(PAIRFALL);
    command.args(arguments.split_whitespace()).env("WAYLAND_DISPLAY", SOCKET).env_remove("DISPLAY");
    command
}

/// Opens and closes the game. Returns the logical width that it last told the compositor.
fn width_under_wayland(desktop: &Desktop) -> u32 {
    let log = desktop.home.path().join("protocol.log");
    let mut command = under_wayland(desktop, "--presenter software");
    let mut game =
        Process::start(command.env("WAYLAND_DEBUG", "client").stderr(fs::File::create(&log).unwrap()));
    let read_log = || fs::read_to_string(&log).unwrap();
    eventually("the window learns its scale", || read_log().contains("set_buffer_scale(2)").then_some(()));
    game.signal("-TERM");
    let status = game.status();
    let protocol = read_log();
    assert!(status.success(), "{status} after {:#?}", protocol.lines().rev().take(10).collect::<Vec<_>>());
    let (_, geometry) = protocol.rsplit_once("set_window_geometry(").unwrap();
    geometry.split(", ").nth(2).unwrap().parse().unwrap()
}

#[test]
#[ignore = "needs Weston"]
fn a_window_keeps_its_size_from_launch_to_launch_at_scale_two() {
    let desktop = Desktop::without_manager();
    let _weston = weston(&desktop);
    // The first release stored physical pixels.
    fs::create_dir(desktop.data()).unwrap();
    fs::write(desktop.data().join("settings.json"), r#"{"version":1,"window_size":[1280,720]}"#).unwrap();
    assert_eq!([(); 3].map(|()| width_under_wayland(&desktop)), [640; 3]);

    fs::remove_dir_all(desktop.data()).unwrap();
    assert_eq!([(); 2].map(|()| width_under_wayland(&desktop)), [1600; 2]);
    assert_eq!(desktop.stored().settings.logical_window_size, Some([1600, 900]));
}

#[test]
#[ignore = "needs Weston"]
fn a_dying_compositor_ends_the_game_with_a_message() {
    let desktop = Desktop::without_manager();
    let weston = weston(&desktop);
    let mut command = under_wayland(&desktop, &format!("samegame --board {ID} --presenter software"));
    let mut game = Process::start(command.stderr(Stdio::piped()));
    eventually("the game starts", || kept(&desktop));
    drop(weston);
    assert_disconnected(&mut game);
}

#[test]
#[ignore = "needs Xvfb"]
fn a_stale_wayland_display_gives_way_to_x11() {
    let desktop = Desktop::new();
    // A compositor that crashes leaves its socket behind.
    drop(UnixListener::bind(desktop.home.path().join("left-behind")).unwrap());
    for name in ["left-behind", "missing"] {
        let mut command = desktop.command(PAIRFALL);
        let window = desktop.open_drawn(command.args(["puzzle", "--board", ID]).env("WAYLAND_DISPLAY", name));
        window.keys("ctrl+c");
        let is_copied = || desktop.run("xclip -o -selection clipboard").starts_with(b"4x3");
        eventually("the clipboard is X11's too", || is_copied().then_some(()));
        window.close();
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_dying_x_server_ends_the_game_with_a_message_and_a_save() {
    // A game that is busy and one that sleeps find out in different places.
    for (presenter, is_busy) in [("software", false), ("software", true), ("pixels", false), ("pixels", true)]
    {
        let desktop = Desktop::new();
        let mut command = desktop.command(PAIRFALL);
        command.args(["samegame", "--board", ID, "--presenter", presenter]).stderr(Stdio::piped());
        let mut window = desktop.open_drawn(&mut command);
        window.click(twin().cell(Cell::new(0, 0)));
        eventually("the move is kept", || kept(&desktop).filter(|game| game.game().moves().len() == 1));
        if is_busy {
            // Events pile up, each of which has winit ask the server something.
            window.process.signal("-STOP");
            window.resize(900, 500);
            window.keys("m F11");
        } else {
            window.keys("p m");
            eventually("the game is paused", || desktop.stored().settings.muted.then_some(()));
        }
        let before = kept(&desktop).unwrap();
        desktop.kill_server();
        window.process.signal("-CONT");

        assert_disconnected(&mut window.process);
        let after = kept(&desktop).unwrap();
        assert_eq!(after.game().moves().len(), 1);
        assert_eq!(after.time_left() != before.time_left(), is_busy, "a running clock is saved at the end");
    }
}

#[test]
#[ignore = "needs libX11"]
fn the_library_reports_a_dead_display_every_time() {
    const NAME: &str = "displays::the_library_reports_a_dead_display_every_time";
    const DEAD: &str = "no-such-display";
    if std::env::var("DISPLAY").as_deref() == Ok(DEAD) {
        for _ in 0..2 {
            let played = pairfall::play_same_game(4, 4, 2);
            assert!(matches!(played, Err(Error::NoDisplay)), "{played:?}");
        }
        return;
    }
    // The environment and the event loop belong to the process, so the test runs again in its own.
    let mut again = Command::new(std::env::current_exe().unwrap());
    again.args(["--ignored", "--exact", NAME]).env("DISPLAY", DEAD);
    let output = again.env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET").output().unwrap();
    let report = String::from_utf8_lossy(&output.stdout);
    assert!(report.contains("1 passed"), "{report}");
}
