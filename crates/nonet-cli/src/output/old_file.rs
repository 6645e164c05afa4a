//! The file that the output would replace, and when it must not.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use nonet::format::is_picture;
use same_file::Handle;

use crate::stream::input::Input;

/// How a zip (`.xlsx`, `.xlsb`, `.ods`) and a compound file (`.xls`) begin.
const WORKBOOK_STARTS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];
const GZIP_START: &[u8] = b"\x1f\x8b";

/// What a run's output lacks.
#[derive(Clone, Copy, Default)]
pub struct Losses {
    pub invalid_records: u64,
    pub has_input_without_puzzle: bool,
    /// Whether puzzles were left out that could not be judged, for their solutions or for time.
    pub has_unjudged: bool,
    /// Whether this is a filter that passed no record.
    pub is_empty: bool,
}

pub struct OldFile {
    pub path: PathBuf,
    pub handle: Handle,
    is_input: bool,
    /// Set for an input that is compressed, as its replacement will not be.
    pub is_gzip: bool,
}

impl OldFile {
    pub fn new(path: PathBuf, file: File) -> std::io::Result<Self> {
        Ok(Self { path, handle: Handle::from_file(file)?, is_input: false, is_gzip: false })
    }

    /// Notes whether it is among the inputs, by any name, and refuses if text cannot stand for it.
    pub fn compare(&mut self, inputs: &[Input]) -> Result<()> {
        self.is_input = inputs.iter().filter_map(handle_of).any(|input| input == self.handle);
        if self.is_input {
            let mut start = Vec::new();
            File::open(&self.path)?.take(4).read_to_end(&mut start)?;
            ensure!(
                !WORKBOOK_STARTS.contains(&&start[..]),
                "left as it was: it is an input and a workbook or zip, and the output is text; \
                 give -o another name"
            );
            ensure!(
                !is_picture(File::open(&self.path)?),
                "left as it was: it is an input and a picture; give -o another name"
            );
            self.is_gzip = start.starts_with(GZIP_START);
        }
        Ok(())
    }

    /// Why an output with these losses must not replace it, and the way out.
    pub fn reason_to_keep(&self, losses: Losses) -> Option<String> {
        let cause = match losses.invalid_records {
            1 => "1 record was invalid".to_owned(),
            count @ 2.. => format!("{count} records were invalid"),
            0 if losses.has_input_without_puzzle => "one input held no puzzle".to_owned(),
            0 if losses.has_unjudged => "puzzles were left out".to_owned(),
            0 => return None,
        };
        let danger = match (self.is_input, losses.is_empty) {
            (true, _) => "it is an input",
            (false, true) => "no record passed",
            (false, false) => return None,
        };
        Some(format!("{danger}, and {cause}; put that right, or give -o a new name"))
    }
}

fn handle_of(input: &Input) -> Option<Handle> {
    // Opening a named pipe would wait for its writer, and closing it again would end that.
    let is_regular = |path: &Path| fs::metadata(path).is_ok_and(|about| about.is_file());
    match input {
        Input::Stdin => Handle::stdin().ok(),
        Input::File(path) if is_regular(path) => Handle::from_path(path).ok(),
        _ => None,
    }
}
