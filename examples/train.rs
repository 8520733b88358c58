//! Regenerates the solver's weights from nothing: `cargo run --release --no-default-features --example train`.

use std::io;

const WEIGHTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/solver/weights.bin");

fn main() -> io::Result<()> {
    let mut round = 0;
    let weights = pairfall::solver::training::train(|error| {
        round += 1;
        if round % 100 == 0 {
            eprintln!("round {round}: mean error {error:.3}");
        }
    });
    std::fs::write(WEIGHTS, weights)
}
