//! Fullscreen as the window manager has it. winit only remembers what it last asked for.

use super::bindings::{ClientMessage, Display, Id, XLIB, Xlib};
use super::is_disconnected;
use std::ffi::{CStr, c_int, c_long, c_ulong};
use std::{ptr, slice};
use winit::raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle};
use winit::window::Window;

const STATE: &CStr = c"_NET_WM_STATE";
const FULLSCREEN: &CStr = c"_NET_WM_STATE_FULLSCREEN";
const MOST_STATES: c_long = 64;
const ATOM_TYPE: Id = 4;
const SUCCESS: c_int = 0;
const CLIENT_MESSAGE: c_int = 33;
/// `SubstructureNotifyMask | SubstructureRedirectMask`
const TO_WINDOW_MANAGER: c_long = (1 << 19) | (1 << 20);

/// winit keeps the display open for as long as the process lives.
pub struct ManagedWindow {
    xlib: &'static Xlib,
    display: Display,
    id: Id,
}

impl ManagedWindow {
    /// `None` under Wayland.
    pub fn of(window: &Window) -> Option<Self> {
        match (window.display_handle().ok()?.as_raw(), window.window_handle().ok()?.as_raw()) {
            (RawDisplayHandle::Xlib(server), RawWindowHandle::Xlib(handle)) => {
                Some(Self { xlib: XLIB.as_ref()?, display: server.display?.as_ptr(), id: handle.window })
            }
            _ => None,
        }
    }

    /// `None` if the server does not answer.
    pub fn is_fullscreen(&self) -> Option<bool> {
        let (state, fullscreen) = self.atoms()?;
        let (mut found_type, mut format, mut count, mut bytes_left) = (0, 0, 0, 0);
        let mut states = ptr::null_mut();
        // SAFETY: the display is open, and each result has a place of the right type.
        let status = unsafe {
            (self.xlib.get_property)(
                self.display,
                self.id,
                state,
                0,
                MOST_STATES,
                0,
                ATOM_TYPE,
                &mut found_type,
                &mut format,
                &mut count,
                &mut bytes_left,
                &mut states,
            )
        };
        if status != SUCCESS {
            return None;
        }
        if states.is_null() {
            return Some(false);
        }
        // SAFETY: in format 32, Xlib has allocated `count` longs. They are ours to free.
        unsafe {
            let is_listed =
                format == 32 && slice::from_raw_parts(states, count as usize).contains(&fullscreen);
            (self.xlib.free)(states.cast());
            Some(is_listed)
        }
    }

    pub fn set_fullscreen(&self, is_on: bool) {
        let Some((state, fullscreen)) = self.atoms() else { return };
        let mut request = ClientMessage {
            kind: CLIENT_MESSAGE,
            window: self.id,
            message_type: state,
            format: 32,
            ..ClientMessage::default()
        };
        request.data[..2].copy_from_slice(&[c_ulong::from(is_on), fullscreen]);
        // SAFETY: the display is open, and `request` is a whole event.
        unsafe {
            let root = (self.xlib.root_window)(self.display);
            (self.xlib.send_event)(self.display, root, 0, TO_WINDOW_MANAGER, &mut request);
            (self.xlib.sync)(self.display, 0);
        }
    }

    /// `None` if the server has gone, when most of Xlib's requests would write through a null pointer.
    fn atoms(&self) -> Option<(Id, Id)> {
        if is_disconnected() {
            return None;
        }
        Some((self.atom(STATE)?, self.atom(FULLSCREEN)?))
    }

    fn atom(&self, name: &CStr) -> Option<Id> {
        // SAFETY: the display is open, and the name ends in a zero.
        let atom = unsafe { (self.xlib.intern_atom)(self.display, name.as_ptr(), 0) };
        (atom != 0).then_some(atom)
    }
}
