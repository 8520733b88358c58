//! A window that is left open while the day ends.

use crate::rig::*;
use pairfall::games::puzzle::PuzzleRoute;
use pairfall::harness::Harness;
use pairfall::profile::Profile;

#[test]
#[ignore = "needs Xvfb"]
fn the_calendar_moves_on_at_midnight_with_no_input() {
    let desktop = Desktop::new();
    desktop.xdotool("mousemove 1 1");
    // A time zone whose next day begins in a few seconds.
    let soon = jiff::Timestamp::now() + jiff::SignedDuration::from_secs(10);
    let behind = soon.as_second() % 86_400;
    let zone = format!("LATE{}:{:02}:{:02}", behind / 3600, behind / 60 % 60, behind % 60);
    let new_day = jiff::tz::TimeZone::UTC.to_datetime(soon).date();

    let window =
        desktop.open_drawn(desktop.command(PAIRFALL).args(["--presenter", "software"]).env("TZ", zone));
    let twin = Harness::on(PuzzleRoute::Calendar(None), Profile::default(), new_day);
    window.keys("d");
    window.shows_part("the new day", &twin.frame(), twin.node("calendar-date").rect);
}
