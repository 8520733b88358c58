//! The mistakes that a person can learn from: those whose cost shows within a few moves.
//!
//! A lesson changes only those few, and then plays on as the player did. So it never asks for a
//! machine's foresight, and its score is that of a real game.

use super::course::Course;
use crate::rules::{Cell, Color, Game};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::Range;

const MOST_LESSONS: usize = 3;
/// A group may take so many moves to grow, and an ending so many to play.
const PREPARATION: usize = 3;
const ENDING: usize = 5;
/// One search looks at positions with this many tiles in all.
const MOST_TILES: usize = 150_000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gist {
    /// The biggest group of a color: the player's, and the one that was in reach.
    BiggerGroup {
        color: Color,
        own: usize,
        better: usize,
    },
    Clear,
    BetterEnding,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lesson {
    pub gist: Gist,
    /// The player's moves that it is about, by their numbers from 0.
    pub own: Range<usize>,
    /// From the first of those to the end of the game.
    pub line: Vec<Cell>,
    /// So many of its moves make the point.
    pub shown: usize,
    /// What the whole game then scores.
    pub score: i32,
    /// How much of the difference is seen in those moves.
    pub gain: i32,
}

/// `start`, and the games that go on from it by up to `depth` moves, shortest first.
fn continuations(start: Game, depth: usize) -> Vec<Game> {
    let (most, last) = (MOST_TILES / start.start().size().cells(), start.moves().len() + depth);
    let (mut games, mut seen, mut next) = (vec![start], HashSet::new(), 0);
    while let Some(game) =
        games.get(next).filter(|game| game.moves().len() < last && games.len() < most).cloned()
    {
        for group in game.board().groups() {
            let mut after = game.clone();
            after.play(group[0]).expect("it is a group");
            if seen.insert((after.board().key(), after.score())) {
                games.push(after);
            }
        }
        next += 1;
    }
    games
}

/// The position after `moves` of `game`, as a game of its own on no more board than is left.
pub fn position(game: &Game, moves: usize) -> Game {
    Game::new(game.after(moves).board().cropped(), game.scoring())
}

/// A way to a bigger group than the one that the last of the `own` moves popped.
fn bigger_group(game: &Game, own: Range<usize>, color: Color) -> Option<Lesson> {
    let (start, tiles, scoring) =
        (position(game, own.start), game.group_sizes()[own.end - 1], game.scoring());
    let played = Course::new(start.board(), scoring, &game.moves()[own.start..]);
    let with_pop = |way: Game| {
        let groups =
            way.board().groups().into_iter().filter(|group| way.board().get(group[0]) == Some(color));
        let group = groups.max_by_key(Vec::len).filter(|group| group.len() > tiles)?;
        Some((group.len(), [way.moves(), &group[..1]].concat()))
    };
    let mut ways = Vec::from_iter(continuations(start.clone(), PREPARATION).into_iter().filter_map(with_pop));
    ways.retain(|(_, moves)| !played.pops[0].tiles.contains(&moves[0]));
    ways.sort_by_key(|&(size, _)| Reverse(size));
    let lesson = |(better, moves): (usize, Vec<Cell>)| {
        let mut course = Course::new(start.board(), scoring, &moves);
        course.imitate(&played.pops);
        let more = course.game.score() - played.game.score();
        Lesson {
            gist: Gist::BiggerGroup { color, own: tiles, better },
            own: own.clone(),
            line: course.game.moves().into(),
            shown: moves.len(),
            score: game.score() + more,
            gain: more.min(scoring.group_points(better) - scoring.group_points(tiles)),
        }
    };
    ways.into_iter().take(8).map(lesson).min_by_key(|lesson| Reverse(lesson.gain))
}

fn better_ending(game: &Game, from: usize) -> Option<Lesson> {
    let endings = continuations(position(game, from), ENDING).into_iter().filter(|end| end.board().is_over());
    let best = endings.min_by_key(|end| Reverse(end.score()))?;
    let score = game.after(from).group_points() + best.score();
    let is_other_move = !best.start().group(game.moves()[from]).contains(best.moves().first()?);
    is_other_move.then(|| Lesson {
        gist: if best.board().is_cleared() && !game.board().is_cleared() {
            Gist::Clear
        } else {
            Gist::BetterEnding
        },
        own: from..game.moves().len(),
        line: best.moves().into(),
        shown: best.moves().len(),
        score,
        gain: score - game.score(),
    })
}

/// All that there are, the greatest gain first. Of equal ones, the later is the easier to see.
pub fn find(game: &Game) -> Vec<Lesson> {
    let (pops, moves) = (Course::new(game.start(), game.scoring(), game.moves()).pops, game.moves().len());
    let mut lessons = Vec::new();
    for color in 0..game.start().size().colors() as Color {
        let of_color = (0..moves).filter(|&index| pops[index].color == color);
        let Some(biggest) = of_color.max_by_key(|&index| pops[index].tiles.len()) else { continue };
        let starts = biggest.saturating_sub(PREPARATION)..=biggest;
        lessons.extend(starts.filter_map(|from| bigger_group(game, from..biggest + 1, color)));
    }
    if game.board().is_over() {
        lessons.extend((moves.saturating_sub(ENDING)..moves).filter_map(|from| better_ending(game, from)));
    }
    lessons.retain(|lesson| lesson.gain > 0);
    lessons.sort_by_key(|lesson| Reverse((lesson.gain, lesson.own.start)));
    lessons
}

/// Those to teach, in the order of the game. Each makes up its share of the `gap` to the next medal,
/// and none is about a move that a hint `advised`.
pub fn choose(found: &[Lesson], gap: i32, advised: &[usize]) -> Vec<Lesson> {
    let mut chosen: Vec<Lesson> = Vec::new();
    for lesson in found.iter().filter(|lesson| lesson.gain >= gap / MOST_LESSONS as i32) {
        let is_taken =
            |index| advised.contains(&index) || chosen.iter().any(|other| other.own.contains(&index));
        if chosen.len() < MOST_LESSONS && !lesson.own.clone().any(is_taken) {
            chosen.push(lesson.clone());
        }
    }
    chosen.sort_by_key(|lesson| lesson.own.start);
    chosen
}
