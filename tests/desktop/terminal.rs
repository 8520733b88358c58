//! Console Memory and `solve` on a real terminal, through tmux.

use crate::rig::{PAIRFALL, Process, eventually};
use pairfall::language::Language;
use pairfall::message;
use pairfall::rules::memory::{Memory, Players, TableSize};
use std::process::{Command, Stdio};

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
        tmux.current_dir(self.0.path())
            .env_remove("NO_COLOR")
            .env("LANGUAGE", "en")
            .args(["-S", "socket"])
            .args(arguments);
        String::from_utf8(tmux.output().unwrap().stdout).unwrap()
    }

    fn is_on_second_screen(&self) -> bool {
        self.tmux(&["display-message", "-p", "#{alternate_on}"]) == "1\n"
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

/// A turn for `memory 26 26 --seed 1`.
fn miss_of_271_and_272() -> String {
    let game = Memory::deal(TableSize::new(26, 26).unwrap(), Players::SOLO, 1);
    let [first, second] = ["271", "272"]
        .map(|face| game.size().places().find(|&place| game.face(place).to_string() == face).unwrap());
    format!("{first} {second}\n")
}

/// The signals that a process catches, as a mask with signal 1 in its lowest bit.
fn caught_signals(process: &str) -> u64 {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap();
    u64::from_str_radix(mask.trim(), 16).unwrap()
}

#[test]
#[ignore = "needs tmux"]
fn a_miss_cannot_be_read_again_however_the_player_goes_on() {
    for (settings, keys, ending) in
        [("", "C-c", "status 130"), ("NO_COLOR=1", "C-d", "status 0"), ("", "quit\n", "status 0")]
    {
        let terminal = Terminal::new(&format!("{settings} pairfall memory 26 26 --console --seed 1"));
        terminal.wait_for("Your turn");
        terminal.tmux(&["send-keys", &miss_of_271_and_272()]);
        let miss = terminal.wait_for("Enter to cover");
        assert!(
            miss.contains("[271]") && miss.contains("[272]") && miss.contains('\x1b') == settings.is_empty(),
            "{miss}"
        );
        terminal.tmux(&["send-keys", keys]);
        let after = terminal.wait_for(ending);
        assert!(!after.contains("271") && after.contains("Score: -1"), "{after}");
        assert!(!terminal.is_on_second_screen());
    }
}

#[test]
#[ignore = "needs tmux"]
fn a_terminal_follows_lang_and_still_says_what_to_type() {
    let language = Language::named("en-XA").unwrap();
    let terminal = Terminal::new("pairfall memory 1 2 --console --lang en-XA");
    terminal.wait_for(&language.say(&message!("console-ask-turn")));
    terminal.tmux(&["send-keys", "help\n"]);
    terminal.wait_for("B3 C4     b3,c4");
    terminal.tmux(&["send-keys", "a1 b1\n"]);
    let screen = terminal.wait_for("status 0");
    assert!(screen.contains(&language.say(&message!("console-final-score", points = 5))), "{screen}");
    assert!(!screen.contains("Score") && !screen.contains("match") && !screen.contains("u{1b}"), "{screen}");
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

#[test]
#[ignore = "needs tmux"]
fn ctrl_z_wipes_a_miss_and_fg_brings_it_back() {
    let terminal = Terminal::new("PS1=ready: bash --norc -i");
    terminal.wait_for("ready:");
    terminal.tmux(&["send-keys", &format!("{PAIRFALL} memory 26 26 --console --seed 1\n")]);
    terminal.wait_for("Your turn");
    terminal.tmux(&["send-keys", &miss_of_271_and_272()]);
    let miss = terminal.wait_for("Enter to cover");
    // In the background the game draws nothing, and stops again when it tries to read.
    for (round, detour) in ["true", "bg; wait %1"].into_iter().enumerate() {
        terminal.tmux(&["send-keys", "C-z"]);
        eventually("the first screen", || (!terminal.is_on_second_screen()).then_some(()));
        terminal.tmux(&["send-keys", &format!("{detour}; echo shell $((1 + {round}))\n")]);
        let shell = terminal.wait_for(&format!("shell {}", 1 + round));
        assert!(!shell.contains("[271]") && !terminal.is_on_second_screen(), "{shell}");
        terminal.tmux(&["send-keys", "fg\n"]);
        let again = terminal.wait_for("Enter to cover");
        assert!(again.lines().rev().take(24).eq(miss.lines().rev().take(24)), "{again}");
        assert!(terminal.is_on_second_screen());
    }
    terminal.tmux(&["send-keys", "quit\n"]);
    let after = terminal.wait_for("Final score: -1");
    assert!(!after.contains("[271]") && after.matches("no match").count() == 1, "{after}");
}

#[test]
#[ignore = "needs tmux"]
fn a_table_too_tall_for_the_screen_marks_the_rows_that_it_skips() {
    let terminal = Terminal::new("NO_COLOR=1 pairfall memory 26 26 --console --seed 1");
    terminal.wait_for("Your turn");
    terminal.tmux(&["send-keys", "A8 Z19\n"]);
    terminal.wait_for("Enter to cover");
    let screen = terminal.tmux(&["capture-pane", "-p"]);
    let rows_in = |line: &str| match line
        .split([' ', '-', '['])
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()[..]
    {
        [":", "rows", first, last, "not", "shown"] => Some(first.parse().ok()?..=last.parse().ok()?),
        [label, ..] => label.parse::<usize>().ok().map(|row| row..=row),
        [] => None,
    };
    let accounted_for: Vec<usize> = screen.lines().filter_map(rows_in).flatten().collect();
    assert_eq!(accounted_for, (1..=26).chain(1..=26).collect::<Vec<_>>(), "{screen}");
    assert_eq!(screen.matches('[').count(), 2, "{screen}");
}

/// The test runs itself on a terminal, where it plays the host program.
#[test]
#[ignore = "needs tmux"]
fn console_memory_gives_its_host_the_signals_back() {
    if std::env::var_os("PLAYS_HOST").is_some() {
        let before = caught_signals("self");
        pairfall::play_memory_game(1, 2).unwrap();
        assert_eq!(caught_signals("self"), before);
        return;
    }
    let terminal = Terminal::new("sh");
    let host = format!(
        "exec env -u DISPLAY -u WAYLAND_DISPLAY PLAYS_HOST=1 {} --ignored --nocapture gives_its_host\n",
        std::env::current_exe().unwrap().display()
    );
    terminal.tmux(&["send-keys", &host]);
    terminal.wait_for("Your turn");
    terminal.tmux(&["send-keys", "A1 B1\n"]);
    let screen = terminal.wait_for("status ");
    assert!(screen.contains("Final score: 5") && screen.contains("status 0"), "{screen}");
}

#[test]
#[ignore = "needs procps"]
fn solve_under_nohup_ignores_a_hang_up_and_still_stops_when_told() {
    let id =
        Command::new(PAIRFALL).args("deal 15 15 5 --seed 1 --format tatham".split(' ')).output().unwrap();
    let id = String::from_utf8(id.stdout).unwrap();
    let mut nohup = Command::new("nohup");
    nohup.args([PAIRFALL, "solve", id.trim(), "--time", "3600", "--threads", "2"]);
    let mut solve = Process::start(nohup.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()));
    let process = solve.0.id().to_string();
    // The signals are set up before the workers start: then there are two of those and a listener.
    let threads = || std::fs::read_dir(format!("/proc/{process}/task")).unwrap().count();
    eventually("the search starts", || (threads() == 3).then_some(()));
    assert_eq!(caught_signals(&process) & 1 << (libc::SIGHUP - 1), 0);
    solve.signal("-HUP");
    solve.signal("-TERM");
    solve.ends_well();
    let printed = std::io::read_to_string(solve.0.stdout.take().unwrap()).unwrap();
    assert!(printed.starts_with("# score "), "{printed}");
}
