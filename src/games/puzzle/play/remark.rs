//! What the coach says while a puzzle is played.

use super::goals;
use crate::coach::plan::Plan;
use crate::engine::look::Theme;
use crate::engine::{Context, words};
use crate::games::puzzle::model::{Clearability, Depth, Hint, Objective, Puzzle, Request, Rewound, Rival};
use crate::gfx::Rgba;
use crate::journey::{Chapter, Level};
use crate::message;
use crate::message::Message;

pub fn remark(puzzle: &Puzzle, context: &Context) -> (Message, Rgba) {
    let theme = context.theme();
    let is_later_try = || puzzle.earlier_score(&context.profile().records.progress).is_some();
    answer(puzzle, theme).unwrap_or_else(|| match &puzzle.objective {
        Objective::Medals(_) if puzzle.history.moves_made() == 0 && is_later_try() => {
            (if puzzle.used_hints { "coach-later-helped-try" } else { "coach-later-try" }.into(), theme.paper)
        }
        Objective::Medals(medals) => (on_medals(puzzle, medals.rival), theme.dim),
        Objective::Stars(_) => on_goals(puzzle, theme),
    })
}

/// To what the player has asked.
fn answer(puzzle: &Puzzle, theme: &Theme) -> Option<(Message, Rgba)> {
    let (name, color) = match (puzzle.request?, puzzle.verdict(), puzzle.shown_hint()) {
        (Request::Rewound(rewound), ..) => return Some((describe(rewound), theme.paper)),
        (Request::Rewind, ..) => ("coach-rewinding", theme.paper),
        (.., Some((Hint { stars: 0, .. }, _))) if puzzle.small_level().is_some() => {
            ("coach-no-star", theme.bad)
        }
        (.., Some((hint, Depth::Idea))) => return Some((idea(hint), theme.gold)),
        (.., Some((hint, Depth::Move))) => return Some((promise(puzzle, hint), theme.gold)),
        (_, Some(Clearability::Yes), _) => ("coach-yes", theme.good),
        (_, Some(Clearability::No), _) => ("coach-no", theme.bad),
        (_, Some(Clearability::Unknown), _) => ("coach-unknown", theme.paper),
        (Request::Hint(_) | Request::Verdict(_), None, None) => ("coach-thinking", theme.paper),
    };
    Some((name.into(), color))
}

fn idea(hint: &Hint) -> Message {
    match &hint.plan {
        Plan::Save { main, .. } if main.color == hint.first_color => {
            message!("plan-save-marked", color = words::color(main.color), tiles = main.tiles.len())
        }
        Plan::Save { main, second: None } => {
            message!("plan-save", color = words::color(main.color), tiles = main.tiles.len())
        }
        Plan::Save { main, second: Some(second) } => message!(
            "plan-save-two",
            color = words::color(main.color),
            tiles = main.tiles.len(),
            other = words::color(second.color),
            more = second.tiles.len()
        ),
        Plan::CashIn(group) => {
            message!("plan-cash-in", color = words::color(group.color), tiles = group.tiles.len())
        }
        Plan::StartWith(group) => message!("plan-start-with", color = words::color(group.color)),
    }
}

fn promise(puzzle: &Puzzle, hint: &Hint) -> Message {
    match puzzle.level() {
        _ if hint.stars == 0 => message!("coach-hint", points = hint.final_score),
        Some(_) => message!("coach-hint-stars", stars = u32::from(hint.stars)),
        None => "coach-hint-goal".into(),
    }
}

fn on_medals(puzzle: &Puzzle, rival: Option<Rival>) -> Message {
    match (puzzle.is_over(), puzzle.history.moves_made(), rival) {
        (true, 0, _) => "coach-no-move".into(),
        (true, ..) if puzzle.history.board().is_cleared() => "coach-well-done".into(),
        (true, ..) => "coach-game-over".into(),
        (false, 0, Some(rival)) if rival.was_helped => message!("coach-helped-rival", points = rival.score),
        (false, 0, Some(rival)) => message!("coach-rival", points = rival.score),
        (false, 0, None) if puzzle.used_hints => "coach-board-had-help".into(),
        (false, 0, None) => "coach-opening".into(),
        (false, ..) if puzzle.standing == 0 => "coach-pairs-build".into(),
        (false, ..) => message!("coach-standing", points = puzzle.standing),
    }
}

fn on_goals(puzzle: &Puzzle, theme: &Theme) -> (Message, Rgba) {
    let (goals, game) = (puzzle.goals(), puzzle.history.present());
    let lesson = puzzle.level().and_then(lesson);
    let next = usize::from(puzzle.stars());
    match (goals::obstacle(goals[0], game), lesson) {
        (Some(obstacle), _) => (obstacle, theme.bad),
        _ if puzzle.is_over() && next > 0 => ("coach-well-done".into(), theme.good),
        (None, Some(lesson)) if puzzle.is_guided() => (lesson, theme.paper),
        _ if game.moves().is_empty() && puzzle.used_hints && puzzle.level().is_some() => {
            let second = Message::from("coach-board-had-help");
            (message!("sentences", first = goals::sentence(goals, 0), second = second), theme.paper)
        }
        (None, Some(lesson)) if game.moves().is_empty() => {
            (message!("sentences", first = lesson, second = goals::sentence(goals, 0)), theme.paper)
        }
        _ if puzzle.better_move().is_some() => {
            let second = Message::from("coach-better-move");
            (message!("sentences", first = goals::sentence(goals, 0), second = second), theme.paper)
        }
        _ => (goals::sentence(goals, next), theme.paper),
    }
}

/// One line for each opening level, for a master game, and where a chapter begins.
fn lesson(level: &Level) -> Option<Message> {
    if let Some(moves) = level.master_moves {
        return Some(message!("lesson-master", moves = moves));
    }
    let chapter = Chapter::of_level(level.number);
    let name = match (chapter, level.number - chapter.levels().start()) {
        (Chapter::Pop, 0) => "lesson-pop",
        (Chapter::Pop, 1) => "lesson-tiles-fall",
        (Chapter::Pop, 2) => "lesson-big-groups",
        (Chapter::Pop, 3) => "lesson-order",
        (Chapter::Fall, 0) => "lesson-fall",
        (Chapter::Close, 0) => "lesson-close",
        (Chapter::NeverOne, 0) => "lesson-never-one",
        (Chapter::SaveOne, 0) => "lesson-save-one",
        (Chapter::SaveTwo, 0) => "lesson-save-two",
        (Chapter::Choose, 0..3) => "lesson-choose",
        (Chapter::Rescue, 0..3) => "lesson-rescue",
        (Chapter::LookAhead, 0..3) => "lesson-look-ahead",
        (Chapter::PlanEnding, 0..3) => "lesson-plan-ending",
        _ => return None,
    };
    Some(name.into())
}

fn describe(rewound: Rewound) -> Message {
    match rewound {
        Rewound::NotNeeded => "rewind-not-needed".into(),
        Rewound::Back { moves, is_proven: true } => message!("rewound-proven", moves = moves),
        Rewound::Back { moves, is_proven: false } => message!("rewound", moves = moves),
        Rewound::Nowhere { is_proven: true } => "rewind-impossible".into(),
        Rewound::Nowhere { is_proven: false } => "rewind-failed".into(),
    }
}
