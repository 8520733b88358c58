//! How open games are saved, and how they follow what another running copy does with them.

use super::{App, Context, Open};
use crate::app::start::screen_of;
use crate::profile::{Change, Finish, GameId, History, Save, SavedGame, Stamp};
use crate::rules::Board;

/// The save that an open game goes on from.
pub struct OpenSave {
    save: Save,
    /// It was made since the game was opened, so the next one belongs to the same sitting.
    is_own: bool,
}

impl Context {
    /// Moves a stored game to the front of its shelf, so that it is the one to come back to.
    pub fn resume(&mut self, game: &SavedGame) {
        let saves = self.profile.shelf(game.mode()).saves();
        let stored =
            saves.iter().filter(|save| save.game.id() == game.id()).min_by_key(|save| save.game != *game);
        let Some(save) = stored.cloned() else { return };
        if saves[0] != save {
            self.store(Change::Keep(save.clone()));
        }
        self.open_saves.insert(game.id(), OpenSave { save, is_own: false });
    }

    /// Saves `game` at the front of its shelf.
    pub fn keep(&mut self, game: SavedGame) {
        let (stamp, earlier) = match self.open_saves.get(&game.id()) {
            Some(last) if last.save.game == game => return,
            Some(OpenSave { save, is_own: true }) => (save.stamp.next(), save.earlier.clone()),
            last => {
                (Stamp::first(self.stamps.bits()), Some(last.map_or(Vec::new(), |last| last.save.stamps())))
            }
        };
        let displaced = self.profile.shelf(game.mode()).displaced_by(&game);
        if !displaced.is_empty() {
            self.store(Change::Drop(game.mode(), displaced));
        }
        let save = Save { stamp, earlier, game };
        self.store(Change::Keep(save.clone()));
        self.open_saves.insert(save.game.id(), OpenSave { save, is_own: true });
    }

    /// Records a game that has ended, and then takes it off its shelf.
    pub fn finish(&mut self, finish: Finish) {
        let ending = self.open_saves.remove(&finish.record.id).map(|last| self.ending(&last.save));
        finish
            .changes()
            .into_iter()
            .chain(ending.into_iter().flatten())
            .for_each(|change| self.store(change));
    }

    /// What takes a game off its shelf for good.
    pub fn ending(&self, save: &Save) -> [Change; 2] {
        let ended = History { ended: save.stamps().into_iter().collect(), ..History::default() };
        [Change::History(self.today.first_of_month(), ended), Change::Drop(save.game.mode(), save.stamps())]
    }

    /// From now on, every game on `board` counts as helped.
    pub fn note_help(&mut self, board: &Board) {
        if !self.profile.records.progress.had_help(board) {
            let helped = History { helped: [History::fingerprint(board)].into(), ..History::default() };
            self.store(Change::History(self.today.first_of_month(), helped));
        }
    }

    /// The save with which another copy has gone on from the open game `id`.
    fn later_save(&self, id: GameId) -> Option<Save> {
        let last = &self.open_saves.get(&id)?.save;
        let mut saves = self.profile.shelf(last.game.mode()).saves().iter();
        let later = saves.find(|save| save.stamp != last.stamp && save.replaces(last.stamp))?;
        // Or the robots of both copies would move.
        (self.is_focused || !later.game.is_robots_turn()).then(|| later.clone())
    }
}

impl App {
    pub(super) fn follow_other_copies(&mut self) {
        for open in &mut self.stack {
            let Some(save) = open.screen.game().and_then(|id| self.context.later_save(id)) else { continue };
            let game = save.game.clone();
            self.context.open_saves.insert(game.id(), OpenSave { save, is_own: false });
            *open = Open::from(screen_of(game, &mut self.context));
            self.gesture.cancel();
        }
    }
}
