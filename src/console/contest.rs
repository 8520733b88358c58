//! What the console adds when several play. For one player it adds nothing.

use super::Console;
use crate::message;
use crate::message::Message;
use crate::rules::memory::{Memory, Seat};
use std::io::{self, Write};

pub fn name(game: &Memory, player: usize) -> Message {
    match game.players().seats()[player] {
        Seat::Person => message!("console-player", number = player + 1),
        Seat::Computer(_) => message!("console-computer", number = player + 1),
    }
}

impl<W: Write> Console<'_, W> {
    pub(super) fn is_contest(&self) -> bool {
        self.game.players().count() > 1
    }

    /// Such as `3 : 1 : 0`, in the order of the seats.
    fn pairs(&self) -> String {
        let each = (0..self.game.players().count()).map(|player| self.game.pairs(player).to_string());
        each.collect::<Vec<_>>().join(" : ")
    }

    pub(super) fn standing(&self) -> String {
        if self.is_contest() {
            self.line(message!("console-pairs", pairs = self.pairs()))
        } else {
            String::new()
        }
    }

    /// On a terminal, the prompt says it.
    pub(super) fn whose_turn(&self) -> String {
        if !self.is_contest() || self.game.is_over() || self.terminal.is_interactive() {
            return String::new();
        }
        self.line(message!("console-whose-turn", player = name(self.game, self.game.player_to_move())))
    }

    /// Plays one turn, and returns its report.
    pub(super) fn computer_plays(&mut self) -> String {
        while let Some(strength) = self.game.computer_to_move()
            && let Some(place) = self.game.computer_choice(strength, &mut self.dice)
        {
            if let Ok(Some(turn)) = self.game.flip(place) {
                return self.report(turn);
            }
        }
        String::new()
    }

    pub(super) fn summarize_contest(&mut self) -> io::Result<()> {
        let game = &*self.game;
        self.print(match game.winner() {
            _ if !game.is_over() => {
                message!("console-stopped", turns = game.turns().len(), pairs = game.pairs_left())
            }
            Some(winner) => message!("console-wins", player = name(game, winner)),
            None => message!("console-draw"),
        })?;
        self.print(message!("console-final-pairs", pairs = self.pairs()))
    }
}
