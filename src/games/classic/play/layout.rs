//! How Classic looks.

use super::{ClassicScreen, Clock, Command, MODE, TICK, URGENT};
use crate::engine::board::{self, Emphasis, draw_well};
use crate::engine::controls::Common;
use crate::engine::look::{Painter, Symbol};
use crate::engine::ui::{Button, Dialog, GAP, Hud, Label, Places, Stat, Type, Ui};
use crate::engine::{Context, words};
use crate::gfx::{Rect, Rgba};
use crate::message;
use crate::message::Message;
use crate::rules::classic::{MOVE_TIME, PENALTY};

const SEGMENTS: usize = 25;

pub fn lay_out<'a>(screen: &'a ClassicScreen, ui: &mut Ui<'a, Command>, area: Rect) {
    let (context, board) = (ui.context, screen.classic.board());
    let hud = Hud {
        title: "classic-title".into(),
        subtitle: words::size(board.size()),
        stats: stats(screen, context),
        gauge_height: 13,
        remark: remark(screen, context),
        actions: actions(screen, context),
        proportions: [board.size().cols(), board.size().rows()],
    };
    let Places { stage, gauge, extra, grid } =
        hud.lay_out(ui, area, |stage| board::on_stage(board.size(), stage));
    ui.picture("countdown", gauge, |painter, rect| draw_countdown(screen, painter, rect));
    ui.tiles_left(extra, screen.classic.game());

    if screen.is_paused() {
        ui.board("board", grid, Command::Point(grid), move |painter| draw_well(painter, &grid));
        if screen.clock == Clock::Paused {
            ui.cover(stage, 0);
            let mut dialog = Dialog::new(ui, stage, 200, "paused").plain();
            dialog.text(Label::named("clock-is-stopped", Type::Body, context.theme().dim).centered());
            dialog.show(vec![Button::new("resume", Command::Pause).key('p').primary()]);
        }
        return;
    }
    let (game, rim) = (screen.classic.game(), screen.penalty.progress(context.now()).map(|_| ui.theme.bad));
    screen.view.lay_out(ui, (stage, grid), game, Command::Point, Emphasis { rim, ..Emphasis::default() });
    if screen.view.shows_result(game, context) {
        result(screen, ui, stage);
    }
    screen.view.flourishes.lay_out(ui, grid, stage);
}

fn actions(screen: &ClassicScreen, context: &Context) -> Vec<Button<Command>> {
    let (label, symbol) =
        if screen.clock == Clock::Paused { ("resume", Symbol::PLAY) } else { ("pause", Symbol::PAUSE) };
    let [last, new] = if context.style().is_portrait() {
        ["last-game-short", "new-board-short"]
    } else {
        ["last-game", "new-board"]
    };
    vec![
        Common::last_game_button(context, MODE, screen.id, Command::Common).label(last),
        Button::new("new-board", Command::NewBoard).label(new).key('r').symbol(Symbol::NEW),
        Button::new("pause", Command::Pause)
            .label(label)
            .key('p')
            .symbol(symbol)
            .enabled(!screen.classic.is_over()),
        Common::Help.button(Command::Common),
        Common::Home.button(Command::Common),
    ]
}

fn tenths_left(screen: &ClassicScreen) -> usize {
    screen.classic.time_left().as_nanos().div_ceil(TICK.as_nanos()) as usize
}

fn stats(screen: &ClassicScreen, context: &Context) -> Vec<Stat> {
    let (theme, now, tenths) = (context.theme(), context.now(), tenths_left(screen));
    let color = if screen.penalty.progress(now).is_some() { theme.bad } else { theme.paper };
    let score = Stat::new("score", words::number(screen.score.value(now)), color);

    let mut high_score = Stat::new("high-score", words::best(context.profile().high_score), theme.gold);
    if screen.record(context).is_some() {
        let is_lit = screen
            .fanfare
            .progress(now)
            .is_some_and(|progress| context.animates() && (progress * 7.0) as i32 % 2 == 0);
        high_score.caption = "new-record".into();
        high_score.glow = Some(if is_lit { theme.paper } else { theme.gold });
    }
    let color = match screen.classic.time_left() {
        _ if !screen.is_running() => theme.dim,
        left if left <= URGENT => theme.bad,
        _ => theme.paper,
    };
    vec![score, high_score, Stat::new("time-left", words::decimal(tenths as f64 / 10.0), color)]
}

fn remark(screen: &ClassicScreen, context: &Context) -> (Message, Rgba) {
    let (theme, seconds) = (context.theme(), MOVE_TIME.as_secs());
    match context.profile().records.best(screen.category()) {
        _ if screen.was_slow => (message!("time-ran-out", seconds = seconds, points = PENALTY), theme.bad),
        Some(best) => (message!("best-at-this-size", points = best), theme.paper),
        None => (message!("classic-advice", seconds = seconds, points = PENALTY), theme.dim),
    }
}

fn draw_countdown(screen: &ClassicScreen, painter: &mut Painter, rect: Rect) {
    let theme = painter.theme;
    let color = match screen.classic.time_left() {
        _ if !screen.is_running() => theme.edge,
        left if left <= URGENT => theme.bad,
        _ => theme.good,
    };
    let track = rect.part(0, 0, rect.w, 10);
    painter.slot(track);
    for segment in 0..SEGMENTS {
        let cell = track.inset(2).column(segment, SEGMENTS, 1);
        let is_full = 2 * segment < tenths_left(screen);
        painter.canvas.fill(cell, if is_full { color } else { theme.well });
        if is_full {
            painter.canvas.fill(cell.part(0, 0, cell.w, 1), color.mix(theme.paper, 150));
        }
    }
}

fn result<'a>(screen: &'a ClassicScreen, ui: &mut Ui<'a, Command>, stage: Rect) {
    let (theme, game) = (ui.theme, screen.classic.game());
    ui.cover(stage, 0);
    let mut dialog = match game.board().tiles_left() {
        0 => Dialog::new(ui, stage, 220, "board-cleared"),
        _ => Dialog::new(ui, stage, 220, "game-over").plain(),
    };
    dialog.text(
        Label::new("final-score", words::number(screen.classic.score()), Type::Figure, theme.gold).centered(),
    );
    let (verdict, color) = match screen.record(dialog.ui.context) {
        Some(peak) if peak > screen.classic.score() => {
            (message!("ended-below-high-score", points = peak), theme.gold)
        }
        Some(_) => ("ended-with-high-score".into(), theme.gold),
        None if screen.is_best_at_size => ("ended-best-at-size".into(), theme.gold),
        None if game.board().is_cleared() => ("ended-cleared".into(), theme.paper),
        None => (words::praise(game).unwrap_or("ended-stuck".into()), theme.paper),
    };
    dialog.text(Label::new("verdict", verdict, Type::Body, color).centered());
    dialog.entry("moves-made", words::number(game.moves().len()));
    dialog.entry("tiles-left-over", words::number(game.board().tiles_left()));
    dialog.entry("time-taken", words::time(screen.time));
    if !game.moves().is_empty() {
        let study = Button::new("study-board", Command::Study).key('v').symbol(Symbol::GRAPH);
        dialog.row(dialog.ui.style.target(), |ui, mut row| {
            ui.button(
                row.cut_right((row.w / 4).max(row.h), GAP),
                Button::new("film", Command::SaveFilm).key('g'),
            );
            ui.button(row, study);
        });
    }
    // The game stays as it is until R, so Enter does not press this.
    dialog.show(vec![Button::new("play-again", Command::NewBoard).key('r').primary().by_default(false)]);
}
