//! Records as they came, for reports that choose some of a collection.

use super::{Page, grids, json};
use crate::format::{Cause, Charset, Fault, LINE_LIMIT, Record, Records, Wrapping};

/// Writes records of one chunk so that the pages together are a file of the input's form.
pub(super) struct Original<'a> {
    wrapping: &'a Wrapping,
    charset: Charset,
    line_end: &'static [u8],
}

impl<'a> Original<'a> {
    /// Gives the page what goes before, between and after the records.
    pub fn new(records: &Records<'a>, page: &mut Page) -> Self {
        let ended = |lf: &'static [u8], crlf| if records.has_crlf() { crlf } else { lf };
        let (wrapping, charset) = (records.wrapping(), records.charset());
        let original = Self { wrapping, charset, line_end: ended(b"\n", b"\r\n") };
        let (header, joint, footer): (&[u8], &[u8], &[u8]) = match original.wrapping {
            Wrapping::Rows(header) => (header, b"", b""),
            Wrapping::Grids => (b"", ended(b"\n", b"\r\n"), b""),
            Wrapping::JsonLines => (b"", b"", b""),
            Wrapping::JsonList | Wrapping::JsonColumns => {
                (b"[", b",", ended(b"\n]\n", b"\r\n]\r\n"))
            }
            Wrapping::Xml(Some((start, end))) => (start, b"", end),
            Wrapping::Xml(None) => {
                (grids::OPENSUDOKU_START, b"", ended(grids::OPENSUDOKU_END, b"</opensudoku>\r\n"))
            }
        };
        header.clone_into(&mut page.header);
        (page.joint, page.footer, page.charset) = (joint, footer, charset);
        original
    }

    /// Why the record cannot be given back byte for byte, if it cannot.
    pub fn refusal(&self, record: Record<'_>) -> Option<Fault> {
        let cause = match self.wrapping {
            // Only the start of an overlong line is at hand.
            Wrapping::Rows(_) if record.source().len() > LINE_LIMIT => Cause::LongLine,
            Wrapping::JsonColumns => Cause::Altered(
                "its other columns stand elsewhere; save the table by rows, as CSV or JSON records",
            ),
            _ if self.charset.has_lost(record.source()) => {
                Cause::Altered("some of its bytes are not text in the file's encoding")
            }
            _ => return None,
        };
        Some(Fault { line: record.line(), column: 1, cause })
    }

    /// Adds a valid record, with its name and all its other fields, or else its refusal.
    pub fn put_as_it_came(&self, record: Record<'_>, page: &mut Page) {
        if let Some(fault) = self.refusal(record) {
            return page.faults.push(fault);
        }
        if !page.text.is_empty() {
            page.put(page.joint);
        }
        let mut put = |parts: &[&[u8]]| parts.iter().for_each(|part| page.put(part));
        let source = record.source();
        let end = Some(record.line_end()).filter(|end| !end.is_empty()).unwrap_or(self.line_end);
        match self.wrapping {
            // Only a gap parts two puzzles whose items take several lines.
            Wrapping::Rows(_) if is_spread(record) => put(&[source, end, end]),
            Wrapping::Rows(_) | Wrapping::Grids => put(&[source, end]),
            Wrapping::JsonLines => put(&[&with_key(record), end]),
            Wrapping::JsonList | Wrapping::JsonColumns => put(&[end, b"  ", &with_key(record)]),
            Wrapping::Xml(_) => put(&[b"  ", source, end]),
        }
    }
}

fn is_spread(record: Record<'_>) -> bool {
    record.general().is_some()
        && record.source().starts_with(b".")
        && record.source().contains(&b'\n')
}

/// A JSON record that was named by its key keeps that, in an object of its own.
fn with_key(record: Record<'_>) -> Vec<u8> {
    let Some(key) = record.key() else { return record.source().to_vec() };
    let mut quoted = Vec::new();
    json::put_string(key, &mut quoted);
    [b"{", &quoted[..], b": ", record.source(), b"}"].concat()
}
