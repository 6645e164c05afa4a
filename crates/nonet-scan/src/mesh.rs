//! Where a grid's lines cross, however the page is bent.

use kurbo::{Affine, Point, Vec2};

/// The crossings of each line that runs across, from the top. It has at least one cell, and is never
/// mirrored.
#[derive(Clone, Debug)]
pub struct Mesh(Vec<Vec<Point>>);

impl Mesh {
    pub fn from_fn(rows: usize, columns: usize, crossing: impl Fn(usize, usize) -> Point) -> Self {
        let line = |row| (0..=columns).map(|column| crossing(row, column)).collect();
        Self((0..=rows).map(line).collect())
    }

    /// One cell, from its corners in clockwise order.
    pub fn of_cell([a, b, c, d]: [Point; 4]) -> Self {
        Self(vec![vec![a, b], vec![d, c]])
    }

    pub fn rows(&self) -> usize {
        self.0.len() - 1
    }

    pub fn columns(&self) -> usize {
        self.0[0].len() - 1
    }

    pub fn lines(&self) -> &[Vec<Point>] {
        &self.0
    }

    pub fn lines_mut(&mut self) -> &mut Vec<Vec<Point>> {
        &mut self.0
    }

    /// Clockwise from the top left.
    pub fn corners(&self) -> [Point; 4] {
        let (top, bottom) = (&self.0[0], &self.0[self.rows()]);
        [top[0], top[self.columns()], bottom[self.columns()], bottom[0]]
    }

    /// The point so many cells down and across. It may be a little outside.
    pub fn at(&self, down: f64, across: f64) -> Point {
        let row = (down as usize).min(self.rows() - 1);
        let column = (across as usize).min(self.columns() - 1);
        let on = |line: &[Point]| line[column].lerp(line[column + 1], across - column as f64);
        on(&self.0[row]).lerp(on(&self.0[row + 1]), down - row as f64)
    }

    /// The step of one cell downwards at a crossing.
    pub fn step_down(&self, row: usize, column: usize) -> Vec2 {
        let (above, below) = (row.saturating_sub(1), (row + 1).min(self.rows()));
        (self.0[below][column] - self.0[above][column]) / (below - above) as f64
    }

    /// The same crossings, with the left side as the top.
    pub fn turned(&self) -> Self {
        Self::from_fn(self.columns(), self.rows(), |row, column| self.0[self.rows() - column][row])
    }

    /// Itself, and then each further [turn](Self::turned).
    pub fn turns(&self) -> [Self; 4] {
        let (once, twice) = (self.turned(), self.turned().turned());
        [self.clone(), once, twice.clone(), twice.turned()]
    }

    pub fn scaled(&self, factor: f64) -> Self {
        let scale = Affine::scale(factor);
        Self::from_fn(self.rows(), self.columns(), |row, column| scale * self.0[row][column])
    }

    /// Each crossing where its neighbours put it, as the fourth corner of the rectangles that they
    /// make. That follows a curl and uneven rows, but not a crossing that has strayed.
    pub fn smoothed(&self) -> Self {
        let near = |at: usize, last: usize| {
            (at.saturating_sub(2)..=last.min(at + 2)).filter(move |&other| other != at)
        };
        Self::from_fn(self.rows(), self.columns(), |row, column| {
            let (mut xs, mut ys) = (Vec::new(), Vec::new());
            for line in near(row, self.rows()).map(|other| &self.0[other]) {
                for other in near(column, self.columns()) {
                    let corner = self.0[row][other] + (line[column] - line[other]);
                    xs.push(corner.x);
                    ys.push(corner.y);
                }
            }
            Point::new(median(&mut xs), median(&mut ys))
        })
    }

    /// How far a crossing is, on average and in cells, from a curve through its neighbours on a line.
    /// Perspective and an even curl add next to nothing.
    pub fn roughness(&self) -> f64 {
        let bend = |four: &[Point]| ((four[3] - four[0]) / 3.0 - (four[2] - four[1])).length();
        let turned = self.turned();
        let bends: Vec<f64> =
            self.0.iter().chain(&turned.0).flat_map(|line| line.windows(4).map(bend)).collect();
        bends.iter().sum::<f64>() / bends.len() as f64 / self.pitch()
    }

    pub fn area(&self) -> f64 {
        area(self.corners())
    }

    /// The side of an average cell.
    pub fn pitch(&self) -> f64 {
        (self.area().abs() / (self.rows() * self.columns()) as f64).sqrt()
    }

    pub fn centre(&self) -> Point {
        self.at(self.rows() as f64 / 2.0, self.columns() as f64 / 2.0)
    }

    pub fn contains(&self, point: Point) -> bool {
        let corners = self.corners();
        (0..4).all(|side| {
            (corners[(side + 1) % 4] - corners[side]).cross(point - corners[side]) >= 0.0
        })
    }
}

pub fn median(values: &mut [f64]) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() - 1) / 2].midpoint(values[values.len() / 2])
}

/// Positive for corners in clockwise order.
pub fn area([a, b, c, d]: [Point; 4]) -> f64 {
    (c - a).cross(d - b) / 2.0
}
