//! Turns panics into errors, for the failures that winit and wgpu report in no other way.

use std::any::Any;
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local! {
    /// Whether a panic on this thread would now be caught, and so should not be printed.
    static IS_EXPECTED: Cell<fn() -> bool> = const { Cell::new(|| false) };
}

/// Returns the message of a panic in `work`. The caller must not go on using what `work` used.
pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    catch_if(|| true, work)
}

/// Like [`catch`], but a panic that `is_expected` does not account for is a bug, and carries on.
pub fn catch_if<T>(is_expected: fn() -> bool, work: impl FnOnce() -> T) -> Result<T, String> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_EXPECTED.get()() {
                report(panic);
            }
        }));
    });

    let outer = IS_EXPECTED.replace(is_expected);
    let result = panic::catch_unwind(AssertUnwindSafe(work));
    IS_EXPECTED.set(outer);
    match result {
        Ok(value) => Ok(value),
        Err(payload) if is_expected() => Err(message_of(&*payload)),
        Err(payload) => panic::resume_unwind(payload),
    }
}

/// On one line, which wgpu's are not.
fn message_of(payload: &dyn Any) -> String {
    let formatted = payload.downcast_ref::<String>().map(String::as_str);
    let message = formatted.or(payload.downcast_ref::<&str>().copied()).unwrap_or("a panic");
    message.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_expected_panic_becomes_one_line() {
        assert_eq!(catch(|| panic!("device\n  lost")), Err::<(), _>("device lost".into()));
    }

    #[test]
    #[should_panic = "a bug"]
    fn any_other_panic_carries_on() {
        let _ = catch_if(|| false, || panic!("a bug"));
    }
}
