//! Other people's boards, games and saves. They are not ours to ship, so these tests read them
//! from `$PAIRFALL_REFERENCE_DATA` and run only when asked for.

use crate::support::*;
use pairfall::formats::{Import, write_id};
use std::fs;
use std::path::PathBuf;

fn data(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("PAIRFALL_REFERENCE_DATA").expect("set PAIRFALL_REFERENCE_DATA"))
        .join(name)
}

/// Each file's path, with its name split at the hyphens.
fn files(folder: &str, extension: &str) -> Vec<(String, Vec<String>)> {
    let paths = fs::read_dir(data(folder)).unwrap().map(|entry| entry.unwrap().path());
    let describe = |path: PathBuf| {
        (
            path.to_str().unwrap().to_owned(),
            path.file_stem().unwrap().to_str().unwrap().split('-').map(String::from).collect(),
        )
    };
    let files: Vec<_> =
        paths.filter(|path| path.extension().is_some_and(|own| own == extension)).map(describe).collect();
    assert!(!files.is_empty(), "nothing in {folder}");
    files
}

#[test]
#[ignore = "needs the reference data"]
fn every_game_and_save_scores_what_its_name_says() {
    for (path, name) in files("games", "txt") {
        let board = data(&format!("standard20/{}.txt", name[0]));
        assert_eq!(
            run(&["score", board.to_str().unwrap(), &path, "--json"], "").json()["score"].to_string(),
            name[2],
            "{path}"
        );
    }
    for (path, name) in files("tatham", "sav") {
        assert_eq!(
            run(&["score", &path, "--json"], "").json()["score"].to_string(),
            name[name.len() - 1],
            "{path}"
        );
    }
}

#[test]
#[ignore = "needs the reference data"]
fn other_programs_spellings_solve_alike() {
    let solve = |path: &str| run(&["solve", path, "--effort", "3000", "--json"], "").json();
    let expected = solve(data("standard20/01.txt").to_str().unwrap());
    files("spellings", "txt").iter().for_each(|(path, _)| assert_eq!(solve(path), expected, "{path}"));
}

#[test]
#[ignore = "needs the reference data"]
fn tathams_ids_are_written_back_unchanged() {
    for id in fs::read_to_string(data("tatham/ids.txt")).unwrap().lines() {
        let import = Import::parse(id).unwrap();
        assert_eq!(
            write_id(&import.board, import.scoring.unwrap()).unwrap().replace("r:", ":"),
            id.replace("r:", ":")
        );
    }
}
