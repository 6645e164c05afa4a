//! A cell's cages, lines and dots in a few words, for a player who cannot see them.

use crate::variant::Sudoku;
use crate::variant::rule::{Rule, Spot};

impl Sudoku {
    /// For each cell, such as `cage of 12 at r1c1, thermometer 2 of 5 from r3c1`. It may be empty.
    #[doc(hidden)]
    pub fn remarks(&self) -> Vec<String> {
        let mut remarks = vec![String::new(); self.givens.len()];
        for rule in self.rules.extra() {
            let cells = match rule {
                Rule::Outside { side, index, .. } => side.cells(*index, self.size()),
                Rule::RisingDiagonal | Rule::FallingDiagonal => rule.groups(&self.rules).concat(),
                _ => rule.named_cells(),
            };
            for (place, &cell) in cells.iter().enumerate() {
                if cells[..place].contains(&cell) {
                    continue;
                }
                if !remarks[cell].is_empty() {
                    remarks[cell] += ", ";
                }
                remarks[cell] += &self.remark(rule, &cells, place);
            }
        }
        remarks
    }

    fn remark(&self, rule: &Rule, cells: &[Spot], place: usize) -> String {
        let (name, first) = (rule.name().replace('-', " "), self.cell_name(cells[0]));
        match rule {
            Rule::RisingDiagonal => "rising diagonal".into(),
            Rule::FallingDiagonal => "falling diagonal".into(),
            Rule::Cage { sum: Some(value), .. }
            | Rule::LittleKiller { sum: value, .. }
            | Rule::Sum { sum: value, .. }
            | Rule::Outside { value, .. } => format!("{name} of {value} at {first}"),
            Rule::Difference(pair, value) | Rule::Ratio(pair, value) | Rule::Xv(pair, value) => {
                let name = if matches!(rule, Rule::Xv(..)) { "sum" } else { &name };
                format!("{name} of {value} with {}", self.cell_name(pair[1 - place]))
            }
            Rule::Arrow { bulb, .. } if place < bulb.len() => "bulb of an arrow".into(),
            Rule::Line(..) => format!("{name} {} of {} from {first}", place + 1, cells.len()),
            Rule::Quadruple { digits, .. } => {
                format!("{name} with {} at {first}", self.alphabet.write(digits))
            }
            _ if cells.len() == 1 => name,
            _ => format!("{name} at {first}"),
        }
    }
}
