//! The decks that teach words: which pairs a deal takes, and which ones were missed.

use super::deck::Deck;
use super::pack::{Motif, shuffled};
use super::saved::{MODE, SavedMemory};
use crate::decks::without_shared_words;
use crate::engine::Context;
use crate::engine::look::pictures;
use crate::profile::{Choices, Profile};
use crate::rules::Dice;
use crate::rules::memory::{Face, Place, Seat};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// `src/build/languages.rs` takes them from the catalogs.
const PICTURE_NAMES: &str = include_str!(concat!(env!("OUT_DIR"), "/picture-names.txt"));

#[derive(Clone, Copy)]
pub enum Vocabulary<'a> {
    Words(&'a [[String; 2]]),
    /// In the language with this tag.
    Names(&'a str),
}

impl<'a> Vocabulary<'a> {
    pub fn of(deck: &'a Deck, profile: &'a Profile) -> Option<Self> {
        match deck {
            Deck::Names(tag) => Some(Self::Names(tag)),
            Deck::Own(id) => profile.deck(*id)?.words().map(Self::Words),
            _ => None,
        }
    }

    pub fn pairs(self) -> usize {
        if let Self::Words(pairs) = self { pairs.len() } else { pictures::COUNT }
    }

    pub fn pair(self, index: usize) -> [Motif; 2] {
        let word = |text: &str, asks| Motif::Text { text: text.into(), asks };
        match self {
            Self::Words(pairs) => [word(&pairs[index][0], true), word(&pairs[index][1], false)],
            Self::Names(tag) => {
                let name_in = |tag| {
                    let start = format!("{tag} {} = ", pictures::name(index));
                    PICTURE_NAMES.lines().find_map(|line| line.strip_prefix(&start))
                };
                let name = name_in(tag).or_else(|| name_in("en")).unwrap_or_default();
                [Motif::Picture { index, ground: None, number: 0 }, word(name, false)]
            }
        }
    }

    /// The places of pairs that can lie on one table, with `missed` first. There are `least` of them, if
    /// that is within the deck's capacity.
    pub fn pick(self, selection: u64, missed: &[usize], least: usize) -> Vec<usize> {
        let mut order = shuffled(0..self.pairs(), &mut Dice::new(!selection));
        order.sort_by_key(|index| !missed.contains(index));
        let Self::Words(pairs) = self else { return order };
        let picks = without_shared_words(pairs, order.iter().copied());
        if picks.len() >= least {
            return picks;
        }
        let fitting = without_shared_words(pairs, 0..pairs.len());
        order.into_iter().filter(|index| fitting.contains(index)).collect()
    }
}

/// The pairs of each deck that were missed when they were last played.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Practice {
    missed: BTreeMap<String, Vec<usize>>,
}

impl Practice {
    fn key(deck: Deck) -> String {
        match deck {
            Deck::Names(tag) => tag.to_string(),
            Deck::Own(id) => id.to_string(),
            _ => String::new(),
        }
    }

    pub fn missed(deck: Deck, choices: &Choices) -> Vec<usize> {
        choices.of::<Self>(MODE).missed.remove(&Self::key(deck)).unwrap_or_default()
    }

    pub fn with_missed(deck: Deck, missed: Vec<usize>, choices: &Choices) -> Choices {
        choices.with(MODE, |practice: &mut Self| {
            practice.missed.insert(Self::key(deck), missed);
            practice.missed.retain(|_, missed| !missed.is_empty());
        })
    }

    /// `game` is over.
    pub fn note(game: &SavedMemory, context: &mut Context) {
        let mut missed = Self::missed(game.deck, context.choices());
        missed.retain(|index| !game.picks.contains(index));
        missed.extend(game.missed_pairs().into_iter().map(|(index, _)| index));
        context.choose(Self::with_missed(game.deck, missed, context.choices()));
    }
}

impl SavedMemory {
    /// The pairs of a vocabulary with which a person began a slip, each with the places of its cards.
    /// Any other miss is bad luck.
    pub fn missed_pairs(&self) -> Vec<(usize, Vec<Place>)> {
        let memory = &self.memory;
        let by_people = memory.slips().filter(|turn| memory.players().seats()[turn.player] == Seat::Person);
        let missed: Vec<Face> = by_people.map(|turn| turn.cards[0].1).collect();
        let cards = |face| memory.size().places().filter(|&place| memory.face(place) == face).collect();
        let faces = self.picks.iter().copied().zip((1..).map(Face::Number));
        faces.filter(|(_, face)| missed.contains(face)).map(|(index, face)| (index, cards(face))).collect()
    }
}
