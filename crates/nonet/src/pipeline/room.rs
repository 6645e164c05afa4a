//! How many threads fit under a limit on the process's memory, such as `ulimit -v`.
//!
//! The system goes on granting threads until nothing is left for their work, and an allocation
//! that fails ends the process. So the room has to be known before they start.

/// How many of the `wanted` threads have room.
#[cfg(target_os = "linux")]
pub(super) fn for_threads(wanted: usize) -> usize {
    use rustix::process::{Resource, getrlimit};

    /// glibc reserves 64 MiB for each thread's heap, and twice that for a moment, to align it.
    /// The rest is for its stack and its jobs.
    const THREAD_BYTES: u64 = 144 << 20;

    let fitting = |(resource, usage)| {
        let left = getrlimit(resource).current?.saturating_sub(bytes_in_use(usage).unwrap_or(0));
        usize::try_from(left / THREAD_BYTES).ok()
    };
    let limits = [(Resource::As, "VmSize:"), (Resource::Data, "VmData:")];
    limits.into_iter().filter_map(fitting).fold(wanted, usize::min)
}

#[cfg(target_os = "linux")]
fn bytes_in_use(field: &str) -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let value = status.lines().find_map(|line| line.strip_prefix(field))?;
    Some(value.trim_end_matches("kB").trim().parse::<u64>().ok()? << 10)
}

#[cfg(not(target_os = "linux"))]
pub(super) fn for_threads(wanted: usize) -> usize {
    wanted
}
