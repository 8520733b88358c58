//! Keeps the fullscreen setting and the window in step, when either may change first.

#[cfg(target_os = "linux")]
use super::linux::ManagedWindow;
use winit::window::{Fullscreen, Window};

/// Wayland has no exclusive fullscreen.
pub fn mode(is_on: bool) -> Option<Fullscreen> {
    is_on.then_some(Fullscreen::Borderless(None))
}

pub struct FullscreenState {
    /// What the setting and the window last agreed on.
    agreed: bool,
    /// Until the window system has met a request, the window's state says nothing of the player's wish.
    is_requested: bool,
}

impl FullscreenState {
    /// For a window that is being opened with this setting.
    pub fn new(setting: bool) -> Self {
        Self { agreed: setting, is_requested: setting }
    }

    /// Whether the window is neither in fullscreen nor on its way in or out.
    pub fn is_windowed(&self) -> bool {
        !self.agreed && !self.is_requested
    }

    /// Passes a changed setting on to the window. Returns whether it had changed.
    pub fn follow_setting(&mut self, window: &Window, setting: bool) -> bool {
        if setting == self.agreed {
            return false;
        }
        *self = Self { agreed: setting, is_requested: true };
        request(window, setting);
        true
    }

    /// The new setting, if the window system has changed the window by itself.
    pub fn follow_window(&mut self, window: &Window) -> Option<bool> {
        if self.is_requested || is_fullscreen(window)? == self.agreed {
            return None;
        }
        self.agreed = !self.agreed;
        Some(self.agreed)
    }

    /// The window has come to rest, so any request has been met or refused.
    pub fn settle(&mut self) {
        self.is_requested = false;
    }
}

fn is_fullscreen(window: &Window) -> Option<bool> {
    #[cfg(target_os = "linux")]
    if let Some(managed) = ManagedWindow::of(window) {
        return managed.is_fullscreen().ok();
    }
    Some(window.fullscreen().is_some())
}

fn request(window: &Window, is_on: bool) {
    // Under X11 winit misses what the window manager does, and skips a request that it thinks is met.
    #[cfg(target_os = "linux")]
    if window.fullscreen().is_some() == is_on
        && let Some(managed) = ManagedWindow::of(window)
        && managed.set_fullscreen(is_on).is_ok()
    {
        return;
    }
    window.set_fullscreen(mode(is_on));
}
