//! How a rush looks.

use super::{Command, RushScreen, URGENT};
use crate::engine::board::{self, Emphasis, draw_well};
use crate::engine::controls::Common;
use crate::engine::look::{Painter, Symbol};
use crate::engine::motion::signed;
use crate::engine::ui::{Button, Dialog, Hud, Label, Places, Stat, Type, Ui};
use crate::engine::words;
use crate::games::rush::model::{Origin, Rush, SIZE, STREAK};
use crate::games::rush::rating;
use crate::gfx::{Rect, Rgba};
use crate::message;
use crate::message::Message;
use crate::profile::GameState;
use std::time::Duration;

pub fn lay_out<'a>(screen: &'a RushScreen, ui: &mut Ui<'a, Command>, area: Rect) {
    let (theme, rush, game) = (ui.theme, &screen.rush, &screen.rush.attempt().game);
    let seconds = Duration::from_secs(rush.time_left.as_millis().div_ceil(1000) as u64);
    let (pause, symbol) = if screen.is_paused { ("resume", Symbol::PLAY) } else { ("pause", Symbol::PAUSE) };
    let hud = Hud {
        title: "rush-title".into(),
        subtitle: message!("rush-board", number = rush.attempts.len()),
        stats: vec![
            Stat::new("rush-cleared", words::number(rush.solved()), theme.gold),
            Stat::new(
                "time-left",
                words::time(seconds),
                if seconds <= URGENT { theme.bad } else { theme.paper },
            ),
        ],
        gauge_height: 11,
        remark: remark(ui, rush),
        actions: vec![
            Button::new("pause", Command::Pause)
                .label(pause)
                .key('p')
                .symbol(symbol)
                .enabled(rush.has_begun() && !rush.is_over()),
            Button::new("new-game", Command::NewRush).key('r').symbol(Symbol::NEW),
            Common::Help.button(Command::Common),
            Common::Arcade.button(Command::Common),
        ],
        proportions: [SIZE.cols(), SIZE.rows()],
    };
    let Places { stage, gauge, grid, .. } =
        hud.lay_out(ui, area, |stage| board::on_stage(game.board().size(), stage));
    ui.decoration("streak", gauge, |painter, rect| draw_streak(painter, rect, rush));
    if screen.is_paused || rush.is_over() {
        ui.board("board", grid, Command::Point(grid), move |painter| draw_well(painter, &grid));
        ui.cover(stage, 0);
    } else {
        let rim = rush.attempt().is_missed.then_some(theme.bad);
        screen.view.lay_out(ui, (stage, grid), game, Command::Point, Emphasis { rim, ..Emphasis::default() });
    }
    if rush.is_over() {
        result(screen, ui, stage);
    } else if screen.is_paused {
        let mut dialog = Dialog::new(ui, stage, 200, "paused").plain();
        dialog.text(Label::named("clock-is-stopped", Type::Body, theme.dim).centered());
        dialog.show(vec![Button::new("resume", Command::Pause).key('p').primary()]);
    }
    screen.view.flourishes.lay_out(ui, grid, stage);
}

fn remark(ui: &Ui<Command>, rush: &Rush) -> (Message, Rgba) {
    let (theme, attempt) = (ui.theme, rush.attempt());
    let (name, color) = match attempt.origin {
        _ if rush.is_over() => ("rush-time-up", theme.dim),
        _ if attempt.is_missed => ("rush-missed", theme.bad),
        _ if attempt.is_solved() => ("coach-well-done", theme.good),
        _ if !rush.has_begun() => ("rush-advice", theme.paper),
        Origin::Level(_) => ("goal-clear", theme.paper),
        Origin::EarlierMiss => ("rush-earlier-miss", theme.gold),
        Origin::LostGame => ("rush-lost-game", theme.gold),
    };
    (name.into(), color)
}

/// It fills up towards the next gift of time.
fn draw_streak(painter: &mut Painter, rect: Rect, rush: &Rush) {
    let lit = if rush.bonus().is_zero() { rush.streak() % STREAK } else { STREAK };
    for place in 0..STREAK {
        let slot = rect.padded(0, 1).column(place, STREAK, 2);
        painter.slot(slot);
        if place < lit {
            painter.canvas.fill(slot.inset(1), painter.theme.good);
        }
    }
}

fn result(screen: &RushScreen, ui: &mut Ui<Command>, stage: Rect) {
    let (theme, rush, choices) = (ui.theme, &screen.rush, ui.context.choices());
    let heading = if let Some((_, true)) = screen.ending { "high-score-beaten" } else { "rush-time-up" };
    let mut dialog = Dialog::new(ui, stage, 280, heading);
    dialog.text(Label::new("final-score", rush.progress(), Type::Figure, theme.gold).centered());
    let rating = match screen.ending {
        Some((change, _)) => {
            message!("rush-rating-change", rating = rating(choices), change = signed(change))
        }
        None => rating(choices),
    };
    dialog.text(Label::new("rating", rating, Type::Body, theme.paper).centered());
    let misses = rush.misses().count();
    dialog.text(
        Label::new("misses", message!("rush-misses", misses = misses), Type::Body, theme.dim).centered(),
    );
    let again = Button::new("play-again", Command::NewRush).key('r');
    let study = Button::new("study", Command::Study).key('v');
    // The clock ends it in the middle of a move, so Enter presses nothing.
    dialog.show(if misses > 0 {
        vec![again, study.primary().by_default(false)]
    } else {
        vec![again.primary().by_default(false)]
    });
}
