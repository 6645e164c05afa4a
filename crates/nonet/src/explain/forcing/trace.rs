//! Following one assumption until it stalls or contradicts itself.

use std::ops::ControlFlow::{self, Break, Continue};

use super::fact::Facts;
use super::inner::{self, Helps};
use super::{Fact, Rules, Workspace};
use crate::explain::State;
use crate::explain::groups::Groups;
use crate::grid::{Candidate, House};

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
        let mut follower = Follower { trace: self, groups: start.groups(), rules };
        self.clashes = follower.run(start, assumed, nested).is_break();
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
    /// A false candidate leaves these only when its turn comes.
    groups: Groups,
    rules: Rules,
}

impl Follower<'_> {
    /// False facts take their turns in order. True ones do not wait.
    fn run(&mut self, start: &State, assumed: Fact, nested: &mut Workspace) -> ControlFlow<()> {
        self.add(Entry { fact: assumed, cause: Cause::Assumed, source: 0, floor: 1 })?;
        if assumed.holds {
            self.groups.settle(assumed.candidate);
            self.follow_true(0)?;
        }
        let (mut turn, mut state) = (0, None);
        while turn < self.trace.entries.len() {
            let first = turn;
            // A true fact's groups are settled, so its turn does nothing, and needs no branch.
            while let Some(&entry) = self.trace.entries.get(turn) {
                self.follow_false(turn, entry)?;
                turn += 1;
            }
            if let Rules::Dynamic(level @ 1..) = self.rules {
                let state = state.get_or_insert_with(|| start.clone());
                let fallen = self.trace.entries[first..].iter().filter(|it| !it.fact.holds);
                fallen.for_each(|entry| state.remove(entry.fact.candidate));
                self.take_help(state, level, nested)?;
            }
        }
        Continue(())
    }

    /// Records the entry, unless its fact is known. No branch depends on that, as none could be guessed.
    #[inline]
    fn add(&mut self, entry: Entry) -> ControlFlow<()> {
        let Trace { entries, known, .. } = self.trace;
        let count = entries.len() + usize::from(!known.contains(entry.fact));
        entries.push(entry);
        if known.contains(entry.fact.opposite()) {
            return Break(());
        }
        entries.truncate(count);
        known.insert(entry.fact);
        Continue(())
    }

    #[inline]
    fn follow_true(&mut self, source: usize) -> ControlFlow<()> {
        let Entry { fact, floor, .. } = self.trace.entries[source];
        let (cause, source, floor) = (Cause::Excluded, source as u16, floor + 1);
        let mut rivals = self.groups.rivals(fact.candidate, self.rules != Rules::OneDigit);
        rivals
            .try_for_each(|rival| self.add(Entry { fact: Fact::off(rival), cause, source, floor }))
    }

    #[inline]
    fn follow_false(&mut self, source: usize, entry: Entry) -> ControlFlow<()> {
        let mut partners = self.groups.partners(entry.fact.candidate, self.rules != Rules::Static);
        if self.rules == Rules::OneDigit {
            partners = partners.in_houses();
        }
        if partners.is_empty() {
            return Continue(());
        }
        let first = self.trace.entries.len();
        for (candidate, house) in partners.iter() {
            let cause = house.map_or(Cause::LastInCell, Cause::LastInHouse);
            let fact = Fact::on(candidate);
            self.add(Entry { fact, cause, source: source as u16, floor: entry.floor + 1 })?;
            self.groups.settle(candidate);
        }
        (first..self.trace.entries.len()).try_for_each(|at| self.follow_true(at))
    }

    fn take_help(&mut self, state: &State, level: u8, nested: &mut Workspace) -> ControlFlow<()> {
        let found = inner::find(state, level, nested);
        if !found.is_empty() {
            self.trace.helps.begin_round(state);
        }
        for help in found {
            let mut victims = help.victims(state);
            victims.retain(|&victim| !self.trace.known.contains(Fact::off(victim)));
            if !victims.is_empty() {
                let (cause, source) = (Cause::Help, self.trace.helps.push(help));
                victims.into_iter().try_for_each(|victim| {
                    self.add(Entry { fact: Fact::off(victim), cause, source, floor: 2 })
                })?;
            }
        }
        Continue(())
    }
}
