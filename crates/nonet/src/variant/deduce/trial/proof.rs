//! The events of a trial that its failure rests on.

use std::collections::{BTreeMap, BTreeSet};

use super::{Event, Trial};
use crate::variant::deduce::cause::Cause;
use crate::variant::deduce::clue::Clue;
use crate::variant::rule::Spot;
use crate::variant::solve::mask::{self, Mask, is_single};

/// An assumption, and the way from it to something that cannot be filled.
pub(in crate::variant::deduce) struct Proof {
    /// The assumption comes first.
    pub lines: Vec<Line>,
    pub failure: Cause,
}

pub(in crate::variant::deduce) struct Line {
    pub cell: Spot,
    /// Whether the cell holds `digits`, rather than losing them.
    pub holds: bool,
    pub digits: Mask,
    /// The assumption has none.
    pub cause: Option<Cause>,
    /// The earlier lines that it rests on.
    pub grounds: BTreeSet<usize>,
}

/// For some events, the digits that they are needed to remove.
type Needs = BTreeMap<usize, Mask>;

impl Proof {
    pub fn consequences(&self) -> usize {
        self.lines.len() - 1
    }
}

impl Trial<'_> {
    /// `None` if it has more consequences than `most`.
    pub(super) fn proof(&self, failure: Cause, most: usize) -> Option<Proof> {
        let mut needs = self.grounds(failure, None, self.events.len(), &Needs::new());
        needs.entry(0).or_default();
        let mut lines = Vec::new();
        while let Some((index, lost)) = needs.pop_last() {
            if lines.len() + needs.len() > most {
                return None;
            }
            let Event { cell, kept, cause, horizon } = self.events[index];
            let holds = is_single(kept);
            let goal = (cell, if holds { !kept } else { lost });
            let grounds =
                cause.map(|it| self.grounds(it, Some(goal), horizon, &needs)).unwrap_or_default();
            grounds.iter().for_each(|(&event, digits)| *needs.entry(event).or_default() |= digits);
            let (digits, grounds) =
                (if holds { kept } else { lost }, grounds.into_keys().collect());
            lines.push((index, Line { cell, holds, digits, cause, grounds }));
        }
        let (events, mut lines): (Vec<_>, Vec<_>) = lines.into_iter().rev().unzip();
        for line in &mut lines {
            line.grounds =
                line.grounds.iter().map(|it| events.partition_point(|at| at < it)).collect();
        }
        Some(Proof { lines, failure })
    }

    /// The events before the horizon by which the cause takes the goal's digits from its cell, or
    /// without a goal, fails. It prefers those that are needed anyway.
    fn grounds(
        &self,
        cause: Cause,
        goal: Option<(Spot, Mask)>,
        horizon: usize,
        needed: &Needs,
    ) -> Needs {
        let removed = |cells: &[Spot], digits: Mask| {
            let mut found = Needs::new();
            for (event, digit) in cells.iter().flat_map(|&cell| self.removals(cell, horizon)) {
                if digit & digits != 0 {
                    *found.entry(event).or_default() |= digit;
                }
            }
            found
        };
        match cause {
            Cause::Cell(cell) => removed(&[cell], !0),
            Cause::House(house, digit) => removed(&self.logic.layout.houses()[house].cells, digit),
            Cause::Clue(source) => {
                let clue = self.logic.clue(source);
                let mut grounds = removed(&clue.cells, !0);
                let mut events: Vec<_> = grounds.keys().rev().copied().collect();
                events.sort_by_key(|event| *event == 0 || needed.contains_key(event));
                for event in events {
                    let mut fewer = grounds.clone();
                    fewer.remove(&event);
                    if self.suffices(clue, goal, horizon, &fewer) {
                        grounds = fewer;
                    }
                }
                grounds
            }
        }
    }

    fn suffices(
        &self,
        clue: &Clue,
        goal: Option<(Spot, Mask)>,
        horizon: usize,
        grounds: &Needs,
    ) -> bool {
        let left = |&cell: &Spot| {
            let counted =
                self.removals(cell, horizon).filter(|(event, _)| grounds.contains_key(event));
            counted.fold(self.start.masks[cell], |left, (_, digit)| left & !digit)
        };
        let mut masks: Vec<_> = clue.cells.iter().map(left).collect();
        let is_reached = |masks: &[Mask], (cell, lost): (Spot, Mask)| {
            clue.cells.iter().zip(masks).any(|(&it, mask)| it == cell && mask & lost == 0)
        };
        clue.narrow(&mut masks).is_none() || goal.is_some_and(|goal| is_reached(&masks, goal))
    }

    /// Each digit that the cell lost before the horizon, after the event that took it.
    fn removals(&self, cell: Spot, horizon: usize) -> impl Iterator<Item = (usize, Mask)> {
        let removers = &self.removers[cell * self.logic.layout.size()..];
        let lost = mask::bits(self.start.masks[cell] & !self.now.masks[cell]);
        lost.map(|index| (removers[index], 1 << index)).filter(move |&(event, _)| event < horizon)
    }
}
