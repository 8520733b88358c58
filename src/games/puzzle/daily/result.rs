//! A daily board that is finished: its result, beside a friend's and beside later tries.

use super::cards::draw_award;
use super::dated;
use super::standing::results_in_words;
use crate::engine::screen::{Info, Screen};
use crate::engine::ui::{Button, Dialog, Label, Type, Ui};
use crate::engine::{Context, Key, Recording, Route, words};
use crate::games::puzzle::help;
use crate::games::puzzle::model::{Deal, MODE, Rival};
use crate::games::puzzle::route::{PuzzleRoute, Sharing};
use crate::gfx::{Rect, Rgba};
use crate::message;
use crate::message::Message;
use crate::profile::{Slot, Summary};
use crate::rules::{Daily, Scoring};
use jiff::civil::Date;

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Share,
    Review,
    Watch,
    PlayAgain,
    Back,
}

pub struct DayScreen {
    day: Date,
    kind: Daily,
    rival: Option<Rival>,
    result: Summary,
    was_helped: bool,
    /// `None` for a result from before moves were kept.
    recording: Option<Recording>,
}

impl DayScreen {
    /// `None` if that board has no result.
    pub fn new(day: Date, kind: Daily, rival: Option<Rival>, context: &Context) -> Option<Self> {
        let results = context.profile().records.progress.day(day, kind);
        let (result, was_helped) = results.worth_showing().next()?;
        let recording = result.replay(&Deal::daily(day, kind, day).game).map(|game| Recording {
            used_hints: was_helped,
            advised: result.advised.clone(),
            ..game.into()
        });
        Some(Self { day, kind, rival, result: result.clone(), was_helped, recording })
    }

    fn headline<'a>(&'a self, ui: &mut Ui<'a, Command>, mut rect: Rect) {
        let (theme, result) = (ui.theme, &self.result);
        ui.picture("medal", rect.cut_left(rect.w / 3, 4), move |painter, rect| {
            draw_award(painter, rect, result, self.was_helped)
        });
        let date = Label::new("calendar-date", dated("calendar-date", self.day), Type::Body, theme.dim);
        ui.label(rect.cut_top(16, 0), date.centered());
        let honors =
            result.medal.map(words::medal).into_iter().chain(result.cleared.then_some("cleared-badge"));
        let honors = Message::joined("list", honors.map(Message::from)).unwrap_or("calendar-finished".into());
        ui.label(rect.cut_bottom(18, 0), Label::new("award", honors, Type::Strong, theme.paper).centered());
        ui.label(
            rect,
            Label::new("final-score", words::number(result.score), Type::Figure, theme.gold).centered(),
        );
    }

    fn compare(&self, dialog: &mut Dialog<Command>, rival: Rival) {
        let (theme, own) = (dialog.ui.theme, self.result.score);
        let most = own.max(rival.score);
        bar(dialog, "compare-you", [own, most], theme.good);
        bar(dialog, "compare-friend", [rival.score, most], theme.bad);
        let verdict = match own.saturating_sub(rival.score) {
            0 => "compare-tie".into(),
            lead @ 1.. => message!("compare-ahead", points = lead),
            lead => message!("compare-behind", points = lead.saturating_neg()),
        };
        let verdict = match rival.was_helped {
            true => message!("sentences", first = verdict, second = Message::from("compare-helped")),
            false => verdict,
        };
        dialog.text(Label::new("verdict", verdict, Type::Body, theme.gold).centered());
    }
}

fn bar(dialog: &mut Dialog<Command>, name: &'static str, [score, most]: [i32; 2], color: Rgba) {
    dialog.row(15, move |ui, mut rect| {
        ui.decoration((name, 2), rect.cut_right(rect.w * 9 / 20, 6).padded(0, 3), move |painter, track| {
            let (inner, share) = (track.inset(1), f64::from(score.max(0)) / f64::from(most.max(1)));
            painter.slot(track);
            painter.canvas.fill(Rect { w: (f64::from(inner.w) * share) as i32, ..inner }, color);
        });
        let value = Label::new((name, 1), words::number(score), Type::Strong, ui.theme.paper);
        ui.entry(rect, Label::named(name, Type::Body, ui.theme.dim), value);
    });
}

impl Screen for DayScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        let (profile, dim) = (ui.context.profile(), ui.theme.dim);
        let name = if self.kind == Daily::Mini { "mini-title" } else { "daily-title" };
        let heading = message!(
            "daily-number",
            name = Message::from(name),
            number = Daily::number(self.day).to_string()
        );
        let mut dialog = Dialog::new(ui, area, 320, heading);
        dialog.row(68, |ui, rect| self.headline(ui, rect));
        let how = if self.was_helped { "sharing-helped" } else { "sharing-unaided" };
        let how = message!(how, tiles = self.result.biggest_group());
        dialog.text(Label::new("how", how, Type::Body, dim).centered());
        if let Some(rival) = self.rival {
            self.compare(&mut dialog, rival);
        }
        let later = profile.records.progress.later_tries(self.day, self.kind);
        if let Some(results) = results_in_words(&later) {
            dialog.text(
                Label::new("later-try", words::named("best-later-try", results), Type::Body, dim).centered(),
            );
        }
        let is_begun = profile
            .shelf(MODE)
            .in_slot(Slot::Daily(self.day, self.kind))
            .is_some_and(|game| game.is_under_way());
        let again = if is_begun { "calendar-go-on" } else { "play-again" };
        let buttons = vec![
            Button::new("review", Command::Review).key('v').enabled(self.recording.is_some()),
            Button::new("watch-game", Command::Watch)
                .label("watch")
                .key('w')
                .enabled(self.recording.is_some()),
            Button::new("play-again", Command::PlayAgain).label(again).key('r'),
        ];
        dialog.buttons(buttons, 3);
        let back = Button::new("to-calendar", Command::Back).key(Key::Escape);
        dialog.show(vec![back, Button::new("share-result", Command::Share).key('s').primary()]);
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        let progress = &context.profile().records.progress;
        let route = match command {
            Command::Back => return context.back(),
            Command::PlayAgain => {
                return context.start(PuzzleRoute::PlayDaily(self.day, self.kind, self.rival));
            }
            Command::Share => {
                Sharing::of_day(self.day, self.kind, progress).map(|it| PuzzleRoute::Share(it).into())
            }
            Command::Review => self.recording.clone().map(Recording::review),
            Command::Watch => self.recording.clone().map(Recording::replay),
        };
        if let Some(route) = route {
            context.push(route);
        }
    }

    fn info(&self, _: &Context) -> Info<'_> {
        let parent = Some(PuzzleRoute::Calendar(Some([self.day; 2])).into());
        Info { help: Some(help::for_medals(Scoring::Standard)), parent, ..Info::default() }
    }

    fn route(&self) -> Option<Route> {
        Some(PuzzleRoute::Daily(self.day, self.kind, self.rival).into())
    }
}
