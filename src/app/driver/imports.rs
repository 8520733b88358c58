//! What happens when a board or a list of moves arrives, on whatever screen.

use super::{App, Navigation};
use crate::app::replay::ReplayScreen;
use crate::app::{Input, Start};
use crate::formats::{Import, Remark};
use crate::message;
use crate::message::Message;

/// More than this would cover the game for minutes.
const MOST_REMARKS: usize = 4;

impl App {
    fn pass_on(&mut self, remarks: impl IntoIterator<Item = Remark>) {
        let context = &mut self.context;
        let mut remarks = remarks.into_iter();
        for remark in remarks.by_ref().take(MOST_REMARKS) {
            let note = message!("reader-remark", remark = Message::from(remark));
            context.notices.add_remark(context.say(note), context.now);
        }
        let count = remarks.count();
        if count > 0 {
            context
                .notices
                .add_remark(context.say(message!("reader-more-remarks", count = count)), context.now);
        }
    }

    pub(super) fn open_import(&mut self, mut import: Import) {
        self.pass_on(std::mem::take(&mut import.remarks));
        self.context.go(Navigation::Start(Start::imported(import).or_resumed(&self.context.profile)));
    }

    /// Replays the moves on the board that is showing.
    pub(super) fn watch_moves(&mut self, input: Input) {
        let Input::Moves { moves, as_board } = &input else { return };
        let complaint = match (self.top().screen.deal().map(|deal| moves.fit_to(&deal)), as_board) {
            (Some(Ok((game, remark))), _) => {
                // Somebody's game on this board is as much help as a hint.
                self.context.note_help(game.start());
                self.pass_on(remark.into_iter().chain(moves.remarks.iter().cloned()));
                let replay = ReplayScreen::new(game.into(), &self.context);
                return self.context.push(replay);
            }
            (None, Some(import)) => return self.open_import(Import::clone(import)),
            (Some(Err(error)), _) => message!("moves-do-not-fit", cause = Message::from(error)),
            (None, None) => "moves-need-a-board".into(),
        };
        self.context.notices.interrupt(self.context.say(complaint), self.context.now);
    }
}
