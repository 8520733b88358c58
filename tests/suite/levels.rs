//! The Journey's small levels, checked by searches that share nothing with the tool or the hint.

use pairfall::journey::{Chapter, LEVELS, Level, SCORING, SMALL_LEVELS};
use pairfall::rules::{Dice, Goal};
use pairfall::{Board, Cell, Color, Game};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::mem::discriminant;
use std::sync::LazyLock;

const LESSONS: usize = 3;

fn level(number: usize) -> &'static Level {
    Level::get(number).unwrap()
}

fn levels() -> impl Iterator<Item = &'static Level> {
    (1..=SMALL_LEVELS).map(level)
}

fn found_in(chapter: Chapter) -> impl Iterator<Item = &'static Level> {
    chapter.levels().filter(|&number| number > LESSONS).map(level)
}

fn start(level: &Level) -> Game {
    Game::new(level.board.clone(), SCORING)
}

fn after(game: &Game, moves: &[Cell]) -> Game {
    let mut game = game.clone();
    for &cell in moves {
        game.play(cell).unwrap();
    }
    game
}

/// The recorded chance of a star, and the recorded game for each star.
fn record(level: &Level) -> (f64, Vec<Game>) {
    let records = include_str!("../../assets/journey-lines.txt").lines();
    let words = records.map(|line| line.split(' ').collect::<Vec<_>>());
    let words = words.into_iter().find(|words| words[0] == level.number.to_string()).unwrap();
    let cell = |word: &str| Cell::new(word[..1].parse().unwrap(), word[1..].parse().unwrap());
    let game = |line: &&str| after(&start(level), &line.split(',').map(cell).collect::<Vec<_>>());
    (words[1].parse().unwrap(), words[2..].iter().map(game).collect())
}

/// What the rest of a game brings. `value` is points, the biggest group, or moves negated.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ending {
    cleared: bool,
    value: i32,
    colors_saved: usize,
}

impl Ending {
    fn preceded_by(self, level: &Level, tiles: usize) -> Self {
        let value = match level.goals[2] {
            Goal::ClearIn(_) => self.value - 1,
            Goal::Group(_) => self.value.max(tiles as i32),
            _ => self.value + SCORING.group_points(tiles),
        };
        Self { value, ..self }
    }

    fn stars(self, level: &Level) -> u8 {
        let is_met = |goal: &&Goal| match **goal {
            Goal::Clear => self.cleared,
            Goal::ClearIn(moves) => self.cleared && -self.value <= moves as i32,
            Goal::Group(tiles) => self.value >= tiles as i32,
            Goal::Score(points) => self.value >= points,
        };
        level.goals.iter().take_while(is_met).count() as u8
    }
}

/// For each position, every ending and its chance for a player who takes any group.
type Endings = FxHashMap<Board, BTreeMap<Ending, f64>>;

fn search(level: &Level, board: &Board, known: &mut Endings) {
    let (groups, dealt) = (board.groups(), level.board.color_counts());
    let mut endings = BTreeMap::new();
    if groups.is_empty() {
        endings.insert(Ending { cleared: board.is_cleared(), value: 0, colors_saved: 0 }, 1.0);
    }
    for group in &groups {
        let of_color = dealt[usize::from(board.get(group[0]).unwrap())];
        let saves = group.len() >= 6 && 5 * group.len() >= 4 * of_color;
        let mut next = board.clone();
        next.play(group[0]).unwrap();
        if !known.contains_key(&next) {
            search(level, &next, known);
        }
        for (rest, chance) in &known[&next] {
            let mut ending = rest.preceded_by(level, group.len());
            ending.colors_saved += usize::from(saves);
            *endings.entry(ending).or_default() += chance / groups.len() as f64;
        }
    }
    known.insert(board.clone(), endings);
}

fn positions(level: &Level) -> &'static Endings {
    static ALL: LazyLock<Vec<Endings>> = LazyLock::new(|| {
        let of = |level: &Level| {
            let mut known = Endings::default();
            search(level, &level.board, &mut known);
            known
        };
        levels().map(of).collect()
    });
    &ALL[level.number - 1]
}

fn endings(level: &Level) -> impl Iterator<Item = Ending> {
    positions(level)[&level.board].keys().copied()
}

fn most_stars(level: &Level, game: &Game) -> u8 {
    let whole = |&rest| game.group_sizes().iter().fold(rest, |rest: Ending, &n| rest.preceded_by(level, n));
    positions(level)[game.board()].keys().map(|rest| whole(rest).stars(level)).max().unwrap()
}

/// One move further for each way to break a tie between the biggest groups.
fn hasty_moves(game: &Game) -> Vec<Game> {
    let groups = game.board().groups();
    let biggest = groups.iter().map(Vec::len).max();
    groups.iter().filter(|group| Some(group.len()) == biggest).map(|group| after(game, &group[..1])).collect()
}

fn hasty_games(game: &Game) -> Vec<Game> {
    if game.board().is_over() {
        vec![game.clone()]
    } else {
        hasty_moves(game).iter().flat_map(hasty_games).collect()
    }
}

/// The most stars under rules in which tiles may not fall, or columns may not close.
fn most_stars_if(level: &Level, falls: bool, closes: bool) -> u8 {
    type Columns = Vec<Vec<Option<Color>>>;

    fn remove(columns: &mut Columns, col: usize, row: usize, color: Color) -> usize {
        let tile = columns.get_mut(col).and_then(|column| column.get_mut(row));
        if tile.and_then(|tile| tile.take_if(|found| *found == color)).is_none() {
            return 0;
        }
        let around = [(col + 1, row), (col.wrapping_sub(1), row), (col, row + 1), (col, row.wrapping_sub(1))];
        1 + around.into_iter().map(|(col, row)| remove(columns, col, row, color)).sum::<usize>()
    }

    let size = level.board.size();
    let column = |col| (0..size.rows()).map(|row| level.board.get(Cell::new(col, row))).collect();
    let deal: Columns = (0..size.cols()).map(column).collect();
    let mut open = vec![(deal, Ending { cleared: false, value: 0, colors_saved: 0 })];
    let (mut seen, mut most) = (std::collections::BTreeSet::new(), 0);
    while let Some((columns, so_far)) = open.pop() {
        let cleared = columns.iter().flatten().all(Option::is_none);
        most = most.max(Ending { cleared, ..so_far }.stars(level));
        let mut untried = columns.clone();
        for (col, row) in
            (0..columns.len()).flat_map(|col| (0..columns[col].len()).map(move |row| (col, row)))
        {
            let Some(color) = untried[col][row] else { continue };
            if remove(&mut untried, col, row, color) > 1 {
                let mut next = columns.clone();
                let so_far = so_far.preceded_by(level, remove(&mut next, col, row, color));
                next.iter_mut().for_each(|column| column.retain(|tile| !falls || tile.is_some()));
                next.retain(|column| !closes || column.iter().any(Option::is_some));
                open.extend(seen.insert((next.clone(), so_far)).then_some((next, so_far)));
            }
        }
    }
    most
}

#[test]
fn levels_are_numbered_small_and_of_one_kind() {
    assert!(Level::get(0).is_none() && Level::get(LEVELS + 1).is_none());
    for (number, level) in (1..).zip(levels()) {
        let colors = level.board.color_counts().iter().filter(|&&tiles| tiles > 0).count();
        assert_eq!(level.number, number);
        assert!(level.board.size().rows() <= 7 && level.board.size().cols() <= 7, "level {number}");
        assert!((2..=5).contains(&colors) && positions(level).len() <= 5000, "level {number}");
        let is_one_kind = level.goals.iter().all(|goal| discriminant(goal) == discriminant(&level.goals[0]));
        assert!(is_one_kind || matches!(level.goals, [Goal::Clear, Goal::Score(_), Goal::Score(_)]));
    }
}

#[test]
fn a_recorded_game_earns_each_star() {
    for level in levels() {
        let (_, games) = record(level);
        let stars: Vec<u8> = games.iter().map(|game| Goal::stars(&level.goals, game)).collect();
        let expected = match level.number {
            1 => [3, 3, 3],
            3 => [1, 3, 3],
            _ => [1, 2, 3],
        };
        assert_eq!(stars, expected, "level {}", level.number);
        assert!(games.iter().all(|game| game.board().is_over()));
    }
}

#[test]
fn the_third_star_is_the_best_game() {
    for level in levels() {
        let best =
            endings(level).filter(|ending| ending.stars(level) > 0).map(|ending| ending.value).max().unwrap();
        let expected = match level.goals[2] {
            Goal::ClearIn(_) => Goal::ClearIn(-best as usize),
            Goal::Group(_) => Goal::Group(best as usize),
            _ => Goal::Score(best),
        };
        assert_eq!(level.goals[2], expected, "level {}", level.number);
    }
}

#[test]
fn the_lessons_cannot_be_lost() {
    let fewest_stars = |number| endings(level(number)).map(|ending| ending.stars(level(number))).min();
    assert_eq!([1, 2, 3].map(fewest_stars), [Some(3), Some(1), Some(1)]);
    assert_eq!(most_stars_if(level(2), false, true), 0);
}

#[test]
fn haste_earns_no_star_after_the_lessons() {
    for level in levels().skip(LESSONS) {
        let games = hasty_games(&start(level));
        assert!(games.iter().all(|game| Goal::stars(&level.goals, game) == 0), "level {}", level.number);
    }
}

#[test]
fn each_level_needs_the_idea_of_its_chapter() {
    let strands_a_tile = |game: &Game| game.board().color_counts().contains(&1);
    for level in levels().skip(LESSONS) {
        let needs_to_save =
            |colors| endings(level).all(|end| end.colors_saved >= colors || end.stars(level) == 0);
        let deal = start(level);
        let holds = match Chapter::of_level(level.number) {
            Chapter::Pop => hasty_moves(&deal).iter().all(|game| most_stars(level, game) == 0),
            Chapter::Fall => most_stars_if(level, false, true) == 0 && most_stars_if(level, true, false) == 3,
            Chapter::Close => most_stars_if(level, true, false) == 0 && most_stars_if(level, true, true) == 3,
            Chapter::NeverOne => {
                matches!(level.goals[0], Goal::Clear | Goal::ClearIn(_))
                    && hasty_games(&deal).iter().all(strands_a_tile)
                    && level.board.groups().iter().any(|group| strands_a_tile(&after(&deal, &group[..1])))
            }
            Chapter::SaveOne => needs_to_save(1),
            _ => needs_to_save(2),
        };
        assert!(holds, "level {}", level.number);
    }
}

#[test]
fn each_chapter_gets_harder() {
    let ease = |level: &Level| {
        let wins = positions(level)[&level.board].iter().filter(|(ending, _)| ending.stars(level) > 0);
        let ease: f64 = wins.map(|(_, chance)| chance).sum();
        assert!((ease - record(level).0).abs() < 1e-4, "level {}", level.number);
        ease
    };
    for &chapter in &Chapter::ALL[..=Chapter::SaveTwo as usize] {
        let eases: Vec<f64> = found_in(chapter).map(ease).collect();
        assert!(eases.is_sorted_by(|earlier, later| earlier + 1e-9 >= *later), "{chapter:?}: {eases:?}");
    }
}

#[test]
fn the_best_line_earns_the_most_stars_from_any_position() {
    let mut dice = Dice::new(1);
    for level in levels() {
        let mut game = start(level);
        loop {
            let end = after(&game, &level.best_line(game.board()));
            assert!(end.board().is_over());
            assert_eq!(Goal::stars(&level.goals, &end), most_stars(level, &game), "{:?}", game.moves());
            let moves: Vec<Cell> = game.board().groups().iter().map(|group| group[0]).collect();
            let Some(cell) = dice.pick(&moves) else { break };
            game = after(&game, &[cell]);
        }
    }
}
