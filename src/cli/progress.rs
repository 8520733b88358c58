//! The line that `solve` keeps up to date on a terminal.

use crate::rules::Game;
use crate::solver::{Budget, Solution, Solver};
use std::fmt::Write as _;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicI32, Ordering};
use std::sync::mpsc::{RecvTimeoutError, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

const REFRESH: Duration = Duration::from_millis(100);
const LINE_WIDTH: usize = 60;

pub fn solve_with_progress(solver: &Solver, game: &Game, budget: Budget) -> Solution {
    if !io::stderr().is_terminal() {
        return solver.solve(game.board());
    }
    let limit = match budget {
        Budget::Time(time) => format!(" of {}", time.as_secs_f64()),
        Budget::Effort(_) => String::new(),
    };
    let best = &AtomicI32::new(0);
    let (searching, search) = sync_channel(0);
    let keep_showing = move || {
        let (started, mut line) = (Instant::now(), String::with_capacity(2 * LINE_WIDTH));
        while search.recv_timeout(REFRESH) != Err(RecvTimeoutError::Disconnected) {
            let (seconds, best) = (started.elapsed().as_secs_f64(), best.load(Ordering::Relaxed));
            line.clear();
            let _ = write!(line, "{seconds:.1}{limit} s, best {best} (Ctrl-C stops)");
            show(&line);
        }
        show("");
    };
    thread::scope(move |scope| {
        // With no thread to spare, there is no progress to see.
        let _ = thread::Builder::new().spawn_scoped(scope, keep_showing);
        // Waits until the thread has taken its memory, because the search plans with what is left.
        let _ = searching.send(());
        let solution = solver.solve_reporting(game.board(), |better| {
            best.store(game.group_points() + better.score, Ordering::Relaxed);
        });
        drop(searching);
        solution
    })
}

fn show(line: &str) {
    let _ = write!(io::stderr(), "\r{line:LINE_WIDTH$}\r");
}
