//! `deal`, `solve` and `score`. Each returns what it prints.

use super::args::{BoardFormat, DealArgs, GameArgs, ScoreArgs, SolveArgs};
use super::progress::solve_with_progress;
use crate::Error;
use crate::formats::{self, FormatError, Import, ShareCode, text};
use crate::launch::{fresh_seed, tell};
use crate::rules::{Board, Game, Scoring};
use crate::signals;
use crate::solver::{Budget, Cancel, Solver};
use serde_json::json;
use std::fs::File;
use std::io;
use std::path::Path;

pub fn is_stdin(source: &Path) -> bool {
    source == Path::new("-")
}

pub fn read<T>(source: &Path, parse: impl Fn(&str) -> Result<T, FormatError>) -> Result<T, Error> {
    let (name, text) = if is_stdin(source) {
        ("standard input".into(), text::read(io::stdin()))
    } else {
        (source.display().to_string(), File::open(source).map_err(FormatError::new).and_then(text::read))
    };
    text.and_then(|text| parse(&text)).map_err(|cause| Error::File { name, cause })
}

pub fn read_board(source: &Path) -> Result<Import, Error> {
    match source.to_str().filter(|text| formats::looks_like_id(text) && !source.exists()) {
        // A code's faults name it themselves.
        Some(code) if ShareCode::find(code).is_some() => Ok(Import::parse(code)?),
        Some(id) => Import::parse(id).map_err(|cause| Error::file("game ID", cause)),
        None => read(source, Import::parse),
    }
}

/// The game so far: a save's moves are already made.
pub fn read_game(arguments: &GameArgs) -> Result<Game, Error> {
    let import = read_board(&arguments.board)?;
    let scoring = arguments.scoring.or(import.scoring).unwrap_or_default();
    Ok(Game::replay(import.board, scoring, &import.moves.unwrap_or_default())?)
}

pub fn deal(arguments: &DealArgs) -> Result<String, Error> {
    let (size, seed) = (arguments.size.get().unwrap_or_default(), arguments.seed.unwrap_or_else(fresh_seed));
    let (board, moves) = if arguments.clearable {
        Board::deal_clearable(size, seed)?
    } else {
        (Board::deal(size, seed), Vec::new())
    };
    let id = (arguments.format == BoardFormat::Tatham).then(|| formats::write_id(&board, Scoring::Plain));
    let id = id.transpose().map_err(|cause| Error::file("--format tatham", cause))?;
    if !arguments.json {
        return Ok(id.map_or_else(|| board.to_string(), |id| id + "\n"));
    }
    let mut report = json!({ "board": formats::board_rows(&board), "seed": seed });
    if arguments.clearable {
        report["moves"] = json!(moves);
    }
    if let Some(id) = id {
        report["id"] = id.into();
    }
    Ok(format!("{report}\n"))
}

pub fn solve(arguments: &SolveArgs) -> Result<String, Error> {
    let game = read_game(&arguments.game)?;
    let cancel = Cancel::default();
    let interrupted = cancel.clone();
    signals::on_interrupt(move || interrupted.cancel());
    let budget = arguments.effort.map_or(Budget::Time(arguments.time), Budget::Effort);
    let mut solver = Solver::new().scoring(game.scoring()).budget(budget).cancel_with(cancel);
    if let Some(threads) = arguments.threads {
        solver = solver.threads(threads);
    }
    let solution = solve_with_progress(&solver, &game, budget);
    if let Some(shortage) = solution.shortage {
        tell(format_args!("warning: {shortage}"));
    }
    let (score, scoring) = (game.group_points() + solution.score, game.scoring());
    if arguments.game.json {
        let (cleared, proven, moves) = (solution.cleared, solution.proven, solution.moves);
        let report = json!({ "score": score, "cleared": cleared, "proven": proven, "scoring": scoring, "moves": moves });
        return Ok(format!("{report}\n"));
    }
    let cleared = if solution.cleared { "cleared" } else { "not cleared" };
    let proven = if solution.proven { "proven optimal" } else { "the best found" };
    Ok(format!("# score {score} ({scoring}), {cleared}, {proven}\n{}", formats::write_moves(&solution.moves)))
}

pub fn score(arguments: &ScoreArgs) -> Result<String, Error> {
    let earlier = read_game(&arguments.game)?;
    let moves = arguments.moves.as_deref().map(|source| read(source, formats::read_moves)).transpose()?;
    let later = Game::replay(earlier.board().clone(), earlier.scoring(), &moves.unwrap_or_default())?;
    let (score, scoring) = (earlier.group_points() + later.score(), later.scoring());
    let (tiles_left, over) = (later.board().tiles_left(), later.board().is_over());
    Ok(if arguments.game.json {
        format!("{}\n", json!({ "score": score, "tiles_left": tiles_left, "over": over, "scoring": scoring }))
    } else {
        let over = if over { "yes" } else { "no" };
        format!("Score: {score}\nScoring: {scoring}\nTiles left: {tiles_left}\nGame over: {over}\n")
    })
}
