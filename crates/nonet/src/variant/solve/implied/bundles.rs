//! Long sums, such as little killers, that together overfill or starve some regions.
//!
//! Five diagonals side by side cover three boxes. Less those, they leave twelve cells, whose sum
//! may be near the most that twelve cells can have, though no one diagonal's is.

use super::{MOST_REGIONS, REGIONS_IN_ANY_SET};
use crate::variant::rule::Spot;
use crate::variant::solve::model::{Equation, Model};

/// Past so many long sums, few would be left out of a bundle.
const MOST_SUMS: usize = 64;
const MOST_SLACK: i64 = 35;
const MOST_BUNDLES: usize = 4;

pub(super) fn find(model: &Model, regions: &[Vec<Spot>], stated: &[Equation]) -> Vec<Equation> {
    let size = model.size as i32;
    let is_cage = |sum: &Equation| sum.terms[1..].iter().all(|it| model.sees(sum.terms[0].0, it.0));
    let mut sums: Vec<_> =
        stated.iter().filter(|it| it.is_plain() && !is_cage(it)).cloned().collect();
    if !(2..=MOST_SUMS).contains(&sums.len()) || regions.len() > REGIONS_IN_ANY_SET {
        return Vec::new();
    }
    let house_total = size * (size + 1) / 2;
    let extra_houses = model.houses().skip(2 * model.size + regions.len()).take(2);
    sums.extend(extra_houses.map(|house| Equation::balance(house, &[], house_total)));
    let mut found = Vec::new();
    for set in (1..1_u32 << regions.len()).filter(|set| set.count_ones() as usize <= MOST_REGIONS) {
        let chosen = regions.iter().enumerate().filter(|(index, _)| set >> index & 1 != 0);
        let mut is_inside = vec![false; model.start.len()];
        chosen.clone().flat_map(|(_, region)| region).for_each(|&cell| is_inside[cell] = true);
        for (inner, outer) in [(1, size), (size, 1)] {
            // A sum joins if it is more extreme than its cells outside the area can make up for.
            let is_extreme = |sum: &&Equation| {
                let digits = sum.terms.iter().map(|it| if is_inside[it.0] { inner } else { outer });
                (sum.total - digits.sum::<i32>()) * (outer - inner) > 0
            };
            let bundle: Vec<_> = sums.iter().filter(is_extreme).collect();
            if bundle.len() >= 2 {
                let area = chosen.clone().flat_map(|(_, region)| region).map(|&cell| (cell, -1));
                let terms = bundle.iter().flat_map(|sum| sum.terms.iter().copied()).chain(area);
                let total = bundle.iter().map(|sum| sum.total).sum::<i32>();
                found.push(Equation::new(terms, total - house_total * set.count_ones() as i32));
            }
        }
    }
    found.retain(|equation| slack(equation, size) < MOST_SLACK);
    found.sort_by_cached_key(|equation| slack(equation, size));
    found.dedup();
    found.truncate(MOST_BUNDLES);
    found
}

/// How far the total is from the nearer end of the range that any digits could give, in percent.
fn slack(equation: &Equation, size: i32) -> i64 {
    let weights = equation.terms.iter().map(|&(_, weight)| weight);
    let least: i32 = weights.clone().map(|weight| weight.min(weight * size)).sum();
    let most: i32 = weights.map(|weight| weight.max(weight * size)).sum();
    100 * i64::from((equation.total - least).min(most - equation.total))
        / i64::from(most - least).max(1)
}
