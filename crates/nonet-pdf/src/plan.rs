//! Which puzzles go in which part of the book, and on what page that starts.

use std::ops::Range;

use nonet::Grid;
use nonet::rate::Grade;

use crate::Design;
use crate::layout::Arrangement;

/// The title page and the contents, after which the puzzles open on a right-hand page.
const FRONT_PAGES: usize = 2;

/// A puzzle with what a book says of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub(crate) givens: Grid,
    pub(crate) solution: Grid,
    pub(crate) grade: Grade,
}

impl Entry {
    /// The solution and the grade are printed as they are given, unchecked.
    pub fn new(givens: Grid, solution: Grid, grade: Grade) -> Self {
        Self { givens, solution, grade }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Puzzles,
    Answers,
}

/// Pages under one heading.
pub struct Part {
    pub heading: String,
    pub content: Content,
    pub arrangement: Arrangement,
    /// Indices, each one less than the puzzle's number.
    pub entries: Range<usize>,
    pub first_page: usize,
}

/// The parts of a book, in order.
pub struct Plan {
    pub parts: Vec<Part>,
    first_page: usize,
}

impl Plan {
    pub fn new(design: &Design) -> Self {
        Self {
            parts: Vec::new(),
            first_page: if design.front_matter { FRONT_PAGES + 1 } else { 1 },
        }
    }

    pub fn add(&mut self, heading: &str, content: Content, arrangement: Arrangement, count: usize) {
        let last = self.parts.last();
        let first_page =
            last.map_or(self.first_page, |last| last.first_page + last.pages().count());
        let start = last.filter(|last| last.content == content).map_or(0, |last| last.entries.end);
        let (heading, entries) = (heading.to_owned(), start..start + count);
        self.parts.push(Part { heading, content, arrangement, entries, first_page });
    }
}

impl Part {
    /// Each page's number, with its entries.
    pub fn pages(&self) -> impl Iterator<Item = (usize, Range<usize>)> {
        let (slots, end) = (self.arrangement.slots(), self.entries.end);
        let starts = self.entries.clone().step_by(slots);
        (self.first_page..).zip(starts.map(move |start| start..end.min(start + slots)))
    }
}

/// The grade as it is printed.
pub fn label(grade: Grade) -> String {
    let (initial, rest) = grade.name().split_at(1);
    initial.to_uppercase() + rest
}

/// Such as "120 puzzles, easy to hard".
pub fn summary(entries: &[Entry]) -> String {
    let grades = || entries.iter().map(|entry| entry.grade);
    let noun = if entries.len() == 1 { "puzzle" } else { "puzzles" };
    match grades().min().zip(grades().max()) {
        Some((low, high)) if low < high => format!("{} {noun}, {low} to {high}", entries.len()),
        Some((grade, _)) => format!("{} {grade} {noun}", entries.len()),
        None => String::new(),
    }
}
