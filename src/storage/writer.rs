//! Runs a store on a thread of its own, so that a slow disk never stalls a frame.

use super::Store;
use crate::message::Message;
use crate::profile::{Category, Change};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread::JoinHandle;
use std::time::Duration;

/// What could not be saved is tried again after this long, and then ever more rarely.
const FIRST_RETRY: Duration = Duration::from_millis(250);
const SLOWEST_RETRY: Duration = Duration::from_secs(30);

type Task = Box<dyn FnOnce(&mut Store) -> Message + Send>;

enum Job {
    Change(Box<Change>),
    Fetch(Category),
    Task(Task),
    Refresh,
    Stop,
}

/// Dropping it waits until all is written.
pub struct Writer {
    jobs: Sender<Job>,
    thread: Option<JoinHandle<()>>,
}

/// Lets any thread make a writer look for news.
#[derive(Clone)]
pub struct Refresher(Sender<Job>);

impl Refresher {
    pub fn refresh(&self) {
        // A writer that has stopped needs no news.
        let _ = self.0.send(Job::Refresh);
    }
}

impl Writer {
    /// `report` gets the store's news, and the messages for the player.
    pub fn new(store: Store, report: impl Fn(Vec<Change>, Vec<Message>) + Send + 'static) -> Self {
        let (jobs, inbox) = channel();
        Self { jobs, thread: Some(std::thread::spawn(move || serve(store, &inbox, report))) }
    }

    pub fn store(&self, change: Change) {
        self.send(Job::Change(change.into()));
    }

    pub fn fetch(&self, category: Category) {
        self.send(Job::Fetch(category));
    }

    /// Runs other slow work with the data folder. What it returns is shown to the player.
    pub fn run(&self, task: impl FnOnce(&mut Store) -> Message + Send + 'static) {
        self.send(Job::Task(Box::new(task)));
    }

    pub fn refresher(&self) -> Refresher {
        Refresher(self.jobs.clone())
    }

    fn send(&self, job: Job) {
        // The thread only ends when this is dropped.
        let _ = self.jobs.send(job);
    }
}

fn serve(mut store: Store, inbox: &Receiver<Job>, report: impl Fn(Vec<Change>, Vec<Message>)) {
    store.remember_tables();
    let mut retry = FIRST_RETRY;
    loop {
        let first = inbox.recv_timeout(if store.has_pending() { retry } else { Duration::MAX });
        let (mut notices, mut is_stale, mut is_last) = (Vec::new(), false, false);
        for job in first.into_iter().chain(inbox.try_iter()) {
            match job {
                Job::Change(change) => store.queue(*change),
                Job::Fetch(category) => store.fetch(category),
                Job::Task(task) => notices.push(task(&mut store)),
                Job::Refresh => is_stale = true,
                Job::Stop => is_last = true,
            }
        }
        store.flush();
        if is_stale {
            store.refresh();
        }
        notices.extend(store.take_notices());
        let news = store.take_news();
        if !news.is_empty() || !notices.is_empty() {
            report(news, notices);
        }
        if is_last {
            return;
        }
        retry = if store.has_pending() { SLOWEST_RETRY.min(retry * 2) } else { FIRST_RETRY };
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.send(Job::Stop);
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
