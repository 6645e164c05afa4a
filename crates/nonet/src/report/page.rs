//! Where reports go, and the one rule for which records are invalid.

use crate::check::Status;
use crate::format::{Cause, Charset, Fault, Record, Records};
use crate::grid::Grid;
use crate::solve::{Answer, Solver};
use crate::stop::Stopped;

/// A report that can grow without bound hands its page over at this many bytes of text.
pub(super) const FULL_PAGE: usize = 1 << 18;

/// The text of a report, with what went wrong on the way.
#[derive(Clone, Debug, Default)]
pub struct Page {
    pub(super) text: Vec<u8>,
    pub(super) header: Vec<u8>,
    pub(super) joint: &'static [u8],
    pub(super) footer: &'static [u8],
    pub(super) charset: Charset,
    pub(super) faults: Vec<Fault>,
    warnings: Vec<Fault>,
    /// The report takes any size and rules, so it refuses a variant only if that is not read.
    pub(super) takes_variants: bool,
    pub(super) lists_doubtful_cells: bool,
    pub(super) only_converts: bool,
    unsolvable: usize,
    pub(super) ambiguous: usize,
    pub(super) undecided: usize,
}

/// What the solver says of one position.
pub(super) trait Finding {
    fn is_unsolvable(&self) -> bool;
}

impl Finding for Answer {
    fn is_unsolvable(&self) -> bool {
        matches!(self, Self::None)
    }
}

impl Finding for u64 {
    fn is_unsolvable(&self) -> bool {
        *self == 0
    }
}

impl Finding for Result<u64, Stopped> {
    fn is_unsolvable(&self) -> bool {
        *self == Ok(0)
    }
}

impl Page {
    /// Ends the line with the status.
    pub(super) fn put_status(&mut self, status: Status) {
        self.put(status.word().as_bytes());
        self.put(b"\n");
    }

    /// The report.
    pub fn text(&self) -> &[u8] {
        &self.text
    }

    /// What goes before the text, unless the page before had the same: CSV's header, XML's start.
    pub fn header(&self) -> &[u8] {
        &self.header
    }

    /// Whether the text may stand in a document that will end with `footer`, whatever its header.
    /// XML can have only one start.
    pub fn fits_before(&self, footer: &[u8]) -> bool {
        [self.footer, footer].iter().all(|footer| footer.starts_with(b"</"))
    }

    /// What goes between two pages that have text under the same header: a JSON array's comma.
    pub fn joint(&self) -> &'static [u8] {
        self.joint
    }

    /// What goes after the text of the last page with this header.
    pub fn footer(&self) -> &'static [u8] {
        self.footer
    }

    /// A fault for each record that was malformed or had clashing digits, in order.
    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    /// What the report has to add to the reader's [`warnings`].
    pub fn warnings(&self) -> &[Fault] {
        &self.warnings
    }

    /// Whether the text says what this warning would, or the report has no use for it.
    pub fn covers(&self, warning: &Fault) -> bool {
        match warning.cause {
            Cause::DoubtfulCells(_) => self.lists_doubtful_cells,
            Cause::UnsoundGivens(_) => self.only_converts,
            _ => false,
        }
    }

    /// How many valid records had no solution.
    pub fn unsolvable(&self) -> usize {
        self.unsolvable
    }

    /// How many records had several solutions, in a report that needs exactly one.
    pub fn ambiguous(&self) -> usize {
        self.ambiguous
    }

    /// How many records got no answer, or were left out by a filter, because their time ran out.
    pub fn undecided(&self) -> usize {
        self.undecided
    }

    /// Empties the page and keeps its memory.
    pub fn clear(&mut self) {
        self.text.clear();
        self.faults.clear();
        self.warnings.clear();
        self.takes_variants = false;
        self.lists_doubtful_cells = false;
        self.only_converts = false;
        self.header.clear();
        self.joint = b"";
        self.footer = b"";
        self.charset = Charset::default();
        self.unsolvable = 0;
        self.ambiguous = 0;
        self.undecided = 0;
    }

    /// The record's own among the chunk's `findings`. If it is invalid, notes why instead.
    #[inline(always)]
    pub(super) fn judge<'a, F: Finding>(
        &mut self,
        record: Record<'_>,
        findings: &'a [F],
    ) -> Option<&'a F> {
        let finding = record.position_index().ok().map(|index| &findings[index]);
        if finding.is_none_or(F::is_unsolvable) {
            let is_valid = self.note_failure(record);
            return finding.filter(|_| is_valid);
        }
        finding
    }

    /// Notes why a record has no solution, and returns whether it is valid all the same.
    #[cold]
    fn note_failure(&mut self, record: Record<'_>) -> bool {
        let fault = self.fault_of(record);
        let is_valid = fault.is_none();
        self.faults.extend(fault);
        self.unsolvable += usize::from(is_valid);
        // Whoever gives a picture may not expect its entries to count.
        if is_valid
            && record.is_picture()
            && record.position().is_ok_and(|it| Solver::small().count(it.givens(), 2) == 1)
        {
            self.warn(record, "the entries as read include a mistake, which `nonet hint` names");
        }
        is_valid
    }

    pub(super) fn fault_of(&self, record: Record<'_>) -> Option<Fault> {
        fault_of(record).map(|fault| if self.takes_variants { fault.of_any_rules() } else { fault })
    }

    /// Notes how a variant came out, with its solution if that is at hand. Returns its status,
    /// which is `Invalid` for `None` if its digits break a rule, and that breach.
    pub(super) fn judge_variant(
        &mut self,
        record: Record<'_>,
        status: Status,
        ours: Option<&[u8]>,
    ) -> (Status, Option<Fault>) {
        let fault =
            matches!(status, Status::None | Status::Invalid).then(|| record.clash()).flatten();
        let status = if fault.is_some() { Status::Invalid } else { status };
        self.faults.extend(fault.clone());
        self.unsolvable += usize::from(status == Status::None);
        self.undecided += usize::from(status == Status::Timeout);
        self.note_doubts(record);
        self.compare(record, status, ours);
        (status, fault)
    }

    /// Adds a variant's own warnings. A record that has a position gets them in every report.
    pub(super) fn note_doubts(&mut self, record: Record<'_>) {
        if record.position().is_err() {
            self.warnings.extend(doubts(record));
        }
    }

    /// Warns of each classic puzzle that came with a solution which is not ours. `finding` gives
    /// the status of a position, by its index, and its solution if that is at hand.
    pub(super) fn compare_classics<'a>(
        &mut self,
        records: &Records<'_>,
        finding: impl Fn(usize) -> (Status, Option<&'a Grid>),
    ) {
        for record in records.generals().filter(|record| record.variant().is_none()) {
            if let Ok((status, ours)) = record.position_index().map(&finding) {
                self.compare(record, status, ours.map(|grid| &grid.values()[..]));
            }
        }
    }

    fn compare(&mut self, record: Record<'_>, status: Status, ours: Option<&[u8]>) {
        if let Some(warning) = record.general().and_then(|it| it.solution_warning(status, ours)) {
            self.warn(record, warning);
        }
    }

    pub(super) fn warn(&mut self, record: Record<'_>, warning: &str) {
        self.warnings.push(doubt(record, warning));
    }

    #[inline]
    pub(super) fn put(&mut self, text: &[u8]) {
        self.text.extend_from_slice(text);
    }

    /// Writes the 81 digits of a full grid.
    #[inline]
    pub(super) fn put_solution(&mut self, solution: &Grid) {
        // A fixed length lets this be whole vectors; `extend` would leave a scalar tail.
        let mut digits = *solution.values();
        for digit in &mut digits {
            *digit += b'0';
        }
        self.put(&digits);
    }
}

/// What the user should be told of the records that have a position, whatever the report.
pub fn warnings(records: &Records<'_>) -> Vec<Fault> {
    let classics = records.generals().filter(|record| record.position().is_ok());
    let of_input = records.warning().into_iter().chain(records.picture_warnings());
    of_input.cloned().chain(classics.flat_map(doubts)).collect()
}

fn doubts(record: Record<'_>) -> impl Iterator<Item = Fault> {
    let warnings = record.general().map_or(&[][..], |sudoku| sudoku.warnings());
    warnings.iter().map(move |warning| doubt(record, warning))
}

/// A warning about the record.
pub fn doubt(record: Record<'_>, warning: &str) -> Fault {
    Fault { line: record.line(), column: 1, cause: Cause::Doubt(warning.into()) }
}

/// What the command adds to a cause, since the library knows no flags.
pub fn advice(cause: &Cause) -> &'static str {
    match cause {
        Cause::Ambiguous => " with --from",
        Cause::DoubtfulCells(_) | Cause::UnsoundGivens(_) => {
            "; to correct a misreading, edit what `nonet convert --format sdk` writes"
        }
        _ => "",
    }
}

/// Why a record is invalid where only its givens count, though it has a position.
pub(super) fn fault_of_marks(record: Record<'_>) -> Option<Fault> {
    let has_marks = record.position().is_ok() && record.variant()?.about.rule_marks.is_some();
    has_marks.then(|| Fault { line: record.line(), column: 1, cause: Cause::Variant })
}

pub(super) fn fault_of(record: Record<'_>) -> Option<Fault> {
    record.position().err().cloned().or_else(|| record.clash())
}
