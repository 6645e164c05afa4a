//! Peers that follow one of a list of cases: cages, dots, renban lines, sandwiches and X-sums.

use super::Place;
use super::sweep::{Cells, Singles};
use crate::solve::simd::{Halves, Vector};
use crate::variant::solve::filter::{DigitSets, Filter};
use crate::variant::solve::mask::{self, Mask};

/// With more, filtering one lane at a time is faster.
const MOST_CASES: usize = 200;

/// Case after case: the digits that the cells hold, and then those allowed in each cell.
pub(super) struct Cases(Vec<u16>);

impl Cases {
    /// The cases that these candidates leave, if the filter comes down to a few.
    pub fn new(filter: &Filter, root: &[Mask], size: usize) -> Option<Self> {
        let (all, count) = (mask::all(size), root.len());
        let mut cases = Self(Vec::new());
        match *filter {
            Filter::Sets(ref sets) => {
                sets.iter().try_for_each(|set| cases.add(root, set, |_| set))?
            }
            Filter::Sum(ref sum) => {
                let mut sets = with_sum(count, sum.total_of_cage()?, all)?;
                sets.try_for_each(|set| cases.add(root, set, |_| set))?;
            }
            Filter::Sandwich(total) => {
                let crusts = 1 | 1 << (size - 1);
                for length in 0..size - 1 {
                    for filling in with_sum(length, total, all ^ crusts)? {
                        for (start, end) in (0..).zip(length + 1..size) {
                            cases.add(root, all, |at| match at {
                                _ if at == start || at == end => crusts,
                                _ if (start..end).contains(&at) => filling,
                                _ => all ^ crusts ^ filling,
                            })?;
                        }
                    }
                }
            }
            Filter::XSum(total) => {
                for length in 1..=size {
                    let first = mask::only(length as i32);
                    for others in with_sum(length - 1, total - length as i32, all ^ first)? {
                        cases.add(root, all, |at| match at {
                            0 => first,
                            _ if at < length => others,
                            _ => all ^ first ^ others,
                        })?;
                    }
                }
            }
            _ => return None,
        }
        Some(cases)
    }

    /// `None` once there are too many.
    fn add(&mut self, root: &[Mask], digits: Mask, allowed: impl Fn(usize) -> Mask) -> Option<()> {
        if root.iter().enumerate().all(|(at, mask)| mask & allowed(at) != 0) {
            self.0.push(digits as u16);
            self.0.extend((0..root.len()).map(|at| allowed(at) as u16));
        }
        (self.0.len() <= MOST_CASES * (root.len() + 1)).then_some(())
    }

    /// How many times a sweep looks at a cell.
    pub fn visits(&self) -> usize {
        self.0.len()
    }

    /// Narrows `needed` to the digits that the cells cannot do without.
    #[inline(always)]
    pub fn apply<V: Vector>(
        &self,
        cells: &mut Cells<V>,
        places: &[Place],
        needed: &mut Halves<V>,
    ) -> Halves<V> {
        // With their number known, the cells stay in registers.
        match places.len() {
            2 => self.apply_to::<V, 2>(cells, &places[..2], needed),
            3 => self.apply_to::<V, 3>(cells, &places[..3], needed),
            4 => self.apply_to::<V, 4>(cells, &places[..4], needed),
            5 => self.apply_to::<V, 5>(cells, &places[..5], needed),
            _ => self.apply_to::<V, 16>(cells, places, needed),
        }
    }

    #[inline(always)]
    fn apply_to<V: Vector, const MOST: usize>(
        &self,
        cells: &mut Cells<V>,
        places: &[Place],
        needed: &mut Halves<V>,
    ) -> Halves<V> {
        let count = places.len().min(MOST);
        let [mut kept, mut within] = [[Halves::zero(); MOST]; 2];
        for case in self.0.chunks_exact(count + 1) {
            let (digits, mut singles) = (Halves::splat(case[0]), Singles::new());
            for at in 0..count {
                within[at] = cells[usize::from(places[at])] & Halves::splat(case[at + 1]);
                singles.note(within[at]);
            }
            for within in &mut within[..count] {
                *within = singles.narrow(*within);
            }
            let fits = singles.fit(digits);
            *needed = *needed & (digits | !fits);
            for at in 0..count {
                kept[at] = kept[at] | within[at] & fits;
            }
        }
        for at in 0..count {
            cells[usize::from(places[at])] = kept[at];
        }
        kept[0]
    }
}

/// The sets of so many of these digits that have this sum, unless they are too many.
fn with_sum(count: usize, total: i32, digits: Mask) -> Option<impl Iterator<Item = Mask>> {
    let most = (0..count as i32).map(|nth| mask::highest(digits) - nth).sum();
    let sets = match count > 0 && (1..=most).contains(&total) {
        true => Some(DigitSets::with_sum(count, total, digits)?),
        false => None,
    };
    let empty = (count == 0 && total == 0).then_some(0);
    Some(
        sets.into_iter()
            .flat_map(DigitSets::iter)
            .filter(move |set| set & !digits == 0)
            .chain(empty),
    )
}
