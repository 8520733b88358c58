//! How open games are saved, and how they follow what another running copy does with them.

use super::Context;
use crate::profile::{Change, Finish, GameId, History, LostGames, Revision, Save, SavedGame};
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
        let (revision, earlier) = match self.open_saves.get(&game.id()) {
            Some(last) if last.save.game == game => return,
            Some(OpenSave { save, is_own: true }) => (save.revision.next(), save.earlier.clone()),
            last => (
                Revision::first(self.revisions.bits()),
                Some(last.map_or(Vec::new(), |last| last.save.revisions())),
            ),
        };
        let displaced = self.profile.shelf(game.mode()).displaced_by(&game);
        if !displaced.is_empty() {
            self.store(Change::Drop(game.mode(), displaced));
        }
        let save = Save { revision, earlier, game };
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
        self.last_finished = finish.ranked.then_some(finish.record.category).or(self.last_finished);
        let game = finish.record.replay.as_ref().filter(|_| finish.ranked);
        if let Some(choices) = game.and_then(|game| LostGames::noting(self.choices(), game, self.today)) {
            self.choose(choices);
        }
    }

    /// What takes a game off its shelf for good.
    pub fn ending(&self, save: &Save) -> [Change; 2] {
        let ended = History { ended: save.revisions().into_iter().collect(), ..History::default() };
        [
            Change::History(self.today.first_of_month(), ended),
            Change::Drop(save.game.mode(), save.revisions()),
        ]
    }

    /// From now on, every game on `board` counts as helped.
    pub fn note_help(&mut self, board: &Board) {
        if !self.profile.records.progress.had_help(board) {
            self.store(Change::help_on(board, self.today));
        }
    }

    /// Where another copy has gone on from the open game `id`, this one goes on from there too.
    pub fn follow_other_copy(&mut self, id: GameId) -> Option<SavedGame> {
        let last = &self.open_saves.get(&id)?.save;
        let mut saves = self.profile.shelf(last.game.mode()).saves().iter();
        let later = saves.find(|save| save.revision != last.revision && save.replaces(last.revision));
        // Or the robots of both copies would move.
        let save = later.filter(|later| self.is_focused || !later.game.is_robots_turn())?.clone();
        self.open_saves.insert(id, OpenSave { save: save.clone(), is_own: false });
        Some(save.game)
    }

    pub fn close_saves(&mut self) {
        self.open_saves.clear();
    }
}
