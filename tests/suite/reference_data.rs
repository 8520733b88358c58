//! Other people's boards, games and saves. They are not ours to ship, so these tests read them
//! from `$PAIRFALL_REFERENCE_DATA` and run only when asked for.

use crate::readers::pattern;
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

/// The cases beside the data, each with what must come of it.
#[test]
#[ignore = "needs the reference data"]
fn no_file_of_the_readers_cases_is_misread_in_silence() {
    use pairfall::formats::{Boards, Convention, Hints, Moves};
    let folder = data("../readers");
    let cases: Vec<serde_json::Value> =
        serde_json::from_slice(&fs::read(folder.join("cases.json")).unwrap()).unwrap();
    assert!(!cases.is_empty());
    for case in cases {
        let (file, expected) = (
            fs::read(folder.join(case["file"].as_str().unwrap())).unwrap(),
            case["expect"].as_str().unwrap(),
        );
        let rows: Vec<String> = serde_json::from_value(case["board"].clone()).unwrap_or_default();
        let right = || board(&rows.join("/"));
        let (is_right, has_spoken) = if case["moves"].is_array() {
            let deal = pairfall::Game::new(right(), pairfall::Scoring::Standard);
            match Moves::read(&file[..], None).unwrap().play_on(&deal, Convention::default()) {
                Ok(game) => {
                    (serde_json::json!(game.moves()) == case["moves"] && case["score"] == game.score(), false)
                }
                Err(error) => (false, error.to_string().contains("are legal")),
            }
        } else {
            match Boards::read(&file[..], &Hints::default()).and_then(|boards| boards.pick(None)) {
                Ok(import) => (
                    !rows.is_empty() && pattern(&import.board) == pattern(&right()),
                    !import.remarks.is_empty(),
                ),
                Err(error) if error.to_string().contains("2 boards") => (expected == "several", false),
                Err(_) => (expected == "refuse", true),
            }
        };
        assert!(is_right || (expected == "either" && has_spoken), "{case}");
    }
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
    let solve = |path: &str| {
        let mut report = run(&["solve", path, "--effort", "3000", "--json"], "").json();
        report.as_object_mut().unwrap().remove("seconds");
        report
    };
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

/// The cells of each row of the table in `docs/solver.md` that has this heading, with no commas in them.
fn documented(heading: &str) -> Vec<Vec<String>> {
    let table = include_str!("../../docs/solver.md").lines().skip_while(|line| !line.starts_with(heading));
    let cells = |row: &str| row.split('|').skip(1).map(|cell| cell.trim().replace(',', "")).collect();
    table.skip(2).take_while(|line| line.starts_with('|')).map(cells).collect()
}

/// The scores that others have published for a board, or their totals. The records of 2016 come last.
fn published(position: &str) -> Vec<i32> {
    let table = fs::read_to_string(data("published_scores.csv")).unwrap();
    let row = table.lines().find_map(|row| row.strip_prefix(position)?.strip_prefix(',')).unwrap();
    row.split(',').map(|score| score.trim().parse().unwrap()).collect()
}

#[test]
#[ignore = "needs the reference data"]
fn each_of_our_record_lines_scores_what_its_name_and_the_manual_say() {
    let mut replayed = Vec::new();
    for (path, name) in files(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/records"), "txt") {
        let [number, score] = [&name[0], &name[1]].map(|part| part.parse::<i32>().unwrap());
        let board = data(&format!("standard20/{number:02}.txt"));
        assert_eq!(
            run(&["score", board.to_str().unwrap(), &path, "--json"], "").json(),
            serde_json::json!({ "score": score, "scoring": "standard", "over": true, "tiles_left": 0 }),
            "{path}"
        );
        assert!(
            fs::read_to_string(&path).unwrap().starts_with(&format!("# score {score} (standard), cleared"))
        );
        let record = *published(&number.to_string()).last().unwrap();
        replayed.push([number, record, score]);
    }
    replayed.sort_unstable();
    assert!(replayed.iter().map(|row| row[0]).eq(1..=20));
    let total: i32 = replayed.iter().map(|row| row[2]).sum();
    assert!(documented("| Program |").iter().any(|row| row[2] == total.to_string()), "{total}");
    let numbers = |row: &Vec<String>| [0, 1, 2].map(|column| row[column].parse::<i32>().unwrap());
    assert_eq!(documented("| Board | Record | Pairfall |").iter().map(numbers).collect::<Vec<_>>(), replayed);
}

#[test]
#[ignore = "needs the reference data"]
fn the_manual_gives_the_published_totals_of_other_programs() {
    let others = documented("| Program |").into_iter().filter(|row| row[0] != "Pairfall");
    let totals: Vec<i32> = others.map(|row| row[2].parse().unwrap()).collect();
    assert!(totals.len() > 1 && published("total").ends_with(&totals), "{totals:?}");
}

#[test]
#[ignore = "needs the reference data"]
fn no_list_of_the_decks_cases_deals_other_cards() {
    let folder = data("../decks");
    let cases: Vec<serde_json::Value> =
        serde_json::from_slice(&fs::read(folder.join("cases.json")).unwrap()).unwrap();
    assert!(!cases.is_empty());
    for case in cases {
        let path = folder.join(case["file"].as_str().unwrap());
        let options = case["options"].as_array().into_iter().flatten().filter_map(|option| option.as_str());
        let printed =
            run(&Vec::from_iter(["deck", "--json", path.to_str().unwrap()].into_iter().chain(options)), "");
        if printed.status == 1 && case["expect"] == "either" {
            assert!(printed.err.contains("encoding") || printed.err.contains("XML"), "{}", printed.err);
        } else if let Some(first) = case["first_pairs"].as_array() {
            assert!(printed.json()["pairs"].as_array().unwrap().starts_with(first), "{path:?}");
            assert!(printed.json()["notes"][0].is_string());
        } else {
            assert_eq!(printed.json()["pairs"], case["pairs"], "{path:?}");
        }
    }
}
