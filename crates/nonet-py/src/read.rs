//! The records of a file, a batch at a time, and the one record of a picture.

use std::borrow::Cow;
use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use nonet::AnyPuzzle;
use nonet::format::{self, Fault, Form, IntoRecords, OwnedRecord, ReadError, is_picture, place};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;

use crate::interrupt::abandon_on_signal;
use crate::position::encode_any;
use crate::setup::{Setup, or_default};
use crate::{invalid, warn};

#[pyclass(frozen, module = "nonet._native")]
pub struct Reader {
    name: String,
    records: Arc<Mutex<IntoRecords<'static>>>,
}

#[derive(IntoPyObject)]
enum Entry {
    Position(Vec<u8>),
    /// A position, and the names of its doubtful cells.
    Picture(Vec<u8>, Vec<String>),
    Fault(String),
    Warning {
        warning: String,
    },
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
        let records = reader(file, form, setup).into_iter();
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

/// A picture's position and its doubtful cells, after its warnings. `None` for any other bytes.
#[pyfunction]
pub fn scan(
    py: Python<'_>,
    data: &[u8],
    setup: Option<&Setup>,
) -> PyResult<Option<(Vec<u8>, Vec<String>)>> {
    if !is_picture(data) {
        return Ok(None);
    }
    let record = py.detach(|| reader(data, Form::Auto, setup).only(Ok)).map_err(invalid)?;
    let (puzzle, _) = AnyPuzzle::of_record(&record).map_err(invalid)?;
    record.picture_warnings().iter().try_for_each(|warning| warn(py, &warning.to_string()))?;
    Ok(doubtful_cells(&record).map(|cells| (encode_any(&puzzle), cells)))
}

fn reader<'a>(
    input: impl io::Read + Send + 'a,
    form: Form,
    setup: Option<&Setup>,
) -> format::Reader<'a> {
    let reader = format::Reader::new(input, form).with_pictures(nonet_scan::PICTURES);
    reader.with_setup(or_default(setup))
}

/// `None` unless the record is a picture's.
fn doubtful_cells(record: &OwnedRecord) -> Option<Vec<String>> {
    Some(record.doubtful()?.iter().map(|cell| cell.to_string()).collect())
}

/// A classic puzzle's clashing entries pass, as they do for a `Grid`.
fn add_entries(record: &OwnedRecord, name: &str, entries: &mut Vec<Entry>) {
    let name = record.sheet().map_or(Cow::from(name), |sheet| format!("{name}[{sheet}]").into());
    let placed = |fault: &Fault| fault.within(&name).to_string();
    let of_input = record.warning().into_iter().chain(record.picture_warnings());
    entries.extend(of_input.map(|warning| Entry::Warning { warning: placed(warning) }));
    let (puzzle, warnings) = match AnyPuzzle::of_record(record) {
        Ok(reading) => reading,
        Err(fault) => return entries.push(Entry::Fault(placed(&fault))),
    };
    entries.extend(warnings.iter().map(|warning| Entry::Warning {
        warning: format!("{}: {warning}", place(&name, record.line())),
    }));
    let clash = match &puzzle {
        AnyPuzzle::Classic(position) if position.givens().first_clash().is_none() => None,
        _ => record.clash(),
    };
    entries.push(match (clash, doubtful_cells(record)) {
        (Some(clash), _) => Entry::Fault(placed(&clash)),
        (None, Some(cells)) => Entry::Picture(encode_any(&puzzle), cells),
        (None, None) => Entry::Position(encode_any(&puzzle)),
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
