//! How the review looks: the reason, over the boards that show it, over a graph of the whole game.

use super::{Command, ReviewScreen, boards, graph};
use crate::coach::Note;
use crate::coach::analysis::Analysis;
use crate::engine::look::Symbol;
use crate::engine::ui::{Button, Dialog, GAP, Hud, Label, Stat, Type, Ui};
use crate::engine::{Key, words};
use crate::gfx::Rect;
use crate::message;
use crate::message::Message;

/// From this width on, the button stands beside the reason.
const WIDE_STAGE: i32 = 330;

pub fn lay_out<'a>(screen: &'a ReviewScreen, note: &'a Note, ui: &mut Ui<'a, Command>, area: Rect) {
    let (theme, size, judged) = (ui.theme, note.before.size(), screen.analysis.judged());
    let cost = screen.analysis.cost(screen.index);
    let hud = Hud {
        title: "review-title".into(),
        subtitle: words::size(size),
        stats: vec![
            Stat::new(
                "move",
                message!("move-of", number = screen.index + 1, moves = judged.end),
                theme.paper,
            )
            .live(),
            Stat::new("move-cost", words::number(-cost), if cost > 0 { theme.bad } else { theme.good }),
        ],
        gauge_height: 0,
        remark: (summary(screen), theme.dim),
        actions: actions(screen, ui.style.is_touch),
        proportions: [2 * size.cols().max(size.rows()), size.rows()],
    };
    ui.shortcut(Button::new("first-move", Command::Show(judged.start)).key(Key::Home));
    ui.shortcut(Button::new("last-move", Command::Show(judged.end)).key(Key::End));
    let mut stage = hud.lay_out_around(ui, area).inset(GAP);

    verdict(screen, note, ui, &mut stage);
    // On the smallest screens the boards need the room more than the graph does.
    if stage.h >= 4 * ui.style.target() {
        let place = stage.cut_bottom((stage.h / 5).min(70).max(ui.style.target()).max(36), GAP);
        if stage.h >= 200 {
            let caption = Label::new("graph-caption", "review-graph", Type::Caption, theme.dim);
            let line = stage.cut_bottom(ui.style.font(Type::Caption).line_height(), 0);
            ui.label(line, caption.centered().outlined());
        }
        graph::add(screen, ui, place);
    }
    boards::add(note, screen.analysis.game().scoring(), ui, stage);
}

pub fn waiting<'a>(analysis: &'a Analysis, ui: &mut Ui<'a, Command>, area: Rect) {
    let color = ui.theme.paper;
    let mut dialog = Dialog::new(ui, area, 280, "review-waiting").plain();
    if analysis.judged().is_empty() {
        dialog.text(Label::named("review-no-moves", Type::Body, color).centered());
    } else {
        dialog.row(14, move |ui, rect| {
            ui.picture("review-progress", rect, |painter, track| {
                painter.slot(track);
                let done = (track.w - 4) * analysis.progress() as i32 / 100;
                painter.canvas.fill(track.part(2, 2, done, track.h - 4), painter.theme.gold);
            });
        });
    }
    dialog.show(vec![Button::new("close", Command::Close).key(Key::Escape)]);
}

fn summary(screen @ ReviewScreen { analysis, recording, .. }: &ReviewScreen) -> Message {
    let totals = message!("review-totals", score = analysis.game().score(), best = screen.best());
    let mut text = words::with_penalty(totals, recording.penalty);
    if analysis.judged().start > 0 {
        let start = message!("review-from-move", number = analysis.judged().start + 1);
        text = message!("sentences", first = text, second = start);
    }
    if recording.used_hints { message!("with-hints", text = text) } else { text }
}

/// The reason and the way to try again, on a plate that it cuts from the top of `stage`. The plate
/// is as tall for a good move, so that the boards stand still from move to move.
fn verdict(screen: &ReviewScreen, note: &Note, ui: &mut Ui<Command>, stage: &mut Rect) {
    let (theme, style, is_wide) = (ui.theme, ui.style, stage.w >= WIDE_STAGE);
    let (text_height, button_height) = (style.font(Type::Strong).block_height(3) + 2, style.target().max(25));
    let height = if is_wide { text_height.max(button_height) } else { text_height + GAP + button_height };
    let plate = stage.cut_top(height + 8, GAP);
    ui.panel("reason-box", plate);
    let mut inside = plate.padded(5, 4);
    let Some(mistake) = &note.mistake else {
        let is_flawless = screen.best() <= screen.analysis.reach(screen.analysis.judged().end);
        let praise = if is_flawless { "review-flawless" } else { "review-no-better" };
        ui.label(inside, Label::new("reason", praise, Type::Strong, theme.good).centered()).live();
        return;
    };
    let place = if is_wide {
        let column = inside.cut_right((inside.w / 3).clamp(112, 160), 6);
        column.centered_within(column.w, button_height.max(34))
    } else {
        inside.cut_bottom(button_height, GAP)
    };
    let reason: Message =
        if screen.is_advised(screen.index) { "review-advised".into() } else { mistake.reason.into() };
    ui.label(inside, Label::new("reason", reason, Type::Strong, theme.paper).centered()).live();
    ui.button(place, Button::new("try-again-here", Command::TryAgain).key('t').primary());
}

fn actions(screen: &ReviewScreen, is_short: bool) -> Vec<Button<Command>> {
    let (index, judged, mistake) = (screen.index, screen.analysis.judged(), screen.next_mistake());
    let [next, watch] =
        if is_short { ["mistake-short", "watch-short"] } else { ["next-mistake", "watch-solver"] };
    vec![
        Button::new("next-mistake", Command::Show(mistake.unwrap_or(index)))
            .label(next)
            .key('n')
            .symbol(Symbol::FLAG)
            .enabled(mistake.is_some()),
        Button::new("watch-solver", Command::Watch).label(watch).key('w').symbol(Symbol::EYE),
        Button::new("close", Command::Close).key(Key::Escape).symbol(Symbol::CLOSE),
        Button::new("step-back", Command::Show(index.saturating_sub(1)))
            .key(Key::Left)
            .symbol(Symbol::LEFT)
            .enabled(index > judged.start),
        Button::new("step-on", Command::Show(index + 1))
            .key(Key::Right)
            .symbol(Symbol::RIGHT)
            .enabled(index + 1 < judged.end),
    ]
}
