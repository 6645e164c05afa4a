//! Running under a limit on memory, such as `ulimit -v`.

use anyhow::Result;

/// Makes running out of memory a failure with status 2, where the process has a limit.
#[cfg(target_os = "linux")]
pub fn respect_limit() -> Result<()> {
    use rustix::process::{Resource, getrlimit};
    use signal_hook::consts::SIGABRT;

    /// What one thread needs for the largest chunk and its output.
    const LEAST_BYTES: usize = 16 << 20;

    if [Resource::As, Resource::Data].iter().all(|&kind| getrlimit(kind).current.is_none()) {
        return Ok(());
    }
    let mut block = Vec::<u8>::new();
    anyhow::ensure!(
        block.try_reserve_exact(LEAST_BYTES).is_ok(),
        "the limit on memory leaves less than {} MiB to work in: raise it (ulimit -v, ulimit -d)",
        LEAST_BYTES >> 20
    );
    std::hint::black_box(block);
    // Some inputs outgrow any limit. Rust then names the allocation that failed, and aborts.
    let (status, always) = (crate::status::Status::Failed as i32, std::sync::Arc::new(true.into()));
    signal_hook::flag::register_conditional_shutdown(SIGABRT, status, always)?;
    Ok(())
}

#[cfg(not(target_os = "linux"))]
pub fn respect_limit() -> Result<()> {
    Ok(())
}
