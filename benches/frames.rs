//! The cost of drawing a frame, dealing and hints: `cargo bench --bench frames`.

use criterion::{BatchSize, Criterion};
use pairfall::engine::{Input, Phase};
use pairfall::games::classic;
use pairfall::games::puzzle::Deal;
use pairfall::gfx::Shape;
use pairfall::harness::Harness;
use pairfall::{Board, Cancel, Size};
use std::hint::black_box;
use std::time::Duration;

fn classic(rows: usize, cols: usize, colors: usize) -> Harness {
    let mut harness = Harness::new(classic::route(Board::deal(Size::new(rows, cols, colors).unwrap(), 1)));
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

    let mut phone = classic(15, 10, 4);
    phone.send(Input::Resize(Shape::of_window(1170, 2532, 3.0)));
    phone.touch(0, Phase::Down, phone.cell(phone.classic().classic().board().groups()[0][0]));
    let mut puzzle = Harness::new(Deal::clearable(Size::new(15, 15, 5).unwrap(), 1));
    puzzle.settle();
    puzzle.point_at(puzzle.cell(puzzle.puzzle().history.board().groups()[0][0]));

    for (name, harness) in [("640x360", &hovering), ("a phone's", &phone)] {
        let source = harness.frame().pixels().to_vec();
        let mut target = source.clone();
        criterion.bench_function(&format!("copy {name} framebuffer"), |b| {
            b.iter(|| black_box(&mut target).copy_from_slice(black_box(&source)))
        });
    }
    let scenes = [
        ("15x15", hovering),
        ("a 15x15 puzzle", puzzle),
        ("15x10 on a phone", phone),
        ("50x80 in mid-fall", falling),
    ];
    for (name, harness) in scenes {
        let mut frame = harness.frame();
        criterion
            .bench_function(&format!("draw {name}"), |b| b.iter(|| harness.app.draw(black_box(&mut frame))));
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
            let mut harness = Harness::new(Deal::clearable(Size::new(rows, cols, 5).unwrap(), 1));
            harness.click_cell(harness.puzzle().history.board().groups()[0][0]);
            harness
        };
        let ask = |mut harness: Harness| {
            harness.type_text("hh");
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
