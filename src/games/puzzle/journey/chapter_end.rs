//! The celebration at the end of a chapter, which for the last one left is the finale.

use super::{next_level, unlocking};
use crate::engine::board::{self, draw_look};
use crate::engine::flourish::{Anchor, Flourishes, Kind};
use crate::engine::look::{Painter, Star};
use crate::engine::motion::{Moment, earliest, ms};
use crate::engine::screen::{Info, Screen};
use crate::engine::ui::{Button, Dialog, Label, Type, Ui};
use crate::engine::{Context, Key, Route, words};
use crate::games::puzzle::route::PuzzleRoute;
use crate::gfx::Rect;
use crate::journey::{Chapter, LEVELS};
use crate::message;
use crate::message::Message;
use crate::rules::{Daily, Size};
use crate::sound::Sound;
use std::time::Duration;

/// The finale passes through every chapter's place, for so long each.
const GLIMPSE: Duration = ms(700);

#[derive(Debug, Clone, Copy)]
pub enum Command {
    UseLook,
    PlayDaily,
    Back,
}

pub struct ChapterEndScreen {
    chapter: Chapter,
    is_finale: bool,
    walk: Moment,
    flourishes: Flourishes,
}

impl ChapterEndScreen {
    pub fn new(chapter: Chapter, context: &mut Context) -> Self {
        let is_finale = next_level(&context.profile().records.progress).is_none();
        let mut flourishes = Flourishes::default();
        for wave in 0..if is_finale { 4 } else { 1 } {
            flourishes.add(context, ms(1700) * wave, Anchor::Middle, Kind::Confetti);
        }
        context.play(Sound::Clear);
        let walk =
            Moment::animation(context, GLIMPSE * if is_finale { Chapter::ALL.len() as u32 } else { 2 });
        Self { chapter, is_finale, walk, flourishes }
    }

    /// The traveller hops to the middle of the picture, and stands under three stars.
    fn draw_walk(&self, painter: &mut Painter, rect: Rect) {
        let walked = self.walk.progress(painter.now);
        let passing = walked
            .filter(|_| self.is_finale)
            .map(|done| Chapter::of_level(1 + (done * LEVELS as f32) as usize));
        painter.slot(rect);
        painter.scenery(rect.inset(1), passing.unwrap_or(self.chapter));
        let (done, hops) = (walked.unwrap_or(1.0), if self.is_finale { 20.0 } else { 4.0 });
        let hop = (done * hops).fract();
        let foot = rect.corner().offset(10 + (done * (rect.w / 2 - 10) as f32) as i32, rect.h - 4);
        painter.traveller(foot.offset(0, -(32.0 * hop * (1.0 - hop)) as i32));
        for (across, side) in [(-20, 17), (20, 17), (0, 23)].into_iter().filter(|_| walked.is_none()) {
            painter.star(foot.offset(across, -9 - side), side, Star::Earned);
        }
    }
}

impl Screen for ChapterEndScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        let (context, theme, chapter) = (ui.context, ui.theme, self.chapter);
        let (heading, levels) =
            if self.is_finale { ("map-finished", 1..=LEVELS) } else { ("chapter-done", chapter.levels()) };
        let stars = levels
            .clone()
            .map(|number| u32::from(unlocking::stars(number, &context.profile().records.progress)));
        let stars = words::stars(stars.sum::<u32>(), 3 * levels.count());
        let mut dialog = Dialog::new(ui, area, 300, heading);
        dialog.row((area.h / 4).clamp(48, 100), move |ui, rect| {
            ui.decoration("walk", rect, |painter, rect| self.draw_walk(painter, rect))
        });
        let name = if self.is_finale { "journey" } else { words::chapter(chapter).name };
        dialog.text(Label::new("stars", words::named(name, stars), Type::Body, theme.gold).centered());
        dialog.row(dialog.ui.style.target().max(40), move |ui, mut rect| {
            let is_used = context.settings().tile_look == Some(chapter);
            let look = Message::from(words::chapter(chapter).look);
            let label = message!(if is_used { "look-in-use" } else { "use-look" }, look = look);
            let button = Button::new("use-look", Command::UseLook).label(label).key('u').chosen(is_used);
            ui.button(rect.cut_right(rect.w / 2, 4), button);
            ui.decoration("new-look", rect, move |painter, rect| {
                draw_look(painter, rect, "11234/13324", Some(chapter))
            });
        });
        let back = Button::new("to-map", Command::Back).key(Key::Escape);
        if self.is_finale {
            dialog.text(Label::named("finale-next", Type::Body, theme.paper).centered());
            dialog.show(vec![back, Button::new("daily", Command::PlayDaily).key('d').primary()]);
        } else {
            dialog.show(vec![back.label("next-rung").primary()]);
        }
        self.flourishes.lay_out(ui, board::fitted(Size::preset(1, 1, 1), area, ui.style), area);
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::UseLook => context.change_settings(|settings| settings.tile_look = Some(self.chapter)),
            Command::PlayDaily => context.start(PuzzleRoute::Daily(context.today(), Daily::Board, None)),
            Command::Back => context.back(),
        }
    }

    fn info(&self, context: &Context) -> Info<'_> {
        let next_frame = earliest([self.walk.next_frame(context), self.flourishes.next_frame(context)]);
        Info { next_frame, scenery: Some(self.chapter), ..Info::default() }
    }

    fn route(&self) -> Option<Route> {
        Some(PuzzleRoute::ChapterEnd(self.chapter).into())
    }
}
