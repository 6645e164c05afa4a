//! Where everything goes in the drawing of a grid, a position or a step.

use super::drawing::{Drawing, Point, Shape, ShapeRole};
use super::frame::Frame;
use super::{AreaView, CandidateView, CellView, LinkView, Mark, MarkView, NodeView, StepView};
use crate::grid::{Candidate, Cell, Grid, Position};

/// A sketch is measured in dots, this many to a cell, so that equal distances compare as equal.
const CELL: f64 = 54.0;
/// The side of the square that a cell's candidates share.
const CANDIDATES: f64 = 48.0;
const DISC: f64 = 7.5;
/// The disc behind a cell's own digit.
const LARGE_DISC: f64 = 2.5 * DISC;
const RING: f64 = 8.0;
const SLASH: f64 = 6.0;
/// From a candidate to the outline of its group.
const OUTLINE: f64 = 9.0;
/// Where the names of rows stand, and those of columns.
const LABELS: Point = (-11.0, -10.0);
/// More arrows than this hide the grid and show nothing.
pub(super) const MOST_ARROWS: usize = 80;

impl Drawing {
    /// A bare grid. `entries`, such as the solution, fill the cells that have no given.
    pub fn of_grid(givens: &Grid, entries: Option<&Grid>) -> Self {
        let mut sketch = Sketch::new(Frame::CLASSIC);
        sketch.rules();
        for cell in Cell::all() {
            sketch.filled_cell(cell, givens, entries.unwrap_or(&Grid::EMPTY));
        }
        sketch.drawing
    }

    /// A position with its candidates and labels, and a step that applies to it, if there is one.
    pub fn of_position(position: &Position, step: Option<&StepView>) -> Self {
        let mut sketch = Sketch::new(Frame::CLASSIC);
        step.iter().flat_map(|step| &step.areas).for_each(|area| sketch.area(area));
        sketch.rules();
        sketch.labels();
        if let Some(step) = step {
            let digits = position.digits();
            let is_filled = |cell: CellView| cell.to_cell().and_then(|it| digits.get(it)).is_some();
            step.marks.iter().for_each(|&it| sketch.mark(it, is_filled(it.candidate.cell)));
            let arrows = step.pattern.arrows();
            if arrows.len() <= MOST_ARROWS {
                arrows.iter().for_each(|link| sketch.arrow(link));
            }
        }
        let candidates = position.candidates();
        for cell in Cell::all() {
            if !sketch.filled_cell(cell, position.givens(), position.entries()) {
                for digit in candidates[cell].iter() {
                    let spot = sketch.spot(Candidate::new(cell, digit).into());
                    sketch.text(ShapeRole::Candidate, spot, digit);
                }
            }
        }
        sketch.drawing
    }

    /// An ornament: one box, with 1, 5 and 9 on its diagonal.
    pub fn emblem() -> Self {
        let mut sketch = Sketch::new(Frame { size: Frame::CLASSIC.box_width, ..Frame::CLASSIC });
        sketch.rules();
        for (nth, digit) in (1..).zip([1, 5, 9]) {
            sketch.text(ShapeRole::Given, middle(CellView { row: nth, column: nth }), digit);
        }
        sketch.drawing
    }
}

struct Sketch {
    frame: Frame,
    drawing: Drawing,
}

impl Sketch {
    fn new(frame: Frame) -> Self {
        Self { frame, drawing: Drawing { size: frame.size, shapes: Vec::new() } }
    }

    fn add(&mut self, role: ShapeRole, shape: Shape) {
        self.drawing.shapes.push((role, shape));
    }

    fn text(&mut self, role: ShapeRole, centre: Point, text: impl ToString) {
        self.add(role, Shape::Text { centre: in_cells(centre), text: text.to_string() });
    }

    fn circle(&mut self, role: ShapeRole, centre: Point, radius: f64) {
        self.add(role, Shape::Circle { centre: in_cells(centre), radius: radius / CELL });
    }

    /// It reaches `margin` beyond the two points.
    fn rectangle(&mut self, role: ShapeRole, [first, last]: [Point; 2], margin: f64, radius: f64) {
        let corner = in_cells((first.0 - margin, first.1 - margin));
        let (width, height) =
            in_cells((last.0 - first.0 + 2.0 * margin, last.1 - first.1 + 2.0 * margin));
        self.add(role, Shape::Rectangle { corner, width, height, radius: radius / CELL });
    }

    fn rules(&mut self) {
        let Frame { size, box_width, box_height } = self.frame;
        for nth in 0..=size {
            let role = |box_side| match nth {
                _ if nth % size == 0 => ShapeRole::Border,
                _ if nth % box_side == 0 => ShapeRole::BoxRule,
                _ => ShapeRole::CellRule,
            };
            let (at, end) = (nth as f64, size as f64);
            self.add(role(box_width), Shape::Line { from: (at, 0.0), to: (at, end) });
            self.add(role(box_height), Shape::Line { from: (0.0, at), to: (end, at) });
        }
    }

    fn labels(&mut self) {
        for nth in 1..=self.frame.size {
            let (x, y) = middle(CellView { row: nth, column: nth });
            self.text(ShapeRole::Label, (x, LABELS.1), format_args!("c{nth}"));
            self.text(ShapeRole::Label, (LABELS.0, y), format_args!("r{nth}"));
        }
    }

    /// Returns whether the cell has a digit.
    fn filled_cell(&mut self, cell: Cell, givens: &Grid, entries: &Grid) -> bool {
        let (role, digit) = match (givens.get(cell), entries.get(cell)) {
            (Some(given), _) => (ShapeRole::Given, given),
            (None, Some(entry)) => (ShapeRole::Entry, entry),
            (None, None) => return false,
        };
        self.text(role, middle(cell.into()), digit);
        true
    }

    fn area(&mut self, area: &AreaView) {
        let (Some(&first), Some(&last)) = (area.cells.first(), area.cells.last()) else { return };
        let role = if area.cover { ShapeRole::Cover } else { ShapeRole::House };
        self.rectangle(role, [first, last].map(middle), CELL / 2.0, 0.0);
    }

    fn mark(&mut self, MarkView { candidate, mark }: MarkView, is_filled: bool) {
        let (centre, radius) = if is_filled {
            (middle(candidate.cell), LARGE_DISC)
        } else {
            (self.spot(candidate), DISC)
        };
        self.circle(ShapeRole::Marked(mark), centre, radius);
        if mark == Mark::Placed {
            self.circle(ShapeRole::Placed, centre, RING);
        } else if mark == Mark::Eliminated {
            let slash = Shape::Slash { centre: in_cells(centre), reach: SLASH / CELL };
            self.add(ShapeRole::Removed, slash);
        }
    }

    /// It joins the nearest candidates of its two nodes.
    fn arrow(&mut self, link: &LinkView) {
        let (starts, ends) = (self.spots(&link.from), self.spots(&link.to));
        let pairs = starts.iter().flat_map(|&from| ends.iter().map(move |&to| (from, to)));
        let nearest = pairs.min_by(|a, b| distance(a.0, a.1).total_cmp(&distance(b.0, b.1)));
        let Some((from, to)) = nearest.filter(|(from, to)| from != to) else { return };
        self.outline(&starts);
        self.outline(&ends);
        let role = if link.strong { ShapeRole::StrongLink } else { ShapeRole::WeakLink };
        self.add(role, self.curve(from, to));
    }

    /// From the rim of one disc to that of the other, bent to miss the candidates between them.
    fn curve(&self, from: Point, to: Point) -> Shape {
        let length = distance(from, to);
        // Neighbours touch, so an arrow between them has to go round.
        let are_neighbours = length < 2.0 * self.pitch();
        let bend = if are_neighbours { 20.0 } else { (length / 8.0).clamp(12.0, 26.0) };
        let control = (
            (from.0 + to.0) / 2.0 + (to.1 - from.1) * bend / length,
            (from.1 + to.1) / 2.0 - (to.0 - from.0) * bend / length,
        );
        let rim = |end: Point| {
            let share = DISC / distance(end, control);
            (end.0 + (control.0 - end.0) * share, end.1 + (control.1 - end.1) * share)
        };
        // No eye sees less than a tenth of a dot, and painters then need not agree on rounding.
        let tenths = |dots: f64| (dots * 10.0).round_ties_even() / 10.0;
        let [from, control, to] =
            [rim(from), control, rim(to)].map(|(x, y)| in_cells((tenths(x), tenths(y))));
        Shape::Curve { from, control, to }
    }

    /// A frame around the candidates of a grouped node, if they lie in a line.
    fn outline(&mut self, spots: &[Point]) {
        let &[first, .., last] = spots else { return };
        if spots.iter().all(|spot| spot.0 == first.0) || spots.iter().all(|it| it.1 == first.1) {
            self.rectangle(ShapeRole::Group, [first, last], OUTLINE, OUTLINE);
        }
    }

    fn spots(&self, node: &NodeView) -> Vec<Point> {
        let spot = |&cell| self.spot(CandidateView { cell, digit: node.digit });
        node.cells.iter().map(spot).collect()
    }

    /// Candidates stand in their cell as cells do in their box.
    fn spot(&self, CandidateView { cell, digit }: CandidateView) -> Point {
        let Frame { box_width, box_height, .. } = self.frame;
        let offset = |nth: usize, of: usize| (nth as f64 - (of - 1) as f64 / 2.0) * self.pitch();
        let ((x, y), index) = (middle(cell), usize::from(digit.saturating_sub(1)));
        (x + offset(index % box_width, box_width), y + offset(index / box_width, box_height))
    }

    /// The distance between candidates in a cell.
    fn pitch(&self) -> f64 {
        CANDIDATES / self.frame.box_width.max(self.frame.box_height) as f64
    }
}

fn middle(cell: CellView) -> Point {
    ((cell.column as f64 - 0.5) * CELL, (cell.row as f64 - 0.5) * CELL)
}

/// Unlike `hypot`, it gives the same bits on every system.
fn distance(from: Point, to: Point) -> f64 {
    let (across, down) = (to.0 - from.0, to.1 - from.1);
    (across * across + down * down).sqrt()
}

fn in_cells((x, y): Point) -> Point {
    (x / CELL, y / CELL)
}
