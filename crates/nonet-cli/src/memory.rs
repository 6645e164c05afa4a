//! Running out of memory under a limit, such as `ulimit -v`.

use anyhow::Result;

/// Some inputs outgrow any limit. Rust then names the allocation that failed and aborts, which
/// this turns into status 2.
#[cfg(target_os = "linux")]
pub fn fail_when_exhausted() -> Result<()> {
    use std::sync::Arc;

    use rustix::process::{Resource, getrlimit};
    use signal_hook::consts::SIGABRT;

    use crate::exit::Exit;

    if [Resource::As, Resource::Data].iter().any(|&kind| getrlimit(kind).current.is_some()) {
        let always = Arc::new(true.into());
        signal_hook::flag::register_conditional_shutdown(SIGABRT, Exit::Failed as i32, always)?;
    }
    Ok(())
}

#[cfg(not(target_os = "linux"))]
pub fn fail_when_exhausted() -> Result<()> {
    Ok(())
}
