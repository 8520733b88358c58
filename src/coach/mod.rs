//! What the solver's lines mean for a player: the plan behind a hint, and the reasons in a review.

pub mod analysis;
mod course;
pub mod lesson;
mod note;
mod notes;
pub mod plan;
mod position;
mod question;
mod reason;

pub use note::{Mistake, Note};
pub use notes::Coach;
pub use question::{Answer, Limit, Purpose, Question, Step, Topic, Trace};
pub use reason::{Clearing, PlannedGroup, Reason};
