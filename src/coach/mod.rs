//! What the solver's lines mean for a player: the plan behind a hint, and the reasons in a review.

pub mod analysis;
mod question;

pub use question::{Answer, Limit, PositionKey, Purpose, Question, Step, Topic, Trace, key_of};
