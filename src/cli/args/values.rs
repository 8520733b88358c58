//! The kinds of values that options take.

use crate::rules::Scoring;
use crate::window::{LARGEST, SMALLEST};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use encoding_rs::Encoding;
use jiff::civil::Date;
use std::time::Duration;

pub fn up_to(max: usize) -> impl TypedValueParser<Value = usize> {
    move |text: &str| {
        text.parse()
            .ok()
            .filter(|value| (1..=max).contains(value))
            .ok_or(format!("must be a whole number from 1 to {max}"))
    }
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse::<f64>().ok().filter(|seconds| *seconds > 0.0 && *seconds <= 1e9);
    seconds.map(Duration::from_secs_f64).ok_or("must be a number of seconds above 0, such as 0.5")
}

pub fn window_size(text: &str) -> Result<[u32; 2], String> {
    let sides = text.split_once(['x', 'X', '×']);
    let size = sides.and_then(|(width, height)| Some([width.parse().ok()?, height.parse().ok()?]));
    let [width, height] = size.ok_or("must be a width and a height, such as 390x844")?;
    let within = |name: &str, side: u32, least: u32, most: u32| {
        (least..=most)
            .contains(&side)
            .then_some(side)
            .ok_or(format!("the {name} must be from {least} to {most}"))
    };
    Ok([
        within("width", width, SMALLEST.width, LARGEST.width)?,
        within("height", height, SMALLEST.height, LARGEST.height)?,
    ])
}

pub fn date(text: &str) -> Result<Date, &'static str> {
    text.parse().map_err(|_| "must be a date such as 2026-03-14")
}

pub fn scoring() -> impl TypedValueParser<Value = Scoring> {
    PossibleValuesParser::new(["classic", "standard", "plain", "bonus"])
        .map(|name| Scoring::named(&name.to_ascii_lowercase()).unwrap_or_default())
}

pub fn encoding(name: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(name.as_bytes())
        .ok_or("must be the name of an encoding, such as windows-1252, shift_jis or utf-16le")
}

pub fn two_columns(text: &str) -> Result<[String; 2], &'static str> {
    let columns: Vec<String> = text.split(',').map(|column| column.trim().into()).collect();
    let two = <[String; 2]>::try_from(columns).ok().filter(|two| !two.contains(&String::new()));
    two.ok_or("must be two columns, such as 2,3")
}
