//! Rows of CSV that a spreadsheet and a terminal take for text.

use std::borrow::Cow;
use std::cell::RefCell;
use std::io::{self, Write};

use csv::{ByteRecord, Writer, WriterBuilder};

use super::formula::is_formula;
use super::value::{Value, is_unprintable};

/// It is costly to make, so one serves a whole page.
pub(super) struct CsvWriter {
    writer: Writer<Written>,
    row: ByteRecord,
}

/// The writer lends its output only by shared reference, and rows must be taken out of it.
#[derive(Default)]
struct Written(RefCell<Vec<u8>>);

impl Write for Written {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.get_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl CsvWriter {
    pub fn new() -> Self {
        let writer = WriterBuilder::new().flexible(true).from_writer(Written::default());
        Self { writer, row: ByteRecord::new() }
    }

    pub fn put_row<'a>(&mut self, values: impl IntoIterator<Item = Value<'a>>, out: &mut Vec<u8>) {
        self.row.clear();
        values.into_iter().for_each(|value| match value {
            Value::Absent | Value::Text("") => self.row.push_field(b""),
            Value::Text(text) => self.row.push_field(inert(text).as_bytes()),
            Value::Grid(grid) => self.row.push_field(&grid.to_ascii()),
            _ => self.row.push_field(value.to_string().as_bytes()),
        });
        self.writer.write_byte_record(&self.row).expect("a vector takes any row");
        self.writer.flush().expect("a vector takes any row");
        out.append(&mut self.writer.get_ref().0.borrow_mut());
    }
}

fn inert(text: &str) -> Cow<'_, str> {
    let is_formula = is_formula(text);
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
