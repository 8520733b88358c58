//! Short messages, shown one after the other for as long as each takes to read.

use std::collections::VecDeque;
use std::time::Duration;

const LONGEST: usize = 300;
const MOST_WAITING: usize = 20;
/// A long notice may be shown in parts, so the picture is drawn anew this often while one is up.
const REDRAW: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// It stays true whatever the player does next, as that a save has failed.
    Lasting,
    /// It answers the player, so a later answer outdates it.
    Reply,
    /// It is about the link, board or deck that was brought in last.
    Remark,
}

struct Notice {
    text: String,
    kind: Kind,
}

impl Notice {
    fn reading_time(&self) -> Duration {
        Duration::from_millis(1200 + 55 * self.text.chars().count() as u64)
    }
}

#[derive(Default)]
pub struct Notices {
    queue: VecDeque<Notice>,
    /// When the first one came up.
    since: Duration,
}

impl Notices {
    pub fn add(&mut self, text: String, now: Duration) {
        self.enqueue(text, Kind::Lasting, now);
    }

    pub fn add_remark(&mut self, text: String, now: Duration) {
        self.enqueue(text, Kind::Remark, now);
    }

    /// Something new is brought in, to which nothing applies that was said of the last thing.
    pub fn change_subject(&mut self, now: Duration) {
        if self.queue.front().is_some_and(|first| first.kind != Kind::Lasting) {
            self.since = now;
        }
        self.queue.retain(|notice| notice.kind == Kind::Lasting);
    }

    fn enqueue(&mut self, text: String, kind: Kind, now: Duration) {
        let text: String = text.chars().take(LONGEST).collect();
        if self.queue.is_empty() {
            self.since = now;
        }
        if self.queue.len() < MOST_WAITING && self.queue.iter().all(|notice| notice.text != text) {
            self.queue.push_back(Notice { text, kind });
        }
    }

    /// Shows `text` at once. What it interrupts comes again afterwards.
    pub fn interrupt(&mut self, text: String, now: Duration) {
        self.queue.retain(|notice| notice.kind != Kind::Reply);
        self.queue.push_front(Notice { text: text.chars().take(LONGEST).collect(), kind: Kind::Reply });
        self.since = now;
    }

    pub fn advance(&mut self, now: Duration) {
        while let Some(read) = self.queue.front().map(|first| self.since + first.reading_time())
            && read <= now
        {
            self.queue.pop_front();
            self.since = read;
        }
    }

    /// The notice that is up, and how much of its time has passed, in steps.
    pub fn showing(&self, now: Duration) -> Option<(&str, f32)> {
        let first = self.queue.front()?;
        Some((&first.text, (self.last_redraw(now) - self.since).div_duration_f32(first.reading_time())))
    }

    fn last_redraw(&self, now: Duration) -> Duration {
        self.since + REDRAW * (now.saturating_sub(self.since).as_millis() / REDRAW.as_millis()) as u32
    }

    pub fn next_change(&self, now: Duration) -> Option<Duration> {
        Some((self.last_redraw(now) + REDRAW).min(self.since + self.queue.front()?.reading_time()))
    }
}
