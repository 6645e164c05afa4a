//! `libsudoku`: the library as C sees it. The headers in `include/` state each function's
//! contract, including what its pointers must point to.

#![allow(unsafe_code, reason = "this crate is the C boundary")]

mod batch;
mod board;

use std::panic::{AssertUnwindSafe, catch_unwind};

/// Runs `body`, and gives `failure` if it returns `None` or panics.
fn guarded<T>(failure: T, body: impl FnOnce() -> Option<T>) -> T {
    catch_unwind(AssertUnwindSafe(body)).ok().flatten().unwrap_or(failure)
}
