//! Console Memory and `solve` on a real terminal, through tmux.

use crate::rig::{PAIRFALL, eventually};
use pairfall::rules::memory::{Memory, Players, TableSize};
use std::process::Command;

struct Terminal(tempfile::TempDir);

impl Terminal {
    /// An 80 × 24 terminal that runs `command`, and then says how it ended.
    fn new(command: &str) -> Self {
        let terminal = Self(tempfile::tempdir().unwrap());
        let script = format!(
            "trap : INT; export PAIRFALL_DATA_DIR=.; {}; echo status $?; cat",
            command.replace("pairfall", PAIRFALL)
        );
        terminal.tmux(&["-f", "/dev/null", "new-session", "-d", "-x", "80", "-y", "24", "sh", "-c", &script]);
        terminal
    }

    fn tmux(&self, arguments: &[&str]) -> String {
        let mut tmux = Command::new("tmux");
        tmux.current_dir(self.0.path()).env_remove("NO_COLOR").args(["-S", "socket"]).args(arguments);
        String::from_utf8(tmux.output().unwrap().stdout).unwrap()
    }

    /// The screen and its scrollback with their colors, once they hold `text`.
    #[track_caller]
    fn wait_for(&self, text: &str) -> String {
        eventually(text, || {
            Some(self.tmux(&["capture-pane", "-p", "-e", "-S", "-"])).filter(|screen| screen.contains(text))
        })
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        self.tmux(&["kill-server"]);
    }
}

#[test]
#[ignore = "needs tmux"]
fn a_miss_cannot_be_read_again_however_the_player_goes_on() {
    let game = Memory::deal(TableSize::new(26, 26).unwrap(), Players::Solo, 1);
    let [first, second] = ["271", "272"]
        .map(|face| game.size().places().find(|&place| game.face(place).to_string() == face).unwrap());
    for (settings, keys, ending) in
        [("", "C-c", "status 130"), ("NO_COLOR=1", "C-d", "status 0"), ("", "quit\n", "status 0")]
    {
        let terminal = Terminal::new(&format!("{settings} pairfall memory 26 26 --console --seed 1"));
        terminal.wait_for("Your turn");
        terminal.tmux(&["send-keys", &format!("{first} {second}\n")]);
        let miss = terminal.wait_for("Enter to cover");
        assert!(
            miss.contains("[271]") && miss.contains("[272]") && miss.contains('\x1b') == settings.is_empty(),
            "{miss}"
        );
        terminal.tmux(&["send-keys", keys]);
        let after = terminal.wait_for(ending);
        assert!(!after.contains("271") && after.contains("Score: -1"), "{after}");
        assert_eq!(terminal.tmux(&["display-message", "-p", "#{alternate_on}"]), "0\n");
    }
}

#[test]
#[ignore = "needs tmux"]
fn solve_shows_progress_and_ctrl_c_prints_the_best_line() {
    let terminal =
        Terminal::new("pairfall deal 15 15 5 >b; pairfall solve b --time 3600 >m; pairfall score b m");
    terminal.wait_for("of 3600 s, best");
    terminal.tmux(&["send-keys", "C-c"]);
    assert!(terminal.wait_for("status 0").contains("Game over: yes"));
}
