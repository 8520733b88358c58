//! Runs the solver beside the event loop.

use crate::coach::{Answer, Question};
use crate::solver::Cancel;

#[derive(Default)]
pub struct Thinker {
    current: Cancel,
}

impl Thinker {
    /// Drops the present question for a new one, or for none.
    pub fn ask(&mut self, question: Option<Question>, deliver: impl FnOnce(Answer) + Send + 'static) {
        std::mem::take(&mut self.current).cancel();
        let Some(question) = question else { return };
        let cancel = self.current.clone();
        std::thread::spawn(move || {
            // One core is left for the event loop.
            let threads = std::thread::available_parallelism().map_or(1, |cores| cores.get() - 1);
            let answer = question.answer(threads, cancel.clone(), None);
            if !cancel.is_cancelled() {
                deliver(answer);
            }
        });
    }
}

impl Drop for Thinker {
    fn drop(&mut self) {
        self.current.cancel();
    }
}
