//! A private X server with a touch screen. Xvfb has none, but Xorg has a driver for tests that takes
//! its events from a socket, in the structures of `xf86-input-inputtest-protocol.h`.

use crate::rig::{Desktop, eventually};
use pairfall::engine::Phase;
use pairfall::gfx::Point;
use std::io::{Read, Write};
use std::os::unix::net::UnixStream;
use std::process::Command;

const CONFIGURATION: &str = r#"
Section "ServerFlags"
    Option "AutoAddDevices" "false"
    Option "AutoAddGPU" "false"
EndSection
Section "Device"
    Identifier "card"
    Driver "dummy"
    VideoRam 16384
EndSection
Section "Screen"
    Identifier "screen"
    Device "card"
    DefaultDepth 24
    SubSection "Display"
        Depth 24
        Virtual 1024 768
    EndSubSection
EndSection
Section "InputDevice"
    Identifier "fingers"
    Driver "inputtest"
    Option "DeviceType" "Touch"
    Option "SocketPath" "FOLDER/socket"
EndSection
Section "ServerLayout"
    Identifier "layout"
    Screen "screen"
    InputDevice "fingers" "CorePointer"
EndSection
"#;
const SCREEN_SIZE: [f64; 2] = [1024.0, 768.0];
/// Along each side of the screen.
const STEPS: f64 = 65_536.0;
const AXES: usize = 64;

const CLIENT_VERSION: u32 = 0;
const WAIT_FOR_SYNC: u32 = 1;
const TOUCH: u32 = 6;

pub struct TouchScreen {
    socket: UnixStream,
    pub desktop: Desktop,
    _folder: tempfile::TempDir,
}

impl TouchScreen {
    /// It has no window manager, so a window opens in the top left corner.
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path();
        std::fs::write(path.join("config"), CONFIGURATION.replace("FOLDER", path.to_str().unwrap())).unwrap();
        let mut xorg = Command::new("Xorg");
        xorg.arg("-config").arg(path.join("config")).arg("-configdir").arg(path);
        xorg.arg("-logfile").arg(path.join("log")).args(["-sharevts", "-novtswitch"]);
        // Xorg would otherwise look for the system's bus.
        xorg.env("DBUS_SYSTEM_BUS_ADDRESS", format!("unix:path={}/no-bus", path.display()));
        let desktop = Desktop::on_server(&mut xorg);
        let socket = eventually("the driver listens", || UnixStream::connect(path.join("socket")).ok());
        let screen = Self { socket, desktop, _folder: folder };
        screen.send(CLIENT_VERSION, [1u16, 1].map(u16::to_ne_bytes).as_flattened());
        screen.await_response();
        screen
    }

    /// At a pixel of the screen. Returns once the server has taken it.
    pub fn touch(&self, phase: Phase, at: Point) {
        // XI_TouchBegin, XI_TouchUpdate and XI_TouchEnd.
        let kind = match phase {
            Phase::Down => 18,
            Phase::Move => 19,
            Phase::Up | Phase::Cancel => 20,
        };
        let (finger, has_unaccelerated) = (1, 0);
        let mut event = [finger, kind, has_unaccelerated].map(u32::to_ne_bytes).concat();
        // The mask of the axes that have values, and padding.
        event.extend([0b11, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
        let mut values = [0.0; 2 * AXES];
        for (axis, pixel) in [at.x, at.y].into_iter().enumerate() {
            values[axis] = (f64::from(pixel) + 0.5) / SCREEN_SIZE[axis] * STEPS;
        }
        event.extend(values.map(f64::to_ne_bytes).as_flattened());
        self.send(TOUCH, &event);
        self.send(WAIT_FOR_SYNC, &[]);
        self.await_response();
    }

    fn send(&self, kind: u32, body: &[u8]) {
        let header = [8 + body.len() as u32, kind].map(u32::to_ne_bytes);
        (&self.socket).write_all(&[header.as_flattened(), body].concat()).unwrap();
    }

    fn await_response(&self) {
        let mut length = [0; 4];
        (&self.socket).read_exact(&mut length).unwrap();
        (&self.socket).read_exact(&mut vec![0; u32::from_ne_bytes(length) as usize - 4]).unwrap();
    }
}
