//! The causes of what the theory implied, found when a conflict asks for them.

use super::theory::Candidates;
use super::{cell_and_digit, holds};
use crate::sat::{Literal, Reason, Trail};
use crate::variant::rule::Spot;
use crate::variant::solve::mask::{self, Mask, is_single};

/// Why the theory implied a literal, packed into a reason's note.
pub(super) enum Note {
    /// It was the cell's last candidate.
    Naked,
    /// It was the digit's last place in the house that starts here.
    Hidden(usize),
    /// It lost its last partner in this cell, through this table.
    Link(Spot, usize),
}

impl Note {
    #[inline]
    pub fn reason(self) -> Reason {
        Reason::Theory(match self {
            Self::Naked => 0,
            Self::Hidden(house) => house << 2 | 1,
            Self::Link(cell, table) => table << 12 | cell << 2 | 2,
        } as u32)
    }

    #[inline]
    fn of(note: usize) -> Self {
        match note % 4 {
            0 => Self::Naked,
            1 => Self::Hidden(note >> 2),
            _ => Self::Link((note >> 2) % 1024, note >> 12),
        }
    }
}

impl Candidates<'_> {
    pub fn explain_note(
        &self,
        note: u32,
        implied: Literal,
        trail: &Trail,
        causes: &mut Vec<Literal>,
    ) {
        let (cell, digit) = cell_and_digit(implied);
        match Note::of(note as usize) {
            Note::Naked => {
                let others = mask::bits(self.root[cell] & !(1 << digit));
                causes.extend(others.map(|other| !holds(cell, other)));
            }
            Note::Hidden(house) => {
                let others = self.model.houses[house..][..self.model.size].iter();
                let others = others.filter(|&&it| it != cell && self.root[it] >> digit & 1 != 0);
                causes.extend(others.map(|&other| !holds(other, digit)));
            }
            Note::Link(from, table) => {
                let partners = self.root[from] & self.model.tables[table ^ 1].partners(1 << digit);
                let placed = holds(from, self.masks[from].trailing_zeros() as usize % 32);
                let is_by_placing =
                    trail.was_true(placed, Some(implied)) && partners & self.masks[from] == 0;
                // One cause makes a shorter clause than many.
                if is_by_placing && partners.count_ones() > 3 {
                    causes.push(placed);
                } else {
                    causes.extend(mask::bits(partners).map(|partner| !holds(from, partner)));
                }
            }
        }
    }

    pub fn explain_filter(
        &mut self,
        index: usize,
        implied: Option<Literal>,
        trail: &Trail,
        causes: &mut Vec<Literal>,
    ) {
        let cells = &self.model.constraints[index].cells;
        let left = |cell: Spot| {
            let lost = mask::bits(self.root[cell] & !self.masks[cell]);
            let lost = lost.filter(|&digit| trail.was_true(!holds(cell, digit), implied));
            lost.fold(self.root[cell], |left, digit| left ^ 1 << digit)
        };
        let target = implied.map(cell_and_digit);
        let supposed = |cell: Spot| match target {
            Some((target, digit)) if target == cell => 1 << digit,
            _ => left(cell),
        };
        self.before.clear();
        self.before.extend(cells.iter().map(|&cell| supposed(cell)));
        let is_target = |cell: Spot| target.is_some_and(|(target, _)| target == cell);
        let actual: Vec<_> = cells.iter().map(|&cell| left(cell)).collect();
        let is_shown = !self.before.contains(&0) && self.is_refuted(index);
        for (at, &cell) in cells.iter().enumerate() {
            let kept = match is_shown {
                true if is_target(cell) => continue,
                true => self.widen(index, at),
                // A filter may fail to see with fewer candidates what it saw with more.
                false => actual[at],
            };
            let lost = self.root[cell] & !kept;
            let placed = holds(cell, kept.trailing_zeros() as usize % 32);
            if kept != 0 && is_single(kept) && lost != 0 && trail.was_true(placed, implied) {
                causes.push(placed);
            } else {
                causes.extend(mask::bits(lost).map(|digit| !holds(cell, digit)));
            }
        }
    }

    /// Gives one cell back what it can while the filter still refutes: all, or a side.
    fn widen(&mut self, index: usize, at: usize) -> Mask {
        let (root, kept) = (self.root[self.model.constraints[index].cells[at]], self.before[at]);
        let (above, below) =
            (!mask::up_to(mask::lowest(kept) - 1), mask::up_to(mask::highest(kept)));
        let mut tried = [kept; 4];
        for (nth, wider) in
            [root, root & above, root & below, root & above & below].into_iter().enumerate()
        {
            if !tried.contains(&wider) && wider != kept {
                self.before[at] = wider;
                if self.is_refuted(index) {
                    return wider;
                }
                tried[nth] = wider;
            }
        }
        self.before[at] = kept;
        kept
    }

    fn is_refuted(&mut self, index: usize) -> bool {
        self.scratch.clone_from(&self.before);
        self.work += self.scratch.len() as u64;
        self.model.constraints[index].filter.refutes(&mut self.scratch)
    }
}
