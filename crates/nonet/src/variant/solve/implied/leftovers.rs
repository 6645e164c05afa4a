//! The law of leftovers: where two areas of equally many houses differ, they hold the same digits.

use std::ops::Range;

use crate::variant::rule::Spot;
use crate::variant::rules::Rules;

pub(in crate::variant) struct Leftovers {
    pub is_rows: bool,
    pub lines: Range<usize>,
    /// The lines' cells that are outside the regions, and then the regions' outside the lines.
    pub cells: Vec<Spot>,
}

/// Sets each run of rows or columns against as many regions, those that overlap it most.
pub(in crate::variant) fn find(rules: &Rules) -> Vec<Leftovers> {
    let (size, regions) = (rules.size(), rules.regions());
    if regions.len() < size || rules.boxes().is_some() {
        return Vec::new();
    }
    let mut found = Vec::new();
    for is_rows in [true, false] {
        let line_of = |cell: Spot| if is_rows { cell / size } else { cell % size };
        // A run that ends at the far side says the same as the run before it.
        for run in (0..size).flat_map(|first| (first + 1..size).map(move |end| first..end)) {
            let overlap =
                |region: &[Spot]| region.iter().filter(|&&it| run.contains(&line_of(it))).count();
            let mut ranked: Vec<_> = regions.iter().collect();
            ranked.sort_by_cached_key(|region| size - overlap(region));
            let (chosen, others) = ranked.split_at(run.len());
            let outies =
                chosen.iter().copied().flatten().filter(|&&it| !run.contains(&line_of(it)));
            let innies = others.iter().copied().flatten().filter(|&&it| run.contains(&line_of(it)));
            let cells: Vec<_> = innies.chain(outies).copied().collect();
            if (1..=2 * size).contains(&cells.len()) {
                found.push(Leftovers { is_rows, lines: run, cells });
            }
        }
    }
    found
}
