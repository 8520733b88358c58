//! The rules and keys, over the stage of whichever screen asked for them.

use crate::engine::help::{Help, sample_groups};
use crate::engine::screen::{Info, Layer, Screen};
use crate::engine::ui::{Button, Dialog, Ui};
use crate::engine::{Context, Effect, GameKind, Key, Route};
use crate::games;
use crate::gfx::Rect;
use crate::profile::Mode;

#[derive(Clone, Copy)]
pub enum Command {
    Explain(&'static dyn GameKind),
    Mute,
    Fullscreen,
    Screenshot,
    Close,
}

pub struct HelpScreen {
    help: Help,
    /// The game that is chosen, where no one game asked for help.
    tab: Option<Mode>,
    /// As it was when Help opened. Other words would move the buttons below them.
    is_keyboard: bool,
}

impl HelpScreen {
    /// Without `help`, it offers all games and begins with `tab`.
    pub fn new(help: Option<Help>, tab: Option<Mode>, context: &Context) -> Self {
        let kind = tab.and_then(games::find).unwrap_or(games::last_played(context.choices()));
        let tab = help.is_none().then(|| kind.mode());
        Self { help: help.unwrap_or_else(|| kind.help(None)), tab, is_keyboard: context.is_keyboard() }
    }
}

impl Screen for HelpScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        let (context, is_touch) = (ui.context, ui.style.is_touch);
        let mut dialog = Dialog::new(ui, area, 440, "help-title");
        if self.tab.is_some() {
            dialog.take_full_height();
            let tab = |(number, &kind): (usize, &&'static dyn GameKind)| {
                let button = Button::new(("explain", number), Command::Explain(kind));
                button.label(kind.words().name).chosen(self.tab == Some(kind.mode()))
            };
            dialog.buttons(games::ALL.iter().enumerate().map(tab).collect(), 3);
        }
        let Help { rules, ref paragraphs, controls } = self.help;
        if let Some(rules) = rules {
            dialog.bullet(0, "help-groups".into());
            dialog.row(52, move |ui, rect| sample_groups(ui, rect, rules));
        }
        let controls = controls.map(|[touch, keys]| if is_touch && !self.is_keyboard { touch } else { keys });
        for (number, &name) in (usize::from(rules.is_some())..).zip(paragraphs.iter().chain(&controls)) {
            dialog.bullet(number, name.into());
        }
        let sound = if context.settings().muted { "unmute" } else { "mute" };
        // A browser keeps these two keys for itself.
        let with_key = |button: Button<Command>, number| {
            if context.is_in_browser() { button } else { button.key(Key::Function(number)) }
        };
        let mut switches = vec![Button::new("mute", Command::Mute).label(sound).key('m')];
        let fullscreen = with_key(Button::new("fullscreen", Command::Fullscreen), 11);
        switches.extend(context.platform().has_fullscreen().then_some(fullscreen));
        switches.push(with_key(Button::new("screenshot", Command::Screenshot), 12));
        dialog.buttons(switches, 3);
        dialog.show(vec![Button::new("close", Command::Close).key(Key::Escape).primary()]);
        ui.shortcut(Button::new("close", Command::Close).key(Key::Function(1)));
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Explain(kind) => (self.help, self.tab) = (kind.help(None), Some(kind.mode())),
            Command::Mute => context.toggle_mute(),
            Command::Fullscreen => context.toggle_fullscreen(),
            Command::Screenshot => context.emit(Effect::Screenshot),
            Command::Close => context.back(),
        }
    }

    fn info(&self, _: &Context) -> Info<'_> {
        Info { layer: Layer::Popup, ..Info::default() }
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Help(self.tab))
    }
}
