//! Trains one of the solver's two networks from nothing:
//! `cargo run --release --no-default-features --example train saving`, or `clearing`.

use pairfall::solver::training::{train_clearing, train_saving};
use std::io;

fn main() -> io::Result<()> {
    let name = std::env::args().nth(1).unwrap_or_default();
    let train = match name.as_str() {
        "saving" => train_saving,
        "clearing" => train_clearing,
        _ => return Err(io::Error::other("name a network: saving or clearing")),
    };
    let mut round = 0;
    let weights = train(&mut |error| {
        round += 1;
        if round % 100 == 0 {
            eprintln!("round {round}: mean error {error:.3}");
        }
    });
    std::fs::write(format!("{}/src/solver/{name}.bin", env!("CARGO_MANIFEST_DIR")), weights)
}
