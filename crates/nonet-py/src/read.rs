//! The records of a file, a chunk at a time.

use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use nonet::format::{self, Chunk, Form, Parser, ReadError, Record};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;

use crate::interrupt::abandon_on_signal;
use crate::invalid;
use crate::position::encode;

#[pyclass(frozen, module = "nonet._native")]
pub struct Reader {
    name: String,
    reader: Arc<Mutex<format::Reader<'static>>>,
}

#[derive(IntoPyObject)]
enum Entry {
    Position(Vec<u8>),
    Fault(String),
    Warning { warning: String },
}

#[pymethods]
impl Reader {
    #[new]
    fn new(py: Python<'_>, path: PathBuf, form: &str) -> PyResult<Self> {
        let form = match form {
            "auto" => Form::Auto,
            "line" => Form::Line,
            "grid" => Form::Grid,
            "csv" => Form::Csv,
            "json" => Form::Json,
            "opensudoku" => Form::Xml,
            _ => Err(invalid(format!(
                "expected auto, line, grid, csv, json or opensudoku, not {form:?}"
            )))?,
        };
        let name = path.display().to_string();
        // A named pipe can keep both opening and reading waiting.
        let file = abandon_on_signal(py, || File::open(path))?;
        let file = file.map_err(|error| failure(&error, &name))?;
        Ok(Self { name, reader: Arc::new(Mutex::new(format::Reader::new(file, form))) })
    }

    /// For each record, its position or what is wrong with it, after any warning. `None` at the end.
    fn next_chunk(&self, py: Python<'_>) -> PyResult<Option<Vec<Entry>>> {
        let (reader, name) = (Arc::clone(&self.reader), self.name.clone());
        abandon_on_signal(py, move || {
            let (mut chunk, mut parser) = (Chunk::default(), Parser::default());
            let mut reader = reader.lock().expect("no read has panicked");
            match reader.fill(&mut chunk) {
                Ok(false) => Ok(None),
                Ok(true) => {
                    let name = reader.sheet().map(|it| format!("{name}[{it}]")).unwrap_or(name);
                    let records = parser.parse(&chunk);
                    let warning = records.warning().map(|it| format!("{name}:{it}"));
                    let warning = warning.map(|warning| Entry::Warning { warning });
                    let entries = records.iter().map(|it| entry(it, &name));
                    Ok(Some(warning.into_iter().chain(entries).collect()))
                }
                Err(ReadError::Io(error)) => Err(failure(&error, &name)),
                Err(error) => Err(invalid(format!("{name}: {error}"))),
            }
        })?
    }
}

/// Clashing entries pass, as they do for a `Grid`.
fn entry(record: Record<'_>, name: &str) -> Entry {
    let fault = |fault| Entry::Fault(format!("{name}:{fault}"));
    match record.position() {
        Ok(position) => (position.givens().first_clash().and_then(|_| record.clash()))
            .map_or_else(|| Entry::Position(encode(position)), fault),
        Err(cause) => fault(cause.clone()),
    }
}

/// An error that is not the system's is damage to the file's compression.
fn failure(error: &io::Error, name: &str) -> PyErr {
    match error.raw_os_error() {
        Some(code) => {
            // Python prints the number itself.
            let cause = error.to_string().replace(&format!(" (os error {code})"), "");
            PyOSError::new_err((code, cause, name.to_owned()))
        }
        None => invalid(format!("{name}: {error}")),
    }
}
