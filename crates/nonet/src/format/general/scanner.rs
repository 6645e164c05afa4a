//! An input that opens with a puzzle of another size or with other rules.
//!
//! Each line is a record, unless a puzzle takes several. At the first thing that the other readers
//! know better, the rest of the input is theirs, so classic puzzles keep their speed.

use std::io::{self, BufRead};

use super::{Cut, Passage};
use crate::format::detect::Detected;
use crate::format::fault::Flaw;
use crate::format::json::opening::is_json;
use crate::format::line::{self, Several};
use crate::format::scanner::{Found, Scanner};
use crate::format::sized::{self, Certainty, Sizes};
use crate::format::source::text::Text;
use crate::format::{Cause, Details, Form, LINE_LIMIT, Wrapping, grid, lines};

pub(in crate::format) struct Generals<'a> {
    text: Text<'a>,
    form: Form,
    sizes: Sizes,
    /// The bytes of comments that are passed but left unread, since they may name a grid.
    passed: usize,
    cut: Cut,
    rest: Option<Detected>,
}

impl<'a> Scanner<'a> for Generals<'a> {
    fn step(&mut self, found: &mut Vec<Found>) -> io::Result<bool> {
        let bytes = self.text.peek_line(self.passed)?;
        let (length, is_overlong) = (bytes.len(), lines::without_end(bytes).len() > LINE_LIMIT);
        let line = String::from_utf8_lossy(lines::without_end(bytes)).into_owned();
        if length == 0 {
            return Ok(false);
        } else if lines::is_comment(&line) && is_overlong {
            self.text.consume(std::mem::take(&mut self.passed));
            self.text.take_line(|_| {})?;
        } else if lines::is_silent(&line) && !is_overlong {
            self.text.consume(std::mem::replace(&mut self.passed, length));
        } else if let Some(passage) = super::peek(&mut self.text, self.passed, &mut self.cut)? {
            found.push(self.take(passage)?);
        } else if is_overlong {
            found
                .push(self.take(Passage::new(length, Err(Flaw::at(LINE_LIMIT, Cause::LongLine))))?);
        } else {
            found.extend(self.read_line(&line, length)?);
        }
        Ok(self.rest.is_none())
    }

    fn text(&self) -> &Text<'a> {
        &self.text
    }

    fn is_drained(&self) -> bool {
        self.text.held().len() == self.passed
    }

    fn wrapping(&self) -> Wrapping {
        Wrapping::Rows(Vec::new())
    }

    fn columns(&self, _: &Found) -> Vec<String> {
        vec![line::NOTE.into()]
    }

    fn into_rest(self: Box<Self>) -> Option<(Text<'a>, Detected, Sizes)> {
        Some((self.text, self.rest?, self.sizes))
    }
}

impl<'a> Generals<'a> {
    pub fn new(text: Text<'a>, form: Form, sizes: Sizes) -> Self {
        Self { text, form, sizes, passed: 0, cut: Cut::default(), rest: None }
    }

    /// `None` if the rest is another reader's.
    fn read_line(&mut self, line: &str, length: usize) -> io::Result<Option<Found>> {
        let spotted = super::find(line, self.sizes).map(|it| it.apart(line));
        let is_plain = spotted.as_ref().is_some_and(|it| it.certainty > Certainty::Doubtful);
        if !is_plain && self.form != Form::Line {
            self.rest = self.other_form(line, spotted.is_some())?;
        }
        let (content, details) = match spotted {
            _ if self.rest.is_some() => return Ok(None),
            Some(spotted) => {
                let (indent, details) =
                    (line[..spotted.span.start].chars().count(), spotted.details(line));
                (spotted.content.map_err(|it| Flaw::at(indent + it.offset, it.cause)), details)
            }
            None => match line::read_alone(line, Several::of(self.form)).content {
                Ok(_) => {
                    self.text.consume(self.passed);
                    self.rest = Some(Detected::Lines(Several::of(self.form), Vec::new()));
                    return Ok(None);
                }
                Err(flaw) => (Err(self.sizes.explain(flaw)), line::details(line)),
            },
        };
        self.take(Passage { length, content, details }).map(Some)
    }

    /// The form that starts with this line, if that is one whose records take several.
    fn other_form(&mut self, line: &str, is_spotted: bool) -> io::Result<Option<Detected>> {
        if sized::grid::peek(&mut self.text, self.passed, self.sizes)?.is_some() {
            return Ok(Some(Detected::Grid));
        }
        if lines::trim(line).starts_with(['{', '[']) && is_json(&mut self.text, self.passed)? {
            self.text.consume(self.passed);
            return Ok(Some(Detected::Json));
        }
        let is_start = grid::is_row(line) || !line.contains(char::is_alphanumeric);
        let is_start = is_start && !is_spotted && !line::resembles_puzzle(line);
        Ok((is_start && self.has_rows_ahead()?).then_some(Detected::Grid))
    }

    fn has_rows_ahead(&mut self) -> io::Result<bool> {
        let (mut offset, mut rows) = (self.passed, 0);
        for _ in 0..5 {
            if rows == 3 || self.text.is_paused_at(offset) {
                break;
            }
            let bytes = self.text.peek_line(offset)?;
            offset += bytes.len();
            let line = String::from_utf8_lossy(bytes);
            rows += usize::from(grid::is_row(&line) && super::find(&line, self.sizes).is_none());
        }
        Ok(rows == 3)
    }

    fn take(&mut self, mut passage: Passage) -> io::Result<Found> {
        self.text.consume(std::mem::take(&mut self.passed));
        let (line, source) = (self.text.line(), self.text.held()[..passage.length].to_vec());
        self.text.consume(passage.length);
        let Details { name, fields } = std::mem::take(&mut passage.details);
        let (content, general) = passage.split(&source, line);
        let is_cut = |cause: &Cause| matches!(cause, Cause::LongLine | Cause::TooLong);
        if content.as_ref().is_err_and(|fault| is_cut(&fault.cause)) && self.text.column() > 1 {
            self.text.take_line(|_| {})?;
        }
        if let Some(general) = &general {
            self.sizes = self.sizes.after(Some(&general.sudoku));
        }
        Ok(Found { line, content, general, name, fields, source, key: None })
    }
}
