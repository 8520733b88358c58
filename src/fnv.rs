//! FNV-1a, for hashes that are stored. The standard hasher may change between releases of Rust.

/// Each piece is ended with a byte that neither UTF-8 nor a board holds.
pub fn hash(pieces: impl IntoIterator<Item = impl AsRef<[u8]>>) -> u64 {
    let add = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    pieces
        .into_iter()
        .fold(0xcbf2_9ce4_8422_2325, |hash, piece| piece.as_ref().iter().chain(&[0xff]).fold(hash, add))
}
