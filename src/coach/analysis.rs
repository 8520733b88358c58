//! Judging a game: what each position was worth, and which moves cost the most.
//!
//! Every position holds a line to the end of the game, so every figure can be replayed. A move
//! costs what the line before it scores above the line after it.

use super::course::Course;
use super::position::Position;
use super::{Answer, Clearing, Limit, Mistake, Note, Purpose, Question, Topic};
use crate::rules::{Cell, Game};
use std::cmp::Reverse;

const MARKED_MOVES: usize = 3;
const FIRST_EFFORT: u64 = 20_000;
const RECHECK_EFFORT: u64 = 250_000;
const PROOF_EFFORT: u64 = 150_000;
const MOST_RECHECKS: usize = 7;
const MOST_PROOFS: usize = 3;
/// Positions with more tiles are slower to search, and get less effort in proportion.
const FULL_EFFORT_TILES: usize = 400;
/// The tiles of all judged positions together. A game with more is judged from a later move on.
const MOST_TILES: usize = 60_000;

/// Asks questions until it is settled. They are limited by effort and never by time, so a game
/// gets the same notes on every machine.
pub struct Analysis {
    game: Game,
    /// The moves before this one are not judged.
    first: usize,
    /// From the position before the first judged move to the last of the game.
    positions: Vec<Position>,
    /// The solver's target for the deal, once it is known.
    target: Option<i32>,
}

impl Analysis {
    pub fn new(game: Game) -> Self {
        let first = first_judged(&game);
        let mut replayed = game.after(first);
        let mut positions = vec![Position::new(&replayed)];
        for &cell in &game.moves()[first..] {
            replayed.play(cell).expect("these moves were legal before");
            positions.push(Position::new(&replayed));
        }
        let mut end = Course::new(game.board(), game.scoring(), &[]);
        end.imitate(&[]);
        let last = positions.len() - 1;
        let mut analysis = Self { game, first, positions, target: None };
        analysis.offer(last, end.game.moves(), end.game.score(), end.game.board().is_cleared());
        analysis
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The moves that have notes, from 0: all but the early ones of a very long game.
    pub fn judged(&self) -> std::ops::Range<usize> {
        self.first..self.game.moves().len()
    }

    /// Until then the figures keep changing, and none should be shown.
    pub fn is_settled(&self) -> bool {
        self.next_search().is_none()
    }

    /// How far it has come, in hundredths.
    pub fn progress(&self) -> usize {
        let searched = self.positions.iter().filter(|position| !position.needs(Purpose::Review)).count();
        50 * searched / self.positions.len() + 50 * self.count(Purpose::Recheck) / MOST_RECHECKS
    }

    /// The best score found for the deal.
    pub fn best(&self) -> i32 {
        self.positions[0].reach.max(self.target.unwrap_or(i32::MIN))
    }

    /// The best final score known after `moves` moves, from the first judged position on.
    pub fn reach(&self, moves: usize) -> i32 {
        self.positions[moves - self.first].reach
    }

    /// The line that reaches it.
    pub fn line(&self, moves: usize) -> &[Cell] {
        &self.positions[moves - self.first].line
    }

    pub fn cost(&self, index: usize) -> i32 {
        self.reach(index) - self.reach(index + 1)
    }

    /// The costliest moves that have had a second look, in the order they were played.
    pub fn marked(&self) -> Vec<usize> {
        let mut marked = self.by_cost();
        marked.retain(|index| !self.positions[index + 1 - self.first].needs(Purpose::Recheck));
        marked.truncate(MARKED_MOVES);
        marked.sort_unstable();
        marked
    }

    /// `None` for a move that is not judged, and for all until it is settled.
    pub fn note(&self, index: usize) -> Option<Note> {
        if !self.judged().contains(&index) || !self.is_settled() {
            return None;
        }
        let [before, after] = [index, index + 1].map(|moves| &self.positions[moves - self.first]);
        let moves = &self.game.moves()[index..];
        let mistake = (self.cost(index) > 0).then(|| {
            let own = Game::replay(before.board.clone(), self.game.scoring(), moves);
            Mistake::new(
                &own.expect("these moves were legal before"),
                &after.line,
                &before.line,
                after.clearing,
            )
        });
        Some(Note { before: before.board.clone(), played: moves[0], after: after.board.clone(), mistake })
    }

    pub fn topic(&self) -> Option<Topic> {
        let (place, purpose) = self.next_search()?;
        let board = if purpose == Purpose::Target { self.game.start() } else { &self.positions[place].board };
        Some(Topic { purpose, position: board.key(), scoring: self.game.scoring() })
    }

    pub fn question(&self) -> Option<Question> {
        let (place, purpose) = self.next_search()?;
        let effort = match purpose {
            Purpose::Target => return Some(Question::for_target(self.game.start(), self.game.scoring())),
            Purpose::Recheck => RECHECK_EFFORT,
            Purpose::Proof => PROOF_EFFORT,
            _ => FIRST_EFFORT,
        };
        let Position { board, line, .. } = &self.positions[place];
        let effort = effort * FULL_EFFORT_TILES as u64 / board.tiles_left().max(FULL_EFFORT_TILES) as u64;
        Some(Question {
            topic: self.topic()?,
            board: board.clone(),
            limit: Limit::Effort(effort),
            known: line.clone(),
        })
    }

    /// An answer to anything but its present question is ignored.
    pub fn learn(&mut self, answer: &Answer) {
        let search = self.next_search().filter(|_| self.topic() == Some(answer.topic));
        let Some((place, purpose)) = search else { return };
        if purpose == Purpose::Target {
            self.target = Some(answer.line.score);
            if self.first > 0 {
                return;
            }
        }
        let position = &mut self.positions[place];
        position.searches.push(purpose);
        if purpose != Purpose::Proof {
            position.is_exact |= answer.proven;
        } else if !answer.line.clears {
            position.clearing = if answer.proven { Clearing::Impossible } else { Clearing::Unknown };
            return;
        }
        let line: Vec<Cell> = answer.line.steps.iter().map(|step| step.cell).collect();
        if self.offer(place, &line, answer.line.score, answer.line.clears) {
            self.carry_forward(place);
        }
    }

    /// The first pass runs from the end, so that each search starts from what the later ones
    /// found. Then the position after each costly move gets a longer look, in case the loss was
    /// only that of an unlucky search.
    fn next_search(&self) -> Option<(usize, Purpose)> {
        if self.target.is_none() {
            return Some((0, Purpose::Target));
        }
        if let Some(place) = self.positions.iter().rposition(|position| position.needs(Purpose::Review)) {
            return Some((place, Purpose::Review));
        }
        let mut suspects = self.by_cost().into_iter().take(MARKED_MOVES).map(|index| index + 1 - self.first);
        match suspects.find(|&place| self.positions[place].needs(Purpose::Recheck)) {
            Some(place) if self.count(Purpose::Recheck) < MOST_RECHECKS => Some((place, Purpose::Recheck)),
            _ => self.place_to_prove().map(|place| (place, Purpose::Proof)),
        }
    }

    /// The position after the move with which a clearing bonus seems to be lost.
    fn place_to_prove(&self) -> Option<usize> {
        let place = self.positions.iter().rposition(|position| position.clearing == Clearing::Possible)? + 1;
        let position = self.positions.get(place)?;
        let is_open = position.clearing == Clearing::Unknown && !position.searches.contains(&Purpose::Proof);
        let matters = self.game.scoring().clear_bonus() > 0 && self.cost(self.first + place - 1) > 0;
        (is_open && matters && self.count(Purpose::Proof) < MOST_PROOFS).then_some(place)
    }

    fn count(&self, purpose: Purpose) -> usize {
        self.positions.iter().filter(|position| position.searches.contains(&purpose)).count()
    }

    /// The moves that cost anything, costliest first.
    fn by_cost(&self) -> Vec<usize> {
        let mut costly: Vec<usize> = self.judged().filter(|&index| self.cost(index) > 0).collect();
        costly.sort_by_key(|&index| Reverse(self.cost(index)));
        costly
    }

    /// Takes in a line from `place`, and says whether it is the best there. The player's own moves
    /// lead to it, so it also serves every earlier position.
    fn offer(&mut self, place: usize, line: &[Cell], to_come: i32, clears: bool) -> bool {
        let reach = self.positions[place].banked + to_come;
        let is_best = reach > self.positions[place].reach;
        let moves = &self.game.moves()[self.first..];
        for (earlier, position) in self.positions[..=place].iter_mut().enumerate() {
            if clears {
                position.clearing = Clearing::Possible;
            }
            if reach > position.reach {
                (position.line, position.reach) = ([&moves[earlier..place], line].concat(), reach);
            }
        }
        is_best
    }

    /// Tries the line of `place` after the player's move, and so on while it is the best. A move
    /// that belongs to the line, or only changes its order, then costs nothing.
    fn carry_forward(&mut self, mut place: usize) {
        while let Some(&played) = self.game.moves().get(self.first + place) {
            let (Position { board, line, .. }, scoring) = (&self.positions[place], self.game.scoring());
            let mut course = Course::new(board, scoring, &[played]);
            let banked = course.game.group_points();
            course.imitate(&Course::new(board, scoring, line).pops);
            place += 1;
            let game = course.game;
            if !self.offer(place, &game.moves()[1..], game.score() - banked, game.board().is_cleared()) {
                break;
            }
        }
    }
}

fn first_judged(game: &Game) -> usize {
    let (mut tiles, mut all_tiles) = (game.board().tiles_left(), 0);
    let is_too_many = |popped: &usize| {
        tiles += popped;
        all_tiles += tiles;
        all_tiles > MOST_TILES
    };
    game.group_sizes().iter().rposition(is_too_many).map_or(0, |index| index + 1)
}
