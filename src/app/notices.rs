//! Short messages at the foot of the stage.

use super::look::{Painter, hud};
use super::motion::ms;
use crate::gfx::{Font, Rect};
use std::time::Duration;

const MOST_AT_ONCE: usize = 3;
const LONGEST: usize = 300;
const TEXT_WIDTH: i32 = 470;

pub struct Notice {
    pub message: String,
    from: Duration,
    pub until: Duration,
}

#[derive(Default)]
pub struct Notices(Vec<Notice>);

impl Notices {
    /// If there is no room, the message waits its turn.
    pub fn add(&mut self, message: &str, now: Duration) {
        let message: String = message.chars().take(LONGEST).collect();
        self.0.retain(|notice| notice.until > now && notice.message != message);
        let mut ends: Vec<Duration> = self.0.iter().map(|notice| notice.until).collect();
        ends.sort();
        let from = ends.len().checked_sub(MOST_AT_ONCE).map_or(now, |place| ends[place]);
        let reading_time = ms(1200 + 55 * message.len() as u64);
        self.0.push(Notice { message, from, until: from + reading_time });
    }

    pub fn showing(&self, now: Duration) -> impl DoubleEndedIterator<Item = &Notice> {
        self.0.iter().filter(move |notice| (notice.from..notice.until).contains(&now))
    }

    pub fn draw(&self, painter: &mut Painter) {
        let theme = painter.theme;
        let mut bottom = hud::STAGE.bottom() - 4;
        for Notice { message, .. } in self.showing(painter.now).rev() {
            let lines = Font::Body.wrap(message, TEXT_WIDTH);
            let width = lines.iter().map(|line| Font::Body.width(line)).max().unwrap_or(0) + 18;
            let height = lines.len() as i32 * Font::Body.line_height() + 10;
            let plate = Rect::new(hud::STAGE.center().x - width / 2, bottom - height, width, height);
            painter.plate(plate, theme.paper, theme.gold);
            Font::Body.pen(theme.ink).draw_wrapped(
                painter.canvas,
                plate.corner().offset(9, 7),
                TEXT_WIDTH,
                message,
            );
            bottom -= height + 2;
        }
    }
}
