//! Following one assumption until it stalls or contradicts itself.

use std::ops::ControlFlow::{self, Break, Continue};

use super::fact::{Facts, peers_with};
use super::inner::{self, Helps};
use super::{Fact, Rules, Workspace};
use crate::explain::State;
use crate::grid::{Candidate, CellSet, Digit, House};

/// What follows from an assumption.
pub(super) struct Trace {
    /// In the order derived, from the assumption on.
    pub entries: Vec<Entry>,
    /// Whether the last entry contradicts an earlier one. It is then not among the `known`.
    pub clashes: bool,
    pub known: Facts,
    pub helps: Helps,
    /// Each known candidate's entry. It is empty until a proof needs it.
    slots: Vec<u16>,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub fact: Fact,
    pub cause: Cause,
    /// The entry that was being followed, or with [`Cause::Help`], the help.
    pub source: u16,
    /// Its proof has at least this many facts.
    pub floor: u16,
}

#[derive(Clone, Copy)]
pub(super) enum Cause {
    Assumed,
    Excluded,
    LastInCell,
    LastInHouse(House),
    Help,
}

impl Default for Trace {
    fn default() -> Self {
        let (entries, helps, slots) = Default::default();
        Self { entries, clashes: false, known: Facts::EMPTY, helps, slots }
    }
}

impl Trace {
    /// Replaces the trace with that of this assumption.
    pub fn follow(&mut self, start: &State, assumed: Fact, rules: Rules, nested: &mut Workspace) {
        self.entries.clear();
        self.slots.clear();
        self.helps.clear();
        self.known = Facts::EMPTY;
        let not_false = std::array::from_fn(|index| start.places(Digit::from_index(index)));
        let mut follower = Follower { trace: self, state: start.clone(), not_false, rules };
        self.clashes = follower.run(assumed, nested).is_break();
    }

    /// The entry of a candidate that is known to be true or false.
    #[inline]
    pub fn slot(&mut self, candidate: Candidate) -> usize {
        if self.slots.is_empty() {
            self.slots.resize(729, 0);
            let known = &self.entries[..self.entries.len() - usize::from(self.clashes)];
            (0..).zip(known).for_each(|(at, entry)| self.slots[entry.fact.candidate.index()] = at);
        }
        self.slots[candidate.index()].into()
    }

    /// The two entries that contradict each other, the true one first.
    pub fn clash(&mut self) -> [usize; 2] {
        let last = self.entries.len() - 1;
        let fact = self.entries[last].fact;
        let other = self.slot(fact.candidate);
        if fact.holds { [last, other] } else { [other, last] }
    }
}

struct Follower<'a> {
    trace: &'a mut Trace,
    /// A false candidate leaves this only when its turn comes.
    state: State,
    not_false: [CellSet; 9],
    rules: Rules,
}

impl Follower<'_> {
    /// False facts take their turns in order. True ones do not wait.
    fn run(&mut self, assumed: Fact, nested: &mut Workspace) -> ControlFlow<()> {
        self.add(Entry { fact: assumed, cause: Cause::Assumed, source: 0, floor: 1 })?;
        if assumed.holds {
            self.follow_true(0)?;
        }
        let mut turn = 0;
        loop {
            while let Some(&entry) = self.trace.entries.get(turn) {
                if !entry.fact.holds {
                    self.follow_false(turn, entry)?;
                }
                turn += 1;
            }
            if let Rules::Dynamic(level @ 1..) = self.rules {
                self.take_help(level, nested)?;
            }
            if turn == self.trace.entries.len() {
                return Continue(());
            }
        }
    }

    #[inline]
    fn add(&mut self, entry: Entry) -> ControlFlow<()> {
        let fact = entry.fact;
        self.trace.entries.push(entry);
        if self.trace.known.contains(fact.opposite()) {
            return Break(());
        }
        self.trace.known.insert(fact);
        if !fact.holds {
            let places = &mut self.not_false[fact.candidate.digit.index()];
            *places = places.without(fact.candidate.cell);
        }
        Continue(())
    }

    #[inline]
    fn follow_true(&mut self, source: usize) -> ControlFlow<()> {
        let Entry { fact, floor, .. } = self.trace.entries[source];
        let Candidate { cell, digit } = fact.candidate;
        let excluded = |candidate| Entry {
            fact: Fact::off(candidate),
            cause: Cause::Excluded,
            source: source as u16,
            floor: floor + 1,
        };
        if self.rules != Rules::OneDigit {
            let others =
                self.state.candidates(cell).without(digit) - self.trace.known.false_in(cell);
            others.iter().try_for_each(|other| self.add(excluded(Candidate::new(cell, other))))?;
        }
        let peers = self.not_false[digit.index()] & cell.peers();
        peers_with(cell, digit, peers).try_for_each(|peer| self.add(excluded(peer)))
    }

    #[inline]
    fn follow_false(&mut self, source: usize, entry: Entry) -> ControlFlow<()> {
        let mut partners = self.state.partners(entry.fact.candidate);
        if self.rules == Rules::OneDigit {
            partners = partners.in_houses();
        }
        if self.rules != Rules::Static {
            self.state.remove(entry.fact.candidate);
        }
        let first = self.trace.entries.len();
        for (candidate, house) in partners.iter() {
            let cause = house.map_or(Cause::LastInCell, Cause::LastInHouse);
            let fact = Fact::on(candidate);
            if !self.trace.known.contains(fact) {
                self.add(Entry { fact, cause, source: source as u16, floor: entry.floor + 1 })?;
            }
        }
        (first..self.trace.entries.len()).try_for_each(|at| self.follow_true(at))
    }

    fn take_help(&mut self, level: u8, nested: &mut Workspace) -> ControlFlow<()> {
        let found = inner::find(&self.state, level, nested);
        if !found.is_empty() {
            self.trace.helps.begin_round(&self.state);
        }
        for help in found {
            let mut victims = help.victims(&self.state);
            victims.retain(|&victim| !self.trace.known.contains(Fact::off(victim)));
            if !victims.is_empty() {
                let source = self.trace.helps.push(help);
                victims.into_iter().try_for_each(|victim| {
                    self.add(Entry {
                        fact: Fact::off(victim),
                        cause: Cause::Help,
                        source,
                        floor: 2,
                    })
                })?;
            }
        }
        Continue(())
    }
}
