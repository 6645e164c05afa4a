//! A jigsaw's regions, together with a full grid.
//!
//! Small grids with few rules draw their regions first, and look for digits then. That seldom
//! succeeds on the others, which start from a grid with boxes and mend its digits after each trade.

use super::full::{self, Solved};
use super::regions::{Regions, Trade};
use crate::random::Random;
use crate::stop::{Stop, Stopped, poll};
use crate::variant::Probe;
use crate::variant::rules::Rules;

/// Trades for each region, after which little is left of the boxes.
const TRADES_PER_REGION: usize = 4;
/// Proposals for each cell, after which the digits are taken to allow no better regions.
const PROPOSALS_PER_CELL: usize = 60;
/// How many layouts are drawn before digits are tried first.
const LAYOUTS: usize = 12;
const LARGEST_DRAWN_FIRST: usize = 9;

/// `boxed` has the usual boxes and the rules for the whole grid, and `probe` searches it.
pub(super) fn jigsaw(
    boxed: &Rules,
    probe: &Probe,
    random: &mut Random,
    stop: Stop,
) -> Result<Option<Solved>, Stopped> {
    let mut regions = Regions::of(boxed);
    for _ in 0..if boxed.size() <= LARGEST_DRAWN_FIRST { LAYOUTS } else { 0 } {
        if reshape(&mut regions, boxed.size(), random, stop, |_, _, _| true)? {
            let rules = regions.with_extra_of(boxed);
            if let Some(digits) = full::guessed(&rules, &Probe::bare(&rules), random) {
                return Ok(Some(Solved { rules, digits }));
            }
        }
    }
    mended(boxed, full::searched(boxed, probe, random, stop)?, random, stop)
}

fn mended(
    boxed: &Rules,
    mut digits: Vec<u8>,
    random: &mut Random,
    stop: Stop,
) -> Result<Option<Solved>, Stopped> {
    let (size, mut regions) = (boxed.size(), Regions::of(boxed));
    let mend = |regions: &Regions, Trade([ours, theirs]), random: &mut Random| {
        if digits[ours] == digits[theirs] {
            return true;
        }
        let traded = 1 << (digits[ours] - 1) | 1 << (digits[theirs] - 1);
        let loose = full::digits_with(traded, 4 + random.below(5), size, random);
        let probe = Probe::bare(&regions.with_extra_of(boxed));
        let mended = full::nearby(&probe, &digits, loose, &mut vec![!0; size * size]);
        mended.map(|mended| digits = mended).is_some()
    };
    let is_done = reshape(&mut regions, size, random, stop, mend)?;
    Ok(is_done.then(|| Solved { rules: regions.with_extra_of(boxed), digits }))
}

/// Makes trades, and keeps those that `accepts`. Returns whether the regions end irregular.
fn reshape(
    regions: &mut Regions,
    size: usize,
    random: &mut Random,
    stop: Stop,
    mut accepts: impl FnMut(&Regions, Trade, &mut Random) -> bool,
) -> Result<bool, Stopped> {
    let mut trades = 0;
    for _ in 0..PROPOSALS_PER_CELL * size * size {
        let Some(trade) = regions.propose(random) else { continue };
        poll(stop)?;
        regions.make(trade);
        if !accepts(regions, trade, random) {
            regions.make(trade);
            continue;
        }
        trades += 1;
        if trades >= TRADES_PER_REGION * size && regions.is_irregular() {
            break;
        }
    }
    Ok(regions.is_irregular())
}
