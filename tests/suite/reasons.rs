//! Every number and claim in the coach's notes, against the plain rules and exhaustive search.

use crate::support::*;
use pairfall::coach::analysis::Analysis;
use pairfall::coach::{Answer, Mistake, Note, Question, Reason, Trace};
use pairfall::message::Message;
use pairfall::rules::{Dice, Goal};
use pairfall::{Board, Cancel, Cell, Color, Game, Scoring};
use std::collections::{BTreeMap, HashMap};

const SCORINGS: [Scoring; 4] = [Scoring::Standard, Scoring::Classic, Scoring::Plain, Scoring::Bonus];

/// The best score from `board` on, and whether it can be cleared.
pub fn exhaust(board: &Board, scoring: Scoring, known: &mut HashMap<Board, (i32, bool)>) -> (i32, bool) {
    if let Some(&result) = known.get(board) {
        return result;
    }
    let after = |group: Vec<Cell>| {
        let mut next = board.clone();
        next.play(group[0]).unwrap();
        let (score, clears) = exhaust(&next, scoring, known);
        (score + scoring.group_points(group.len()), clears)
    };
    let best = board.groups().into_iter().map(after).reduce(|a, b| (a.0.max(b.0), a.1 || b.1));
    let result = best.unwrap_or((Game::new(board.clone(), scoring).score(), board.is_cleared()));
    known.insert(board.clone(), result);
    result
}

pub fn random_game(board: Board, scoring: Scoring, most_moves: usize, dice: &mut Dice) -> Game {
    let mut game = Game::new(board, scoring);
    while !game.board().is_over() && game.moves().len() < most_moves {
        let groups = game.board().groups();
        game.play(groups[dice.below(groups.len())][0]).unwrap();
    }
    game
}

fn analyze(game: &Game, mut answer: impl FnMut(&Question) -> Answer) -> Analysis {
    let mut analysis = Analysis::new(game.clone());
    while let Some(question) = analysis.question() {
        assert!(analysis.note(analysis.judged().start).is_none(), "a verdict came early");
        analysis.learn(&answer(&question));
    }
    analysis
}

fn search(effort: u64) -> impl FnMut(&Question) -> Answer {
    move |question| question.answer(1, Cancel::default(), Some(effort))
}

/// A solver that plays `line` from the deal, and elsewhere finds nothing new.
fn knowing_only(line: &[Cell]) -> impl FnMut(&Question) -> Answer {
    let mut line = Some(line.to_vec());
    move |Question { topic, board, known, .. }| {
        let line = Trace::new(board, topic.scoring, &line.take().unwrap_or(known.clone()));
        Answer { topic: *topic, line, proven: false, marks: None, lessons: Vec::new() }
    }
}

/// A line as the test follows it, apart from the coach's own bookkeeping. A tile is named by its
/// first cell.
struct Followed {
    game: Game,
    pops: Vec<(Color, Vec<Cell>)>,
    columns: Vec<Vec<Cell>>,
}

impl Followed {
    fn new(board: &Board, scoring: Scoring, moves: &[Cell]) -> Self {
        let column = |col| board.tiles().map(|(cell, _)| cell).filter(|cell| cell.col == col).collect();
        let mut columns: Vec<Vec<Cell>> = (0..board.size().cols()).map(column).collect();
        let (mut game, mut pops) = (Game::new(board.clone(), scoring), Vec::new());
        for &cell in moves {
            let removed = game.play(cell).unwrap().removed;
            let tiles: Vec<Cell> = removed.iter().map(|cell| columns[cell.col][cell.row]).collect();
            columns.iter_mut().for_each(|column| column.retain(|tile| !tiles.contains(tile)));
            columns.retain(|column| !column.is_empty());
            pops.push((board.get(tiles[0]).unwrap(), tiles));
        }
        Self { game, pops, columns }
    }

    fn groups(&self, color: Color) -> impl Iterator<Item = &Vec<Cell>> {
        self.pops.iter().filter(move |pop| pop.0 == color).map(|pop| &pop.1)
    }

    fn biggest(&self, color: Color) -> usize {
        self.groups(color).map(Vec::len).max().unwrap_or(0)
    }

    fn points(&self, color: Color) -> i32 {
        self.groups(color).map(|group| self.game.scoring().group_points(group.len())).sum()
    }

    fn penalty(&self) -> i32 {
        self.game.board().color_counts().iter().map(|&tiles| (tiles as i32 - 2).max(0).pow(2)).sum()
    }
}

fn sorted(cells: impl IntoIterator<Item = Cell>) -> Vec<Cell> {
    let mut cells: Vec<Cell> = cells.into_iter().collect();
    cells.sort();
    cells
}

/// Checks all that replaying can check, which is all but "cannot".
pub fn check_note(analysis: &Analysis, index: usize, note: &Note) {
    let (game, scoring) = (analysis.game(), analysis.game().scoring());
    let so_far = &game.moves()[..index];
    let best = Game::replay(game.start().clone(), scoring, &[so_far, analysis.line(index)].concat()).unwrap();
    assert!(
        best.board().is_over() && best.score() == analysis.reach(index) && best.score() <= analysis.best()
    );
    assert_eq!(Game::replay(game.start().clone(), scoring, so_far).unwrap().board(), &note.before);
    let follow = |moves: &[Cell]| Followed::new(&note.before, scoring, moves);
    let the_move = follow(&[note.played]);
    assert_eq!((note.played, the_move.game.board()), (game.moves()[index], &note.after));
    let played = follow(&[&[note.played], analysis.line(index + 1)].concat());
    let Some(Mistake { cost, reason, evidence, better_line, goal }) = &note.mistake else {
        return assert_eq!(played.game.score(), follow(analysis.line(index)).game.score());
    };
    let (better, popped) = (follow(better_line), &the_move.pops[0].1);
    assert!(better.game.board().is_over() && played.game.board().is_over());
    assert!(*cost > 0 && *cost == better.game.score() - played.game.score() && *cost == analysis.cost(index));
    assert!(!popped.contains(&better_line[0]), "the better move is the player's own");
    assert!(goal.is_met(&better.game) && !goal.is_met(&follow(&game.moves()[index..]).game), "{goal:?}");

    let shown = sorted(evidence.iter().map(|cell| the_move.columns[cell.col][cell.row]));
    let shows_leftovers = shown == sorted(played.columns.concat());
    let shows_group = |color, tiles, is_spent| {
        better.groups(color).any(|group| {
            let rest = sorted(group.iter().copied().filter(|tile| !popped.contains(tile)));
            group.len() == tiles && rest == shown && is_spent == (rest.len() < tiles)
        })
    };
    let shrinks = |color, from, to| (better.biggest(color), played.biggest(color)) == (from, to) && to < from;
    let loses_clear = matches!(scoring, Scoring::Standard | Scoring::Bonus)
        && better.game.board().is_cleared()
        && !played.game.board().is_cleared();
    let holds = match *reason {
        Reason::Strands(color) => {
            let left: Vec<Cell> =
                note.after.tiles().filter(|tile| tile.1 == color).map(|tile| tile.0).collect();
            loses_clear && left.len() == 1 && &left == evidence
        }
        Reason::Unclearable | Reason::NoClearFound => loses_clear && shows_leftovers,
        Reason::MoreLeftovers { from, to } => {
            let left = [&better, &played].map(|line| line.game.board().tiles_left());
            scoring == Scoring::Standard && left == [from, to] && from < to && shows_leftovers
        }
        Reason::CostlierLeftovers { from, to } => {
            let penalties = [better.penalty(), played.penalty()];
            scoring == Scoring::Standard && penalties == [from, to] && from < to && shows_leftovers
        }
        Reason::SpendsEarly { color, from, to } => shrinks(color, from, to) && shows_group(color, from, true),
        Reason::Splits { color, from, to } => shrinks(color, from, to) && shows_group(color, from, false),
        Reason::OtherColor { from, to } => {
            [better.game.biggest_group(), played.game.biggest_group()] == [from.tiles, to.tiles]
                && played.biggest(to.color) == to.tiles
                && (from.color != to.color && from.tiles > to.tiles)
                && shows_group(from.color, from.tiles, false)
        }
        Reason::SmallerGroups { color, from, to } => {
            let is_of_color = evidence.iter().all(|&cell| note.after.get(cell) == Some(color));
            [better.points(color), played.points(color)] == [from, to] && to < from && is_of_color
        }
    };
    assert!(holds, "{reason:?} of move {index} in {game:?}");
}

#[test]
fn every_reason_is_true_and_every_kind_occurs() {
    let (mut dice, mut kinds) = (Dice::new(1), BTreeMap::new());
    for case in 0..900 {
        let scoring = SCORINGS[[0, 1, 0, 2, 3][case % 5]];
        let deal = Board::deal(size(dice.between(2, 5), dice.between(3, 6), dice.between(2, 4)), dice.bits());
        let game = random_game(deal, scoring, if case % 7 == 0 { 3 } else { usize::MAX }, &mut dice);
        // A starved search leaves doubts, which the reasons must not hide.
        let is_ample = case % 3 > 0;
        let analysis = analyze(&game, search(if is_ample { 200_000 } else { 12 }));
        let known = &mut HashMap::new();
        for index in analysis.judged() {
            let note = analysis.note(index).unwrap();
            check_note(&analysis, index, &note);
            if is_ample {
                let [before, after] =
                    [&note.before, &note.after].map(|board| exhaust(board, scoring, known).0);
                assert_eq!(
                    analysis.cost(index),
                    before - after - scoring.group_points(game.group_sizes()[index])
                );
            }
            let Some(Mistake { reason, .. }) = note.mistake else { continue };
            let message = Message::from(reason);
            if message.to_string().contains("cannot") {
                assert!(!exhaust(&note.after, scoring, known).1, "{reason:?} in {game:?}");
            }
            *kinds.entry(message.id).or_insert(0) += 1;
        }
    }
    assert_eq!(kinds.len(), 9, "{kinds:?}");
}

#[test]
fn reasons_hold_on_boards_of_the_usual_size() {
    let mut dice = Dice::new(2);
    for scoring in SCORINGS {
        let game = random_game(Board::deal(size(10, 15, 4), dice.bits()), scoring, usize::MAX, &mut dice);
        let analysis = analyze(&game, search(500));
        analysis.judged().for_each(|index| check_note(&analysis, index, &analysis.note(index).unwrap()));
        let target = search(500)(&Question::for_target(game.start(), scoring)).line.score;
        assert!(analysis.best() >= target && analysis.marked().len() == 3);
        assert_eq!(
            analysis.judged().map(|index| analysis.cost(index)).sum::<i32>(),
            analysis.best() - game.score()
        );
    }
}

#[test]
fn the_words_carry_the_figures_and_the_goal_fits_the_reason() {
    let mistake = |rows, scoring, moves: &[usize]| {
        let moves: Vec<Cell> = moves.iter().map(|&col| Cell::new(col, 0)).collect();
        let analysis = analyze(&Game::replay(board(rows), scoring, &moves).unwrap(), search(10_000));
        let Mistake { reason, goal, .. } = analysis.note(0).unwrap().mistake.unwrap();
        (Message::from(reason).to_string(), goal)
    };
    let stranded = "This leaves one red, so the board cannot be cleared.";
    assert_eq!(mistake("11221", Scoring::Standard, &[0, 0]), (stranded.into(), Goal::Clear));
    let spent = "This spends red too early: the biggest red group I found falls from 7 to 4.";
    assert_eq!(mistake("111221111", Scoring::Plain, &[0, 0, 0]), (spent.into(), Goal::Group(6)));
}

#[test]
fn a_move_that_only_reorders_the_better_line_costs_nothing() {
    // The line pops 22, 44 and the joined 1s. The player starts with 44, and then goes wrong.
    let cells = |cols: [usize; 3]| cols.map(|col| Cell::new(col, 0));
    let game = Game::replay(board("112211441"), Scoring::Standard, &cells([6, 0, 0])).unwrap();
    let analysis = analyze(&game, knowing_only(&cells([2, 4, 0])));
    assert_eq!([0, 1, 2].map(|index| analysis.cost(index)), [0, 8, 0]);
}

#[test]
fn a_very_long_game_is_judged_from_a_later_move_with_few_questions() {
    let game = random_game(Board::deal(size(50, 80, 5), 1), Scoring::Standard, 200, &mut Dice::new(3));
    let (mut answer, mut questions) = (knowing_only(&[]), 0);
    let analysis = analyze(&game, |question| {
        questions += 1;
        answer(question)
    });
    let first = analysis.judged().start;
    assert!((170..190).contains(&first) && questions < 40, "{first}, {questions}");
    assert!(analysis.note(first - 1).is_none() && analysis.note(first).is_some());
}
