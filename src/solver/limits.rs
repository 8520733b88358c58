//! The limits that Linux sets on this process's memory. Elsewhere these files do not exist.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

/// Each limit's name in `/proc/self/limits`, and what counts against it in `/proc/self/status`.
const ULIMITS: [(&str, &str); 2] = [("Max address space", "VmSize:"), ("Max data size", "VmData:")];

/// For both versions of control groups: the controller, which is also its folder, the file of the limit,
/// and the line of `memory.stat` that leaves out cached files.
const CONTROLLERS: [(&str, &str, &str); 2] =
    [("", "memory.max", "anon "), ("memory", "memory.limit_in_bytes", "total_rss ")];

/// What `ulimit -v` and `ulimit -d` still allow.
pub fn free_address_space() -> Option<usize> {
    static LIMITS: LazyLock<[Option<usize>; 2]> =
        LazyLock::new(|| ULIMITS.map(|(name, _)| number_in("/proc/self/limits", name)));
    let free = ULIMITS.iter().zip(*LIMITS).filter_map(|((_, usage), limit)| {
        Some(limit?.saturating_sub(number_in("/proc/self/status", usage)? * 1024))
    });
    free.min()
}

/// What the tightest control group around this process still allows.
pub fn free_in_container() -> Option<usize> {
    static GROUPS: LazyLock<Vec<LimitedGroup>> = LazyLock::new(|| {
        limited_groups(
            Path::new("/sys/fs/cgroup"),
            &fs::read_to_string("/proc/self/cgroup").unwrap_or_default(),
        )
    });
    GROUPS.iter().map(LimitedGroup::free).min()
}

struct LimitedGroup {
    limit: usize,
    statistics: PathBuf,
    usage: &'static str,
}

impl LimitedGroup {
    fn free(&self) -> usize {
        self.limit.saturating_sub(number_in(&self.statistics, self.usage).unwrap_or(0))
    }
}

/// Each line of `memberships` is `NUMBER:CONTROLLER:PATH`. The limits of the groups above count too.
fn limited_groups(root: &Path, memberships: &str) -> Vec<LimitedGroup> {
    let mut groups = Vec::new();
    for (controller, limit_file, usage) in CONTROLLERS {
        let paths = memberships.lines().filter_map(|line| line.split_once(&format!(":{controller}:/")));
        for path in paths.flat_map(|(_, path)| Path::new(path).ancestors()) {
            let folder = root.join(controller).join(path);
            // The first version spells "unlimited" as a huge number.
            if let Some(limit) =
                number_in(folder.join(limit_file), "").filter(|&limit| limit < usize::MAX / 4)
            {
                groups.push(LimitedGroup { limit, statistics: folder.join("memory.stat"), usage });
            }
        }
    }
    groups
}

/// The first word after `label`, unless it is no number but "unlimited" or "max".
fn number_in(file: impl AsRef<Path>, label: &str) -> Option<usize> {
    let text = fs::read_to_string(file).ok()?;
    let rest = text.lines().find_map(|line| line.strip_prefix(label))?;
    rest.split_whitespace().next()?.parse().ok()
}

#[test]
fn the_tightest_group_counts_in_either_version() {
    let root = tempfile::tempdir().unwrap();
    for (path, text) in [
        ("pod/memory.max", "5000\n"),
        ("pod/memory.stat", "anon_thp 9\nanon 4000\nfile 900\n"),
        ("pod/game/memory.max", "3000\n"),
        ("pod/game/memory.stat", "anon 100\n"),
        ("host/memory.max", "max\n"),
        ("memory/memory.limit_in_bytes", "9223372036854771712\n"),
        ("memory/docker/memory.limit_in_bytes", "700\n"),
        ("memory/docker/memory.stat", "rss 1\ntotal_rss 200\n"),
    ] {
        let path = root.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let free = |memberships| limited_groups(root.path(), memberships).iter().map(LimitedGroup::free).min();
    assert_eq!(free("0::/pod/game\n"), Some(1000));
    assert_eq!(free("5:cpu:/pod\n4:memory:/docker/1f\n0::/\n"), Some(500));
    assert_eq!(free("4:memory:/\n0::/host\n"), None);
}
