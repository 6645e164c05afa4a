//! Lines and arrows.

use std::f64::consts::SQRT_2;

use super::{Sheet, heading, moved};
use crate::variant::rule::{LineKind, Spot};
use crate::view::{Point, RulePart, Shape};

const BULB: f64 = 0.38;
const DIAMOND: f64 = 0.46;
const BARB: f64 = 0.13;
/// An arrow stops so far short of its last cell's centre, to leave the digit clear.
const SHORT: f64 = 0.27;

impl Sheet<'_> {
    pub(super) fn line(&mut self, kind: LineKind, cells: &[Spot]) {
        let points = self.centres(cells);
        let (part, letter) = match kind {
            LineKind::Thermometer => return self.thermometer(RulePart::Thermometer, points, BULB),
            // Its bulb is a ring, half of whose width lies outside.
            LineKind::SlowThermometer => {
                return self.thermometer(RulePart::SlowThermometer, points, BULB - 0.03);
            }
            LineKind::Between => return self.between(&points),
            LineKind::DoubleArrow => return self.double_arrow(&points),
            LineKind::Lockout(_) => return self.lockout(&points),
            LineKind::Palindrome => (RulePart::Palindrome, "P".into()),
            LineKind::Renban => (RulePart::Renban, "R".into()),
            LineKind::Whispers(gap) => (RulePart::Whispers, format!("W{gap}")),
            LineKind::RegionSum => (RulePart::RegionSum, "S".into()),
            LineKind::Entropic => (RulePart::Entropic, "E".into()),
            LineKind::Modular(divisor) => (RulePart::Modular, format!("M{divisor}")),
            LineKind::Nabner => (RulePart::Nabner, "N".into()),
            LineKind::Zipper => (RulePart::Zipper, "Z".into()),
        };
        self.path(part, points);
        self.label(cells[0], &letter);
    }

    fn thermometer(&mut self, part: RulePart, points: Vec<Point>, radius: f64) {
        let bulb = points[0];
        self.path(part, points);
        self.circle(part, bulb, radius);
    }

    fn between(&mut self, points: &[Point]) {
        self.path(RulePart::Stroke, trimmed(points, [BULB; 2]));
        for (end, _) in ends(points) {
            self.circle(RulePart::Stroke, end, BULB);
        }
    }

    fn double_arrow(&mut self, points: &[Point]) {
        self.between(points);
        for (end, inwards) in ends(points) {
            self.chevron(moved(end, inwards, BULB), (-inwards.0, -inwards.1), BARB);
        }
    }

    fn lockout(&mut self, points: &[Point]) {
        let to_rim = |(_, (x, y)): (Point, Point)| DIAMOND / (x.abs() + y.abs()).max(1.0);
        self.path(RulePart::Stroke, trimmed(points, ends(points).map(to_rim)));
        for (end, _) in ends(points) {
            let corners = [(0.0, -1.0), (1.0, 0.0), (0.0, 1.0), (-1.0, 0.0), (0.0, -1.0)];
            self.path(RulePart::Stroke, corners.map(|step| moved(end, step, DIAMOND)));
        }
    }

    pub(super) fn arrow(&mut self, bulb: &[Spot], lines: &[Vec<Spot>]) {
        let bulb_points = self.centres(bulb);
        self.bulb(bulb, &bulb_points);
        for line in lines {
            let points = self.centres(line);
            let [(start, (x, y)), (_, backwards)] = ends(&points);
            // A line that leaves a pill slantwise, along its side, has further to go.
            let beside = [(x.signum(), 0.0), (0.0, y.signum())].map(|it| moved(start, it, 1.0));
            let is_slanted = x * y != 0.0 && beside.iter().any(|it| bulb_points.contains(it));
            let shaft = trimmed(&points, [if is_slanted { BULB * SQRT_2 } else { BULB }, SHORT]);
            self.chevron(shaft[shaft.len() - 1], (-backwards.0, -backwards.1), BARB);
            self.path(RulePart::Stroke, shaft);
        }
    }

    /// A circle or a pill. Cells that do not read rightwards or downwards are labelled instead.
    fn bulb(&mut self, cells: &[Spot], points: &[Point]) {
        let runs = |step| points.windows(2).all(|pair| moved(pair[0], step, 1.0) == pair[1]);
        if points.len() == cells.len() && (runs((1.0, 0.0)) || runs((0.0, 1.0))) {
            let corner = moved(points[0], (-1.0, -1.0), BULB);
            let (right, bottom) = moved(points[points.len() - 1], (1.0, 1.0), BULB);
            let (width, height) = (right - corner.0, bottom - corner.1);
            return self
                .add(RulePart::Stroke, Shape::Rectangle { corner, width, height, radius: BULB });
        }
        for (power, &cell) in (0..).zip(cells.iter().rev()) {
            self.circle(RulePart::Stroke, self.centre(cell), BULB);
            self.label(cell, &format!("×{}", 10_u32.pow(power)));
        }
        points.windows(2).for_each(|pair| self.path(RulePart::Stroke, trimmed(pair, [BULB; 2])));
    }

    fn centres(&self, cells: &[Spot]) -> Vec<Point> {
        let mut points: Vec<_> = cells.iter().map(|&cell| self.centre(cell)).collect();
        points.dedup();
        points
    }
}

/// The first point and the last, each with its heading into the line.
fn ends(points: &[Point]) -> [(Point, Point); 2] {
    let last = points.len() - 1;
    [(0, last.min(1)), (last, last.saturating_sub(1))]
        .map(|(end, next)| (points[end], heading(points[end], points[next])))
}

/// The line, less so much at its start and at its end.
pub(super) fn trimmed(points: &[Point], cuts: [f64; 2]) -> Vec<Point> {
    let ([(start, forwards), (end, backwards)], mut points) = (ends(points), points.to_vec());
    let last = points.len() - 1;
    points[0] = moved(start, forwards, cuts[0]);
    points[last] = moved(end, backwards, cuts[1]);
    points
}
