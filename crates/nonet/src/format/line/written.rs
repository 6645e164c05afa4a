//! A puzzle that is written out in a line, and which of several grids there it is.

use std::ops::Range;

use super::run::{self, Run};
use super::spaced;
use crate::format::fault::{Cause, Flaw};
use crate::format::{Form, marks, pair};
use crate::grid::Position;

/// What to make of a line with two unrelated puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(in crate::format) enum Several {
    #[default]
    Refuse,
    TakeFirst,
}

impl Several {
    pub fn of(form: Form) -> Self {
        if form == Form::Line { Self::TakeFirst } else { Self::Refuse }
    }
}

/// The puzzle in a line, or what is wrong with it.
pub(in crate::format) struct Reading {
    pub content: Result<Position, Flaw>,
    /// The characters that it takes.
    pub span: Range<usize>,
}

/// Reads the cells of a line, unless it holds nothing like a puzzle.
pub(super) fn find(text: &str, several: Several) -> Option<Reading> {
    if text.contains("SumoCueV") || text.starts_with("3x3:") {
        return Some(Reading { content: Err(Flaw::at(0, Cause::Variant)), span: 0..0 });
    }
    let narrowed = run::narrow(text);
    if let Some(content) = marks::read_hodoku(text) {
        return Some(Reading { content, span: 0..narrowed.len() });
    }
    let mut runs = run::find(text, &narrowed);
    if runs.is_empty() {
        runs = spaced::find(text, &narrowed);
    }
    of_runs(runs, several)
}

/// The reading of a line with these runs.
pub(super) fn of_runs(mut runs: Vec<Run>, several: Several) -> Option<Reading> {
    let start = runs.first()?.span.start;
    Some(match choose(&runs, several) {
        Some(index) => {
            let Run { span, reading } = runs.swap_remove(index);
            Reading { content: reading, span }
        }
        None => Reading { content: Err(Flaw::at(start, Cause::Ambiguous)), span: 0..0 },
    })
}

/// The run that stands for the line. A solution never stands in for a damaged puzzle.
fn choose(runs: &[Run], several: Several) -> Option<usize> {
    let is_variant = |run: &Run| matches!(run.reading, Err(Flaw { cause: Cause::Variant, .. }));
    if runs.len() == 1 || runs.iter().any(is_variant) {
        return Some(runs.iter().position(is_variant).unwrap_or(0));
    }
    let (indices, open): (Vec<_>, Vec<_>) = runs
        .iter()
        .enumerate()
        .filter_map(|(index, run)| Some((index, run.reading.as_ref().ok()?.clone())))
        .filter(|(_, position)| !pair::is_full(position.givens()))
        .unzip();
    if open.is_empty() {
        return Some(runs.iter().position(|run| run.reading.is_err()).unwrap_or(0));
    }
    pair::choose(&open).or((several == Several::TakeFirst).then_some(0)).map(|nth| indices[nth])
}
