//! Counting in pieces, since the solver cannot be stopped in the middle of a count.

use nonet::{Candidates, Cell, Solver};

use crate::interrupt::Stop;

/// A fraction of a second's worth of solutions, and above the default limit.
pub const PIECE: u64 = 1 << 20;

/// As [`Solver::count`]. Once stopped, it returns too few.
pub fn count(solver: &mut Solver, candidates: &Candidates, limit: u64, stop: &Stop) -> u64 {
    if limit == 0 || stop.is_set() {
        return 0;
    }
    let found = solver.count(candidates, limit.min(PIECE));
    if found < PIECE || found == limit {
        return found;
    }
    // The widest cell makes the most pieces for the count that was just thrown away.
    let widest = Cell::all().max_by_key(|&cell| candidates[cell].len()).expect("there are cells");
    candidates[widest].iter().fold(0, |total, digit| {
        let mut piece = candidates.clone();
        piece.place(widest, digit);
        total + count(solver, &piece, limit - total, stop)
    })
}
