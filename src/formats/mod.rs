//! Boards, moves, share codes and Simon Tatham's formats, to and from text.
//!
//! Reading has one rule: nothing is dropped or reinterpreted in silence. `boards` recognizes a
//! file's form and hands it to that form's grammar, which leaves a [`Remark`] on all that it skips
//! or assumes. Where the guess may be wrong, the remark names the option that sets a [`Hints`] field.

mod binary;
mod board;
mod boards;
mod exact_id;
mod grid;
pub mod high_score;
mod ids;
mod json;
mod link;
mod moves;
mod parsed_input;
mod remark;
mod share_code;
pub mod short_moves;
mod tatham;
pub mod text;

pub use board::{board_of_rows, board_rows};
pub use boards::{Boards, Hints, Import};
pub use exact_id::write_exact_id;
pub use ids::looks_like_id;
pub use json::write_game;
pub use link::{Link, dimensions, fragment_of};
pub use moves::{Convention, Moves, write_moves};
pub use parsed_input::ParsedInput;
pub use remark::{FormatError, Remark};
pub use share_code::{SentScore, ShareCode, Source};
pub use tatham::write_id;
