//! The rows and fields of CSV and TSV.

use std::fmt;

use csv_core::{ReadFieldResult, ReaderBuilder, Terminator};
use memchr::{memchr, memchr2};

use super::{LINE_LIMIT, line, text};

/// Splits rows into fields. It keeps its parser, which is costly to make.
#[derive(Default)]
pub(super) struct Splitter(Option<(u8, Box<csv_core::Reader>)>);

impl Splitter {
    /// The fields of one row, unquoted and trimmed.
    pub fn split(&mut self, row: &[u8], separator: u8) -> Vec<String> {
        let row = text::decode(row);
        if !row.contains('"') {
            return row.split(char::from(separator)).map(clean).collect();
        }
        if self.0.as_ref().is_none_or(|made| made.0 != separator) {
            let parser = ReaderBuilder::new()
                .delimiter(separator)
                .terminator(Terminator::Any(b'\r'))
                .build();
            self.0 = Some((separator, Box::new(parser)));
        }
        let Some((_, parser)) = &mut self.0 else { return Vec::new() };
        parser.reset();
        let (mut rest, mut fields) = (row.as_bytes(), Vec::new());
        let (mut field, mut length) = (vec![0; row.len() + 1], 0);
        loop {
            let (result, read, written) = parser.read_field(rest, &mut field[length..]);
            (rest, length) = (&rest[read..], length + written);
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::Field { .. } => {
                    fields.push(clean(&String::from_utf8_lossy(
                        &field[..std::mem::take(&mut length)],
                    )));
                }
                ReadFieldResult::OutputFull | ReadFieldResult::End => return fields,
            }
        }
    }
}

impl fmt::Debug for Splitter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Splitter").finish_non_exhaustive()
    }
}

/// Drops padding, and the quote that keeps a spreadsheet from running the text.
fn clean(field: &str) -> String {
    let field = field.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    field
        .strip_prefix('\'')
        .filter(|rest| rest.starts_with(['=', '+', '-', '@']))
        .unwrap_or(field)
        .to_owned()
}

/// The length of the first row with its line end, or `None` if more text could change it.
///
/// A quoted field may span lines. But a quote that never closes properly, or that would swallow
/// a puzzle, is taken for damage, and its row ends with its line.
pub(super) fn row_length(text: &[u8], separator: u8) -> Option<usize> {
    let first_line = memchr(b'\n', text)? + 1;
    let seen = &text[..text.len().min(LINE_LIMIT)];
    let unclosed = (seen.len() == LINE_LIMIT).then_some(first_line);
    let mut at = 0;
    loop {
        let Some(next) = memchr2(b'"', b'\n', &seen[at..]) else { return unclosed };
        at += next + 1;
        if seen[at - 1] == b'\n' {
            return Some(at);
        }
        if at > 1 && seen[at - 2] != separator {
            continue;
        }
        let opened = at;
        loop {
            let Some(next) = memchr(b'"', &seen[at..]) else {
                return unclosed.or(swallows_puzzle(&seen[opened..]).then_some(first_line));
            };
            at += next + 1;
            match seen.get(at) {
                None => return unclosed,
                Some(b'"') => at += 1,
                Some(_) => break,
            }
        }
        let closes_well = seen[at] == separator || seen[at] == b'\n';
        if at > first_line && (!closes_well || swallows_puzzle(&seen[opened..at])) {
            return Some(first_line);
        }
    }
}

fn swallows_puzzle(quoted: &[u8]) -> bool {
    // Only whole lines are judged, so that the verdict does not depend on how much has arrived.
    quoted
        .split_inclusive(|&byte| byte == b'\n')
        .skip(1)
        .any(|later| later.ends_with(b"\n") && line::resembles_puzzle(later))
}
