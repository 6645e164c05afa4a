//! Constraints that follow from the others, and that a search would be slow to find for itself.
//!
//! All rest on one fact: an area of whole houses holds each digit as often as it has houses.

mod bundles;
mod innies;
mod leftovers;

use super::model::{Constraint, Equation, Model};
use crate::variant::rules::Rules;

/// Up to so many regions, sets of them are tried as areas.
const REGIONS_IN_ANY_SET: usize = 9;
/// The most regions in such a set.
const MOST_REGIONS: usize = 3;

pub(super) fn add(model: &mut Model, rules: &Rules, stated: &[Equation]) {
    leftovers::add(model, rules);
    if !stated.iter().any(Equation::is_plain) {
        return;
    }
    let regions = rules.regions();
    let mut found = innies::find(model, &regions, stated);
    found.extend(bundles::find(model, &regions, stated));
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
