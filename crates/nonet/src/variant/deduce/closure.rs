//! How far the techniques of a grade lead, found quickly and without steps.

use super::finder::Finder;
use super::logic::Logic;
use super::{Pencil, sweeps};
use crate::explain::Technique;
use crate::rate::Grade;
use crate::variant::layout::Layout;
use crate::variant::rule::Spot;
use crate::variant::rules::Rules;
use crate::variant::solve::mask::{self, Mask};

/// Tries many sets of givens under one set of rules.
pub(crate) struct Deducer {
    pub logic: Logic,
    finder: Finder,
    pencil: Pencil,
}

enum Stage {
    Sweep(fn(&Layout, &mut Pencil) -> bool),
    Clues(Technique),
}

/// Bounds are left out, since combinations find all that they do.
const EASY: &[Stage] = &[
    Stage::Sweep(sweeps::hidden_singles),
    Stage::Clues(Technique::DirectRule),
    Stage::Clues(Technique::Combinations),
];

/// Naked singles and combinations find all that a rule forbids directly.
const HARD: &[Stage] = &[
    Stage::Sweep(sweeps::naked_singles),
    Stage::Sweep(sweeps::hidden_singles),
    Stage::Clues(Technique::Combinations),
    Stage::Sweep(sweeps::locked),
    Stage::Clues(Technique::RequiredDigit),
    Stage::Clues(Technique::RuleOf45),
    Stage::Sweep(sweeps::subsets),
    Stage::Clues(Technique::InniesOuties),
    Stage::Clues(Technique::Leftovers),
];
const MEDIUM: &[Stage] = HARD.split_at(6).0;

impl Deducer {
    pub fn new(rules: &Rules) -> Self {
        Self { logic: Logic::new(rules), finder: Finder::default(), pencil: Pencil::default() }
    }

    /// Whether the techniques up to this grade fill the goal's cells, or all cells if it has none.
    /// If they do and the givens have a solution, those cells have one digit in every solution.
    ///
    /// From hard up it tries only subsets and the rules' own techniques, so it may say no wrongly.
    pub fn solves(&mut self, givens: &[u8], grade: Grade, goal: &[Spot]) -> bool {
        let Self { logic, finder, pencil } = self;
        pencil.digits.clear();
        pencil.digits.resize(givens.len(), 0);
        pencil.masks.clear();
        pencil.masks.resize(givens.len(), mask::all(logic.layout.size()));
        for (cell, &digit) in givens.iter().enumerate().filter(|(_, digit)| **digit != 0) {
            pencil.place(&logic.layout, cell, 1 << (digit - 1));
        }
        finder.forget();
        self.goes_on(grade, goal)
    }

    /// The same, from where the last call ended.
    pub fn goes_on(&mut self, grade: Grade, goal: &[Spot]) -> bool {
        advance(&self.logic, &mut self.finder, &mut self.pencil, grade, goal)
    }

    /// Where the last call ended.
    pub fn masks(&self) -> &[Mask] {
        &self.pencil.masks
    }
}

/// Applies the grade's quick techniques until the goal is filled, and says whether it is.
pub(crate) fn advance(
    logic: &Logic,
    finder: &mut Finder,
    pencil: &mut Pencil,
    grade: Grade,
    goal: &[Spot],
) -> bool {
    let stages = match grade {
        Grade::Easy => EASY,
        Grade::Medium => MEDIUM,
        _ => HARD,
    };
    loop {
        let is_filled = |&cell: &Spot| !pencil.is_open(cell);
        if if goal.is_empty() { pencil.is_full() } else { goal.iter().all(is_filled) } {
            return true;
        } else if !stages.iter().any(|stage| stage.changes(logic, finder, pencil)) {
            return false;
        }
    }
}

impl Stage {
    fn changes(&self, logic: &Logic, finder: &mut Finder, pencil: &mut Pencil) -> bool {
        let technique = match *self {
            Self::Sweep(sweep) => return sweep(&logic.layout, pencil),
            Self::Clues(technique) => technique,
        };
        let mut is_changed = false;
        for source in logic.sources(technique) {
            if finder.finds(logic, technique, source, pencil) && !finder.effect.is_impossible {
                finder.effect.apply(logic, pencil);
                is_changed = true;
                // Singles are far cheaper than the next sum.
                if technique == Technique::InniesOuties {
                    break;
                }
            }
        }
        is_changed
    }
}
