//! An instance on any grid, in words and as plain data.

use crate::explain::geometry::{
    AnyHouse, General, Geometry, Member, Set, WideCell, WideCells, WideDigit,
};
use crate::explain::instance::{Instance, Link, Node, Part, Truth};
use crate::explain::words;
use crate::variant::deduce::{Deduction, Pencil};
use crate::variant::rule::Spot;
use crate::view::{
    AreaView, CandidateView, CellView, LinkView, NodeView, PartView, PatternView, StepView,
};

impl Instance<General<'_>> {
    pub(super) fn deduction(&self, pencil: &Pencil) -> Deduction {
        Deduction { view: self.view(pencil), premises: self.premises(pencil) }
    }

    /// A sentence names the places and digits that are left, which may be fewer than its proof allows.
    fn premises(&self, pencil: &Pencil) -> Vec<(Spot, u32)> {
        let (size, mut subjects) = (self.geometry.size(), Vec::new());
        for &truth in &self.pattern.truths {
            match truth {
                Truth::Cell(cell, _) => {
                    subjects.push((cell.spot(size), self.geometry.all_digits().0))
                }
                Truth::Place(house, digit, _) => {
                    let cells = house.cells().iter();
                    subjects.extend(cells.map(|cell| (cell.spot(size), 1 << digit.index())));
                }
            }
        }
        subjects.into_iter().map(|(cell, digits)| (cell, digits & !pencil.masks[cell])).collect()
    }

    fn view(&self, pencil: &Pencil) -> StepView {
        let Self { geometry, ref pattern, .. } = *self;
        let (parts, first_link) = (pattern.parts.iter().copied(), pattern.links.first().copied());
        let houses = pattern.houses.iter().map(|house| (house, false));
        let areas = houses.chain(pattern.covers.iter().map(|house| (house, true)));
        let view = StepView::from_parts(
            self.technique,
            self.placements.iter().map(candidate).collect(),
            self.eliminations.iter().map(candidate).collect(),
            (self.wording)(self),
            words::place_to_look(geometry, &pattern.houses, parts, first_link),
            self.pattern_view(),
            areas.map(|(house, cover)| AreaView { cells: cells(house.cells()), cover }).collect(),
            &pencil.masks,
            geometry.size(),
        );
        view.with_place_widened(|CellView { row, column }| {
            let cell = WideCell::at((row - 1) * geometry.size() + column - 1, geometry.size());
            geometry.houses_of(cell).take(1).flat_map(|house| cells(house.cells())).collect()
        })
    }

    fn pattern_view(&self) -> PatternView {
        let pattern = &self.pattern;
        let node =
            |node: Node<General>| NodeView { cells: cells(node.cells), digit: number(node.digit) };
        let link = |&Link { from, to, strong }: &Link<General>| LinkView {
            from: node(from),
            to: node(to),
            strong,
        };
        let part = |part: &Part<General>| PartView {
            role: part.role,
            cells: cells(part.cells),
            digits: part.digits.iter().map(number).collect(),
        };
        let involved = (pattern.parts.iter().map(|part| part.cells))
            .chain(pattern.links.iter().map(|link| link.from.cells | link.to.cells))
            .fold(WideCells::EMPTY, |all, cells| all | cells);
        PatternView {
            cells: cells(involved),
            houses: pattern.houses.iter().map(ToString::to_string).collect(),
            covers: pattern.covers.iter().map(ToString::to_string).collect(),
            parts: pattern.parts.iter().map(part).collect(),
            links: pattern.links.iter().map(link).collect(),
            branches: Vec::new(),
            variant: pattern.variant,
        }
    }
}

fn cell(cell: WideCell) -> CellView {
    let [row, column] = cell.coordinates();
    CellView { row: row + 1, column: column + 1 }
}

fn cells(cells: WideCells) -> Vec<CellView> {
    cells.iter().map(cell).collect()
}

fn number(digit: WideDigit) -> u8 {
    digit.index() as u8 + 1
}

fn candidate(&(at, digit): &(WideCell, WideDigit)) -> CandidateView {
    CandidateView { cell: cell(at), digit: number(digit) }
}
