//! What happens when a link, a board, moves, a deck or a backup arrives, on whatever screen.

use super::App;
use super::open_file::open_pasted;
use crate::engine::{Context, Input, Recording, Route};
use crate::formats::text::quoted;
use crate::formats::{Import, Link, Moves, Remark, dimensions};
use crate::games::memory::MemoryRoute;
use crate::games::puzzle::PuzzleRoute;
use crate::message::Message;
use crate::profile::Mode;
use crate::{decks, games, message};

/// More than these would cover the game for minutes.
const MOST_REMARKS: usize = 4;

impl App {
    pub(super) fn bring_in(&mut self, input: Input) {
        let context = &mut self.context;
        match input {
            Input::Pasted(text, parsed) => {
                self.bring_in(open_pasted(&text, *parsed, self.info().takes_words))
            }
            Input::Link(fragment) => {
                match (decks::link::find(&format!("#{fragment}")), linked(&fragment, context)) {
                    (Some(deck), _) => self.bring_in(deck.into()),
                    (None, Ok(route)) => context.start(route),
                    (None, Err(cause)) => context.tell(message!("bad-link", cause = cause)),
                }
            }
            Input::Import(Ok(import)) => open_import(import, context),
            Input::Moves { moves, as_board } => self.watch_moves(&moves, as_board),
            Input::Deck(Ok(source)) => context.push(MemoryRoute::Preview(source.into())),
            Input::Import(Err(message)) | Input::Deck(Err(message)) => context.tell(message),
            Input::ReadingPhotos => context.tell("own-deck-reading"),
            Input::Backup(profile) => {
                context
                    .profile()
                    .changes_to_merge(&profile)
                    .into_iter()
                    .for_each(|change| context.store(change));
                context.tell("backup-restored");
                self.follow_other_copies();
            }
            _ => {}
        }
    }

    /// Replays the moves on the board that is showing.
    fn watch_moves(&mut self, moves: &Moves, as_board: Option<Box<Import>>) {
        let (fitted, context) =
            (self.info().board.map(|game| moves.fit_to(&game.after(0))), &mut self.context);
        match (fitted, as_board) {
            (Some(Ok((game, remark))), _) => {
                // Somebody's game on this board is as much help as a hint.
                context.note_help(game.start());
                pass_on(remark.into_iter().chain(moves.remarks.iter().cloned()), context);
                context.push(Recording::from(game).replay());
            }
            (None, Some(import)) => open_import(*import, context),
            (Some(Err(error)), _) => context.tell(message!("moves-do-not-fit", cause = Message::from(error))),
            (None, None) => context.tell("moves-need-a-board"),
        }
    }
}

/// What the link with this fragment opens, or why it opens nothing.
fn linked(fragment: &str, context: &Context) -> Result<Route, Message> {
    let (game, size, seed) = match Link::read(fragment)? {
        Link::Daily(date, kind) => {
            return Ok(PuzzleRoute::Daily(date.unwrap_or(context.today()), kind, None).into());
        }
        Link::Board(import) => return Ok(PuzzleRoute::from(import).into()),
        Link::Deal { game, size, seed } => (game, size, seed),
    };
    let kind = Mode::named(&game).and_then(games::find);
    let kind = kind.ok_or_else(|| message!("link-unknown-game", text = quoted(&game)))?;
    let sizes = kind.sizes();
    let size = sizes.size_of(&dimensions(size.as_deref(), &sizes.numbers(sizes.usual))?)?;
    let begun = context.profile().shelf(kind.mode()).begun().find(|game| game.is_dealt_by(size, seed));
    Ok(begun.map_or(Route::Deal(kind.mode(), size, seed), Route::from))
}

fn pass_on(remarks: impl IntoIterator<Item = Remark>, context: &mut Context) {
    let mut remarks = remarks.into_iter();
    for remark in remarks.by_ref().take(MOST_REMARKS) {
        context.remark(message!("reader-remark", remark = Message::from(remark)));
    }
    if let count @ 1.. = remarks.count() {
        context.remark(message!("reader-more-remarks", count = count));
    }
}

fn open_import(mut import: Import, context: &mut Context) {
    pass_on(std::mem::take(&mut import.remarks), context);
    context.start(PuzzleRoute::from(import));
}
