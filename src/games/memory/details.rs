//! The analysis of a finished game.

use super::play::{COLORS, player_name};
use super::route::MemoryRoute;
use super::saved::SavedMemory;
use crate::engine::screen::{Info, Layer, Screen};
use crate::engine::ui::{Button, Dialog, Label, Type, Ui};
use crate::engine::{Context, Key, words};
use crate::gfx::Rect;
use crate::message;
use crate::message::Message;
use crate::rules::memory::perfect_memory_turns;

#[derive(Debug, Clone, Copy)]
pub enum Command {
    Watch,
    Back,
}

pub struct DetailsScreen {
    game: SavedMemory,
    perfect_turns: f64,
}

impl DetailsScreen {
    pub fn new(game: SavedMemory) -> Self {
        Self { perfect_turns: perfect_memory_turns(game.memory.size()), game }
    }
}

impl Screen for DetailsScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, stage: Rect) {
        let mut dialog = Dialog::new(ui, stage, 290, "details-title").plain();
        let (theme, memory) = (dialog.ui.theme, &self.game.memory);
        let (players, turns) = (memory.players(), memory.turns().len());
        // Two kinds of back make for fewer turns than the yardstick's.
        let has_one_back = self.game.picks.is_empty();
        let mut say =
            |id, message: Message, color| dialog.text(Label::new(id, message, Type::Body, color).centered());
        // After a preview every card has been seen, so the usual yardsticks do not hold.
        if self.game.has_preview {
            say(("verdict", 0), "preview-unranked".into(), theme.dim);
        } else if self.game.is_contest() {
            for (player, &color) in COLORS[..players.count()].iter().enumerate() {
                let (name, slips) = (player_name(players, player), memory.avoidable_misses(player));
                let line =
                    message!("player-analysis", player = name, pairs = memory.pairs(player), misses = slips);
                say(("analysis", player), line, theme.tiles[usize::from(color)].light);
            }
        } else if self.game.rung.is_some() {
            let [two, three] = memory.slips_allowed();
            say(("verdict", 0), message!("stars-explained", two = two, three = three), theme.good);
        } else if turns > 0 && has_one_back {
            let verdict = match (memory.avoidable_misses(0), turns as f64 <= self.perfect_turns) {
                (0, true) => "flawless-and-lucky",
                (0, false) => "flawless-but-unlucky",
                (_, true) => "lucky-despite-slips",
                (_, false) => "slips-cost-turns",
            };
            say(("verdict", 0), verdict.into(), theme.good);
        }
        dialog.entry("turns-taken", words::number(turns));
        if !self.game.has_preview && !self.game.is_contest() {
            if has_one_back {
                dialog.entry("perfect-turns", words::decimal(self.perfect_turns));
            }
            dialog.entry("avoidable-misses", words::number(memory.avoidable_misses(0)));
        }
        dialog.entry("time-taken", words::time(self.game.time));
        dialog.show(vec![
            Button::new("watch", Command::Watch).key('w'),
            Button::new("back", Command::Back).key(Key::Escape).primary(),
        ]);
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Watch => context.push(MemoryRoute::Replay(self.game.clone(), None)),
            Command::Back => context.back(),
        }
    }

    fn info(&self, _: &Context) -> Info<'_> {
        Info { layer: Layer::Dialog, ..Info::default() }
    }
}
