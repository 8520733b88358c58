//! What the solver's lines mean for a player: the plan behind a hint, and the reasons in a review.

pub mod analysis;
mod course;
mod note;
pub mod plan;
mod position;
mod question;
mod reason;

pub use note::{Mistake, Note};
pub use question::{Answer, Limit, PositionKey, Purpose, Question, Step, Topic, Trace, key_of};
pub use reason::{Clearing, Group, Reason};
