//! How much work fits under a limit on the process's memory, such as `ulimit -v`.
//!
//! The system goes on granting threads until nothing is left for their work, and an allocation
//! that fails ends the process. So the room has to be known before they start.

use std::io;

/// glibc reserves 64 MiB for each thread's heap, and twice that for a moment, to align it. The
/// rest is for its stack and its jobs.
const THREAD_MIB: u64 = 144;
/// What the calling thread needs for the largest chunk and its output.
const LEAST_MIB: u64 = 16;

/// How many of the `wanted` threads have room. It is an error if even the calling one has none.
pub(super) fn for_threads(wanted: usize) -> io::Result<usize> {
    match mebibytes_left() {
        None => Ok(wanted),
        Some(..LEAST_MIB) => Err(io::Error::new(
            io::ErrorKind::OutOfMemory,
            format!("the limit on memory (ulimit -v or -d) leaves under {LEAST_MIB} MiB: raise it"),
        )),
        Some(left) => Ok((left / THREAD_MIB).min(wanted as u64) as usize),
    }
}

/// `None` if there is no limit.
#[cfg(target_os = "linux")]
fn mebibytes_left() -> Option<u64> {
    use rustix::process::{Resource, getrlimit};

    let bytes_in_use = |field: &str| {
        let status = std::fs::read_to_string("/proc/self/status").ok()?;
        let value = status.lines().find_map(|line| line.strip_prefix(field))?;
        Some(value.trim_end_matches("kB").trim().parse::<u64>().ok()? << 10)
    };
    let left = |(resource, field)| {
        Some(getrlimit(resource).current?.saturating_sub(bytes_in_use(field).unwrap_or(0)) >> 20)
    };
    [(Resource::As, "VmSize:"), (Resource::Data, "VmData:")].into_iter().filter_map(left).min()
}

#[cfg(not(target_os = "linux"))]
fn mebibytes_left() -> Option<u64> {
    None
}
