//! The dialog at the end of a level or a retry.

use super::{Command, PuzzleScreen, goals, menus};
use crate::engine::flourish::stamped;
use crate::engine::help::sample_groups;
use crate::engine::look::Star;
use crate::engine::ui::{Button, Dialog, Label, Type, Ui};
use crate::engine::{Context, Key, words};
use crate::games::puzzle::journey::level_after;
use crate::gfx::Rect;
use crate::journey::SCORING;
use crate::rules::Goal;

/// The level that ends by showing what groups are worth.
const LEVEL_OF_BIG_GROUPS: usize = 3;

/// `tally` is how far the stars have come, while they appear.
pub fn lay_out<'a>(ui: &mut Ui<'a, Command>, stage: Rect, screen: &'a PuzzleScreen, tally: Option<f32>) {
    let puzzle = &screen.puzzle;
    let (theme, goals, stars) = (ui.theme, puzzle.goals(), puzzle.stars());
    let level = puzzle.level().map(|level| level.number);
    ui.cover(stage, 0);
    let mut dialog = match (stars, level) {
        (0, _) => {
            let close = words::near_clear(puzzle.history.present()).filter(|_| goals[0] == Goal::Clear);
            Dialog::new(ui, stage, 290, close.unwrap_or("goal-missed".into())).plain()
        }
        (_, None) => Dialog::new(ui, stage, 290, "goal-reached"),
        (3, _) => Dialog::new(ui, stage, 290, "level-perfect"),
        _ => Dialog::new(ui, stage, 290, "level-won"),
    };
    let shown = tally.map_or(stars, |progress| stars.min((progress * 3.0) as u8 + 1));
    dialog.row(44, move |ui, rect| {
        let kinds: Vec<Star> = (0..goals.len()).map(|index| goals::star(puzzle, index, shown)).collect();
        ui.picture("stars", rect.centered_within(48 * goals.len() as i32, rect.h), move |painter, rect| {
            for (index, &star) in kinds.iter().enumerate() {
                let lift = if index == 1 { -2 } else { 2 };
                let landed = tally.map_or(1.0, |progress| ((progress * 3.0 - index as f32) * 1.5).min(1.0));
                let side = if star == Star::Missing { 38 } else { stamped(38, landed) };
                painter.star(rect.column(index, kinds.len(), 0).center().offset(0, lift), side, star);
            }
        })
        .spoken(|| words::stars(u32::from(stars), goals.len()));
    });
    if level == Some(LEVEL_OF_BIG_GROUPS) {
        dialog.row(48, |ui, rect| sample_groups(ui, rect, SCORING.into()));
    }
    let missed = usize::from(stars);
    if missed < goals.len() {
        let wish = if stars == 0 { "goal-was" } else { "next-star" };
        let wish = crate::message!(wish, goal = goals::sentence(goals, missed));
        dialog.text(Label::new("next-goal", wish, Type::Body, theme.paper).centered());
    }
    if puzzle.used_hints && level.is_some() && stars > 0 {
        dialog.text(Label::named("with-help", Type::Body, theme.dim).centered());
    }
    let buttons = buttons(screen, dialog.ui.context);
    dialog.show(buttons);
}

pub fn buttons(
    screen @ PuzzleScreen { puzzle, .. }: &PuzzleScreen,
    context: &Context,
) -> Vec<Button<Command>> {
    let (level, stars) = (puzzle.level().map(|level| level.number), puzzle.stars());
    let next = level.and_then(|number| level_after(number, &context.profile().records.progress));
    let again = menus::start_over(puzzle.history.moves_made() > 0, "try-again");
    let leave = match level {
        Some(_) => Button::new("to-map", Command::Leave),
        None => Button::new("done", Command::Leave),
    };
    let onward = |number| Button::new("next-level", Command::OpenLevel(number)).key(Key::Char('n'));
    match next {
        // The map celebrates that.
        _ if screen.finishes_chapter => vec![again, leave.label("next-rung").key('n').primary()],
        Some(number) if stars > 0 => vec![again, onward(number).primary()],
        Some(number) => vec![onward(number).label("skip-level"), again.primary()],
        None if stars > 0 => vec![again, leave.primary()],
        None => vec![leave, again.primary()],
    }
}
