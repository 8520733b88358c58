//! Whole games by keys and AT-SPI alone. Nothing here looks at a pixel or a file.

use crate::at_spi::Reader;
use crate::rig::*;

fn open<'a>(desktop: &'a Desktop, reader: &Reader, arguments: &str) -> Window<'a> {
    let mut command = desktop.command(PAIRFALL);
    desktop.open_command(
        command.args(arguments.split_whitespace()).env("DBUS_SESSION_BUS_ADDRESS", &reader.session_address),
    )
}

#[test]
#[ignore = "needs Xvfb and AT-SPI"]
fn a_journey_level_is_won_without_seeing() {
    let desktop = Desktop::new();
    let mut reader = Reader::start(&desktop);
    let window = open(&desktop, &reader, "journey 12");
    reader.focus_on("Board of tiles");
    window.keys("Left");
    reader.focus_on("column 1");
    loop {
        window.keys("h h");
        let advice = reader.hears("suggested: ");
        let cell = reader.focus_on(&advice[advice.find("column").unwrap()..]);
        let [color, group, points, ..] = cell.split(", ").collect::<Vec<_>>()[..] else { panic!("{cell}") };
        window.keys("Return");
        let popped = reader
            .hears(&format!("Popped {} {color} for {points}.", group.strip_prefix("group of ").unwrap()));
        if popped.ends_with(" 0 tiles left.") {
            break;
        }
    }
    reader.hears("PERFECT!");
    reader.hears("Enter: Next level");
    reader.press("Next level");
    reader.hears("Level 13 of 100");
    window.close();
}

#[test]
#[ignore = "needs Xvfb and AT-SPI"]
fn a_game_of_memory_is_finished_without_seeing() {
    let desktop = Desktop::new();
    let mut reader = Reader::start(&desktop);
    let window = open(&desktop, &reader, "memory 1 6 --seed 3");
    reader.focus_on("Table of cards");
    window.keys("Left");
    let mut faces = Vec::new();
    let places = ["A1", "B1", "C1", "D1", "E1", "F1"];
    for place in places {
        reader.focus_on(&format!("{place}: face down"));
        window.keys("Return Right");
        faces.push(reader.hears(&format!("{place}: "))[4..].split('.').next().unwrap().to_owned());
    }
    for (second, face) in faces.iter().enumerate() {
        let first = faces.iter().position(|other| other == face).unwrap();
        let is_found_already = first % 2 == 0 && second == first + 1;
        if first != second && !is_found_already {
            for place in [places[first], places[second]] {
                reader.press(&format!("{place}: face down"));
                reader.hears(&format!("{place}: {face}"));
            }
        }
    }
    reader.hears("Every pair is found!");
    reader.hears("WELL DONE!");
    reader.press("Home");
    reader.press("Settings");
    reader.hears("SETTINGS");
    window.close();
}
