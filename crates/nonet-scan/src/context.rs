//! What the rest of the grid says of a cell, which the network sees alone.

use nonet::CellSet;

use crate::groups::select;
use crate::ink::Ink;
use crate::network::Sight;
use crate::roles::SURELY_WRITTEN;
use crate::sight;

/// Against a digit's contrast. An erased digit, or print that shows through, is fainter.
const FAINTEST_BLOT: f64 = 0.15;
/// Against a tall digit's height. An app's marks have about half of it, and old-style figures 0.7.
const TALLEST_MARK: f64 = 0.62;
const FEWEST_WRITTEN: usize = 3;

/// For screens. A lone mark in the middle of a cell is as large in one app as a digit is in another.
pub fn set_small_type_aside(inks: &[Ink; 81], sights: &mut [Sight; 81]) {
    let digits = sight::digits(sights).filled();
    let mut heights: Vec<usize> = digits.iter().map(|cell| inks[cell.index()].height).collect();
    heights.sort_unstable();
    let Some(&tall) = heights.get(heights.len() * 3 / 4) else { return };
    // On a scanned page, a hand may be small. On a screen, a stray mark may pass for one.
    let written = select(digits, |cell| sights[cell.index()].written > SURELY_WRITTEN);
    let has_writing = written.len() >= FEWEST_WRITTEN;
    for (ink, sight) in inks.iter().zip(sights) {
        let is_small = (1..(TALLEST_MARK * tall as f64) as usize).contains(&ink.height);
        let is_type = sight.digit().is_some() && !(has_writing && sight.written > SURELY_WRITTEN);
        if is_small && (is_type || sight.marks > 0.5) {
            *sight = sight.as_marks();
        }
    }
}

/// The cells that seem blank, but have a smudge or a patch where a digit would be.
pub fn blotted_cells(inks: &[Ink; 81], sights: &[Sight; 81]) -> CellSet {
    let digits = sight::digits(sights).filled();
    let total: f64 = digits.iter().map(|cell| inks[cell.index()].contrast()).sum();
    let least = FAINTEST_BLOT * total / digits.len().max(1) as f64;
    select(!digits, |cell| sights[cell.index()].marks < 0.5 && inks[cell.index()].blot > least)
}
