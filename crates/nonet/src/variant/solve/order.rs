//! Solutions in reading order, for a puzzle that has several.

use super::mask::{Mask, is_single};
use super::turns::Turns;
use crate::stop::{Stop, Stopped, poll};

/// Finding the smallest solution can be far harder than finding any, as on an empty 25×25 grid.
/// It gets this much work, about a second, besides a multiple of what the puzzle took.
const LEAST_ALLOWANCE: u64 = 50_000_000;
const ALLOWANCE_FACTOR: u64 = 10;

/// Replaces a solution by ever smaller ones. Returns whether it reached the smallest.
pub(super) fn lower(
    turns: &mut Turns,
    start: &[Mask],
    solution: &mut Vec<Mask>,
    stop: Stop,
) -> Result<bool, Stopped> {
    let until = turns.work() * (ALLOWANCE_FACTOR + 1) + LEAST_ALLOWANCE;
    let mut masks = turns.narrowed(start).to_vec();
    for cell in 0..masks.len() {
        if is_single(masks[cell]) {
            continue;
        }
        poll(stop)?;
        while masks[cell] & (solution[cell] - 1) != 0 {
            masks[cell] &= solution[cell] - 1;
            let Some(tally) = turns.search(&masks, 1, until, stop)? else { return Ok(false) };
            let Some(smaller) = tally.first else { break };
            *solution = smaller;
        }
        masks[cell] = solution[cell];
        masks = turns.narrowed(&masks).to_vec();
    }
    Ok(true)
}

/// The smallest of the other solutions that share the longest start with this one.
pub(super) fn next(
    turns: &mut Turns,
    start: &[Mask],
    solution: &[Mask],
    stop: Stop,
) -> Result<Option<Vec<Mask>>, Stopped> {
    let mut masks = solution.to_vec();
    for cell in (0..masks.len()).rev() {
        poll(stop)?;
        masks[cell] = start[cell] & !solution[cell];
        if let Some(mut other) = turns.count(&masks, 1, stop)?.first {
            lower(turns, &masks, &mut other, stop)?;
            return Ok(Some(other));
        }
        masks[cell] = start[cell];
    }
    Ok(None)
}
