//! From a conflict to the clause that avoids it.

use std::cmp::Reverse;

use super::{Conflict, Literal, Reason, Sat, Theory};
use crate::sort;

/// How far back a literal's causes are followed to show that a clause can do without it.
const DEPTH_TRACED: usize = 24;

/// What the analysis of one conflict knows of a variable.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mark {
    Unseen,
    /// It is in the clause, or follows from what is.
    Covered,
    Uncovered,
}

impl<T: Theory> Sat<T> {
    /// Appends the true literals that gave this reason for `implied`.
    #[inline]
    fn push_causes(&mut self, implied: Option<Literal>, reason: Reason) {
        match reason {
            Reason::Chosen => {}
            Reason::Literal(cause) => self.causes.push(cause),
            Reason::Clause(clause) => {
                let others =
                    self.clauses.literals(clause).iter().filter(|&&it| Some(it) != implied);
                self.causes.extend(others.map(|&literal| !literal));
            }
            Reason::Theory(_) | Reason::Costly(_) => {
                self.theory.explain(implied, reason, &self.trail, &mut self.causes);
            }
        }
    }

    /// The clause of the first unique implication point, latest literal first. It is empty if
    /// the conflict rests on no choice.
    pub(super) fn analyse(&mut self, Conflict(implied, reason): Conflict) -> Vec<Literal> {
        self.causes.clear();
        self.causes.extend(implied.map(|literal| !literal));
        self.push_causes(implied, reason);
        // A theory may notice a conflict some choices after it arose.
        let level = self.causes.iter().map(|&cause| self.trail.level(cause)).max().unwrap_or(0);
        if level == 0 {
            return Vec::new();
        }
        let mut earlier = Vec::new();
        let (mut pending, mut at) = (0, self.trail.literals.len());
        let latest = loop {
            while let Some(cause) = self.causes.pop() {
                let variable = cause.variable();
                if self.marks[variable] == Mark::Unseen && self.trail.level(cause) > 0 {
                    self.mark(variable, Mark::Covered);
                    self.activity.bump(variable);
                    match self.trail.level(cause) == level {
                        true => pending += 1,
                        false => earlier.push(cause),
                    }
                }
            }
            let is_covered = |literal: &Literal| self.marks[literal.variable()] == Mark::Covered;
            at = self.trail.literals[..at].iter().rposition(is_covered).expect("one is pending");
            let literal = self.trail.literals[at];
            pending -= 1;
            if pending == 0 {
                break literal;
            }
            self.push_causes(Some(literal), self.trail.assignments[literal.variable()].reason);
        };
        let levels = earlier.iter().fold(0, |levels, &it| levels | self.level_bit(it));
        earlier.retain(|&literal| !self.follows(literal, levels, 0));
        sort::unstable_by_key(&mut earlier, |&it| {
            Reverse(self.trail.assignments[it.variable()].place)
        });
        self.steps += self.marked.len() as u64;
        self.marked.drain(..).for_each(|variable| self.marks[variable] = Mark::Unseen);
        std::iter::once(latest).chain(earlier).map(|literal| !literal).collect()
    }

    /// Whether the literal's causes are all covered. `levels` sums up those of the clause.
    fn follows(&mut self, literal: Literal, levels: u64, depth: usize) -> bool {
        let reason = self.trail.assignments[literal.variable()].reason;
        if matches!(reason, Reason::Chosen | Reason::Costly(_)) || depth == DEPTH_TRACED {
            return false;
        }
        let start = self.causes.len();
        self.push_causes(Some(literal), reason);
        let follows = (start..self.causes.len()).all(|at| {
            let cause = self.causes[at];
            match self.marks[cause.variable()] {
                _ if self.trail.level(cause) == 0 => true,
                Mark::Unseen if levels & self.level_bit(cause) != 0 => {
                    let follows = self.follows(cause, levels, depth + 1);
                    self.mark(
                        cause.variable(),
                        if follows { Mark::Covered } else { Mark::Uncovered },
                    );
                    follows
                }
                mark => mark == Mark::Covered,
            }
        });
        self.causes.truncate(start);
        follows
    }

    #[inline]
    fn level_bit(&self, literal: Literal) -> u64 {
        1 << (self.trail.level(literal) % 64)
    }

    #[inline]
    fn mark(&mut self, variable: usize, mark: Mark) {
        self.marks[variable] = mark;
        self.marked.push(variable);
    }
}
