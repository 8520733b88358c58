//! Saves on a thread of its own, so that a slow disk never stalls a frame.

use super::Store;
use crate::profile::{Change, Records};
use std::sync::mpsc::{Sender, channel};
use std::thread::JoinHandle;

/// What saving found out.
#[derive(Debug, Default)]
pub struct Report {
    pub high_score: Option<u32>,
    pub records: Option<Records>,
    pub notices: Vec<String>,
}

type Errand = Box<dyn FnOnce(&Store) -> String + Send>;

enum Job {
    Change(Change),
    Errand(Errand),
}

/// Dropping it waits until all is written.
pub struct Writer {
    jobs: Option<Sender<Job>>,
    thread: Option<JoinHandle<()>>,
}

/// Whether writing `new` makes it pointless to write `old` first.
fn supersedes(new: &Change, old: &Change) -> bool {
    match (new, old) {
        (Change::HighScore(new), Change::HighScore(old)) => new >= old,
        (Change::Settings(_), Change::Settings(_)) => true,
        (Change::Keep(new), Change::Keep(old)) => new.mode() == old.mode(),
        (Change::Keep(new), Change::Drop(mode, _)) => new.mode() == *mode,
        _ => new == old,
    }
}

impl Writer {
    pub fn new(mut store: Store, report: impl Fn(Report) + Send + 'static) -> Self {
        let (jobs, inbox) = channel();
        let thread = std::thread::spawn(move || {
            // What could not be written waits here for the next try.
            let mut backlog: Vec<Change> = Vec::new();
            while let Ok(first) = inbox.recv() {
                let mut notices = Vec::new();
                for job in std::iter::once(first).chain(inbox.try_iter()) {
                    match job {
                        Job::Change(change) => {
                            backlog.retain(|old| !supersedes(&change, old));
                            backlog.push(change);
                        }
                        Job::Errand(errand) => notices.push(errand(&store)),
                    }
                }
                let mut found = flush(&mut store, &mut backlog);
                found.notices.extend(notices);
                if found.high_score.is_some() || found.records.is_some() || !found.notices.is_empty() {
                    report(found);
                }
            }
            flush(&mut store, &mut backlog);
        });
        Self { jobs: Some(jobs), thread: Some(thread) }
    }

    pub fn store(&self, change: Change) {
        self.send(Job::Change(change));
    }

    /// Runs other slow work with the data folder. What it returns is shown to the player.
    pub fn run(&self, errand: impl FnOnce(&Store) -> String + Send + 'static) {
        self.send(Job::Errand(Box::new(errand)));
    }

    fn send(&self, job: Job) {
        // The thread only ends when this sender is dropped.
        if let Some(jobs) = &self.jobs {
            let _ = jobs.send(job);
        }
    }
}

/// Writes in order and stops at the first failure, so that a finished game never leaves its
/// resume slot before its record is safe.
fn flush(store: &mut Store, backlog: &mut Vec<Change>) -> Report {
    let mut all = Report::default();
    while let Some(Ok(report)) = backlog.first().map(|change| store.apply(change)) {
        backlog.remove(0);
        all.high_score = all.high_score.max(report.high_score);
        all.records = report.records.or(all.records);
    }
    Report { notices: store.take_notices(), ..all }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.jobs = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
