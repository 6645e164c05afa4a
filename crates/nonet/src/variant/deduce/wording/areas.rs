//! What follows from whole houses: the rule of 45, and the law of leftovers.

use super::{Demand, Teller, capitalized, sides};
use crate::explain::words;
use crate::variant::deduce::logic::Balance;
use crate::variant::layout::{UnitKind, each_once};
use crate::variant::rule::{Rule, Spot};
use crate::variant::solve::implied::innies::Piece;
use crate::variant::solve::implied::leftovers::Leftovers;

impl Teller<'_> {
    /// `Row 1 sums to 45, and the cages of 20 and 18 there to 38. That leaves r1c8 + r1c9 = 7.`
    pub(super) fn balance(&self, Balance { equation, area, .. }: &Balance) -> Demand {
        use UnitKind::{Box, Column, Other, Region, Row};
        let size = self.size();
        let within =
            |kind| self.houses_where(kind, |_, cells| cells.iter().all(|&it| area.contains(it)));
        let mut tilings = [Row, Column, Box, Region, Other].into_iter().map(within);
        let houses = tilings.find(|it| it.len() * size == area.len()).unwrap_or_default();

        let is_innie = |cell: Spot| equation.terms.iter().any(|term| term.0 == cell);
        let mut pieces = self.logic.pieces();
        pieces.retain(|piece| piece.cells.iter().any(|&it| area.contains(it) && !is_innie(it)));
        pieces.sort_by_key(|piece| piece.cells[0]);
        let noun = if pieces.iter().all(|piece| self.is_cage(piece)) { "cage" } else { "sum" };
        let totals = pieces.iter().map(|piece| piece.total);
        let taken = match &pieces[..] {
            [piece] => format!("the {noun} at {} to {}", self.cell(piece.cells[0]), piece.total),
            _ => {
                let total: i32 = totals.clone().sum();
                format!("the {noun}s of {} there to {total}", words::and(totals))
            }
        };
        let rest = match equation.terms.len() {
            1 => String::new(),
            _ => format!(" That leaves {}.", self.equation(&equation.terms, equation.total)),
        };
        let text = format!(
            "{} {} to {}, and {taken}.{rest}",
            capitalized(&self.classic.houses_in_words(&houses)),
            if houses.len() == 1 { "sums" } else { "sum" },
            houses.len() * size * (size + 1) / 2,
        );
        Demand { text, houses, covers: Vec::new(), sides: sides(&equation.terms) }
    }

    fn is_cage(&self, piece: &Piece) -> bool {
        let is_it = |rule: &Rule| matches!(rule, Rule::Cage { cells, .. } if each_once(cells) == piece.cells);
        self.logic.rules.extra().iter().any(is_it)
    }

    pub(super) fn leftovers(&self, Leftovers { is_rows, lines, cells }: &Leftovers) -> Demand {
        let (size, (innies, outies)) = (self.size(), cells.split_at(cells.len() / 2));
        let kind = if *is_rows { UnitKind::Row } else { UnitKind::Column };
        let houses = self.houses_where(kind, |number, _| lines.contains(&(number - 1)));
        let is_in_lines =
            |cell: Spot| lines.contains(&if *is_rows { cell / size } else { cell % size });
        let covers = self.houses_where(UnitKind::Region, |_, cells| {
            cells
                .iter()
                .all(|&cell| outies.contains(&cell) || is_in_lines(cell) && !innies.contains(&cell))
        });
        let sides = [each_once(innies), each_once(outies)];
        let [inner, outer] = [0, 1].map(|side| self.cells(&sides[side]));
        let [lines, regions] = [&houses, &covers].map(|it| self.classic.houses_in_words(it));
        let hold = if houses.len() == 1 { "holds" } else { "hold" };
        let same = if innies.len() == 1 { "holds the same digit" } else { "hold the same digits" };
        let text = format!(
            "{} {hold} the same digits as {regions}. Less the cells that they share, {inner} {same} as {outer}.",
            capitalized(&lines)
        );
        Demand { text, houses, covers, sides }
    }

    /// The places of the houses of a kind that pass a test of their number and cells.
    fn houses_where(&self, kind: UnitKind, test: impl Fn(usize, &[Spot]) -> bool) -> Vec<usize> {
        let houses = self.logic.layout.houses().iter().enumerate();
        let chosen =
            houses.filter(|(_, house)| house.kind == kind && test(house.number, &house.cells));
        chosen.map(|(place, _)| place).collect()
    }
}
