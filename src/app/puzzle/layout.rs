//! How a puzzle looks while it is played.

use super::remark::remark;
use super::{Command, Overlay, Puzzle, PuzzleScreen, goals, level_result, medal_bar, menus, result};
use crate::app::board::{self, Highlights, add_tag, removable, speech};
use crate::app::look::Theme;
use crate::app::ui::{Hud, Places, Stat, Ui};
use crate::app::words;
use crate::gfx::Rect;
use crate::journey::LEVELS;
use crate::message;
use crate::message::Message;
use crate::profile::Origin;
use crate::rules::{Daily, Scoring};

pub fn lay_out<'a>(screen: &'a PuzzleScreen, ui: &mut Ui<'a, Command>, area: Rect) {
    let (context, puzzle, game) = (ui.context, &screen.puzzle, screen.puzzle.history.present());
    let (board, score) = (game.board(), screen.score.value(context.now()));
    menus::add_shortcuts(ui, puzzle);
    let (title, subtitle) = heading(puzzle);
    let has_goals = !puzzle.goals().is_empty();
    let hud = Hud {
        title,
        subtitle,
        stats: if has_goals { goals::stats(ui, puzzle, score) } else { stats(puzzle, score, ui.theme) },
        gauge_height: if has_goals { goals::GAUGE_HEIGHT } else { medal_bar::HEIGHT },
        remark: remark(puzzle, ui.theme),
        actions: menus::in_panel(puzzle, context),
        proportions: [board.size().cols(), board.size().rows()],
    };
    let Places { stage, gauge, extra, grid } =
        hud.lay_out(ui, area, |stage| board::on_stage(board.size(), stage));
    if has_goals {
        goals::gauge(ui, gauge, puzzle);
    } else {
        ui.picture("medal-bar", gauge, move |painter, rect| medal_bar::draw(painter, rect, puzzle, score));
        ui.spoken_as(|| medal_bar::in_words(puzzle));
    }
    ui.tiles_left(extra, game);

    let shows_result = puzzle.is_over() && context.now() >= screen.view.rests_at();
    let is_faded = shows_result || screen.overlay.is_some();
    let grid = grid.showing_tile(screen.cursor);
    let cursor = screen.cursor.filter(|_| context.is_keyboard() && !is_faded && !puzzle.is_over());
    let hint =
        puzzle.hint().or(puzzle.better_move().filter(|_| puzzle.request.is_none())).filter(|_| !is_faded);
    let marked = puzzle.planned_tiles();
    let pointed = screen
        .cursor
        .map_or_else(|| screen.view.pointed(&grid, board, context), |_| cursor)
        .filter(|_| !is_faded);
    let (lit, suggested) = (removable(board, pointed), removable(board, hint));
    let tagged = if lit.is_empty() { suggested.clone() } else { lit.clone() };
    let notes = [(suggested.clone(), "spoken-suggested"), (marked.clone(), "spoken-marked")];
    ui.board("board", grid, Command::Point(grid), move |painter| {
        screen.view.draw(
            painter,
            &grid,
            board,
            &Highlights {
                lit: &lit,
                suggested: &suggested,
                marked: if is_faded { &[] } else { &marked },
                is_faded,
                rim: None,
            },
        );
        if let Some(cell) = cursor {
            painter.brackets(grid.tile(cell));
        }
    });
    speech::name_cells(ui, board, game.scoring(), screen.cursor, |cell| {
        notes.iter().find(|(cells, _)| cells.contains(&cell)).map(|&(_, note)| note)
    });
    add_tag(ui, stage, &grid, board, &tagged, game.scoring());
    ui.decoration("flourishes", stage, move |painter, stage| {
        screen.view.flourishes.draw(painter, &grid, stage)
    });
    match screen.overlay {
        Some(Overlay::Menu) => menus::menu(ui, stage, puzzle),
        Some(Overlay::Files) => menus::files(ui, stage, puzzle),
        None if shows_result && has_goals => {
            level_result::lay_out(ui, stage, puzzle, screen.tally.progress(context.now()))
        }
        None if shows_result => result::lay_out(ui, stage, puzzle, screen.tally.progress(context.now())),
        None => {}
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

fn stats(puzzle: &Puzzle, score: i32, theme: &Theme) -> Vec<Stat> {
    let mut score = Stat::new("score", words::number(score), theme.paper);
    match puzzle.history.line().scoring() {
        Scoring::Standard => {}
        other => score.caption = message!("score-by", scoring = words::scoring(other)),
    }
    if let Some(rival) = puzzle.rival {
        return vec![score, Stat::new("rival", words::number(rival.score), theme.bad)];
    }
    let value = puzzle.target.map_or("unknown-yet".into(), |target| words::number(target.score));
    let mut target = Stat::new("target", value, theme.gold);
    if puzzle.target.is_some_and(|target| target.proven) {
        target.caption = "optimal".into();
    }
    vec![score, target]
}
