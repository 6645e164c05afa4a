//! Parses the next value with `struson`, and leaves the text unread, so that a value that is broken
//! or too long can be gone over again in parts.

use std::io::{self, Read};

use struson::reader::{
    JsonReader, JsonStreamReader, ReaderError, ReaderSettings, SyntaxErrorKind, ValueType,
};

use super::node::{Kind, Node};
use crate::format::source::text::Text;
use crate::format::{Cause, RECORD_LIMIT};

/// What is served past the end of a value is wasted, and most records are about this long.
const PIECE_SIZE: usize = 128;

/// Why a value was not read to its end.
pub(super) enum Halt {
    Enough,
    /// The cause lies this many bytes into the text.
    Broken(usize, Cause),
    Failed(io::Error),
}

/// How far a value is followed.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    pub depth: usize,
    pub is_one_line: bool,
    /// Whether this element of the outermost array shows all that needs to be known.
    pub is_enough: fn(&Node) -> bool,
}

/// Fills `node` with the value at the start of the text, or with as much as comes before a stop.
pub(super) fn value(text: &mut Text, node: &mut Node, reach: Reach) -> Result<(), Halt> {
    let settings = ReaderSettings {
        allow_trailing_comma: true,
        track_path: false,
        restrict_number_values: false,
        ..ReaderSettings::default()
    };
    let (served, last, in_string, is_escaped, is_cut) = Default::default();
    let view = View { text, reach, served, last, in_string, is_escaped, is_cut };
    let mut parser = Parser(JsonStreamReader::new_custom(view, settings));
    let outcome = parser.fill(node, 0);
    if parser.0.reader_mut().is_cut { Err(Halt::Broken(0, Cause::TooLong)) } else { outcome }
}

struct Parser<'t, 'a>(JsonStreamReader<View<'t, 'a>>);

impl Parser<'_, '_> {
    fn fill(&mut self, node: &mut Node, depth: usize) -> Result<(), Halt> {
        node.kind = match self.0.peek()? {
            ValueType::Array => Kind::Array,
            ValueType::Object => Kind::Object,
            ValueType::String => Kind::String,
            _ => Kind::Literal,
        };
        let (start, reach) = (self.offset(), self.0.reader_mut().reach);
        if node.scalar().is_some() {
            self.0.skip_value()?;
            node.text = self.text_since(start);
        } else if depth == reach.depth {
            return Err(Halt::Broken(start, Cause::TooDeep));
        } else if node.is_object() {
            self.0.begin_object()?;
            while self.0.has_next()? {
                let key_start = self.offset();
                self.0.skip_name()?;
                let key = self.text_since(key_start);
                self.add_child(node, Some(key), depth)?;
            }
            self.0.end_object()?;
        } else {
            self.0.begin_array()?;
            while self.0.has_next()? {
                self.add_child(node, None, depth)?;
                if depth == 0 && node.children.last().is_some_and(reach.is_enough) {
                    return Err(Halt::Enough);
                }
            }
            self.0.end_array()?;
        }
        node.span = start..self.offset();
        Ok(())
    }

    fn add_child(
        &mut self,
        node: &mut Node,
        key: Option<String>,
        depth: usize,
    ) -> Result<(), Halt> {
        let mut child = Node::new(key);
        let outcome = self.fill(&mut child, depth + 1);
        node.children.push(child);
        outcome
    }

    fn offset(&self) -> usize {
        self.0.current_position(false).data_pos.unwrap_or_default() as usize
    }

    /// The scalar or key that was just passed, from the text itself and not from its [`View`].
    fn text_since(&mut self, start: usize) -> String {
        let end = self.offset();
        let written = String::from_utf8_lossy(&self.0.reader_mut().text.held()[start..end]);
        match written.rfind('"') {
            Some(last) if written.contains('\\') => {
                serde_json::from_str(&written[..=last]).unwrap_or_default()
            }
            Some(last) => written[1..last].to_owned(),
            None => written.into_owned(),
        }
    }
}

impl From<ReaderError> for Halt {
    fn from(error: ReaderError) -> Self {
        use SyntaxErrorKind::*;
        let error = match error {
            ReaderError::SyntaxError(error) => error,
            ReaderError::IoError { error, .. } => return Self::Failed(error),
            other => return Self::Broken(0, Cause::Syntax(other.to_string())),
        };
        let problem = match error.kind {
            IncompleteDocument => "the JSON ends before its last bracket",
            MissingComma => "expected ',' or the matching bracket in JSON",
            MissingColon => "expected ':' after the JSON key",
            ExpectingMemberNameOrObjectEnd => "expected a JSON key in double quotes",
            UnexpectedClosingBracket => "this JSON bracket matches none",
            NotEscapedControlCharacter => "a JSON string is not closed, or has a control character",
            UnknownEscapeSequence
            | MalformedEscapeSequence
            | UnpairedSurrogatePairEscapeSequence => "a JSON string has a bad escape",
            _ => "expected a JSON value",
        };
        let offset = error.location.data_pos.unwrap_or_default() as usize;
        Self::Broken(offset, Cause::Syntax(problem.into()))
    }
}

/// The unread text as the parser sees it: cut off at the limits, and with bytes swapped so that
/// it lets pass Python's `NaN`, a puzzle's leading zeros, and a byte that is not UTF-8.
struct View<'t, 'a> {
    text: &'t mut Text<'a>,
    reach: Reach,
    served: usize,
    last: u8,
    in_string: bool,
    is_escaped: bool,
    is_cut: bool,
}

impl Read for View<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let is_over = |last| self.reach.is_one_line && super::is_line_end(last);
        self.is_cut = self.served == RECORD_LIMIT;
        if self.is_cut || is_over(self.last) {
            return Ok(0);
        }
        if self.served == self.text.held().len() {
            self.text.hold_more()?;
        }
        let start = self.served;
        let piece = self.text.held()[start..].iter().take(PIECE_SIZE.min(RECORD_LIMIT - start));
        for (shown, &byte) in buffer.iter_mut().zip(piece) {
            *shown = match (self.in_string, self.last, byte) {
                (false, _, b'0' | b'N') | (false, b'N', b'a') => b'1',
                (_, _, 0x80..) => b'?',
                _ => byte,
            };
            self.in_string ^= byte == b'"' && !self.is_escaped;
            self.is_escaped = byte == b'\\' && !self.is_escaped;
            (self.last, self.served) = (byte, self.served + 1);
            if is_over(byte) {
                break;
            }
        }
        Ok(self.served - start)
    }
}
