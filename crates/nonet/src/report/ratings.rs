//! How hard each puzzle is, and the puzzles that are as hard as was asked.

use std::time::{Duration, Instant};

use super::original::Original;
use super::table::{Row, Table};
use super::value::Value;
use super::variants::{Shown, VariantRow};
use super::{Format, Histogram, Page, Style};
use crate::check::Status;
use crate::explain::Hindrance;
use crate::format::{Cause, Fault, Record, Records};
use crate::grid::Position;
use crate::rate::{Grade, Graded, Limits, Outcome, Rater, Rating};
use crate::solve::Solver;
use crate::variant::Sudoku;

const COLUMNS: [&str; 9] =
    ["status", "er", "ep", "ed", "grade", "hardest", "steps", "techniques", "at_least"];

const NO_NUMBER: &str = "a puzzle of another size or with other rules has a grade but no rating; \
    choose it by grade, such as --min hard";

/// Reports on difficulty. It keeps a [`Rater`], so use one for each thread.
///
/// With a `min` or a `max`, each report has only the puzzles that are known to lie in that range.
/// A variant has a grade and no rating.
#[derive(Debug, Default)]
pub struct Ratings {
    /// The lowest rating that passes.
    pub min: Option<Rating>,
    /// The highest rating that passes. Work on a puzzle stops once it is past this.
    pub max: Option<Rating>,
    /// When to settle for a lower bound on one puzzle. It needs a platform with a clock.
    pub timeout: Option<Duration>,
    /// Whether `min` and `max` were given as grades. Only then can they judge a variant.
    pub is_by_grade: bool,
    rater: Rater,
}

/// What was found out about a record.
pub(super) enum Difficulty<'a> {
    /// It is malformed, or a classic puzzle whose digits clash.
    Invalid,
    Classic(Outcome),
    Graded(&'a Sudoku, Graded),
    /// A variant without a grade, and the rule that its digits break, if they do.
    Ungraded(&'a Sudoku, Status, Option<Fault>),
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
        self.each_passing(solver, records, page, |record, difficulty, page| {
            let values = &if has_columns { values(&difficulty) } else { [Value::Absent; 9] };
            let note = &if has_columns { String::new() } else { note(&difficulty) };
            let row = |sudoku| VariantRow { sudoku, values, shown: Shown::Puzzle, note };
            match &difficulty {
                Difficulty::Invalid => table.put_invalid(record, Row::INVALID, page),
                Difficulty::Classic(_) => {
                    table.put(record, Row { values, shown: record.position().ok(), note }, page);
                }
                Difficulty::Graded(sudoku, _) => table.put_variant(record, row(sudoku), None, page),
                Difficulty::Ungraded(sudoku, _, fault) => {
                    table.put_variant(record, row(sudoku), fault.clone(), page);
                }
            }
        });
    }

    /// Adds the records that pass as they came, so that the pages make a file of the same form.
    pub fn filter(&mut self, solver: &mut Solver, records: &Records<'_>, page: &mut Page) {
        let original = Original::new(records, page);
        self.each_passing(solver, records, page, |record, difficulty, page| {
            use Difficulty::{Classic, Graded};
            if matches!(difficulty, Classic(Outcome::Rated(_) | Outcome::AtLeast(_)) | Graded(..)) {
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
        self.each_passing(solver, records, page, |_, difficulty, _| histogram.count(&difficulty));
        histogram
    }

    fn each_passing(
        &mut self,
        solver: &mut Solver,
        records: &Records<'_>,
        page: &mut Page,
        mut visit: impl FnMut(Record<'_>, Difficulty<'_>, &mut Page),
    ) {
        page.takes_variants = true;
        let counts = solver.count_many(records.positions(), 2);
        for record in records.iter() {
            let difficulty = match (record.position(), record.variant()) {
                (Err(_), Some(_)) if self.filters() && !self.is_by_grade => {
                    let cause = Cause::Syntax(NO_NUMBER.into());
                    page.faults.push(Fault { line: record.line(), column: 1, cause });
                    continue;
                }
                (Err(_), Some(sudoku)) => self.grade(record, sudoku, page),
                (position, _) => match page.judge(record, &counts).zip(position.ok()) {
                    Some((&count, position)) => Difficulty::Classic(self.rate(position, count)),
                    None => Difficulty::Invalid,
                },
            };
            page.ambiguous += usize::from(difficulty.status() == Status::Multiple);
            match self.passes(&difficulty) {
                Some(true) => visit(record, difficulty, page),
                Some(false) => {}
                None => page.undecided += 1,
            }
        }
    }

    fn rate(&mut self, position: &Position, solutions: u64) -> Outcome {
        if solutions != 1 {
            return if solutions == 0 { Outcome::None } else { Outcome::Multiple };
        }
        let gives_up = self.clock();
        let limits = Limits { max: self.max, gives_up: Some(&gives_up), ..Limits::default() };
        self.rater.rate_unique(position, limits)
    }

    fn grade<'a>(&self, record: Record<'_>, sudoku: &'a Sudoku, page: &mut Page) -> Difficulty<'a> {
        let found = sudoku.rate_until(&self.clock());
        let status = match &found {
            Ok(found) => found.as_ref().map_or_else(Hindrance::status, |_| Status::Unique),
            Err(_) => Status::Timeout,
        };
        let (status, fault) = page.judge_variant(record, status, None);
        match found {
            Ok(Ok(graded)) => Difficulty::Graded(sudoku, graded),
            _ => Difficulty::Ungraded(sudoku, status, fault),
        }
    }

    /// Says when one puzzle's time, which starts now, has run out.
    fn clock(&self) -> impl Fn() -> bool + use<> {
        let deadline = self.timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        move || deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }

    fn filters(&self) -> bool {
        self.min.is_some() || self.max.is_some()
    }

    /// `None` if a classic puzzle's time ran out too soon to tell.
    fn passes(&self, difficulty: &Difficulty<'_>) -> Option<bool> {
        let highest = *Grade::Extreme.ratings().end();
        let range = self.min.unwrap_or(Rating::from_tenths(0))..=self.max.unwrap_or(highest);
        match difficulty {
            Difficulty::Classic(Outcome::Rated(rated)) => Some(range.contains(&rated.rating)),
            Difficulty::Classic(Outcome::AtLeast(bound)) if bound > range.end() => Some(false),
            Difficulty::Classic(Outcome::AtLeast(bound)) => {
                (range.contains(bound) && range.contains(&highest)).then_some(true)
            }
            Difficulty::Graded(_, graded) => Some(range.contains(graded.grade.ratings().start())),
            _ => Some(!self.filters()),
        }
    }
}

impl Difficulty<'_> {
    pub fn status(&self) -> Status {
        match self {
            Self::Invalid => Status::Invalid,
            Self::Classic(outcome) => outcome.into(),
            Self::Graded(..) => Status::Unique,
            Self::Ungraded(_, status, _) => *status,
        }
    }
}

fn values<'a>(difficulty: &'a Difficulty<'_>) -> [Value<'a>; 9] {
    let mut values = [Value::Absent; 9];
    values[0] = Value::Text(difficulty.status().word());
    match difficulty {
        Difficulty::Classic(Outcome::Rated(rated)) => {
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
        Difficulty::Classic(Outcome::AtLeast(bound)) => values[8] = Value::Rating(*bound),
        Difficulty::Graded(_, Graded { grade, technique }) => {
            [values[4], values[5]] = [grade.name(), technique.name()].map(Value::Text);
        }
        _ => {}
    }
    values
}

fn note(difficulty: &Difficulty<'_>) -> String {
    match difficulty {
        Difficulty::Classic(Outcome::Rated(rated)) => format!("ED={rated} {}", rated.grade()),
        Difficulty::Classic(Outcome::AtLeast(bound)) => format!("ED>={bound} {}", Status::Timeout),
        Difficulty::Graded(_, Graded { grade, technique }) => {
            format!("hardest={technique} {grade}")
        }
        _ => difficulty.status().to_string(),
    }
}
