//! Random full grids under any rules.

use crate::random::Random;
use crate::stop::{Stop, Stopped, poll};
use crate::variant::Probe;
use crate::variant::rule::Rule;
use crate::variant::rules::Rules;

/// The work that a guessing search gets for each cell. Starting again beats going on.
const WORK_PER_CELL: u64 = 150;
/// How many such searches come before the slower ones.
const QUICK_SEARCHES: usize = 4;

/// A full grid with the rules that it was made for.
pub(super) struct Solved {
    pub rules: Rules,
    pub digits: Vec<u8>,
}

/// A full grid, if a little guessing finds one.
pub(super) fn guessed(rules: &Rules, probe: &Probe, random: &mut Random) -> Option<Vec<u8>> {
    let (size, cells) = (rules.size(), rules.cell_count());
    let favourites: Vec<_> = (0..cells).map(|_| !0 << random.below(size)).collect();
    let work = WORK_PER_CELL * cells as u64;
    let mut digits = probe.favouring(&probe.masks(&vec![0; cells]), &favourites, work)?;
    rename(rules, &mut digits, random);
    Some(digits)
}

/// A full grid, however long that takes. The rules must have one.
pub(super) fn searched(
    rules: &Rules,
    probe: &Probe,
    random: &mut Random,
    stop: Stop,
) -> Result<Vec<u8>, Stopped> {
    let (size, cells) = (rules.size(), rules.cell_count());
    let mut work = WORK_PER_CELL * cells as u64;
    loop {
        for _ in 0..QUICK_SEARCHES {
            poll(stop)?;
            if let Some(digits) = guessed(rules, probe, random) {
                return Ok(digits);
            }
        }
        // The other stages have no chance in them, so a few random givens bring it.
        let mut givens = vec![0; cells];
        for _ in 0..3 {
            givens[random.below(cells)] = 1 + random.below(size) as u8;
        }
        work += work / 2;
        if let Some(mut digits) = probe.first(&probe.masks(&givens), work, stop)? {
            rename(rules, &mut digits, random);
            return Ok(digits);
        }
    }
}

/// A search favours some digits. Renaming them, as far as the rules allow, evens that out.
fn rename(rules: &Rules, digits: &mut [u8], random: &mut Random) {
    let mut names: Vec<_> = (1..=rules.size() as u8).collect();
    if !rules.has(&Rule::NonConsecutive) {
        random.shuffle(&mut names);
    } else if random.below(2) == 0 {
        names.reverse();
    }
    digits.iter_mut().for_each(|digit| *digit = names[usize::from(*digit) - 1]);
}

/// A full grid for the probe's rules that is near to `digits`: only the cells that hold one of the
/// `loose` digits may change, and `masks` may narrow those further.
pub(super) fn nearby(
    probe: &Probe,
    digits: &[u8],
    loose: u32,
    masks: &mut [u32],
) -> Option<Vec<u8>> {
    let favourites: Vec<u32> = digits.iter().map(|digit| 1 << (digit - 1)).collect();
    for (mask, &digit) in masks.iter_mut().zip(&favourites) {
        *mask &= if digit & loose == 0 { digit } else { loose };
    }
    probe.favouring(masks, &favourites, WORK_PER_CELL * digits.len() as u64)
}

/// These digits and random others, `count` in all.
pub(super) fn digits_with(mut digits: u32, count: usize, size: usize, random: &mut Random) -> u32 {
    while (digits.count_ones() as usize) < count.min(size) {
        digits |= 1 << random.below(size);
    }
    digits
}
