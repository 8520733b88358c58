//! Runs a store on a thread of its own, so that a slow disk never stalls a frame.

use super::Store;
use crate::message::Message;
use crate::profile::{Category, Change, Found};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::JoinHandle;
use std::time::Duration;

/// What could not be saved is tried again after this long, and then ever more rarely.
const FIRST_RETRY: Duration = Duration::from_millis(250);
const SLOWEST_RETRY: Duration = Duration::from_secs(30);

type Errand = Box<dyn FnOnce(&mut Store) -> Message + Send>;

enum Job {
    Change(Box<Change>),
    Fetch(Category),
    Errand(Errand),
}

/// Dropping it waits until all is written.
pub struct Writer {
    jobs: Option<Sender<Job>>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    /// `report` gets what was found stored, and the messages for the player.
    pub fn new(store: Store, report: impl Fn(Found, Vec<Message>) + Send + 'static) -> Self {
        let (jobs, inbox) = channel();
        Self { jobs: Some(jobs), thread: Some(std::thread::spawn(move || serve(store, &inbox, report))) }
    }

    pub fn store(&self, change: Change) {
        self.send(Job::Change(change.into()));
    }

    pub fn fetch(&self, category: Category) {
        self.send(Job::Fetch(category));
    }

    /// Runs other slow work with the data folder. What it returns is shown to the player.
    pub fn run(&self, errand: impl FnOnce(&mut Store) -> Message + Send + 'static) {
        self.send(Job::Errand(Box::new(errand)));
    }

    fn send(&self, job: Job) {
        // The thread only ends when this sender is dropped.
        if let Some(jobs) = &self.jobs {
            let _ = jobs.send(job);
        }
    }
}

fn serve(mut store: Store, inbox: &Receiver<Job>, report: impl Fn(Found, Vec<Message>)) {
    let report = |found: Found, notices: Vec<Message>| {
        if found != Found::default() || !notices.is_empty() {
            report(found, notices);
        }
    };
    store.remember_tables();
    let mut retry = FIRST_RETRY;
    loop {
        let first = inbox.recv_timeout(if store.has_pending() { retry } else { Duration::MAX });
        let is_last = matches!(first, Err(RecvTimeoutError::Disconnected));
        for job in first.into_iter().chain(inbox.try_iter()) {
            match job {
                Job::Change(change) => store.queue(*change),
                Job::Fetch(category) => report(store.fetch(category), Vec::new()),
                Job::Errand(errand) => report(Found::default(), vec![errand(&mut store)]),
            }
        }
        report(store.flush(), store.take_notices());
        if is_last {
            return;
        }
        retry = if store.has_pending() { SLOWEST_RETRY.min(retry * 2) } else { FIRST_RETRY };
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.jobs = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
