//! What `solve` does while it searches: it keeps a line on the terminal up to date, and saves.

use crate::rules::Game;
use crate::solver::{Budget, Solution, Solver};
use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{RecvTimeoutError, channel, sync_channel};
use std::thread;
use std::time::{Duration, Instant};

const REFRESH: Duration = Duration::from_millis(100);
const SAVE_EVERY: Duration = Duration::from_secs(2);
const LINE_WIDTH: usize = 60;

/// `save` gets the best line now and then, if that has changed. It does not get the final one.
pub fn solve_with_progress(
    solver: &Solver,
    game: &Game,
    budget: Budget,
    mut save: Option<impl FnMut(&Solution) + Send>,
) -> Solution {
    let is_seen = io::stderr().is_terminal();
    if !is_seen && save.is_none() {
        return solver.solve(game.board());
    }
    let limit = match budget {
        Budget::Time(time) => format!(" of {}", time.as_secs_f64()),
        Budget::Effort(_) => String::new(),
    };
    let show = move |line: &str| _ = is_seen.then(|| write!(io::stderr(), "\r{line:LINE_WIDTH$}\r"));
    let ((searching, search), (report, reports)) = (sync_channel(0), channel::<Solution>());
    let follow = move || {
        let (started, mut save_at, mut best, mut unsaved) = (Instant::now(), SAVE_EVERY, 0, None);
        while search.recv_timeout(REFRESH) != Err(RecvTimeoutError::Disconnected) {
            if let Some(better) = reports.try_iter().last() {
                (best, unsaved) = (game.group_points() + better.score, Some(better));
            }
            if let Some(save) = &mut save
                && let Some(line) = unsaved.take_if(|_| started.elapsed() >= save_at)
            {
                show("");
                save(&line);
                save_at = started.elapsed() + SAVE_EVERY;
            }
            show(&format!("{:.1}{limit} s, best {best} (Ctrl-C stops)", started.elapsed().as_secs_f64()));
        }
        show("");
    };
    thread::scope(move |scope| {
        // With no thread to spare, there is only the result.
        let _ = thread::Builder::new().spawn_scoped(scope, follow);
        // Waits until the thread has taken its memory, because the search plans with what is left.
        let _ = searching.send(());
        let solution = solver.solve_reporting(game.board(), |better| _ = report.send(better.clone()));
        drop(searching);
        solution
    })
}
