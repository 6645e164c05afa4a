//! Explanations and hints, as text, pictures, JSON or a web page.
//!
//! ```
//! use nonet::format::{Chunk, Form, Parser, Reader};
//! use nonet::report::{Page, steps};
//! use nonet::{Solver, explain};
//!
//! let text = ".17369825632158947958724316825437169791586432346912758289643571573291684164875293";
//! let mut chunk = Chunk::default();
//! Reader::new(text.as_bytes(), Form::Line).fill(&mut chunk)?;
//! let (mut solver, mut parser, mut page) = (Solver::new(), Parser::default(), Page::default());
//! let path = |position: &_| explain::path(&mut solver, position);
//! steps::write(&parser.parse(&chunk), None, steps::Style::default(), &mut page, path);
//! assert!(String::from_utf8_lossy(page.text()).contains("only r1c1 is empty, so it is 4."));
//! # Ok::<(), nonet::format::ReadError>(())
//! ```

mod html;
mod json;
mod lesson;
mod pages;
mod picture;
mod svg;
mod text;

pub use crate::view::mark::mark;
pub use crate::view::{Level, Mark};
pub use json::to_json;

use std::io::{self, Write};

use super::Page;
use crate::explain::{Choices, Obstacle, Selection, Step, Technique};
use crate::format::Records;
use crate::grid::Position;
use crate::solve::Solver;
use lesson::{Lesson, Outcome};
use pages::Pages;

/// How steps are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Style {
    /// The layout.
    pub format: Format,
    /// What the steps are to each other.
    pub listing: Listing,
    /// How much of each is told.
    pub level: Level,
    /// Whether the steps are a [rater's path](crate::rate::Rater::path), and end with its rating.
    pub tells_rating: bool,
}

/// A way of writing steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Sentences.
    #[default]
    Text,
    /// Sentences, and grids of pencil marks in which symbols show the pattern.
    Pictures,
    /// The same with ANSI colours instead of symbols.
    ColoredPictures,
    /// An object on a line for each record.
    Json,
    /// A web page with diagrams, between the page's [header](Page::header) and footer.
    Html,
}

/// What a list of steps is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Listing {
    /// The way to the solution. Runs of singles are folded.
    #[default]
    Path,
    /// A few steps, each taken after the one before.
    Hint,
    /// Steps that all apply to the same position.
    Choices,
}

/// Adds the steps that `find` gives for each record, or why there are none.
///
/// The digits of `board` replace each record's entries, and its pencil marks, if it has any, the
/// record's. Returns how many records were invalid or met an [`Obstacle`].
pub fn write(
    records: &Records<'_>,
    board: Option<&Position>,
    style: Style,
    page: &mut Page,
    mut find: impl FnMut(&Position) -> Result<Vec<Step>, Obstacle>,
) -> usize {
    write_selection(records, board, style, page, |position| find(position).map(Selection::from))
}

/// The same as [`write()`], and it says how many steps `find` has left out.
pub fn write_selection(
    records: &Records<'_>,
    board: Option<&Position>,
    style: Style,
    page: &mut Page,
    mut find: impl FnMut(&Position) -> Result<Selection, Obstacle>,
) -> usize {
    put_frame(style, page);
    let mut unexplained = 0;
    for record in records.iter() {
        let lesson = Lesson::new(record, board, style, |start| find(start).map(Outcome::Steps));
        unexplained += usize::from(!lesson.is_explained());
        note_fault(&lesson, page);
        write_lesson(&lesson, &mut page.text).expect("a vector takes any text");
    }
    unexplained
}

/// The same as [`write()`] of the [available](crate::explain::available) steps as
/// [`Listing::Choices`], but in flat memory: each is written as it is found.
///
/// Whenever the page has grown large, and at the end, `hand_over` gets it to write and clear.
///
/// # Errors
///
/// The first that `hand_over` returns.
pub fn write_available<Error>(
    solver: &mut Solver,
    records: &Records<'_>,
    board: Option<&Position>,
    only: Option<Technique>,
    style: Style,
    page: &mut Page,
    mut hand_over: impl FnMut(&mut Page) -> Result<(), Error>,
) -> Result<usize, Error> {
    let style = Style { listing: Listing::Choices, ..style };
    put_frame(style, page);
    let mut unexplained = 0;
    for record in records.iter() {
        let lesson = Lesson::new(record, board, style, |start| {
            let choices = Choices::new(solver, start, only)?;
            // No step, or a lone one, is worded differently from the start.
            Ok(match choices.first(2) {
                few if few.len() < 2 => Outcome::Steps(few.into()),
                _ => Outcome::Streamed(Box::new(choices)),
            })
        });
        unexplained += usize::from(!lesson.is_explained());
        note_fault(&lesson, page);
        Pages::fill(page, &mut hand_over, |pages| write_lesson(&lesson, pages))?;
    }
    hand_over(page).map(|()| unexplained)
}

fn put_frame(style: Style, page: &mut Page) {
    if style.format == Format::Html {
        html::START.as_bytes().clone_into(&mut page.header);
        page.footer = html::END.as_bytes();
    }
}

fn note_fault(lesson: &Lesson, page: &mut Page) {
    if let Outcome::Invalid(fault) = &lesson.outcome {
        page.faults.push(fault.clone());
    }
}

fn write_lesson(lesson: &Lesson, out: impl Write) -> io::Result<()> {
    match lesson.style.format {
        Format::Json => json::write_line(lesson, out),
        Format::Html => html::write_section(lesson, out),
        Format::Text | Format::Pictures | Format::ColoredPictures => {
            text::write_paragraph(lesson, out)
        }
    }
}
