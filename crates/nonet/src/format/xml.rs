//! OpenSudoku's XML: a record for each `<game>`, in folders or not.

use std::io::{self, BufRead, Read};

use memchr::memchr;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::names::{Role, role};
use super::scanner::{Found, Scanner};
use super::source::text::Text;
use super::{Cause, DEPTH_LIMIT, Fault, RECORD_LIMIT, Wrapping, line};
use crate::grid::{Candidates, Cell, Digit, DigitSet, Grid, Position};

type Place = (u64, usize);

pub(super) struct Xml<'a> {
    text: Text<'a>,
    /// The bytes of the open game, or else of the current tag.
    source: Vec<u8>,
    depth: usize,
    /// A game whose end tag has not come yet, and the depth outside it.
    open_game: Option<(Found, usize)>,
    /// The first element, for as long as nothing shows that the document is OpenSudoku's.
    foreign_root: Option<(String, Place)>,
    is_opensudoku: bool,
    /// The text before the first game, and once that has come, the tags that would close it.
    preamble: Vec<u8>,
    closers: Option<&'static [u8]>,
}

impl<'a> Scanner<'a> for Xml<'a> {
    fn step(&mut self, found: &mut Vec<Found>) -> io::Result<bool> {
        if self.open_game.is_none() {
            if self.closers.is_none() && self.preamble.len() < RECORD_LIMIT {
                self.preamble.extend(&self.source);
            }
            self.source.clear();
        }
        let place = (self.text.line(), self.text.column());
        let held = self.text.fill_buf()?;
        let outcome = match memchr(b'<', held).unwrap_or(held.len()) {
            _ if held.is_empty() && self.depth == 0 && self.is_opensudoku => return Ok(false),
            _ if held.is_empty() => Err(Cause::Syntax("the XML ends before its last tag".into())),
            0 => self.read_markup(place, found)?,
            length => {
                self.source.extend_from_slice(&held[..length]);
                self.text.consume(length);
                if self.source.len() > RECORD_LIMIT { Err(Cause::TooLong) } else { Ok(()) }
            }
        };
        let Err(cause) = outcome else { return Ok(true) };
        let open_game = self.open_game.take();
        found.push(match self.foreign_root.take().filter(|_| !self.is_opensudoku) {
            Some((name, place)) => record(Err(foreign(&name)), place),
            None => record(Err(cause), open_game.map_or(place, |(game, _)| (game.line, 1))),
        });
        Ok(false)
    }

    fn wrapping(&self) -> Wrapping {
        let indent = self.preamble.iter().rev().take_while(|byte| b" \t".contains(byte)).count();
        let start = self.preamble[..self.preamble.len() - indent].to_vec();
        Wrapping::Xml(self.closers.filter(|closers| !closers.is_empty()).map(|end| (start, end)))
    }

    fn text(&self) -> &Text<'a> {
        &self.text
    }
}

impl<'a> Xml<'a> {
    pub(super) fn new(text: Text<'a>) -> Self {
        Self {
            text,
            source: Vec::new(),
            depth: 0,
            open_game: None,
            foreign_root: None,
            is_opensudoku: false,
            preamble: Vec::new(),
            closers: None,
        }
    }

    /// The tags that would close the preamble, or none if that is no importable document's.
    fn closers(&self) -> &'static [u8] {
        let preamble = String::from_utf8_lossy(&self.preamble);
        let ended = |lf: &'static [u8], crlf| if self.text.has_crlf() { crlf } else { lf };
        let has = |tag| preamble.contains(tag) && preamble.len() < RECORD_LIMIT;
        match (self.foreign_root.as_ref().map_or("", |(name, _)| name), self.depth) {
            ("opensudoku", 1) if has("<name") => ended(b"</opensudoku>\n", b"</opensudoku>\r\n"),
            ("opensudoku", 2) if has("<folder") => {
                ended(b"</folder></opensudoku>\n", b"</folder></opensudoku>\r\n")
            }
            ("opensudoku2", 2) if has("<folder") => {
                ended(b"</folder></opensudoku2>\n", b"</folder></opensudoku2>\r\n")
            }
            _ => b"",
        }
    }

    /// Takes one tag, comment or declaration. After a fault, nothing more can be read.
    fn read_markup(
        &mut self,
        place: Place,
        found: &mut Vec<Found>,
    ) -> io::Result<Result<(), Cause>> {
        let start = self.source.len();
        let mut limited = (&mut self.text).take((RECORD_LIMIT + 1 - start) as u64);
        // This reading finds the markup's end. The next takes it apart, and bears a damaged byte.
        if let Err(quick_xml::Error::Io(error)) =
            Reader::from_reader(&mut limited).read_event_into(&mut self.source)
        {
            return Err(io::Error::new(error.kind(), error.to_string()));
        }
        if limited.limit() == 0 {
            return Ok(Err(Cause::TooLong));
        }
        let markup = String::from_utf8_lossy(&self.source[start..]).into_owned();
        let mut reader = Reader::from_str(&markup);
        reader.config_mut().allow_unmatched_ends = true;
        match reader.read_event() {
            Ok(Event::Start(_)) if self.depth == DEPTH_LIMIT => return Ok(Err(Cause::TooDeep)),
            Ok(Event::Start(tag)) => {
                self.begin(&tag, start, place, found);
                self.depth += 1;
            }
            Ok(Event::Empty(tag)) => self.begin(&tag, start, place, found),
            Ok(Event::End(_)) => self.depth = self.depth.saturating_sub(1),
            Ok(_) => {}
            Err(error) => return Ok(Err(syntax(error, "; the rest was not read"))),
        }
        if let Some((game, _)) = self.open_game.take_if(|(_, depth)| *depth == self.depth) {
            found.push(Found { source: self.source.clone(), ..game });
        }
        Ok(Ok(()))
    }

    /// Notes an element whose tag is the source from `start` on.
    fn begin(&mut self, tag: &BytesStart, start: usize, place: Place, found: &mut Vec<Found>) {
        let name = tag.name().into_inner().to_ascii_lowercase();
        let game = (name == "game").then(|| game(tag, place));
        let has_data =
            |game: &Found| !matches!(&game.content, Err(it) if it.cause == Cause::NoPuzzle);
        self.is_opensudoku |= name.starts_with("opensudoku") || game.as_ref().is_some_and(has_data);
        self.foreign_root.get_or_insert((name, place));
        let Some(game) = game.filter(|_| self.is_opensudoku) else { return };
        self.closers = self.closers.or_else(|| Some(self.closers()));
        // Games do not nest, so the one before has lost its end tag, and is given one.
        let before: Vec<u8> = self.source.drain(..start).collect();
        if let Some((unclosed, depth)) = self.open_game.take() {
            found.push(Found { source: [before.trim_ascii(), b"</game>"].concat(), ..unclosed });
            self.depth = depth;
        }
        self.open_game = Some((game, self.depth));
    }
}

fn record(content: Result<Position, Cause>, (line, column): Place) -> Found {
    let content = content.map_err(|cause| Fault { line, column, cause });
    Found {
        line,
        content,
        general: None,
        name: None,
        fields: Vec::new(),
        source: Vec::new(),
        key: None,
    }
}

/// The library's messages quote the input, which may be long or hold control characters.
fn syntax(error: impl ToString, result: &str) -> Cause {
    let message: String =
        error.to_string().chars().filter(|it| !it.is_control()).take(120).collect();
    Cause::Syntax(format!("bad XML: {message}{result}"))
}

fn foreign(root: &str) -> Cause {
    let what = match root {
        "html" | "head" | "body" | "table" | "div" | "pre" => "this is a web page".into(),
        "svg" => "this is an SVG picture".into(),
        _ => format!("this XML is a <{root:.40}>, and only OpenSudoku's is read"),
    };
    Cause::Syntax(format!("{what}; copy the puzzle out as a line of 81 cells, or as nine rows"))
}

fn game(tag: &BytesStart, place: Place) -> Found {
    let mut fields = match attributes(tag) {
        Ok(fields) => fields,
        Err(cause) => return record(Err(cause), place),
    };
    let mut take = |is_wanted: fn(&str) -> bool| {
        fields.iter().position(|(key, _)| is_wanted(key)).map(|index| fields.remove(index).1)
    };
    let data = take(|key| ["data", "cells_data"].iter().any(|it| it.eq_ignore_ascii_case(key)));
    let name = take(|key| matches!(role(key), Role::Name));
    let content = data.ok_or(Cause::NoPuzzle).and_then(|data| position(&data));
    Found { name, fields, ..record(content, place) }
}

/// Only the predefined entities are known, so none is ever expanded from a DTD.
fn attributes(tag: &BytesStart) -> Result<Vec<(String, String)>, Cause> {
    let mut fields = Vec::new();
    for attribute in tag.attributes() {
        let attribute = attribute.map_err(|error| syntax(error, ""))?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0);
        let value = value.map_err(|error| syntax(error, ""))?;
        fields.push((attribute.key.into_inner().to_owned(), value.into_owned()));
    }
    Ok(fields)
}

/// Reads 81 digits, or a saved game: a version, then `value|notes|editable|` for each cell. Before
/// `editable`, version 4 adds a second kind of notes, and version 5 a colour after those.
fn position(data: &str) -> Result<Position, Cause> {
    let Some(saved) = data.trim_start().strip_prefix("version:") else {
        return line::read_value(data);
    };
    let (version, saved) = saved.trim().split_once(char::is_whitespace).unwrap_or_default();
    // The apps skip an empty field, but other writers use one for a cell without notes.
    let mut parts: Vec<&str> = saved.trim().split_terminator('|').collect();
    if ![3, 4, 5].map(|width| 81 * width).contains(&parts.len()) {
        parts.retain(|part| !part.is_empty());
    }
    let width = ((parts.len() + 40) / 81).clamp(3, 5);
    if parts.len() != width * 81 {
        let (expected, count) = (width * 81, parts.len());
        return Err(Cause::Syntax(format!(
            "expected {expected} fields in the game, found {count}"
        )));
    }
    let (mut givens, mut entries, mut marks) = (Grid::EMPTY, Grid::EMPTY, Candidates::ALL);
    for (cell, parts) in Cell::all().zip(parts.chunks(width)) {
        let mut kinds = parts[1..width - 1].iter().take(2).map(|field| notes(field, version));
        let noted = kinds.try_fold(DigitSet::EMPTY, |all, kind| Some(all | kind?));
        match (parts[0].as_bytes(), noted, parts[width - 1]) {
            (b"0", Some(noted), "0" | "1") if !noted.is_empty() => marks[cell] = noted,
            (&[value @ b'0'..=b'9'], Some(_), "0") => givens.set(cell, Digit::new(value - b'0')),
            (&[value @ b'0'..=b'9'], Some(_), "1") => entries.set(cell, Digit::new(value - b'0')),
            _ => return Err(Cause::Cell(parts.join("|").chars().take(20).collect())),
        }
    }
    let position = Position::from(givens).with_entries(&entries);
    Ok(if marks == Candidates::ALL { position } else { position.with_marks(marks) })
}

/// Version 1 lists digits, as `1,2,`. Later ones have a mask, with the digit 1 in its lowest bit.
fn notes(field: &str, version: &str) -> Option<DigitSet> {
    if matches!(field, "" | "-" | "0") {
        Some(DigitSet::EMPTY)
    } else if version == "1" || field.contains(',') {
        field.split_terminator(',').map(|digit| Digit::new(digit.parse().ok()?)).collect()
    } else {
        let mask: u16 = field.parse().ok().filter(|&mask| mask < 1 << 9)?;
        Some(DigitSet::ALL.iter().filter(|digit| mask >> (digit.get() - 1) & 1 == 1).collect())
    }
}
