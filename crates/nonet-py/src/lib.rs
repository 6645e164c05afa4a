//! `nonet._native`, on which the package in `python/nonet` is built.
//!
//! That package checks options and shapes results. Nothing here is public.

mod any;
mod batch;
mod column;
mod generate;
mod interrupt;
mod many;
mod minimize;
mod paths;
mod position;
mod print;
mod read;
mod setting;
mod setup;
mod single;
mod spelling;
mod steps;
mod verify;

use std::ffi::OsString;
use std::fmt::Display;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

fn invalid(cause: impl Display) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// It fails if the program has made such warnings errors.
fn warn(py: Python<'_>, warning: &str) -> PyResult<()> {
    py.import("nonet._warnings")?.call_method1("warn", (warning,)).map(drop)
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
        any::{
            arrange, cells, check, clues, convert, count, digits, of_digits, parse, solve,
            statements, svg, verdict,
        },
        generate::{generate, pattern},
        many::{canon_many, count_many, rate_many, shuffle_many, solve_many, statuses},
        minimize::minimize,
        paths::explain_many,
        print::{book, picture},
        read::{Reader, scan},
        run,
        setting::{Solutions, redundant, true_candidates},
        setup::Setup,
        single::{candidates, canon, grades, rate, shuffle},
        steps::steps,
        verify::{rulings, verification, verify_many},
    };

    #[pymodule_init]
    fn init(module: &Bound<'_, PyModule>) -> PyResult<()> {
        module.add("__version__", env!("CARGO_PKG_VERSION"))
    }
}
