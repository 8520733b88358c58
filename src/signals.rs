//! Ctrl-C and the system's requests to end, for the `pairfall` command.
//!
//! The handlers last as long as the process, so nothing that the library offers may install them.

/// Calls `handler` on a thread of its own for each Ctrl-C, request to terminate, or hang-up.
///
/// A signal that is ignored stays ignored, as hang-ups are under `nohup`. If the system refuses the
/// handler, the signals go on ending the process.
pub fn on_interrupt(handler: impl FnMut() + Send + 'static) {
    #[cfg(unix)]
    let _ = unix::listen(handler);
    #[cfg(not(unix))]
    let _ = ctrlc::set_handler(handler);
}

#[cfg(unix)]
mod unix {
    use libc::{SIGHUP, SIGINT, SIGTERM, c_int};
    use signal_hook::iterator::Signals;
    use std::{io, ptr, thread};

    pub fn listen(mut handler: impl FnMut() + Send + 'static) -> io::Result<()> {
        // The thread comes first: a signal that is caught with nobody listening would be lost.
        let mut signals = Signals::new::<_, c_int>([])?;
        let registry = signals.handle();
        thread::Builder::new().name("signals".into()).spawn(move || {
            for _ in &mut signals {
                handler();
            }
        })?;
        for signal in [SIGINT, SIGTERM, SIGHUP] {
            if !is_ignored(signal) {
                registry.add_signal(signal)?;
            }
        }
        Ok(())
    }

    #[allow(unsafe_code, reason = "neither std nor signal-hook can ask what a signal does")]
    fn is_ignored(signal: c_int) -> bool {
        // SAFETY: `sigaction` is plain data, for which all zeros is a value. Given no new action,
        // the call changes nothing and only writes to `current`.
        unsafe {
            let mut current: libc::sigaction = std::mem::zeroed();
            libc::sigaction(signal, ptr::null(), &mut current) == 0 && current.sa_sigaction == libc::SIG_IGN
        }
    }
}
