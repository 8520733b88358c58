//! What lies one step from home: a game's size and options, and its unfinished games.

mod unfinished;

use crate::engine::screen::{Event, Info, Screen};
use crate::engine::ui::{Button, Dialog, Look, Ui};
use crate::engine::{Context, GameKind, Key, Keypad, Route, SetupCommand as Command, Sizes};
use crate::gfx::Rect;
use crate::message;
use crate::profile::{Choices, Revision, Save};

pub struct SetupScreen {
    kind: &'static dyn GameKind,
    /// `None` for any.
    seed: Option<u64>,
    /// The dimension that the keypad was opened for, or `None` for the seed.
    typing: Option<usize>,
}

impl SetupScreen {
    pub fn new(kind: &'static dyn GameKind) -> Self {
        Self { kind, seed: None, typing: None }
    }

    /// The choices with `value` for one dimension.
    fn resized(&self, place: usize, value: usize, context: &Context) -> Choices {
        let mut numbers = self.kind.sizes().numbers(self.kind.chosen_size(context));
        numbers[place] = value;
        Sizes::choose(self.kind.mode(), context.choices(), numbers, true)
    }

    fn add_sizes(&self, dialog: &mut Dialog<Command>) {
        let (context, sizes) = (dialog.ui.context, self.kind.sizes());
        if sizes.is_fixed() {
            return;
        }
        let chosen = self.kind.chosen_size(context);
        let preset = |(name, size)| {
            let choices = Sizes::choose(self.kind.mode(), context.choices(), sizes.numbers(size), false);
            Button::new(name, Command::Choose(choices)).chosen(size == chosen)
        };
        dialog.buttons(sizes.presets(dialog.ui.style.is_portrait()).map(preset).into(), 5);
        for (place, (&(name, most), now)) in sizes.limits.iter().zip(sizes.numbers(chosen)).enumerate() {
            let to = |value| {
                (1..=most).contains(&value).then(|| Command::Choose(self.resized(place, value, context)))
            };
            dialog.stepper(name, now, [to(now - 1), Some(Command::TypeDimension(place)), to(now + 1)]);
        }
    }

    fn save<'a>(&self, revision: Revision, context: &'a Context) -> Option<&'a Save> {
        context.profile().shelf(self.kind.mode()).saves().iter().find(|save| save.revision == revision)
    }
}

impl Screen for SetupScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        let (kind, context) = (self.kind, ui.context);
        let mut dialog = Dialog::new(ui, area, 400, kind.words().title);
        kind.add_options(&mut dialog, &|dialog| self.add_sizes(dialog));
        if kind.explain_seed(kind.chosen_size(context), context.choices()).is_some() {
            let seed =
                self.seed.map_or("seed-any".into(), |seed| message!("seed-is", seed = seed.to_string()));
            dialog.choice("deal", vec![Button::new("seed", Command::TypeSeed).label(seed).look(Look::Field)]);
        }
        unfinished::list(&mut dialog, kind);
        dialog.show(vec![
            Button::new("back", Command::Back).key(Key::Escape),
            Button::new("play", Command::Play).key('n').primary(),
        ]);
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        let size = self.kind.chosen_size(context);
        match command {
            Command::Choose(choices) => context.choose(choices),
            Command::Open(route) => context.push(route),
            Command::TypeDimension(place) => {
                let (heading, most) = self.kind.sizes().limits[place];
                self.typing = Some(place);
                context.push(Route::Keypad(Keypad { heading, range: 1..=most as u64, note: None }));
            }
            Command::TypeSeed => {
                let note = self.kind.explain_seed(size, context.choices());
                self.typing = None;
                context.push(Route::Keypad(Keypad { heading: "seed", range: 0..=u64::MAX, note }));
            }
            Command::Resume(revision) => {
                if let Some(save) = self.save(revision, context) {
                    context.start(Route::from(&save.game));
                }
            }
            Command::Delete(revision) => {
                if let Some(save) = self.save(revision, context) {
                    context.push(unfinished::confirm_deletion(self.kind, save, context));
                }
            }
            Command::Play => {
                let seed = self.seed.unwrap_or_else(|| context.new_seed());
                context.start(self.kind.deal_as_chosen(size, seed, context.profile()));
            }
            Command::Back => context.back(),
        }
    }

    fn handle(&mut self, event: Event, context: &mut Context) {
        let Event::Reply(reply) = event else { return };
        match (reply.downcast_ref::<Option<u64>>(), self.typing) {
            (Some(&seed), None) => self.seed = seed,
            (Some(&Some(value)), Some(place)) => context.choose(self.resized(place, value as usize, context)),
            _ => {}
        }
    }

    fn info(&self, _: &Context) -> Info<'_> {
        Info { help: Some(self.kind.help(None)), ..Info::default() }
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Setup(self.kind.mode()))
    }
}
