//! The records of a file, a batch at a time.

use std::fmt::Display;
use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use nonet::AnyPuzzle;
use nonet::format::{self, Form, IntoRecords, OwnedRecord, ReadError};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;

use crate::interrupt::abandon_on_signal;
use crate::invalid;
use crate::position::encode_any;
use crate::setup::{Setup, or_default};

#[pyclass(frozen, module = "nonet._native")]
pub struct Reader {
    name: String,
    records: Arc<Mutex<IntoRecords<'static>>>,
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
    fn new(py: Python<'_>, path: PathBuf, form: &str, setup: Option<&Setup>) -> PyResult<Self> {
        let form: Form = form.parse().map_err(invalid)?;
        let name = path.display().to_string();
        // A named pipe can keep both opening and reading waiting.
        let file = abandon_on_signal(py, || File::open(path))?;
        let file = file.map_err(|error| failure(&error, &name))?;
        let records = format::Reader::new(file, form).with_setup(or_default(setup)).into_iter();
        Ok(Self { name, records: Arc::new(Mutex::new(records)) })
    }

    /// For each record at hand, any warning, and its position or what is wrong. `None` at the end.
    fn next_chunk(&self, py: Python<'_>) -> PyResult<Option<Vec<Entry>>> {
        let (records, name) = (Arc::clone(&self.records), self.name.clone());
        abandon_on_signal(py, move || {
            let (mut records, mut entries) =
                (records.lock().expect("no read has panicked"), vec![]);
            while let Some(record) = records.next() {
                match record {
                    Ok(record) => add_entries(&record, &name, &mut entries),
                    Err(ReadError::Io(error)) => return Err(failure(&error, &name)),
                    Err(error) => return Err(invalid(format!("{name}: {error}"))),
                }
                if records.size_hint().0 == 0 {
                    return Ok(Some(entries));
                }
            }
            Ok(None)
        })?
    }
}

/// A classic puzzle's clashing entries pass, as they do for a `Grid`.
fn add_entries(record: &OwnedRecord, name: &str, entries: &mut Vec<Entry>) {
    let placed = |message: &dyn Display| match record.sheet() {
        Some(sheet) => format!("{name}[{sheet}]:{message}"),
        None => format!("{name}:{message}"),
    };
    entries.extend(record.warning().map(|warning| Entry::Warning { warning: placed(warning) }));
    let (puzzle, warnings) = match AnyPuzzle::of_record(record) {
        Ok(reading) => reading,
        Err(fault) => return entries.push(Entry::Fault(placed(&fault))),
    };
    entries.extend(warnings.iter().map(|warning| Entry::Warning {
        warning: placed(&format_args!("{}: {warning}", record.line())),
    }));
    let clash = match &puzzle {
        AnyPuzzle::Classic(position) if position.givens().first_clash().is_none() => None,
        _ => record.clash(),
    };
    entries.push(match clash {
        Some(clash) => Entry::Fault(placed(&clash)),
        None => Entry::Position(encode_any(&puzzle)),
    });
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
