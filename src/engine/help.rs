//! The rules in force on a screen, as Help explains them.

use super::board::{self, BoardView, Highlights};
use super::motion::signed;
use super::ui::{GAP, Label, Type, Ui};
use crate::gfx::Rect;
use crate::message;
use crate::rules::{Board, Rules, Scoring, Size};

/// The heights of the columns of three groups, which show that points grow faster than groups.
const SAMPLES: [&[usize]; 3] = [&[2, 1], &[2, 2, 2], &[2; 6]];

#[derive(Debug, Clone)]
pub struct Help {
    /// With these, it begins with groups and their points.
    pub rules: Option<Rules>,
    /// The ids of messages.
    pub paragraphs: Vec<&'static str>,
    /// How a move is made by finger, and how by mouse and keys.
    pub controls: Option<[&'static str; 2]>,
}

impl Help {
    /// For SameGame without a clock: groups, the ending, and then `more`.
    pub fn untimed(rules: Rules, more: &[&'static str]) -> Self {
        let ending = match rules.scoring {
            Scoring::Standard => "help-ending",
            Scoring::Bonus => "help-ending-bonus",
            Scoring::Classic | Scoring::Plain => "help-ending-plain",
        };
        Self { rules: Some(rules), paragraphs: [&[ending], more].concat(), controls: None }
    }

    pub fn timed(rules: Rules, more: &[&'static str]) -> Self {
        Self { rules: Some(rules), paragraphs: [&["help-clock"], more].concat(), controls: None }
    }

    pub fn with_keys(self, keys: &'static str) -> Self {
        Self { controls: Some(["help-tiles-touch", keys]), ..self }
    }
}

/// Three groups, each with its points.
pub fn sample_groups<C: 'static>(ui: &mut Ui<C>, rect: Rect, rules: Rules) {
    let rect = rect.centered_within(330, rect.h);
    for (number, heights) in SAMPLES.into_iter().enumerate() {
        let (mut place, tiles) = (rect.column(number, SAMPLES.len(), GAP), heights.iter().sum::<usize>());
        let worth = message!("group-worth", tiles = tiles, points = signed(rules.group_points(tiles)));
        ui.label(
            place.cut_bottom(20, 0),
            Label::new(("sample-worth", number), worth, Type::Body, ui.theme.gold).centered(),
        );
        let size = Size::preset(2, heights.len(), SAMPLES.len());
        let pitch = (place.w / 6).min(place.h / 2);
        let grid =
            board::fitted(size, place.centered_within(pitch * heights.len() as i32, place.h), ui.style);
        ui.picture(("sample-group", number), place, move |painter, _| {
            let group =
                Board::from_columns(size, heights.iter().map(|&height| vec![number as u8; height]).collect());
            BoardView::default().draw_tiles(painter, &grid, &group, &Highlights::default());
        });
    }
}
