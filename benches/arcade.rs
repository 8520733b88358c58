//! How the yardstick players fare in a Run, and how long dealing takes: `cargo bench --bench arcade`.

#[path = "../tests/suite/yardstick.rs"]
mod yardstick;

use pairfall::games::run::{Run, TARGETS};
use pairfall::games::rush::endgame;
use pairfall::rules::{Charm, Charms, Dice, Pop};
use pairfall::{Board, Game, Scoring, Size};
use std::time::{Duration, Instant};
use yardstick::Player;

const RUNS: u64 = 300;
/// The games of its own by which a player judges a charm.
const SAMPLES: u64 = 150;

/// The moves of a game as charms see them, and the tiles left.
type Sample = (Vec<Pop>, usize);

fn samples(player: Player, size: Size) -> Vec<Sample> {
    let sample = |seed| {
        let played = player.play(&Board::deal(size, seed), Scoring::Plain, &mut Dice::new(seed));
        let mut game = Game::new(played.start().clone(), Scoring::Plain);
        let pop = |&cell| game.pop_of(&game.board().group(cell)).filter(|_| game.play(cell).is_ok());
        (played.moves().iter().filter_map(pop).collect(), played.board().tiles_left())
    };
    (0..SAMPLES).map(sample).collect()
}

/// A harmonic mean, because it is the bad games that end a run.
fn merit(samples: &[Sample], charms: Charms) -> i64 {
    let points = |&pop: &Pop| {
        let plain = Scoring::Plain.group_points(pop.tiles);
        plain + charms.parts(pop, plain).map(|(_, part)| part).sum::<i32>()
    };
    let score = |(pops, left): &Sample| pops.iter().map(points).sum::<i32>() + charms.ending(*left);
    -samples.iter().map(|sample| 100_000_000 / i64::from(score(sample).max(1))).sum::<i64>()
}

#[derive(Default)]
struct Tally {
    stages_won: Vec<usize>,
    /// For each charm: how often it was offered, and how often taken.
    charms: [[u32; 2]; Charm::ALL.len()],
    deals: Vec<Duration>,
    lowered: usize,
}

fn play_runs(player: Player, picks_well: bool) -> Tally {
    let (mut tally, mut dice) = (Tally::default(), Dice::new(1));
    let samples = samples(player, Run::new(0, 0).stage().game.start().size());
    for seed in 0..RUNS {
        let mut run = Run::new(0, seed);
        loop {
            for &cell in player.play(run.stage().game.start(), Scoring::Plain, &mut dice).moves() {
                run.stage_mut().game.play(cell).expect("charms change no move");
            }
            let offers = run.offers();
            let best = offers.iter().copied().max_by_key(|&charm| merit(&samples, run.charms().with(charm)));
            let Some(charm) = (if picks_well { best } else { dice.pick(&offers) }) else { break };
            offers.iter().for_each(|&offer| tally.charms[offer as usize][0] += 1);
            tally.charms[charm as usize][1] += 1;
            let (curve, start) = (run.next_target(), Instant::now());
            run.pick(charm);
            tally.deals.push(start.elapsed());
            tally.lowered += usize::from(run.stage().target < curve);
        }
        tally.stages_won.push(run.stages_won());
    }
    tally
}

fn main() {
    println!("{RUNS} runs each. Percent that got past stage 4, 8 and 12; targets lowered; the slowest deal");
    for (player, picks_well) in
        Player::ALL.map(|player| (player, true)).into_iter().chain([(Player::Planner, false)])
    {
        let Tally { stages_won, charms, deals, lowered } = play_runs(player, picks_well);
        let past = [4, 8, TARGETS.len()]
            .map(|stage| 100 * stages_won.iter().filter(|&&won| won >= stage).count() as u64 / RUNS);
        let (picks, slowest) =
            (if picks_well { "well" } else { "at random" }, deals.iter().max().copied().unwrap_or_default());
        println!("  {player:?}, picking {picks}: {past:?}; {lowered} of {}; {slowest:.0?}", deals.len());
        if (player, picks_well) == (Player::Planner, true) {
            let shares = Charm::ALL
                .iter()
                .zip(charms)
                .map(|(charm, [offered, taken])| format!("{charm:?} {}", 100 * taken / offered));
            println!("    Percent taken when offered: {}", shares.collect::<Vec<_>>().join(", "));
        }
    }
    println!("Rush: the median and the slowest of 101 deals");
    for level in 0..=endgame::TOP_LEVEL {
        let time = |seed| {
            let start = Instant::now();
            std::hint::black_box(endgame::deal(level, &mut Dice::new(seed)));
            start.elapsed()
        };
        let mut times: Vec<Duration> = (0..101).map(time).collect();
        times.sort();
        println!("  Level {}: {:.1?}, {:.1?}", level + 1, times[50], times[100]);
    }
}
