//! The thermometers and arrows that a full grid could have.

use crate::generate::variant::square::moved;
use crate::random::Random;
use crate::variant::rule::{LineKind, Rule, Spot};

/// Clockwise from the top, so that every second one is along a row or a column.
const STEPS: [(isize, isize); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];
const MOST_BENDS: usize = 2;

/// In a random order that favours long and straight ones.
pub(super) fn thermometers(digits: &[u8], size: usize, random: &mut Random) -> Vec<Rule> {
    let rises = |path: &[Spot]| digits[path[path.len() - 2]] < digits[path[path.len() - 1]];
    let longest = (size * 2 / 3).clamp(3, 7);
    let mut paths = paths(size, 2, &|path| path.len() <= longest && rises(path));
    paths.retain(|path| path.cells.len() >= 3);
    let lines = ordered(paths, random);
    lines.map(|cells| Rule::Line(LineKind::Thermometer, cells)).collect()
}

/// In a random order that favours long and straight ones.
pub(super) fn arrows(digits: &[u8], size: usize, random: &mut Random) -> Vec<Rule> {
    let shaft = |path: &[Spot]| path[1..].iter().map(|&cell| digits[cell]).sum::<u8>();
    let mut paths = paths(size, 1, &|path| path.len() <= 5 && shaft(path) <= digits[path[0]]);
    paths.retain(|Path { cells, .. }| cells.len() >= 3 && shaft(cells) == digits[cells[0]]);
    let lines = ordered(paths, random);
    lines.map(|cells| Rule::Arrow { bulb: vec![cells[0]], lines: vec![cells] }).collect()
}

#[derive(Clone)]
struct Path {
    cells: Vec<Spot>,
    bends: usize,
}

fn ordered(paths: Vec<Path>, random: &mut Random) -> impl Iterator<Item = Vec<Spot>> {
    let mut merit = |path: &Path| 100 * path.cells.len() - 60 * path.bends + random.below(250);
    let mut ranked: Vec<_> = paths.into_iter().map(|path| (merit(&path), path.cells)).collect();
    ranked.sort_by_key(|(merit, _)| std::cmp::Reverse(*merit));
    ranked.into_iter().map(|(_, cells)| cells)
}

/// Every tidy path whose starts all pass the test. A `stride` of 2 leaves out the diagonal steps.
fn paths(size: usize, stride: usize, fits: &dyn Fn(&[Spot]) -> bool) -> Vec<Path> {
    let mut walk = Walk { size, stride, fits, found: Vec::new() };
    for start in 0..size * size {
        let mut path = Path { cells: vec![start], bends: 0 };
        (0..STEPS.len()).step_by(stride).for_each(|heading| walk.extend(&mut path, heading));
    }
    walk.found
}

struct Walk<'a> {
    size: usize,
    stride: usize,
    fits: &'a dyn Fn(&[Spot]) -> bool,
    found: Vec<Path>,
}

impl Walk<'_> {
    fn extend(&mut self, path: &mut Path, heading: usize) {
        let (size, last) = (self.size, path.cells.len() - 1);
        let Some(next) = moved(path.cells[last], STEPS[heading], size) else { return };
        let distance =
            |cell: Spot| (cell / size).abs_diff(next / size) + (cell % size).abs_diff(next % size);
        // A line that comes back beside itself is hard to follow.
        if path.cells[..last].iter().any(|&cell| distance(cell) <= 1) {
            return;
        }
        path.cells.push(next);
        if (self.fits)(&path.cells) {
            self.found.push(path.clone());
            self.extend(path, heading);
            if path.bends < MOST_BENDS {
                path.bends += 1;
                // A right angle is only made along rows and columns.
                let widest = if heading.is_multiple_of(2) { 2 } else { 1 };
                for turn in self.stride..=widest {
                    self.extend(path, (heading + turn) % 8);
                    self.extend(path, (heading + 8 - turn) % 8);
                }
                path.bends -= 1;
            }
        }
        path.cells.pop();
    }
}
