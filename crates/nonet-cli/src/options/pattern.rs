//! The cells that `--pattern` names: a drawing of marks, or the givens of a puzzle.

use std::io::{Cursor, Read};

use anyhow::{Context, Result, anyhow};
use nonet::CellSet;
use nonet::format::{Form, ReadError, read_drawing};

use crate::message;
use crate::stream::input::{self, Input};

/// Far more than any drawing takes.
const LONGEST_DRAWING: u64 = 1 << 16;

pub fn read(input: Input) -> Result<CellSet> {
    let name = input.name();
    let mut bytes = input.open().with_context(|| name.clone())?.bytes;
    let mut start = Vec::new();
    bytes.by_ref().take(LONGEST_DRAWING).read_to_end(&mut start).with_context(|| name.clone())?;
    let is_whole = (start.len() as u64) < LONGEST_DRAWING;
    let drawn = if is_whole { read_drawing(&start) } else { Ok(None) };
    match drawn.map_err(|fault| anyhow!("{name}:{fault}"))? {
        Some(cells) => Ok(cells),
        None => of_first_puzzle(Cursor::new(start).chain(bytes), &name),
    }
}

fn of_first_puzzle(bytes: impl Read + Send, name: &str) -> Result<CellSet> {
    let first = input::reader(bytes, Form::Argument).into_iter().next();
    let record = first.unwrap_or(Err(ReadError::NoPuzzle)).with_context(|| name.to_owned())?;
    for warning in record.picture_warnings() {
        message::emit(&message::of_warning(name, warning));
    }
    Ok(record.position().map_err(|fault| anyhow!("{}", fault.within(name)))?.givens().filled())
}
