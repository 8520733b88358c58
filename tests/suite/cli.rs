//! The real program's command line.

use crate::golden::read_png;
use crate::support::*;
use pairfall::engine::Surroundings;
use pairfall::games::classic;
use pairfall::gfx::{Canvas, Point, Shape};
use pairfall::harness::Harness;
use pairfall::storage::{InMemory, Store};
use serde_json::json;
use std::fs;

#[test]
fn deal_solve_and_score_pipe_together() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.txt");
    let board = run(&["deal", "8", "9", "3", "--seed", "4"], "").out;
    fs::write(&path, &board).unwrap();
    for scoring in ["classic", "standard", "plain"] {
        let solve = ["solve", "-", "--effort", "5000", "--scoring", scoring, "--json"];
        let (moves, report) = (run(&solve[..6], &board).out, run(&solve, &board).json());
        let scored =
            run(&["score", path.to_str().unwrap(), "-", "--scoring", scoring, "--json"], moves).json();
        assert_eq!(
            (&scored["score"], &scored["over"], scored["tiles_left"] == 0),
            (&report["score"], &json!(true), report["cleared"] == true)
        );
    }
}

#[test]
fn a_clearable_deal_comes_with_its_line() {
    let deal = run(&["deal", "6", "7", "4", "--clearable", "--format", "tatham", "--json"], "").json();
    let moves: String =
        deal["moves"].as_array().unwrap().iter().map(|cell| format!("{} {}\n", cell[0], cell[1])).collect();
    assert_eq!(run(&["score", deal["id"].as_str().unwrap(), "-", "--json"], moves).json()["tiles_left"], 0);
    let again = run(&["deal", "6", "7", "4", "--clearable", "--seed", &deal["seed"].to_string()], "").out;
    assert_eq!(json!(again.lines().collect::<Vec<_>>()), deal["board"]);
}

#[test]
fn an_id_brings_its_scoring_and_a_small_board_is_proven() {
    assert!(
        run(&["solve", "4x1s1:1,1,1,1"], "")
            .out
            .starts_with("# score 9 (classic), cleared, proven optimal\n")
    );
    assert_eq!(run(&["solve", "4x1:1,1,1,1", "--json"], "").json()["score"], 4);
    assert_eq!(run(&["solve", "4x1:1,1,1,1", "--json", "--scoring", "standard"], "").json()["score"], 1004);
}

#[test]
fn failures_name_their_cause_and_set_the_status() {
    let cases: [(&[&str], &str, i32, &str); 18] = [
        (&["--window", "390"], "", 2, "such as 390x844"),
        (&["--window", "390x-1"], "", 2, "such as 390x844"),
        (&["--window", "159x90"], "", 2, "width must be from 160 to 7680"),
        (&["memory", "--window", "160x0"], "", 2, "height must be from 90 to 7680"),
        (&["--window", "160x7681"], "", 2, "height must be from 90 to 7680"),
        (&["samegame", "51", "15", "4"], "", 2, "from 1 to 50"),
        (&["samegame", "10", "15"], "", 2, "<COLORS>"),
        (&["memory", "-1", "4"], "", 2, "from 1 to 26"),
        (&["solve", "-", "--time", "nan"], "", 2, "seconds"),
        (&["solve", "-", "--time", "1", "--effort", "5"], "", 2, "cannot be used with"),
        (&["score", "-", "-"], "", 2, "only one"),
        (&["\x1b[31mred"], "", 2, "unrecognized"),
        (&["deal", "1", "1", "2", "--clearable"], "", 1, "cannot be cleared"),
        (&["deal", "5", "5", "10", "--format", "tatham"], "", 1, "at most 9 colors"),
        (&["deal", "1", "1", "3", "--format", "tatham"], "", 1, "at least 2 cells"),
        (&["solve", "\x1b[31m.txt"], "", 1, "\\u{1b}[31m.txt: "),
        (&["score", "3x1:1,1,2", "-"], "0 0\n0 0", 1, "move 2: the tile at column 0, row 0 has no neighbor"),
        (&["solve", "-"], "12\n1", 1, "standard input: line 2"),
    ];
    for (arguments, input, status, cause) in cases {
        let failed = run(arguments, input);
        assert!(failed.err.contains(cause) && !failed.err.contains('\x1b'), "{arguments:?}: {}", failed.err);
        assert_eq!((failed.status, failed.out.as_str()), (status, ""), "{arguments:?}");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_a_window_says_so_and_memory_uses_the_console() {
    let window = run(&["samegame"], "");
    assert!(window.status == 1 && window.err.contains("no display") && window.err.lines().count() == 1);
    let console = run(&["memory", "1", "2"], "a1 b1\n");
    assert!(console.err.contains("console") && console.out.ends_with("Final score: 5\n"));
}

#[test]
fn screenshots_need_no_display_and_store_nothing() {
    let (data, pictures) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let path = pictures.path().join("shot.png");
    let mut seen = Vec::new();
    for command in [
        "samegame 10 15 4 --seed 1",
        "samegame --board 2x1:1,1",
        "puzzle --daily 2026-01-01",
        "memory 3 3",
        "--fullscreen",
    ] {
        let status =
            pairfall(&data).arg("--screenshot").arg(&path).args(command.split(' ')).status().unwrap();
        let picture = read_png(&path).unwrap();
        assert!(
            status.success() && picture.bounds() == Shape::DESKTOP.bounds() && !seen.contains(&picture),
            "{command}"
        );
        seen.push(picture);
    }
    assert_eq!(fs::read_dir(data.path()).unwrap().count(), 0);
}

/// The screenshot of a small Classic game with those options, and the warnings.
fn screenshot(options: &[&str]) -> (Canvas, String) {
    let pictures = tempfile::tempdir().unwrap();
    let path = pictures.path().join("shot.png");
    let command = ["samegame", "4", "5", "3", "--seed", "1", "--screenshot", path.to_str().unwrap()];
    let ran = run(&[&command, options].concat(), "");
    assert_eq!(ran.status, 0, "{options:?}: {}", ran.err);
    (read_png(&path).unwrap(), ran.err)
}

#[test]
fn a_screenshot_of_a_window_is_the_frame_of_its_shape_scaled_and_cropped() {
    for (width, height, scale) in [(390, 844, 1), (1280, 720, 2), (2561, 721, 2), (1079, 1921, 3)] {
        let shape = Shape::of_window(width as u32, height as u32, 1.0);
        let surroundings = Surroundings { shape, ..Harness::surroundings(Harness::TODAY) };
        let start = classic::route(pairfall::Board::deal(size(4, 5, 3), 1));
        let mut twin =
            Harness::launch(start, Default::default(), Store::on(InMemory::default()), surroundings);
        twin.settle();
        let frame = twin.frame();
        let expected = Canvas::from_fn(width, height, |at| frame.get(Point::new(at.x / scale, at.y / scale)));
        assert!(screenshot(&["--window", &format!("{width}x{height}")]).0 == expected, "{width}x{height}");
    }
    let smallest = screenshot(&["--window", "160X90"]).0.bounds();
    assert_eq!((smallest.w, smallest.h), (160, 90));
}

#[test]
fn the_screens_follow_lang_and_an_unknown_one_warns_and_is_english() {
    let english = screenshot(&[]);
    assert!(screenshot(&["--lang", "en-GB"]) == english);
    let (picture, warning) = screenshot(&["--lang", "tlh\x1b[2J"]);
    assert!(picture == english.0);
    assert!(warning.contains("no language \"tlh") && !warning.contains('\x1b'), "{warning}");
    let (stretched, warning) = screenshot(&["--lang", "en-XA"]);
    assert!(stretched != english.0 && warning.is_empty());
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let data = tempfile::tempdir().unwrap();
    for command in ["deal 50 80 12", "memory 26 26 --console", "completions bash"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = pairfall(&data).args(command.split(' ')).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]), "{command}");
    }
}

#[test]
fn help_version_and_completions() {
    assert!(run(&["--help"], "").out.contains("Examples:"));
    assert!(run(&["solve", "--help"], "").out.contains("within one release"));
    assert_eq!(run(&["--version"], "").out, format!("pairfall {}\n", env!("CARGO_PKG_VERSION")));
    assert!(run(&["completions", "zsh"], "").out.contains("--clearable"));
}

#[test]
fn window_options_warn_where_there_is_no_window() {
    let pictures = tempfile::tempdir().unwrap();
    let picture = pictures.path().join("x.png");
    let options = [
        &["--lang", "en-XA"][..],
        &["--screenshot", picture.to_str().unwrap()],
        &["--presenter", "auto"],
        &["--fullscreen"],
        &["--window", "390x844"],
    ];
    for (command, options) in [
        ("deal 2 2 2 --seed 1", &options[..]),
        ("solve 2x1:1,1", &options),
        ("score 2x1:1,1", &options),
        ("completions bash", &options),
        ("memory --console --seed 1", &options[2..]),
    ] {
        let command: Vec<&str> = command.split(' ').collect();
        let plain = run(&command, "");
        assert_eq!(plain.err, "");
        for option in options {
            let warned = run(&[&command, *option].concat(), "");
            assert!(
                warned.err.contains(&format!("warning: {} has no effect", option[0])),
                "{command:?} {option:?}"
            );
            assert_eq!((warned.status, &warned.out), (0, &plain.out));
        }
    }
    assert!(!picture.exists());
}

/// Runs `solve` from a shell after `setup`, and checks that it prints a whole game. Returns its warnings.
#[cfg(target_os = "linux")]
fn solve_after(setup: &str, board: &pairfall::Board, options: &str) -> String {
    let id = pairfall::formats::write_id(board, pairfall::Scoring::Plain).unwrap();
    let script = format!("{setup}; exec \"$0\" solve {id} {options}");
    let shell = ["-c", &script, env!("CARGO_BIN_EXE_pairfall")];
    let output = std::process::Command::new("sh").args(shell).output().unwrap();
    let [moves, warnings] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    assert!(output.status.success(), "{setup}: {warnings}");
    assert_eq!(run(&["score", &id, "-", "--json"], moves).json()["over"], true, "{setup}");
    warnings
}

#[test]
#[cfg(target_os = "linux")]
fn short_of_memory_or_threads_solve_says_so_and_prints_its_best_line() {
    let board = pairfall::Board::deal(size(15, 15, 5), 1);
    // No system has room for a stack of this size.
    let no_threads = "export RUST_MIN_STACK=1000000000000000000";
    for (setup, cause) in [
        ("ulimit -v 150000", "memory"),
        ("ulimit -v 600000", "memory"),
        ("ulimit -d 30000", "memory"),
        (no_threads, "thread"),
    ] {
        for budget in ["--time 0.3", "--effort 300000"] {
            let warnings = solve_after(setup, &board, &format!("--threads 8 {budget}"));
            assert!(warnings.contains(cause) && warnings.lines().count() == 1, "{setup}: {warnings}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_largest_board_is_searched_within_a_tight_limit() {
    let board = pairfall::Board::deal(size(50, 80, 5), 1);
    assert!(solve_after("ulimit -v 60000", &board, "--threads 16 --effort 500000").contains("memory"));
}
