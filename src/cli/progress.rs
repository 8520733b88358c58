//! The line that `solve` keeps up to date on a terminal.

use crate::rules::Game;
use crate::solver::{Budget, Solution, Solver};
use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::{Duration, Instant};

const REFRESH: Duration = Duration::from_millis(100);
const LINE_WIDTH: usize = 60;

pub fn solve_with_progress(solver: &Solver, game: &Game, budget: Budget) -> Solution {
    if !io::stderr().is_terminal() {
        return solver.solve(game.board());
    }
    let (improvements, inbox) = channel();
    let started = Instant::now();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let limit = if let Budget::Time(time) = budget {
                format!(" of {}", time.as_secs_f64())
            } else {
                String::new()
            };
            let mut best = 0;
            loop {
                match inbox.recv_timeout(REFRESH) {
                    Ok(score) => best = game.group_points() + score,
                    Err(RecvTimeoutError::Timeout) => {}
                    Err(RecvTimeoutError::Disconnected) => return show(""),
                }
                show(&format!("{:.1}{limit} s, best {best} (Ctrl-C stops)", started.elapsed().as_secs_f64()));
            }
        });
        solver.solve_reporting(game.board(), move |solution| {
            let _ = improvements.send(solution.score);
        })
    })
}

fn show(line: &str) {
    let _ = write!(io::stderr(), "\r{line:LINE_WIDTH$}\r");
}
