//! How a puzzle looks while it is played.

use super::remark::remark;
use super::{Command, PuzzleScreen, goals, level_result, medal_bar, menus, result};
use crate::engine::board::{self, Emphasis};
use crate::engine::look::{Metal, Theme};
use crate::engine::ui::{Hud, Places, Stat, Ui};
use crate::engine::words;
use crate::games::puzzle::model::{Medals, Objective, Origin, Puzzle};
use crate::gfx::Rect;
use crate::journey::LEVELS;
use crate::medals::Medal;
use crate::message;
use crate::message::Message;
use crate::rules::{Daily, Scoring};

pub fn lay_out<'a>(screen: &'a PuzzleScreen, ui: &mut Ui<'a, Command>, area: Rect) {
    let (context, puzzle, game) = (ui.context, &screen.puzzle, screen.puzzle.history.present());
    let (board, score) =
        (game.board(), screen.group_points.value(context.now()) + screen.ending.value(context.now()));
    let abilities = menus::abilities(puzzle, context);
    menus::add_shortcuts(ui, puzzle, abilities);
    let (title, subtitle) = heading(puzzle);
    let (stats, gauge_height) = match &puzzle.objective {
        Objective::Medals(medals) => (stats(screen, medals, score, ui.theme), medal_bar::HEIGHT),
        Objective::Stars(_) => (goals::stats(ui, puzzle, score), goals::GAUGE_HEIGHT),
    };
    let hud = Hud {
        title,
        subtitle,
        stats,
        gauge_height,
        remark: remark(puzzle, context),
        actions: menus::in_panel(puzzle, abilities, screen.shows_coach, ui.has_dialog()),
        proportions: [board.size().cols(), board.size().rows()],
    };
    let Places { stage, gauge, extra, grid } =
        hud.lay_out(ui, area, |stage| board::on_stage(board.size(), stage));
    match &puzzle.objective {
        Objective::Medals(medals) => medal_bar::add(ui, gauge, puzzle, medals, score),
        Objective::Stars(_) => goals::gauge(ui, gauge, puzzle),
    }
    ui.tiles_left(extra, game);

    let hint = puzzle.hint().or(puzzle.better_move().filter(|_| puzzle.request.is_none()));
    let emphasis = Emphasis { hint, marked: puzzle.planned_tiles(), rim: None };
    screen.view.lay_out(ui, (stage, grid), game, Command::Point, emphasis);
    if screen.view.shows_result(game, context) && !ui.has_dialog() {
        let tally = screen.tally.progress(context.now());
        match &puzzle.objective {
            Objective::Medals(medals) => result::lay_out(ui, stage, puzzle, medals, tally),
            Objective::Stars(_) => level_result::lay_out(ui, stage, screen, tally),
        }
    } else if puzzle.is_over() && !ui.has_dialog() {
        // Nobody has to wait for a celebration to end.
        let buttons = match &puzzle.objective {
            Objective::Medals(medals) => result::buttons(puzzle, medals),
            Objective::Stars(_) => level_result::buttons(screen, context),
        };
        buttons.into_iter().for_each(|button| ui.shortcut(button.by_default(false)));
    }
    if !ui.has_dialog() {
        screen.view.flourishes.lay_out(ui, grid, stage);
    }
}

fn heading(puzzle: &Puzzle) -> (Message, Message) {
    // A seed is a name and not an amount. The longest leave no room for a word before them.
    let source = match puzzle.origin {
        Origin::Clearable { seed } | Origin::Random { seed } if seed > u32::MAX.into() => {
            words::number(seed.to_string())
        }
        Origin::Clearable { seed } => message!("seed-is", seed = seed.to_string()),
        Origin::Random { seed } => message!("random-seed-is", seed = seed.to_string()),
        Origin::Daily { date, kind: Daily::Board, .. } => return ("daily-title".into(), words::date(date)),
        Origin::Daily { date, kind: Daily::Mini, .. } => return ("mini-title".into(), words::date(date)),
        Origin::Level { number } => {
            return ("level-heading".into(), message!("level-of", number = number, levels = LEVELS));
        }
        Origin::Retry { .. } => return ("retry-title".into(), "retry-subtitle".into()),
        Origin::Imported => "imported-board".into(),
    };
    ("puzzle-title".into(), source)
}

/// The score, and the next thing to reach. The solver's target comes after gold, or with the coach.
fn stats(screen: &PuzzleScreen, medals: &Medals, points: i32, theme: &Theme) -> Vec<Stat> {
    let mut score = Stat::new("score", words::number(points), theme.paper);
    match screen.puzzle.history.present().scoring() {
        Scoring::Standard => {}
        other => score.caption = message!("score-by", scoring = words::scoring(other)),
    }
    if let Some(rival) = medals.rival {
        return vec![score, Stat::new("rival", words::number(rival.score), theme.bad)];
    }
    let next = match medals.marks {
        Some(marks) => {
            marks.all().find(|&(_, mark)| mark > points).map(|(medal, mark)| (medal, words::number(mark)))
        }
        None => Some((Medal::Bronze, "unknown-yet".into())),
    };
    if let Some((medal, mark)) = next.filter(|_| !screen.shows_coach) {
        let stat = Stat::new("next-mark", mark, Metal::of(medal).base);
        return vec![score, Stat { caption: words::medal(medal).into(), ..stat }];
    }
    let value = medals.target.map_or("unknown-yet".into(), |target| words::number(target.score));
    let mut target = Stat::new("target", value, theme.gold);
    if medals.target.is_some_and(|target| target.proven) {
        target.caption = "optimal".into();
    }
    vec![score, target]
}
