//! The size of a proof: its facts, and the inner chains behind them.

use super::trace::{Cause, Trace};
use crate::explain::State;
use crate::grid::Candidate;
use crate::grid::mask::bits;

impl Trace {
    /// Visits the entries from which this one was derived. Returns the inner chain, if it used one.
    #[inline]
    pub fn premises(
        &mut self,
        at: usize,
        start: &State,
        mut visit: impl FnMut(usize),
    ) -> Option<(u64, u32)> {
        let entry = self.entries[at];
        let Candidate { cell, digit } = entry.fact.candidate;
        match entry.cause {
            Cause::Assumed => {}
            Cause::Excluded => visit(entry.source.into()),
            Cause::LastInCell => {
                let others = start.candidates(cell).without(digit);
                others.iter().for_each(|other| visit(self.slot(Candidate::new(cell, other))));
            }
            Cause::LastInHouse(house) => {
                let places = bits(start.spots(house, digit)).map(|nth| house.cell(nth));
                let others = places.filter(|&other| other != cell);
                others.for_each(|other| visit(self.slot(Candidate::new(other, digit))));
            }
            Cause::Help => {
                for nth in 0.. {
                    let grounds = self.helps.grounds(entry.source, start);
                    let Some(&premise) = grounds.premises.get(nth) else { return grounds.chain };
                    visit(self.slot(premise));
                }
            }
        }
        None
    }

    /// Visits the entries of an entry's proof, the latest first, while `visit` returns true.
    #[inline]
    pub fn proof(
        &mut self,
        end: usize,
        start: &State,
        mut visit: impl FnMut(usize, Option<(u64, u32)>) -> bool,
    ) -> bool {
        // Premises come before what they prove, so one pass downwards meets each entry once.
        let mut pending = [0_u64; 12];
        pending[end / 64] = 1 << (end % 64);
        for word in (0..=end / 64).rev() {
            while let Some(bit) = pending[word].checked_ilog2() {
                pending[word] ^= 1 << bit;
                let at = 64 * word + bit as usize;
                let mark = |premise: usize| pending[premise / 64] |= 1 << (premise % 64);
                let chain = self.premises(at, start, mark);
                if !visit(at, chain) {
                    return false;
                }
            }
        }
        true
    }
}

/// Adds up the branches of one step.
#[derive(Default)]
pub(super) struct Scales {
    /// An inner chain counts once, however often it is used.
    counted: Vec<u64>,
}

impl Scales {
    /// The size of the step whose branches end in these entries of these traces, if below `limit`.
    pub fn size(
        &mut self,
        traces: &mut [Trace],
        ends: &[(usize, usize)],
        start: &State,
        limit: u32,
    ) -> Option<u32> {
        let floor = |traces: &[Trace], &(trace, end): &(usize, usize)| {
            u32::from(traces[trace].entries[end].floor)
        };
        let mut to_come: u32 = ends.iter().map(|end| floor(traces, end)).sum();
        let mut size = 0;
        self.counted.clear();
        for branch in ends {
            if size + to_come >= limit {
                return None;
            }
            to_come -= floor(traces, branch);
            let (trace, mut facts) = (&mut traces[branch.0], 0);
            let fits = trace.proof(branch.1, start, |_, chain| {
                facts += 1;
                size += 1;
                if let Some((identity, inner)) = chain.filter(|it| !self.counted.contains(&it.0)) {
                    self.counted.push(identity);
                    size += inner;
                }
                size + to_come < limit
            });
            let floor = &mut trace.entries[branch.1].floor;
            *floor = facts.max(*floor);
            if !fits {
                return None;
            }
        }
        Some(size)
    }
}
