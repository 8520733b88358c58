//! The one event loop that winit allows a process, kept from each game to the next.

#[cfg(target_os = "linux")]
use super::linux;
use super::{Message, panics};
use crate::Error;
use std::cell::RefCell;
use std::sync::atomic::{AtomicBool, Ordering};
use winit::application::ApplicationHandler;
use winit::error::EventLoopError;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoop};
use winit::platform::run_on_demand::EventLoopExtRunOnDemand;
use winit::window::WindowId;

thread_local! {
    static KEPT: RefCell<Option<EventLoop<Message>>> = const { RefCell::new(None) };
}

/// The loop could not be built or has lost its display, and winit allows no second try.
static IS_GONE: AtomicBool = AtomicBool::new(false);

pub fn take() -> Result<EventLoop<Message>, Error> {
    if IS_GONE.load(Ordering::Relaxed) {
        return Err(Error::NoDisplay);
    }
    KEPT.take().map_or_else(build, Ok)
}

fn build() -> Result<EventLoop<Message>, Error> {
    let mut builder = EventLoop::with_user_event();
    #[cfg(target_os = "linux")]
    linux::choose_backend(&mut builder)?;
    #[cfg(windows)]
    winit::platform::windows::EventLoopBuilderExtWindows::with_any_thread(&mut builder, true);

    match builder.build() {
        Ok(event_loop) => {
            #[cfg(target_os = "linux")]
            linux::stop_when_disconnected(&event_loop);
            Ok(event_loop)
        }
        Err(EventLoopError::RecreationAttempt) => Err(Error::Window(
            "another thread, or the program itself, already has the one event loop that winit allows".into(),
        )),
        Err(_) => {
            IS_GONE.store(true, Ordering::Relaxed);
            Err(Error::NoDisplay)
        }
    }
}

/// Runs `handler` until it exits, and then keeps the loop for the next game.
pub fn run(
    mut event_loop: EventLoop<Message>,
    handler: &mut impl ApplicationHandler<Message>,
) -> Result<(), Error> {
    // winit panics at many of the requests that a dead X server leaves unanswered.
    let ended = panics::catch_if(is_disconnected, || {
        event_loop.run_app_on_demand(handler)?;
        drain(&mut event_loop)
    });
    let message = match ended {
        Ok(Ok(())) if !is_disconnected() => {
            KEPT.set(Some(event_loop));
            return Ok(());
        }
        // An exit code is how winit reports that a Wayland compositor has gone.
        Ok(Err(error)) if !is_disconnected() && !matches!(error, EventLoopError::ExitFailure(_)) => {
            format!("the window system failed: {error}")
        }
        _ => "the connection to the display was lost".into(),
    };
    IS_GONE.store(true, Ordering::Relaxed);
    // Dropping it would talk to the display again.
    std::mem::forget(event_loop);
    Err(Error::Window(message))
}

/// Whether the X server has gone.
pub fn is_disconnected() -> bool {
    #[cfg(target_os = "linux")]
    return linux::is_disconnected();
    #[cfg(not(target_os = "linux"))]
    false
}

/// Delivers all that is still queued. On Windows, dropping a window only queues its destruction.
/// And everywhere, late messages for this game must not reach the next.
fn drain(event_loop: &mut EventLoop<Message>) -> Result<(), EventLoopError> {
    struct Drain;

    impl ApplicationHandler<Message> for Drain {
        fn resumed(&mut self, _: &ActiveEventLoop) {}

        fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}

        fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
            if matches!(message, Message::Drained) {
                event_loop.exit();
            }
        }
    }

    match event_loop.create_proxy().send_event(Message::Drained) {
        Ok(()) => event_loop.run_app_on_demand(&mut Drain),
        Err(_) => Ok(()),
    }
}
