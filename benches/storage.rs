//! Start-up, a save and memory with 50 records, with 4,000, and with ten years of dailies:
//! `cargo bench --bench storage`.
//!
//! The folders begin as older versions, so the migration is measured too. Each is measured by a process of
//! its own, which keeps the memory figures apart.

use pairfall::games::classic;
use pairfall::harness::Harness;
use pairfall::profile::{Category, Finish};
use pairfall::storage::Store;
use pairfall::{Board, Game, Scoring, Size};
use serde_json::{Value, json};
use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

const RUNS: u64 = 101;

/// A finished game in the `table`th of 400 categories.
fn finish(table: usize, id: u64) -> Finish {
    let size = Size::new(15 + table % 10, 15 + table / 10 % 10, 3 + table / 100).unwrap();
    let mut game = Game::new(Board::deal(size, id), Scoring::Classic);
    while let Some(group) = game.board().groups().pop() {
        game.play(group[0]).unwrap();
    }
    Finish::samegame(id, Category::board(classic::MODE, size), &game, game.score(), Harness::TODAY)
}

fn with_records(records: usize) -> Value {
    let best: Vec<_> = (0..records).map(|id| finish(id / 10, id as u64).record).collect();
    let totals = [records, 0, 0].map(|played| json!({ "played": played, "cleared": 0 }));
    json!({ "version": 1, "best": best, "totals": totals, "dailies": [], "recent": [] })
}

/// Both boards of every day, each with help and without.
fn with_ten_years() -> Value {
    let result = json!({ "score": 500, "medal": "silver", "cleared": false, "groups": [3, 4, 9, 2, 5, 7, 4, 30, 3, 2] });
    let results = json!({ "unaided": result, "helped": result });
    let dates: Vec<_> =
        std::iter::successors(Some(Harness::TODAY), |day| day.yesterday().ok()).take(3653).collect();
    let day = json!({ "board": results, "mini": results });
    let days: Value = dates.iter().map(|date| (date.to_string(), day.clone())).collect();
    json!({ "version": 2, "days": days, "dailies": dates })
}

fn time(work: impl FnOnce()) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
}

fn median(run: impl FnMut(u64) -> Duration) -> Duration {
    let mut times: Vec<Duration> = (0..RUNS).map(run).collect();
    times.sort();
    times[times.len() / 2]
}

fn peak_memory() -> String {
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse::<f64>().ok());
    kilobytes.map_or("unknown".into(), |kilobytes| format!("{:.1} MB", kilobytes / 1024.0))
}

fn measure(folder: &Path) {
    let store = || Store::new(folder.into());
    let migration = time(|| drop(store().load()));
    let load = median(|_| time(|| drop(black_box(store().load()))));
    let start = || classic::route(Board::deal(Size::new(15, 15, 3).unwrap(), 1));
    let first_frame =
        median(|_| time(|| drop(Harness::with_store(start(), store(), Harness::TODAY).frame())));

    let mut running = store();
    running.load();
    running.remember_tables();
    let save = median(|run| {
        finish(0, 10_000 + run).changes().into_iter().for_each(|change| running.queue(change));
        time(|| running.flush())
    });
    assert!(!running.has_pending() && running.take_notices().is_empty());
    println!(
        "migration {migration:.1?}, load {load:.1?}, first frame {first_frame:.1?}, save {save:.1?}, peak {}",
        peak_memory()
    );
}

fn main() {
    if let Some(folder) = env::var_os("MEASURE_FOLDER") {
        return measure(folder.as_ref());
    }
    for (name, file) in [
        ("50 records", with_records(50)),
        ("4,000 records", with_records(4000)),
        ("Ten years", with_ten_years()),
    ] {
        let (folder, text) = (tempfile::tempdir().unwrap(), file.to_string());
        fs::write(folder.path().join("records.json"), &text).unwrap();
        println!("{name}, {:.1} MB:", text.len() as f64 / 1e6);
        let measured =
            Command::new(env::current_exe().unwrap()).env("MEASURE_FOLDER", folder.path()).status();
        assert!(measured.unwrap().success());
    }
}
