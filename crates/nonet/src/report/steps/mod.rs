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
mod mark;
mod picture;
mod svg;
mod text;

pub use json::to_json;
pub use mark::{Mark, mark};

use super::Page;
use crate::explain::{Obstacle, Step};
use crate::format::Records;
use crate::grid::Position;
use lesson::{Lesson, Outcome};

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

/// How much of a step is given away.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// The technique's name.
    Technique,
    /// That, and where to look.
    Place,
    /// Everything.
    #[default]
    Full,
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
    if style.format == Format::Html {
        html::START.as_bytes().clone_into(&mut page.header);
        page.footer = html::END.as_bytes();
    }
    let mut unexplained = 0;
    for record in records.iter() {
        let lesson = Lesson::new(record, board, style, &mut find);
        if let Outcome::Invalid(fault) = &lesson.outcome {
            page.faults.push(fault.clone());
        }
        unexplained += usize::from(!matches!(lesson.outcome, Outcome::Steps(_)));
        let written = match style.format {
            Format::Json => json::object(&lesson),
            Format::Html => html::section(&lesson),
            Format::Text | Format::Pictures | Format::ColoredPictures => text::paragraph(&lesson),
        };
        page.put(written.as_bytes());
    }
    unexplained
}
