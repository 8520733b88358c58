//! Regenerates the solver's weights from nothing: `cargo run --release --example train`.

use std::io;

const ROUNDS: usize = 3600;
const WEIGHTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/solver/weights.bin");

fn main() -> io::Result<()> {
    let mut latest = Vec::new();
    pairfall::solver::training::train(ROUNDS, |round, error, weights| {
        if round % 100 == 0 {
            eprintln!("round {round} of {ROUNDS}: mean error {error:.3}");
        }
        latest = weights;
    });
    std::fs::write(WEIGHTS, latest)
}
