//! Why a variant has no next step.

use crate::explain::words;
use crate::stop::{Stop, Stopped};
use crate::variant::deduce::pencil::{candidate_views, cell_view};
use crate::variant::solve::mask;
use crate::variant::{Breach, Outcome, Sudoku};
use crate::view::{CandidateView, CellView};

/// What keeps a [`Sudoku`] from being explained. It displays as a sentence that says what and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Hindrance {
    /// The puzzle is sound, but the player has gone wrong.
    #[error("There are mistakes in {}.", words::and(wrong.iter().chain(mismarked).map(|it| it.cell)))]
    #[non_exhaustive]
    Mistakes {
        /// The entries that are not their cells' digits.
        wrong: Vec<CandidateView>,
        /// The answers that the pencil marks lack.
        mismarked: Vec<CandidateView>,
    },
    /// The digits break a rule.
    #[error("There is no solution: {0}.")]
    Breach(Breach),
    /// They break none, yet there is no solution.
    #[error("There is no solution: every way of filling the grid breaks a rule.")]
    NoSolution,
    /// There are several solutions.
    #[error("There are several solutions: two of them differ in {}.", words::and(differing))]
    #[non_exhaustive]
    Multiple {
        /// The cells in which two of them differ.
        differing: Vec<CellView>,
    },
}

impl Sudoku {
    /// What keeps the position from leading to one solution, if anything does.
    pub(super) fn hindrance(&self, stop: Stop) -> Result<Option<Hindrance>, Stopped> {
        let bare = self.as_set();
        let (puzzle, outcome) = match bare.solve_until(stop)? {
            Outcome::Unique(solution) => return Ok(self.mistakes(solution.digits())),
            Outcome::Multiple(_) if bare != *self => (self, self.solve_until(stop)?),
            outcome => (&bare, outcome),
        };
        Ok(match outcome {
            Outcome::Unique(_) => None,
            Outcome::None => Some(puzzle.breach().map_or(Hindrance::NoSolution, Hindrance::Breach)),
            Outcome::Multiple(solution) => {
                let cells = puzzle.differing_cells(&solution, stop)?.into_iter();
                let differing = cells.map(|cell| cell_view(cell, self.size())).collect();
                Some(Hindrance::Multiple { differing })
            }
        })
    }

    fn mistakes(&self, solution: &[u8]) -> Option<Hindrance> {
        let (digits, size) = (self.digits(), self.size());
        // A mark that a wrong entry rules out is that entry's fault.
        let possible = Self { marks: self.about.rule_marks.clone(), ..self.clone() }.candidates();
        let (mut wrong, mut mismarked) = (Vec::new(), Vec::new());
        for (cell, (&digit, &answer)) in digits.iter().zip(solution).enumerate() {
            let marked = self.marks.as_ref().map_or(!0, |marks| marks[cell]);
            if digit == 0 {
                let lacking = mask::only(answer.into()) & possible[cell] & !marked;
                mismarked.extend(candidate_views((cell, lacking), size));
            } else if digit != answer {
                wrong.push(CandidateView { cell: cell_view(cell, size), digit });
            }
        }
        (wrong.len() + mismarked.len() > 0).then_some(Hindrance::Mistakes { wrong, mismarked })
    }
}
