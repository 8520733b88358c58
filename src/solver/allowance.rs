//! How many threads and how much memory a search takes.
//!
//! A failed allocation aborts the process, and no caller can catch that. So a search that runs
//! under a limit (`ulimit -v` or `-d`) plans to stay well inside it.

use std::fs;
use std::sync::LazyLock;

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

/// Each limit's name in `/proc/self/limits`, and what counts against it in `/proc/self/status`.
const LIMITS: [(&str, &str); 2] = [("Max address space", "VmSize:"), ("Max data size", "VmData:")];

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
        let wanted = wanted.clamp(1, MAX_THREADS);
        let free = free_bytes().unwrap_or(usize::MAX);
        let threads = wanted.min(1 + free / 2 / THREAD_BYTES);
        let memory_bytes = MEMORY_BYTES.min((free - (threads - 1) * THREAD_BYTES) / SLACK);
        let is_short = threads < wanted || memory_bytes < MEMORY_BYTES;
        Self { threads, memory_bytes, shortage: is_short.then_some(Shortage::Memory) }
    }

    /// For one of the jobs that are under way `at_once`. Unless memory is short, the number of threads
    /// makes no difference.
    pub fn bytes_for_each(&self, at_once: usize) -> usize {
        (DESKTOP_BYTES / at_once).min(self.memory_bytes / self.threads.min(at_once))
    }
}

/// What the process may still allocate, if the system sets a limit and tells it as Linux does.
fn free_bytes() -> Option<usize> {
    static LIMIT_BYTES: LazyLock<[Option<usize>; 2]> =
        LazyLock::new(|| LIMITS.map(|(name, _)| number_in("/proc/self/limits", name)));
    let free = LIMITS.iter().zip(*LIMIT_BYTES).filter_map(|((_, usage), limit)| {
        Some(limit?.saturating_sub(number_in("/proc/self/status", usage)? * 1024))
    });
    free.min()
}

/// The first word after `label`, unless it is no number but "unlimited".
fn number_in(file: &str, label: &str) -> Option<usize> {
    let text = fs::read_to_string(file).ok()?;
    let rest = text.lines().find_map(|line| line.strip_prefix(label))?;
    rest.split_whitespace().next()?.parse().ok()
}
