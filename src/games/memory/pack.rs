//! What the cards of one game show. The rules know only their numbers.

use super::deck::Deck;
use super::lettering::Lettering;
use super::vocabulary::Vocabulary;
use super::{faces, sums};
use crate::decks::{Cards, OwnDeck};
use crate::engine::look::pictures;
use crate::engine::words;
use crate::gfx::{Canvas, Point, Rect};
use crate::message;
use crate::message::Message;
use crate::profile::Profile;
use crate::rules::memory::{Face, Memory, Place, TableSize};
use crate::rules::{Color, Dice};
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

/// The colors behind the pictures of a table that has more pairs than there are pictures.
pub const GROUNDS: [Color; 5] = [2, 1, 0, 3, 4];
const LETTERS: usize = 26;
/// More cannot be counted at a glance, even in rows of five.
const MOST_DOTS: usize = 20;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Motif {
    Blank,
    /// `ground` is a place in [`GROUNDS`].
    Picture {
        index: usize,
        ground: Option<usize>,
        number: u16,
    },
    /// Where the two cards of a pair differ, one asks and the other answers.
    Text {
        text: String,
        asks: bool,
    },
    Dots(usize),
    /// By its place in the player's own deck.
    Photo(usize),
}

impl Motif {
    pub fn text(&self) -> Option<&str> {
        if let Self::Text { text, .. } = self { Some(text) } else { None }
    }

    /// Whether it is the second card of a pair in a vocabulary.
    pub fn answers(&self) -> bool {
        matches!(self, Self::Text { asks: false, .. })
    }

    /// Whether it takes more than a glance.
    pub fn takes_reading(&self) -> bool {
        match self {
            Self::Text { text, .. } => text.chars().count() > 2,
            Self::Picture { ground, .. } => ground.is_some(),
            Self::Dots(count) => *count > 6,
            Self::Blank | Self::Photo(_) => false,
        }
    }
}

fn text(text: impl ToString, asks: bool) -> Motif {
    Motif::Text { text: text.to_string(), asks }
}

/// The most pairs that `deck` can put on a table.
pub fn capacity(deck: Deck, profile: &Profile) -> usize {
    let limit = match deck {
        Deck::Letters => Some(LETTERS),
        Deck::Dots => Some(MOST_DOTS),
        Deck::Names(_) => Some(pictures::COUNT),
        Deck::Own(id) => profile.deck(id).map(|own| own.cards.capacity()),
        Deck::Pictures | Deck::Animals | Deck::Food | Deck::Things => None,
        Deck::Numbers | Deck::Sums | Deck::Arithmetic => None,
    };
    limit.unwrap_or(TableSize::MAX * TableSize::MAX / 2)
}

pub fn shuffled(items: impl Iterator<Item = usize>, dice: &mut Dice) -> Vec<usize> {
    let mut items: Vec<usize> = items.collect();
    dice.shuffle(&mut items);
    items
}

/// Those of `theme` come first. When all are used up they come again, each time on another color.
fn picture_pairs(theme: Option<usize>, pairs: usize, dice: &mut Dice) -> Vec<[Motif; 2]> {
    let mut order = shuffled(0..pictures::COUNT, dice);
    order.sort_by_key(|index| Some(index / pictures::PER_THEME) != theme);
    let pair = |pair: usize| {
        let (round, turn) = (pair / pictures::COUNT, pair % pictures::COUNT);
        let ground = (pairs > pictures::COUNT).then_some((round + turn) % GROUNDS.len());
        std::array::from_fn(|_| Motif::Picture { index: order[turn], ground, number: pair as u16 + 1 })
    };
    (0..pairs).map(pair).collect()
}

fn sum_pairs(sums: Vec<(String, usize)>) -> Vec<[Motif; 2]> {
    sums.into_iter().map(|(sum, answer)| [text(sum, true), text(answer, false)]).collect()
}

/// Without `picks`, it is a game that was saved before it had any, or a sample.
fn word_pairs(vocabulary: Vocabulary, picks: &[usize], pairs: usize, dice: &mut Dice) -> Vec<[Motif; 2]> {
    let order = shuffled(0..vocabulary.pairs(), dice);
    let are_sound = picks.len() >= pairs && picks.iter().all(|&index| index < order.len());
    (if are_sound { picks } else { &order })[..pairs].iter().map(|&index| vocabulary.pair(index)).collect()
}

/// At least `pairs` pairs, if the deck has that many.
fn pairs_of(deck: Deck, own: Option<&OwnDeck>, pairs: usize, dice: &mut Dice) -> Vec<[Motif; 2]> {
    match (deck, own.map(|own| &own.cards)) {
        (Deck::Animals, _) => picture_pairs(Some(0), pairs, dice),
        (Deck::Food, _) => picture_pairs(Some(1), pairs, dice),
        (Deck::Things, _) => picture_pairs(Some(2), pairs, dice),
        (Deck::Numbers, _) => (1..=pairs).map(|number| [text(number, false), text(number, false)]).collect(),
        (Deck::Letters, _) => {
            let pair = |index| {
                [(b'A', true), (b'a', false)].map(|(a, asks)| text(char::from(a + index as u8), asks))
            };
            shuffled(0..LETTERS, dice).into_iter().map(pair).collect()
        }
        (Deck::Dots, _) => {
            let counts = shuffled(1..=pairs.clamp(6, MOST_DOTS), dice);
            counts.into_iter().map(|count| [Motif::Dots(count), text(count, false)]).collect()
        }
        (Deck::Sums, _) => sum_pairs(sums::additions(pairs, dice)),
        (Deck::Arithmetic, _) => sum_pairs(sums::all_operations(pairs, dice)),
        (Deck::Own(_), Some(Cards::Photos(photos))) => {
            let order = shuffled(0..photos.len(), dice);
            order.into_iter().map(|index| [Motif::Photo(index), Motif::Photo(index)]).collect()
        }
        (Deck::Pictures | Deck::Names(_) | Deck::Own(_), _) => picture_pairs(None, pairs, dice),
    }
}

pub struct Pack {
    size: TableSize,
    /// Row by row.
    motifs: Vec<Motif>,
    own: Option<Arc<OwnDeck>>,
    has_words: bool,
    /// For each size of card that was asked about lately.
    letterings: RefCell<Vec<(Point, Option<Lettering>)>>,
    /// The least pitch at which every card can be told from the others.
    pub(super) legible: Point,
    /// Each photo at the last two sizes: that of the table, and that of the panel.
    photos: RefCell<Vec<Vec<Rc<Canvas>>>>,
}

impl Pack {
    /// With pictures, if `deck` is gone or cannot fill the table.
    pub fn new(memory: &Memory, deck: Deck, selection: u64, picks: &[usize], profile: &Profile) -> Self {
        let (size, mut dice) = (memory.size(), Dice::new(!selection));
        let deck = if capacity(deck, profile) >= size.pairs() { deck } else { Deck::Pictures };
        let own = if let Deck::Own(id) = deck { profile.deck(id).cloned() } else { None };
        let vocabulary = Vocabulary::of(&deck, profile);
        let mut pairs = match vocabulary {
            Some(vocabulary) => word_pairs(vocabulary, picks, size.pairs(), &mut dice),
            None => pairs_of(deck, own.as_deref(), size.pairs(), &mut dice),
        };
        // Or else the upper card of every pair would be the one that asks.
        pairs.iter_mut().for_each(|pair| dice.shuffle(pair));
        let motif = |place| match memory.face(place) {
            Face::Blank => Motif::Blank,
            Face::Number(number) => {
                let pair = &mut pairs[usize::from(number) - 1];
                pair.reverse();
                pair[0].clone()
            }
        };
        let motifs = size.places().map(motif).collect();
        let photos = RefCell::new(vec![Vec::new(); own.as_ref().map_or(0, |own| own.pairs())]);
        let (has_words, letterings) = (vocabulary.is_some(), RefCell::default());
        let pack = Self { size, motifs, own, has_words, letterings, legible: Point::default(), photos };
        Self { legible: faces::legible(&pack), ..pack }
    }

    pub fn motif(&self, place: Place) -> &Motif {
        &self.motifs[self.size.index(place)]
    }

    pub fn motifs(&self) -> &[Motif] {
        &self.motifs
    }

    /// Whether it is of a [`Vocabulary`].
    pub fn has_words(&self) -> bool {
        self.has_words
    }

    /// For its words on cards of this size. `None` if one of them does not fit.
    pub fn lettering(&self, card: Rect) -> Option<Lettering> {
        let (size, mut known) = (Point::new(card.w, card.h), self.letterings.borrow_mut());
        if let Some(&(_, lettering)) = known.iter().find(|(other, _)| *other == size) {
            return lettering;
        }
        let lettering = Lettering::fitting(&Vec::from_iter(self.motifs.iter().filter_map(Motif::text)), card);
        known.truncate(3);
        known.insert(0, (size, lettering));
        lettering
    }

    pub fn photo(&self, index: usize, side: i32) -> Option<Rc<Canvas>> {
        let Cards::Photos(photos) = &self.own.as_ref()?.cards else { return None };
        let kept = &mut self.photos.borrow_mut()[index];
        if kept.iter().all(|photo| photo.bounds().w != side) {
            kept.truncate(1);
            kept.insert(0, Rc::new(photos[index].picture(side)));
        }
        kept.iter().find(|photo| photo.bounds().w == side).cloned()
    }

    /// What a card is called. The number is added on tables that may have no room for pictures.
    pub fn name(&self, place: Place) -> Message {
        match *self.motif(place) {
            Motif::Blank => "blank-card".into(),
            Motif::Picture { index, ground: None, .. } => pictures::name(index).into(),
            Motif::Picture { index, ground: Some(ground), number } => {
                let picture = Message::from(pictures::name(index));
                let color = words::color(GROUNDS[ground]);
                message!("picture-on-color", picture = picture, color = color, number = u32::from(number))
            }
            Motif::Text { ref text, .. } => words::number(text),
            Motif::Dots(count) => message!("card-of-dots", dots = count),
            Motif::Photo(index) => message!("card-of-photo", number = index + 1),
        }
    }
}
