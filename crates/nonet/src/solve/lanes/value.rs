//! A cell's value as four planes, lowest bit first. 0 is a blank.

use crate::solve::simd::{Vector, logic, or3};

/// The candidates of a value: its own digit, or for a blank all nine. Also, where it is blank.
#[inline(always)]
pub(super) fn decode<V: Vector>([one, two, four, eight]: [V; 4]) -> ([V; 9], V) {
    let none = logic!(one, two, four => !(one | two | four));
    let blank = none & !eight;
    let (low, high) = (logic!(two, four, eight => !(two | four | eight)), four & !two);
    let digits = [
        low,
        logic!(one, four, eight => !(one | four | eight)),
        blank | logic!(one, two, four => one & two & !four),
        logic!(one, two, eight => !(one | two | eight)),
        logic!(high, one, blank => high & one | blank),
        blank | logic!(one, two, four => !one & two & four),
        blank | logic!(one, two, four => one & two & four),
        none,
        logic!(one, eight, blank => one & eight | blank),
    ];
    (digits, blank)
}

/// The value of a cell with one candidate.
#[inline(always)]
pub(super) fn encode<V: Vector>([d1, d2, d3, d4, d5, d6, d7, d8, d9]: [V; 9]) -> [V; 4] {
    [or3(or3(d1, d3, d5), d7, d9), or3(d2, d3, d6 | d7), or3(d4, d5, d6 | d7), d8 | d9]
}
