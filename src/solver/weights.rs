//! The two networks that are shipped, and how their weights are stored.

use super::features::{PATTERN_VALUES, PATTERNS};
use super::network::{Network, TILE};
use super::plan::REST;
use super::quantized::Quantized;
use super::vector::{Block, LANES};
use std::sync::LazyLock;

/// The `train` example writes both files.
pub static SAVING: LazyLock<Quantized> =
    LazyLock::new(|| Quantized::new(from_bytes(include_bytes!("saving.bin"))));
pub static CLEARING: LazyLock<Quantized> =
    LazyLock::new(|| Quantized::new(from_coarse_bytes(include_bytes!("clearing.bin"))));

/// A weight is a little-endian `i16` in units of this.
const STEP: f32 = 1.0 / 2048.0;
/// A coarse weight is an `i8`, squared with its sign, in units of this.
const COARSE_STEP: f32 = 1.0 / 4096.0;
/// A network that saves no color never reads those colors' tables, which come first.
const UNUSED: usize = REST * PATTERNS * PATTERN_VALUES * TILE * LANES;

fn network_of(weights: impl Iterator<Item = f32>) -> Network {
    Network::from_blocks(Vec::from_iter(weights).as_chunks().0.iter().copied().map(Block).collect())
}

fn weights_of(network: &Network) -> impl Iterator<Item = f32> {
    network.weights.iter().flat_map(|block| block.0)
}

fn from_bytes(bytes: &[u8]) -> Network {
    network_of(bytes.as_chunks().0.iter().map(|&pair| f32::from(i16::from_le_bytes(pair)) * STEP))
}

pub fn to_bytes(network: &Network) -> Vec<u8> {
    weights_of(network).flat_map(|weight| ((weight / STEP).round() as i16).to_le_bytes()).collect()
}

fn from_coarse_bytes(bytes: &[u8]) -> Network {
    let roots = bytes.iter().map(|&byte| f32::from(byte as i8));
    network_of(std::iter::repeat_n(0.0, UNUSED).chain(roots.map(|root| root * root.abs() * COARSE_STEP)))
}

pub fn to_coarse_bytes(network: &Network) -> Vec<u8> {
    let root = |weight: f32| (weight.abs() / COARSE_STEP).sqrt().round().copysign(weight) as i8 as u8;
    weights_of(network).skip(UNUSED).map(root).collect()
}

#[test]
fn the_files_are_what_their_networks_would_be_stored_as() {
    assert!(to_bytes(&SAVING.network) == include_bytes!("saving.bin"));
    assert!(to_coarse_bytes(&CLEARING.network) == include_bytes!("clearing.bin"));
}
