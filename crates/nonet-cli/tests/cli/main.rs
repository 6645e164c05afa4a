//! The `nonet` binary, run as a user runs it. One test binary keeps linking short.

mod batch;
mod check;
mod collections;
#[cfg(unix)]
mod docs;
mod everyday;
mod explain;
mod formats;
mod generate;
mod hint;
mod manual;
#[cfg(unix)]
mod output;
#[cfg(target_os = "linux")]
mod play;
mod print;
mod rate;
mod shared_data;
mod shell;
mod streaming;
mod support;
#[cfg(target_os = "linux")]
mod terminal;
mod usage;
