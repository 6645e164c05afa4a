//! Puzzles that are equivalent to earlier ones.

use super::Page;
use super::original::Original;
use super::page::fault_of;
use crate::equivalence::{Key, Seen, canon};
use crate::format::{Record, Records, is_telling, place};
use crate::grid::Position;
use crate::solve::{Answer, Solver};

/// The canonical forms of a chunk's puzzles. Finding them is the slow part, and needs no order.
#[derive(Clone, Debug, Default)]
pub struct CanonicalForms {
    keys: Vec<Option<Key>>,
    /// The records, counted from 0, that were to be compared by a solution and have not just one.
    improper: Vec<usize>,
}

impl CanonicalForms {
    /// One for the givens of each valid record, unless its pencil marks are the puzzle.
    pub fn of(records: &Records<'_>) -> Self {
        let keys = records.iter().map(|record| key_of(comparable(record)?)).collect();
        Self { keys, improper: Vec::new() }
    }

    /// One for the solution of each valid record. A puzzle with none or several stands for itself.
    pub fn of_solutions(solver: &mut Solver, records: &Records<'_>) -> Self {
        let as_set = |position: &Position| match is_in_marks(position) {
            true => position.clone(),
            false => Position::from(*position.givens()),
        };
        let puzzles: Vec<_> = records.positions().iter().map(as_set).collect();
        let (answers, mut improper) = (solver.solve_many(&puzzles), Vec::new());
        let key = |(nth, record): (usize, Record<'_>)| {
            let position = comparable(record)?;
            if let Answer::Unique(solution) = &answers[record.position_index().ok()?] {
                return Some(Key::of(&canon(solution)));
            }
            improper.push(nth);
            key_of(position)
        };
        Self { keys: records.iter().enumerate().map(key).collect(), improper }
    }
}

fn comparable<'a>(record: Record<'a>) -> Option<&'a Position> {
    record.position().ok().filter(|_| record.variant().is_none() && record.clash().is_none())
}

/// Where pencil marks make the puzzle, the few givens would not tell it from others.
fn is_in_marks(position: &Position) -> bool {
    position.marks().is_some() && !is_telling(position.givens())
}

fn key_of(position: &Position) -> Option<Key> {
    (!is_in_marks(position)).then(|| Key::of(&canon(position.givens())))
}

/// Remembers puzzles exactly, with where each first stood, in under 64 bytes a distinct one.
///
/// Each method takes the name of the input, a chunk's records, and the forms of those records.
/// Invalid records go to the page's faults. Variants are not compared, and stay.
#[derive(Debug, Default)]
pub struct Duplicates {
    seen: Seen,
    /// Each input's name, with how many puzzles had been seen before it.
    inputs: Vec<(usize, String)>,
    /// How many of those seen first are excluded.
    excluded: usize,
    /// How many had no form, and so count as distinct.
    uncompared: u64,
    repeats: u64,
    leaks: u64,
}

impl Duplicates {
    /// Only remembers the puzzles. It is to be used before [`Self::filter`] and [`Self::list`].
    pub fn exclude(
        &mut self,
        input: &str,
        records: &Records<'_>,
        forms: &CanonicalForms,
        page: &mut Page,
    ) {
        let counts = (self.uncompared, self.repeats, self.leaks);
        self.meet(input, records, forms, None, page, |_, _, _| {});
        (self.uncompared, self.repeats, self.leaks) = counts;
        self.excluded = self.seen.count();
    }

    /// Adds the records whose puzzles are new, as they came.
    pub fn filter(
        &mut self,
        input: &str,
        records: &Records<'_>,
        forms: &CanonicalForms,
        page: &mut Page,
    ) {
        let original = Original::new(records, page);
        self.meet(input, records, forms, Some(&original), page, |record, first, page| {
            if first.is_none() {
                original.put_as_it_came(record, page);
            }
        });
    }

    /// Adds a line for each puzzle that is not new: its `input:line`, a tab, and that of the first.
    pub fn list(
        &mut self,
        input: &str,
        records: &Records<'_>,
        forms: &CanonicalForms,
        page: &mut Page,
    ) {
        self.meet(input, records, forms, None, page, |record, first, page| {
            if let Some((other, line)) = first {
                let (own, first) = (place(input, record.line()), place(other, line));
                page.put(format!("{own}\t{first}\n").as_bytes());
            }
        });
    }

    /// How many puzzles were new, not counting the excluded.
    pub fn distinct(&self) -> u64 {
        (self.seen.count() - self.excluded) as u64 + self.uncompared
    }

    /// How many were equivalent to one of those.
    pub fn repeats(&self) -> u64 {
        self.repeats
    }

    /// How many were equivalent to an excluded one.
    pub fn leaks(&self) -> u64 {
        self.leaks
    }

    /// Visits each valid record, with the input and line of its first equivalent if it is not new.
    fn meet(
        &mut self,
        input: &str,
        records: &Records<'_>,
        forms: &CanonicalForms,
        original: Option<&Original>,
        page: &mut Page,
        mut visit: impl FnMut(Record<'_>, Option<(&str, u64)>, &mut Page),
    ) {
        if self.inputs.last().is_none_or(|(_, name)| name != input) {
            self.inputs.push((self.seen.count(), input.to_owned()));
        }
        for (nth, (record, &key)) in records.iter().zip(&forms.keys).enumerate() {
            if forms.improper.binary_search(&nth).is_ok() {
                page.warn(record, "it has no solution or several, so it is compared as a puzzle");
            }
            if record.variant().is_some() {
                page.warn(
                    record,
                    "only classic 9x9 puzzles are compared, so this one counts as distinct",
                );
            } else if let Some(fault) = key.is_none().then(|| fault_of(record)).flatten() {
                page.faults.push(fault);
                continue;
            }
            // A record that cannot be written must not make its equivalents repeats.
            if let Some(refusal) = original.and_then(|original| original.refusal(record)) {
                page.faults.push(refusal);
                continue;
            }
            self.uncompared += u64::from(key.is_none());
            let first =
                key.and_then(|key| self.seen.meet(key, record.line())).map(|(number, line)| {
                    *if number < self.excluded { &mut self.leaks } else { &mut self.repeats } += 1;
                    let after = self.inputs.partition_point(|&(before, _)| before <= number);
                    (self.inputs[after - 1].1.as_str(), line)
                });
            visit(record, first, page);
        }
    }
}
