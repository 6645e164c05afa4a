//! Reading without chunks: a record at a time, or the only one.

use std::collections::VecDeque;
use std::io::Read;
use std::sync::Arc;

use super::record::{self, Beside, Entry};
use super::table::fields::Splitter;
use super::{
    Cause, Chunk, Details, Fault, Form, Parser, ReadError, Reader, Setup, cells, general, notation,
};
use crate::grid::{CellSet, Grid, Position};
use crate::variant::Sudoku;

/// A record keeps its chunk alive, so chunks are small.
const CHUNK_SIZE: usize = 1 << 16;

/// The records of a file or any other input, in whichever form it is.
///
/// ```
/// let file = format!("name,puzzle\nblank,{}\nshort,{}\n", ".".repeat(81), "1".repeat(80));
/// let records = nonet::read(file.as_bytes()).collect::<Result<Vec<_>, _>>()?;
/// assert_eq!(records[0].details().name.as_deref(), Some("blank"));
/// assert_eq!(records[1].position().unwrap_err().line, 3);
/// # Ok::<(), nonet::format::ReadError>(())
/// ```
pub fn read<'a>(input: impl Read + Send + 'a) -> IntoRecords<'a> {
    Reader::new(input, Form::Auto).into_iter()
}

/// An iterator over an input's records. It ends after an error, which is one of the whole input.
/// Its lower [size hint](Iterator::size_hint) is how many can be had without waiting.
#[derive(Debug)]
pub struct IntoRecords<'a> {
    reader: Option<Reader<'a>>,
    parser: Parser,
    ready: VecDeque<OwnedRecord>,
}

/// A puzzle in the input, or something that stands in the place of one.
#[derive(Clone, Debug)]
pub struct OwnedRecord {
    chunk: Arc<Chunk>,
    entry: Entry,
    position: Result<Position, Fault>,
    pub(super) beside: Option<Box<Beside>>,
    sheet: Option<Arc<str>>,
    has_warning: bool,
}

impl<'a> IntoIterator for Reader<'a> {
    type Item = Result<OwnedRecord, ReadError>;
    type IntoIter = IntoRecords<'a>;

    fn into_iter(self) -> IntoRecords<'a> {
        let reader = Some(self.with_chunk_size(CHUNK_SIZE));
        IntoRecords { reader, parser: Parser::default(), ready: VecDeque::new() }
    }
}

impl Iterator for IntoRecords<'_> {
    type Item = Result<OwnedRecord, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() {
            let (mut reader, mut chunk) = (self.reader.take()?, Chunk::default());
            match reader.fill(&mut chunk) {
                Ok(true) => self.take(Arc::new(chunk), reader.sheet().map(Arc::from)),
                Ok(false) => return None,
                Err(error) => return Some(Err(error)),
            }
            self.reader = Some(reader);
        }
        self.ready.pop_front().map(Ok)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.ready.len(), None)
    }
}

impl IntoRecords<'_> {
    fn take(&mut self, chunk: Arc<Chunk>, sheet: Option<Arc<str>>) {
        let records = self.parser.parse(&chunk);
        let mut warned_line = records.warning().map(|warning| warning.line);
        self.ready.extend(records.iter().zip(records.entries).map(|(record, entry)| OwnedRecord {
            chunk: Arc::clone(&chunk),
            entry: entry.clone(),
            position: record.position().cloned().map_err(Clone::clone),
            beside: record.beside().cloned().map(Box::new),
            sheet: sheet.clone(),
            has_warning: warned_line.take_if(|line| *line == record.line()).is_some(),
        }));
    }
}

impl OwnedRecord {
    /// The position as typed. Its digits may [clash](Self::clash).
    ///
    /// # Errors
    ///
    /// The reason why the text is not a position.
    pub fn position(&self) -> Result<&Position, &Fault> {
        self.position.as_ref()
    }

    /// The puzzle, if a [position](Self::position) cannot say all of it.
    pub fn variant(&self) -> Option<&Sudoku> {
        self.beside.as_ref()?.variant()
    }

    /// The puzzle, of any size and rules. Its digits may [clash](Self::clash).
    ///
    /// # Errors
    ///
    /// The reason why the text is no puzzle.
    pub fn sudoku(&self) -> Result<Sudoku, Fault> {
        match &self.beside {
            Some(beside) => Ok(beside.general.sudoku.clone()),
            None => self.position().map(Sudoku::from).map_err(Fault::of_any_rules),
        }
    }

    /// Its puzzle's [warnings](Sudoku::warnings).
    pub fn warnings(&self) -> &[String] {
        self.beside.as_ref().map_or(&[], |beside| beside.general.sudoku.warnings())
    }

    /// The first clash among the position's digits, placed at the later of its cells, or the first
    /// rule that a [variant](Self::variant)'s digits break.
    pub fn clash(&self) -> Option<Fault> {
        let breach = self.beside.as_ref().and_then(|beside| beside.breach(self.line()));
        breach.or_else(|| self.entry.clash(self.position().ok()?))
    }

    /// The name and other fields. They are parsed only now.
    pub fn details(&self) -> Details {
        record::details(&self.chunk, &self.entry, self.beside.as_deref(), &mut Splitter::default())
    }

    /// The line that the record starts on, from 1.
    pub fn line(&self) -> u64 {
        self.entry.line
    }

    /// The sheet that it is on, if the input is a workbook with several.
    pub fn sheet(&self) -> Option<&str> {
        self.sheet.as_deref()
    }

    /// What the user should be told about the record, though it is valid.
    pub fn warning(&self) -> Option<&Fault> {
        self.chunk.warning.as_ref().filter(|_| self.has_warning)
    }

    /// A fault at its start, for a problem that only the caller sees.
    #[doc(hidden)]
    pub fn fault(&self, problem: String) -> Fault {
        Fault { line: self.line(), column: 1, cause: Cause::Syntax(problem) }
    }

    /// The cells that may have been misread, if it was read from a picture.
    #[doc(hidden)]
    pub fn doubtful(&self) -> Option<CellSet> {
        self.chunk.shape.doubtful
    }

    /// What the user should be told about its reading, if it was read from a picture.
    #[doc(hidden)]
    pub fn picture_warnings(&self) -> &[Fault] {
        &self.chunk.shape.picture_warnings
    }
}

impl Reader<'_> {
    /// The position of an input that has just one record.
    ///
    /// # Errors
    ///
    /// If the input fails, has no record or several, or its record is invalid.
    pub fn only_position(self) -> Result<Position, ReadError> {
        self.only(|record| record.position)
    }

    /// The same for a puzzle of any size and rules.
    ///
    /// # Errors
    ///
    /// If the input fails, has no record or several, or its record is invalid.
    pub fn only_sudoku(self) -> Result<Sudoku, ReadError> {
        self.only(|record| record.sudoku())
    }

    /// What `take` makes of an input's one record.
    #[doc(hidden)]
    pub fn only<T>(self, take: fn(OwnedRecord) -> Result<T, Fault>) -> Result<T, ReadError> {
        let mut records = self.into_iter();
        let only = take(records.next().ok_or(ReadError::NoPuzzle)??)?;
        records.next().map_or(Ok(only), |second| second.and(Err(ReadError::Several)))
    }
}

impl Position {
    /// The one position in a text: 81 cells, a grid, a link, pencil marks or any other form.
    /// Its digits may clash.
    ///
    /// ```
    /// let position = nonet::Position::read(format!("4+1{}", ".".repeat(79)))?;
    /// assert_eq!(position.entries().filled().len(), 1);
    /// # Ok::<(), nonet::format::ReadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text has no position, several, or a damaged one.
    pub fn read(text: impl AsRef<[u8]>) -> Result<Self, ReadError> {
        let text = text.as_ref();
        // The usual form needs no reader, which would cost more than the solving.
        match cells::grid::<cells::Common>(text).filter(|_| text.len() == 81) {
            Some(givens) => Ok(givens.into()),
            None => Reader::new(text, Form::Argument).only_position(),
        }
    }
}

/// The givens of a text that is just a classic puzzle's 81 cells. That form needs no reader, which
/// would cost more than the solving.
#[inline]
pub(super) fn usual_grid(text: &[u8], setup: &Setup) -> Option<Grid> {
    let is_usual = text.len() == 81 && !setup.changes_classic() && !general::may_be_layout(text);
    is_usual.then(|| cells::grid::<cells::Common>(text)).flatten()
}

impl Sudoku {
    /// The one puzzle in a text, of any size and rules: cells, a grid, a link, JSON or any other
    /// form. Its digits may [break](Self::breach) a rule, and it may have [warnings](Self::warnings).
    ///
    /// ```
    /// let sudoku = nonet::Sudoku::read("....2.1....4....")?;
    /// assert_eq!((sudoku.size(), sudoku.given_count()), (4, 3));
    /// # Ok::<(), nonet::format::ReadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text has no puzzle, several, a damaged one, or one with a rule that is not known.
    pub fn read(text: impl AsRef<[u8]>) -> Result<Self, ReadError> {
        Self::read_with(text, &Setup::default())
    }

    /// The same, with a stated size, boxes or rules.
    ///
    /// # Errors
    ///
    /// The same, or if a rule does not fit the grid.
    pub fn read_with(text: impl AsRef<[u8]>, setup: &Setup) -> Result<Self, ReadError> {
        let text = text.as_ref();
        // A reader would unpack a link twice: to find the form, and then to read it.
        if let Ok(link) = str::from_utf8(text)
            && notation::is_packed_link(link)
            && let Some(Ok(mut general)) = general::General::of_notation(link)
            && setup.apply(&mut general).is_ok()
        {
            return Ok(general.sudoku);
        }
        match usual_grid(text, setup) {
            Some(givens) => Ok(Self::from(&Position::from(givens))),
            None => Reader::new(text, Form::Argument).with_setup(setup.clone()).only_sudoku(),
        }
    }
}
