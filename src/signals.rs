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
pub mod unix {
    use libc::{SIG_IGN, SIGHUP, SIGINT, SIGTERM, c_int, sighandler_t};
    use signal_hook::iterator::Signals;
    use std::sync::mpsc::channel;
    use std::{io, ptr, thread};

    /// Returns once the signals are caught.
    pub(super) fn listen(mut handler: impl FnMut() + Send + 'static) -> io::Result<()> {
        let wanted = [SIGINT, SIGTERM, SIGHUP].into_iter().filter(|&signal| action(signal) != Some(SIG_IGN));
        let (setting_up, set_up) = channel::<()>();
        // The thread catches them itself, so that none is caught with nobody listening.
        thread::Builder::new().name("signals".into()).spawn(move || {
            let Ok(mut signals) = Signals::new(wanted) else { return };
            drop(setting_up);
            for _ in &mut signals {
                handler();
            }
        })?;
        let _ = set_up.recv();
        Ok(())
    }

    /// What `signal` does now: `SIG_DFL`, `SIG_IGN` or the address of a handler.
    #[allow(unsafe_code, reason = "neither std nor signal-hook can ask this")]
    pub fn action(signal: c_int) -> Option<sighandler_t> {
        // SAFETY: `sigaction` is plain data, for which all zeros is a value. Given no new action,
        // the call changes nothing and only writes to `current`.
        unsafe {
            let mut current: libc::sigaction = std::mem::zeroed();
            (libc::sigaction(signal, ptr::null(), &mut current) == 0).then_some(current.sa_sigaction)
        }
    }
}
