//! The coach's reasons in words.

use crate::coach::Reason;
use crate::engine::words::color as name;
use crate::message;
use crate::message::Message;

impl From<Reason> for Message {
    fn from(reason: Reason) -> Self {
        match reason {
            Reason::Strands(color) => message!("reason-strands", color = name(color)),
            Reason::Unclearable => "reason-unclearable".into(),
            Reason::NoClearFound => "reason-no-clear-found".into(),
            Reason::MoreLeftovers { from, to } => message!("reason-more-leftovers", from = from, to = to),
            Reason::CostlierLeftovers { from, to } => {
                message!("reason-costlier-leftovers", from = from, to = to)
            }
            Reason::SpendsEarly { color, from, to } => {
                message!("reason-spends-early", color = name(color), from = from, to = to)
            }
            Reason::Splits { color, from, to } => {
                message!("reason-splits", color = name(color), from = from, to = to)
            }
            Reason::OtherColor { from, to } => message!(
                "reason-other-color",
                color = name(from.color),
                from = from.tiles,
                other = name(to.color),
                to = to.tiles
            ),
            Reason::SmallerGroups { color, from, to } => {
                message!("reason-smaller-groups", color = name(color), from = from, to = to)
            }
        }
    }
}
