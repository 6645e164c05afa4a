//! The line round a set of cells.

use std::collections::HashSet;

use super::moved;
use crate::variant::rule::Spot;
use crate::view::Point;

/// A cell, or a step between cells: columns right and rows down.
type Pair = (i32, i32);

/// A loop for each piece and each hole, with the cells on its right.
pub(super) struct Outline(Vec<Vec<Corner>>);

struct Corner {
    at: Point,
    /// The diagonal step from it into the cells.
    inwards: Point,
    turns_right: bool,
}

impl Outline {
    pub fn of(cells: &[Spot], size: usize) -> Self {
        let cells: Vec<_> =
            cells.iter().map(|&it| ((it % size) as i32, (it / size) as i32)).collect();
        let inside: HashSet<_> = cells.iter().copied().collect();
        let (mut walked, mut loops) = (HashSet::new(), Vec::new());
        // Every loop runs along the top of some cell.
        for &start in cells.iter().filter(|&&cell| !inside.contains(&plus(cell, (0, -1)))) {
            let (mut cell, mut forward, mut corners) = (start, (1, 0), Vec::new());
            while walked.insert((cell, forward)) {
                let (left, right) = ((forward.1, -forward.0), (-forward.1, forward.0));
                let (ahead, outwards) = (plus(cell, forward), point(plus(forward, left)));
                let at = moved(moved(point(cell), (1.0, 1.0), 0.5), outwards, 0.5);
                if !inside.contains(&ahead) {
                    let inwards = (-outwards.0, -outwards.1);
                    corners.push(Corner { at, inwards, turns_right: true });
                    forward = right;
                } else if inside.contains(&plus(ahead, left)) {
                    let inwards = point(plus(forward, right));
                    corners.push(Corner { at, inwards, turns_right: false });
                    (cell, forward) = (plus(ahead, left), left);
                } else {
                    cell = ahead;
                }
            }
            loops.extend((!corners.is_empty()).then_some(corners));
        }
        Self(loops)
    }

    /// Whether the cells are in several pieces. The loop round a hole turns left more than right.
    pub fn is_scattered(&self) -> bool {
        let rights = |corners: &[Corner]| corners.iter().filter(|it| it.turns_right).count();
        self.0.iter().filter(|corners| 2 * rights(corners) > corners.len()).count() > 1
    }

    /// Closed paths, so far inside the cells.
    pub fn paths(&self, inset: f64) -> impl Iterator<Item = Vec<Point>> {
        let place = move |corner: &Corner| moved(corner.at, corner.inwards, inset);
        self.0.iter().map(move |corners| corners.iter().chain(&corners[..1]).map(place).collect())
    }
}

fn plus(a: Pair, b: Pair) -> Pair {
    (a.0 + b.0, a.1 + b.1)
}

fn point((x, y): Pair) -> Point {
    (x.into(), y.into())
}

#[test]
fn a_ring_is_one_piece_and_cells_that_meet_at_a_corner_are_two() {
    let ring = Outline::of(&[0, 1, 2, 4, 6, 8, 9, 10], 4);
    let square = |near, far| vec![(far, near), (far, far), (near, far), (near, near), (far, near)];
    let hole = vec![(2.25, 2.25), (2.25, 0.75), (0.75, 0.75), (0.75, 2.25), (2.25, 2.25)];
    assert_eq!(ring.paths(0.25).collect::<Vec<_>>(), [square(0.25, 2.75), hole]);
    assert!(!ring.is_scattered());
    assert!(Outline::of(&[0, 5], 4).is_scattered());
}
