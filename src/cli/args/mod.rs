//! The command line's grammar.

mod games;
mod tools;
mod values;

pub use games::{Choice, ListedGame, SeedChoice};
pub use tools::{
    BoardFormat, ConventionArgs, DealArgs, DeckArgs, GameArgs, MoveArgs, RateArgs, ReadArgs, ScoreArgs,
    SolveArgs, WatchArgs, WordArgs,
};

use crate::rules::memory::{Players, TableSize};
use crate::rules::{Scoring, Size};
use crate::window::PresenterChoice;
use clap::{Args, Parser, Subcommand, ValueHint};
use jiff::civil::Date;
use std::path::{Path, PathBuf};
use values::{date, scoring, up_to, window_size};

const EXAMPLES: &str = "\
Examples:
  pairfall                                 open the title screen
  pairfall samegame 10 15 4                Classic SameGame: 10 rows, 15 columns, 4 colors
  pairfall puzzle --daily                  today's board, with a coach
  pairfall memory 4 6 --console            Memory in this terminal
  pairfall deal 15 15 5 > board.txt        write a board
  pairfall solve board.txt > moves.txt     search it for one second
  pairfall score board.txt moves.txt       check and score the moves
  pairfall watch board.txt moves.txt       replay them";

/// SameGame and Memory as one retro desktop game, with a solver that coaches you.
#[derive(Debug, Parser)]
#[command(name = "pairfall", version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Fill the screen
    #[arg(long, global = true, help_heading = "Window and data")]
    pub fullscreen: bool,
    /// Open at this size, in logical pixels, from 160x90 to 7680x7680
    #[arg(long, global = true, value_name = "WxH", value_parser = window_size, help_heading = "Window and data")]
    pub window: Option<[u32; 2]>,
    /// The language of the games, such as de or pt-BR [default: that of Settings, or else the system's]
    #[arg(long, global = true, value_name = "TAG", help_heading = "Window and data")]
    pub lang: Option<String>,
    /// What shows the picture in the window [default: auto]
    #[arg(long, global = true, value_enum, help_heading = "Window and data")]
    pub presenter: Option<PresenterChoice>,
    /// Where scores, games and settings are kept [default: $PAIRFALL_DATA_DIR, or the platform's data folder]
    #[arg(long, global = true, value_name = "DIR", value_hint = ValueHint::DirPath, help_heading = "Window and data")]
    pub data_dir: Option<PathBuf>,
    /// Draw the opening screen at 640×360, or as --window shows it, and exit; needs no display
    #[arg(long, global = true, value_name = "FILE.png", help_heading = "Window and data")]
    pub screenshot: Option<PathBuf>,
}

impl Arguments {
    /// The picture that the command will write, and the option that names it.
    pub fn picture(&self) -> Option<(&'static str, &Path)> {
        if let Some(Command::Watch(WatchArgs { gif: Some(path), .. })) = &self.command {
            return Some(("--gif", path));
        }
        let is_idle = self.idle_options().iter().any(|&(option, _)| option == "--screenshot");
        Some(("--screenshot", self.screenshot.as_deref().filter(|_| !is_idle)?))
    }

    /// The options that were given to a command that has no use for them, each with the reason.
    pub fn idle_options(&self) -> Vec<(&'static str, &'static str)> {
        let (is_game, has_window) = match &self.command {
            None | Some(Command::Listed(_) | Command::Puzzle(_) | Command::Journey(_)) => (true, true),
            Some(Command::Memory(memory)) => (true, !memory.console || self.screenshot.is_some()),
            Some(Command::Watch(watch)) => (watch.gif.is_none(), watch.gif.is_none()),
            Some(
                Command::Deal(_)
                | Command::Deck(_)
                | Command::Solve(_)
                | Command::Score(_)
                | Command::Rate(_)
                | Command::Review(_)
                | Command::Completions { .. },
            ) => (false, false),
        };
        let no_window = (!has_window).then_some("opens no window");
        let has_deck = matches!(&self.command, Some(Command::Memory(memory)) if memory.deck.is_some());
        let options = [
            ("--deck", has_deck, (!has_window).then_some("shows numbers on the console")),
            ("--fullscreen", self.fullscreen, no_window),
            ("--window", self.window.is_some(), no_window),
            ("--presenter", self.presenter.is_some(), no_window),
            ("--screenshot", self.screenshot.is_some(), no_window),
            ("--lang", self.lang.is_some(), (!is_game).then_some("prints the same in every language")),
        ];
        let given = options.into_iter().filter(|&(_, is_given, _)| is_given);
        given.filter_map(|(name, _, reason)| Some((name, reason?))).collect()
    }
}

#[derive(Debug, Subcommand)]
pub enum Command {
    #[command(flatten)]
    Listed(ListedGame),
    /// Play SameGame with a coach and no clock
    Puzzle(PuzzleArgs),
    /// Learn SameGame in a hundred levels
    Journey(JourneyArgs),
    /// Play Memory
    Memory(MemoryArgs),
    /// Print a random board
    Deal(DealArgs),
    /// Print the pairs that a file of words gives, and what it leaves out
    Deck(DeckArgs),
    /// Search boards for a high score, and print the moves or a table
    Solve(SolveArgs),
    /// Check and score moves, or a Tatham save
    Score(ScoreArgs),
    /// Print the medal marks and the target of a board
    Rate(RateArgs),
    /// Print the coach's notes on a game, a move a line
    Review(ScoreArgs),
    /// Replay a game, or the solver's line
    Watch(WatchArgs),
    /// Print a shell's completion script
    Completions { shell: clap_complete::Shell },
}

#[derive(Debug, Args)]
#[command(allow_negative_numbers = true)]
pub struct SizeArgs {
    /// 1 to 50
    #[arg(value_parser = up_to(Size::MAX_ROWS), requires_all = ["cols", "colors"])]
    rows: Option<usize>,
    /// 1 to 80
    #[arg(value_parser = up_to(Size::MAX_COLS))]
    cols: Option<usize>,
    /// 1 to 12
    #[arg(value_parser = up_to(Size::MAX_COLORS))]
    colors: Option<usize>,
}

impl SizeArgs {
    pub fn get(&self) -> Option<Size> {
        Size::new(self.rows?, self.cols?, self.colors?).ok()
    }
}

#[derive(Debug, Args)]
#[command(
    after_help = "The default size is 10 15 4. With no size, seed or board, an unfinished game is resumed."
)]
pub struct BoardChoice {
    #[command(flatten)]
    pub size: SizeArgs,
    /// Deal the board with this number
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Play a board file, a Tatham ID or save, or - for standard input
    #[arg(long, value_name = "B", conflicts_with_all = ["rows", "seed"])]
    pub board: Option<PathBuf>,
    #[command(flatten)]
    pub reading: ReadArgs,
}

#[derive(Debug, Args)]
pub struct PuzzleArgs {
    #[command(flatten)]
    pub choice: BoardChoice,
    /// Play the daily board of today, or of DATE
    #[arg(long, value_name = "DATE", value_parser = date, conflicts_with_all = ["rows", "seed", "board"])]
    pub daily: Option<Option<Date>>,
    /// Play the small board of that day instead
    #[arg(long, requires = "daily")]
    pub mini: bool,
    /// Deal a plain random board, which may not be clearable
    #[arg(long, conflicts_with_all = ["board", "daily"])]
    pub random: bool,
    /// [default: what the ID, save or code says, else standard]
    #[arg(long, value_name = "S", value_parser = scoring(), ignore_case = true, conflicts_with = "daily")]
    pub scoring: Option<Scoring>,
}

#[derive(Debug, Args)]
#[command(allow_negative_numbers = true)]
pub struct JourneyArgs {
    /// 1 to 100 [default: the map, or level 1 for a new player]
    #[arg(value_parser = up_to(crate::journey::LEVELS))]
    pub level: Option<usize>,
}

#[derive(Debug, Args)]
#[command(
    allow_negative_numbers = true,
    mut_group("WordArgs", |group| group.requires("deck")),
    after_help = "The default size is 4 6. With no size, seed, players or deck, the window resumes an unfinished game."
)]
pub struct MemoryArgs {
    /// 1 to 26
    #[arg(value_parser = up_to(TableSize::MAX), requires = "cols")]
    pub rows: Option<usize>,
    /// 1 to 26
    #[arg(value_parser = up_to(TableSize::MAX))]
    pub cols: Option<usize>,
    /// Shuffle with this number
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Play in the terminal
    #[arg(long)]
    pub console: bool,
    /// How many play, from 1 to 4 [default: 1, or one more than --computers]
    #[arg(long, value_name = "N", value_parser = up_to(Players::MAX))]
    pub players: Option<usize>,
    /// How many of the players, from the last, are the gentle computer
    #[arg(long, value_name = "N", value_parser = up_to(Players::MAX))]
    pub computers: Option<usize>,
    /// pictures, animals, food, things, numbers, letters, dots, sums, arithmetic, names-LANGUAGE, a folder of photos, or a file of words [default: the last one]
    #[arg(long, value_name = "NAME|FOLDER|FILE", value_hint = ValueHint::AnyPath)]
    pub deck: Option<PathBuf>,
    #[command(flatten)]
    pub reading: WordArgs,
}
