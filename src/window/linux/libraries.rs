//! Checks for what winit loads at run time, because it panics when some of that is missing.
#![allow(unsafe_code)]

use crate::Error;

/// Each library with its Debian package.
pub const X11: &[(&str, &str)] = &[
    ("libX11.so.6", "libx11-6"),
    ("libX11-xcb.so.1", "libx11-xcb1"),
    ("libXcursor.so.1", "libxcursor1"),
    ("libXi.so.6", "libxi6"),
    ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
];
pub const WAYLAND: &[(&str, &str)] =
    &[("libwayland-client.so.0", "libwayland-client0"), ("libxkbcommon.so.0", "libxkbcommon0")];

pub fn load(needed: &[(&'static str, &'static str)]) -> Result<(), Error> {
    for &(library, package) in needed {
        // SAFETY: loading runs the library's initializers, as winit is about to do anyway.
        let loaded = unsafe { libloading::Library::new(library) };
        // It stays loaded, so that winit need not load it a second time.
        std::mem::forget(loaded.map_err(|_| Error::MissingLibrary { library, package })?);
    }
    Ok(())
}
