//! Memory on the console.

mod contest;
mod entry;
mod grid;
mod second_screen;
mod terminal;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use crate::engine::words;
use crate::language::Language;
use crate::message;
use crate::message::{Argument, Message};
use crate::rules::Dice;
use crate::rules::memory::{Face, FlipError, Memory, Place, Shown, Turn, perfect_memory_turns};
use entry::{Entries, Entry};
use grid::Grid;
use std::io::{self, BufRead, Write};
use terminal::Terminal;

/// Plays `game` on standard input and output until it ends or the player leaves.
pub fn play(game: &mut Memory, language: Language) -> io::Result<()> {
    let terminal = Terminal::detect();
    // Programs read the transcript, so its words never change.
    let language = if terminal.is_interactive() { language } else { Language::default() };
    // The computer's guesses follow from the table's size alone, so that a seed repeats its game.
    let dice = Dice::new(game.size().cards() as u64);
    let mut console = Console { game, dice, out: io::stdout(), terminal, language, miss: None };
    let played = console.converse(io::stdin().lock());
    second_screen::leave(&mut console.out)?;
    played?;
    console.summarize()
}

struct Console<'a, W> {
    game: &'a mut Memory,
    dice: Dice,
    out: W,
    terminal: Terminal,
    language: Language,
    /// The last turn, while its cards are on show.
    miss: Option<Turn>,
}

impl<W: Write> Console<'_, W> {
    fn converse(&mut self, input: impl BufRead) -> io::Result<()> {
        let size = self.game.size();
        self.print(message!("console-welcome", rows = size.rows(), columns = size.cols()))?;
        if !self.terminal.is_interactive() {
            self.show_board()?;
        }
        let mut entries = Entries::new(input);
        let mut reply = self.whose_turn();
        while !self.game.is_over() {
            // The second screen will be wiped, so the first keeps the turn without its numbers.
            if let Some(turn @ Turn { cards: [(first, _), (second, _)], .. }) = self.miss {
                let (first, second) = (first.to_string(), second.to_string());
                let verdict = message!("console-no-match");
                self.print(message!("console-turn", first = first, second = second, verdict = verdict))?;
                self.print(self.score(turn))?;
            }
            // A pipe has nobody to wait for.
            let entry = if self.game.computer_to_move().is_some() && !self.terminal.is_interactive() {
                self.prompt(&reply).map(|()| Entry::Nothing)?
            } else {
                self.ask(&mut entries, &reply)?
            };
            second_screen::leave(&mut self.out)?;
            self.miss = None;
            reply = match entry {
                Entry::Quit => return Ok(()),
                Entry::Nothing | Entry::Cards(_) if self.game.computer_to_move().is_some() => {
                    self.computer_plays()
                }
                Entry::Nothing => String::new(),
                Entry::Board if self.terminal.is_interactive() => String::new(),
                Entry::Board => self.show_board().map(|()| String::new())?,
                Entry::Help => self.line(message!("console-help")),
                Entry::Cards(cards) => self.turn_over(&cards).unwrap_or_else(|cause| self.mistake(cause)),
                Entry::Mistake(cause) => self.mistake(cause),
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

    fn line(&self, message: Message) -> String {
        self.language.say(&message) + "\n"
    }

    fn print(&mut self, message: Message) -> io::Result<()> {
        let line = self.line(message);
        self.out.write_all(line.as_bytes())
    }

    /// A colored part of a message. Passed as plain text, its escape codes would be spelled out.
    fn painted(&self, code: &str, message: Message) -> Argument {
        Argument::Text(self.terminal.style().paint(code, &self.language.say(&message)))
    }

    fn mistake(&self, cause: Message) -> String {
        let label = self.painted("31", message!("console-error"));
        self.line(message!("console-mistake", label = label, cause = cause))
    }

    /// That of whoever has taken `turn`.
    fn score(&self, turn: Turn) -> Message {
        message!("console-score", points = self.game.score(turn.player))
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
        let (open, style) = (self.open_cards(), self.terminal.style());
        let grid = Grid { game: self.game, open: &open, style, language: &self.language };
        writeln!(self.out, "{}", grid.whole())
    }

    /// Shows the reply to the last entry and, on a terminal, the cards and a prompt.
    fn prompt(&mut self, reply: &str) -> io::Result<()> {
        if !self.terminal.is_interactive() {
            write!(self.out, "{reply}")?;
            return self.out.flush();
        }
        let (open, style) = (self.open_cards(), self.terminal.style());
        let grid = Grid { game: self.game, open: &open, style, language: &self.language };
        let cards = if open.is_empty() {
            grid.whole()
        } else {
            let height = self.terminal.height();
            second_screen::enter(&mut self.out, height)?;
            // That screen cannot scroll.
            grid.within(height.saturating_sub(wrapped_height(reply, style.width) + 3))
        };
        let player = contest::name(self.game, self.game.player_to_move());
        let question = self.language.say(&match open.len() {
            _ if self.game.computer_to_move().is_some() => message!("console-ask-computer", player = player),
            1 => message!("console-ask-second-card"),
            0 if self.is_contest() => message!("console-ask-player", player = player),
            0 => message!("console-ask-turn"),
            _ if self.is_contest() => message!("console-ask-player-after-miss", player = player),
            _ => message!("console-ask-after-miss"),
        });
        write!(self.out, "{cards}\n{reply}{}", style.paint("1", &format!("{question}> ")))?;
        self.out.flush()
    }

    /// All cards are checked before any is turned, so a wrong entry gives nothing away.
    fn turn_over(&mut self, cards: &[Place]) -> Result<String, Message> {
        cards.iter().try_for_each(|&card| self.game.check(card)).map_err(refusal)?;
        match (cards, self.game.open_card()) {
            (&[first, second], _) if first == second => return Err(refusal(FlipError::SameCard(first))),
            ([_, _], Some(open)) => return Err(message!("console-one-more-card", card = open.to_string())),
            _ => {}
        }
        let turn = cards.iter().filter_map(|&card| self.game.flip(card).ok()?).last();
        let Some(turn) = turn else { return Ok(self.line(shown((cards[0], self.game.face(cards[0]))))) };
        Ok(self.report(turn))
    }

    fn report(&mut self, turn: Turn) -> String {
        self.miss = Some(turn).filter(|turn| !turn.is_match() && self.terminal.is_interactive());
        let [first, second] = turn.cards.map(shown);
        let verdict = if turn.is_match() {
            self.painted("1;32", message!("console-match"))
        } else {
            self.painted("31", message!("console-no-match"))
        };
        let report = message!("console-turn", first = first, second = second, verdict = verdict);
        self.line(report) + &self.line(self.score(turn)) + &self.standing() + &self.whose_turn()
    }

    fn summarize(&mut self) -> io::Result<()> {
        let turns = self.game.turns().len();
        writeln!(self.out)?;
        if self.is_contest() {
            return self.summarize_contest();
        }
        if self.game.is_over() {
            let perfect = words::decimal(perfect_memory_turns(self.game.size()));
            self.print(message!("console-finished", turns = turns, perfect = perfect))?;
            self.print(message!("console-avoidable", misses = self.game.avoidable_misses(0)))?;
        } else {
            self.print(message!("console-stopped", turns = turns, pairs = self.game.pairs_left()))?;
        }
        self.print(message!("console-final-score", points = self.game.score(0)))
    }
}

fn shown((place, face): Shown) -> Message {
    match face {
        Face::Number(number) => {
            message!("console-card", card = place.to_string(), number = u32::from(number))
        }
        Face::Blank => message!("console-blank-card", card = place.to_string()),
    }
}

fn refusal(error: FlipError) -> Message {
    match error {
        FlipError::OffBoard(last) => message!("console-off-board", last = last.to_string()),
        FlipError::FaceUp(card) => message!("console-face-up", card = card.to_string()),
        FlipError::SameCard(card) => message!("console-same-card", card = card.to_string()),
    }
}

/// The lines that `text` takes on a terminal. It errs on the safe side: escape codes count as letters,
/// and all that comes after the alphabets as two.
fn wrapped_height(text: &str, width: usize) -> usize {
    let columns = |line: &str| line.chars().map(|c| if c < '\u{1100}' { 1 } else { 2 }).sum::<usize>();
    text.lines().map(|line| columns(line).div_ceil(width.max(1)).max(1)).sum()
}
