use pairfall::app::Start;
use pairfall::coach::{Answer, Purpose, Question, Trace};
use pairfall::decks::{DeckId, Source, WordFile};
use pairfall::engine::{Input, Key, Route, Surroundings};
use pairfall::formats::Import;
use pairfall::games::puzzle::Deal;
use pairfall::games::{classic, memory, puzzle};
use pairfall::gfx::Shape;
use pairfall::harness::Harness;
use pairfall::language::Language;
use pairfall::profile::{Mode, Profile};
use pairfall::rules::Dice;
use pairfall::rules::memory::{Face, Memory, Place, Players, TableSize};
use pairfall::storage::{InMemory, Store};
use pairfall::{Board, Size};
use proptest::test_runner::{Config, RngSeed};
use std::io::Write;
use std::process::{Command, Stdio};

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn size(rows: usize, cols: usize, colors: usize) -> Size {
    Size::new(rows, cols, colors).unwrap()
}

/// A board from rows that are separated by `/`.
pub fn board(rows: &str) -> Board {
    rows.replace('/', "\n").parse().unwrap()
}

/// A window of this logical size, with this many physical pixels to each logical one.
pub fn window(width: u32, height: u32, ratio: f64) -> Shape {
    let physical = |length: u32| (f64::from(length) * ratio).round() as u32;
    Shape::of_window(physical(width), physical(height), ratio)
}

/// The app on a screen of `shape`, with a stand-in for the solver.
pub fn launch(start: impl Into<Start>, profile: Profile, shape: Shape, language: &str) -> Harness {
    let language = Language::named(language).unwrap();
    let surroundings = Surroundings { shape, language, ..Harness::surroundings(Harness::TODAY) };
    let mut harness = Harness::launch(start, profile, Store::on(InMemory::default()), surroundings);
    harness.stand_in = Some(canned_answer);
    harness
}

/// The best of the known line and a few games that save the first color. Tests of the screens use
/// it, so that they do not change when the solver does.
fn canned_answer(question: &Question) -> Answer {
    let Question { topic, board, known, .. } = question;
    // These do not use the solver.
    if matches!(topic.purpose, Purpose::Marks | Purpose::Level(_) | Purpose::Lessons(_)) {
        return question.answer(1, Default::default(), None);
    }
    let play_out = |opening: &[pairfall::Cell], seed| {
        let (mut game, mut dice) =
            (pairfall::Game::replay(board.clone(), topic.scoring, opening).unwrap(), Dice::new(seed));
        while !game.board().is_over() {
            let all: Vec<_> = game.board().groups().iter().map(|group| group[0]).collect();
            let others: Vec<_> =
                all.iter().copied().filter(|&cell| game.board().get(cell) != Some(0)).collect();
            game.play(dice.pick(&others).unwrap_or(all[0])).unwrap();
        }
        Trace::new(board, topic.scoring, game.moves())
    };
    // A target is never below gold.
    let gold_line = || pairfall::medals::Marks::with_line(board, topic.scoring).1;
    let known = &if topic.purpose == Purpose::Target { gold_line() } else { known.clone() };
    let lines = [play_out(known, 0), play_out(&[], 1)];
    let line = lines
        .into_iter()
        .max_by_key(|line| (topic.purpose.is_about_clearing() && line.clears, line.score))
        .unwrap();
    Answer { topic: *topic, line, proven: false, marks: None, lessons: Vec::new() }
}

/// What the node called `id` says, if it is there.
pub fn text(harness: &Harness, id: &'static str) -> Option<String> {
    harness.find(id).map(|node| node.text)
}

pub fn classic(rows: &str) -> Harness {
    Harness::new(classic::route(board(rows)))
}

pub fn puzzle(rows: &str) -> Harness {
    let mut harness = Harness::new(Deal::imported(Import::parse(&rows.replace('/', "\n")).unwrap()));
    harness.settle();
    harness
}

pub fn memory(rows: usize, cols: usize, players: Players) -> Memory {
    Memory::deal(TableSize::new(rows, cols).unwrap(), players, 1)
}

/// Where the two cards of `number` lie.
pub fn pair(game: &Memory, number: u16) -> [Place; 2] {
    let places: Vec<Place> =
        game.size().places().filter(|&place| game.face(place) == Face::Number(number)).collect();
    places.try_into().unwrap()
}

pub fn find_pairs(harness: &mut Harness, numbers: impl IntoIterator<Item = u16>) {
    for number in numbers {
        for place in pair(harness.memory().memory(), number) {
            harness.wait(400);
            harness.click_card(place);
        }
    }
}

pub fn play_first_group(harness: &mut Harness) {
    harness.wait(1100);
    harness.click_cell(harness.puzzle().history.board().groups()[0][0]);
}

pub fn go_home(harness: &mut Harness) {
    while harness.app.depth() > 0 {
        harness.send(Input::Back);
    }
}

pub fn play_hint(harness: &mut Harness) {
    harness.type_text("hh");
    harness.solve();
    harness.key(Key::Enter);
}

pub fn finish_by_hints(harness: &mut Harness) {
    while !harness.puzzle().is_over() {
        play_hint(harness);
    }
    harness.wait(6000);
}

/// The real program, with no display and with a data folder of its own.
pub fn pairfall(data: &tempfile::TempDir) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pairfall"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command
        .env("PAIRFALL_DATA_DIR", data.path())
        .env("LANGUAGE", "en")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|_| panic!("not JSON: {} {}", self.out, self.err))
    }
}

pub fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    let data = tempfile::tempdir().unwrap();
    let mut child = pairfall(&data).args(arguments).spawn().unwrap();
    // The program may rightly stop reading.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

pub fn restarted(harness: &Harness) -> Harness {
    Harness::on(Route::Home, harness.app.profile().clone(), Harness::TODAY)
}

pub fn press_all(harness: &mut Harness, names: &str) {
    for name in names.split(' ') {
        let node = harness
            .app
            .nodes()
            .into_iter()
            .find(|node| node.id.name == name && node.role != pairfall::engine::ui::Role::Shortcut);
        harness.press(node.map_or((&*name.to_owned().leak()).into(), |node| node.id));
    }
}

/// The moves of a file, whether they are legal or not.
pub fn read_moves(text: &str) -> Result<Vec<pairfall::Cell>, pairfall::FormatError> {
    pairfall::formats::Moves::parse(text).map(|moves| moves.as_written())
}

pub const MODES: [Mode; 3] = [classic::MODE, puzzle::MODE, memory::MODE];

pub fn memory_options(profile: &Profile) -> memory::Options {
    profile.settings.choices.of(memory::MODE)
}

pub fn choose_for_memory(profile: &mut Profile, change: impl FnOnce(&mut memory::Options)) {
    profile.settings.choices = profile.settings.choices.with(memory::MODE, change);
}

/// Opens a file of words, whose preview then shows.
pub fn open_words(harness: &mut Harness, name: &str, words: impl AsRef<[u8]>) {
    harness.send(Input::Deck(Ok(Source::File(WordFile::new(name, words.as_ref()).unwrap()))));
}

/// Presses Play in a preview.
pub fn keep_deck(harness: &mut Harness) -> DeckId {
    harness.press("play");
    let memory::Deck::Own(id) = memory_options(harness.app.profile()).deck else { panic!("it was not kept") };
    id
}
