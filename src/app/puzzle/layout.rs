//! How a puzzle looks while it is played, and what the coach says.

use super::{
    Clearability, Command, Overlay, Puzzle, PuzzleScreen, Request, Rewound, medal_bar, menus, result,
};
use crate::app::board::{self, Highlights, add_tag, removable};
use crate::app::look::Theme;
use crate::app::ui::{Hud, Places, Stat, Ui};
use crate::app::words;
use crate::gfx::{Rect, Rgba};
use crate::language::Message;
use crate::message;
use crate::profile::Origin;
use crate::rules::Scoring;

pub fn lay_out<'a>(screen: &'a PuzzleScreen, ui: &mut Ui<'a, Command>, area: Rect) {
    let (context, puzzle, game) = (ui.context, &screen.puzzle, screen.puzzle.history.present());
    let (board, score) = (game.board(), screen.score.value(context.now()));
    menus::add_shortcuts(ui, puzzle);
    let (title, subtitle) = heading(puzzle);
    let hud = Hud {
        title,
        subtitle,
        stats: stats(puzzle, score, ui.theme),
        gauge_height: medal_bar::HEIGHT,
        remark: remark(puzzle, ui.theme),
        actions: menus::in_panel(puzzle, context),
        proportions: [board.size().cols(), board.size().rows()],
    };
    let Places { stage, gauge, extra, grid } =
        hud.lay_out(ui, area, |stage| board::on_stage(board.size(), stage));
    ui.picture("medal-bar", gauge, move |painter, rect| medal_bar::draw(painter, rect, puzzle, score));
    ui.tiles_left(extra, game);

    let shows_result = puzzle.is_over() && context.now() >= screen.view.rests_at();
    let is_faded = shows_result || screen.overlay.is_some();
    let grid = grid.showing_tile(screen.cursor);
    let cursor = screen.cursor.filter(|_| context.is_keyboard() && !is_faded && !puzzle.is_over());
    let hint = puzzle.hint().filter(|_| !is_faded);
    let pointed = screen
        .cursor
        .map_or_else(|| screen.view.pointed(&grid, board, context), |_| cursor)
        .filter(|_| !is_faded);
    let (lit, suggested) = (removable(board, pointed), removable(board, hint));
    let tagged = if lit.is_empty() { suggested.clone() } else { lit.clone() };
    ui.board("board", grid, Command::Point(grid), move |painter| {
        screen.view.draw(
            painter,
            &grid,
            board,
            &Highlights { lit: &lit, suggested: &suggested, is_faded, ..Highlights::default() },
        );
        if let Some(cell) = cursor {
            painter.brackets(grid.tile(cell));
        }
    });
    add_tag(ui, stage, &grid, board, &tagged, game.scoring());
    ui.decoration("flourishes", stage, move |painter, stage| {
        screen.view.flourishes.draw(painter, &grid, stage)
    });
    match screen.overlay {
        Some(Overlay::Menu) => menus::menu(ui, stage, puzzle),
        Some(Overlay::Share) => menus::share(ui, stage),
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
        Origin::Daily { date, .. } => return ("daily-title".into(), words::date(date)),
        Origin::Imported | Origin::Level { .. } | Origin::Retry { .. } => "imported-board".into(),
    };
    ("puzzle-title".into(), source)
}

fn stats(puzzle: &Puzzle, score: i32, theme: &Theme) -> Vec<Stat> {
    let mut score = Stat::new("score", words::number(score), theme.paper);
    match puzzle.history.line().scoring() {
        Scoring::Standard => {}
        other => score.caption = message!("score-by", scoring = other.to_string()),
    }
    let value = puzzle.target.map_or("unknown-yet".into(), |target| words::number(target.score));
    let mut target = Stat::new("target", value, theme.gold);
    if puzzle.target.is_some_and(|target| target.proven) {
        target.caption = "optimal".into();
    }
    vec![score, target]
}

fn remark(puzzle: &Puzzle, theme: &Theme) -> (Message, Rgba) {
    let (history, is_at_start) = (&puzzle.history, puzzle.history.moves_made() == 0);
    let (name, color) = match (puzzle.request, puzzle.verdict()) {
        (Some(Request::Rewound(rewound)), _) => return (describe(rewound), theme.paper),
        (Some(Request::Rewind), _) => ("coach-rewinding", theme.paper),
        _ if puzzle.is_over() && is_at_start => ("coach-no-move", theme.dim),
        _ if puzzle.is_over() => ("coach-game-over", theme.dim),
        _ if puzzle.hint().is_some() => {
            let to_come = puzzle.coach.advice(history.key()).map_or(0, |advice| advice.to_come);
            return (message!("coach-hint", points = history.present().group_points() + to_come), theme.gold);
        }
        (_, Some(Clearability::Yes)) => ("coach-yes", theme.good),
        (_, Some(Clearability::No)) => ("coach-no", theme.bad),
        (_, Some(Clearability::Unknown)) => ("coach-unknown", theme.paper),
        (Some(Request::Hint | Request::Verdict(_)), None) => ("coach-thinking", theme.paper),
        _ if puzzle.target.is_none() => ("coach-setting-target", theme.dim),
        _ if is_at_start => ("coach-opening", theme.dim),
        _ => ("coach-idle", theme.dim),
    };
    (name.into(), color)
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
