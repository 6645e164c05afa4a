//! The `nonet` binary, run as a user runs it. One test binary keeps linking short.

#[cfg(target_os = "linux")]
mod access;
mod batch;
mod check;
mod collections;
#[cfg(unix)]
mod docs;
mod everyday;
mod explain;
mod filters;
mod formats;
mod generate;
mod hint;
mod inputs;
#[cfg(target_os = "linux")]
mod limits;
mod making;
mod manual;
mod minimizing;
mod minutes;
mod misreading;
mod near;
#[cfg(unix)]
mod output;
mod photos;
mod pictures;
#[cfg(target_os = "linux")]
mod play;
mod print;
mod rate;
mod reading_back;
#[cfg(unix)]
mod replacing;
mod samples;
mod setting;
#[path = "../../../nonet/tests/support/shared.rs"]
mod shared;
mod shared_data;
mod shell;
mod sizes;
mod snapshots;
mod streaming;
mod support;
#[cfg(target_os = "linux")]
mod terminal;
mod traces;
mod usage;
mod variant_steps;
mod variants;
mod verify;
mod verify_reading;
mod writing;
