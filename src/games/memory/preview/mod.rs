//! Shows what was read before it is kept as a deck, and lets the player correct it.

mod cards;
mod format;

use super::deal::MemoryDeal;
use super::deck::Deck;
use super::route::MemoryRoute;
use super::saved::{MODE, Options, table_of};
use super::{SIZES, help};
use crate::decks::{Cards, Corrections, DeckError, Draft, Format, OwnDeck, Source};
use crate::engine::screen::{Info, Screen};
use crate::engine::ui::{Button, Dialog, Label, Type, Ui};
use crate::engine::{Context, Key, Route};
use crate::gfx::{Canvas, Rect};
use crate::message::Message;
use crate::profile::Change;
use crate::{fnv, message};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Tab {
    Pairs,
    LeftOut,
    Format,
}

/// All that a reload needs.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Preview {
    source: Source,
    corrections: Corrections,
    /// By their content, so that they stay struck when the file is read in another way.
    struck: BTreeSet<u64>,
    /// `None` until it is known whether the file can be read.
    tab: Option<Tab>,
}

impl From<Source> for Preview {
    fn from(source: Source) -> Self {
        Self { source, corrections: Corrections::default(), struck: BTreeSet::new(), tab: None }
    }
}

#[derive(Debug, Clone)]
pub enum Command {
    Show(Tab),
    Correct(Corrections),
    /// Strikes the pair at this place, or takes it back in.
    Strike(usize),
    Play,
    Back,
}

pub struct PreviewScreen {
    preview: Preview,
    /// Only a file has one.
    format: Option<Format>,
    draft: Result<Draft, DeckError>,
    /// Why there is nothing to play.
    obstacle: Option<Message>,
    thumbnails: Vec<Canvas>,
}

fn fingerprint(cards: &Cards, index: usize) -> u64 {
    match cards {
        Cards::Photos(_) => index as u64,
        Cards::Words(pairs) => fnv::hash(&pairs[index]),
    }
}

impl PreviewScreen {
    pub fn new(preview: Preview) -> Self {
        let (format, draft) = match &preview.source {
            Source::File(file) => {
                let (format, draft) = file.read(&preview.corrections);
                (Some(format), draft)
            }
            Source::Cards(draft) => (None, Ok(draft.clone())),
        };
        let thumbnails = draft.as_ref().map(|draft| cards::thumbnails(&draft.cards)).unwrap_or_default();
        let mut screen = Self { preview, format, draft, obstacle: None, thumbnails };
        screen.obstacle = screen.deck().err().map(|error| error.message());
        let needs_help = screen.obstacle.is_some() && screen.format.is_some();
        screen.preview.tab.get_or_insert(if needs_help { Tab::Format } else { Tab::Pairs });
        screen
    }

    fn is_struck(&self, draft: &Draft, index: usize) -> bool {
        self.preview.struck.contains(&fingerprint(&draft.cards, index))
    }

    fn deck(&self) -> Result<OwnDeck, DeckError> {
        let draft = self.draft.as_ref().map_err(Clone::clone)?;
        draft.keep(|index| !self.is_struck(draft, index))
    }

    fn tabs(&self, dialog: &mut Dialog<Command>) {
        let (pairs, left_out) = self.draft.as_ref().map_or((0, 0), |draft| {
            let kept = (0..draft.cards.pairs()).filter(|&index| !self.is_struck(draft, index));
            (kept.count(), draft.left_out.len())
        });
        let tab = |name, tab| Button::new(name, Command::Show(tab)).chosen(self.preview.tab == Some(tab));
        let mut tabs = vec![
            tab("preview-pairs", Tab::Pairs).label(message!("preview-pairs", count = pairs)),
            tab("preview-left-out", Tab::LeftOut).label(message!("preview-left-out", count = left_out)),
        ];
        tabs.extend(self.format.is_some().then(|| tab("preview-format", Tab::Format)));
        let columns = tabs.len();
        dialog.row(dialog.ui.style.target(), move |ui, row| ui.button_row(row, tabs, columns));
        dialog.pin();
    }

    /// Keeps the deck, chooses it, and deals a game with it.
    fn play(&self, context: &mut Context) {
        let deck = match self.deck() {
            Ok(deck) => deck,
            Err(error) => return context.tell(error.message()),
        };
        let own = Deck::Own(deck.id);
        context.store(Change::Deck(deck.into()));
        context.choose(context.choices().with(MODE, |options: &mut Options| options.deck = own));
        let size = SIZES.chosen(MODE, context.choices(), context.style().is_portrait());
        let deal = MemoryDeal::chosen(table_of(size), context.new_seed(), context.profile());
        context.start(deal);
    }
}

impl Screen for PreviewScreen {
    type Command = Command;

    fn lay_out<'a>(&'a self, ui: &mut Ui<'a, Command>, area: Rect) {
        let (theme, draft) = (ui.theme, self.draft.as_ref().ok());
        let mut dialog = Dialog::new(ui, area, 500, draft.map_or("own-deck-words".into(), Draft::title));
        dialog.take_full_height();
        self.tabs(&mut dialog);
        let say = |dialog: &mut Dialog<Command>, name, texts: &[Message], color| {
            for (number, text) in texts.iter().enumerate() {
                dialog.text(Label::new((name, number), text.clone(), Type::Body, color));
            }
        };
        match (self.preview.tab, &self.format, draft) {
            (Some(Tab::Format), Some(format), _) => {
                format::choices(&mut dialog, format, &self.preview.corrections);
                match draft.filter(|_| self.obstacle.is_none()) {
                    Some(draft) => cards::sample(&mut dialog, self, draft),
                    None => say(&mut dialog, "obstacle", self.obstacle.as_slice(), theme.gold),
                }
            }
            (Some(Tab::LeftOut), _, Some(draft)) if draft.left_out.is_empty() => {
                dialog.text(Label::named("preview-nothing-left-out", Type::Body, theme.dim));
            }
            (Some(Tab::LeftOut), _, Some(draft)) => {
                say(&mut dialog, "left-out", &draft.left_out, theme.paper)
            }
            (.., Some(draft)) if draft.cards.pairs() > 0 => {
                // The cards of look-alikes are marked, and there may be many.
                let notes = &draft.notes[..draft.notes.len() - draft.look_alikes.len()];
                say(&mut dialog, "note", notes, theme.gold);
                let advice =
                    if draft.look_alikes.is_empty() { "preview-strike" } else { "preview-look-alikes" };
                dialog.text(Label::named(advice, Type::Body, theme.dim));
                cards::all(&mut dialog, self, draft);
            }
            _ => say(&mut dialog, "obstacle", self.obstacle.as_slice(), theme.gold),
        }
        dialog.show(vec![
            Button::new("back", Command::Back).key(Key::Escape),
            Button::new("play", Command::Play).key('n').primary(),
        ]);
    }

    fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::Show(tab) => {
                self.preview.tab = Some(tab);
                context.turn_to_first_page();
            }
            Command::Correct(corrections) => {
                *self = Self::new(Preview { corrections, ..self.preview.clone() })
            }
            Command::Strike(index) => {
                let Ok(draft) = &self.draft else { return };
                self.preview.struck = &self.preview.struck ^ &[fingerprint(&draft.cards, index)].into();
            }
            Command::Play => self.play(context),
            Command::Back => context.back(),
        }
    }

    fn info(&self, _: &Context) -> Info<'_> {
        Info { help: Some(help::in_general()), takes_words: true, ..Info::default() }
    }

    fn route(&self) -> Option<Route> {
        Some(MemoryRoute::Preview(self.preview.clone()).into())
    }
}
