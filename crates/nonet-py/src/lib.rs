//! `nonet._native`, on which the package in `python/nonet` is built.
//!
//! That package checks options and shapes results. Nothing here is public.

mod batch;
mod generate;
mod interrupt;
mod many;
mod position;
mod read;
mod single;
mod steps;

use std::ffi::OsString;
use std::fmt::Display;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

fn invalid(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// Runs the command, and returns its exit status.
#[pyfunction]
fn run(py: Python<'_>, args: Vec<OsString>) -> u8 {
    py.detach(|| nonet_cli::run(args))
}

#[pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use super::{
        generate::{generate, pattern},
        many::{canon_many, count_many, rate_many, solve_many, statuses},
        read::Reader,
        run,
        single::{
            candidates, canon, check, count, digits, grades, parse, rate, shuffle, solve, svg,
        },
        steps::steps,
    };

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.add("__version__", env!("CARGO_PKG_VERSION"))
    }
}
