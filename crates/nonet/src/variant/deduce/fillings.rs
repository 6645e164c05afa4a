//! Every way of filling a clue's cells, where they are few enough to go through.

use super::clue::Clue;
use crate::variant::layout::Layout;
use crate::variant::rule::Spot;
use crate::variant::solve::board::WideBoard;
use crate::variant::solve::mask::{self, Mask, is_single};

const MOST_OPEN_CELLS: usize = 7;
/// The digits that are tried in all, which keeps a clue's time under a millisecond.
const MOST_TRIES: usize = 1200;

/// Each has a digit for each of the clue's cells.
pub(super) struct Fillings<'a> {
    cells: &'a [Spot],
    digits: Vec<Mask>,
}

impl<'a> Fillings<'a> {
    /// Those within these candidates of the clue's cells, unless there are too many.
    pub fn of(clue: &'a Clue, layout: &Layout, masks: &[Mask]) -> Option<Self> {
        if masks.iter().filter(|&&mask| !is_single(mask)).count() > MOST_OPEN_CELLS {
            return None;
        }
        let mut search =
            Search { clue, layout, stack: masks.to_vec(), found: Vec::new(), tries: 0 };
        search.fill_from(0)?;
        Some(Self { cells: &clue.cells, digits: search.found })
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &[Mask]> + Clone {
        self.digits.chunks_exact(self.cells.len())
    }

    /// The digits that some filling has at this place.
    pub fn digits_at(&self, place: usize) -> Mask {
        self.iter().fold(0, |digits, filling| digits | filling[place])
    }

    /// The digits that every filling has somewhere.
    pub fn needed(&self) -> Mask {
        self.iter().fold(!0, |needed, filling| needed & mask::union(filling))
    }

    /// The cells that see the digit, whichever filling is right.
    pub fn seeing(&self, digit: Mask, layout: &Layout) -> WideBoard {
        let seeing = |filling: &[Mask]| {
            let holders = self.cells.iter().zip(filling).filter(|(_, held)| **held == digit);
            holders.fold(WideBoard::EMPTY, |all, (&cell, _)| all | *layout.seen_from(cell))
        };
        self.iter().map(seeing).reduce(|a, b| a & b).unwrap_or(WideBoard::EMPTY)
    }
}

struct Search<'a> {
    clue: &'a Clue,
    layout: &'a Layout,
    /// The cells' masks after each try that stands.
    stack: Vec<Mask>,
    found: Vec<Mask>,
    tries: usize,
}

impl Search<'_> {
    /// `None` if it runs out of tries.
    fn fill_from(&mut self, place: usize) -> Option<()> {
        let cells = &self.clue.cells;
        let (top, end) = (self.stack.len() - cells.len(), self.stack.len());
        if place == cells.len() {
            self.found.extend_from_slice(&self.stack[top..]);
            return Some(());
        }
        let choices = self.stack[top + place];
        for digit in mask::bits(choices).map(|index| 1 << index) {
            self.tries += usize::from(!is_single(choices));
            if self.tries > MOST_TRIES {
                return None;
            }
            self.stack.extend_from_within(top..end);
            let masks = &mut self.stack[end..];
            masks[place] = digit;
            let mut is_changed = place == 0 || digit != choices;
            for (mask, &other) in masks.iter_mut().zip(cells) {
                if *mask & digit != 0 && self.layout.sees(cells[place], other) {
                    *mask ^= digit;
                    is_changed = true;
                }
            }
            if !is_changed || self.clue.narrow(masks).is_some() {
                self.fill_from(place + 1)?;
            }
            self.stack.truncate(end);
        }
        Some(())
    }
}
