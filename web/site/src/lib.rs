//! Builds and serves the static site.

mod assemble;
mod compile;
mod icons;
mod serve;
mod words;

pub use assemble::assemble;
pub use compile::compile;
pub use serve::serve;

/// Files by their names.
pub type Files = std::collections::BTreeMap<String, Vec<u8>>;
