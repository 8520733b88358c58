//! The ways in which a profile changes. Play, a backup and another running copy all speak in these.

use super::{Category, History, Mode, Profile, Progress, Revision, Save, Settings, Table};
use crate::decks::{DeckId, OwnDeck};
use crate::rules::Board;
use jiff::civil::Date;
use std::collections::BTreeSet;
use std::sync::Arc;

/// Each is merged into what is there, so two running copies keep each other's work, and making one
/// twice does no harm.
#[derive(Debug, Clone, PartialEq)]
pub enum Change {
    HighScore(u32),
    /// Sets only the fields that differ.
    Settings {
        before: Box<Settings>,
        after: Box<Settings>,
    },
    Progress(Progress),
    /// Adds to the month that begins on this day.
    History(Date, History),
    Table(Category, Table),
    /// Puts a game at the front of its shelf, in place of its own earlier saves and of nothing else.
    Keep(Save),
    /// Takes a game off its shelf: the saves with these revisions, and those before them.
    Drop(Mode, Vec<Revision>),
    Deck(Arc<OwnDeck>),
    DeleteDeck(DeckId),
}

impl Change {
    /// From then on, every game on `board` counts as helped.
    pub fn help_on(board: &Board, today: Date) -> Self {
        let helped = History { helped: [History::fingerprint(board)].into(), ..History::default() };
        Self::History(today.first_of_month(), helped)
    }

    pub fn settings(before: &Settings, after: &Settings) -> Option<Self> {
        (before != after)
            .then(|| Self::Settings { before: before.clone().into(), after: after.clone().into() })
    }
}

impl Extend<Change> for Profile {
    fn extend<I: IntoIterator<Item = Change>>(&mut self, changes: I) {
        changes.into_iter().for_each(|change| self.apply(&change));
    }
}

impl Profile {
    pub fn apply(&mut self, change: &Change) {
        match change {
            Change::HighScore(score) => self.high_score = self.high_score.max(Some(*score)),
            Change::Settings { before, after } => self.settings.change(before, after),
            Change::Progress(progress) => self.records.progress.absorb(progress),
            Change::History(month, history) => {
                self.records.progress.months.entry(*month).or_default().absorb(history)
            }
            Change::Table(category, table) => self.records.tables.entry(*category).or_default().absorb(table),
            Change::Keep(save) => self.shelves.entry(save.game.mode()).or_default().keep(save.clone()),
            Change::Drop(mode, revisions) => self.shelves.entry(*mode).or_default().remove(revisions),
            Change::Deck(deck) => {
                self.decks.retain(|other| other.id != deck.id);
                let place =
                    self.decks.partition_point(|other| (&other.name, other.id) < (&deck.name, deck.id));
                self.decks.insert(place, deck.clone());
            }
            Change::DeleteDeck(id) => self.decks.retain(|deck| deck.id != *id),
        }
    }

    /// All that was earned here. It only ever grows.
    pub fn results(&self) -> Vec<Change> {
        let tables =
            self.records.tables.iter().map(|(&category, table)| Change::Table(category, table.clone()));
        let high_score = self.high_score.map(Change::HighScore);
        self.records.progress.changes().chain(tables).chain(high_score).collect()
    }

    /// What turns `before` into this.
    pub fn changes_since(&self, before: &Self) -> Vec<Change> {
        let mut changes = self.results();
        changes.extend(Change::settings(&before.settings, &self.settings));
        for &mode in BTreeSet::from_iter(self.shelves.keys().chain(before.shelves.keys())) {
            let (old, new) = (before.shelf(mode).saves(), self.shelf(mode).saves());
            let lacks =
                |saves: &[Save], save: &Save| saves.iter().all(|other| other.revision != save.revision);
            let gone = old.iter().filter(|save| lacks(new, save));
            changes.extend(gone.map(|save| Change::Drop(mode, vec![save.revision])));
            let added = new.iter().enumerate().filter(|&(place, save)| place == 0 || lacks(old, save));
            changes.extend(added.rev().map(|(_, save)| Change::Keep(save.clone())));
        }
        changes.extend(self.decks.iter().cloned().map(Change::Deck));
        changes
    }

    /// What adds all of a profile from elsewhere to this one. It takes away only the saves that the
    /// other has gone on from.
    pub fn changes_to_merge(&self, other: &Self) -> Vec<Change> {
        let mut changes = other.results();
        let mut settings = self.settings.clone();
        settings.fill_from(&other.settings);
        changes.extend(Change::settings(&self.settings, &settings));
        for &mode in BTreeSet::from_iter(self.shelves.keys().chain(other.shelves.keys())) {
            let theirs = other.shelf(mode).saves().iter().filter(|save| save.game.has_begun());
            let added: Vec<&Save> = theirs.filter(|save| !self.has_outgrown(save, other)).collect();
            let is_outdated = |ours: &&Save| {
                other.records.progress.has_ended(ours.revision)
                    || added.iter().any(|theirs| theirs.game.goes_on_from(&ours.game))
            };
            let outdated = self.shelf(mode).saves().iter().filter(is_outdated);
            changes.extend(outdated.map(|save| Change::Drop(mode, vec![save.revision])));
            changes.extend(added.into_iter().rev().cloned().map(Change::Keep));
        }
        changes.extend(
            other.decks.iter().filter(|deck| self.deck(deck.id).is_none()).cloned().map(Change::Deck),
        );
        changes
    }

    /// Whether `save`, which is `other`'s, was played on from here, finished or deleted.
    fn has_outgrown(&self, save: &Save, other: &Self) -> bool {
        let (progress, id) = (&self.records.progress, save.game.id());
        let is_further = |ours: &Save| {
            ours.replaces(save.revision)
                || (!save.replaces(ours.revision) && ours.game.goes_on_from(&save.game))
        };
        progress.has_ended(save.revision)
            || self.shelf(save.game.mode()).saves().iter().any(is_further)
            // A revision that tells no order leaves only the game's id to go by.
            || (save.earlier.is_none() && progress.has_finished(id) && !other.records.progress.has_finished(id))
    }
}
