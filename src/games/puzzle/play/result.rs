//! The dialog at the end of a puzzle.

use super::{Command, medal_bar, menus};
use crate::engine::flourish::stamped;
use crate::engine::look::Metal;
use crate::engine::motion::signed;
use crate::engine::ui::{Button, Dialog, Label, Type, Ui};
use crate::engine::words;
use crate::games::puzzle::model::{Medals, Origin, Puzzle};
use crate::gfx::Rect;
use crate::medals::Medal;
use crate::message;
use crate::message::Message;

/// How far back a second try at the ending begins.
const ENDING_MOVES: usize = 6;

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
    let mut dialog = Dialog::new(ui, stage, 320, heading(puzzle));
    let steps = tally.map_or(5.0, |progress| progress * 4.0);
    dialog.row(76, move |ui, mut rect| {
        medal(
            ui,
            rect.cut_left(rect.w * 3 / 10, 6),
            puzzle,
            (steps >= 3.0).then_some((steps - 3.0).min(1.0)),
        );
        sum(ui, rect, puzzle, steps as i32);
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
    let earlier = puzzle.earlier_score(&context.profile().records.progress);
    let later = earlier.map(|score| message!("later-try-result", points = score));
    if let Some(note) =
        Message::joined("list", later.into_iter().chain(puzzle.used_hints.then(|| "with-help".into())))
    {
        let id = if puzzle.used_hints { "with-help" } else { "later-try" };
        dialog.text(Label::new(id, note, Type::Body, context.theme().dim).centered());
    }
    dialog.show(buttons(puzzle, medals));
}

/// The best that can truly be said.
fn heading(puzzle: &Puzzle) -> Message {
    let game = puzzle.history.present();
    match (words::near_clear(game), puzzle.medal()) {
        _ if puzzle.beats_solver() => "solver-beaten".into(),
        _ if game.board().is_cleared() => "board-cleared".into(),
        (_, Some(Medal::Gold)) => "praise-gold".into(),
        (None, Some(Medal::Silver)) => "praise-silver".into(),
        (None, Some(Medal::Bronze)) => "praise-bronze".into(),
        _ => words::praise(game).unwrap_or("no-moves-left".into()),
    }
}

/// The step that fits comes first.
pub fn buttons(puzzle: &Puzzle, medals: &Medals) -> Vec<Button<Command>> {
    let game = puzzle.history.present();
    let review = Button::new("review", Command::Review).key('v').enabled(!game.moves().is_empty());
    let share = Button::new("share-result", Command::Share).key('s');
    let new_board = Button::new("new-board", Command::NewBoard).key('r');
    let ending = Command::GoBackTo(game.moves().len().saturating_sub(ENDING_MOVES));
    let ending = words::near_clear(game).map(|_| Button::new("redo-ending", ending).key('n'));
    match ending {
        _ if matches!(puzzle.origin, Origin::Daily { .. }) || medals.rival.is_some() => {
            vec![
                share.primary(),
                review,
                ending.unwrap_or(menus::start_over(!game.moves().is_empty(), "start-over")),
            ]
        }
        _ if puzzle.medal() == Some(Medal::Gold) || game.moves().is_empty() => {
            vec![new_board.primary(), share, review]
        }
        Some(ending) => vec![ending.primary(), review, new_board],
        None => vec![review.primary(), share, new_board],
    }
}

/// Once it is due, `landed` goes from 0 to 1.
fn medal(ui: &mut Ui<Command>, mut rect: Rect, puzzle: &Puzzle, landed: Option<f32>) {
    let is_due = landed.is_some();
    let (theme, caption) = (ui.theme, rect.cut_bottom(16, 0));
    let ramp = if puzzle.beats_solver() { Some(theme.tiles[6]) } else { puzzle.medal().map(Metal::of) };
    let ramp = ramp.filter(|_| is_due);
    let radius = ramp.and(landed).map_or(24, |landed| stamped(24, landed));
    let has_badge = is_due && puzzle.history.board().is_cleared();
    ui.picture("medal", rect, move |painter, rect| {
        painter.medal(rect.top_center(35), radius, ramp);
        if has_badge {
            painter.clear_badge(rect.top_center(48).offset(21, 0), 9);
        }
    });
    let name = match puzzle.medal() {
        _ if !is_due => return,
        _ if puzzle.beats_solver() => "champion",
        None => return,
        Some(medal) => words::medal(medal),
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
            words::number(if ending == 0 { "0".into() } else { signed(ending) }),
            Type::Body,
            if ending > 0 { theme.good } else { theme.paper },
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
