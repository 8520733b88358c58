//! Builds and serves the static site.

mod address;
mod assemble;
mod compile;
mod icons;
mod serve;
mod words;

pub use address::parse_address;
pub use assemble::assemble;
pub use compile::compile;
pub use serve::serve;

/// Files by their names.
pub type Files = std::collections::BTreeMap<String, Vec<u8>>;
