//! JSON and JSON Lines.
//!
//! A value is held until it closes, since only then is it clear what is a record and what is its
//! solution. A collection that outgrows the limit of a record streams from there on.

mod node;
mod records;
mod shape;
mod token;

use std::io;

use self::node::{Node, Value};
use self::records::{Finder, declares_puzzle, is_aside};
use self::token::{Token, syntax};
use super::scanner::{Found, Scanner};
use super::text::Text;
use super::{Cause, DEPTH_LIMIT, Fault, RECORD_LIMIT, Wrapping};

const TOKENS_A_STEP: usize = 4096;

pub(super) struct Json<'a> {
    text: Text<'a>,
    /// The text of the values that are held.
    source: Vec<u8>,
    open: Vec<Frame>,
    /// How many of the open values, from the outermost, hand on each child as it closes.
    streaming: usize,
    skip: Skip,
    /// The last outermost value had one line, so this is likely JSON Lines.
    is_lines: bool,
    /// As the first record shows it.
    wrapping: Option<Wrapping>,
    place: Place,
}

/// Where the current token starts.
#[derive(Clone, Copy, Default)]
struct Place {
    line: u64,
    column: usize,
    offset: usize,
}

/// An array or object that has not closed yet.
struct Frame {
    node: Node,
    expects: Expects,
    next_key: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Expects {
    Key,
    Colon,
    Value,
    Comma,
}

#[derive(Clone, Copy)]
enum Skip {
    Nothing,
    /// The rest of a refused value, of which this many brackets are open.
    Brackets(usize),
    /// A broken document, up to a line that starts an object.
    Document,
}

impl<'a> Scanner<'a> for Json<'a> {
    fn step(&mut self, found: &mut Vec<Found>) -> io::Result<bool> {
        let before = found.len();
        for _ in 0..TOKENS_A_STEP {
            if !self.advance(found)? {
                return Ok(false);
            }
            if found.len() > before {
                self.wrapping.get_or_insert(Wrapping::JsonList);
                break;
            }
        }
        Ok(true)
    }

    fn wrapping(&self) -> Wrapping {
        self.wrapping.clone().unwrap_or(Wrapping::JsonList)
    }

    fn text(&self) -> &Text<'a> {
        &self.text
    }
}

impl<'a> Json<'a> {
    pub(super) fn new(text: Text<'a>) -> Self {
        let (source, open, wrapping, place) = Default::default();
        Self {
            text,
            source,
            open,
            streaming: 0,
            skip: Skip::Nothing,
            is_lines: false,
            wrapping,
            place,
        }
    }

    /// Takes one token. Returns `false` at the end.
    fn advance(&mut self, found: &mut Vec<Found>) -> io::Result<bool> {
        if self.open.len() == self.streaming {
            self.source.clear();
        }
        // Comments and Markdown fences may stand between values.
        if self.open.is_empty() && matches!(token::peek(&mut self.text)?, Some(b'#' | b'/' | b'`'))
        {
            token::skip_line(&mut self.text)?;
        }
        let (line, column) = (self.text.line(), self.text.column());
        self.place = Place { line, column, offset: self.source.len() };
        let token = token::read(&mut self.text, &mut self.source)?;
        match (self.skip, &token) {
            (_, Token::End) => {
                if !self.open.is_empty() {
                    self.abandon(syntax("the JSON ends before its last bracket"), found);
                }
                return Ok(false);
            }
            (Skip::Brackets(1), Token::Close { .. }) => self.skip = Skip::Nothing,
            (Skip::Brackets(open), Token::Close { .. }) => self.skip = Skip::Brackets(open - 1),
            (Skip::Brackets(open), Token::Open { .. }) => self.skip = Skip::Brackets(open + 1),
            (Skip::Nothing, _) => self.take(token, found)?,
            (Skip::Document, Token::Open { is_object: true }) if column == 1 => {
                self.skip = Skip::Nothing;
                self.take(token, found)?;
            }
            _ => {}
        }
        Ok(true)
    }

    fn take(&mut self, token: Token, found: &mut Vec<Found>) -> io::Result<()> {
        let expects = self.open.last().map(|frame| frame.expects);
        let wants_value = matches!(expects, None | Some(Expects::Value));
        match token {
            Token::LineEnd if self.cuts_a_line_short() => {
                self.abandon(syntax("the line ends before its last bracket"), found);
            }
            Token::Space | Token::LineEnd | Token::End => {}
            Token::Comma if expects.is_none() => {}
            Token::Comma if expects == Some(Expects::Comma) => self.expect_child(),
            Token::Colon if expects == Some(Expects::Colon) => self.expect(Expects::Value),
            Token::String(key) if expects == Some(Expects::Key) => {
                self.expect(Expects::Colon);
                if let Some(frame) = self.open.last_mut() {
                    frame.next_key = Some(key);
                }
            }
            Token::String(text) if wants_value => self.add_scalar(Value::String(text), found),
            Token::Literal(word) if wants_value => self.add_scalar(Value::Literal(word), found),
            Token::Open { is_object } if wants_value => self.begin(is_object),
            Token::Close { is_object } if self.may_close(is_object) => self.close(found),
            Token::Broken(Cause::TooLong) if wants_value => {
                return self.refuse(Cause::TooLong, found);
            }
            Token::Broken(cause) => return self.recover(cause, found),
            Token::Open { is_object } if self.place.column == 1 && self.restart(found) => {
                self.begin(is_object);
            }
            _ => return self.recover(unexpected(expects), found),
        }
        if self.open.len() > DEPTH_LIMIT {
            return self.refuse(Cause::TooDeep, found);
        }
        while self.source.len() > RECORD_LIMIT && self.open.len() > self.streaming {
            if !self.spill(found) {
                return self.refuse(Cause::TooLong, found);
            }
        }
        Ok(())
    }

    fn expect(&mut self, expects: Expects) {
        if let Some(frame) = self.open.last_mut() {
            frame.expects = expects;
        }
    }

    fn expect_child(&mut self) {
        let is_object = self.open.last().is_some_and(|frame| frame.node.is_object());
        self.expect(if is_object { Expects::Key } else { Expects::Value });
    }

    /// A comma before the bracket is allowed, since it can mean only one thing.
    fn may_close(&self, is_object: bool) -> bool {
        self.open.last().is_some_and(|frame| {
            frame.node.is_object() == is_object
                && !(is_object && matches!(frame.expects, Expects::Colon | Expects::Value))
        })
    }

    /// A lone bracket on a line starts an indented value, and is no cut line.
    fn cuts_a_line_short(&self) -> bool {
        self.is_lines
            && self.open.first().is_some_and(|root| root.node.line == self.place.line)
            && self.source.trim_ascii().len() > 1
    }

    fn node(&mut self, value: Value) -> Node {
        self.expect(Expects::Comma);
        let key = self.open.last_mut().and_then(|frame| frame.next_key.take());
        let Place { line, column, offset } = self.place;
        Node { key, value, line, column, span: offset..self.source.len() }
    }

    fn begin(&mut self, is_object: bool) {
        let container = if is_object { Value::Object } else { Value::Array };
        let node = self.node(container(Vec::new()));
        self.open.push(Frame { node, expects: Expects::Value, next_key: None });
        self.expect_child();
    }

    fn add_scalar(&mut self, value: Value, found: &mut Vec<Found>) {
        let node = self.node(value);
        self.add(node, found);
    }

    fn close(&mut self, found: &mut Vec<Found>) {
        let Some(Frame { mut node, .. }) = self.open.pop() else { return };
        node.span.end = self.source.len();
        if self.streaming > self.open.len() {
            self.streaming = self.open.len();
        } else {
            self.add(node, found);
        }
    }

    fn add(&mut self, node: Node, found: &mut Vec<Found>) {
        let finder = Finder { source: &self.source };
        if self.open.is_empty() {
            self.is_lines = node.line == self.place.line;
            let mut records = finder.or_gap(&node, finder.within(&node));
            if let [only] = &mut records[..]
                && let Some(whole) = self.source.get(node.span.clone())
                && (node.is_object() || only.source == whole)
            {
                // All that an object says is about its only puzzle, however deep that lies.
                (only.source, only.key) = (whole.to_vec(), None);
                self.wrapping.get_or_insert(Wrapping::JsonLines);
            }
            found.extend(records);
        } else if self.open.len() == self.streaming {
            if !self.open.iter().any(|frame| is_aside(&frame.node)) {
                found.extend(finder.item(&node));
            }
        } else {
            let is_listed = matches!(&self.open[..], [root] if !root.node.is_object());
            let proves_collection = is_listed && declares_puzzle(&node);
            if let Some(children) = self.open.last_mut().and_then(|it| it.node.children_mut()) {
                children.push(node);
            }
            if proves_collection {
                self.spill(found);
            }
        }
    }

    /// Hands on what the outermost held collection has, and lets it stream. Returns whether there
    /// was one.
    fn spill(&mut self, found: &mut Vec<Found>) -> bool {
        let finder = Finder { source: &self.source };
        let held = self.open.iter().map(|frame| &frame.node).enumerate().skip(self.streaming);
        let collection =
            held.take_while(|(_, node)| !declares_puzzle(node)).find_map(|(depth, node)| {
                let records = finder.collection(node.children());
                // One grid in an object is more likely its puzzle than the first of a collection.
                let is_lone = node.is_object() && records.len() == 1;
                (!records.is_empty() && !is_lone).then_some((depth, records))
            });
        let Some((depth, records)) = collection else { return false };
        self.streaming = depth + 1;
        if !self.open[..=depth].iter().any(|frame| is_aside(&frame.node)) {
            found.extend(records);
        }
        let (streaming, held) = self.open.split_at_mut(self.streaming);
        streaming.iter_mut().filter_map(|it| it.node.children_mut()).for_each(Vec::clear);
        let dropped = held.first().map_or(self.source.len(), |frame| frame.node.span.start);
        held.iter_mut().for_each(|frame| frame.node.shift(dropped));
        self.source.drain(..dropped);
        self.place.offset = self.place.offset.saturating_sub(dropped);
        true
    }

    /// Makes a record that is past a limit invalid, and skips the rest of it.
    fn refuse(&mut self, cause: Cause, found: &mut Vec<Found>) -> io::Result<()> {
        self.spill(found);
        if self.streaming == 0 {
            return self.recover(cause, found);
        }
        found.push(self.invalid(cause));
        let brackets = self.open.drain(self.streaming..).count();
        self.skip = if brackets == 0 { Skip::Nothing } else { Skip::Brackets(brackets) };
        self.expect(Expects::Comma);
        Ok(())
    }

    /// Gives up the outermost value, and goes on where the next can start.
    fn recover(&mut self, cause: Cause, found: &mut Vec<Found>) -> io::Result<()> {
        if self.open.first().is_some_and(|root| root.node.line < self.place.line) {
            self.skip = Skip::Document;
        }
        self.abandon(cause, found);
        if self.text.line() == self.place.line {
            token::skip_line(&mut self.text)?;
        }
        Ok(())
    }

    /// Gives up a first line that turns out to be cut short, as a bracket starts a later line.
    /// The line between may have been taken for a value inside it.
    fn restart(&mut self, found: &mut Vec<Found>) -> bool {
        let Some(first_line) = self.open.first().map(|root| root.node.line) else { return false };
        let children = self.open.last_mut().and_then(|frame| frame.node.children_mut());
        let swallowed =
            children.and_then(|it| it.pop_if(|last| last.column == 1 && last.line > first_line));
        let finder = Finder { source: &self.source };
        let second = swallowed.map(|node| finder.item(&Node { key: None, ..node }));
        if second.is_none() && self.place.line > first_line + 1 {
            return false;
        }
        let place = self.place;
        self.place = Place { line: first_line, column: 1, ..place };
        self.abandon(syntax("the JSON value is not closed"), found);
        found.extend(second.into_iter().flatten());
        self.source = self.source.split_off(self.source.len().saturating_sub(1));
        self.place = Place { offset: 0, ..place };
        true
    }

    /// Hands on the records before a break, and then the break.
    fn abandon(&mut self, cause: Cause, found: &mut Vec<Found>) {
        if self.open.first().is_some_and(|root| root.node.is_object()) {
            self.wrapping.get_or_insert(Wrapping::JsonLines);
        }
        while !self.is_lines && self.spill(found) {}
        found.push(self.invalid(cause));
        self.open.clear();
        self.streaming = 0;
    }

    fn invalid(&self, cause: Cause) -> Found {
        let Place { line, column, .. } = self.place;
        Found {
            line: self.open.get(self.streaming).map_or(line, |frame| frame.node.line),
            content: Err(Fault { line, column, cause }),
            name: None,
            key: None,
            fields: Vec::new(),
            source: self.source[..self.source.len().min(RECORD_LIMIT)].trim_ascii().to_vec(),
        }
    }
}

fn unexpected(expects: Option<Expects>) -> Cause {
    syntax(match expects {
        Some(Expects::Key) => "expected a JSON key in double quotes",
        Some(Expects::Colon) => "expected ':' after the JSON key",
        Some(Expects::Comma) => "expected ',' or the matching bracket in JSON",
        Some(Expects::Value) | None => "expected a JSON value",
    })
}
