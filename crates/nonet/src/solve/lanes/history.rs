//! Guessing and backtracking in all lanes at once.
//!
//! No stack of states is kept. At each guess, the cells that have been settled since the last
//! are noted with their value and the lane's depth. To backtrack is to forget those of the
//! present depth and start again from the rest; one sweep then restores what they exclude.

use super::dock::Dock;
use super::planes::Planes;
use super::stacks::{DEPTH_BITS, Move};
use super::transpose::Tile;
use super::value::{decode, encode};
use crate::solve::simd::{Vector, logic, or_both, or3, select};

#[derive(Clone, Copy, bytemuck::Zeroable)]
struct Note<V> {
    value: [V; 4],
    /// Meaningless where the value is blank.
    depth: [V; DEPTH_BITS],
}

#[derive(Clone, Copy, bytemuck::Zeroable)]
pub(super) struct History<V> {
    notes: [Note<V>; 81],
    /// The [`Move`] of each lane that makes one.
    moves: Tile<V>,
}

/// What the lanes do next. No lane is in two of the sets.
#[derive(Clone, Copy)]
pub(super) struct Turn<V> {
    pub guessing: V,
    pub backtracking: V,
    /// Those with a puzzle staged in the dock.
    pub fresh: V,
}

impl<V: Vector> History<V> {
    #[inline(always)]
    pub fn set_move(&mut self, lane: usize, next: Move) {
        self.moves.set_word(lane, next.0);
    }

    /// Makes the moves, and if `LOADING`, starts the fresh lanes. All in one pass over the planes.
    #[inline(never)]
    pub fn take_turn<const LOADING: bool>(
        &mut self,
        planes: &mut Planes<V>,
        dock: &Dock<V>,
        turn: Turn<V>,
    ) {
        V::enter(
            #[inline(always)]
            || {
                let Turn { guessing, backtracking, fresh } = turn;
                let restarting = backtracking | fresh;
                self.moves.transpose();
                for plane in &mut self.moves.rows {
                    *plane = *plane & (guessing | backtracking);
                }
                let moves = &self.moves.rows;
                for row in 0..9 {
                    for column in 0..9 {
                        let cell = row * 9 + column;
                        let note = &mut self.notes[cell];
                        let mut digits = planes.cell(cell);
                        note.update::<LOADING>(
                            turn,
                            &moves[Move::DEPTH..],
                            planes.settled[cell],
                            encode(digits),
                        );
                        let mut value = note.value;
                        let here = moves[row] & moves[Move::COLUMN + column];
                        for bit in 0..4 {
                            if LOADING {
                                value[bit] = select(fresh, dock.value(cell)[bit], value[bit]);
                                note.value[bit] = value[bit];
                            }
                            value[bit] = or_both(value[bit], here, moves[Move::VALUE + bit]);
                        }
                        let (allowed, blank) = decode(value);
                        for digit in 0..9 {
                            let (now, allowed) = (digits[digit], allowed[digit]);
                            digits[digit] =
                                logic!(now, restarting, allowed => (now | restarting) & allowed);
                        }
                        planes.set_cell(cell, digits, blank, restarting);
                    }
                }
                planes.forget_boxes(restarting);
            },
        );
    }

    /// Puts in the dock the cells that each lane had settled at the depth of its move.
    #[inline(never)]
    pub fn recall(&mut self, dock: &mut Dock<V>) {
        V::enter(
            #[inline(always)]
            || {
                self.moves.transpose();
                for (cell, note) in self.notes.iter().enumerate() {
                    let mut later = V::zero();
                    for bit in 0..DEPTH_BITS {
                        let (noted, asked) = (note.depth[bit], self.moves.rows[Move::DEPTH + bit]);
                        later = logic!(noted, asked, later => noted & !asked | (noted | !asked) & later);
                    }
                    let [a, b, c, d] = note.value;
                    dock.set_value(cell, [a & !later, b & !later, c & !later, d & !later]);
                }
                dock.transpose();
            },
        );
    }
}

impl<V: Vector> Note<V> {
    /// Notes the cell where a guess finds it settled, and forgets it where its guess is undone.
    #[inline(always)]
    fn update<const LOADING: bool>(
        &mut self,
        turn: Turn<V>,
        depth: &[V],
        settled: V,
        value: [V; 4],
    ) {
        let Turn { guessing, backtracking, fresh } = turn;
        let (low, high) = (or3(self.value[0], self.value[1], self.value[2]), self.value[3]);
        let known =
            if LOADING { logic!(low, high, fresh => (low | high) & !fresh) } else { low | high };
        let mut kept = !backtracking;
        for bit in 0..DEPTH_BITS {
            let (noted, now) = (self.depth[bit], depth[bit]);
            kept = logic!(kept, noted, now => kept | noted ^ now);
            self.depth[bit] = select(known, noted, now);
        }
        let new = logic!(guessing, settled, known => guessing & settled & !known);
        for bit in 0..4 {
            self.value[bit] = or_both(self.value[bit] & kept, value[bit], new);
        }
    }
}
