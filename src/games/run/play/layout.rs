//! How a run looks: its panel, the choice of a charm, and its end.

use super::{Command, RunScreen, name_of};
use crate::engine::board::{self, Emphasis};
use crate::engine::controls::Common;
use crate::engine::look::{Painter, Symbol, pictures};
use crate::engine::ui::{Button, Dialog, Hud, Label, Places, Stat, Type, Ui};
use crate::engine::words;
use crate::games::run::dealer::SIZE;
use crate::games::run::model::{LEVELS, Run, TARGETS, level_of, top_level};
use crate::games::run::{charms, how_far};
use crate::gfx::{Rect, Rgba};
use crate::message;
use crate::message::Message;
use crate::profile::GameState;

const BAR: i32 = 11;

pub fn lay_out<'a>(screen: &'a RunScreen, ui: &mut Ui<'a, Command>, area: Rect) {
    let (context, theme, run) = (ui.context, ui.theme, &screen.run);
    let (score, target) = (screen.score.value(context.now()), run.stage().target);
    let hud = Hud {
        title: "run-title".into(),
        subtitle: run.progress(),
        stats: vec![
            Stat::new("score", words::number(score), if score >= target { theme.good } else { theme.paper }),
            Stat::new("run-goal", words::number(target), theme.gold),
        ],
        gauge_height: BAR + 2 + pictures::SIDE * if ui.style.is_portrait() { 1 } else { 2 },
        remark: remark(ui, run),
        actions: vec![
            Button::new("charms", Command::ShowCharms)
                .key('c')
                .symbol(Symbol::GEM)
                .enabled(!run.charms().is_empty()),
            Common::Help.button(Command::Common),
            Common::Arcade.button(Command::Common),
        ],
        proportions: [SIZE.cols(), SIZE.rows()],
    };
    let Places { stage, mut gauge, extra, grid } =
        hud.lay_out(ui, area, |stage| board::on_stage(SIZE, stage));
    ui.decoration("goal-bar", gauge.cut_top(BAR, 0), move |painter, rect| {
        draw_bar(painter, rect, score, target)
    });
    let held =
        || words::named("charms", words::list(run.charms().iter().map(|charm| charms::name(charm).into())));
    ui.picture(("charms", 1), gauge, |painter, rect| charms::draw_all(painter, rect, &screen.pictures))
        .spoken(held);
    ui.tiles_left(extra, screen.game());
    screen.view.lay_out(ui, (stage, grid), screen.game(), Command::Point, Emphasis::default());
    // A dialog lies over the flourishes here, since it may hold a choice.
    screen.view.flourishes.lay_out(ui, grid, stage);
    if screen.view.shows_result(screen.game(), context) {
        ui.cover(stage, 0);
        if run.is_over() { result(ui, stage, run) } else { choice(ui, stage, run) }
    }
}

fn remark(ui: &Ui<Command>, run: &Run) -> (Message, Rgba) {
    let (theme, stage) = (ui.theme, run.stage());
    match stage.target - stage.game.score() {
        _ if run.is_over() => (name_of(run), theme.dim),
        _ if stage.is_over() => (message!("run-next-goal", points = run.next_target()), theme.paper),
        ..=0 => ("run-goal-reached".into(), theme.good),
        _ if !run.has_begun() => (message!("run-advice", points = stage.target), theme.paper),
        points => (message!("run-to-go", points = points), theme.paper),
    }
}

fn draw_bar(painter: &mut Painter, rect: Rect, score: i32, target: i32) {
    let track = rect.padded(0, 1);
    painter.slot(track);
    let ramp = painter.theme.tiles[if score >= target { 3 } else { 1 }];
    let filled = Rect { w: (track.w - 2) * score.min(target) / target.max(1), ..track.inset(1) };
    painter.canvas.fill(filled, ramp.base);
    painter.canvas.fill(Rect { h: 1, ..filled }, ramp.light);
}

fn choice(ui: &mut Ui<Command>, stage: Rect, run: &Run) {
    let mut dialog = Dialog::new(ui, stage, 320, "run-pick");
    dialog.foot_height = 0;
    for (number, charm) in run.offers().into_iter().enumerate() {
        let button = Button::new(("pick", number), Command::Pick(charm)).key(char::from(b'1' + number as u8));
        charms::row(&mut dialog, charm, Some(button));
    }
    dialog.show(Vec::new());
}

/// A square for each stage, as in the message that is shared.
fn draw_stages(painter: &mut Painter, rect: Rect, won: usize) {
    let (theme, side) = (painter.theme, (rect.w / TARGETS.len() as i32).min(rect.h));
    for stage in 0..TARGETS.len() {
        let square =
            rect.centered_within(side * TARGETS.len() as i32, side).column(stage, TARGETS.len(), 0).inset(1);
        let color = [theme.good, theme.bad, theme.well][(stage.cmp(&won) as i32 + 1) as usize];
        painter.plate(square, color, color.mix(theme.paper, 70));
    }
}

fn result(ui: &mut Ui<Command>, stage: Rect, run: &Run) {
    let (theme, won, level) = (ui.theme, run.stages_won(), level_of(run.seed));
    let open_level = level.min(top_level(&ui.context.profile().records.progress));
    let heading = match won {
        _ if run.is_won() => "run-won".into(),
        0 => words::praise(&run.stage().game).unwrap_or("no-moves-left".into()),
        _ => how_far(won),
    };
    let mut dialog = Dialog::new(ui, stage, 320, heading);
    dialog.row(18, move |ui, rect| {
        ui.decoration("stages", rect, move |painter, rect| draw_stages(painter, rect, won))
    });
    dialog.text(Label::new("final-score", words::number(run.score()), Type::Figure, theme.gold).centered());
    let share = Button::new("share-result", Command::Share).key('s');
    let again = Button::new("new-run", Command::NewRun(open_level)).key('r');
    if !run.is_won() {
        let short = message!("run-short", points = run.stage().target - run.stage().game.score());
        dialog.text(Label::new("verdict", short, Type::Body, theme.paper).centered());
        dialog.buttons(vec![Button::new("run-proof", Command::ShowProof).key('v').symbol(Symbol::PLAY)], 1);
    }
    let harder = Button::new("harder-run", Command::NewRun(level + 1)).key('r');
    dialog.show(vec![share, if run.is_won() && level + 1 < LEVELS { harder } else { again }.primary()]);
}
