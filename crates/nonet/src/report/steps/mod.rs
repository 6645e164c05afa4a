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
//! steps::write(&parser.parse(&chunk), None, steps::StepStyle::default(), &mut page, path);
//! assert!(String::from_utf8_lossy(page.text()).contains("only r1c1 is empty, so it is 4."));
//! # Ok::<(), nonet::format::ReadError>(())
//! ```

mod pages;

pub use crate::view::mark::mark;
pub use crate::view::{Level, Listing, Mark};

use std::io::{self, Write};

use super::page::fault_of;
use super::table::title;
use super::{Page, json};
use crate::explain::{Choices, Obstacle, Selection, Step, Technique};
use crate::format::{Record, Records};
use crate::grid::Position;
use crate::solve::Solver;
use crate::view::explanation::Outcome;
use crate::view::picture::Ink;
use crate::view::{Explanation, StepView, html, text};
use pages::Pages;

#[doc(hidden)]
pub use self::{StepFormat as Format, StepStyle as Style};

/// How steps are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct StepStyle {
    /// The layout.
    pub format: StepFormat,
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
pub enum StepFormat {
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

/// Adds the steps that `find` gives for each record, or why there are none.
///
/// The digits of `board` replace each record's entries, and its pencil marks, if it has any, the
/// record's. Returns how many records were invalid or met an [`Obstacle`].
pub fn write(
    records: &Records<'_>,
    board: Option<&Position>,
    style: StepStyle,
    page: &mut Page,
    mut find: impl FnMut(&Position) -> Result<Vec<Step>, Obstacle>,
) -> usize {
    write_selection(records, board, style, page, |position| find(position).map(Selection::from))
}

/// The same as [`write()`], and it says how many steps `find` has left out.
pub fn write_selection(
    records: &Records<'_>,
    board: Option<&Position>,
    style: StepStyle,
    page: &mut Page,
    mut find: impl FnMut(&Position) -> Result<Selection, Obstacle>,
) -> usize {
    put_frame(style, page);
    let mut unexplained = 0;
    for record in records.iter() {
        let explanation =
            explain(record, board, style, page, |start| find(start).map(Outcome::Steps));
        unexplained += usize::from(!explanation.is_explained());
        write_as(style.format, &explanation, &mut page.text).expect("a vector takes any text");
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
    style: StepStyle,
    page: &mut Page,
    mut hand_over: impl FnMut(&mut Page) -> Result<(), Error>,
) -> Result<usize, Error> {
    let style = StepStyle { listing: Listing::Choices, ..style };
    put_frame(style, page);
    let mut unexplained = 0;
    for record in records.iter() {
        let explanation = explain(record, board, style, page, |start| {
            let choices = Choices::new(solver, start, only)?;
            // No step, or a lone one, is worded differently from the start.
            Ok(match choices.first(2) {
                few if few.len() < 2 => Outcome::Steps(few.into()),
                _ => Outcome::Streamed(Box::new(choices)),
            })
        });
        unexplained += usize::from(!explanation.is_explained());
        Pages::fill(page, &mut hand_over, |pages| write_as(style.format, &explanation, pages))?;
    }
    hand_over(page).map(|()| unexplained)
}

fn put_frame(style: StepStyle, page: &mut Page) {
    if style.format == StepFormat::Html {
        html::START.as_bytes().clone_into(&mut page.header);
        page.footer = html::END.as_bytes();
    }
}

/// Notes the record's fault on the page, if that is what stands in the way.
fn explain(
    record: Record<'_>,
    board: Option<&Position>,
    StepStyle { listing, level, tells_rating, .. }: StepStyle,
    page: &mut Page,
    find: impl FnOnce(&Position) -> Result<Outcome, Obstacle>,
) -> Explanation {
    let found = record.position().ok().map(|puzzle| Outcome::find(puzzle, board, find));
    let (position, mut outcome) = found.unzip();
    if matches!(outcome, None | Some(Outcome::Blocked(Obstacle::Clash(_))))
        && let Some(fault) = fault_of(record)
    {
        outcome = Some(Outcome::Invalid(format!("{}{}", fault.cause, super::advice(&fault.cause))));
        page.faults.push(fault);
    }
    let outcome = outcome.expect("a record has a position or a fault");
    Explanation { listing, level, tells_rating, title: title(record), position, outcome }
}

fn write_as(format: StepFormat, explanation: &Explanation, mut out: impl Write) -> io::Result<()> {
    match format {
        StepFormat::Text => text::write_paragraph(explanation, None, out),
        StepFormat::Pictures => text::write_paragraph(explanation, Some(Ink::Symbols), out),
        StepFormat::ColoredPictures => text::write_paragraph(explanation, Some(Ink::Color), out),
        StepFormat::Json => json::write(explanation, &mut out).and_then(|()| writeln!(out)),
        StepFormat::Html => html::write_section(explanation, out),
    }
}

/// The step as a JSON object, as `nonet explain --format json` lists it.
///
/// ```
/// use nonet::explain::Technique;
///
/// let grid: nonet::Grid = format!("{:.<81}", "12345678").parse()?;
/// let json = nonet::report::steps::to_json(&Technique::FullHouse.instances(&grid.into())[0]);
/// assert!(json.starts_with(r#"{"technique":"full-house","placements":[{"cell":"r1c9","digit":9}]"#));
/// # Ok::<(), nonet::ParseGridError>(())
/// ```
pub fn to_json(step: &Step) -> String {
    let mut text = Vec::new();
    json::put(&StepView::bare(step), &mut text);
    String::from_utf8(text).expect("JSON is UTF-8")
}
