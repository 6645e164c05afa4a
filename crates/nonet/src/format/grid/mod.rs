//! Grids of nine rows: bare, ruled, as sheets or as pencil marks, with titles between them.
//!
//! Rows with nothing between them make a run. Runs are joined across gaps and rules for as long
//! as they fit in one grid, so a grid with a row too few or too many never borrows from the next.

mod block;
mod row;

use std::io;
use std::mem;

use super::line::{self, Several};
use super::scanner::{Found, Scanner};
use super::text::Text;
use super::{Cause, Fault, LINE_LIMIT, RECORD_LIMIT, Wrapping, lines, pair};
use crate::grid::Position;
use block::Row;
use row::Line;

pub(super) fn is_row(line: &str) -> bool {
    matches!(row::read(line), Line::Row(items) if !items.iter().all(row::Item::is_faint))
}

pub(super) struct Grids<'a> {
    text: Text<'a>,
    run: Vec<Row>,
    /// The memory that the run takes.
    run_size: usize,
    /// Earlier runs that do not yet make a grid.
    joined: Vec<Row>,
    /// The length of each of those runs.
    parts: Vec<usize>,
    /// Lines since the last row, and the most between two joined runs.
    gap: usize,
    widest_gap: usize,
    /// Whether text stands after the last row, and whether any stands among the joined runs.
    after_text: bool,
    is_interrupted: bool,
    since_last_row: Vec<u8>,
    title: Option<String>,
    /// The last record, which a `[State]` section or a variant's regions may yet change.
    held: Option<Found>,
    expects_state: bool,
}

impl<'a> Grids<'a> {
    pub fn new(text: Text<'a>) -> Self {
        Self {
            text,
            run: Vec::new(),
            run_size: 0,
            joined: Vec::new(),
            parts: Vec::new(),
            gap: 0,
            widest_gap: 0,
            after_text: false,
            is_interrupted: false,
            since_last_row: Vec::new(),
            title: None,
            held: None,
            expects_state: false,
        }
    }

    fn take_line(&mut self, number: u64, bytes: Vec<u8>, found: &mut Vec<Found>) {
        let text = String::from_utf8_lossy(lines::without_end(&bytes)).into_owned();
        let is_comment = text.trim_start().starts_with('#');
        let kind = if is_comment { Line::Text } else { row::read(&text) };
        let one_line = match &kind {
            Line::Text if line::is_placeholder(&text) => Some(line::read(&text, Several::Refuse)),
            Line::Text if is_comment => None,
            Line::Row(items) if items.len() < 30 => None,
            Line::Gap if text.trim().contains(|c| c != '.') => None,
            _ => line::find(&text, Several::Refuse),
        };
        if let Some(reading) = one_line {
            self.close(found);
            let details = line::details(&text);
            let content = reading.content.map_err(|flaw| flaw.on_line(number));
            let (name, source) =
                (self.title.take().or(details.name), bytes.trim_ascii_end().to_vec());
            self.since_last_row.clear();
            return self.deliver(
                Found { line: number, content, name, fields: details.fields, source, key: None },
                found,
            );
        }
        if self.since_last_row.len() < LINE_LIMIT {
            self.since_last_row.extend(&bytes);
        }
        if let Line::Row(items) = kind {
            let source = mem::take(&mut self.since_last_row);
            self.run_size += source.len() + size_of_val(&items[..]);
            self.run.push(Row { line: number, items, source, title: self.title.take() });
            // So many rows without a break are taken nine at a time, to keep memory flat.
            if self.run_size > 4 * RECORD_LIMIT
                && (self.run.len().is_multiple_of(90) || self.run_size > 8 * RECORD_LIMIT)
            {
                self.end_run(found);
            }
            return;
        }
        let follows_row = !self.run.is_empty();
        self.end_run(found);
        self.gap += 1;
        if follows_row && matches!(kind, Line::Gap) && !text.trim().is_empty() {
            self.take_bottom_rule();
        }
        if matches!(kind, Line::Text) {
            self.after_text |= !is_comment;
            self.take_text(number, text.trim(), found);
        }
    }

    /// A rule right under a finished grid is part of its source, and not of the next one's.
    fn take_bottom_rule(&mut self) {
        if let Some(held) = self.held.as_mut().filter(|_| self.joined.is_empty()) {
            held.source.push(b'\n');
            held.source.extend(mem::take(&mut self.since_last_row).trim_ascii_end());
        }
    }

    fn take_text(&mut self, number: u64, text: &str, found: &mut Vec<Found>) {
        let lowered = text.to_lowercase();
        let has_word =
            |word| lowered.split(|c: char| !c.is_alphabetic()).any(|other| other == word);
        if lowered == "[state]" {
            self.close(found);
            self.expects_state = true;
        } else if !text.starts_with('#') && (has_word("cage") || has_word("cages")) {
            self.close(found);
            self.deliver(faulty(number, Cause::Variant), found);
        } else if let Some(title) = title(text) {
            self.title = Some(title.to_owned());
        }
    }

    /// Joins the run to those before it if it fits, and reads them once they make a grid.
    fn end_run(&mut self, found: &mut Vec<Found>) {
        self.run_size = 0;
        let mut run = mem::take(&mut self.run);
        block::drop_rules(&mut run, &self.joined);
        if run.is_empty() {
            return;
        }
        if self.joined.iter().all(Row::is_faint) {
            block::drop_rules(&mut self.joined, &run);
        }
        if let [heading] = &self.joined[..]
            && (run.len() == 3 || run.len() >= 9)
            && (heading.counts_up() || !heading.is_substantial())
        {
            self.joined.clear();
        }
        let size = block::size(if self.joined.is_empty() { &run } else { &self.joined });
        let is_band = |rows: &usize| (2..=4).contains(rows);
        let is_last_band = size == 9
            && self.parts.len() == 2
            && self.parts.iter().chain([&run.len()]).all(is_band);
        let follows_wider_gap =
            self.joined.len() >= 7 && self.parts.len() > 3 && self.gap > self.widest_gap;
        if self.joined.is_empty()
            || follows_wider_gap
            || (self.joined.len() + run.len() > size && !is_last_band)
        {
            self.read_joined(found);
        } else {
            self.widest_gap = self.widest_gap.max(self.gap);
            self.is_interrupted |= self.after_text;
        }
        (self.gap, self.after_text) = (0, false);
        self.parts.push(run.len());
        self.joined.append(&mut run);
        if self.joined.len() >= block::size(&self.joined) || (is_last_band && self.parts.len() == 3)
        {
            self.read_joined(found);
        }
    }

    fn read_joined(&mut self, found: &mut Vec<Found>) {
        let joined = mem::take(&mut self.joined);
        let is_interrupted = mem::take(&mut self.is_interrupted);
        self.parts.clear();
        self.widest_gap = 0;
        let mut title = joined.first().and_then(|row| row.title.clone());
        for (rows, mut content) in block::resolve(&joined) {
            let line = rows[0].line;
            if is_interrupted && content.is_ok() {
                content = Err(Fault {
                    line,
                    column: 1,
                    cause: Cause::Syntax("text stands among the rows of the grid".into()),
                });
            }
            let source: Vec<u8> = rows.iter().flat_map(|row| row.source.iter().copied()).collect();
            let start = source.iter().take_while(|&&byte| byte == b'\n').count();
            let source = source[start..].strip_suffix(b"\n").unwrap_or(&source[start..]).to_vec();
            self.deliver(
                Found { line, content, name: title.take(), fields: Vec::new(), source, key: None },
                found,
            );
        }
    }

    fn close(&mut self, found: &mut Vec<Found>) {
        self.end_run(found);
        self.read_joined(found);
    }

    fn deliver(&mut self, record: Found, found: &mut Vec<Found>) {
        let is_state = mem::take(&mut self.expects_state);
        let is_variant = matches!(record.content, Err(Fault { cause: Cause::Variant, .. }))
            && !record.source.starts_with(b"3x3");
        match &mut self.held {
            Some(held)
                if is_state
                    || (is_variant && (held.content.is_ok() || record.source.is_empty())) =>
            {
                if let Ok(puzzle) = &held.content {
                    held.content =
                        record.content.and_then(|state| with_state(puzzle, &state, record.line));
                }
                if held.source.len() < RECORD_LIMIT {
                    held.source.push(b'\n');
                    held.source.extend(record.source);
                }
            }
            _ => found.extend(self.held.replace(record)),
        }
    }
}

impl<'a> Scanner<'a> for Grids<'a> {
    fn step(&mut self, found: &mut Vec<Found>) -> io::Result<bool> {
        if self.text.is_paused() {
            self.pause(found);
            if !found.is_empty() {
                return Ok(true);
            }
        }
        let number = self.text.line();
        let bytes = self.text.peek_line(0)?.to_vec();
        if bytes.is_empty() {
            self.close(found);
            found.extend(self.held.take());
            return Ok(false);
        }
        self.text.skip_line()?;
        if lines::without_end(&bytes).len() <= LINE_LIMIT {
            self.take_line(number, bytes, found);
        } else if !bytes.starts_with(b"#") {
            self.close(found);
            self.deliver(faulty(number, Cause::LongLine), found);
        }
        Ok(true)
    }

    fn wrapping(&self) -> Wrapping {
        Wrapping::Grids
    }

    fn text(&self) -> &Text<'a> {
        &self.text
    }
}

impl Grids<'_> {
    fn pause(&mut self, found: &mut Vec<Found>) {
        if self.joined.len() + self.run.len() <= 13 {
            let mut rows = [&self.joined[..], &self.run].concat();
            block::drop_rules(&mut rows, &[]);
            let may_be_labels = rows.len() == 9
                && rows[0].counts_up()
                && rows[1..].iter().any(|row| row.items.len() > 9);
            if !may_be_labels && matches!(block::resolve(&rows)[..], [(_, Ok(_))]) {
                self.close(found);
            }
        }
        if !self.expects_state && self.run.is_empty() {
            found.extend(self.held.take());
        }
    }
}

fn faulty(line: u64, cause: Cause) -> Found {
    Found {
        line,
        content: Err(Fault { line, column: 1, cause }),
        name: None,
        fields: Vec::new(),
        source: Vec::new(),
        key: None,
    }
}

/// The puzzle with the entries of a `[State]` section.
fn with_state(puzzle: &Position, state: &Position, line: u64) -> Result<Position, Fault> {
    if pair::extends(state.givens(), puzzle.givens()) {
        return Ok(puzzle.clone().with_entries(state.givens()));
    }
    Err(Fault {
        line,
        column: 1,
        cause: Cause::Syntax("the [State] section lacks givens of the puzzle".into()),
    })
}

/// The name that a line of text gives to the grid below it.
fn title(text: &str) -> Option<&str> {
    let is_labels =
        text.split([' ', ',', ';', '\t', '|']).filter(|word| (1..=2).contains(&word.len())).count()
            >= 9;
    let title = match text.as_bytes() {
        [b'#', b'D', ..] => &text[2..],
        [b'#', b'A' | b'B' | b'C' | b'H' | b'L' | b'N' | b'S' | b'U', ..] | [b'[' | b'`', ..] => {
            return None;
        }
        _ if is_labels => return None,
        [b'#', ..] => text.trim_start_matches('#'),
        _ => text.trim_end_matches([',', ';']),
    };
    Some(title.trim()).filter(|title| !title.is_empty())
}
