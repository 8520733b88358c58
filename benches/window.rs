//! Launch time, memory and idle cost of the real window beside `sgt-samegame`:
//! `cargo bench --bench window`. It needs Linux and the packages that `.ci/run` installs.

#[path = "../tests/desktop/rig.rs"]
mod rig;

use pairfall::games::classic;
use pairfall::harness::Harness;
use pairfall::{Board, Cell, Size};
use rig::{Desktop, PAIRFALL, Process, Window, eventually};
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::thread::sleep;
use std::time::{Duration, Instant};

const LAUNCHES: usize = 9;

/// The number after `name` in a process's or thread's status file.
fn status_field(path: &str, name: &str) -> u64 {
    let status = fs::read_to_string(format!("{path}/status")).unwrap_or_default();
    let line = status.lines().find_map(|line| line.strip_prefix(name));
    line.and_then(|line| line.split_whitespace().next()?.parse().ok()).unwrap_or(0)
}

fn megabytes(process: &Process) -> f64 {
    status_field(&format!("/proc/{}", process.0.id()), "VmRSS:") as f64 / 1024.0
}

/// Each thread's wake-ups and nanoseconds on a processor.
fn activity(process: &Process) -> Vec<(String, u64, u64)> {
    let threads = fs::read_dir(format!("/proc/{}/task", process.0.id())).unwrap();
    let measure = |path: String| {
        let statistics = fs::read_to_string(format!("{path}/schedstat")).unwrap();
        let wakes = status_field(&path, "voluntary_ctxt_switches:");
        (path, wakes, statistics.split(' ').next().unwrap().parse().unwrap())
    };
    threads.map(|thread| measure(thread.unwrap().path().display().to_string())).collect()
}

/// From starting the program until the window manager announces its window as active.
fn launch(desktop: &Desktop, name: &str, line: &[&str]) {
    let run = |_| {
        let mut xprop = desktop.command("xprop");
        let mut spy =
            Process::start(xprop.args(["-root", "-spy", "_NET_ACTIVE_WINDOW"]).stdout(Stdio::piped()));
        let mut changes = BufReader::new(spy.0.stdout.take().unwrap()).lines().map(Result::unwrap);
        changes.next();
        let started = Instant::now();
        let process = Process::start(desktop.command(line[0]).args(&line[1..]).stderr(Stdio::null()));
        changes.find(|change| change.contains("# 0x") && !change.ends_with("0x0"));
        let time = started.elapsed();
        sleep(Duration::from_millis(600));
        let memory = megabytes(&process);
        drop(process);
        sleep(Duration::from_millis(200));
        (time, memory)
    };
    let mut runs: Vec<(Duration, f64)> = (0..LAUNCHES).map(run).collect();
    runs.sort_by_key(|&(time, _)| time);
    println!(
        "{name}: active after {:.0?}, RSS {:.1} MB (median of {LAUNCHES})",
        runs[LAUNCHES / 2].0,
        runs[LAUNCHES / 2].1
    );
}

fn idle(window: &Window, state: &str) {
    // Long enough for sound and notices to end.
    sleep(Duration::from_secs(7));
    let (before, started) = (activity(&window.process), Instant::now());
    sleep(Duration::from_secs(5));
    let (mut wakes, mut busy) = (0, 0);
    for (thread, all_wakes, all_busy) in activity(&window.process) {
        let earlier = before.iter().find(|(other, ..)| *other == thread);
        wakes += all_wakes - earlier.map_or(0, |earlier| earlier.1);
        busy += all_busy - earlier.map_or(0, |earlier| earlier.2);
    }
    println!(
        "{state}: {wakes} wake-ups in 5 s, {:.2}% of a core",
        busy as f64 / 1e7 / started.elapsed().as_secs_f64()
    );
}

/// Every click ends a game on a board of one color, and `r` deals the next.
fn many_games() {
    // A window manager holds each click for a moment, and the next key would overtake it.
    let desktop = Desktop::without_manager();
    let window = desktop.open("samegame 10 15 1 --presenter software");
    desktop.xdotool(&format!("windowfocus --sync {}", window.id));
    let twin = Harness::new(classic::route(Board::deal(Size::new(10, 15, 1).unwrap(), 0)));
    window.point_at(twin.cell(Cell::new(1, 8)));
    for games in (200..=1000).step_by(200) {
        desktop.xdotool(&"mousedown 1 mouseup 1 key r ".repeat(200));
        eventually("the games are recorded", || {
            (desktop.stored().records.progress.totals(classic::MODE).played >= games).then_some(())
        });
        println!("after {games} games: RSS {:.1} MB", megabytes(&window.process));
    }
}

fn main() {
    many_games();
    let desktop = Desktop::new();
    launch(&desktop, "sgt-samegame", &["/usr/games/sgt-samegame"]);
    for presenter in ["software", "auto"] {
        launch(
            &desktop,
            &format!("pairfall, {presenter}"),
            &[PAIRFALL, "samegame", "10", "15", "4", "--presenter", presenter],
        );
    }
    let window = desktop.open("samegame 10 15 4 --fullscreen");
    idle(&window, "countdown at 1080p");
    window.keys("p");
    idle(&window, "paused");
    drop(window);
    idle(&desktop.open("samegame 1 1 1"), "game over");
    idle(&desktop.open("puzzle 10 15 4"), "settled puzzle");
}
