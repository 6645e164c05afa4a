//! Records as they came, for reports that choose some of a collection.

use super::{Page, grids, json};
use crate::format::{LINE_LIMIT, Record, Records, Wrapping};

/// Writes records of one chunk so that the pages together are a file of the input's form.
pub(super) struct Original<'a> {
    wrapping: &'a Wrapping,
    has_crlf: bool,
}

impl<'a> Original<'a> {
    /// Gives the page what goes before, between and after the records.
    pub fn new(records: &Records<'a>, page: &mut Page) -> Self {
        let original = Self { wrapping: records.wrapping(), has_crlf: records.has_crlf() };
        let ended = |lf: &'static [u8], crlf| if original.has_crlf { crlf } else { lf };
        let (header, joint, footer): (&[u8], &[u8], &[u8]) = match original.wrapping {
            Wrapping::Rows(header) => (header, b"", b""),
            Wrapping::Grids => (b"", ended(b"\n", b"\r\n"), b""),
            Wrapping::JsonLines => (b"", b"", b""),
            Wrapping::JsonList => (b"[", b",", ended(b"\n]\n", b"\r\n]\r\n")),
            Wrapping::Xml => {
                (grids::OPENSUDOKU_START, b"", ended(grids::OPENSUDOKU_END, b"</opensudoku>\r\n"))
            }
        };
        page.header.clear();
        original.append(header, &mut page.header);
        (page.joint, page.footer) = (joint, footer);
        original
    }

    /// Adds a valid record, with its name and all its other fields.
    pub fn put_as_it_came(&self, record: Record<'_>, page: &mut Page) {
        if !page.text.is_empty() {
            page.put(page.joint);
        }
        let mut put = |parts: &[&[u8]]| {
            parts.iter().for_each(|part| self.append(part, &mut page.text));
        };
        let source = record.source();
        match self.wrapping {
            // How much more of an overlong line is at hand depends on where the chunk was cut.
            Wrapping::Rows(_) => put(&[&source[..source.len().min(LINE_LIMIT)], b"\n"]),
            Wrapping::Grids => put(&[missing_title(record).as_bytes(), source, b"\n"]),
            Wrapping::JsonLines => put(&[&with_key(record), b"\n"]),
            Wrapping::JsonList => put(&[b"\n  ", &with_key(record)]),
            Wrapping::Xml if source.ends_with(b"/>") => put(&[b"  ", source, b"\n"]),
            Wrapping::Xml => put(&[b"  ", &source[..source.len() - 1], b"/>\n"]),
        }
    }

    /// The reader has made every line end an LF.
    fn append(&self, text: &[u8], out: &mut Vec<u8>) {
        if !self.has_crlf {
            return out.extend_from_slice(text);
        }
        for &byte in text {
            out.extend((byte == b'\n').then_some(b'\r'));
            out.push(byte);
        }
    }
}

/// A comment with the grid's title, unless its source has that.
fn missing_title(record: Record<'_>) -> String {
    let source = crate::format::decode_text(record.source());
    let title = record.details().name.filter(|name| !source.contains(name));
    title.map(|title| format!("# {title}\n")).unwrap_or_default()
}

/// A JSON record that was named by its key keeps that, in an object of its own.
fn with_key(record: Record<'_>) -> Vec<u8> {
    let Some(key) = record.key() else { return record.source().to_vec() };
    let mut quoted = Vec::new();
    json::put_string(key, &mut quoted);
    [b"{", &quoted[..], b": ", record.source(), b"}"].concat()
}
