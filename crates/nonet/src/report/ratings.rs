//! How hard each puzzle is, and the puzzles that are as hard as was asked.

use std::time::{Duration, Instant};

use super::original::Original;
use super::table::{Row, Table};
use super::value::Value;
use super::{Format, Histogram, Page, Style};
use crate::check::Status;
use crate::format::{Record, Records};
use crate::grid::Position;
use crate::rate::{Grade, Limits, Outcome, Rater, Rating};
use crate::solve::Solver;

const COLUMNS: [&str; 9] =
    ["status", "er", "ep", "ed", "grade", "hardest", "steps", "techniques", "at_least"];

/// Reports on difficulty. It keeps a [`Rater`], so use one for each thread.
///
/// With a `min` or a `max`, each report has only the puzzles that are known to lie in that range.
#[derive(Debug, Default)]
pub struct Ratings {
    /// The lowest rating that passes.
    pub min: Option<Rating>,
    /// The highest rating that passes. Work on a puzzle stops once it is past this.
    pub max: Option<Rating>,
    /// When to settle for a lower bound on one puzzle. It needs a platform with a clock.
    pub timeout: Option<Duration>,
    rater: Rater,
}

impl Ratings {
    /// Adds each record's puzzle with its rating.
    ///
    /// The columns are `status`, `er`, `ep`, `ed`, `grade`, `hardest`, `steps`, `techniques` and
    /// `at_least`.
    pub fn write(
        &mut self,
        solver: &mut Solver,
        records: &Records<'_>,
        style: Style,
        page: &mut Page,
    ) {
        let mut table = Table::new(&COLUMNS, records, style, page);
        let has_columns = matches!(style.format, Format::Csv | Format::Json);
        self.each_passing(solver, records, page, |record, outcome, page| {
            let shown = record.position().ok();
            match outcome {
                None => table.put_invalid(record, Row::INVALID, page),
                Some(outcome) if has_columns => {
                    table.put(record, Row { values: &values(outcome), shown, note: "" }, page);
                }
                Some(outcome) => {
                    table.put(record, Row { values: &[], shown, note: &note(outcome) }, page);
                }
            }
        });
    }

    /// Adds the records that pass as they came, so that the pages make a file of the same form.
    pub fn filter(&mut self, solver: &mut Solver, records: &Records<'_>, page: &mut Page) {
        let original = Original::new(records, page);
        self.each_passing(solver, records, page, |record, outcome, page| {
            if matches!(outcome, Some(Outcome::Rated(_) | Outcome::AtLeast(_))) {
                original.put_as_it_came(record, page);
            }
        });
    }

    /// Counts the records by rating. The page gets no text, only what went wrong.
    pub fn tally(
        &mut self,
        solver: &mut Solver,
        records: &Records<'_>,
        page: &mut Page,
    ) -> Histogram {
        let mut histogram = Histogram::default();
        self.each_passing(solver, records, page, |_, outcome, _| histogram.count(outcome));
        histogram
    }

    /// An invalid record has no outcome.
    fn each_passing(
        &mut self,
        solver: &mut Solver,
        records: &Records<'_>,
        page: &mut Page,
        mut visit: impl FnMut(Record<'_>, Option<&Outcome>, &mut Page),
    ) {
        let counts = solver.count_many(records.positions(), 2);
        for record in records.iter() {
            let counted = page.judge(record, &counts).zip(record.position().ok());
            let outcome = counted.map(|(&count, position)| self.rate(position, count));
            page.ambiguous += usize::from(outcome == Some(Outcome::Multiple));
            match self.passes(outcome.as_ref()) {
                Some(true) => visit(record, outcome.as_ref(), page),
                Some(false) => {}
                None => page.undecided += 1,
            }
        }
    }

    fn rate(&mut self, position: &Position, solutions: u64) -> Outcome {
        if solutions != 1 {
            return if solutions == 0 { Outcome::None } else { Outcome::Multiple };
        }
        let deadline = self.timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        let gives_up = || deadline.is_some_and(|deadline| Instant::now() >= deadline);
        let limits = Limits { max: self.max, gives_up: Some(&gives_up), ..Limits::default() };
        self.rater.rate_unique(position, limits)
    }

    /// `None` if the time ran out too soon to tell.
    fn passes(&self, outcome: Option<&Outcome>) -> Option<bool> {
        let highest = *Grade::Extreme.ratings().end();
        let range = self.min.unwrap_or(Rating::from_tenths(0))..=self.max.unwrap_or(highest);
        match outcome {
            Some(Outcome::Rated(rated)) => Some(range.contains(&rated.rating)),
            Some(Outcome::AtLeast(bound)) if bound > range.end() => Some(false),
            Some(Outcome::AtLeast(bound)) => {
                (range.contains(bound) && range.contains(&highest)).then_some(true)
            }
            _ => Some(self.min.is_none() && self.max.is_none()),
        }
    }
}

fn values(outcome: &Outcome) -> [Value<'_>; 9] {
    let mut values = [Value::Absent; 9];
    values[0] = Value::Text(Status::from(outcome).word());
    match outcome {
        Outcome::Rated(rated) => {
            return [
                values[0],
                Value::Rating(rated.rating),
                Value::Rating(rated.pearl),
                Value::Rating(rated.diamond),
                Value::Text(rated.grade().name()),
                rated.hardest.map_or(Value::Absent, |technique| Value::Text(technique.name())),
                Value::Number(rated.steps.iter().map(|&(_, count)| u64::from(count)).sum()),
                Value::Uses(&rated.steps),
                Value::Absent,
            ];
        }
        Outcome::AtLeast(bound) => values[8] = Value::Rating(*bound),
        Outcome::None | Outcome::Multiple => {}
    }
    values
}

fn note(outcome: &Outcome) -> String {
    match outcome {
        Outcome::Rated(rated) => format!("ED={rated} {}", rated.grade()),
        Outcome::AtLeast(bound) => format!("ED>={bound} {}", Status::Timeout),
        Outcome::None | Outcome::Multiple => Status::from(outcome).to_string(),
    }
}
