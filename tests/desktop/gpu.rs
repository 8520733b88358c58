//! A GPU that fails, played by the driver in `faulty_driver.rs`.

use crate::rig::*;
use crate::window::{ID, kept, stage_matches, twin};
use pairfall::Cell;
use pairfall::gfx::Point;
use std::fs;
use std::process::{Command, Stdio};

/// Starts Classic on that driver. A file in the home folder turns on the fault of its name.
fn open_on_faulty_driver(desktop: &Desktop) -> Window<'_> {
    let home = desktop.home.path();
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/desktop/faulty_driver.rs");
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", "--crate-type=cdylib", "-Dwarnings", source, "--out-dir"]).arg(home);
    assert!(rustc.status().unwrap().success());
    let manifest = r#"{
        "file_format_version": "1.0.0",
        "ICD": { "library_path": "./libfaulty_driver.so", "api_version": "1.1.0" }
    }"#;
    fs::write(home.join("driver.json"), manifest).unwrap();

    let mut command = desktop.command(PAIRFALL);
    command.env("VK_ICD_FILENAMES", home.join("driver.json")).env("WGPU_BACKEND", "vulkan");
    desktop.xdotool("mousemove 1 1");
    desktop.open_drawn(command.args(["samegame", "--board", ID]).stderr(Stdio::piped()))
}

fn scores_and_ends_quietly(desktop: &Desktop, mut window: Window) {
    window.click(twin().cell(Cell::new(0, 0)));
    eventually("the move is kept", || kept(desktop).filter(|game| game.game().moves().len() == 1));
    window.process.signal("-TERM");
    assert_eq!(window.process.ending(), (Some(0), String::new()));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_lost_gpu_pauses_the_game_and_software_takes_over() {
    for fault in ["lost-in-acquire", "lost-in-submit", "lost-in-present", "surface-lost"] {
        let desktop = Desktop::new();
        let mut window = open_on_faulty_driver(&desktop);
        fs::write(desktop.home.path().join(fault), "").unwrap();
        window.id =
            eventually(fault, || desktop.active_window_of(&window.process).filter(|id| *id != window.id));

        let mut twin = twin();
        twin.point_at(Point::default());
        twin.type_text("p");
        stage_matches(&window, &twin, "the paused game shows");
        window.keys("p");
        scores_and_ends_quietly(&desktop, window);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_surface_with_no_srgb_format_is_drawn_by_software() {
    let desktop = Desktop::new();
    fs::write(desktop.home.path().join("no-srgb"), "").unwrap();
    let window = open_on_faulty_driver(&desktop);
    assert!(desktop.home.path().join("formats-were-asked-for").exists());
    scores_and_ends_quietly(&desktop, window);
}
