//! `solve`: one board gives a move file, and several a table that grows as they are solved.

use super::args::SolveArgs;
use super::line_file::SolvedGame;
use super::moves_dir::{self, Name, Names};
use super::progress::solve_with_progress;
use super::{print, sources};
use crate::formats::{self, Import};
use crate::launch::tell;
use crate::rules::{Cell, Game};
use crate::solver::{Budget, Cancel, Solution, Solver};
use crate::{Error, signals};
use serde_json::json;
use std::fs;
use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};

/// A line, and what it took to find.
struct Found {
    line: SolvedGame,
    time: Duration,
    effort: u64,
}

impl Found {
    fn json(&self) -> serde_json::Value {
        let SolvedGame { end, proven, .. } = &self.line;
        json!({
            "score": end.score(),
            "cleared": end.board().is_cleared(),
            "proven": proven,
            "scoring": end.scoring(),
            "moves": self.line.moves(),
            "seconds": self.time.as_millis() as f64 / 1000.0,
            "effort": self.effort,
        })
    }
}

struct Run<'a> {
    arguments: &'a SolveArgs,
    cancel: Cancel,
    is_listening: bool,
    names: Names,
    scores: Vec<i32>,
    failures: usize,
}

impl Run<'_> {
    /// The moves of `--from` for the board whose move file has this name.
    fn earlier_line(&self, game: &Game, name: &Name) -> Result<Vec<Cell>, Error> {
        let convention = &self.arguments.convention;
        let played = match &self.arguments.from {
            Some(folder) if folder.is_dir() => moves_dir::best_line(folder, name, game, convention)?,
            Some(file) => Some(sources::earlier_line(game, file, convention)?),
            None => None,
        };
        Ok(played.map_or_else(Vec::new, |played| played.moves()[game.moves().len()..].to_vec()))
    }

    /// `number` is that of the board in `source`, from 1.
    fn solve(&mut self, start: Game, source: &Path, number: usize) -> Result<Found, Error> {
        let (arguments, name) = (self.arguments, self.names.of(source, number));
        let earlier = self.earlier_line(&start, &name)?;
        self.listen_for_ctrl_c();
        let budget = arguments.effort.map_or(Budget::Time(arguments.time), Budget::Effort);
        let solver = Solver::new().scoring(start.scoring()).budget(budget).cancel_with(self.cancel.clone());
        let mut solver = solver.seed(arguments.seed).improving_on(earlier);
        if let Some(threads) = arguments.threads {
            solver = solver.threads(threads);
        }
        let (started, mut first_kept) = (Instant::now(), None);
        let save = arguments.moves_dir.as_ref().map(|folder| {
            |better: &Solution| {
                // The last save will report a failure.
                let kept = moves_dir::keep(folder, &name, &SolvedGame::new(&start, better)).ok();
                first_kept = first_kept.take().or(kept);
            }
        });
        let solution = solve_with_progress(&solver, &start, budget, save);
        let (time, line) = (started.elapsed(), SolvedGame::new(&start, &solution));
        if let Some(shortage) = solution.shortage {
            tell(format_args!("warning: {shortage}"));
        }
        match arguments.moves_dir.as_ref().map(|folder| moves_dir::keep(folder, &name, &line)) {
            Some(Ok(kept)) => kept.tell(first_kept.as_ref().unwrap_or(&kept), line.end.score()),
            Some(Err(error)) => self.fail(error),
            None => {}
        }
        Ok(Found { line, time, effort: solution.effort })
    }

    fn fail(&mut self, error: Error) {
        self.failures += 1;
        tell(crate::message::printable(&error.to_string()));
    }

    fn add_row(&mut self, name: &str, import: Import, source: &Path, number: usize) -> Result<(), Error> {
        sources::pass_on(name, &import.remarks);
        let found = match self.solve(sources::game_of(import, self.arguments.scoring)?, source, number) {
            Ok(found) => found,
            Err(error) => {
                self.fail(error);
                return Ok(());
            }
        };
        let (line, score) = (&found.line, found.line.end.score());
        self.scores.push(score);
        if self.arguments.json {
            let mut report = found.json();
            report["name"] = name.into();
            return print(&format!("{report}\n"));
        }
        if self.scores.len() == 1 {
            print("   score  cleared  moves  board\n")?;
        }
        let note = match (line.proven, self.cancel.is_cancelled()) {
            (true, _) => " (optimal)",
            (false, true) => " (interrupted)",
            (false, false) => "",
        };
        let cleared = if line.end.board().is_cleared() { "yes" } else { "no" };
        print(&format!("{score:8}  {cleared:7}  {:5}  {name}{note}\n", line.moves().len()))
    }

    fn add_rows(
        &mut self,
        source: &Path,
        boards: Result<formats::Boards, formats::FormatError>,
    ) -> Result<(), Error> {
        let name = sources::name(source);
        let mut boards = boards.unwrap_or_else(|cause| Err(cause).into());
        if let Some(number) = self.arguments.reading.pick {
            boards = boards.pick(Some(number)).into();
        }
        sources::pass_on(&name, &boards.remarks);
        let has_several = boards.each.len() > 1;
        for (number, board) in (self.arguments.reading.pick.unwrap_or(1)..).zip(boards.each) {
            let name = if has_several { format!("{name} #{number}") } else { name.clone() };
            match board {
                _ if self.cancel.is_cancelled() => break,
                Ok(import) => self.add_row(&name, import, source, number)?,
                Err(cause) => self.fail(Error::File { name, cause }),
            }
        }
        Ok(())
    }

    fn add_source(&mut self, source: &Path) -> Result<(), Error> {
        if !source.is_dir() {
            return self.add_rows(source, sources::boards(source, &self.arguments.reading));
        }
        match sources::files_in(source) {
            Ok(files) if files.is_empty() => {
                self.fail(Error::file(source.display(), "this folder has no files"))
            }
            Ok(files) => {
                for file in files {
                    if !file.is_file() {
                        tell(format_args!("note: {} is no file, and was skipped", sources::name(&file)));
                    } else if !self.cancel.is_cancelled() {
                        self.add_source(&file)?;
                    }
                }
            }
            Err(error) => self.fail(Error::file(source.display(), error)),
        }
        Ok(())
    }

    fn add_total(&self) -> Result<(), Error> {
        if self.cancel.is_cancelled() {
            tell("interrupted, so any further boards were left");
        }
        let (count, total) = (self.scores.len(), self.scores.iter().copied().map(i64::from).sum::<i64>());
        if self.arguments.json || count == 0 {
            return Ok(());
        }
        print(&format!("{total:8}  total of {count} {}\n", if count == 1 { "board" } else { "boards" }))
    }

    /// Until a board has been read, Ctrl-C has nothing to keep and ends the program as usual.
    fn listen_for_ctrl_c(&mut self) {
        if !std::mem::replace(&mut self.is_listening, true) {
            let cancel = self.cancel.clone();
            signals::on_interrupt(move || cancel.cancel());
        }
    }

    fn start_table(&mut self) -> Result<(), Error> {
        if let Some(from) = self.arguments.from.as_ref().filter(|from| !from.is_dir()) {
            let cause = "with several boards, --from takes a folder that --moves-dir wrote";
            return Err(Error::file(sources::name(from), cause));
        }
        self.listen_for_ctrl_c();
        Ok(())
    }
}

/// A failure if any board was bad.
pub fn solve(arguments: &SolveArgs) -> Result<ExitCode, Error> {
    if let Some(folder) = &arguments.moves_dir {
        fs::create_dir_all(folder).map_err(|error| Error::file(folder.display(), error))?;
    }
    let mut run = Run {
        arguments,
        cancel: Cancel::default(),
        is_listening: false,
        names: Names::new(&arguments.boards),
        scores: Vec::new(),
        failures: 0,
    };
    match &arguments.boards[..] {
        [source] if !source.is_dir() => match sources::boards(source, &arguments.reading) {
            Ok(boards) if boards.each.len() > 1 && arguments.reading.pick.is_none() => {
                run.start_table()?;
                run.add_rows(source, Ok(boards))?;
                run.add_total()?;
            }
            boards => {
                let game = sources::game_of(
                    sources::picked(source, boards, &arguments.reading)?,
                    arguments.scoring,
                )?;
                let found = run.solve(game, source, arguments.reading.pick.unwrap_or(1))?;
                print(&if arguments.json { format!("{}\n", found.json()) } else { found.line.printed() })?;
            }
        },
        sources => {
            run.start_table()?;
            for source in sources {
                if !run.cancel.is_cancelled() {
                    run.add_source(source)?;
                }
            }
            run.add_total()?;
        }
    }
    Ok(if run.failures == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
