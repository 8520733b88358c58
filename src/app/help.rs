//! The rules and keys, over the stage of whichever screen asked for them.

use super::button::{Button, Buttons, Look};
use super::context::{Context, Navigation};
use super::look::Painter;
use super::screen::Screen;
use super::{Effect, Input, Key};
use crate::gfx::{Font, Rect, SCREEN};
use crate::profile::Mode;

const GROUPS: &str = "Click two or more touching tiles of one color to remove them. Tiles fall, and empty columns close to the left.";

fn rules(mode: Mode) -> [&'static str; 4] {
    match mode {
        Mode::Classic => [
            GROUPS,
            "A group of n tiles scores (n-1) × (n-1): 2 tiles earn 1 point, 5 earn 16, and 10 earn 81.",
            "You have 5 seconds for each move. When they run out you lose 20 points, and they start again.",
            "The game ends when no group is left. R deals a new board at any time, and P pauses.",
        ],
        Mode::Puzzle => [
            GROUPS,
            "A group of n scores (n-2) × (n-2). Clearing the board adds 1000; a color with k tiles left over costs (k-2) × (k-2). The target is the best score that the solver found.",
            "Hint frames a good move. Clear? asks if the board can still be cleared, and Rewind goes back to where it could. After a game, Review finds your costliest moves.",
            "The arrow keys move a cursor, and Enter or Space removes its group. Ctrl+C copies the board and Ctrl+V pastes one.",
        ],
        Mode::Memory => [
            "Every number is on two cards. Turn over two cards a turn: a pair scores +5 and stays up, and a miss scores -1 and is covered again.",
            "You need not wait for a miss to be covered: just click the next card. A table with an odd number of cards has one blank, which matches nothing.",
            "Against a friend or the computer, a pair earns another turn. The computer knows only the cards that you have seen too.",
            "The arrow keys move a cursor, and Enter or Space turns its card over. R deals a new game.",
        ],
    }
}

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Mute,
    Fullscreen,
    Screenshot,
    Close,
}

pub struct HelpScreen {
    mode: Mode,
    /// The part of the screen to cover.
    stage: Rect,
    dialog: Rect,
}

impl HelpScreen {
    pub fn new(mode: Mode, stage: Rect) -> Self {
        let text_height: i32 = rules(mode).iter().map(|rule| Self::rule_height(rule)).sum();
        Self { mode, stage, dialog: Rect::around(stage.center(), 440, text_height + 108) }
    }

    /// Whether `input` is meant for the game underneath.
    pub fn yields_to(&self, input: &Input) -> bool {
        match *input {
            Input::Click(at) => !self.stage.contains(at),
            Input::Key(Key::Char('r' | 'p' | 'l')) => self.stage != SCREEN,
            _ => false,
        }
    }

    const TEXT_WIDTH: i32 = 394;

    fn rule_height(rule: &str) -> i32 {
        Font::Body.wrap(rule, Self::TEXT_WIDTH).len() as i32 * Font::Body.line_height() + 8
    }
}

impl Screen for HelpScreen {
    type Command = Command;

    fn buttons(&self, context: &Context) -> Buttons<Command> {
        let row = self.dialog.part(16, self.dialog.h - 67, self.dialog.w - 32, 21);
        let key = |index, label, key| Button::new(row.column(index, 3, 6), label).key(key);
        let close = Button::new(Rect::around(self.dialog.top_center(self.dialog.h - 24), 130, 25), "Close");
        vec![
            key(0, if context.settings().muted { "Sound on" } else { "Mute" }, Key::Char('m'))
                .does(Command::Mute),
            key(1, "Fullscreen", Key::Function(11)).does(Command::Fullscreen),
            key(2, "Screenshot", Key::Function(12)).does(Command::Screenshot),
            close.key(Key::Escape).look(Look::Primary).does(Command::Close),
            Button::shortcut(Key::Function(1)).does(Command::Close),
            Button::shortcut(Key::Enter).does(Command::Close),
        ]
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Mute => context.toggle_mute(),
            Command::Fullscreen => context.toggle_fullscreen(),
            Command::Screenshot => context.effects.push(Effect::Screenshot),
            Command::Close => context.go(Navigation::Back),
        }
    }

    fn draw(&self, painter: &mut Painter) {
        let theme = painter.theme;
        painter.shade(self.stage, 140);
        painter.dialog(self.dialog, &format!("HOW TO PLAY {}", self.mode.name().to_uppercase()), theme.gold);
        let mut at = self.dialog.corner().offset(30, 38);
        for (ramp, rule) in theme.tiles.iter().zip(rules(self.mode)) {
            painter.canvas.fill_rounded(Rect::new(at.x - 14, at.y + 1, 7, 8), ramp.shadow);
            painter.canvas.fill_rounded(Rect::new(at.x - 14, at.y + 1, 7, 7), ramp.base);
            Font::Body.pen(theme.paper).draw_wrapped(painter.canvas, at, Self::TEXT_WIDTH, rule);
            at.y += Self::rule_height(rule);
        }
    }
}
