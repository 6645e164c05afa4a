//! Conflict-driven clause learning, with the "at most one" rules built in.

use std::ops::Range;

use super::literal::{Literal, VARIABLES};

/// Conflicts in the shortest run between restarts.
const RESTART_UNIT: u32 = 32;
/// How much more each conflict counts than the one before.
const ACTIVITY_GROWTH: f64 = 1.1;

#[derive(Clone, Copy)]
struct Clause {
    start: u32,
    end: u32,
}

impl Clause {
    fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Clone, Copy)]
enum Reason {
    Chosen,
    /// A candidate was placed that excludes this one. This holds its negation.
    Excluded(Literal),
    /// All other literals of the clause are false. The implied one is its first.
    Clause(Clause),
}

#[derive(Clone, Copy)]
struct Watch {
    clause: Clause,
    /// Another literal of the clause. While it is true the clause need not be read.
    blocker: Literal,
}

pub(super) struct Search {
    /// The clauses, end to end. The first two literals of each are watched.
    literals: Vec<Literal>,
    watches: Vec<Vec<Watch>>,
    is_true: [bool; 2 * VARIABLES],
    level: [u16; VARIABLES],
    reason: [Reason; VARIABLES],
    trail: Vec<Literal>,
    /// Where on the trail each choice stands.
    choices: Vec<usize>,
    propagated: usize,
    activity: [f64; VARIABLES],
    bump: f64,
    refuted: bool,
}

impl Search {
    pub fn new() -> Self {
        Self {
            literals: Vec::new(),
            watches: vec![Vec::new(); 2 * VARIABLES],
            is_true: [false; 2 * VARIABLES],
            level: [0; VARIABLES],
            reason: [Reason::Chosen; VARIABLES],
            trail: Vec::new(),
            choices: Vec::new(),
            propagated: 0,
            activity: [0.0; VARIABLES],
            bump: 1.0,
            refuted: false,
        }
    }

    /// Whether the literal holds in the model that [`Self::satisfy`] just found.
    pub fn is_true(&self, literal: Literal) -> bool {
        self.is_true[literal.index()]
    }

    /// Requires one of the literals from now on.
    pub fn require(&mut self, clause: &[Literal]) {
        self.undo_to(0);
        if clause.iter().any(|&literal| self.is_true(literal)) {
            return;
        }
        let open: Vec<_> =
            clause.iter().copied().filter(|&literal| !self.is_true(!literal)).collect();
        match open[..] {
            [] => self.refuted = true,
            [only] => self.assign(only, Reason::Chosen),
            _ => drop(self.store(&open)),
        }
    }

    /// Rules out the model just found.
    pub fn forbid_model(&mut self) {
        let other: Vec<_> = self.choices.iter().map(|&at| !self.trail[at]).collect();
        self.require(&other);
    }

    /// Whether there is a model, in which `assumption` holds if one is given.
    pub fn satisfy(&mut self, assumption: Option<Literal>) -> bool {
        self.undo_to(0);
        let (mut run, mut conflicts) = (1, 0);
        while !self.refuted {
            if let Some(conflict) = self.propagate() {
                self.learn_from(conflict);
                conflicts += 1;
            } else if conflicts >= RESTART_UNIT * luby(run) {
                (run, conflicts) = (run + 1, 0);
                self.undo_to(0);
            } else if let Some(assumed) = assumption.filter(|&assumed| !self.is_true(assumed)) {
                if self.is_true(!assumed) {
                    break;
                }
                self.choose(assumed);
            } else if let Some(literal) = self.most_active() {
                self.choose(literal);
            } else {
                return true;
            }
        }
        false
    }

    /// The open candidate most involved in recent conflicts, or else the first.
    fn most_active(&self) -> Option<Literal> {
        let (mut best, mut highest) = (None, -1.0);
        for (variable, &activity) in self.activity.iter().enumerate() {
            let literal = Literal::positive(variable);
            if activity > highest && !self.is_true(literal) && !self.is_true(!literal) {
                (best, highest) = (Some(literal), activity);
            }
        }
        best
    }

    fn choose(&mut self, literal: Literal) {
        self.choices.push(self.trail.len());
        self.assign(literal, Reason::Chosen);
    }

    fn assign(&mut self, literal: Literal, reason: Reason) {
        self.is_true[literal.index()] = true;
        self.level[literal.variable()] = self.choices.len() as u16;
        self.reason[literal.variable()] = reason;
        self.trail.push(literal);
    }

    fn undo_to(&mut self, level: usize) {
        let Some(&length) = self.choices.get(level) else { return };
        for literal in self.trail.drain(length..) {
            self.is_true[literal.index()] = false;
        }
        self.choices.truncate(level);
        self.propagated = length;
    }

    fn store(&mut self, literals: &[Literal]) -> Clause {
        let start = self.literals.len() as u32;
        self.literals.extend(literals);
        let clause = Clause { start, end: self.literals.len() as u32 };
        self.watches[literals[0].index()].push(Watch { clause, blocker: literals[1] });
        self.watches[literals[1].index()].push(Watch { clause, blocker: literals[0] });
        clause
    }

    /// Draws all consequences, or returns a clause whose literals are all false.
    fn propagate(&mut self) -> Option<Vec<Literal>> {
        while let Some(&literal) = self.trail.get(self.propagated) {
            self.propagated += 1;
            if literal.is_positive() {
                for &consequence in literal.consequences() {
                    if self.is_true(!consequence) {
                        return Some(vec![!literal, consequence]);
                    } else if !self.is_true(consequence) {
                        self.assign(consequence, Reason::Excluded(!literal));
                    }
                }
            }
            let mut watches = std::mem::take(&mut self.watches[(!literal).index()]);
            let mut conflict = None;
            watches.retain_mut(|watch| {
                conflict.is_some()
                    || self.is_true(watch.blocker)
                    || self.revisit(watch, !literal, &mut conflict)
            });
            self.watches[(!literal).index()] = watches;
            if let Some(clause) = conflict {
                return Some(self.literals[clause.range()].to_vec());
            }
        }
        None
    }

    /// Reads a clause whose watched literal became false. Returns whether the watch stays.
    fn revisit(
        &mut self,
        watch: &mut Watch,
        falsified: Literal,
        conflict: &mut Option<Clause>,
    ) -> bool {
        let literals = &mut self.literals[watch.clause.range()];
        if literals[0] == falsified {
            literals.swap(0, 1);
        }
        let first = literals[0];
        watch.blocker = first;
        if self.is_true[first.index()] {
            return true;
        }
        if let Some(open) = (2..literals.len()).find(|&at| !self.is_true[(!literals[at]).index()]) {
            literals.swap(1, open);
            self.watches[literals[1].index()].push(*watch);
            return false;
        }
        if self.is_true(!first) {
            *conflict = Some(watch.clause);
        } else {
            self.assign(first, Reason::Clause(watch.clause));
        }
        true
    }

    /// The false literals that forced the variable, unless it was chosen.
    fn causes(&self, variable: usize) -> Option<&[Literal]> {
        match &self.reason[variable] {
            Reason::Chosen => None,
            Reason::Excluded(literal) => Some(std::slice::from_ref(literal)),
            Reason::Clause(clause) => Some(&self.literals[clause.range()][1..]),
        }
    }

    /// Learns the clause of the first unique implication point, and jumps back to use it.
    fn learn_from(&mut self, conflict: Vec<Literal>) {
        if self.choices.is_empty() {
            self.refuted = true;
            return;
        }
        let mut learnt = self.analyse(conflict);
        learnt[1..].sort_by_key(|literal| std::cmp::Reverse(self.level[literal.variable()]));
        self.undo_to(learnt.get(1).map_or(0, |literal| self.level[literal.variable()].into()));
        let reason =
            if learnt.len() == 1 { Reason::Chosen } else { Reason::Clause(self.store(&learnt)) };
        self.assign(learnt[0], reason);

        self.bump *= ACTIVITY_GROWTH;
        if self.bump > 1e100 {
            self.activity.iter_mut().for_each(|activity| *activity /= self.bump);
            self.bump = 1.0;
        }
    }

    /// Resolves the conflict until just its first literal is from the latest choice.
    fn analyse(&mut self, mut causes: Vec<Literal>) -> Vec<Literal> {
        let mut seen = [false; VARIABLES];
        let mut earlier = Vec::new();
        let (mut pending, mut at) = (0, self.trail.len());
        loop {
            for literal in causes.drain(..) {
                let (variable, level) = (literal.variable(), self.level[literal.variable()]);
                if level > 0 && !std::mem::replace(&mut seen[variable], true) {
                    self.activity[variable] += self.bump;
                    if usize::from(level) == self.choices.len() {
                        pending += 1;
                    } else {
                        earlier.push(literal);
                    }
                }
            }
            at -= 1;
            while !seen[self.trail[at].variable()] {
                at -= 1;
            }
            pending -= 1;
            if pending == 0 {
                break;
            }
            causes.extend(self.causes(self.trail[at].variable()).unwrap_or_default());
        }
        let is_known =
            |cause: &Literal| seen[cause.variable()] || self.level[cause.variable()] == 0;
        earlier.retain(|literal| {
            !self.causes(literal.variable()).is_some_and(|all| all.iter().all(is_known))
        });
        earlier.insert(0, !self.trail[at]);
        earlier
    }
}

/// Luby's sequence 1, 1, 2, 1, 1, 2, 4, …, counted from 1.
fn luby(mut nth: u32) -> u32 {
    while !(nth + 1).is_power_of_two() {
        nth -= (1 << nth.ilog2()) - 1;
    }
    nth.div_ceil(2)
}
