//! Where a puzzle that the classic readers do not know stands in its input.
//!
//! `notation` and `sized` read such a puzzle's own text. This finds that text among names and
//! notes, and decides between it and a classic puzzle on the same line.

mod items;
pub(super) mod layout;
mod object;
pub(super) mod opening;
pub(super) mod scanner;
mod spot;
mod spread;

use std::io;
use std::ops::Range;

use super::fault::Flaw;
use super::line::{self, Several};
use super::sized::{self, Certainty, Sizes};
use super::source::text::Text;
use super::{Cause, Details, Fault, notation};
use crate::grid::Position;
use crate::variant::Sudoku;
pub(super) use layout::may_be_layout;
pub(super) use spread::Cut;

/// A puzzle of any size and rules. It may still turn out to be classic.
#[derive(Clone, Debug)]
pub(super) struct General {
    pub sudoku: Sudoku,
    /// It was written as cells alone, with no word on its boxes.
    pub is_plain: bool,
}

/// Such a puzzle in a line, whole or damaged.
#[derive(Clone)]
pub(super) struct Spotted {
    /// In bytes.
    pub span: Range<usize>,
    /// A flaw's place counts from the start of the span.
    pub content: Result<General, Flaw>,
    pub certainty: Certainty,
}

/// Such a puzzle that takes whole lines.
pub(super) struct Passage {
    /// In bytes.
    pub length: usize,
    pub content: Result<General, Flaw>,
    pub details: Details,
}

/// What the classic readers would give, and the puzzle to go beside it.
pub(super) type Split<E> = (Result<Position, E>, Option<Box<General>>);

impl General {
    pub fn plain(sudoku: Sudoku) -> Self {
        Self { sudoku, is_plain: true }
    }

    /// `None` if the text is in no notation.
    pub fn of_notation(text: &str) -> Option<Result<Self, Flaw>> {
        Some(match notation::read(text)? {
            Ok(notation::Reading { mut sudoku, warnings }) => {
                sudoku.about.warnings = warnings;
                sudoku.about.rule_marks.clone_from(&sudoku.marks);
                Ok(Self { sudoku, is_plain: false })
            }
            Err(refusal) => Err(Flaw::at(refusal.offset, Cause::Syntax(refusal.message))),
        })
    }

    /// Notes why it may not be the puzzle that was meant.
    pub fn doubt(&mut self, warning: impl Into<String>) {
        self.sudoku.about.warnings.push(warning.into());
    }

    /// What it is to code that knows only classic puzzles.
    pub fn position(&self) -> Result<Position, Cause> {
        let size = self.sudoku.size();
        self.sudoku.to_position().ok_or(if size == 9 { Cause::Variant } else { Cause::Size(size) })
    }
}

fn split(content: Result<General, Flaw>) -> Split<Flaw> {
    match content {
        Ok(general) => {
            (general.position().map_err(|cause| Flaw::at(0, cause)), Some(Box::new(general)))
        }
        Err(flaw) => (Err(flaw), None),
    }
}

impl Spotted {
    pub fn sure(span: Range<usize>, content: Result<General, Flaw>) -> Self {
        Self { span, content, certainty: Certainty::Sure }
    }

    pub fn sudoku(&self) -> Option<&Sudoku> {
        self.content.as_ref().ok().map(|general| &general.sudoku)
    }

    pub fn is_full(&self) -> bool {
        self.sudoku().is_some_and(Sudoku::is_full)
    }

    /// Its name and note, from the line that it was spotted in.
    pub fn details(&self, line: &str) -> Details {
        line::details_around(&line[..self.span.start], &line[self.span.end..])
    }

    pub fn split(self, line: &str) -> Split<Flaw> {
        let indent = line[..self.span.start].chars().count();
        let (position, general) = split(self.content);
        (position.map_err(|flaw| Flaw::at(indent + flaw.offset, flaw.cause)), general)
    }
}

impl Passage {
    pub fn new(length: usize, content: Result<General, Flaw>) -> Self {
        Self { length, content, details: Details::default() }
    }

    /// `source` is its text, which starts on this line.
    pub fn split(self, source: &[u8], line: u64) -> Split<Fault> {
        let place = |flaw: Flaw| {
            let before: String =
                String::from_utf8_lossy(source).chars().take(flaw.offset).collect();
            let before = before.replace("\r\n", "\n");
            let rows = || before.split(['\n', '\r']);
            let column = rows().next_back().map_or(0, |last| last.chars().count()) + 1;
            Fault { line: line + rows().count() as u64 - 1, column, cause: flaw.cause }
        };
        let (position, general) = split(self.content);
        (position.map_err(place), general)
    }
}

/// The puzzle in a line, a field or a string, unless that is one for the classic readers.
pub(super) fn find(text: &str, sizes: Sizes) -> Option<Spotted> {
    if is_too_short(text) {
        return None;
    }
    let classic = line::find(text, Several::TakeFirst).and_then(|it| it.content.ok());
    instead_of(classic.as_ref(), text, sizes)
}

/// Only ISS's items and Solo's IDs can be shorter than the smallest grid.
pub(super) fn is_too_short(text: &str) -> bool {
    text.len() < 16 && !text.starts_with('.') && !text.contains([':', '~'])
}

/// The same, where the classic readers have had their turn, and perhaps found a position.
#[inline]
pub(super) fn instead_of(classic: Option<&Position>, text: &str, sizes: Sizes) -> Option<Spotted> {
    // JSON may list 81 numbers among its rules.
    if classic.is_some_and(is_unsolved) && !text.contains('{') {
        return (text.len() >= layout::SHORTEST_CLASSIC)
            .then(|| layout::find(text, classic))
            .flatten();
    } else if classic.is_some() && text.len() == 81 && !may_be_layout(text.as_bytes()) {
        return None;
    }
    if notation::is_packed_link(text.trim_end()) {
        return spot::read(text, 0..text.trim_end().len());
    }
    // The sites for classic puzzles pack them in digits and letters too.
    let is_packed = || line::link::find(text, Several::TakeFirst).is_some();
    let plain = || sized::line::find(text, sizes).filter(|_| !is_packed());
    let spotted = spot::notation(text, classic).or_else(plain)?;
    let is_sure = spotted.certainty == Certainty::Sure;
    let outside = [&text[..spotted.span.start], &text[spotted.span.end..]].join(" ");
    let place = text[..spotted.span.start].chars().count();
    let beside = line::find(&outside, Several::TakeFirst);
    let is_beside_classic = match beside.map(|it| (it.span.start >= place, it.content)) {
        Some((follows, Ok(position))) => !(is_sure && follows && may_solve(&position, &spotted)),
        Some((_, Err(_))) => !is_sure && outside.len() > 2 * spotted.span.len().max(32),
        None => false,
    };
    (!is_beside_classic).then_some(spotted)
}

/// A variant's solution may have the digit 0 in each row, and then looks like a classic puzzle.
const GIVENS_BESIDE_ZEROS: usize = 72;

pub(super) fn is_unsolved(position: &Position) -> bool {
    position.givens().filled().len() < GIVENS_BESIDE_ZEROS
}

/// Whether the cells may be the variant's solution. One whose digits start at 0 is always refused.
fn may_solve(cells: &Position, variant: &Spotted) -> bool {
    let filled = cells.givens().filled().len();
    filled == 81 || filled == GIVENS_BESIDE_ZEROS && variant.content.is_err()
}

/// The puzzle in a notation that starts `offset` bytes ahead, if it may take more than that line.
pub(super) fn peek(text: &mut Text, offset: usize, cut: &mut Cut) -> io::Result<Option<Passage>> {
    match text.peek_line(offset)?.trim_ascii_start() {
        [b'{', ..] => object::peek(text, offset),
        [b'.', ..] => spread::peek(text, offset, cut),
        // An item that has lost its dot is no title.
        [b'A'..=b'Z', rest @ ..] if rest.contains(&b'~') => spread::peek(text, offset, cut),
        _ => Ok(None),
    }
}

/// The bytes of each word.
pub(super) fn words(
    text: &str,
    is_break: impl Fn(char) -> bool,
) -> impl Iterator<Item = Range<usize>> {
    text.split(is_break).filter(|word| !word.is_empty()).map(move |word| {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        start..start + word.len()
    })
}

/// Whether a command's argument is a puzzle of another size or with other rules, and no file's name.
#[doc(hidden)]
pub fn resembles_variant(text: &str) -> bool {
    let text = text.trim();
    let is_document = text.starts_with(['{', '[']) && text.contains(',');
    let is_whole = |spotted: Spotted| spotted.span.len() == text.len() || !text.contains('/');
    is_document || text.contains('\n') || find(text, Sizes::ANY).is_some_and(is_whole)
}
