//! Exact screenshots. After a deliberate change: `UPDATE_GOLDEN=1 cargo test golden`.

use crate::support::*;
use crate::tour::tour;
use pairfall::engine::Input;
use pairfall::gfx::{Canvas, Rgba, Shape};
use pairfall::language::Catalog;
use std::fs;
use std::path::Path;

pub fn read_png(path: &Path) -> Option<Canvas> {
    let mut reader = png::Decoder::new(std::io::Cursor::new(fs::read(path).ok()?)).read_info().ok()?;
    let mut bytes = vec![0; reader.output_buffer_size()?];
    let info = reader.next_frame(&mut bytes).ok()?;
    let mut pixels = bytes.as_chunks().0.iter().map(|&pixel| Rgba::from_bytes(pixel));
    Some(Canvas::from_fn(info.width as i32, info.height as i32, |_| pixels.next().unwrap_or(Rgba::CLEAR)))
}

#[track_caller]
pub fn check(actual: Canvas, name: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/golden/{name}.png"));
    let golden = read_png(&path);
    if golden.as_ref() == Some(&actual) {
        return;
    }
    if std::env::var_os("UPDATE_GOLDEN").is_some() {
        return fs::write(path, actual.to_png().unwrap()).unwrap();
    }
    let problem = if golden.is_some() { "differs" } else { "is missing" };
    let golden = golden.unwrap_or_else(|| Canvas::new(0, 0));
    let mark = |at| {
        if golden.get(at) == actual.get(at) {
            actual.get(at).mix(Rgba::hex(0), 200)
        } else {
            Rgba::hex(0xff00ff)
        }
    };
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    for (kind, image) in
        [("actual", &actual), ("diff", &Canvas::from_fn(actual.bounds().w, actual.bounds().h, mark))]
    {
        fs::write(folder.join(format!("{}.{kind}.png", name.replace('/', "-"))), image.to_png().unwrap())
            .unwrap();
    }
    panic!("{name}.png {problem}: see {}. To accept: UPDATE_GOLDEN=1 cargo test golden", folder.display());
}

/// Checks the scenes of the tour that `names` lists.
fn check_scenes(device: &str, shape: Shape, names: &str) {
    let mut missing: Vec<&str> = names.split_whitespace().collect();
    tour(shape, shape != Shape::DESKTOP, "en", &mut |name, harness| {
        if missing.extract_if(.., |wanted| *wanted == name).count() > 0 {
            check(harness.frame(), &format!("{device}/{name}"));
        }
    });
    assert_eq!(missing, [""; 0]);
}

#[test]
fn golden_desktop() {
    check_scenes(
        "desktop",
        Shape::DESKTOP,
        "home home-continue setup-puzzle settings records replay
         classic-hover classic-mid-fall classic-penalty classic-pause classic-help classic-high-score
         classic-game-over classic-largest palette-high-contrast palette-handheld
         puzzle-idea puzzle-hint puzzle-menu puzzle-result level-first level-won-3 level-51-idea retry
         puzzle-review map-midway calendar share
         memory-small memory-odd memory-colors memory-largest memory-result memory-dots memory-party memory-podium
         memory-words setup-party decks decks-own ladder arcade run-late run-pick rush endless
         map-orchard level-71 level-85 finale tile-looks statistics lesson replay-memory replay-run",
    );
}

#[test]
fn golden_phone() {
    check_scenes(
        "phone",
        window(390, 844, 3.0),
        "home home-continue setup-puzzle settings records classic-hover classic-help level-help
         puzzle-idea puzzle-menu puzzle-result level-first level-won-3 level-31 mini-rival
         puzzle-review map-new calendar share memory-small memory-zoomed
         memory-party memory-sums ladder ladder-won arcade run run-parts run-pick run-lost rush rush-result rush-study endless
         level-61 level-81 level-91 chapter-end day-result best-move records-puzzle replay-party replay-rush",
    );
}

#[test]
fn golden_small_phone() {
    check_scenes(
        "small-phone",
        window(360, 640, 2.0),
        "mini-result settings-notice keypad level-12-idea help calendar-two-results share-two-results delete-deck
         preview preview-format memory-word-backs memory-words-missed install-iphone",
    );
}

#[test]
fn golden_tablet() {
    check_scenes("tablet", window(820, 1180, 2.0), "home classic-hover puzzle-hint memory-small");
}

#[test]
fn golden_languages() {
    let scenes = [
        ("de", "settings"),
        ("es", "level-won-3"),
        ("fr", "puzzle-result"),
        ("ja", "home-continue"),
        ("ko", "puzzle-review"),
        ("pt-BR", "memory-party"),
        ("ru", "puzzle-idea"),
    ];
    let mut checked = 0;
    tour(window(390, 844, 3.0), true, "en", &mut |name, harness| {
        for (tag, _) in scenes.into_iter().filter(|&(_, scene)| scene == name) {
            harness.send(Input::Language(Catalog::built_in(tag)));
            check(harness.frame(), &format!("phone/{name}-{tag}"));
            harness.send(Input::Language(Catalog::built_in("en")));
            checked += 1;
        }
    });
    assert_eq!(checked, scenes.len());
}
