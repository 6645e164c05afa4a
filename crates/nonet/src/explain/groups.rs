//! Each cell, and each digit in a house, is a group of candidates of which one is true.

use super::partners::{Partners, rivals};
use crate::grid::{Candidate, Cell};

/// For each cell and each of its houses: the house's index, and the cell's bit in it.
pub(super) static SPOTS: [[(u8, u16); 3]; 81] = {
    let mut spots = [[(0, 0); 3]; 81];
    let mut index = 0;
    while index < 81 {
        let cell = Cell::from_index(index);
        let [block, row, column] = cell.houses();
        spots[index] = [
            (block.index() as u8, 1 << (cell.row() % 3 * 3 + cell.column() % 3)),
            (row.index() as u8, 1 << cell.column()),
            (column.index() as u8, 1 << cell.row()),
        ];
        index += 1;
    }
    spots
};

/// The candidates that each group has left: as much of a [state](super::State) as links depend on.
pub(crate) struct Groups {
    pub(super) cells: [u16; 81],
    pub(super) houses: [[u16; 9]; 27],
}

/// Two bits beyond the nine. A group that has them is never left with one member.
const SETTLED: u16 = 0b11 << 9;

impl Groups {
    /// Visits the candidate's four groups, each with its bit there.
    #[inline]
    fn each<T>(
        &mut self,
        Candidate { cell, digit }: Candidate,
        mut visit: impl FnMut(&mut u16, u16) -> T,
    ) -> [T; 4] {
        let in_cell = visit(&mut self.cells[cell.index()], 1 << digit.index());
        let mut in_house = |nth: usize| {
            let (house, bit) = SPOTS[cell.index()][nth];
            visit(&mut self.houses[usize::from(house)][digit.index()], bit)
        };
        [in_cell, in_house(0), in_house(1), in_house(2)]
    }

    /// The candidate's partners in the groups that are not settled. It leaves them, if it `falls`.
    #[inline]
    pub fn partners(&mut self, candidate: Candidate, falls: bool) -> Partners {
        let others = self.each(candidate, |members, own| {
            let others = *members & !own;
            *members = if falls { others } else { *members };
            others
        });
        Partners::among(candidate, others)
    }

    /// Notes that the candidate is true, so that its groups have nothing more to tell.
    #[inline]
    pub fn settle(&mut self, candidate: Candidate) {
        self.each(candidate, |members, _| *members |= SETTLED);
    }

    /// The other members of its cell, if `in_cell`, and then of its box, row and column. Those that
    /// are in two come twice.
    #[inline]
    pub fn rivals(
        &mut self,
        candidate: Candidate,
        in_cell: bool,
    ) -> impl Iterator<Item = Candidate> + use<> {
        let mut others = self.each(candidate, |members, own| *members & !(own | SETTLED));
        others[0] = if in_cell { others[0] } else { 0 };
        rivals(candidate, others)
    }
}
