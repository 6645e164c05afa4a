//! Rows of CSV that a spreadsheet and a terminal take for text.

use std::borrow::Cow;

use csv_core::{Terminator, WriterBuilder};

use super::value::{Value, is_unprintable};

/// Writes fields as they come. It is costly to make, so one serves a whole page.
pub(super) struct CsvWriter(csv_core::Writer);

impl CsvWriter {
    pub fn new() -> Self {
        Self(WriterBuilder::new().terminator(Terminator::Any(b'\n')).build())
    }

    pub fn put_row<'a>(&mut self, values: impl IntoIterator<Item = Value<'a>>, out: &mut Vec<u8>) {
        for (index, value) in values.into_iter().enumerate() {
            if index > 0 {
                append(out, 2, |room| self.0.delimiter(room).1);
            }
            match value {
                Value::Absent => {}
                Value::Text(text) => self.put_field(inert(text).as_bytes(), out),
                Value::Grid(grid) => self.put_field(&grid.to_ascii(), out),
                _ => self.put_field(value.to_string().as_bytes(), out),
            }
        }
        append(out, 4, |room| self.0.terminator(room).1);
    }

    fn put_field(&mut self, field: &[u8], out: &mut Vec<u8>) {
        append(out, 2 * field.len() + 2, |room| self.0.field(field, room).2);
    }
}

/// Lets `write` fill up to `most` bytes at the end of `out`, and say how many it did.
fn append(out: &mut Vec<u8>, most: usize, write: impl FnOnce(&mut [u8]) -> usize) {
    let start = out.len();
    out.resize(start + most, 0);
    let written = write(&mut out[start..]);
    out.truncate(start + written);
}

fn inert(text: &str) -> Cow<'_, str> {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']);
    if !is_formula && !text.contains(is_unprintable) {
        return text.into();
    }
    let mut inert = String::from(if is_formula { "'" } else { "" });
    for character in text.replace("\r\n", "\n").chars() {
        if is_unprintable(character) && !matches!(character, '\n' | '\t') {
            inert.extend(character.escape_default());
        } else {
            inert.push(character);
        }
    }
    inert.into()
}
