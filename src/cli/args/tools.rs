//! The arguments of the commands that work on files.

use super::SizeArgs;
use super::values::{encoding, scoring, seconds, two_columns, up_to};
use crate::rules::Scoring;
use clap::builder::{BoolishValueParser, NonEmptyStringValueParser};
use clap::{Args, ValueEnum, ValueHint};
use encoding_rs::Encoding;
use std::path::PathBuf;
use std::time::Duration;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum BoardFormat {
    /// One row a line
    #[default]
    Grid,
    /// A game ID for Simon Tatham's Same Game
    Tatham,
}

#[derive(Debug, Args)]
#[command(mut_arg("rows", |arg| arg.required(true)), mut_arg("cols", |arg| arg.required(true)), mut_arg("colors", |arg| arg.required(true)))]
pub struct DealArgs {
    #[command(flatten)]
    pub size: SizeArgs,
    /// Deal the board with this number
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Deal a board that can be cleared; --json includes the moves
    #[arg(long)]
    pub clearable: bool,
    #[arg(long, value_enum, default_value_t)]
    pub format: BoardFormat,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Args)]
pub struct ReadArgs {
    /// This symbol stands for an empty cell, as . does
    #[arg(long, value_name = "SYMBOL", allow_hyphen_values = true, help_heading = "Reading boards")]
    pub empty: Option<String>,
    /// Take this board, from 1, of a file that holds several
    #[arg(long, value_name = "N", value_parser = up_to(1_000_000), help_heading = "Reading boards")]
    pub pick: Option<usize>,
    /// Whether a top line that looks like a row is a heading
    #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true, help_heading = "Reading boards")]
    pub header: Option<bool>,
    /// Whether the first column numbers the rows
    #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true, help_heading = "Reading boards")]
    pub labels: Option<bool>,
    /// The encoding of files that have no byte-order mark [default: utf-8]
    #[arg(long, value_name = "NAME", value_parser = encoding, help_heading = "Reading boards")]
    pub encoding: Option<&'static Encoding>,
}

#[derive(Debug, Args)]
pub struct WordArgs {
    /// The two columns, by number from 1, letter or heading [default: the first two with words]
    #[arg(long, value_name = "A,B", value_parser = two_columns, help_heading = "Reading words")]
    pub columns: Option<[String; 2]>,
    /// What parts the columns: any text, or tab, comma, semicolon, dash, space [default: what suits most lines]
    #[arg(long, value_name = "S", value_parser = NonEmptyStringValueParser::new(), allow_hyphen_values = true, help_heading = "Reading words")]
    pub separator: Option<String>,
    /// Whether the first line with columns is a heading
    #[arg(long, value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true, help_heading = "Reading words")]
    pub header: Option<bool>,
    /// The encoding of a file that has no byte-order mark [default: utf-8]
    #[arg(long, value_name = "E", value_parser = encoding, help_heading = "Reading words")]
    pub encoding: Option<&'static Encoding>,
}

#[derive(Debug, Args)]
pub struct DeckArgs {
    /// A file of words, a link that holds a deck, or - for standard input
    #[arg(value_name = "FILE")]
    pub file: PathBuf,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub reading: WordArgs,
}

#[derive(Debug, Args)]
pub struct MoveArgs {
    /// A move file, or - for standard input; played after a save's own moves
    #[arg(value_name = "MOVES")]
    pub source: Option<PathBuf>,
    #[command(flatten)]
    pub convention: ConventionArgs,
}

#[derive(Debug, Args)]
pub struct ConventionArgs {
    /// A move is a row and then a column
    #[arg(long, help_heading = "Reading moves")]
    pub row_first: bool,
    /// Rows count from the top
    #[arg(long, help_heading = "Reading moves")]
    pub from_top: bool,
    /// Columns and rows count from 1
    #[arg(long, help_heading = "Reading moves")]
    pub from_one: bool,
}

#[derive(Debug, Args)]
pub struct GameArgs {
    /// A board file, a Tatham ID or save, a share code, or - for standard input
    #[arg(value_name = "B")]
    pub board: PathBuf,
    /// [default: what the ID, save or code says, else standard]
    #[arg(long, value_name = "S", value_parser = scoring(), ignore_case = true)]
    pub scoring: Option<Scoring>,
    #[command(flatten)]
    pub reading: ReadArgs,
}

#[derive(Debug, Args)]
pub struct RateArgs {
    #[command(flatten)]
    pub game: GameArgs,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Args)]
#[command(allow_negative_numbers = true)]
pub struct SolveArgs {
    /// Board files, folders of them, Tatham IDs or saves, share codes, or - for standard input
    #[arg(value_name = "B", required = true)]
    pub boards: Vec<PathBuf>,
    /// [default: what the ID, save or code says, else standard]
    #[arg(long, value_name = "S", value_parser = scoring(), ignore_case = true)]
    pub scoring: Option<Scoring>,
    /// Print JSON, a line for each board
    #[arg(long)]
    pub json: bool,
    /// Search each board for this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "1")]
    pub time: Duration,
    /// Search this many positions, for the same answer on every run and machine within one release
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..), conflicts_with = "time")]
    pub effort: Option<u64>,
    /// Searches with different numbers are independent of each other
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// [default: every core; at most 32 are used]
    #[arg(long, value_name = "N", value_parser = up_to(4096))]
    pub threads: Option<usize>,
    /// Also keep each board's best line yet in this folder, as NAME-moves.txt, while the search goes on
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub moves_dir: Option<PathBuf>,
    /// Go on improving this line: a move file, or a folder that --moves-dir wrote
    #[arg(long, value_name = "MOVES")]
    pub from: Option<PathBuf>,
    #[command(flatten)]
    pub reading: ReadArgs,
    #[command(flatten)]
    pub convention: ConventionArgs,
}

#[derive(Debug, Args)]
pub struct ScoreArgs {
    #[command(flatten)]
    pub game: GameArgs,
    #[command(flatten)]
    pub moves: MoveArgs,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Args)]
#[command(after_help = "With no MOVES, it shows a save's own moves, or else the solver's line.")]
pub struct WatchArgs {
    #[command(flatten)]
    pub game: GameArgs,
    #[command(flatten)]
    pub moves: MoveArgs,
    /// Write the game as a looping GIF, and open no window
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub gif: Option<PathBuf>,
}
