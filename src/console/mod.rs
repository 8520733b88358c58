//! Memory on the console.

mod entry;
mod grid;
mod second_screen;
mod terminal;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use crate::rules::memory::{FlipError, Memory, Place, Turn, perfect_memory_turns};
use entry::{Entries, Entry};
use grid::Grid;
use std::io::{self, BufRead, Write};
use terminal::Terminal;

const HELP: &str = "\
Each number is on two cards. Turn over two cards a turn: a match scores +5
and stays up, anything else scores -1 and is covered again.
Columns are letters and rows are numbers. These are all the same turn:
    B3 C4     b3,c4     3B; 4C     B 3, C 4     3 2, 4 3  (row, column)
Or type one card a line, to see it before you choose the second.
Also: board, help, quit.";

/// Plays `game` on standard input and output until it ends or the player leaves.
pub fn play(game: &mut Memory) -> io::Result<()> {
    let mut console = Console { game, out: io::stdout(), terminal: Terminal::detect(), miss: None };
    let played = console.converse(io::stdin().lock());
    second_screen::leave(&mut console.out)?;
    played?;
    console.summarize()
}

struct Console<'a, W> {
    game: &'a mut Memory,
    out: W,
    terminal: Terminal,
    /// The last turn, while its cards are on show.
    miss: Option<Turn>,
}

impl<W: Write> Console<'_, W> {
    fn converse(&mut self, input: impl BufRead) -> io::Result<()> {
        let size = self.game.size();
        writeln!(
            self.out,
            "Memory, {} by {}. Type two cards like A1 B2, or help.",
            size.rows(),
            size.cols()
        )?;
        if !self.terminal.is_interactive() {
            self.show_board()?;
        }
        let mut entries = Entries::new(input);
        let mut reply = String::new();
        while !self.game.is_over() {
            // The second screen will be wiped, so the first keeps the turn without its numbers.
            if let Some(Turn { cards: [(first, _), (second, _)], .. }) = self.miss {
                writeln!(self.out, "{first}, {second}: no match\nScore: {}", self.game.score(0))?;
            }
            let entry = self.ask(&mut entries, &reply)?;
            second_screen::leave(&mut self.out)?;
            self.miss = None;
            reply = match entry {
                Entry::Quit => return Ok(()),
                Entry::Nothing => String::new(),
                Entry::Board if self.terminal.is_interactive() => String::new(),
                Entry::Board => self.show_board().map(|()| String::new())?,
                Entry::Help => format!("{HELP}\n"),
                Entry::Cards(cards) => self.turn_over(&cards).unwrap_or_else(|cause| self.mistake(&cause)),
                Entry::Mistake(cause) => self.mistake(&cause),
            };
        }
        if self.terminal.is_interactive() {
            self.show_board()?;
        }
        write!(self.out, "{reply}")
    }

    /// Prompts for an entry, and again each time that the player comes back from the shell.
    fn ask(&mut self, entries: &mut Entries<impl BufRead>, reply: &str) -> io::Result<Entry> {
        self.prompt(reply)?;
        loop {
            match entries.next() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                entry => return entry,
            }
            if self.terminal.take_return() {
                second_screen::leave(&mut self.out)?;
                self.prompt(reply)?;
            }
        }
    }

    fn mistake(&self, cause: &str) -> String {
        format!("{} {cause}.\n", self.terminal.style().paint("31", "Error:"))
    }

    fn open_cards(&self) -> Vec<Place> {
        self.miss
            .iter()
            .flat_map(|turn| turn.cards)
            .map(|(place, _)| place)
            .chain(self.game.open_card())
            .collect()
    }

    fn show_board(&mut self) -> io::Result<()> {
        let grid = Grid { game: self.game, open: &self.open_cards(), style: self.terminal.style() };
        writeln!(self.out, "{}", grid.whole())
    }

    /// Shows the reply to the last entry and, on a terminal, the cards and a prompt.
    fn prompt(&mut self, reply: &str) -> io::Result<()> {
        if !self.terminal.is_interactive() {
            write!(self.out, "{reply}")?;
            return self.out.flush();
        }
        let (open, style) = (self.open_cards(), self.terminal.style());
        let grid = Grid { game: self.game, open: &open, style };
        let cards = if open.is_empty() {
            grid.whole()
        } else {
            let height = self.terminal.height();
            second_screen::enter(&mut self.out, height)?;
            // That screen cannot scroll.
            grid.within(height.saturating_sub(reply.lines().count() + 3))
        };
        let question = match open.len() {
            0 => "Your turn",
            1 => "Second card",
            _ => "Next turn, or Enter to cover them",
        };
        write!(self.out, "{cards}\n{reply}{}", style.paint("1", &format!("{question}> ")))?;
        self.out.flush()
    }

    /// All cards are checked before any is turned, so a wrong entry gives nothing away.
    fn turn_over(&mut self, cards: &[Place]) -> Result<String, String> {
        cards.iter().try_for_each(|&card| self.game.check(card)).map_err(|error| error.to_string())?;
        match (cards, self.game.open_card()) {
            (&[first, second], _) if first == second => return Err(FlipError::SameCard(first).to_string()),
            ([_, _], Some(open)) => return Err(format!("{open} is already up, so name just one more card")),
            _ => {}
        }
        let turn = cards.iter().filter_map(|&card| self.game.flip(card).ok()?).last();
        let Some(turn) = turn else { return Ok(format!("{} = {}\n", cards[0], self.game.face(cards[0]))) };
        self.miss = Some(turn).filter(|turn| !turn.is_match() && self.terminal.is_interactive());
        let [(first, first_face), (second, second_face)] = turn.cards;
        let style = self.terminal.style();
        let verdict =
            if turn.is_match() { style.paint("1;32", "match") } else { style.paint("31", "no match") };
        Ok(format!(
            "{first} = {first_face}, {second} = {second_face}: {verdict}\nScore: {}\n",
            self.game.score(0)
        ))
    }

    fn summarize(&mut self) -> io::Result<()> {
        let game = &*self.game;
        let turns = game.turns().len();
        if game.is_over() {
            let perfect = perfect_memory_turns(game.size());
            writeln!(self.out, "\nAll pairs found. Turns: {turns} (a perfect memory averages {perfect:.1})")?;
            writeln!(self.out, "Misses you could have avoided: {}", game.avoidable_misses(0))?;
        } else {
            writeln!(self.out, "\nStopped. Turns: {turns}. Pairs left: {}", game.pairs_left())?;
        }
        writeln!(self.out, "Final score: {}", game.score(0))
    }
}
