//! The bounds of a weighted sum of groups of peers, as in [`filter::Sum`].
//!
//! The highest digits of a cell are the lowest of its mirror image, so one routine finds both.

use super::Place;
use super::sweep::Cells;
use crate::solve::simd::{Halves, Vector};
use crate::variant::solve::filter::{self, Group};

const MOST_CELLS: usize = 32;

pub(super) struct Sum {
    groups: Vec<Group>,
    /// How far the total is above the least that the terms could ever be, and below the most.
    room: [u16; 2],
}

impl Sum {
    /// `None` if its numbers are too large for a lane.
    pub fn new(sum: &filter::Sum) -> Option<Self> {
        let (groups, total) = (sum.groups().to_vec(), i64::from(sum.total()));
        let (mut least, mut most) = (0, 0);
        for group in &groups {
            let weight = i64::from(group.weight) * (group.end - group.start) as i64;
            least += weight.min(16 * weight);
            most += weight.max(16 * weight);
        }
        let is_small = most - least < 1 << 15 && groups.last()?.end <= MOST_CELLS;
        let room = [(total - least) as u16, (most - total) as u16];
        (is_small && (least..=most).contains(&total)).then_some(Self { groups, room })
    }

    #[inline(always)]
    pub fn apply<V: Vector>(
        &self,
        cells: &mut Cells<V>,
        places: &[Place],
        scratch: &mut Scratch<V>,
    ) -> Halves<V> {
        let mut spare = [Halves::splat(self.room[0]), Halves::splat(self.room[1])];
        let mut health = !Halves::zero();
        for group in &self.groups {
            let (places, sides) =
                (&places[group.start..group.end], &mut scratch.0[group.start..group.end]);
            for (sides, &place) in sides.iter_mut().zip(places) {
                *sides = [cells[usize::from(place)], cells[usize::from(place)].reversed()];
            }
            let mut extremes =
                [least::<V, 0>(sides, &mut health), least::<V, 1>(sides, &mut health)];
            if group.weight < 0 {
                extremes = [extremes[1], extremes[0]];
            }
            let weight = Halves::splat(group.weight.unsigned_abs() as u16);
            spare = [spare[0] - extremes[0] * weight, spare[1] - extremes[1] * weight];
        }
        let (mut weight, mut reach) = (0, spare);
        for group in &self.groups {
            if group.weight != weight {
                weight = group.weight;
                reach = [divided(spare[0], weight).bit(), divided(spare[1], weight).bit()];
                if weight < 0 {
                    reach = [reach[1], reach[0]];
                }
            }
            for at in group.start..group.end {
                let (cell, [low, high]) = (&mut cells[usize::from(places[at])], scratch.0[at]);
                *cell =
                    *cell & (low * reach[0]).less_one() & (high * reach[1]).less_one().reversed();
                health = health.min(*cell);
            }
        }
        health & ((spare[0] | spare[1]) >> 15).is_zero()
    }
}

/// For each cell, a value from each side.
pub(super) struct Scratch<V>(pub [[Halves<V>; 2]; MOST_CELLS]);

/// The least sum of the places of some peers' bits. Each cell's candidates are replaced by the
/// first bit that it cannot have while the sum stays so.
#[inline(always)]
fn least<V: Vector, const SIDE: usize>(
    cells: &mut [[Halves<V>; 2]],
    health: &mut Halves<V>,
) -> Halves<V> {
    if let [cell] = cells {
        let lowest = cell[SIDE].lowest();
        cell[SIDE] = lowest + lowest;
        return lowest.place();
    }
    let mut available = Halves::zero();
    for cell in &mut *cells {
        available = available | cell[SIDE];
        cell[SIDE] = cell[SIDE] | !cell[SIDE].less_one();
    }
    let (mut free, mut least) = (available, Halves::zero());
    for cell in &*cells {
        let taken = (free & cell[SIDE]).lowest();
        free = free ^ taken;
        least = least + taken.place();
        *health = health.min(taken);
    }
    for cell in cells {
        let above = free & cell[SIDE];
        cell[SIDE] = (available & !above & above.less_one()).filled_down() + Halves::splat(1);
    }
    least
}

/// It may round up, which only keeps a candidate too many.
#[inline(always)]
fn divided<V: Vector>(number: Halves<V>, weight: i32) -> Halves<V> {
    match weight.unsigned_abs() {
        1 => number,
        weight => number.overflow_of_product(Halves::splat((1_u32 << 16).div_ceil(weight) as u16)),
    }
}
