//! The quick techniques of each grade that `places` lacks, in bulk and without words.

use super::Pencil;
use super::finder::Finder;
use super::logic::{Balance, Logic};
use crate::explain::Technique;
use crate::rate::Grade;
use crate::variant::solve::mask;

/// Longer leftovers and sums take most of the time, and seldom give anything.
const MOST_LEFTOVERS: usize = 10;
const MOST_INNIES: usize = 3;

enum Stage {
    Clues(Technique),
    /// The rule of 45, without the cost of making a clue of each sum.
    LastOfSums,
}

/// Combinations find all that bounds do, and with naked singles, all that a rule forbids directly.
fn stages(grade: Grade) -> &'static [Stage] {
    use Stage::{Clues, LastOfSums};
    use Technique::{Combinations, DirectRule, InniesOuties, Leftovers, RequiredDigit};
    match grade {
        Grade::Easy => &[Clues(DirectRule), Clues(Combinations)],
        Grade::Medium => &[Clues(Combinations), Clues(RequiredDigit), LastOfSums],
        _ => &[
            Clues(Combinations),
            Clues(RequiredDigit),
            LastOfSums,
            Clues(InniesOuties),
            Clues(Leftovers),
        ],
    }
}

/// Applies the first of the grade's stages that gets anything, and says whether one does.
pub(super) fn advance(
    logic: &Logic,
    finder: &mut Finder,
    pencil: &mut Pencil,
    grade: Grade,
) -> bool {
    stages(grade).iter().any(|stage| stage.changes(logic, finder, pencil))
}

impl Stage {
    fn changes(&self, logic: &Logic, finder: &mut Finder, pencil: &mut Pencil) -> bool {
        let technique = match *self {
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
