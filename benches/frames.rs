//! The cost of drawing a frame, dealing and hints: `cargo bench --bench frames`.

use criterion::{BatchSize, Criterion};
use pairfall::app::{Deal, Input, Start};
use pairfall::harness::Harness;
use pairfall::{Board, Cancel, Size};
use std::hint::black_box;
use std::time::Duration;

fn classic(rows: usize, cols: usize, colors: usize) -> Harness {
    let mut harness = Harness::new(Start::Classic(Board::deal(Size::new(rows, cols, colors).unwrap(), 1)));
    harness.wait(1000);
    harness
}

fn frames(criterion: &mut Criterion) {
    let mut hovering = classic(15, 15, 5);
    hovering.point_at(hovering.cell(hovering.classic().classic().board().groups()[0][0]));
    let mut falling = classic(50, 80, 3);
    let largest = falling.classic().classic().board().groups().into_iter().max_by_key(Vec::len).unwrap();
    falling.click_cell(largest[0]);
    falling.wait(200);

    let source = hovering.frame().pixels().to_vec();
    let mut target = source.clone();
    criterion.bench_function("copy the framebuffer", |b| {
        b.iter(|| black_box(&mut target).copy_from_slice(black_box(&source)))
    });
    let mut frame = hovering.frame();
    for (name, harness) in [("draw 15x15", hovering), ("draw 50x80 in mid-fall", falling)] {
        criterion.bench_function(name, |b| b.iter(|| harness.app.draw(black_box(&mut frame))));
    }
}

fn deals(criterion: &mut Criterion) {
    // Three colors are the slowest.
    for (rows, cols) in [(26, 26), (50, 80)] {
        let (size, mut seeds) = (Size::new(rows, cols, 3).unwrap(), 0..);
        criterion.bench_function(&format!("deal clearable {rows}x{cols}x3"), |b| {
            b.iter(|| Board::deal_clearable(size, seeds.next().unwrap()))
        });
    }
}

/// From the key to the framed group, after a move that the solver has not foreseen.
fn hints(criterion: &mut Criterion) {
    for (rows, cols) in [(15, 15), (50, 80)] {
        let puzzle = || {
            let mut harness =
                Harness::new(Start::Puzzle(Deal::clearable(Size::new(rows, cols, 5).unwrap(), 1)));
            harness.click_cell(harness.puzzle().history.board().groups()[0][0]);
            harness
        };
        let ask = |mut harness: Harness| {
            harness.type_text("h");
            let answer = harness.question.take().unwrap().answer(1, Cancel::default(), None);
            harness.send(Input::Answer(answer));
            harness.puzzle().hint().unwrap()
        };
        criterion.bench_function(&format!("hint {rows}x{cols}"), |b| {
            b.iter_batched(puzzle, ask, BatchSize::PerIteration)
        });
    }
}

fn main() {
    let quick = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2));
    let mut criterion = quick.configure_from_args();
    frames(&mut criterion);
    deals(&mut criterion);
    hints(&mut criterion);
}
