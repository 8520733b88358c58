//! The map's nodes: a sign at the top, the levels on the ground, and the buttons at the foot.

use super::draw::{self, STRIP, Stop};
use super::trail::Trail;
use super::{Command, MapScreen, lock, next_level, open_levels, stars_of};
use crate::engine::controls::Common;
use crate::engine::look::{Star, Symbol, horizon};
use crate::engine::ui::{Button, GAP, Label, Type, Ui};
use crate::engine::{Key, words};
use crate::gfx::Rect;
use crate::journey::{Chapter, LEVELS};
use crate::message;
use crate::message::Message;

const TRAVELLER_HEIGHT: i32 = 15;

impl MapScreen {
    pub(super) fn lay_out_map<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        let mut area = area.inset(GAP + 1);
        let open = open_levels(ui.context.profile());
        self.sign(ui, &mut area, Chapter::of_level(open.last().copied().unwrap_or(1)));
        let foot = area.cut_bottom(ui.style.target().max(26), GAP);
        if let Some(status) = self.status(ui, &open) {
            let (font, width) = (ui.style.font(Type::Body), ui.style.for_type(300).min(area.w));
            let height = font.block_height(font.wrap(&ui.say(status.clone()), width - 12).len()) + 10;
            let line = area.cut_top(height, 0).centered_within(width, height);
            ui.floating(line, Label::new("map-status", status, Type::Body, ui.theme.gold).centered());
        }
        self.levels(ui, area, &open);
        self.foot(ui, foot);
        for (name, key, is_forward) in [
            ("map-walk-on", Key::Right, true),
            ("map-walk-up", Key::Up, true),
            ("map-walk-back", Key::Left, false),
            ("map-walk-down", Key::Down, false),
        ] {
            ui.shortcut(Button::new(name, Command::Walk { is_forward }).key(key));
        }
    }

    /// That the chapter is finished, or what opens it.
    fn status(&self, ui: &Ui<Command>, open: &[usize]) -> Option<Message> {
        let (profile, levels) = (ui.context.profile(), self.chapter.levels());
        match next_level(&profile.records.progress) {
            None => Some("map-finished".into()),
            _ if profile.records.progress.has_finished_chapter(self.chapter) => Some("chapter-done".into()),
            _ => open.iter().all(|number| !levels.contains(number)).then(|| lock(*levels.start(), profile)),
        }
    }

    fn sign(&self, ui: &mut Ui<Command>, area: &mut Rect, reached: Chapter) {
        let (style, chapter) = (ui.style, self.chapter);
        let idea_height = style.font(Type::Body).block_height(if style.is_portrait() { 2 } else { 1 }) + 4;
        let mut row = area
            .cut_top((idea_height + 32).max(style.target()), GAP)
            .centered_within(style.for_type(340), 99);
        let side = style.target().max(24);
        for (id, label, symbol, is_forward, place) in [
            ("previous-page", "map-previous", Symbol::LEFT, false, row.cut_left(side, GAP)),
            ("next-page", "map-next", Symbol::RIGHT, true, row.cut_right(side, GAP)),
        ] {
            let neighbor = self.neighbor(is_forward);
            let button =
                Button::new(id, Command::Show(neighbor.unwrap_or(chapter))).label(label).only(symbol);
            ui.button(place.centered_within(side, side.max(30)), button.enabled(neighbor.is_some()));
        }
        if ui.offer_to_notice(row) {
            return;
        }
        ui.panel("map-sign", row);
        let (mut inside, words::ChapterWords { name, idea, .. }) = (row.inset(4), words::chapter(chapter));
        ui.label(inside.cut_top(16, 0), Label::new("chapter", name, Type::Strong, ui.theme.gold).centered())
            .heading()
            .live();
        ui.decoration("chapters", inside.cut_bottom(7, 1), move |painter, rect| {
            draw::pips(painter, rect, chapter, reached)
        });
        ui.label(inside, Label::new("idea", idea, Type::Body, ui.theme.paper).centered()).live();
    }

    fn levels<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect, open: &[usize]) {
        let (side, screen, chapter) = (ui.style.target().max(28), ui.style.shape.bounds(), self.chapter);
        let top = (area.y + TRAVELLER_HEIGHT + side / 2).max(horizon(screen) + side / 2 + screen.h / 24);
        let height = area.bottom() - STRIP - side / 2 - GAP - top;
        let field = Rect::new(area.x, top, area.w, height)
            .padded(side / 2 + area.w / 30, 0)
            .centered_within(760, height);
        let trail = Trail::new(chapter as usize, field, screen);
        let open_legs = (open.last().unwrap_or(&1) + 1).saturating_sub(*chapter.levels().start());
        ui.decoration("path", screen, move |painter, _| draw::path(painter, &trail, chapter, open_legs));
        let place = |number: usize| Rect::around(trail.place(number - chapter.levels().start()), side, side);
        for number in chapter.levels() {
            let (is_open, is_here) = (open.contains(&number), number == self.here);
            let stop = Stop { number, is_open, is_here, stars: stars_of(number, ui.context.profile()) };
            let button = Button::new(
                ("level", number),
                if is_open { Command::Play(number) } else { Command::ExplainLock(number) },
            );
            let stars =
                if is_open { words::stars(u32::from(stop.stars[1]), 3) } else { "spoken-locked".into() };
            ui.button(place(number), button.label(message!("number", value = number)))
                .spoken(|| words::named(message!("level-number", number = number), stars));
            ui.decoration(("stop", number), place(number), move |painter, rect| stop.paint(painter, rect));
        }
        if ui.context.profile().records.progress.has_finished_chapter(chapter) {
            ui.decoration("chapter-flag", place(*chapter.levels().end()), draw::flag);
        }
        if chapter.levels().contains(&self.here) {
            ui.decoration(("traveller", self.here), place(self.here), |painter, rect| {
                let lift = self.hop.progress(painter.now).map_or(0.0, |done| 32.0 * done * (1.0 - done));
                painter.traveller(rect.top_center(2 - lift as i32));
            });
        }
    }

    fn foot(&self, ui: &mut Ui<Command>, row: Rect) {
        let mut row = row.centered_within(ui.style.for_type(340), row.h);
        let side = (row.w / 4).max(64);
        ui.button(row.cut_left(side, GAP), Common::Home.button(Command::Common));
        let count = row.cut_right(side, GAP);
        let play =
            Button::new("play", Command::Play(self.here)).label(message!("map-play", level = self.here));
        ui.button(row, play.primary());

        ui.panel("map-count", count);
        let stars: usize =
            (1..=LEVELS).map(|number| usize::from(stars_of(number, ui.context.profile())[1])).sum();
        let mut inside = count.inset(3);
        ui.decoration("map-star", inside.cut_left(if side > 70 { 19 } else { 13 }, 0), |painter, rect| {
            painter.star(rect.center(), rect.w - 2, Star::Earned)
        });
        let text = message!("map-stars", stars = stars, most = 3 * LEVELS);
        ui.label(inside, Label::new("stars", text, Type::Body, ui.theme.paper).centered())
            .spoken(|| words::stars(stars, 3 * LEVELS));
    }
}
