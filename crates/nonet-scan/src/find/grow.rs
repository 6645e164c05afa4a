//! Growing a grid from one cell, a row or a column at a time.
//!
//! A new row belongs to the grid if the lines that run down go on through it. Its far side need not
//! be drawn, as many apps have no border, and a heading or a frame that touches the grid is left out.

use kurbo::{Point, Vec2};

use super::lines::{FAINT, Lines};
use crate::mesh::{Mesh, median};

/// One more than the largest Sudoku has.
pub const MOST_ROWS: usize = 26;
/// The share of the lines that must go on. Sure rows come first, so that they help judge the others.
const THRESHOLDS: [f32; 2] = [0.7, 0.5];
/// How far a new line, and the ends of those that meet it, may be from where they were expected.
pub const FAR: usize = 9;
pub const NEAR: usize = 4;
/// The rows from which a line's direction and strength are taken.
const MEMORY: usize = 3;
/// In cells. The fold of a newspaper moves a line by less.
const STRAYED: f64 = 0.25;

pub fn grow(lines: Lines<'_>, mut mesh: Mesh) -> Mesh {
    lines.snap_all(&mut mesh, FAR);
    for threshold in THRESHOLDS {
        let mut closed_sides = 0;
        while closed_sides < 4 {
            closed_sides = if add_row(lines, &mut mesh, threshold) { 0 } else { closed_sides + 1 };
            mesh = mesh.turned();
        }
    }
    mesh
}

/// The mesh one row further down, if its lines go on there.
pub fn moved_down(lines: Lines<'_>, mut mesh: Mesh) -> Option<Mesh> {
    add_row(lines, &mut mesh, THRESHOLDS[1]).then(|| {
        mesh.lines_mut().remove(0);
        mesh
    })
}

/// Puts each outer line that has strayed back where the inner ones lead. With no border, or a faint
/// one, it may have followed a row of digits.
pub fn mend_border(mesh: &mut Mesh) {
    for _ in 0..4 {
        let pitch = mesh.pitch();
        let found = mesh.lines_mut().pop().unwrap_or_default();
        let expected = next_line(mesh);
        let mut errors: Vec<f64> =
            found.iter().zip(&expected).map(|(a, &b)| a.distance(b)).collect();
        mesh.lines_mut().push(if median(&mut errors) > STRAYED * pitch { expected } else { found });
        *mesh = mesh.turned();
    }
}

fn add_row(lines: Lines<'_>, mesh: &mut Mesh, threshold: f32) -> bool {
    if mesh.rows() == MOST_ROWS {
        return false;
    }
    let mut grown = mesh.clone();
    let next = next_line(mesh);
    grown.lines_mut().push(next);
    let row = grown.rows();
    lines.snap_row(&mut grown, row, FAR);
    for column in 0..=grown.columns() {
        let mut ends = [row - 2, row - 1, row].map(|row| grown.lines()[row][column]);
        lines.snap(&mut ends, &[step_across(&grown, row, column); 3], NEAR);
        grown.lines_mut()[row][column] = ends[2];
    }
    let belongs = continuation(lines, &grown) >= threshold;
    if belongs {
        *mesh = grown;
    }
    belongs
}

/// Where the line under the last one is expected.
fn next_line(mesh: &Mesh) -> Vec<Point> {
    let span = mesh.rows().min(2);
    let (last, earlier) = (&mesh.lines()[mesh.rows()], &mesh.lines()[mesh.rows() - span]);
    // In perspective, rows grow taller faster than they grow wider. Short lines say too little of it.
    let width = |line: &[Point]| line[0].distance(line[mesh.columns()]).max(1.0);
    let widening = if mesh.columns() < 3 { 1.0 } else { width(last) / width(earlier) };
    let growth = (widening * widening.sqrt()).clamp(0.8, 1.25);
    let step = |column: usize| (last[column] - earlier[column]) * growth / span as f64;
    let smooth_step = |column: usize| {
        let (left, right) = (column.saturating_sub(1), (column + 1).min(mesh.columns()));
        (step(left) + step(column) + step(right)) / 3.0
    };
    (0..=mesh.columns()).map(|column| last[column] + smooth_step(column)).collect()
}

fn step_across(mesh: &Mesh, row: usize, column: usize) -> Vec2 {
    let (left, right) = (column.saturating_sub(1), (column + 1).min(mesh.columns()));
    (mesh.lines()[row][right] - mesh.lines()[row][left]) / (right - left) as f64
}

/// The share of the lines above the last row that go on through it. A thick line counts for more
/// than a thin one, which may have vanished, but not for so much that a frame could pass.
fn continuation(lines: Lines<'_>, mesh: &Mesh) -> f32 {
    let last = mesh.rows() - 1;
    let (mut found, mut expected) = (0.0, FAINT.sqrt());
    for column in 0..=mesh.columns() {
        let weight = |row: usize| {
            let (from, to) = (mesh.lines()[row][column], mesh.lines()[row + 1][column]);
            (lines.strength(from, to, step_across(mesh, row, column)) - FAINT / 2.0).max(0.0).sqrt()
        };
        let above = last.saturating_sub(MEMORY)..last;
        let usual = above.clone().map(weight).sum::<f32>() / above.len() as f32;
        found += weight(last).min(usual);
        expected += usual;
    }
    found / expected
}
