//! How people and the computer take their turns.

use super::MemoryScreen;
use super::show::{COLLECTION, FLIP, Miss};
use crate::engine::controls::wrap;
use crate::engine::flourish::{Anchor, FINALE, Headline, Kind};
use crate::engine::motion::{ms, signed};
use crate::engine::{Context, Key, words};
use crate::games::memory::vocabulary::Practice;
use crate::gfx::{Font, Point};
use crate::message;
use crate::message::Message;
use crate::rules::memory::{Place, Seat, Turn};
use crate::sound::Sound;
use crate::tier::Tier;
use std::time::Duration;

pub const COMPUTER_PACE: Duration = ms(650);

impl MemoryScreen {
    /// The player has chosen a card.
    pub(super) fn choose(&mut self, place: Place, context: &mut Context) {
        self.last_chosen = Some(place);
        if self.show.preview_until.is_some() {
            self.cover(context);
        } else if self.memory().computer_to_move().is_some() {
            // Nobody has to wait for the computer: a click makes it play at once.
            self.computer_flips(context);
        } else if self.memory().check(place).is_ok() {
            self.flip(place, context);
        } else {
            self.cover(context);
        }
    }

    pub(super) fn cover(&mut self, context: &Context) {
        self.show.cover(context);
        self.computer_due = self.computer_due.map(|due| due.min(context.now() + COMPUTER_PACE));
    }

    pub(super) fn computer_flips(&mut self, context: &mut Context) {
        let (memory, dice) = (&self.game.memory, &mut self.computer_dice);
        match memory.computer_to_move().and_then(|strength| memory.computer_choice(strength, dice)) {
            Some(place) => self.flip(place, context),
            None => self.computer_due = None,
        }
    }

    fn flip(&mut self, place: Place, context: &mut Context) {
        let Some(free_at) = self.turn_over(place, context) else { return };
        self.computer_due = self.memory().computer_to_move().map(|_| free_at);
        if self.memory().is_over() { self.finish(context) } else { self.save(context) }
    }

    /// Makes and shows the move. Returns when the table will be free for the next.
    pub(super) fn turn_over(&mut self, place: Place, context: &mut Context) -> Option<Duration> {
        let turn = self.game.memory.flip(place).ok()?;
        self.show.flip(place, &self.game.memory, context);
        context.play(Sound::Flip);
        // The remark names a turn's first card, unless a notice is in its place.
        if turn.is_some() || context.has_notice() {
            context.announce(|| words::named(Message::verbatim(place), self.pack.name(place)));
        }
        Some(match turn {
            None => context.now() + COMPUTER_PACE,
            Some(turn) if turn.is_match() => self.collect(turn, context),
            Some(turn) => self.show_miss(turn, context) + FLIP * 3,
        })
    }

    /// The pairs that have been found since the last miss.
    pub(super) fn pairs_in_a_row(&self) -> usize {
        self.memory().turns().iter().rev().take_while(|turn| turn.is_match()).count()
    }

    /// For a player who does not want to wait.
    pub(super) fn skip_to_result(&mut self, context: &Context) {
        if (self.result_at.saturating_sub(FINALE)..self.result_at).contains(&context.now()) {
            self.result_at = context.now();
            self.flourishes.make_way();
        }
    }

    /// Returns when the pair will have landed.
    fn collect(&mut self, turn: Turn, context: &mut Context) -> Duration {
        let [first, second] = turn.places().map(|place| Anchor::Cell(place.col, place.row));
        let (run, theme) = (self.pairs_in_a_row(), context.theme());
        let (tier, ramp) = (Tier::of_run(run), theme.tiles[2]);
        context.play_after(FLIP, Sound::Match(tier));
        if self.memory().players().seats()[turn.player] == Seat::Person {
            context.vibrate(FLIP, tier);
        }
        let mut add = |anchor, kind| self.flourishes.add(context, FLIP, anchor, kind);
        for anchor in [first, second] {
            add(anchor, Kind::Sparks(tier.pick([10, 16, 22, 28, 34]), ramp));
            if tier > Tier::Small {
                add(anchor, Kind::Ring(tier.pick([0, 36, 70, 130, 220]), ramp));
            }
        }
        if tier >= Tier::Huge {
            add(second, Kind::Streaks(ramp));
        }
        if run > 1 {
            let words = context.say(message!("pairs-in-a-row", pairs = run));
            let kind = match tier {
                Tier::Huge | Tier::Giant => {
                    Kind::Headline(Headline::new(theme, &words, &theme.tiles[..7], "", ms(700)))
                }
                _ => Kind::Float(words, if tier == Tier::Big { Font::Big } else { Font::Bold }, theme.gold),
            };
            // At the top, where it hides few cards from a player who is going on.
            add(Anchor::Top, kind);
        }
        if self.has_score() {
            self.flourishes.add(
                context,
                Duration::ZERO,
                second,
                Kind::Float(signed(turn.points()), Font::Bold, theme.gold),
            );
        }
        self.show.collect(turn, context);
        context.now() + COLLECTION
    }

    /// Returns when it will be covered.
    fn show_miss(&mut self, turn: Turn, context: &mut Context) -> Duration {
        context.play_after(FLIP, Sound::Miss);
        let viewing = ms(context.settings().viewing_time.into());
        let is_slow = turn.places().into_iter().any(|place| self.pack.motif(place).takes_reading());
        let until = context.now() + FLIP + if is_slow { viewing * 14 / 9 } else { viewing };
        self.show.miss = Some(Miss { turn, until });
        until
    }

    fn finish(&mut self, context: &mut Context) {
        let mut finish = self.game.finish(context.today());
        finish.record.time = Some(self.game.time);
        self.is_record =
            finish.ranked && self.high_score(context).is_some_and(|best| finish.record.score > best);
        context.finish(finish);
        if self.pack.has_words() {
            Practice::note(&self.game, context);
        }
        // Whoever has won, all pairs are found, and nobody is booed.
        let words = context.say("all-pairs");
        self.result_at = self.flourishes.finale(context, COLLECTION, &words, "");
    }

    pub(super) fn steer(&mut self, key: Key, context: &mut Context) {
        let size = self.memory().size();
        match (self.cursor, key.direction()) {
            (Some(Place { row, col }), Some(Point { x, y })) => {
                self.cursor = Some(Place { row: wrap(row, y, size.rows()), col: wrap(col, x, size.cols()) });
            }
            (Some(place), None) if key.confirms() => self.choose(place, context),
            (None, direction) if direction.is_some() || key.confirms() => {
                self.cursor = Some(self.last_chosen.unwrap_or_default());
            }
            _ => {}
        }
    }
}
