//! The lanes' candidates, in as many vectors as this CPU needs for them.

use super::plan::Plan;
use super::sweep::{self, Cells};
use super::{LANES, Place};
use crate::solve::simd::{ForVector, Halves, Vector};
use crate::variant::solve::mask::Mask;

/// Waiting until no cell loses a candidate takes more sweeps than it saves.
const MOST_LOST_BEFORE_A_GUESS: u16 = 16;

/// What a sweep made of a lane.
#[derive(Clone, Copy)]
pub(super) enum Verdict {
    Unsettled,
    Refuted {
        step: usize,
    },
    Solved,
    /// Little more follows without a guess, which is best made here.
    Stuck {
        cell: Place,
    },
}

/// The lanes, whatever the vector.
pub(super) trait Banks {
    fn load(&mut self, lane: usize, masks: &[u16]);
    fn unload(&self, lane: usize, masks: &mut [u16]);
    fn set(&mut self, lane: usize, cell: Place, digits: u16);
    fn sweep(&mut self, plan: &Plan, prices: &[u16], is_busy: [bool; LANES]) -> [Verdict; LANES];

    /// What the filters that take one lane at a time have done.
    fn work(&self) -> u64;
}

impl ForVector for Box<dyn Banks> {
    fn new<V: Vector>() -> Self {
        let bank = |_| Bank::<V> {
            cells: bytemuck::zeroed_box(),
            before: bytemuck::zeroed_box(),
            passed: Vec::new(),
            work: 0,
        };
        Box::new((0..LANES / Halves::<V>::LANES).map(bank).collect::<Vec<_>>())
    }
}

/// The lanes of one vector.
struct Bank<V> {
    cells: Box<Cells<V>>,
    /// What they were when the sweep began.
    before: Box<Cells<V>>,
    /// For each cell of each slow filter, the candidates that the filter last let pass.
    passed: Vec<Halves<V>>,
    work: u64,
}

impl<V: Vector> Banks for Vec<Bank<V>> {
    fn load(&mut self, lane: usize, masks: &[u16]) {
        let cells = self[lane / Halves::<V>::LANES].cells.iter_mut();
        cells
            .zip(masks)
            .for_each(|(cell, &mask)| cell.lanes_mut()[lane % Halves::<V>::LANES] = mask);
    }

    fn unload(&self, lane: usize, masks: &mut [u16]) {
        let cells = self[lane / Halves::<V>::LANES].cells.iter();
        cells.zip(masks).for_each(|(cell, mask)| *mask = cell.lanes()[lane % Halves::<V>::LANES]);
    }

    fn set(&mut self, lane: usize, cell: Place, digits: u16) {
        let cell = &mut self[lane / Halves::<V>::LANES].cells[usize::from(cell)];
        cell.lanes_mut()[lane % Halves::<V>::LANES] = digits;
    }

    fn sweep(&mut self, plan: &Plan, prices: &[u16], is_busy: [bool; LANES]) -> [Verdict; LANES] {
        let mut verdicts = [Verdict::Unsettled; LANES];
        let width = Halves::<V>::LANES;
        let shares = verdicts.chunks_mut(width).zip(is_busy.chunks(width));
        for (bank, (verdicts, is_busy)) in self.iter_mut().zip(shares) {
            if is_busy.contains(&true) {
                bank.sweep(plan, prices, is_busy, verdicts);
            }
        }
        verdicts
    }

    fn work(&self) -> u64 {
        self.iter().map(|bank| bank.work).sum()
    }
}

impl<V: Vector> Bank<V> {
    fn sweep(&mut self, plan: &Plan, prices: &[u16], is_busy: &[bool], verdicts: &mut [Verdict]) {
        let (cells, before) = (&mut *self.cells, &mut *self.before);
        let report = V::enter(
            #[inline(always)]
            || sweep::sweep(cells, before, plan, prices),
        );
        for (lane, verdict) in verdicts.iter_mut().enumerate().filter(|(lane, _)| is_busy[*lane]) {
            let (step, lost) =
                (report.steps_survived.lanes()[lane].into(), report.lost.lanes()[lane]);
            let is_full = report.price.lanes()[lane] == u16::MAX;
            *verdict = if step < plan.steps.len() {
                Verdict::Refuted { step }
            } else if lost > if is_full { 0 } else { MOST_LOST_BEFORE_A_GUESS } {
                Verdict::Unsettled
            } else if let Some(verdict) = self.filter_slowly(plan, lane) {
                verdict
            } else if is_full {
                Verdict::Solved
            } else {
                Verdict::Stuck { cell: report.cheapest.lanes()[lane] as Place }
            };
        }
    }

    /// Applies the filters that have no vector form to one lane. `None` if they change nothing.
    #[inline]
    fn filter_slowly(&mut self, plan: &Plan, lane: usize) -> Option<Verdict> {
        let (mut verdict, mut end) = (None, 0);
        for (index, (cells, filter)) in plan.slow.iter().enumerate() {
            let start = end;
            end += cells.len();
            self.passed.resize(end.max(self.passed.len()), bytemuck::Zeroable::zeroed());
            let now = cells.iter().map(|&cell| self.cells[usize::from(cell)].lanes()[lane]);
            if now.clone().eq(self.passed[start..end].iter().map(|passed| passed.lanes()[lane])) {
                continue;
            }
            self.work += 4 * cells.len() as u64;
            let mut masks: Vec<Mask> = now.map(Mask::from).collect();
            let refuted = Verdict::Refuted { step: plan.steps.len() + index };
            if filter.refutes(&mut masks) {
                return Some(refuted);
            }
            let mut is_passed = true;
            for (&cell, &kept) in cells.iter().zip(&masks) {
                let digits = &mut self.cells[usize::from(cell)].lanes_mut()[lane];
                is_passed &= *digits == kept as u16;
                *digits &= kept as u16;
                if *digits == 0 {
                    return Some(refuted);
                }
            }
            if is_passed {
                let passed = self.passed[start..end].iter_mut();
                passed.zip(masks).for_each(|(passed, kept)| passed.lanes_mut()[lane] = kept as u16);
            } else {
                verdict = Some(Verdict::Unsettled);
            }
        }
        verdict
    }
}
