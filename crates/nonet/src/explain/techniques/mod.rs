//! The finders, a family to a module. Each serves hints, explanations, ratings and the generator.

pub(crate) mod als;
pub(crate) mod chains;
pub(crate) mod colors;
pub(crate) mod combinations;
pub(crate) mod finned;
pub(crate) mod fish;
pub(crate) mod locked;
pub(crate) mod singles;
pub(crate) mod subsets;
pub(crate) mod turbot;
pub(crate) mod uniqueness;
pub(crate) mod wings;

use crate::grid::House;

/// Boxes, then columns, then rows: the order in which the rating scale scans houses.
pub(crate) fn scanned_houses() -> impl Iterator<Item = House> + Clone {
    (0..9)
        .map(House::nth_box)
        .chain((0..9).map(House::nth_column))
        .chain((0..9).map(House::nth_row))
}
