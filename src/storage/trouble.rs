//! What can go wrong with storage. None of it stops a game.

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error("{name} is from a newer Pairfall, so it is left alone and not updated.")]
    Newer { name: String },
    #[error("Cannot read {name}: {cause}. It is left alone, and saving will be tried again.")]
    Unreadable { name: String, cause: String },
    #[error("{name} is damaged ({cause}). It is left alone.")]
    Damaged { name: String, cause: String },
    #[error("{name} was damaged ({cause}). It is kept as {kept_as}.")]
    SetAside { name: String, cause: String, kept_as: String },
    #[error(
        "Part of {name} was damaged ({cause}). The rest is in use, and the original is kept as {kept_as}."
    )]
    Repaired { name: String, cause: String, kept_as: String },
    #[error("Cannot save in {place}: {cause}. You can play on.")]
    CannotSave { place: String, cause: String },
    #[error("Files had disappeared from {place}. They have been written again.")]
    Restored { place: String },
}
