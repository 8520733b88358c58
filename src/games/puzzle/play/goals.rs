//! The goals of a level or a retry: their words, and the stars that show which are met.

use super::{Command, Puzzle};
use crate::engine::look::Star;
use crate::engine::ui::{Label, Stat, Type, Ui};
use crate::engine::words;
use crate::gfx::Rect;
use crate::message;
use crate::message::Message;
use crate::rules::{Color, Game, Goal};

pub const GAUGE_HEIGHT: i32 = 34;

/// What to do, as an order. A score that follows a clear comes on top of it.
pub fn sentence(goals: &[Goal], index: usize) -> Message {
    match goals[index] {
        Goal::Clear => "goal-clear".into(),
        Goal::ClearIn(moves) => message!("goal-clear-in", moves = moves),
        Goal::Group(tiles) => message!("goal-group", tiles = tiles),
        Goal::Score(points) if goals[0] == Goal::Clear => message!("goal-clear-and-score", points = points),
        Goal::Score(points) => message!("goal-score", points = points),
    }
}

fn brief(goal: Goal) -> Message {
    match goal {
        Goal::Clear => "goal-clear-brief".into(),
        Goal::ClearIn(count) | Goal::Group(count) => words::number(count),
        Goal::Score(points) => words::number(points),
    }
}

/// The figure that the stars are given for.
pub fn measure(goals: &[Goal], game: &Game, score: i32) -> (&'static str, Message) {
    match goals.last() {
        Some(Goal::ClearIn(_)) => ("moves-so-far", words::number(game.moves().len())),
        Some(Goal::Group(_)) => ("biggest-so-far", words::number(game.biggest_group())),
        Some(Goal::Clear) => ("tiles-to-go", words::number(game.board().tiles_left())),
        Some(Goal::Score(_)) | None => ("score", words::number(score)),
    }
}

pub fn stats(ui: &Ui<Command>, puzzle: &Puzzle, score: i32) -> Vec<Stat> {
    let (name, value) = measure(puzzle.goals(), puzzle.history.present(), score);
    vec![Stat::new(name, value, ui.theme.paper)]
}

/// The star of the `index`th goal, when `earned` of them are shown.
pub fn star(puzzle: &Puzzle, index: usize, earned: u8) -> Star {
    match index < earned.into() {
        false => Star::Missing,
        true if puzzle.used_hints && puzzle.level().is_some() => Star::Helped,
        true => Star::Earned,
    }
}

pub fn gauge(ui: &mut Ui<Command>, rect: Rect, puzzle: &Puzzle) {
    let (rect, goals) = (rect.centered_within(150, rect.h), puzzle.goals());
    for (index, &goal) in goals.iter().enumerate() {
        let (mut place, star) = (rect.column(index, goals.len(), 0), star(puzzle, index, puzzle.stars()));
        let color = if star == Star::Missing { ui.theme.dim } else { ui.theme.gold };
        ui.label(
            place.cut_bottom(15, 0),
            Label::new(("goal", index), brief(goal), Type::Caption, color).centered(),
        )
        .silent();
        let standing = if star == Star::Missing { "spoken-goal-open" } else { "spoken-goal-met" };
        ui.picture(("goal-star", index), place, move |painter, place| painter.star(place.center(), 17, star))
            .spoken(|| message!(standing, goal = sentence(goals, index)));
    }
}

/// Why the first goal is out of reach, where counting tiles or moves proves that.
pub fn obstacle(goal: Goal, game: &Game) -> Option<Message> {
    let counts = game.board().color_counts();
    let lone = counts.iter().position(|&tiles| tiles == 1);
    match (goal, lone) {
        _ if goal.is_met(game) => None,
        (Goal::Clear | Goal::ClearIn(_), Some(color)) => {
            Some(message!("obstacle-lone-tile", color = words::color(color as Color)))
        }
        (Goal::ClearIn(moves), None) if game.moves().len() >= moves => Some("obstacle-no-moves".into()),
        (Goal::Group(tiles), _) if counts.iter().all(|&left| left < tiles) => {
            Some(message!("obstacle-too-few", tiles = tiles))
        }
        _ => None,
    }
}
