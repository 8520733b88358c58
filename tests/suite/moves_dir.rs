//! `solve --moves-dir` loses no line.

use crate::outputs::Desk;
use crate::support::*;
use pairfall::Board;
use std::collections::BTreeMap;
use std::fs;

const WEAK: &str = "--effort 1";
const STRONG: &str = "--effort 5000";

/// Each of `names` is a board of its own.
fn desk(names: &[&str]) -> Desk {
    let desk = Desk::with(&[]);
    for (seed, name) in (1..).zip(names) {
        desk.write(name, &Board::deal(size(10, 10, 4), seed).to_string());
    }
    desk
}

fn files(desk: &Desk, folder: &str) -> BTreeMap<String, String> {
    let names =
        fs::read_dir(desk.path(folder)).unwrap().map(|file| file.unwrap().file_name().display().to_string());
    names
        .filter(|name| name != ".lock")
        .map(|name| (name.clone(), desk.read(&format!("{folder}/{name}"))))
        .collect()
}

#[track_caller]
fn score(desk: &Desk, arguments: &str) -> i64 {
    desk.run(&format!("{arguments} --json")).json()["score"].as_i64().unwrap()
}

#[test]
fn only_a_better_line_replaces_the_stored_one() {
    let desk = desk(&["b.txt"]);
    let weak = score(&desk, &format!("solve b.txt {WEAK} --moves-dir d"));
    let strong = score(&desk, &format!("solve b.txt {STRONG} --moves-dir d"));
    let again = desk.run(&format!("solve b.txt {WEAK} --moves-dir d"));
    assert!(strong > weak);
    assert_eq!((score(&desk, "score b.txt d/b-moves.txt"), files(&desk, "d").len()), (strong, 1));
    assert!(again.status == 0 && again.err.contains(&format!("which scores {strong}")), "{}", again.err);
}

#[test]
fn a_line_is_judged_by_its_moves_and_not_by_its_comment() {
    let desk = desk(&["b.txt"]);
    let weak = score(&desk, &format!("solve b.txt {WEAK} --moves-dir d"));
    let boastful = desk.read("d/b-moves.txt").replace(&format!("score {weak} "), "score 99999 ");
    desk.write("d/b-moves.txt", &boastful);
    let strong = score(&desk, &format!("solve b.txt {STRONG} --moves-dir d"));
    assert_eq!(
        (score(&desk, "score b.txt d/b-moves.txt"), desk.read("d/b-moves.txt.old-1")),
        (strong, boastful)
    );
}

#[test]
fn each_board_and_scoring_keeps_a_line_that_from_finds() {
    let desk = desk(&["one/b.txt", "two/b.txt"]);
    let games = ["one/b.txt", "two/b.txt", "one/b.txt --scoring classic"];
    let best = games.map(|game| score(&desk, &format!("solve {game} {STRONG} --moves-dir d")));
    assert_eq!((score(&desk, "score one/b.txt d/b-moves.txt"), files(&desk, "d").len()), (best[0], 3));
    for (game, best) in games.into_iter().zip(best) {
        assert!(score(&desk, &format!("solve {game} {WEAK} --from d --moves-dir d")) >= best, "{game}");
    }
    assert_eq!(files(&desk, "d").len(), 3);
}

#[test]
fn a_line_that_is_legal_on_another_board_is_not_taken_for_its_line() {
    let desk = Desk::with(&[("b.txt", "11123")]);
    desk.run("solve b.txt --scoring plain --moves-dir d");
    let first = desk.read("d/b-moves.txt");
    desk.write("b.txt", "11112");
    desk.run("solve b.txt --scoring plain --moves-dir d");
    assert_eq!((desk.read("d/b-moves.txt"), files(&desk, "d").len()), (first, 2));
}

#[test]
fn names_do_not_depend_on_the_order_of_the_arguments() {
    let desk = desk(&["one/b.txt", "two/b.txt", "many-2.txt"]);
    desk.write("many.txt", "112\n112\n\n122\n122\n");
    let mut sources = ["one/b.txt", "two/b.txt", "many.txt", "many-2.txt", "2x1:1,1", "3x1:1,1,1"];
    for folder in ["forward", "backward"] {
        assert_eq!(desk.run(&format!("solve {} {WEAK} --moves-dir {folder}", sources.join(" "))).status, 0);
        sources.reverse();
    }
    assert_eq!(files(&desk, "forward").len(), 7);
    assert_eq!(files(&desk, "forward"), files(&desk, "backward"));

    desk.run("solve many.txt --pick 2 --moves-dir picked");
    assert!(desk.path("picked/many-2-moves.txt").exists());
}

#[test]
fn files_that_are_not_ours_stay() {
    let desk = desk(&["b.txt"]);
    let bare_moves = desk.run(&format!("solve b.txt {WEAK}")).out.split_once('\n').unwrap().1.to_owned();
    for (index, text) in ["my notes", "", "11\n22\n", &bare_moves].into_iter().enumerate() {
        let names = ["b-moves.txt", "b-moves.txt.new"].map(|name| format!("{index}/{name}"));
        names.iter().for_each(|name| desk.write(name, text));
        let ran = desk.run(&format!("solve b.txt {STRONG} --moves-dir {index}"));
        assert!(ran.status == 0 && ran.err.contains("b-standard-"), "{}", ran.err);
        assert_eq!(names.map(|name| desk.read(&name)), [text; 2]);
    }
}

/// The first release stored just what it printed.
#[test]
fn a_line_that_names_no_board_is_used_and_never_lost() {
    let desk = desk(&["b.txt", "other/b.txt"]);
    let printed = |arguments: String| desk.run(&format!("solve {arguments}")).out;
    let (weak, strong) = (printed(format!("b.txt {WEAK}")), printed(format!("b.txt {STRONG}")));
    desk.write("strong/b-moves.txt", &strong);
    desk.write("strong/b-2-moves.txt", &printed(format!("other/b.txt {STRONG}")));
    printed(format!("b.txt other/b.txt {WEAK} --moves-dir strong"));
    assert_eq!(desk.read("strong/b-moves.txt"), strong);
    assert!(
        score(&desk, &format!("solve other/b.txt {WEAK} --from strong"))
            >= score(&desk, "score other/b.txt strong/b-2-moves.txt")
    );

    desk.write("weak/b-moves.txt", &weak);
    let best = score(&desk, &format!("solve b.txt {STRONG} --moves-dir weak"));
    assert_eq!(
        (score(&desk, "score b.txt weak/b-moves.txt"), desk.read("weak/b-moves.txt.old-1")),
        (best, weak)
    );
}

#[test]
fn runs_that_share_a_folder_keep_the_best_line() {
    let desk = desk(&["b.txt"]);
    for folder in 0..3 {
        let start = |effort| {
            desk.command(&format!("solve b.txt --effort {effort} --json --moves-dir {folder}")).spawn()
        };
        let runs = [300, 1, 200, 2, 100, 3].map(start);
        let found = runs.map(|run| {
            let output = run.unwrap().wait_with_output().unwrap();
            assert!(output.status.success());
            serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap()["score"].as_i64().unwrap()
        });
        assert_eq!(Some(score(&desk, &format!("score b.txt {folder}/b-moves.txt"))), found.into_iter().max());
        assert_eq!(files(&desk, &folder.to_string()).len(), 1);
    }
}

#[test]
fn a_hunt_that_is_killed_has_saved_its_best_line() {
    let desk = Desk::with(&[("b.txt", &Board::deal(size(15, 15, 5), 1).to_string())]);
    let mut hunt = desk.command("solve b.txt --time 120 --threads 1 --moves-dir d").spawn().unwrap();
    while !desk.path("d/b-moves.txt").exists() {
        assert!(hunt.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    assert!(hunt.try_wait().unwrap().is_none());
    hunt.kill().and_then(|()| hunt.wait()).unwrap();
    assert!(score(&desk, "score b.txt d/b-moves.txt") > score(&desk, &format!("solve b.txt {WEAK}")));
}

#[test]
fn each_seed_is_another_search_and_says_what_it_took() {
    let desk = desk(&["b.txt"]);
    let solve = |options: &str| desk.run(&format!("solve b.txt {STRONG} --json{options}")).json();
    let [plain, zero, other] = ["", " --seed 0", " --seed 7"].map(solve);
    assert!(plain["moves"] == zero["moves"] && plain["moves"] != other["moves"]);
    assert!(
        (4000..7000).contains(&other["effort"].as_u64().unwrap()) && other["seconds"].is_f64(),
        "{other}"
    );
}
