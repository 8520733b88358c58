//! `solve --from`: going on from an earlier line.

use crate::support::*;
use pairfall::Board;
use std::fs;
use tempfile::TempDir;

/// A folder with the boards `set/1` and `set/2`.
struct Hunt(TempDir);

impl Hunt {
    fn new() -> Self {
        let hunt = Self(tempfile::tempdir().unwrap());
        fs::create_dir(hunt.path("set")).unwrap();
        for seed in [1, 2] {
            hunt.write(&format!("set/{seed}"), &Board::deal(size(15, 15, 5), seed).to_string());
        }
        hunt
    }

    fn path(&self, name: &str) -> String {
        self.0.path().join(name).display().to_string()
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    fn score(&self, board: &str, moves: &str) -> i64 {
        run(&["score", &self.path(board), &self.path(moves), "--json"], "").json()["score"].as_i64().unwrap()
    }
}

#[test]
fn a_line_is_kept_by_a_short_search_and_improved_by_a_longer_one() {
    let hunt = Hunt::new();
    let (board, line) = (hunt.path("set/1"), hunt.path("line"));
    let first = run(&["solve", &board, "--effort", "20000"], "").out;
    hunt.write("line", &first);
    assert_ne!(run(&["solve", &board, "--effort", "1"], "").out, first);
    assert_eq!(run(&["solve", &board, "--effort", "1", "--from", &line], "").out, first);
    assert_eq!(run(&["solve", &board, "--effort", "1", "--from", "-"], &first).out, first);
    hunt.write("better", &run(&["solve", &board, "--effort", "400000", "--from", &line], "").out);
    assert!(hunt.score("set/1", "better") > hunt.score("set/1", "line"));
}

#[test]
fn a_folder_of_lines_is_resumed_in_place_and_a_bad_one_is_left_as_it_is() {
    let hunt = Hunt::new();
    let (set, best) = (hunt.path("set"), hunt.path("best"));
    let resume =
        |effort| run(&["solve", &set, "--effort", effort, "--from", &best, "--moves-dir", &best], "");
    let first = resume("20000");
    assert!(
        first.status == 0 && first.err.contains("2-moves.txt for this board, so it starts afresh"),
        "{}",
        first.err
    );
    let again = resume("1");
    assert_eq!((again.out, again.err.as_str()), (first.out, ""));

    let score = hunt.score("set/2", "best/2-moves.txt");
    hunt.write("best/1-moves.txt", "40 40\n");
    let last = resume("1");
    assert!(
        last.status == 1 && last.err.contains("1-moves.txt") && last.out.contains("total of 1 board"),
        "{}",
        last.err
    );
    assert_eq!(fs::read_to_string(hunt.path("best/1-moves.txt")).unwrap(), "40 40\n");
    assert_eq!(hunt.score("set/2", "best/2-moves.txt"), score);
}

#[test]
fn lines_that_do_not_fit_are_refused_with_the_cause() {
    let hunt = Hunt::new();
    hunt.write("line", "0 1\n");
    let (id, line) = ("3x1:2,1,1", hunt.path("line"));
    let cases: [(&[&str], i32, &str); 4] = [
        (&[id, "--from", &line], 1, "--row-first"),
        (&[id, "--from", &hunt.path("missing")], 1, "missing"),
        (&[id, id, "--from", &line], 1, "with several boards, --from takes a folder"),
        (&["-", "--from", "-"], 2, "only one of B and MOVES"),
    ];
    for (arguments, status, cause) in cases {
        let ran = run(&[&["solve"], arguments].concat(), "");
        assert!(
            ran.status == status && ran.err.contains(cause) && ran.out.is_empty(),
            "{arguments:?}: {}",
            ran.err
        );
    }
    assert_eq!(run(&["solve", id, "--from", &line, "--row-first"], "").status, 0);
}
