//! What is true so far, in the order in which it became so, and why.

use super::Literal;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Chosen,
    /// This true literal alone implies it.
    Literal(Literal),
    /// All other literals of the clause that starts here are false.
    Clause(u32),
    /// The theory can say why, given this note.
    Theory(u32),
    /// The same, at a cost that only a conflict's own analysis is worth.
    Costly(u32),
}

/// A reason that implies a false literal, or that cannot hold at all.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Conflict(pub Option<Literal>, pub Reason);

#[derive(Clone, Copy)]
pub(super) struct Assignment {
    pub reason: Reason,
    pub level: u32,
    pub place: u32,
}

pub(crate) struct Trail {
    pub(super) literals: Vec<Literal>,
    /// Where among the literals each choice stands.
    pub(super) choices: Vec<usize>,
    /// For each literal.
    pub(super) truth: Vec<bool>,
    /// For each variable that has a value.
    pub(super) assignments: Vec<Assignment>,
}

impl Trail {
    pub(super) fn new(variables: usize) -> Self {
        Self {
            literals: Vec::new(),
            choices: Vec::new(),
            truth: vec![false; 2 * variables],
            assignments: vec![Assignment { reason: Reason::Chosen, level: 0, place: 0 }; variables],
        }
    }

    #[inline]
    pub fn is_true(&self, literal: Literal) -> bool {
        self.truth[literal.index()]
    }

    /// Whether the literal was true before `later` was, if that is true at all.
    #[inline]
    pub fn was_true(&self, literal: Literal, later: Option<Literal>) -> bool {
        let place = |literal: Literal| self.assignments[literal.variable()].place;
        self.is_true(literal)
            && later.is_none_or(|later| !self.is_true(later) || place(literal) < place(later))
    }

    /// How many literals are true.
    #[inline]
    pub fn length(&self) -> usize {
        self.literals.len()
    }

    #[inline]
    pub fn imply(&mut self, literal: Literal, reason: Reason) -> Result<(), Conflict> {
        if self.is_true(!literal) {
            return Err(Conflict(Some(literal), reason));
        } else if !self.is_true(literal) {
            self.assign(literal, reason);
        }
        Ok(())
    }

    #[inline]
    pub(super) fn assign(&mut self, literal: Literal, reason: Reason) {
        let (level, place) = (self.choices.len() as u32, self.literals.len() as u32);
        self.truth[literal.index()] = true;
        self.assignments[literal.variable()] = Assignment { reason, level, place };
        self.literals.push(literal);
    }

    #[inline]
    pub(super) fn level(&self, literal: Literal) -> usize {
        self.assignments[literal.variable()].level as usize
    }

    #[inline]
    pub(super) fn is_open(&self, variable: usize) -> bool {
        !(self.truth[2 * variable] | self.truth[2 * variable + 1])
    }
}
