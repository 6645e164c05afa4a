//! A contradiction, spelled out a line at a time.

use super::Teller;
use crate::explain::{Technique, words};
use crate::variant::deduce::Deduction;
use crate::variant::deduce::cause::Cause;
use crate::variant::deduce::finder::Effect;
use crate::variant::deduce::trial::{Line, Proof};
use crate::variant::layout::each_once;
use crate::variant::rule::Spot;
use crate::variant::solve::mask::{self, Mask};
use crate::view::{AreaView, InferenceView, PatternView};

/// A clue of more cells than this fails without a list of what they have left.
const MOST_CELLS_LISTED: usize = 6;

impl Teller<'_> {
    pub fn contradiction(&self, proof: &Proof) -> Deduction {
        let Line { cell, digits, .. } = proof.lines[0];
        let effect = Effect { losses: vec![(cell, digits)], ..Effect::default() };
        let (assumption, failure) = (self.cell_is(cell, digits), self.failure(proof.failure));
        let conclusion = self.classic.conclusion(None, &effect.losses);
        let text = format!("If {assumption}, then {failure}. So {conclusion}.");

        let cells: Vec<_> = proof.lines.iter().map(|line| line.cell).collect();
        let (cells, branches) = (self.cell_views(&cells), vec![self.inferences(proof)]);
        let pattern = PatternView { cells, branches, ..self.empty_pattern() };
        let (failing, _) = self.subject(proof.failure);
        let area = |cells: &[Spot], cover| AreaView { cells: self.cell_views(cells), cover };
        let (place, areas) =
            (self.cells(&[cell]), vec![area(&[cell], false), area(&failing, true)]);
        let technique = Technique::Contradiction;
        let mut view = self.view(technique, &effect, text, place, pattern, areas);
        view.argument = proof.lines.iter().map(|line| self.line(line)).collect();
        view.argument.push(format!("  Then {failure}{}.", self.remains(proof)));

        let causes = proof.lines.iter().filter_map(|line| line.cause).chain([proof.failure]);
        let premises = causes.flat_map(|cause| self.premises(cause)).collect();
        Deduction { view, premises }
    }

    fn line(&self, &Line { cell, holds, digits, cause, .. }: &Line) -> String {
        let fact = if holds {
            self.cell_is(cell, digits)
        } else {
            format!("{} is not {}", self.cell(cell), words::or(self.symbols(digits)))
        };
        let Some(cause) = cause else { return format!("If {fact}:") };
        match cause {
            Cause::Cell(_) => format!("  {fact}, its last candidate."),
            Cause::House(house, _) => {
                let house = &self.logic.layout.houses()[house];
                if holds {
                    format!("  {fact}, the last in {house}.")
                } else {
                    format!("  {fact}, as it sees every place left for that in {house}.")
                }
            }
            Cause::Clue(source) => format!("  {fact}, by {}.", self.name_with_sum(source)),
        }
    }

    /// `: r1c1 is 2; r1c2 is 4 or 5`, for the cells of a clue that fails.
    fn remains(&self, proof: &Proof) -> String {
        let Cause::Clue(source) = proof.failure else { return String::new() };
        let mut pencil = self.pencil.clone();
        for &Line { cell, holds, digits, .. } in &proof.lines {
            if holds {
                pencil.place(&self.logic.layout, cell, digits);
            } else {
                pencil.masks[cell] &= !digits;
            }
        }
        let cells = each_once(&self.logic.clue(source).cells);
        let left: Vec<_> = cells.iter().map(|&it| self.cell_is(it, pencil.masks[it])).collect();
        if left.len() > MOST_CELLS_LISTED {
            String::new()
        } else {
            format!(": {}", left.join("; "))
        }
    }

    /// The digits that are gone from what the cause looks at.
    pub(super) fn premises(&self, cause: Cause) -> Vec<(Spot, Mask)> {
        let (cells, digits) = self.subject(cause);
        let digits = digits & mask::all(self.size());
        cells.into_iter().map(|cell| (cell, digits & !self.pencil.masks[cell])).collect()
    }

    pub(super) fn failure(&self, failure: Cause) -> String {
        match failure {
            Cause::Cell(cell) => format!("no digit fits in {}", self.cell(cell)),
            Cause::House(house, digit) => {
                let (digit, houses) =
                    (self.symbol(mask::lowest(digit)), self.logic.layout.houses());
                format!("{digit} has no place in {}", houses[house])
            }
            Cause::Clue(source) => format!("{} cannot be met", self.name_with_sum(source)),
        }
    }

    /// The cells and digits that a cause looks at.
    fn subject(&self, cause: Cause) -> (Vec<Spot>, Mask) {
        match cause {
            Cause::Cell(cell) => (vec![cell], !0),
            Cause::House(house, digit) => (self.logic.layout.houses()[house].cells.clone(), digit),
            Cause::Clue(source) => (self.logic.clue(source).cells.clone(), !0),
        }
    }

    /// One for each digit of each line. A line's first stands for it among the premises.
    fn inferences(&self, proof: &Proof) -> Vec<InferenceView> {
        let (mut inferences, mut starts) = (Vec::new(), Vec::new());
        for line in &proof.lines {
            starts.push(inferences.len());
            inferences.extend(mask::digits(line.digits).map(|digit| InferenceView {
                cell: self.cell(line.cell),
                digit: digit as u8,
                holds: line.holds,
                premises: line.grounds.iter().map(|&ground| starts[ground]).collect(),
            }));
        }
        inferences
    }
}
