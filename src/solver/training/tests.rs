//! The two ways to run the network against each other, and its slopes against nudges.

use super::*;
use crate::rules::Size;
use crate::solver::evaluator::Value;

/// The samples of one game, and the evaluator that played it.
fn played(seed: u64) -> (Vec<Sample>, Evaluator<'static>) {
    let (mut samples, mut evaluator) = (Vec::new(), Evaluator::new(None, USEFUL_SLOTS));
    let board = Board::deal(Size::preset(12 + 3 * seed as usize, 15, 5), seed);
    SAVING[0].play::<Tall>(&board, Scoring::Standard, &mut evaluator, &mut Dice::new(seed), &mut samples);
    (samples, evaluator)
}

#[test]
fn integers_estimate_what_floats_do() {
    let (network, mut gradient) = (&weights::SAVING.network, Gradient::new());
    for seed in 0..4 {
        let (samples, mut evaluator) = played(seed);
        assert!(!samples.is_empty());
        for sample in &samples {
            let exact = dispatch!(Level::new(), simd => gradient.forward(simd, network, sample));
            let value = dispatch!(Level::new(), simd => evaluator.value(simd, &sample.position));
            let Value::Estimate(points) = value else { panic!("a sample has moves") };
            assert!(
                (points - exact).abs() < Sample::error_scale(&sample.subject) / 4.0,
                "{points} for {exact}"
            );
        }
    }
}

#[test]
fn backpropagation_agrees_with_finite_differences() {
    let (level, (samples, _)) = (Level::new(), played(3));
    let mut network = weights::SAVING.network.clone();
    let sample = &samples[samples.len() / 2];
    let mut gradient = Gradient::new();
    dispatch!(level, simd => {
        gradient.forward(simd, &network, sample);
        gradient.backward(simd, &network, sample, 1.0);
    });
    let steep = |&(block, lane): &(usize, usize)| gradient.slopes[block].0[lane].abs() > 10.0;
    let weights: Vec<_> = (0..table::END).map(|block| (block, block % 16)).filter(steep).collect();
    let mut agreeing = 0;
    for &(block, lane) in &weights {
        let original = network.weights[block].0[lane];
        let [low, high] = [-0.001, 0.001].map(|nudge| {
            network.weights[block].0[lane] = original + nudge;
            dispatch!(level, simd => gradient.forward(simd, &network, sample))
        });
        network.weights[block].0[lane] = original;
        let ratio = (high - low) / 0.002 / gradient.slopes[block].0[lane];
        agreeing += usize::from((0.9..1.1).contains(&ratio));
    }
    // A nudge now and then crosses the kink of a unit.
    assert!(weights.len() > 20 && agreeing * 10 >= weights.len() * 9, "{agreeing} of {}", weights.len());
}
