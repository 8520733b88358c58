//! `review`: the coach's notes on a game.

use super::args::ScoreArgs;
use super::sources;
use crate::Error;
use crate::coach::analysis::Analysis;
use crate::message::Message;
use crate::rules::{Cell, Game};
use crate::solver::Cancel;
use serde::Serialize;
use serde_json::json;
use std::io::{self, IsTerminal, Write};
use std::thread;

#[derive(Serialize)]
struct Row {
    /// From 1.
    number: usize,
    #[serde(rename = "move")]
    cell: Cell,
    tiles: usize,
    points: i32,
    cost: i32,
    reason: Option<String>,
    better: Option<Cell>,
}

pub fn review(arguments: &ScoreArgs) -> Result<String, Error> {
    let analysis = analyze(sources::whole_game(&arguments.game, &arguments.moves)?);
    let game = analysis.game();
    let rows: Vec<Row> = (0..game.moves().len()).map(|index| row(&analysis, index)).collect();
    let (score, best, scoring) = (game.score(), analysis.best(), game.scoring());
    let judged_from = analysis.judged().start + 1;
    if arguments.json {
        let report = json!({ "score": score, "best": best, "scoring": scoring, "judged_from": judged_from, "moves": rows });
        return Ok(format!("{report}\n"));
    }
    let mut text = format!("# score {score} ({scoring}), the best found {best}\n");
    if judged_from > 1 {
        text += &format!("# the game is long, so the notes start at move {judged_from}\n");
    }
    text += "# move  column row  tiles  points    cost\n";
    text.extend(rows.iter().map(line));
    Ok(text)
}

fn analyze(game: Game) -> Analysis {
    let show = |progress: &str| {
        if io::stderr().is_terminal() {
            let _ = write!(io::stderr(), "\r{progress:20}\r");
        }
    };
    let (mut analysis, threads) =
        (Analysis::new(game), thread::available_parallelism().map_or(1, usize::from));
    while let Some(question) = analysis.question() {
        show(&format!("Reviewing: {}%", analysis.progress()));
        analysis.learn(&question.answer(threads, Cancel::default(), None));
    }
    show("");
    analysis
}

fn row(analysis: &Analysis, index: usize) -> Row {
    let (game, mistake) = (analysis.game(), analysis.note(index).and_then(|note| note.mistake));
    let (tiles, mistake) = (game.group_sizes()[index], mistake.as_ref());
    Row {
        number: index + 1,
        cell: game.moves()[index],
        tiles,
        points: game.scoring().group_points(tiles),
        cost: mistake.map_or(0, |mistake| mistake.cost),
        reason: mistake.map(|mistake| Message::from(mistake.reason).to_string()),
        better: mistake.map(|mistake| mistake.better_line[0]),
    }
}

fn line(Row { number, cell, tiles, points, cost, reason, better }: &Row) -> String {
    let figures = format!("{number:6} {:7} {:3} {tiles:6} {points:7} {cost:7}", cell.col, cell.row);
    match reason.as_ref().zip(*better) {
        Some((reason, better)) => format!("{figures}  {reason} Better: {} {}\n", better.col, better.row),
        None => figures + "\n",
    }
}
