//! The rows and fields of CSV and TSV.

use std::io::{Cursor, SeekFrom};

use csv::{ByteRecord, Position, Reader, ReaderBuilder};

use crate::format::lines::{self, Ends};
use crate::format::{LINE_LIMIT, line};

type Parser = Reader<Cursor<Vec<u8>>>;

/// Splits rows into fields. It keeps its parser, which is costly to make.
#[derive(Debug, Default)]
pub(in crate::format) struct Splitter {
    /// With the separator that it was made for.
    parser: Option<(u8, Box<Parser>)>,
    fields: ByteRecord,
}

impl Splitter {
    /// The fields of one row without its line end. Padding is dropped, unless it is quoted.
    pub fn split(&mut self, row: &str, separator: u8) -> Vec<String> {
        if !row.contains('"') {
            return row
                .split(char::from(separator))
                .map(|field| lines::trim(field).into())
                .collect();
        }
        self.parse(&[row.as_bytes()], separator);
        let unpadded = |field: &[u8]| {
            let field = String::from_utf8_lossy(field);
            let is_padded = lines::trim(&field).len() < field.len();
            let is_quoted = || row.contains(&format!("\"{}\"", field.replace('"', "\"\"")));
            if is_padded && is_quoted() { field.to_string() } else { lines::trim(&field).into() }
        };
        self.fields.iter().map(unpadded).collect()
    }

    /// The length of the first row with its line end, or `None` if more text could change it.
    ///
    /// A quoted field may span lines. But a quote that never closes, or that would swallow another
    /// row, is taken for damage, and its row ends with its line.
    pub fn row_length(&mut self, text: &[u8], separator: u8) -> Option<usize> {
        let first_line = Ends::Any.first(text)?;
        let may_go_on = first_line < LINE_LIMIT && text[..first_line].contains(&b'"');
        if !may_go_on || self.end_of_row(&text[..first_line], separator).is_some() {
            return Some(first_line);
        }
        let end = self.end_of_row(Ends::Any.whole(&text[..text.len().min(LINE_LIMIT)]), separator);
        if self.swallows_row(separator) || (end.is_none() && text.len() >= LINE_LIMIT) {
            return Some(first_line);
        }
        end.map(|end| end + usize::from(text[end - 1..].starts_with(b"\r\n")))
    }

    /// Where the first row of these lines ends, unless they end inside quotes.
    fn end_of_row(&mut self, lines: &[u8], separator: u8) -> Option<usize> {
        // The parser ends a row with its input. Only an open one runs on into a further byte.
        Some(self.parse(&[lines, b" "], separator)).filter(|&end| end <= lines.len())
    }

    fn swallows_row(&self, separator: u8) -> bool {
        let later_lines = |field| <[u8]>::split(field, |byte| b"\r\n".contains(byte)).skip(1);
        self.fields.iter().flat_map(later_lines).any(|later| {
            later.contains(&separator) && line::resembles_puzzle(&String::from_utf8_lossy(later))
        })
    }

    /// Puts the first row of the text in `fields`, and returns how many bytes that took.
    fn parse(&mut self, text: &[&[u8]], separator: u8) -> usize {
        self.parser.take_if(|(made_for, _)| *made_for != separator);
        let (_, parser) = self.parser.get_or_insert_with(|| {
            let mut builder = ReaderBuilder::new();
            builder.delimiter(separator).has_headers(false).flexible(true);
            (separator, Box::new(builder.from_reader(Cursor::default())))
        });
        *parser.get_mut() = Cursor::new(text.concat());
        let parsed = parser
            .seek_raw(SeekFrom::Start(0), Position::new())
            .and_then(|()| parser.read_byte_record(&mut self.fields));
        parsed.expect("bytes in memory are read without fail");
        parser.position().byte() as usize
    }
}
