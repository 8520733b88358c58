//! ALSA, loaded at run time so that building needs no headers and playing needs no sound card.
#![allow(unsafe_code)]

use crate::sound::SAMPLE_RATE;
use libloading::Library;
use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::sync::LazyLock;

const PLAYBACK: c_int = 0;
const FORMAT_S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const READ_WRITE_INTERLEAVED: c_int = 3;
const LATENCY_MICROSECONDS: c_uint = 40_000;

type Pcm = *mut c_void;
/// ALSA calls this with more arguments, which in C's calling convention a callee may ignore.
type ErrorHandler = extern "C" fn();

struct Alsa {
    open: unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int,
    set_params: unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int,
    writei: unsafe extern "C" fn(Pcm, *const c_void, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Pcm) -> c_int,
    /// Keeps the functions above loaded.
    _library: Library,
}

/// Without this, a machine with no sound card gets a page of errors on its terminal.
extern "C" fn ignore_error() {}

static ALSA: LazyLock<Option<Alsa>> = LazyLock::new(|| {
    // SAFETY: each type is the one that <alsa/pcm.h> or <alsa/error.h> declares for that name, and
    // the library, which is safe to load, lives as long as the pointers.
    unsafe {
        let library = Library::new("libasound.so.2").ok()?;
        library.get::<unsafe extern "C" fn(ErrorHandler) -> c_int>(b"snd_lib_error_set_handler").ok()?(
            ignore_error,
        );
        Some(Alsa {
            open: *library.get(b"snd_pcm_open").ok()?,
            set_params: *library.get(b"snd_pcm_set_params").ok()?,
            writei: *library.get(b"snd_pcm_writei").ok()?,
            recover: *library.get(b"snd_pcm_recover").ok()?,
            close: *library.get(b"snd_pcm_close").ok()?,
            _library: library,
        })
    }
});

/// Holds an open handle, which only this thread uses.
pub struct Device {
    alsa: &'static Alsa,
    pcm: Pcm,
}

impl Device {
    pub fn open() -> Option<Self> {
        let alsa = ALSA.as_ref()?;
        let mut pcm = std::ptr::null_mut();
        // SAFETY: `pcm` can be written to, and the name ends in a zero.
        let status = unsafe { (alsa.open)(&mut pcm, c"default".as_ptr(), PLAYBACK, 0) };
        let device = (status >= 0).then(|| Self { alsa, pcm })?;
        // SAFETY: the handle is open.
        let status = unsafe {
            (alsa.set_params)(
                pcm,
                FORMAT_S16,
                READ_WRITE_INTERLEAVED,
                1,
                SAMPLE_RATE,
                1,
                LATENCY_MICROSECONDS,
            )
        };
        (status >= 0).then_some(device)
    }

    pub fn rate(&self) -> u32 {
        SAMPLE_RATE
    }

    /// The sound server behind ALSA's default device follows the player's choice by itself.
    pub fn is_current(&self) -> bool {
        true
    }

    /// Blocks until the device has room.
    pub fn write(&mut self, samples: &[f32]) -> Option<()> {
        let samples: Vec<i16> = samples.iter().map(|sample| (sample * f32::from(i16::MAX)) as i16).collect();
        let mut rest = &samples[..];
        while !rest.is_empty() {
            // SAFETY: the handle is open, and `rest` holds that many frames of one 16-bit sample.
            let written =
                unsafe { (self.alsa.writei)(self.pcm, rest.as_ptr().cast(), rest.len() as c_ulong) };
            match usize::try_from(written) {
                Ok(frames) => rest = rest.get(frames..)?,
                // SAFETY: the handle is open.
                Err(_) if unsafe { (self.alsa.recover)(self.pcm, written as c_int, 1) } >= 0 => {}
                Err(_) => return None,
            }
        }
        Some(())
    }

    /// ALSA stops by itself when it runs out of samples, and `write` recovers from that.
    pub fn rest(&mut self) {}
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the handle is open, and is not used again.
        unsafe { (self.alsa.close)(self.pcm) };
    }
}
