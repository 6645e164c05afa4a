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
    const ORDER: [House; 27] = {
        let mut order = [House::nth_box(0); 27];
        let mut nth = 0;
        while nth < 9 {
            order[nth] = House::nth_box(nth);
            order[9 + nth] = House::nth_column(nth);
            order[18 + nth] = House::nth_row(nth);
            nth += 1;
        }
        order
    };
    ORDER.iter().copied()
}
