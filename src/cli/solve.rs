//! `solve`: one board gives a move file, and several a table that grows as they are solved.

use super::args::SolveArgs;
use super::progress::solve_with_progress;
use super::{print, sources};
use crate::Error;
use crate::formats::{self, Import};
use crate::launch::tell;
use crate::rules::{Cell, Game, Scoring};
use crate::signals;
use crate::solver::{Budget, Cancel, Solution, Solver};
use crate::storage::{Folder, Medium};
use serde_json::json;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{fs, io};

struct Solved {
    /// With the points that a save has already won.
    score: i32,
    scoring: Scoring,
    solution: Solution,
}

impl Solved {
    fn move_file(&self) -> String {
        let Self { score, scoring, solution } = self;
        let cleared = if solution.cleared { "cleared" } else { "not cleared" };
        let proven = if solution.proven { "proven optimal" } else { "the best found" };
        format!("# score {score} ({scoring}), {cleared}, {proven}\n{}", formats::write_moves(&solution.moves))
    }

    fn json(&self) -> serde_json::Value {
        let Self { score, scoring, solution: Solution { cleared, proven, moves, .. } } = self;
        json!({ "score": score, "cleared": cleared, "proven": proven, "scoring": scoring, "moves": moves })
    }
}

struct Run<'a> {
    arguments: &'a SolveArgs,
    cancel: Cancel,
    is_listening: bool,
    /// The names that the boards so far have for their move files.
    names: HashSet<String>,
    scores: Vec<i32>,
    failures: usize,
}

/// The files of a folder by name, without the hidden ones.
fn files_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut files = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    files.retain(|file| file.file_name().is_some_and(|name| !name.as_encoded_bytes().starts_with(b".")));
    // Shorter names first, so that 2 comes before 10.
    files.sort_by_cached_key(|file| (file.as_os_str().len(), file.clone()));
    Ok(files)
}

impl Run<'_> {
    /// The name of the next board's move file.
    fn next_name(&mut self, source: &Path) -> String {
        let stem = source
            .file_stem()
            .filter(|_| source.is_file())
            .map_or("board".into(), |stem| stem.to_string_lossy());
        let mut names =
            (1..).map(
                |nth| if nth == 1 { format!("{stem}-moves.txt") } else { format!("{stem}-{nth}-moves.txt") },
            );
        names.find(|name| self.names.insert(name.clone())).unwrap_or_default()
    }

    /// The moves of `--from` for the board whose move file has this name.
    fn earlier_line(&self, game: &Game, name: &str) -> Result<Vec<Cell>, Error> {
        let Some(from) = &self.arguments.from else { return Ok(Vec::new()) };
        let source = if from.is_dir() { from.join(name) } else { from.clone() };
        if from.is_dir() && !source.exists() {
            tell(format_args!("note: there is no {}, so its board starts afresh", sources::name(&source)));
            return Ok(Vec::new());
        }
        let played = sources::played_on(game, &source, &self.arguments.convention)?;
        Ok(played.moves()[game.moves().len()..].to_vec())
    }

    fn solve(&mut self, game: &Game, source: &Path) -> Result<Solved, Error> {
        let (arguments, name) = (self.arguments, self.next_name(source));
        let earlier = self.earlier_line(game, &name)?;
        self.listen_for_ctrl_c();
        let budget = arguments.effort.map_or(Budget::Time(arguments.time), Budget::Effort);
        let solver = Solver::new().scoring(game.scoring()).budget(budget).cancel_with(self.cancel.clone());
        let mut solver = solver.improving_on(earlier);
        if let Some(threads) = arguments.threads {
            solver = solver.threads(threads);
        }
        let solution = solve_with_progress(&solver, game, budget);
        if let Some(shortage) = solution.shortage {
            tell(format_args!("warning: {shortage}"));
        }
        let solved =
            Solved { score: game.group_points() + solution.score, scoring: game.scoring(), solution };
        // The file may be the only copy of a long hunt, so it is replaced whole or not at all.
        if let Some(folder) = &arguments.moves_dir
            && let Err(error) = Folder(folder.clone()).write(&name, solved.move_file().as_bytes())
        {
            self.fail(Error::file(folder.join(name).display(), error));
        }
        Ok(solved)
    }

    fn fail(&mut self, error: Error) {
        self.failures += 1;
        tell(formats::text::printable(&error.to_string()));
    }

    fn add_row(&mut self, name: &str, import: Import, source: &Path) -> Result<(), Error> {
        sources::pass_on(name, &import.remarks);
        let solved = match self.solve(&sources::game_of(import, self.arguments.scoring)?, source) {
            Ok(solved) => solved,
            Err(error) => {
                self.fail(error);
                return Ok(());
            }
        };
        self.scores.push(solved.score);
        if self.arguments.json {
            let mut report = solved.json();
            report["name"] = name.into();
            return print(&format!("{report}\n"));
        }
        if self.scores.len() == 1 {
            print("   score  cleared  moves  board\n")?;
        }
        let Solved { score, solution, .. } = &solved;
        let note = match (solution.proven, self.cancel.is_cancelled()) {
            (true, _) => " (optimal)",
            (false, true) => " (interrupted)",
            (false, false) => "",
        };
        let cleared = if solution.cleared { "yes" } else { "no" };
        print(&format!("{score:8}  {cleared:7}  {:5}  {name}{note}\n", solution.moves.len()))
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
        for (number, board) in (1..).zip(boards.each) {
            let name = if has_several { format!("{name} #{number}") } else { name.clone() };
            match board {
                _ if self.cancel.is_cancelled() => break,
                Ok(import) => self.add_row(&name, import, source)?,
                Err(cause) => self.fail(Error::File { name, cause }),
            }
        }
        Ok(())
    }

    fn add_source(&mut self, source: &Path) -> Result<(), Error> {
        if !source.is_dir() {
            return self.add_rows(source, sources::boards(source, &self.arguments.reading));
        }
        match files_in(source) {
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
        names: HashSet::new(),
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
                let solved = run.solve(&game, source)?;
                print(&if arguments.json { format!("{}\n", solved.json()) } else { solved.move_file() })?;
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
