//! The offer to install the browser game, in the steps that this platform takes.

use crate::engine::look::icon;
use crate::engine::screen::Screen;
use crate::engine::ui::{Button, Dialog, Label, Type, Ui};
use crate::engine::{Context, Effect, Install, Key, Route};
use crate::gfx::{Canvas, Rect};

#[derive(Debug, Clone)]
pub enum Command {
    CopyProgress,
    /// With the last thing that there is to do.
    Close(Option<Effect>),
}

pub struct InstallScreen {
    install: Install,
    icon: Canvas,
}

/// The offer that the home screen should bring up, which it does once.
pub fn due(context: &Context) -> Option<Route> {
    let profile = context.profile();
    let install = context.platform().install().filter(|_| !profile.settings.saw_install)?;
    let is_due = match install {
        Install::Arrived => !profile.records.progress.has_played() && profile.decks.is_empty(),
        _ => profile.has_something_to_lose(),
    };
    is_due.then_some(Route::Install(install))
}

impl InstallScreen {
    pub fn new(install: Install) -> Self {
        Self { install, icon: icon() }
    }
}

impl Screen for InstallScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        let (reason, steps): (_, &[_]) = match self.install {
            Install::Prompt => ("install-why", &[]),
            Install::Menu => ("install-why", &["install-from-menu"]),
            Install::Iphone => {
                ("install-why-safari", &["install-copy", "install-on-iphone", "install-paste"])
            }
            Install::MacSafari => {
                ("install-why-safari", &["install-copy", "install-on-mac", "install-paste"])
            }
            Install::ChatApp => {
                ("install-why-chat-app", &["install-copy", "install-leave-app", "install-paste"])
            }
            Install::Arrived => ("install-arrived", &[]),
        };
        let (paper, side) = (ui.theme.paper, self.icon.bounds().w);
        let mut dialog = Dialog::new(ui, area, 320, "install-title");
        if area.h > 240 {
            dialog.row(side, move |ui, row| {
                ui.picture("logo", row.centered_within(side, side), |painter, rect| {
                    painter.canvas.stamp(&self.icon, rect)
                });
            });
        }
        dialog.text(Label::named(reason, Type::Body, paper).centered());
        for (number, &step) in steps.iter().enumerate() {
            dialog.bullet(number, step.into());
        }
        let action = match self.install {
            Install::Prompt => Some(Button::new("install", Command::Close(Some(Effect::Install)))),
            Install::Menu => None,
            Install::Arrived => Some(Button::new("paste-progress", Command::Close(Some(Effect::Paste)))),
            _ => Some(Button::new("copy-progress", Command::CopyProgress)),
        };
        let close = Button::new("close", Command::Close(None)).key(Key::Escape);
        dialog.show([close].into_iter().chain(action.map(Button::primary)).collect());
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        context.change_settings(|settings| settings.saw_install = true);
        match command {
            Command::CopyProgress => context.emit(Effect::CopyProgress),
            Command::Close(effect) => {
                context.effects().extend(effect);
                context.back();
            }
        }
    }

    fn route(&self) -> Option<Route> {
        Some(Route::Install(self.install))
    }
}
