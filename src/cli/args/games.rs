//! A subcommand for each game of the list that has none of its own.

use super::BoardChoice;
use crate::engine::GameKind;
use crate::games;
use clap::error::ErrorKind;
use clap::{ArgMatches, Args, Command, FromArgMatches, Subcommand};
use std::fmt;

pub struct ListedGame {
    pub kind: &'static dyn GameKind,
    pub choice: Choice,
}

#[derive(Debug)]
pub enum Choice {
    Board(BoardChoice),
    /// For a game of one size.
    Seed(SeedChoice),
}

#[derive(Debug, Args)]
pub struct SeedChoice {
    /// Deal the game with this number, which is the same for everyone
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl fmt::Debug for ListedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:?}", self.kind.mode(), self.choice)
    }
}

fn named(name: &str) -> Option<&'static dyn GameKind> {
    games::ALL.iter().copied().find(|kind| kind.subcommand().is_some_and(|[own, _]| own == name))
}

impl Subcommand for ListedGame {
    fn augment_subcommands(command: Command) -> Command {
        command.subcommands(games::ALL.iter().filter_map(|kind| {
            let ([name, about], [rows, cols, colors]) = (kind.subcommand()?, kind.sizes().usual.into());
            if kind.sizes().is_fixed() {
                let note = "With no seed, an unfinished game is resumed.";
                return Some(SeedChoice::augment_args(Command::new(name)).about(about).after_help(note));
            }
            let note = format!(
                "The default size is {rows} {cols} {colors}. With no size, seed or board, an unfinished game is resumed."
            );
            Some(BoardChoice::augment_args(Command::new(name)).about(about).after_help(note))
        }))
    }

    fn augment_subcommands_for_update(command: Command) -> Command {
        Self::augment_subcommands(command)
    }

    fn has_subcommand(name: &str) -> bool {
        named(name).is_some()
    }
}

impl FromArgMatches for ListedGame {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let chosen = matches.subcommand().and_then(|(name, matches)| Some((named(name)?, matches)));
        let (kind, matches) = chosen.ok_or(clap::Error::new(ErrorKind::InvalidSubcommand))?;
        let choice = match kind.sizes().is_fixed() {
            true => Choice::Seed(SeedChoice::from_arg_matches(matches)?),
            false => Choice::Board(BoardChoice::from_arg_matches(matches)?),
        };
        Ok(Self { kind, choice })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|game| *self = game)
    }
}
