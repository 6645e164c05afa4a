//! How far the techniques of a grade lead, found quickly and without steps.

use super::finder::Finder;
use super::logic::{Balance, Logic};
use super::{Pencil, sweeps};
use crate::explain::Technique;
use crate::rate::Grade;
use crate::variant::layout::Layout;
use crate::variant::rule::Spot;
use crate::variant::solve::mask;

/// Longer leftovers and sums take most of the time, and seldom give anything.
const MOST_LEFTOVERS: usize = 10;
const MOST_INNIES: usize = 3;

enum Stage {
    /// One that `places` has too.
    Basic(fn(&Layout, &mut Pencil) -> bool),
    Sweep(fn(&Layout, &mut Pencil) -> bool),
    Clues(Technique),
    /// The rule of 45, without the cost of making a clue of each sum.
    LastOfSums,
}

/// Bounds are left out, since combinations find all that they do.
const EASY: &[Stage] = &[
    Stage::Basic(sweeps::hidden_singles),
    Stage::Clues(Technique::DirectRule),
    Stage::Clues(Technique::Combinations),
];

/// Naked singles and combinations find all that a rule forbids directly.
const HARD: &[Stage] = &[
    Stage::Basic(sweeps::naked_singles),
    Stage::Basic(sweeps::hidden_singles),
    Stage::Clues(Technique::Combinations),
    Stage::Basic(sweeps::locked),
    Stage::Clues(Technique::RequiredDigit),
    Stage::LastOfSums,
    Stage::Sweep(sweeps::subsets),
    Stage::Clues(Technique::InniesOuties),
    Stage::Clues(Technique::Leftovers),
];
const MEDIUM: &[Stage] = HARD.split_at(6).0;

fn stages(grade: Grade) -> &'static [Stage] {
    match grade {
        Grade::Easy => EASY,
        Grade::Medium => MEDIUM,
        _ => HARD,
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
    let stages = stages(grade);
    loop {
        let is_filled = |&cell: &Spot| !pencil.is_open(cell);
        if if goal.is_empty() { pencil.is_full() } else { goal.iter().all(is_filled) } {
            return true;
        } else if !stages.iter().any(|stage| stage.changes(logic, finder, pencil)) {
            return false;
        }
    }
}

/// Applies the first of the grade's other stages that gets anything, and says whether one does.
pub(super) fn advance_beyond_basics(
    logic: &Logic,
    finder: &mut Finder,
    pencil: &mut Pencil,
    grade: Grade,
) -> bool {
    let mut others = stages(grade).iter().filter(|stage| !matches!(stage, Stage::Basic(_)));
    others.any(|stage| stage.changes(logic, finder, pencil))
}

impl Stage {
    fn changes(&self, logic: &Logic, finder: &mut Finder, pencil: &mut Pencil) -> bool {
        let technique = match *self {
            Self::Basic(sweep) | Self::Sweep(sweep) => return sweep(&logic.layout, pencil),
            Self::LastOfSums => return last_of_sums(logic, pencil),
            Self::Clues(technique) => technique,
        };
        let mut is_changed = false;
        for source in logic.sources(technique) {
            let is_too_long = match technique {
                Technique::Leftovers => logic.clue(source).cells.len() > MOST_LEFTOVERS,
                Technique::InniesOuties => logic.open_cells(source, pencil) > MOST_INNIES,
                _ => false,
            };
            if !is_too_long
                && finder.finds(logic, technique, source, pencil)
                && !finder.effect.is_impossible
            {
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

fn last_of_sums(logic: &Logic, pencil: &mut Pencil) -> bool {
    let mut is_changed = false;
    for Balance { equation, .. } in logic.balances() {
        let (mut rest, mut open, mut last) = (equation.total, 0, 0);
        for (at, &(cell, weight)) in equation.terms.iter().enumerate() {
            rest -= weight * i32::from(pencil.digits[cell]);
            open += usize::from(pencil.is_open(cell));
            last += at * usize::from(pencil.is_open(cell));
        }
        if open == 1 {
            let (cell, weight) = equation.terms[last];
            let digit = mask::only(rest / weight) & pencil.masks[cell];
            if digit != 0 {
                pencil.place(&logic.layout, cell, digit);
                is_changed = true;
            }
        }
    }
    is_changed
}
