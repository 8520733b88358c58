//! Every page of every screen, on fourteen screens and in every language.
//! With `TOUR_PICTURES=FOLDER`, each is also saved as a picture to look at.

use crate::support::*;
use crate::tour::tour;
use pairfall::engine::Input;
use pairfall::engine::ui::{Node, Role, Style, Type};
use pairfall::harness::Harness;
use pairfall::language::{Catalog, LANGUAGES, STRETCHED};
use std::collections::BTreeSet;
use std::path::Path;

/// Logical width and height, the pixel ratio, and whether it is a touch screen.
const WINDOWS: [(u32, u32, f64, bool); 14] = [
    (320, 568, 2.0, true),
    (568, 320, 2.0, true),
    (320, 568, 3.0, true),
    (360, 640, 2.0, true),
    (667, 375, 2.0, true),
    (390, 844, 3.0, true),
    (844, 390, 3.0, true),
    (820, 1180, 2.0, true),
    (1280, 720, 1.0, true),
    (1280, 720, 1.0, false),
    (1024, 768, 1.0, false),
    (1000, 600, 1.0, false),
    (800, 600, 1.0, false),
    (3840, 1080, 1.0, false),
];

/// The buttons that show only a symbol, or that other nodes lie on.
const WORDLESS: &str = "less more previous-page next-page smaller larger zoom set-up watch journey daily classic \
    puzzle memory daily-board daily-mini day earlier-month later-month ladder rung next-rung to-home \
    seat deck-offer details play-again resume delete preview-pair send-deck arcade run run-of-the-day rush endless pick statistics tile-look";

fn holds(outer: &Node, inner: &Node) -> bool {
    let is_container = outer.role == Role::Panel
        || (outer.role == Role::Button && outer.lettering.is_none() && inner.action.is_none());
    is_container && outer.rect.encloses(inner.rect)
}

fn overlaps(nodes: &[Node]) -> Vec<String> {
    let solid: Vec<&Node> =
        nodes.iter().filter(|node| !matches!(node.role, Role::Decoration | Role::Shortcut)).collect();
    let mut faults = Vec::new();
    for (index, front) in solid.iter().enumerate() {
        for back in &solid[..index] {
            let is_under_dialog = back.is_covered && back.layer < front.layer;
            let is_under_notice = front.id.name == "notice" && back.id.name.starts_with("dialog");
            if back.rect.overlaps(front.rect) && !is_under_dialog && !is_under_notice && !holds(back, front) {
                faults.push(format!("{} overlaps {}", front.id.name, back.id.name));
            }
        }
    }
    faults
}

fn faults_of(node: &Node, style: Style, language: &str) -> Vec<String> {
    let (mut faults, zoom) = (Vec::new(), style.shape.zoom);
    let mut require = |holds: bool, fault: &str| {
        faults.extend((!holds).then(|| format!("{} {:?} {fault}", node.id.name, node.text)))
    };
    require(
        node.role == Role::Shortcut || (!node.rect.is_empty() && style.shape.bounds().encloses(node.rect)),
        "leaves the screen",
    );
    if style.is_touch && matches!(node.role, Role::Button | Role::Stepper | Role::Slider) {
        require(node.rect.w.min(node.rect.h) as f32 * zoom >= 43.99, "is too small to touch");
    }
    if let Some(lettering) = node.lettering {
        require(
            lettering.font.fits(&node.text, lettering.rect) && node.rect.encloses(lettering.rect),
            "is clipped",
        );
        require(lettering.font.can_draw(&node.text), "lacks a glyph");
        // A longer language may shrink where English must not.
        let is_readable = lettering.font.size() as f32 * zoom >= 11.99;
        require(
            is_readable || !style.is_touch || language != "en" || lettering.kind == Type::Caption,
            "is too small to read",
        );
    }
    let is_labelled = node.lettering.is_some() || WORDLESS.split(' ').any(|name| name == node.id.name);
    require(language != "en" || node.role != Role::Button || is_labelled, "has lost its label");
    // The test language accents every vowel. A notice also holds a path, and Memory names its cards.
    let is_plain = node
        .text
        .split(|c: char| !c.is_ascii_alphabetic())
        .any(|word| word.len() > 1 && word.contains(['a', 'e', 'i', 'o', 'u', 'A', 'E', 'I', 'O', 'U']));
    let is_as_given = ["notice", "language-choice", "preview-encoding"].contains(&node.id.name);
    require(language != STRETCHED || is_as_given || !is_plain, "is not from the catalog");
    faults
}

/// Calls `look` on each page of the dialog that is showing, and goes back to the first.
fn on_every_page(harness: &mut Harness, mut look: impl FnMut(&Harness, usize)) {
    let can = |harness: &Harness, turn| harness.find(turn).is_some_and(|button| button.is_live());
    for page in 0.. {
        while page == 0 && can(harness, "previous-page") {
            harness.press("previous-page");
        }
        look(harness, page);
        if !can(harness, "next-page") {
            break;
        }
        harness.press("next-page");
    }
    while can(harness, "previous-page") {
        harness.press("previous-page");
    }
}

/// The tour is made in `base`, and each scene is looked at in each of `languages`.
fn walk(base: &'static str, languages: &[&'static str]) {
    let (mut faults, catalogs) =
        (BTreeSet::new(), Vec::from_iter(languages.iter().copied().map(Catalog::built_in)));
    for (width, height, ratio, is_touch) in WINDOWS {
        tour(window(width, height, ratio), is_touch, base, &mut |scene, harness| {
            for catalog in &catalogs {
                let (language, touch) = (catalog.tag, if is_touch { "t" } else { "" });
                let place = format!("{width}x{height}@{ratio}{touch}-{language}");
                harness.send(Input::Language(catalog.clone()));
                on_every_page(harness, |harness, page| {
                    let (nodes, style) = (harness.app.nodes(), harness.app.style());
                    assert_eq!(style.is_touch, is_touch, "{place}");
                    let own = nodes.iter().flat_map(|node| faults_of(node, style, language));
                    faults
                        .extend(own.chain(overlaps(&nodes)).map(|fault| format!("{place} {scene}: {fault}")));
                    if let Some(folder) = std::env::var_os("TOUR_PICTURES") {
                        let path = Path::new(&folder).join(format!("{place}-{scene}-{page}.png"));
                        std::fs::write(path, harness.frame().to_png().unwrap()).unwrap();
                    }
                });
            }
            harness.send(Input::Language(Catalog::built_in(base)));
        });
    }
    assert!(faults.is_empty(), "{}", faults.into_iter().collect::<Vec<_>>().join("\n"));
}

#[test]
fn nothing_overlaps_clips_leaves_the_screen_or_is_too_small() {
    walk("en", &["en"]);
}

#[test]
#[ignore = "exhaustive"]
fn nor_in_any_other_language() {
    walk("en", &LANGUAGES[1..].iter().map(|&(tag, _)| tag).collect::<Vec<_>>());
}

#[test]
#[ignore = "exhaustive"]
fn nor_in_one_that_is_forty_percent_longer() {
    walk(STRETCHED, &[STRETCHED]);
}
