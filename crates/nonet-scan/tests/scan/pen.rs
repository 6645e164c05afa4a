//! Handwritten digits.

use std::f32::consts::TAU;

use nonet::Digit;
use rand::Rng;
use tiny_skia::{Path, PathBuilder};

use crate::games::Random;

/// The strokes of each digit, in a box from 0 to 10 each way. A stroke runs from its first point
/// to its last, and curves towards the others.
#[rustfmt::skip]
const STROKES: [&[&[(i8, i8)]]; 9] = [
    &[&[(5, 0), (5, 5), (5, 10)]],
    &[&[(1, 2), (3, 0), (8, 0), (9, 3), (5, 7), (0, 10)], &[(0, 10), (5, 9), (10, 10)]],
    &[&[(1, 1), (5, -1), (9, 1), (8, 4), (3, 5)], &[(3, 5), (9, 5), (10, 8), (6, 11), (0, 9)]],
    &[&[(4, 0), (2, 4), (0, 7)], &[(0, 7), (5, 7), (10, 6)], &[(7, 2), (7, 6), (7, 10)]],
    &[&[(9, 0), (2, 0)], &[(2, 0), (1, 5)], &[(1, 5), (6, 3), (10, 6), (8, 10), (3, 10), (0, 9)]],
    &[&[(8, 0), (3, 1), (0, 6), (2, 10), (8, 10), (10, 7), (6, 4), (1, 7)]],
    &[&[(0, 0), (5, 1), (10, 0)], &[(10, 0), (6, 5), (4, 10)]],
    &[&[(8, 1), (5, -1), (0, 2), (5, 5), (10, 8), (5, 11), (0, 8), (5, 5), (9, 2), (8, 1)]],
    &[&[(9, 1), (5, -1), (0, 2), (2, 6), (8, 4), (9, 1)], &[(9, 1), (9, 5), (7, 10)]],
];

/// The pen's path for a digit of about this height around `centre`, never twice the same.
pub fn digit(digit: Digit, centre: (f32, f32), height: f32, random: &mut Random) -> Path {
    let height = height * random.random_range(0.9..1.1);
    let width = height * random.random_range(0.55..0.7);
    let slant: f32 = random.random_range(0.0..0.25);
    let phase = random.random_range(0.0..TAU);
    let shift: [f32; 2] = [0; 2].map(|_| height * random.random_range(-0.08..0.08));
    // The wobble depends on the place alone, so strokes that meet still do.
    let place = |&(x, y): &(i8, i8)| {
        let (x, y) = (f32::from(x) / 10.0 - 0.5, f32::from(y) / 10.0 - 0.5);
        let (x, y) = (x + 0.06 * (5.0 * y + phase).sin(), y + 0.03 * (4.0 * x + phase).cos());
        (centre.0 + shift[0] + x * width - slant * y * height, centre.1 + shift[1] + y * height)
    };
    let mut path = PathBuilder::new();
    for stroke in STROKES[digit.index()] {
        let points: Vec<_> = stroke.iter().map(place).collect();
        path.move_to(points[0].0, points[0].1);
        for &[(x, y), (next_x, next_y)] in points[1..].array_windows() {
            path.quad_to(x, y, x.midpoint(next_x), y.midpoint(next_y));
        }
        let (x, y) = points[points.len() - 1];
        path.line_to(x, y);
    }
    path.finish().unwrap()
}
