//! The dialog at the end of a puzzle.

use super::{Command, medal_bar, menus};
use crate::engine::look::Metal;
use crate::engine::motion::signed;
use crate::engine::ui::{Button, Dialog, Label, Type, Ui};
use crate::engine::words;
use crate::games::puzzle::model::{Medals, Origin, Puzzle};
use crate::gfx::Rect;
use crate::medals::Medal;
use crate::message;
use crate::message::Message;

/// `tally` is how far the counting has come, while it lasts.
pub fn lay_out<'a>(
    ui: &mut Ui<'a, Command>,
    stage: Rect,
    puzzle: &'a Puzzle,
    medals: &'a Medals,
    tally: Option<f32>,
) {
    let (context, game) = (ui.context, puzzle.history.present());
    ui.cover(stage, 0);
    let mut dialog = match game.board().tiles_left() {
        _ if puzzle.beats_solver() => Dialog::new(ui, stage, 320, "solver-beaten"),
        0 => Dialog::new(ui, stage, 320, "board-cleared"),
        _ => Dialog::new(ui, stage, 320, "no-moves-left").plain(),
    };
    let steps = tally.map_or(4, |progress| (progress * 4.0) as i32);
    dialog.row(76, move |ui, mut rect| {
        medal(ui, rect.cut_left(rect.w * 3 / 10, 6), puzzle, steps >= 3);
        sum(ui, rect, puzzle, steps);
    });
    let next_mark = medals.marks.unwrap_or_default().all().find(|&(_, mark)| mark > game.score());
    let next = match (next_mark, medals.target) {
        (Some((medal, mark)), _) => Some((medal_bar::mark_name(medal), mark)),
        (None, _) if game.moves().is_empty() => None,
        (None, target) => {
            target.map(|target| (if target.proven { "best-possible" } else { "target-was" }, target.score))
        }
    };
    if let Some(rival) = medals.rival {
        dialog.entry(
            if game.score() > rival.score { "rival-beaten" } else { "rival-ahead" },
            words::number(rival.score),
        );
    }
    if let Some((name, score)) = next {
        dialog.entry(name, words::number(score));
    }
    let mut figures = vec![
        ("biggest-popped", words::number(game.biggest_group())),
        ("time-taken", words::time(puzzle.time)),
    ];
    if let Origin::Daily { on_time: true, .. } = puzzle.origin {
        figures.push((
            "daily-streak",
            words::number(context.profile().records.progress.streak(context.today())),
        ));
    }
    dialog.figures(figures);
    if puzzle.used_hints {
        dialog.text(Label::named("with-help", Type::Body, context.theme().dim).centered());
    }
    let review = Button::new("review", Command::Review).key('v').enabled(!game.moves().is_empty());
    let share = Button::new("share-result", Command::Share).key('s');
    dialog.show(if matches!(puzzle.origin, Origin::Daily { .. }) || medals.rival.is_some() {
        vec![share.primary(), review, menus::start_over(!game.moves().is_empty(), "start-over")]
    } else {
        vec![review.primary(), share, Button::new("new-board", Command::NewBoard).key('r')]
    });
}

fn medal(ui: &mut Ui<Command>, mut rect: Rect, puzzle: &Puzzle, is_due: bool) {
    let (theme, caption) = (ui.theme, rect.cut_bottom(16, 0));
    let ramp = if puzzle.beats_solver() { Some(theme.tiles[6]) } else { puzzle.medal().map(Metal::of) };
    let ramp = ramp.filter(|_| is_due);
    ui.picture("medal", rect, move |painter, rect| painter.medal(rect.top_center(35), 24, ramp));
    let name = match puzzle.medal() {
        _ if !is_due => return,
        _ if puzzle.beats_solver() => "champion",
        None if puzzle.for_medals().is_some_and(|medals| medals.marks.is_none()) => "unknown-yet",
        None => "no-medal",
        Some(Medal::Bronze) => "bronze",
        Some(Medal::Silver) => "silver",
        Some(Medal::Gold) => "gold",
    };
    ui.label(
        caption,
        Label::new("award", name, Type::Strong, ramp.map_or(theme.dim, |ramp| ramp.base)).centered(),
    );
}

/// The groups, the ending and the total, of which the first `steps` and one more are shown.
fn sum(ui: &mut Ui<Command>, mut rect: Rect, puzzle: &Puzzle, steps: i32) {
    let (theme, game) = (ui.theme, puzzle.history.present());
    let ending = game.score() - game.group_points();
    let ending_name: Message = match game.board().tiles_left() {
        0 if game.scoring().clear_bonus() > 0 => "clearing-bonus".into(),
        tiles => message!("tiles-remaining", tiles = tiles),
    };
    let lines = [
        ("group-points".into(), words::number(game.group_points()), Type::Body, theme.paper, 20),
        (
            ending_name,
            words::number(signed(ending)),
            Type::Body,
            if ending < 0 { theme.bad } else { theme.good },
            24,
        ),
        ("total".into(), words::number(game.score()), Type::Figure, theme.gold, 32),
    ];
    for (line, (name, value, kind, color, height)) in lines.into_iter().enumerate().take(steps as usize + 1) {
        let place = rect.cut_top(height, 0);
        if kind == Type::Figure {
            ui.rule("sum-rule", place);
        }
        ui.entry(
            place,
            Label::new(("sum-name", line), name, Type::Body, theme.dim),
            Label::new(("sum", line), value, kind, color),
        );
    }
}
