//! Constraints that follow from the others, and that a search would be slow to find for itself.
//!
//! All rest on one fact: an area of whole houses holds each digit as often as it has houses.

mod bundles;
pub(in crate::variant) mod innies;
pub(in crate::variant) mod leftovers;

use super::filter::Filter;
use super::model::{Constraint, Equation, Model};
use crate::variant::rules::Rules;

/// Up to so many regions, sets of them are tried as areas.
const REGIONS_IN_ANY_SET: usize = 9;
/// The most regions in such a set.
const MOST_REGIONS: usize = 3;

/// Longer sums cost a search more than they prune.
const LONGEST: innies::Lengths = innies::Lengths { one_sided: 6, mixed: 5 };

pub(super) fn add(model: &mut Model, rules: &Rules, stated: &[Equation]) {
    for leftovers::Leftovers { cells, .. } in leftovers::find(rules) {
        model.constraints.push(Constraint { cells, filter: Filter::SameDigits, is_implied: true });
    }
    if !stated.iter().any(Equation::is_plain) {
        return;
    }
    let regions = rules.regions();
    let mut found = bundles::find(model, &regions, stated);
    innies::find(model, &regions, stated, LONGEST, &mut |equation, _| found.push(equation));
    found.sort_unstable();
    found.dedup();
    found.retain(|equation| !stated.contains(equation));
    found.sort_by_key(|equation| equation.terms.len());
    for equation in found {
        match equation.terms.len() {
            0 if equation.total != 0 => model.refute(),
            0 => {}
            _ => model.constraints.push(Constraint { is_implied: true, ..model.sum(&equation) }),
        }
    }
}
