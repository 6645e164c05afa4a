//! The clauses, each watched at its first two literals.

use super::{Conflict, Literal, Reason, Trail};
use crate::sort;

/// Before a clause's literals stand their number, and its glue.
const HEADER: usize = 2;
/// Clauses of no more glue are kept for good.
const LASTING_GLUE: u32 = 3;

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// Another literal of the clause. While it is true the clause need not be read.
    blocker: Literal,
}

pub(super) struct Clauses {
    /// The clauses, end to end.
    words: Vec<Literal>,
    /// For each literal, the clauses to look at when it becomes false.
    watches: Vec<Vec<Watch>>,
    /// How many may be forgotten.
    pub passing: usize,
    pub visits: u64,
}

impl Clauses {
    pub fn new(variables: usize) -> Self {
        Self { words: Vec::new(), watches: vec![Vec::new(); 2 * variables], passing: 0, visits: 0 }
    }

    #[inline]
    pub fn literals(&self, clause: u32) -> &[Literal] {
        &self.words[clause as usize + HEADER..][..self.words[clause as usize].index()]
    }

    /// Stores two literals or more. The glue is how many levels they span; with 0 they stay.
    pub fn add(&mut self, literals: &[Literal], glue: u32) -> u32 {
        let clause = self.words.len() as u32;
        self.words.extend([Literal(literals.len() as u32), Literal(glue)]);
        self.words.extend(literals);
        self.watches[literals[0].index()].push(Watch { clause, blocker: literals[1] });
        self.watches[literals[1].index()].push(Watch { clause, blocker: literals[0] });
        self.passing += usize::from(glue > LASTING_GLUE);
        clause
    }

    /// Draws what the clauses imply now that this literal is false.
    #[inline]
    pub fn propagate(&mut self, falsified: Literal, trail: &mut Trail) -> Result<(), Conflict> {
        if self.watches[falsified.index()].is_empty() {
            return Ok(());
        }
        let mut watches = std::mem::take(&mut self.watches[falsified.index()]);
        let mut outcome = Ok(());
        self.visits += watches.len() as u64;
        watches.retain_mut(|watch| {
            if trail.is_true(watch.blocker) || outcome.is_err() {
                return true;
            }
            let start = watch.clause as usize;
            let length = self.words[start].index();
            let literals = &mut self.words[start + HEADER..][..length];
            let other = Literal(literals[0].0 ^ literals[1].0 ^ falsified.0);
            watch.blocker = other;
            if trail.is_true(other) {
                return true;
            }
            if let Some(open) = literals[2..].iter().position(|&it| !trail.is_true(!it)) {
                [literals[0], literals[1], literals[open + 2]] =
                    [other, literals[open + 2], falsified];
                self.watches[literals[1].index()].push(*watch);
                return false;
            }
            outcome = trail.imply(other, Reason::Clause(watch.clause));
            true
        });
        self.watches[falsified.index()] = watches;
        outcome
    }

    /// With no choice standing, drops the passing clauses of most glue, which is half of them.
    pub fn thin_out(&mut self, trail: &Trail) {
        let words = std::mem::take(&mut self.words);
        let mut clauses = Vec::new();
        let mut rest = &words[..];
        while let [length, glue, after @ ..] = rest {
            let literals;
            (literals, rest) = after.split_at(length.index());
            clauses.push((glue.0, literals));
        }
        clauses.reverse();
        sort::by_key(&mut clauses, |&(glue, _)| glue);
        clauses.truncate(clauses.len() - self.passing / 2);
        self.watches.iter_mut().for_each(Vec::clear);
        self.passing = 0;
        let mut open = Vec::new();
        for (glue, literals) in clauses.into_iter().rev() {
            if !literals.iter().any(|&literal| trail.is_true(literal)) {
                open.clear();
                open.extend(literals.iter().filter(|&&literal| !trail.is_true(!literal)));
                self.add(&open, glue);
            }
        }
    }
}
