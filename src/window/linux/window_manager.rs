//! Fullscreen as X11's window manager has it. winit only remembers what it last asked for.

use std::sync::OnceLock;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::Window;
use x11rb::connection::Connection;
use x11rb::errors::ReplyError;
use x11rb::protocol::xproto::{AtomEnum, ClientMessageEvent, ConnectionExt, EventMask};
use x11rb::rust_connection::RustConnection;

const MOST_STATES: u32 = 64;

x11rb::atom_manager! {
    Atoms: AtomsCookie { _NET_WM_STATE, _NET_WM_STATE_FULLSCREEN, }
}

struct Server {
    connection: RustConnection,
    root: u32,
    atoms: Atoms,
}

/// It stays connected, since an X server may restart when its last client leaves.
static SERVER: OnceLock<Server> = OnceLock::new();

/// Whether an X server answers.
pub fn connect() -> bool {
    let server = || {
        let (connection, screen) = x11rb::connect(None).ok()?;
        let atoms = Atoms::new(&connection).ok()?.reply().ok()?;
        Some(Server { root: connection.setup().roots.get(screen)?.root, connection, atoms })
    };
    server().map(|server| SERVER.get_or_init(|| server)).is_some()
}

pub struct ManagedWindow {
    server: &'static Server,
    id: u32,
}

impl ManagedWindow {
    /// `None` under Wayland.
    pub fn of(window: &Window) -> Option<Self> {
        let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else { return None };
        Some(Self { server: SERVER.get()?, id: handle.window as u32 })
    }

    pub fn is_fullscreen(&self) -> Result<bool, ReplyError> {
        let Server { connection, atoms, .. } = self.server;
        let request =
            connection.get_property(false, self.id, atoms._NET_WM_STATE, AtomEnum::ATOM, 0, MOST_STATES);
        let states = request?.reply()?;
        Ok(states.value32().into_iter().flatten().any(|state| state == atoms._NET_WM_STATE_FULLSCREEN))
    }

    pub fn set_fullscreen(&self, is_on: bool) -> Result<(), ReplyError> {
        let Server { connection, root, atoms } = self.server;
        let data = [is_on.into(), atoms._NET_WM_STATE_FULLSCREEN, 0, 0, 0];
        let request = ClientMessageEvent::new(32, self.id, atoms._NET_WM_STATE, data);
        let to_window_manager = EventMask::SUBSTRUCTURE_NOTIFY | EventMask::SUBSTRUCTURE_REDIRECT;
        connection.send_event(false, *root, to_window_manager, request)?.check()
    }
}
