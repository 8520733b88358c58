//! What the coach tells the player, against exhaustive search with the plain rules.

use crate::reasons::exhaust;
use crate::support::*;
use pairfall::formats::Import;
use pairfall::games::puzzle::{Clearability, Deal, Request, Rewound};
use pairfall::harness::Harness;
use pairfall::rules::Dice;
use pairfall::{Board, Scoring};
use std::collections::HashMap;

fn ask_verdict(harness: &mut Harness) -> Option<Clearability> {
    harness.type_text("c");
    harness.solve();
    harness.puzzle().verdict()
}

fn rewind(harness: &mut Harness) -> Rewound {
    harness.type_text("b");
    harness.solve();
    let Some(Request::Rewound(rewound)) = harness.puzzle().request else { panic!("nothing was said") };
    rewound
}

#[test]
fn optimal_verdicts_and_rewinds_are_true_in_random_games() {
    let (mut dice, mut outcomes) = (Dice::new(1), [0; 3]);
    for scoring in Scoring::ALL.into_iter().cycle().take(240) {
        let board = Board::deal(size(dice.between(1, 4), dice.between(3, 6), 3), dice.bits());
        let known = &mut HashMap::new();
        let import = Import {
            board: board.clone(),
            scoring: Some(scoring),
            moves: None,
            code: None,
            remarks: Vec::new(),
        };
        let mut harness = Harness::new(Deal::imported(import));
        harness.settle();
        let target = harness.puzzle().target().unwrap();
        assert_eq!((target.score, target.proven), (exhaust(&board, scoring, known).0, true), "{board}");

        let mut clearable = vec![exhaust(&board, scoring, known).1];
        for _ in 0..dice.between(1, 8) {
            let Some(cell) = dice.pick(&harness.puzzle().history.board().groups().concat()) else { break };
            if dice.below(4) == 0 {
                let truth = if clearable.ends_with(&[true]) { Clearability::Yes } else { Clearability::No };
                assert_eq!(ask_verdict(&mut harness), Some(truth), "{board}");
            }
            harness.click_cell(cell);
            harness.wait(600);
            clearable.push(exhaust(harness.puzzle().history.board(), scoring, known).1);
        }
        let present = clearable.len() - 1;
        if present == 0 || harness.puzzle().history.board().is_cleared() {
            continue;
        }
        let last = clearable.iter().rposition(|&can| can);
        let (kind, expected) = match last {
            None => (0, Rewound::Nowhere { is_proven: true }),
            Some(last) if last == present => (1, Rewound::NotNeeded),
            Some(last) => (2, Rewound::Back { moves: present - last, is_proven: true }),
        };
        outcomes[kind] += 1;
        assert_eq!(rewind(&mut harness), expected, "{board}");
        assert_eq!(harness.puzzle().history.moves_made(), last.unwrap_or(present), "{board}");
    }
    assert!(outcomes.iter().all(|&count| count >= 10), "{outcomes:?}");
}

#[test]
fn rewind_stays_where_the_board_can_be_cleared_and_goes_back_from_game_over() {
    let mut harness = Harness::new(Deal::clearable(size(10, 15, 4), 5));
    harness.settle();
    (0..12).for_each(|_| play_first_group(&mut harness));
    assert_eq!(ask_verdict(&mut harness), Some(Clearability::Yes));
    assert_eq!((rewind(&mut harness), harness.puzzle().history.moves_made()), (Rewound::NotNeeded, 12));

    while !harness.puzzle().is_over() {
        play_first_group(&mut harness);
    }
    assert!(matches!(rewind(&mut harness), Rewound::Back { .. }));
    assert!(harness.puzzle().history.moves_made() > 12 && harness.puzzle().used_hints);
    assert_eq!(ask_verdict(&mut harness), Some(Clearability::Yes));
}

#[test]
fn asking_again_after_unknown_searches_longer() {
    let mut harness = Harness::new(Deal::random(size(10, 12, 5), 1));
    harness.effort = 30;
    harness.settle();
    let mut times = Vec::new();
    while harness.puzzle().verdict().is_none_or(|verdict| verdict == Clearability::Unknown) {
        harness.type_text("c");
        times.push(harness.question.as_ref().expect("a new search").limit);
        harness.solve();
        harness.effort *= 3;
    }
    assert!(times.len() > 1 && times.is_sorted_by(|short, long| short < long), "{times:?}");
    assert_eq!(harness.puzzle().verdict(), Some(Clearability::Yes));
}
