//! OpenSudoku's XML, versions 1 to 3: a record for each `<game>`, in folders or not.

use std::io::{self, BufRead, Read};

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::names::{Role, role};
use super::scanner::{Found, Scanner};
use super::text::Text;
use super::{Cause, DEPTH_LIMIT, Fault, RECORD_LIMIT, Wrapping, line};
use crate::grid::{Cell, Digit, Grid, Position};

pub(super) struct Xml<'a> {
    reader: Reader<Feed<'a>>,
    event: Vec<u8>,
    depth: usize,
    ended: bool,
}

impl<'a> Xml<'a> {
    pub(super) fn new(text: Text<'a>) -> Self {
        let tag_place = (text.line(), text.column());
        let feed = Feed { text, piece: Vec::new(), served: 0, event_length: 0, tag_place };
        let mut reader = Reader::from_reader(feed);
        // Titles and comments are often written without escapes, and hold no puzzle.
        reader.config_mut().allow_dangling_amp = true;
        reader.config_mut().check_end_names = false;
        Self { reader, event: Vec::new(), depth: 0, ended: false }
    }
}

impl<'a> Scanner<'a> for Xml<'a> {
    fn step(&mut self, found: &mut Vec<Found>) -> io::Result<bool> {
        if self.ended {
            return Ok(false);
        }
        self.event.clear();
        self.reader.get_mut().event_length = 0;
        let event = self.reader.read_event_into(&mut self.event);
        let feed = self.reader.get_ref();
        let cause = match event {
            _ if feed.event_length > RECORD_LIMIT => Some(Cause::TooLong),
            Ok(Event::Start(_)) if self.depth == DEPTH_LIMIT => Some(Cause::TooDeep),
            Ok(Event::Start(tag)) => {
                self.depth += 1;
                found.extend(game(&tag, ">", feed.tag_place));
                return Ok(true);
            }
            Ok(Event::Empty(tag)) => {
                found.extend(game(&tag, "/>", feed.tag_place));
                return Ok(true);
            }
            Ok(Event::End(_)) => {
                self.depth = self.depth.saturating_sub(1);
                return Ok(true);
            }
            Ok(Event::Eof) => {
                (self.depth > 0).then(|| Cause::Syntax("the XML ends before its last tag".into()))
            }
            Ok(_) => return Ok(true),
            Err(quick_xml::Error::Io(error)) => {
                return Err(io::Error::new(error.kind(), error.to_string()));
            }
            Err(error) => Some(syntax(error)),
        };
        found.extend(cause.map(|cause| record(Err(cause), feed.tag_place)));
        self.ended = true;
        Ok(false)
    }

    fn wrapping(&self) -> Wrapping {
        Wrapping::Xml
    }

    fn text(&self) -> &Text<'a> {
        &self.reader.get_ref().text
    }
}

fn record(content: Result<Position, Cause>, (line, column): (u64, usize)) -> Found {
    let content = content.map_err(|cause| Fault { line, column, cause });
    Found { line, content, name: None, fields: Vec::new(), source: Vec::new(), key: None }
}

/// The library's messages quote the input, which may be long or hold control characters.
fn syntax(error: impl ToString) -> Cause {
    let message: String =
        error.to_string().chars().filter(|it| !it.is_control()).take(120).collect();
    Cause::Syntax(format!("bad XML: {message}"))
}

fn game(tag: &BytesStart, end: &str, place: (u64, usize)) -> Option<Found> {
    let whole: &str = tag;
    if !whole.split_ascii_whitespace().next()?.eq_ignore_ascii_case("game") {
        return None;
    }
    let source = format!("<{whole}{end}").into_bytes();
    let mut fields = match attributes(tag) {
        Ok(fields) => fields,
        Err(cause) => return Some(Found { source, ..record(Err(cause), place) }),
    };
    let mut take = |is_wanted: fn(&str) -> bool| {
        fields.iter().position(|(key, _)| is_wanted(key)).map(|index| fields.remove(index).1)
    };
    let data = take(|key| key.eq_ignore_ascii_case("data"));
    let name = take(|key| matches!(role(key), Role::Name));
    let content = data.ok_or(Cause::NoPuzzle).and_then(|data| position(&data));
    Some(Found { name, fields, source, ..record(content, place) })
}

/// Only the predefined entities are known, so none is ever expanded from a DTD.
fn attributes(tag: &BytesStart) -> Result<Vec<(String, String)>, Cause> {
    let mut fields = Vec::new();
    for attribute in tag.attributes() {
        let attribute = attribute.map_err(syntax)?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(syntax)?;
        fields.push((attribute.key.into_inner().to_owned(), value.into_owned()));
    }
    Ok(fields)
}

/// Reads 81 digits, or a saved game: a version, then `value|note|editable|` for each cell.
///
/// Notes are left out: a player's are seldom complete, and would rule out the solution.
fn position(data: &str) -> Result<Position, Cause> {
    let Some(saved) = data.trim_start().strip_prefix("version:") else {
        return line::read_value(data);
    };
    let saved = saved.trim_start().trim_start_matches(|it: char| it.is_ascii_digit());
    let parts: Vec<&str> = saved.trim().split_terminator('|').collect();
    // Later versions keep a second kind of note before the last part.
    let width = if parts.len() == 4 * 81 { 4 } else { 3 };
    if parts.len() != width * 81 {
        return Err(Cause::CellCount(parts.len() / width));
    }
    let (mut givens, mut entries) = (Grid::EMPTY, Grid::EMPTY);
    for (cell, parts) in Cell::all().zip(parts.chunks(width)) {
        match (parts[0].as_bytes(), parts[width - 1]) {
            (&[value @ b'0'..=b'9'], "0") => givens.set(cell, Digit::new(value - b'0')),
            (&[value @ b'0'..=b'9'], "1") => entries.set(cell, Digit::new(value - b'0')),
            _ => return Err(Cause::Cell(parts.join("|").chars().take(20).collect())),
        }
    }
    Ok(Position::from(givens).with_entries(&entries))
}

/// Serves the text as UTF-8, a tag at a time, and cuts off an event that is past the limit.
struct Feed<'a> {
    text: Text<'a>,
    piece: Vec<u8>,
    served: usize,
    event_length: usize,
    /// The line and column of the last `<`.
    tag_place: (u64, usize),
}

impl Feed<'_> {
    /// Reads through the next `>`, or up to the next `<`.
    fn load(&mut self) -> io::Result<()> {
        let mut piece = Vec::new();
        if self.text.fill_buf()?.first() == Some(&b'<') {
            self.tag_place = (self.text.line(), self.text.column());
            self.text.consume(1);
            piece.push(b'<');
        }
        loop {
            let buffer = self.text.fill_buf()?;
            let buffer = &buffer[..buffer.len().min(RECORD_LIMIT + 1 - piece.len())];
            let end =
                memchr::memchr2(b'<', b'>', buffer).map(|at| at + usize::from(buffer[at] == b'>'));
            let length = end.unwrap_or(buffer.len());
            piece.extend_from_slice(&buffer[..length]);
            self.text.consume(length);
            if end.is_some() || length == 0 {
                break;
            }
        }
        (self.piece, self.served) = (String::from_utf8_lossy(&piece).into_owned().into_bytes(), 0);
        Ok(())
    }
}

impl BufRead for Feed<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.event_length > RECORD_LIMIT {
            return Ok(&[]);
        }
        if self.served == self.piece.len() {
            self.load()?;
        }
        Ok(&self.piece[self.served..])
    }

    fn consume(&mut self, count: usize) {
        self.served += count;
        self.event_length += count;
    }
}

impl Read for Feed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}
