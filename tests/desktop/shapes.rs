//! Windows of other shapes than 16:9.

use crate::rig::*;
use pairfall::engine::{Input, Route, Surroundings};
use pairfall::games::memory;
use pairfall::games::memory::SavedMemory;
use pairfall::gfx::Shape;
use pairfall::harness::Harness;
use pairfall::profile::Profile;
use pairfall::rules::memory::{Memory, Place, Players, TableSize};
use pairfall::storage::{InMemory, Store};
use std::fs;

/// Nothing moves in it until a card is turned.
const GAME: &str = "memory 4 6 --seed 1";
const POINT_AWAY: &str = "mousemove 1919 1079";
const PRESENTERS: [&str; 2] = ["software", "pixels"];
const CORNERS: [Place; 2] = [Place { row: 0, col: 0 }, Place { row: 3, col: 5 }];

fn game() -> Memory {
    Memory::deal(TableSize::new(4, 6).unwrap(), Players::SOLO, 1)
}

fn twin(shape: Shape, profile: Profile) -> Harness {
    let surroundings = Surroundings { shape, ..Harness::surroundings(Harness::TODAY) };
    let mut twin = Harness::launch(
        Route::from(pairfall::games::memory::MemoryDeal { selection: 1, ..game().into() }),
        profile,
        Store::on(InMemory::default()),
        surroundings,
    );
    twin.settle();
    twin
}

/// With no window manager, a window gets the very size that it asks for, in the top left corner.
fn bare_desktop() -> Desktop {
    let desktop = Desktop::without_manager();
    desktop.xdotool(POINT_AWAY);
    desktop
}

fn first_turn(desktop: &Desktop) -> Option<[Place; 2]> {
    Some(
        desktop
            .stored()
            .saved(memory::MODE)?
            .state::<SavedMemory>()?
            .memory
            .turns()
            .first()?
            .cards
            .map(|(place, _)| place),
    )
}

#[test]
#[ignore = "needs Xvfb"]
fn any_window_is_filled_exactly_and_takes_clicks_in_the_right_place() {
    for presenter in PRESENTERS {
        // A phone, 32:9, and a size that crops a pixel each way.
        for (width, height) in [(390, 844), (1920, 540), (1001, 777)] {
            let desktop = bare_desktop();
            let window = desktop.open(&format!("{GAME} --window {width}x{height} --presenter {presenter}"));
            assert_eq!(window.size(), (width, height));
            let twin = twin(window.shape(), Profile::default());
            window.shows(&format!("{width}x{height} on {presenter}"), &twin.frame());
            CORNERS.into_iter().for_each(|place| window.click(twin.grid().card(place).center()));
            assert_eq!(eventually("the turn is kept", || first_turn(&desktop)), CORNERS);
        }
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_screenshot_is_what_the_window_shows() {
    // Whole, cropped, stretched and shrunk, and then with both settings for scaling.
    let crisp = r#"{"version":1,"whole_scaling":true,"scanlines":true}"#;
    let plain = r#"{"version":1}"#;
    for (size, settings) in [
        ("390x844", plain),
        ("1001x777", plain),
        ("1366x768", plain),
        ("300x200", plain),
        ("1366x768", crisp),
    ] {
        let desktop = bare_desktop();
        fs::create_dir(desktop.data()).unwrap();
        fs::write(desktop.data().join("settings.json"), settings).unwrap();
        let (line, path) = (format!("{GAME} --window {size}"), desktop.home.path().join("shot.png"));
        let mut screenshot = desktop.command(PAIRFALL);
        assert!(screenshot.args(line.split(' ')).arg("--screenshot").arg(&path).status().unwrap().success());
        let png = fs::read(path).unwrap();
        let window = desktop.open(&format!("{line} --presenter software"));
        eventually(&format!("{size} with {settings}"), || {
            window.capture().filter(|picture| picture.to_png().unwrap() == png)
        });
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_scale_factor_reaches_the_app() {
    let desktop = bare_desktop();
    let mut command = desktop.command(PAIRFALL);
    command.args(GAME.split(' ')).args(["--window", "320x500"]).env("WINIT_X11_SCALE_FACTOR", "2");
    let window = desktop.open_drawn(&mut command);
    assert_eq!(window.size(), (640, 1000));
    window.shows("a dense phone", &twin(Shape::of_window(640, 1000, 2.0), Profile::default()).frame());
}

#[test]
#[ignore = "needs Xvfb"]
fn turning_the_window_in_the_middle_of_a_turn_loses_nothing() {
    for presenter in PRESENTERS {
        let desktop = bare_desktop();
        let window = desktop.open(&format!("{GAME} --window 844x390 --presenter {presenter}"));
        let mut twin = twin(window.shape(), Profile::default());
        window.shows("the table", &twin.frame());
        window.click(twin.grid().card(CORNERS[0]).center());
        desktop.xdotool(POINT_AWAY);
        twin.click_card(CORNERS[0]);
        twin.send(Input::Pointer(None));
        twin.settle();
        for (width, height) in [(1920, 540), (1280, 720), (390, 844)] {
            window.resize(width, height);
            twin.send(Input::Resize(window.shape()));
            // Beside the table, the clock is running.
            window.shows_part("the card is still up", &twin.frame(), twin.grid().window);
        }
        window.click(twin.grid().card(CORNERS[1]).center());
        assert_eq!(eventually("the turn is kept", || first_turn(&desktop)), CORNERS);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_given_size_is_stored_only_once_the_player_resizes() {
    let desktop = Desktop::new();
    // The window manager cuts the second down to the screen.
    for size in ["390x844", "500x3000"] {
        desktop.open(&format!("--window {size} --presenter software")).close();
        assert_eq!(desktop.stored().settings.logical_window_size, None, "{size}");
    }
    let window = desktop.open("--window 390x844 --presenter software");
    for [width, height] in [[500, 800], [390, 844]] {
        window.resize(width as i32, height as i32);
        eventually("the size is stored", || {
            desktop.stored().settings.logical_window_size.filter(|&size| size == [width, height])
        });
    }
}
