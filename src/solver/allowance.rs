//! How many threads and how much memory a search takes.
//!
//! A failed allocation aborts the process, a container kills it, and no caller can catch either. So a
//! search that runs under a limit plans to stay well inside it.

use super::limits;

/// For all threads together. The allocator's slack comes on top.
const DESKTOP_BYTES: usize = 720 << 20;
/// A browser's worker has 128 MB in all.
pub const BROWSER_BYTES: usize = 72 << 20;
const MEMORY_BYTES: usize = if cfg!(target_family = "wasm") { BROWSER_BYTES } else { DESKTOP_BYTES };
pub const MAX_THREADS: usize = 32;
/// The address space that a new thread needs: a stack, and twice the 64 MiB of the heap that glibc
/// aligns for it.
const THREAD_BYTES: usize = 130 << 20;
/// Address space for each byte in use. Vectors double, move as they do, and leave holes.
const SLACK: usize = 4;
/// With less for each, fewer threads do better.
const FEWEST_BYTES_A_THREAD: usize = 16 << 20;

/// What the system could not give a search.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Shortage {
    #[error("memory is limited, so the search was cut down to fit")]
    Memory,
    #[error("not every thread could be started, so the search used fewer")]
    Threads,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Allowance {
    pub threads: usize,
    pub memory_bytes: usize,
    pub shortage: Option<Shortage>,
}

impl Allowance {
    pub fn for_threads(wanted: usize) -> Self {
        Self::within(wanted, limits::free_address_space(), limits::free_in_container())
    }

    fn within(wanted: usize, address_space: Option<usize>, container: Option<usize>) -> Self {
        let wanted = wanted.clamp(1, MAX_THREADS);
        let [free, in_container] = [address_space, container].map(|bytes| bytes.unwrap_or(usize::MAX));
        let threads = wanted.min(1 + free / 2 / THREAD_BYTES);
        let memory_bytes =
            MEMORY_BYTES.min((free - (threads - 1) * THREAD_BYTES) / SLACK).min(in_container / 2);
        let threads = threads.min(memory_bytes / FEWEST_BYTES_A_THREAD).max(1);
        let is_short = threads < wanted || memory_bytes < MEMORY_BYTES;
        Self { threads, memory_bytes, shortage: is_short.then_some(Shortage::Memory) }
    }

    /// For one of the jobs that are under way `at_once`. Unless memory is short, the number of threads
    /// makes no difference.
    pub fn bytes_for_each(&self, at_once: usize) -> usize {
        (DESKTOP_BYTES / at_once).min(self.memory_bytes / self.threads.min(at_once))
    }
}

#[test]
fn a_search_takes_half_of_a_container_however_many_threads_are_wanted() {
    for (wanted, threads) in [(1, 1), (4, 4), (32, 8)] {
        let allowance = Allowance::within(wanted, None, Some(256 << 20));
        assert_eq!(
            allowance,
            Allowance { threads, memory_bytes: 128 << 20, shortage: Some(Shortage::Memory) }
        );
        assert!(allowance.bytes_for_each(MAX_THREADS) * threads <= 128 << 20);
    }
    assert_eq!(Allowance::within(32, None, Some(2 << 30)), Allowance::within(32, None, None));
}
