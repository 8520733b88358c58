//! Runs a hunt's tasks on any number of threads.
//!
//! A fixed number of tasks is under way at once, and each report makes room for the next. Under an effort
//! that number does not depend on the threads, and reports count in the order in which their tasks were
//! given. So the hunt goes the same way however many threads there are and whichever is faster.

use super::allowance::{MAX_THREADS, Shortage};
use super::column::Column;
use super::hunt::Hunt;
use super::job::{Job, Report};
use super::line::Line;
use super::meter::{Meter, steps_of};
use super::task::Tools;
use super::{Budget, Cancel};
use std::collections::{BTreeMap, VecDeque};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

/// The steps of an effort that keeps one job under way. Four times as many keep two.
const STEPS_FOR_ONE: f64 = 250_000.0;

/// How many jobs are under way at a time. A job cannot build on those beside it, so a small
/// effort has few.
pub fn at_once(budget: Budget, threads: usize) -> usize {
    match budget {
        Budget::Time(_) => threads,
        Budget::Effort(effort) => {
            ((steps_of(effort) / STEPS_FOR_ONE).sqrt().round() as usize).clamp(1, MAX_THREADS)
        }
    }
}

struct Desk<'a, C, F> {
    hunt: Hunt<'a, C>,
    /// Gets each better line.
    announce: F,
    /// Jobs that no worker has taken yet, with their numbers.
    waiting: VecDeque<(usize, Job)>,
    /// Reports that are ahead of their turn.
    early: BTreeMap<usize, Report>,
    given: usize,
    counted: usize,
}

pub struct Workers<'a, C, F> {
    desk: Mutex<Desk<'a, C, F>>,
    news: Condvar,
    /// Stops the jobs that are under way when the hunt is over.
    over: Cancel,
    at_once: usize,
    in_order: bool,
}

impl<'a, C: Column, F: FnMut(&Line) + Send> Workers<'a, C, F> {
    pub fn new(hunt: Hunt<'a, C>, in_order: bool, over: Cancel, announce: F) -> Self {
        let at_once = hunt.at_once;
        let desk =
            Desk { hunt, announce, waiting: VecDeque::new(), early: BTreeMap::new(), given: 0, counted: 0 };
        Self { desk: Mutex::new(desk), news: Condvar::new(), over, at_once, in_order }
    }

    /// The caller's thread is one of `threads`. Each has its own `tools`.
    pub fn run(
        self,
        threads: usize,
        tools: impl Fn() -> Tools<'a> + Sync,
    ) -> (Hunt<'a, C>, Option<Shortage>) {
        let wanted = threads.min(self.at_once) - 1;
        let work = || self.work(&mut tools());
        let started = thread::scope(|scope| {
            let started =
                (0..wanted).map_while(|_| thread::Builder::new().spawn_scoped(scope, work).ok()).count();
            work();
            started
        });
        let desk = self.desk.into_inner().unwrap_or_else(PoisonError::into_inner);
        (desk.hunt, (started < wanted).then_some(Shortage::Threads))
    }

    fn work(&self, tools: &mut Tools) {
        // If this thread panics, the others must not wait for its report.
        let _leaving = Leaving(self);
        let mut desk = self.desk();
        let problem = desk.hunt.problem;
        self.give_jobs(&mut desk, &tools.meter);
        while desk.counted < desk.given && !self.over.is_cancelled() {
            let Some((number, job)) = desk.waiting.pop_front() else {
                desk = self.news.wait(desk).unwrap_or_else(PoisonError::into_inner);
                continue;
            };
            drop(desk);
            let report = problem.run(job, tools);
            desk = self.desk();
            let turn = if self.in_order { number } else { desk.counted };
            desk.early.insert(turn, report);
            self.count_reports(&mut desk, &tools.meter);
            self.news.notify_all();
        }
    }

    fn count_reports(&self, desk: &mut Desk<C, F>, meter: &Meter) {
        while let Some(report) = desk.early.remove(&desk.counted).filter(|_| !desk.hunt.is_over()) {
            desk.counted += 1;
            if desk.hunt.take(report) {
                (desk.announce)(desk.hunt.best());
            }
            self.give_jobs(desk, meter);
        }
        if desk.hunt.is_over() {
            self.over.cancel();
        }
    }

    fn give_jobs(&self, desk: &mut Desk<C, F>, meter: &Meter) {
        while desk.given < desk.counted + self.at_once
            && let Some(job) = desk.hunt.next(meter)
        {
            desk.waiting.push_back((desk.given, job));
            desk.given += 1;
        }
    }
}

impl<'a, C, F> Workers<'a, C, F> {
    fn desk(&self) -> MutexGuard<'_, Desk<'a, C, F>> {
        self.desk.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A worker leaves only when nothing is left to do, so the others can leave too.
struct Leaving<'c, 'a, C, F>(&'c Workers<'a, C, F>);

impl<C, F> Drop for Leaving<'_, '_, C, F> {
    fn drop(&mut self) {
        let _desk = self.0.desk();
        self.0.over.cancel();
        self.0.news.notify_all();
    }
}
