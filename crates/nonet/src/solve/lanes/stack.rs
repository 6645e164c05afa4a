//! Every lane's untried branches, as a stack whose levels are planes too.
//!
//! The newest level is always the first, so a push or pop shifts a lane's other levels along.

use super::lines::{Lines, one_of_three};
use crate::solve::simd::{Vector, logic, or_both, select};

/// A lane that needs more open guesses gives up. The empty grid needs about 50.
pub(super) const DEPTH_BITS: usize = 6;
const LEVELS: usize = 1 << DEPTH_BITS;

/// A number for each lane, lowest bit first.
pub(super) type Depth<V> = [V; DEPTH_BITS];

/// A cell, and digits to try there.
#[derive(Clone, Copy, bytemuck::Zeroable)]
pub(super) struct Branches<V> {
    /// Whether it is in the first or second band, stack, row of its box, and column of its box.
    cell: [V; 8],
    pub digits: [V; 9],
}

impl<V: Vector> Branches<V> {
    /// `block` has the band and the stack, and `spot` the row and column in that box.
    #[inline(always)]
    pub fn set_cell(&mut self, block: Lines<V>, spot: Lines<V>) {
        let (Lines { rows: [a, b, _], columns: [c, d, _] }, Lines { rows, columns }) =
            (block, spot);
        self.cell = [a, b, c, d, rows[0], rows[1], columns[0], columns[1]];
    }

    #[inline(always)]
    pub fn block(&self) -> Lines<V> {
        let [a, b, c, d, ..] = self.cell;
        Lines { rows: one_of_three(a, b), columns: one_of_three(c, d) }
    }

    #[inline(always)]
    pub fn spot(&self) -> Lines<V> {
        let [.., a, b, c, d] = self.cell;
        Lines { rows: one_of_three(a, b), columns: one_of_three(c, d) }
    }

    /// The lanes that have a digit to try.
    #[inline(always)]
    pub fn lanes(&self) -> V {
        let mut lanes = V::zero();
        for digit in 0..9 {
            lanes = lanes | self.digits[digit];
        }
        lanes
    }

    /// Keeps only the lowest digit, and returns the others.
    #[inline(always)]
    fn split_off_rest(&mut self) -> Self {
        let (mut rest, mut lower) = (*self, V::zero());
        for digit in 0..9 {
            rest.digits[digit] = self.digits[digit] & lower;
            self.digits[digit] = self.digits[digit] & !lower;
            lower = lower | self.digits[digit];
        }
        rest
    }

    /// Takes the `lanes` from `other`.
    #[inline(always)]
    fn take(&mut self, lanes: V, other: &Self) {
        for nth in 0..8 {
            self.cell[nth] = select(lanes, other.cell[nth], self.cell[nth]);
        }
        for nth in 0..9 {
            self.digits[nth] = select(lanes, other.digits[nth], self.digits[nth]);
        }
    }
}

/// What the lanes do next. No lane is in two of the sets.
#[derive(Clone, Copy)]
pub(super) struct Turn<V> {
    pub guessing: V,
    pub backtracking: V,
    /// These forget their puzzle.
    pub ended: V,
}

#[derive(Clone, Copy, bytemuck::Zeroable)]
pub(super) struct Stack<V> {
    /// The last is always empty.
    levels: [Branches<V>; LEVELS + 1],
    /// No lane has more levels.
    height: usize,
    /// How many levels a lane has, with those that it gave away.
    pub depth: Depth<V>,
    /// How many of them it gave away.
    pub floor: Depth<V>,
}

impl<V: Vector> Stack<V> {
    /// The lanes that have a branch to go back to.
    #[inline(always)]
    pub fn untried(&self) -> V {
        self.levels[0].lanes()
    }

    /// The lanes that have no room for a guess.
    #[inline(always)]
    pub fn full(&self) -> V {
        let mut full = !V::zero();
        for bit in 0..DEPTH_BITS {
            full = full & self.depth[bit];
        }
        full
    }

    /// Takes a digit from each guessing lane's choice, and from each backtracking lane's newest
    /// level, and keeps the rest. Returns those digits with their cells.
    #[inline(always)]
    pub fn advance(&mut self, choice: &Branches<V>, turn: Turn<V>) -> Branches<V> {
        let Turn { guessing, backtracking, ended } = turn;
        let mut next = self.levels[0];
        next.take(guessing, choice);
        for digit in 0..9 {
            next.digits[digit] = next.digits[digit] & (guessing | backtracking);
        }
        let mut newer = next.split_off_rest();
        let (pushing, popping) = (guessing & newer.lanes(), backtracking & !newer.lanes());
        let staying = logic!(pushing, popping, ended => !(pushing | popping | ended));
        self.levels[0].take(backtracking, &newer);

        self.height = (self.height + 1).min(LEVELS);
        let shift = |own: &mut V, newer: &mut V, older: V| {
            let shifted = or_both(or_both(*own & staying, *newer, pushing), older, popping);
            *newer = std::mem::replace(own, shifted);
        };
        for level in 0..self.height {
            let [own, older, ..] = &mut self.levels[level..] else { break };
            for nth in 0..8 {
                shift(&mut own.cell[nth], &mut newer.cell[nth], older.cell[nth]);
            }
            for nth in 0..9 {
                shift(&mut own.digits[nth], &mut newer.digits[nth], older.digits[nth]);
            }
        }
        while self.height > 0 && !self.levels[self.height - 1].lanes().any() {
            self.height -= 1;
        }
        step(&mut self.depth, pushing, popping);
        for bit in 0..DEPTH_BITS {
            (self.depth[bit], self.floor[bit]) =
                (self.depth[bit] & !ended, self.floor[bit] & !ended);
        }
        next
    }

    /// Takes away each donor's oldest untried branch, which is the largest.
    #[inline(always)]
    pub fn give(&mut self, mut donors: V) -> Branches<V> {
        let mut gift = self.levels[LEVELS];
        for level in self.levels[..self.height].iter_mut().rev() {
            let givers = donors & level.lanes();
            donors = donors & !givers;
            let mut oldest = *level;
            let rest = oldest.split_off_rest();
            level.take(givers, &rest);
            gift.take(givers, &oldest);
            step(&mut self.floor, givers & !rest.lanes(), V::zero());
        }
        gift
    }
}

/// Adds one in the lanes that go `up`, and takes one away in those that go `down`.
#[inline(always)]
fn step<V: Vector>(number: &mut Depth<V>, up: V, down: V) {
    let mut carry = up | down;
    for bit in number {
        let before = *bit;
        *bit = before ^ carry;
        carry = logic!(carry, before, down => carry & (before ^ down));
    }
}

#[test]
fn a_full_stack_gives_back_each_branch_newest_first() {
    type V = wide::u32x4;
    let (all, none) = (!<V as Vector>::zero(), <V as Vector>::zero());
    let mut stack: Box<Stack<V>> = bytemuck::zeroed_box();
    let mut choice: Branches<V> = bytemuck::Zeroable::zeroed();
    for level in 0..LEVELS - 1 {
        assert!(!Vector::any(stack.full()));
        choice.digits =
            std::array::from_fn(|it| if it == 0 || it == 1 + level % 8 { all } else { none });
        stack.advance(&choice, Turn { guessing: all, backtracking: none, ended: none });
    }
    assert_eq!(stack.full(), all);
    for level in (0..LEVELS - 1).rev() {
        assert_eq!(stack.untried(), all);
        let next = stack.advance(&choice, Turn { guessing: none, backtracking: all, ended: none });
        assert_eq!(next.digits.iter().position(|&digit| digit == all), Some(1 + level % 8));
    }
    assert_eq!(stack.untried(), none);
}
