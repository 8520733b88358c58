//! Learns the network's weights from its own games on random boards.

mod boards;
mod gradient;
mod library;
mod self_play;
#[cfg(test)]
mod tests;

use super::column::{Column, Short, Tall};
use super::evaluator::{Evaluator, USEFUL_SLOTS};
use super::network::{Network, Subject, table};
use super::plan::Plan;
use super::position::Position;
use super::quantized::Quantized;
use super::vector::Block;
use super::weights;
use crate::rules::{Board, Dice, Scoring};
use boards::{hard_to_clear, random_game};
use fearless_simd::{Level, dispatch, prelude::*};
use gradient::Gradient;
use library::Library;
use self_play::{Game, Play};
use std::sync::Arc;

const SAMPLES_PER_ROUND: usize = 20_000;
/// Samples wait in a pool of up to this size, so that a batch mixes hundreds of games.
const POOL: usize = 150_000;
const BATCH: usize = 400;
const WEIGHT_DECAY: f32 = 0.005;
/// A repaired line is far better than the network expects, so its labels trust it more.
const LINE_TRUST: f32 = 0.8;
/// How much more an underestimate costs than an overestimate. A wide beam keeps its lucky lines
/// and drops the rest, so it needs to know how well a position can go, not its average.
const OPTIMISM: f32 = 2.0;
/// Caps the pull of one very lucky sample.
const LARGEST_EXPONENT: f32 = 3.0;

const SAVING: [Stage; 2] = [
    Stage { rounds: 1500, learning_rate: 0.004, play: Play { width: 2, trust: 0.65 }, games: Games::Random },
    Stage { rounds: 3700, learning_rate: 0.0025, play: Play { width: 3, trust: 0.65 }, games: Games::Guided },
];
const CLEARING: [Stage; 2] = [
    Stage { rounds: 100, learning_rate: 0.004, play: Play { width: 2, trust: 0.65 }, games: Games::Clearing },
    Stage {
        rounds: 1500,
        learning_rate: 0.004,
        play: Play { width: 5, trust: 0.65 },
        games: Games::Clearing,
    },
];
/// In a hundred of [`Games::Guided`].
const GUIDED_GAMES: usize = 30;

#[derive(Clone, Copy, PartialEq)]
enum Games {
    Random,
    /// Some go along a line that the whole solver found and repaired.
    Guided,
    /// They are played by [`Plan::Clear`].
    Clearing,
}

struct Sample {
    position: Position<Tall>,
    subject: Subject,
    /// The points still to be won.
    label: f32,
}

impl Sample {
    fn new(position: &Position<impl Column>, subject: Subject, label: f32) -> Self {
        let columns = position.columns.iter().map(|column| Tall::new(column.planes())).collect();
        Self { position: Position { columns, counts: position.counts, hash: 0 }, subject, label }
    }

    /// The size of error that counts as 1, so that boards of all sizes weigh alike.
    fn error_scale(subject: &Subject) -> f32 {
        match subject.scoring {
            Some(scoring) => 100.0 + subject.counts.group_points(scoring) as f32 / 100.0,
            None => 300.0 + 2.0 * subject.counts.tiles() as f32,
        }
    }
}

struct Stage {
    rounds: usize,
    /// It falls to nothing over the stage.
    learning_rate: f32,
    play: Play,
    games: Games,
}

/// The Adam optimizer: running means of each weight's slope and squared slope.
struct Adam {
    mean: Vec<Block>,
    square: Vec<Block>,
    steps: f32,
}

impl Adam {
    /// Moves the weights, and leaves `slopes` zero.
    #[inline(always)]
    fn step<S: Simd>(&mut self, simd: S, network: &mut Network, slopes: &mut [Block], rate: f32) {
        self.steps += 1.0;
        let rate = rate * (self.steps / 1000.0).min(1.0);
        let moments = self.mean.iter_mut().zip(&mut self.square);
        for ((weight, slope), (mean, square)) in network.weights.iter_mut().zip(slopes).zip(moments) {
            // The tiny offset keeps the means of unused rows from decaying into slow subnormals.
            let slope = std::mem::take(slope).load(simd) + 1e-12;
            let new_mean = mean.load(simd) * 0.9 + slope * 0.1;
            let new_square = square.load(simd) * 0.999 + slope * slope * 0.001;
            let change = new_mean * rate / (new_square.sqrt() + 1e-3);
            *weight = Block::of(weight.load(simd) * (1.0 - rate * WEIGHT_DECAY) - change);
            (*mean, *square) = (Block::of(new_mean), Block::of(new_square));
        }
    }
}

fn random_network(dice: &mut Dice) -> Network {
    let block = |index: usize| {
        let spread = match index {
            ..table::FIRST_LAYER => 0.02,
            table::FIRST_LAYER..table::OUTPUT_LAYER => 0.2,
            _ => 0.05,
        };
        Block(std::array::from_fn(|_| spread * (dice.below(2001) as f32 / 1000.0 - 1.0)))
    };
    Network::from_blocks((0..table::END).map(block).collect())
}

impl Stage {
    /// One pass over `samples`. Returns the mean error.
    #[inline(always)]
    fn learn<S: Simd>(
        &self,
        simd: S,
        network: &mut Network,
        adam: &mut Adam,
        samples: &[Sample],
        round: usize,
    ) -> f32 {
        let rate = self.learning_rate * (1.01 - round as f32 / self.rounds as f32);
        let mut gradient = Gradient::new();
        let mut total = 0.0;
        for batch in samples.chunks(BATCH) {
            for sample in batch {
                let scale = Sample::error_scale(&sample.subject);
                let error = (gradient.forward(simd, network, sample) - sample.label) / scale;
                let slope = (1.0 - (-OPTIMISM * error).min(LARGEST_EXPONENT).exp()) / OPTIMISM;
                gradient.backward(simd, network, sample, slope / scale);
                total += error.abs();
            }
            adam.step(simd, network, &mut gradient.slopes, rate);
        }
        total / samples.len() as f32
    }

    fn play<C: Column>(
        &self,
        board: &Board,
        scoring: Scoring,
        evaluator: &mut Evaluator,
        dice: &mut Dice,
        pool: &mut Vec<Sample>,
    ) {
        let root = Position::<C>::new(board);
        evaluator.start_game(&root, scoring);
        evaluator.plan =
            if self.games == Games::Clearing { Plan::Clear } else { Plan::roughly(&root.counts, 2.0, dice) };
        dispatch!(Level::new(), simd => Game::new(self.play, &root, &[], evaluator).run(simd, dice, pool));
    }

    /// Plays until the pool holds a round more than `keep`, and draws that round at random.
    fn draw_round(
        &self,
        network: Arc<Quantized>,
        library: &mut Library,
        pool: &mut Vec<Sample>,
        keep: usize,
        dice: &mut Dice,
    ) -> Vec<Sample> {
        let mut evaluator = Evaluator::new(Some(&network), USEFUL_SLOTS / 8);
        while pool.len() < keep + SAMPLES_PER_ROUND {
            if dice.below(100) < GUIDED_GAMES && self.games == Games::Guided {
                let (root, line) = library.lend(&network, dice);
                evaluator.start_game(root, Scoring::Standard);
                evaluator.plan = line.big_moves(root).plan();
                let play = Play { trust: LINE_TRUST, ..self.play };
                dispatch!(Level::new(), simd => Game::new(play, root, &line.moves, &mut evaluator).run(simd, dice, pool));
                continue;
            }
            let (board, scoring) = if self.games == Games::Clearing {
                (hard_to_clear(dice), Scoring::Standard)
            } else {
                random_game(dice)
            };
            let play =
                if board.size().rows() <= Short::ROWS { Self::play::<Short> } else { Self::play::<Tall> };
            play(self, &board, scoring, &mut evaluator, dice, pool);
        }
        (keep..pool.len()).map(|_| pool.swap_remove(dice.below(pool.len()))).collect()
    }

    /// Goes on from a network, or from nothing.
    fn run(&self, start: Option<&Network>, mut dice: Dice, report: &mut dyn FnMut(f32)) -> Network {
        let mut network = start.cloned().unwrap_or_else(|| random_network(&mut dice));
        let zeros = vec![Block::default(); table::END];
        let mut adam = Adam { mean: zeros.clone(), square: zeros, steps: 0.0 };
        let mut pool = Vec::new();
        let mut library = Library::default();
        let mut samples =
            self.draw_round(Arc::new(Quantized::new(network.clone())), &mut library, &mut pool, 0, &mut dice);
        for round in 0..self.rounds {
            // A new network changes fast, and its old samples soon mislead it.
            let keep = if start.is_some() { POOL } else { (round * SAMPLES_PER_ROUND / 8).min(POOL) };
            // One thread plays the next round with a copy of the weights while the other learns this one.
            let player = network.clone();
            samples = std::thread::scope(|scope| {
                let next = scope.spawn(|| {
                    self.draw_round(
                        Arc::new(Quantized::new(player)),
                        &mut library,
                        &mut pool,
                        keep,
                        &mut dice,
                    )
                });
                report(
                    dispatch!(Level::new(), simd => self.learn(simd, &mut network, &mut adam, &samples, round)),
                );
                next.join().expect("self-play panicked")
            });
        }
        network
    }
}

fn train([first, second]: &[Stage; 2], report: &mut dyn FnMut(f32)) -> Network {
    second.run(Some(&first.run(None, Dice::new(1), report)), Dice::new(2), report)
}

/// Trains a network from nothing and returns the contents of `saving.bin`. `report` gets the mean
/// error of each round. It is not generic, so that all this is compiled here and not in the caller.
pub fn train_saving(report: &mut dyn FnMut(f32)) -> Vec<u8> {
    weights::to_bytes(&train(&SAVING, report))
}

/// The same for `clearing.bin`.
pub fn train_clearing(report: &mut dyn FnMut(f32)) -> Vec<u8> {
    weights::to_coarse_bytes(&train(&CLEARING, report))
}
