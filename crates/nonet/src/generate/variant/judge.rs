//! How hard a draft is, by the cheapest test that tells.

use crate::rate::Grade;
use crate::stop::{Stop, Stopped};
use crate::variant::deduce::{Deducer, Reasoner};
use crate::variant::rules::Rules;
use crate::variant::{Probe, Sudoku};

/// About 4 ms. A draft whose uniqueness takes longer to prove is too hard for a person.
const MOST_WORK: u64 = 200_000;

/// Judges givens under one set of rules.
pub(super) struct Judge {
    pub deducer: Deducer,
    wanted: Option<Grade>,
    probe: Option<Probe>,
}

/// What the quick techniques make of a draft.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    TooEasy,
    Right,
    /// It is harder than they reach, or has several solutions.
    Stuck,
}

impl Judge {
    pub fn new(rules: &Rules, wanted: Option<Grade>) -> Self {
        Self { deducer: Deducer::new(rules), wanted, probe: None }
    }

    pub fn rules(&self) -> &Rules {
        self.deducer.rules()
    }

    /// The grade whose quick techniques may be used.
    pub fn reach(&self) -> Grade {
        self.wanted.map_or(Grade::Hard, |grade| grade.min(Grade::Hard))
    }

    /// The deducer stays where the techniques ended.
    pub fn verdict(&mut self, givens: &[u8]) -> Verdict {
        self.deducer.clear();
        for (cell, &digit) in givens.iter().enumerate().filter(|(_, digit)| **digit != 0) {
            self.deducer.give(cell, digit);
        }
        let easier = match self.wanted {
            None | Some(Grade::Easy) => None,
            Some(Grade::Medium) => Some(Grade::Easy),
            Some(Grade::Hard) => Some(Grade::Medium),
            Some(_) => Some(Grade::Hard),
        };
        if easier.is_some_and(|easier| self.deducer.fills(easier, &[])) {
            Verdict::TooEasy
        } else if easier < Some(Grade::Hard) && self.deducer.fills(self.reach(), &[]) {
            Verdict::Right
        } else {
            Verdict::Stuck
        }
    }

    /// The grade of the givens that were last found [stuck](Verdict::Stuck), if they are known to
    /// have one solution.
    pub fn grade(&mut self, givens: &[u8], stop: Stop) -> Result<Option<Grade>, Stopped> {
        let probe = self.probe.get_or_insert_with(|| Probe::new(self.deducer.rules()));
        let mut masks = probe.masks(givens);
        masks.iter_mut().zip(self.deducer.masks()).for_each(|(mask, left)| *mask &= left);
        if probe.count(&masks, MOST_WORK, stop)? != Some(1) {
            return Ok(None);
        }
        let puzzle = Sudoku::new(self.rules().clone(), givens.to_vec()).expect("the givens fit");
        Ok(Reasoner::new(&puzzle).hardest(stop)?.variant_grade())
    }
}
