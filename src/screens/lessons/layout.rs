//! How the best move and the lessons look and read.

use super::{Command, LessonsScreen};
use crate::coach::lesson::{Gist, Lesson};
use crate::engine::board::{self, Highlights, removable, speech};
use crate::engine::look::Symbol;
use crate::engine::ui::{Button, GAP, Hud, Places, Stat, Ui};
use crate::engine::{Key, words};
use crate::gfx::Rect;
use crate::medals::Medal;
use crate::message;
use crate::message::Message;

pub fn lay_out<'a>(screen: &'a LessonsScreen, ui: &mut Ui<'a, Command>, area: Rect) {
    let (theme, game, future) = (ui.theme, &screen.recording.game, &screen.future);
    let (subtitle, figure, remark) = match screen.lesson() {
        Some(lesson) => (
            message!("lesson-number", number = screen.page, lessons = screen.lessons.len()),
            Stat::new("better-score", words::number(lesson.score), theme.good),
            explain(screen, lesson),
        ),
        None => (
            "best-move".into(),
            Stat::new("biggest-so-far", words::number(game.biggest_group()), theme.gold),
            praise(screen),
        ),
    };
    let (board, tabs_height) = (future.game.board(), ui.style.target().max(20));
    let hud = Hud {
        title: "review-title".into(),
        subtitle,
        stats: vec![Stat::new("own-score", words::number(game.score()), theme.paper), figure],
        gauge_height: 0,
        remark: (remark, theme.paper),
        actions: actions(screen),
        proportions: [game.start().size().cols(), game.start().size().rows()],
    };
    let Places { mut stage, grid, .. } = hud.lay_out(ui, area, |mut stage| {
        stage.cut_bottom(tabs_height, 0);
        board::on_stage(board.size(), stage)
    });
    let tabs = stage.cut_bottom(tabs_height + GAP, 0).part(GAP, 0, stage.w - 2 * GAP, tabs_height);
    let tab = |(name, key, is_better)| {
        Button::new(name, Command::Play { is_better }).key(key).chosen(is_better == screen.is_better)
    };
    let (buttons, rim) = match screen.lesson() {
        Some(_) => (
            [("review-yours", 'y', false), ("review-better", 'b', true)].map(tab).into(),
            if screen.is_better { theme.good } else { theme.bad },
        ),
        None => (vec![Button::new("watch-again", Command::Play { is_better: false }).key('y')], theme.gold),
    };
    let columns = buttons.len();
    ui.button_row(tabs.centered_within(ui.style.for_type(130) * columns as i32, tabs.h), buttons, columns);

    let added = ui.board("board", grid, Command::Play { is_better: screen.is_better }, move |painter| {
        let next = removable(board, future.next_move().filter(|_| painter.now >= future.view.result_at()));
        future.view.draw(
            painter,
            &grid,
            board,
            &Highlights { lit: &next, rim: Some(rim), ..Highlights::default() },
        );
    });
    speech::name_cells(added, &future.game, None, |_| None);
    future.view.flourishes.lay_out(ui, grid, stage);
}

fn actions(screen: &LessonsScreen) -> Vec<Button<Command>> {
    let has_next = screen.page < screen.lessons.len();
    let next = Button::new("next-lesson", Command::TurnTo(if has_next { screen.page + 1 } else { 0 }));
    let next = next.label("step-on").key('n').symbol(Symbol::RIGHT).enabled(!screen.lessons.is_empty());
    vec![
        if has_next { next.primary() } else { next },
        Button::new("try-lesson", Command::TryAgain)
            .key('t')
            .symbol(Symbol::RETRY)
            .enabled(screen.lesson().is_some()),
        Button::new("full-analysis", Command::Analyze).key('a').symbol(Symbol::GRAPH),
        Button::new("close", Command::Close).key(Key::Escape).symbol(Symbol::CLOSE),
    ]
}

fn medal_name(medal: Medal) -> Message {
    words::medal(medal).into()
}

fn praise(screen: &LessonsScreen) -> Message {
    let (game, index) = (&screen.recording.game, screen.best_move);
    let first = message!(
        "best-move-was",
        number = index + 1,
        color = words::color(screen.best_color),
        tiles = game.biggest_group()
    );
    let second = match screen.lessons.len() {
        _ if screen.question.is_some() => "coach-thinking".into(),
        0 => "no-lessons".into(),
        lessons => message!("lessons-follow", lessons = lessons),
    };
    let text =
        words::with_penalty(message!("sentences", first = first, second = second), screen.recording.penalty);
    if screen.recording.used_hints { message!("with-hints", text = text) } else { text }
}

fn explain(screen: &LessonsScreen, lesson: &Lesson) -> Message {
    let number = lesson.own.start + 1;
    let first = match lesson.gist {
        Gist::BiggerGroup { color, own, better } => {
            message!(
                "lesson-bigger",
                number = number,
                color = words::color(color),
                own = own,
                better = better
            )
        }
        Gist::Clear => message!("lesson-clear", number = number),
        Gist::BetterEnding => message!("lesson-ending", number = number, points = lesson.gain),
    };
    // A game against the clock has no medals.
    let Some((next, mark)) = screen.next_mark().filter(|_| screen.recording.penalty.is_none()) else {
        return first;
    };
    let second = match screen.marks.earned(lesson.score).filter(|_| lesson.score >= mark) {
        Some(medal) => message!("lesson-wins", medal = medal_name(medal)),
        None => message!("lesson-nears", medal = medal_name(next), points = mark - lesson.score),
    };
    message!("sentences", first = first, second = second)
}
