//! No output of the command destroys an input, and none is left half written.

use crate::support::*;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;
use tempfile::TempDir;

/// A folder in which the program runs.
pub struct Desk {
    folder: TempDir,
    data: TempDir,
}

impl Desk {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let desk = Self { folder: tempfile::tempdir().unwrap(), data: tempfile::tempdir().unwrap() };
        files.iter().for_each(|(name, text)| desk.write(name, text));
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.path(name)).unwrap()).into()
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = pairfall(&self.data);
        command.current_dir(&self.folder).args(arguments.split(' '));
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        finish(&mut self.command(arguments))
    }
}

fn finish(command: &mut Command) -> Run {
    let output = command.output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into();
    Run { status: output.status.code().unwrap(), out: text(&output.stdout), err: text(&output.stderr) }
}

const INPUTS: [(&str, &str); 6] = [
    ("b.txt", "11233\n11233\n11233\n"),
    ("m.txt", "3 0\n0 1\n0 2\n"),
    ("words.txt", "cat,Katze\ndog,Hund\n"),
    ("photos/cat.png", "a photo"),
    ("set/b.txt", "11\n"),
    ("data/settings.json", "{\"version\":1}"),
];

#[track_caller]
fn assert_refused(desk: &Desk, command: &mut Command) {
    let ran = finish(command);
    assert!(ran.status == 1 && ran.err.contains("this input"), "{command:?}: {}", ran.err);
    INPUTS.iter().for_each(|&(name, text)| assert_eq!(desk.read(name), text, "{command:?}"));
}

#[test]
fn no_picture_overwrites_an_input() {
    let desk = Desk::with(&INPUTS);
    fs::hard_link(desk.path("m.txt"), desk.path("hard.gif")).unwrap();
    for arguments in [
        "watch b.txt m.txt --gif m.txt",
        "watch b.txt --gif ./set/../b.txt",
        "watch b.txt m.txt --gif hard.gif",
        "watch b.txt m.txt --screenshot m.txt",
        "samegame --board b.txt --screenshot b.txt",
        "--screenshot b.txt puzzle --board b.txt",
        "memory --deck words.txt --screenshot words.txt",
        "memory --deck photos --screenshot photos/cat.png",
        "--data-dir data --screenshot data/settings.json",
    ] {
        assert_refused(&desk, &mut desk.command(arguments));
    }
    assert_refused(
        &desk,
        desk.command("watch b.txt - --gif m.txt").stdin(File::open(desk.path("m.txt")).unwrap()),
    );
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("m.txt", desk.path("soft")).unwrap();
        assert_refused(&desk, &mut desk.command("watch b.txt m.txt --gif soft"));
        assert_refused(&desk, &mut desk.command("watch b.txt soft --gif m.txt"));
    }
}

#[test]
fn nothing_is_printed_into_an_input() {
    let desk = Desk::with(&INPUTS);
    for (arguments, input) in [
        ("solve b.txt --from m.txt", "m.txt"),
        ("solve set", "set/b.txt"),
        ("score b.txt m.txt", "m.txt"),
        ("review b.txt m.txt", "b.txt"),
        ("rate b.txt", "b.txt"),
    ] {
        let appended = File::options().append(true).open(desk.path(input)).unwrap();
        assert_refused(&desk, desk.command(arguments).stdout(appended));
    }
}

#[test]
fn an_empty_from_is_an_error() {
    let desk = Desk::with(&INPUTS);
    for text in ["", "\n", "# score 0\n", "[]"] {
        desk.write("x.txt", text);
        desk.write("lines/b-moves.txt", text);
        for from in ["x.txt", "lines", "-"] {
            let ran = desk.run(&format!("solve b.txt --from {from}"));
            assert!(
                ran.status == 1 && ran.out.is_empty() && ran.err.contains("empty"),
                "{from}: {}",
                ran.err
            );
        }
    }
    let emptied = File::create(desk.path("m.txt")).unwrap();
    assert_eq!(finish(desk.command("solve b.txt --from m.txt").stdout(emptied)).status, 1);

    desk.write("stuck-moves.txt", &desk.run("solve 2x1:1,2").out);
    assert_eq!(desk.run("solve 2x1:1,2 --from stuck-moves.txt").status, 0, "this board has no move");
}

#[test]
#[cfg(unix)]
fn a_write_that_fails_leaves_the_earlier_picture() {
    for arguments in ["watch b.txt m.txt --gif", "--data-dir data --screenshot"] {
        let desk = Desk::with(&INPUTS);
        desk.write("out/picture", "earlier");
        let script = format!("trap '' XFSZ; ulimit -f 1; exec \"$0\" {arguments} out/picture");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_pairfall")]).current_dir(&desk.folder);
        let ran = finish(shell.env("PAIRFALL_DATA_DIR", desk.data.path()));
        assert!(ran.status == 1 && ran.err.contains("out/picture: "), "{}", ran.err);
        assert_eq!(desk.read("out/picture"), "earlier");
        assert_eq!(fs::read_dir(desk.path("out")).unwrap().count(), 1);
    }
}

#[test]
#[cfg(unix)]
fn a_picture_goes_through_a_link_or_into_a_pipe() {
    let desk = Desk::with(&INPUTS);
    desk.write("real.gif", "earlier");
    std::os::unix::fs::symlink("real.gif", desk.path("link.gif")).unwrap();
    assert_eq!(desk.run("watch b.txt m.txt --gif link.gif").status, 0);
    assert!(desk.path("link.gif").is_symlink() && desk.read("real.gif").starts_with("GIF"));
    assert_eq!(desk.run("watch b.txt m.txt --gif /dev/stdout").out, desk.read("real.gif"));
}
