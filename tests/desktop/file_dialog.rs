//! Opening a file. There is no portal here, so rfd turns to zenity, which a script plays.

use crate::rig::*;
use crate::window::ID;
use pairfall::engine::Input;
use pairfall::formats::Import;
use pairfall::games::puzzle;
use pairfall::games::puzzle::{Deal, SavedPuzzle};
use pairfall::harness::Harness;
use pairfall::message;
use std::fs;
use std::os::unix::fs::PermissionsExt;

/// The only programs that the game can find are those in the home folder.
pub fn open_alone<'a>(desktop: &'a Desktop, arguments: &[&str]) -> Window<'a> {
    let home = desktop.home.path();
    let mut command = desktop.command(PAIRFALL);
    command.env("PATH", home).env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}/no-bus", home.display()));
    desktop.xdotool("mousemove 1 1");
    desktop.open_drawn(command.args(arguments).args(["--presenter", "software"]))
}

#[test]
#[ignore = "needs Xvfb"]
fn the_game_goes_on_behind_one_dialog_and_then_reads_the_chosen_file() {
    let desktop = Desktop::new();
    let [zenity, board, shown] = ["zenity", "board", "shown"].map(|name| desktop.home.path().join(name));
    let script = "#!/bin/sh\n\
        echo >>\"$HOME/shown\"\n\
        while [ -e \"$HOME/shown\" ]; do /bin/sleep 0.05; done\n\
        echo \"$HOME/board\"\n";
    fs::write(&zenity, script).unwrap();
    fs::set_permissions(&zenity, fs::Permissions::from_mode(0o755)).unwrap();
    fs::write(board, "112\n233\n").unwrap();

    let window = open_alone(&desktop, &["puzzle", "--board", ID]);
    window.keys("f");
    eventually("the dialog shows", || shown.exists().then_some(()));
    window.keys("f m");
    eventually("the game still takes keys", || desktop.stored().settings.muted.then_some(()));
    assert_eq!(fs::read_to_string(&shown).unwrap().lines().count(), 1);
    fs::remove_file(shown).unwrap();
    eventually("the board is opened", || {
        let saved = desktop.stored().saved(puzzle::MODE)?.state::<SavedPuzzle>()?.clone();
        (*saved.line.start() == "112\n233".parse().unwrap()).then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_dialog_the_player_is_told_what_else_works() {
    let desktop = Desktop::new();
    let window = open_alone(&desktop, &["puzzle", "--board", ID]);
    let mut twin = Harness::new(Deal::imported(Import::parse(ID).unwrap()));
    twin.settle();
    twin.send(Input::Notice(message!("window-no-dialog")));
    window.keys("f");
    window.shows_part("the notice", &twin.frame(), twin.node("notice").rect);
}
