//! A private X server with a window manager, and the real program in it.
//! The window benchmark shares this file, and uses only part of it.
#![allow(dead_code)]

use pairfall::gfx::{Canvas, Point, Rect, Rgba, Scaling, Shape, Viewport};
use pairfall::profile::Profile;
use pairfall::storage::Store;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

pub const PAIRFALL: &str = env!("CARGO_BIN_EXE_pairfall");

/// Waits for something that must happen. The limit only keeps a failure from hanging.
#[track_caller]
pub fn eventually<T>(what: &str, mut check: impl FnMut() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(value) = check() {
            return value;
        }
        assert!(started.elapsed() < Duration::from_secs(60), "never happened: {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// Killed with SIGKILL when dropped.
pub struct Process(pub Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        Self(
            command.spawn().unwrap_or_else(|error| panic!("cannot run {:?}: {error}", command.get_program())),
        )
    }

    pub fn signal(&self, name: &str) {
        assert!(Command::new("kill").args([name, &self.0.id().to_string()]).status().unwrap().success());
    }

    #[track_caller]
    pub fn status(&mut self) -> ExitStatus {
        eventually("the program ends", || self.0.try_wait().unwrap())
    }

    #[track_caller]
    pub fn ends_well(&mut self) {
        let status = self.status();
        assert!(status.success(), "{status}");
    }

    /// The exit code, and all that was written to a piped standard error.
    #[track_caller]
    pub fn ending(&mut self) -> (Option<i32>, String) {
        let status = self.status();
        (status.code(), std::io::read_to_string(self.0.stderr.take().unwrap()).unwrap())
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    display: String,
    /// The home and data folder of all that runs here.
    pub home: tempfile::TempDir,
    manager: Option<Process>,
    server: Process,
}

impl Desktop {
    pub fn without_manager() -> Self {
        Self::on_server(Command::new("Xvfb").args(["-screen", "0", "1920x1080x24"]))
    }

    pub fn on_server(server: &mut Command) -> Self {
        server.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset"]);
        let mut server = Process::start(server.stdout(Stdio::piped()).stderr(Stdio::null()));
        let number = BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        Self { display: format!(":{number}"), home: tempfile::tempdir().unwrap(), manager: None, server }
    }

    pub fn new() -> Self {
        let mut desktop = Self::without_manager();
        // Openbox runs this once it is ready to manage windows.
        let mut openbox = desktop.command("openbox");
        openbox.args(["--startup", "touch ready"]).current_dir(desktop.home.path());
        openbox.stdout(Stdio::null()).stderr(Stdio::null());
        desktop.manager = Some(Process::start(&mut openbox));
        eventually("the window manager starts", || desktop.home.path().join("ready").exists().then_some(()));
        desktop
    }

    pub fn kill_server(&self) {
        self.server.signal("-KILL");
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .env("DISPLAY", &self.display)
            .env("HOME", self.home.path())
            .env("XDG_RUNTIME_DIR", self.home.path());
        command
            .env("PAIRFALL_DATA_DIR", self.data())
            .env("LANGUAGE", "en")
            .env_remove("DBUS_SESSION_BUS_ADDRESS")
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("WAYLAND_SOCKET");
        command
    }

    pub fn data(&self) -> std::path::PathBuf {
        self.home.path().join("data")
    }

    pub fn stored(&self) -> Profile {
        Store::read_only(self.data()).load_all()
    }

    /// Runs a command line whose words have no spaces, and returns its output.
    pub fn run(&self, line: &str) -> Vec<u8> {
        let (program, arguments) = line.split_once(' ').unwrap();
        let output = self.command(program).args(arguments.split_whitespace()).output();
        output.unwrap_or_else(|error| panic!("cannot run {program}: {error}")).stdout
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        String::from_utf8(self.run(&format!("xdotool {arguments}"))).unwrap().trim().into()
    }

    pub fn open(&self, arguments: &str) -> Window<'_> {
        self.open_drawn(self.command(PAIRFALL).args(arguments.split_whitespace()))
    }

    /// Waits for the first frame, too.
    pub fn open_drawn(&self, command: &mut Command) -> Window<'_> {
        let window = self.open_command(command);
        eventually("the first frame", || {
            window.capture().filter(|picture| picture.pixels().iter().any(|pixel| pixel.luma() > 200))
        });
        window
    }

    pub fn open_command(&self, command: &mut Command) -> Window<'_> {
        let process = Process::start(command);
        let id = eventually("a window opens", || self.active_window_of(&process));
        Window { desktop: self, process, id }
    }

    pub fn active_window_of(&self, process: &Process) -> Option<String> {
        let found = self.xdotool(&format!("search --onlyvisible --pid {}", process.0.id()));
        let id = found.lines().next()?;
        (self.manager.is_none() || self.xdotool("getactivewindow") == id).then(|| id.into())
    }
}

pub struct Window<'a> {
    desktop: &'a Desktop,
    pub process: Process,
    pub id: String,
}

impl Window<'_> {
    pub fn size(&self) -> (i32, i32) {
        let geometry = self.desktop.xdotool(&format!("getwindowgeometry {}", self.id));
        let (width, height) =
            geometry.rsplit(' ').next().and_then(|size| size.split_once('x')).expect("the window is open");
        (width.parse().unwrap(), height.parse().unwrap())
    }

    pub fn resize(&self, width: i32, height: i32) {
        self.desktop.xdotool(&format!("windowmove {0} 0 0 windowsize {0} {width} {height}", self.id));
        eventually("the window is resized", || (self.size() == (width, height)).then_some(()));
    }

    fn viewport(&self) -> Viewport {
        let (width, height) = self.size();
        Viewport::new([width as u32, height as u32], 1.0, Scaling::default()).unwrap()
    }

    pub fn shape(&self) -> Shape {
        self.viewport().shape
    }

    /// The xdotool words that move the pointer onto a framebuffer pixel.
    pub fn move_to(&self, at: Point) -> String {
        let Viewport { picture, shape, .. } = self.viewport();
        let along = |at: i32, frame: i32, picture: i32| (2 * at + 1) * picture / (2 * frame);
        let (x, y) = (along(at.x, shape.width, picture.w), along(at.y, shape.height, picture.h));
        format!("mousemove --window {} {x} {y}", self.id)
    }

    pub fn point_at(&self, at: Point) {
        self.desktop.xdotool(&self.move_to(at));
    }

    pub fn click(&self, at: Point) {
        self.desktop.xdotool(&format!("{} mousedown 1 mouseup 1", self.move_to(at)));
    }

    /// A click that is not taken for half of a double one, whatever the last one changed.
    pub fn click_deliberately(&self, at: Point) {
        std::thread::sleep(Duration::from_secs(1));
        self.click(at);
    }

    pub fn keys(&self, names: &str) {
        self.desktop.xdotool(&format!("key {names}"));
    }

    /// The window's pixels, as the X server has them.
    pub fn capture(&self) -> Option<Canvas> {
        let dump = self.desktop.run(&format!("xwd -silent -nobdrs -id {}", self.id));
        let header: Vec<usize> =
            dump.get(..100)?.as_chunks().0.iter().map(|&word| u32::from_be_bytes(word) as usize).collect();
        let (pixels, step, stride) = (&dump[header[0] + 12 * header[19]..], header[11] / 8, header[12]);
        Some(Canvas::from_fn(header[4] as i32, header[5] as i32, |at| {
            let pixel = &pixels[at.y as usize * stride + at.x as usize * step..];
            Rgba::from_bytes([pixel[2], pixel[1], pixel[0], 255])
        }))
    }

    /// Waits until the window shows `frame` exactly, at a whole multiple.
    #[track_caller]
    pub fn shows(&self, what: &str, frame: &Canvas) {
        self.shows_part(what, frame, frame.bounds());
    }

    #[track_caller]
    pub fn shows_part(&self, what: &str, frame: &Canvas, part: Rect) {
        eventually(what, || {
            let picture = self.capture()?;
            // The last row and column of the frame may be cropped.
            let scale = (picture.bounds().w - 1) / frame.bounds().w + 1;
            let matches = |at: Point| {
                let source = Point::new(at.x / scale, at.y / scale);
                let is_left_out = frame.bounds().contains(source) && !part.contains(source);
                is_left_out || picture.get(at) == frame.get(source)
            };
            picture.bounds().points().all(matches).then_some(())
        });
    }

    pub fn close(mut self) {
        self.desktop.run(&format!("wmctrl -ic {}", self.id));
        self.process.ends_well();
    }
}

pub fn files_in(folder: &Path) -> Vec<String> {
    let entries = std::fs::read_dir(folder).into_iter().flatten();
    let mut names: Vec<String> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}
