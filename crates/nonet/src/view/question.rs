//! What is asked of a puzzle, and which engine answers it.

use super::outcome::Outcome;
use super::{Explanation, Level, Listing};
use crate::explain::{self, Selection, Technique};
use crate::grid::Position;
use crate::rate::Rater;
use crate::solve::Solver;
use crate::stop::{Stop, Stopped};
use crate::variant::{Alphabet, AnyPuzzle, Sudoku};

/// Which steps are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Goal {
    /// The way to the solution.
    Path,
    /// The way that a classic puzzle's rating takes.
    RatedPath,
    /// The next step.
    Hint,
    /// The simplest step for each conclusion that can be drawn now.
    Choices,
    /// Every step that applies to a classic position.
    EveryChoice,
}

/// A request for a hint or an explanation, of a classic puzzle or any other.
///
/// ```
/// use nonet::view::{Goal, Level, Question};
/// use nonet::{AnyPuzzle, Solver, format::Setup};
///
/// let (puzzle, _) = AnyPuzzle::read(b"123.341221434321", &Setup::default())?;
/// let mut question = Question::new(Goal::Hint);
/// question.level = Level::Technique;
/// let hint = question.answer(&mut Solver::new(), &puzzle, None, &|| false)?;
/// assert_eq!(hint.to_text(), "full-house\n\n");
/// assert_eq!(hint.steps()[0].placements[0].digit, 4);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Question {
    /// Which steps.
    pub goal: Goal,
    /// How much of each is told.
    pub level: Level,
    /// The one technique that a hint or the choices may use.
    pub only: Option<Technique>,
}

impl Question {
    /// It asks for whole steps, of any technique.
    pub fn new(goal: Goal) -> Self {
        Self { goal, level: Level::Full, only: None }
    }

    /// The steps, or why there are none.
    ///
    /// The digits of `board` replace the puzzle's entries, and its pencil marks, if it has any, the
    /// puzzle's.
    ///
    /// # Errors
    ///
    /// If `stop` says so before the steps are found.
    pub fn answer(
        self,
        solver: &mut Solver,
        puzzle: &AnyPuzzle,
        board: Option<&Sudoku>,
        stop: Stop,
    ) -> Result<Explanation, Stopped> {
        let explanation = self.pose(puzzle.clone(), board, |start| self.find(solver, start, stop));
        if matches!(explanation.outcome, Outcome::TimedOut) {
            Err(Stopped)
        } else {
            Ok(explanation)
        }
    }

    /// What `find` makes of the puzzle with the board on it.
    pub(crate) fn pose(
        self,
        puzzle: AnyPuzzle,
        board: Option<&Sudoku>,
        find: impl FnOnce(&AnyPuzzle) -> Outcome,
    ) -> Explanation {
        let puzzle = self.in_its_type(puzzle);
        let start = match board.map(|board| puzzle.sudoku().with_board(board)) {
            None => puzzle,
            Some(Err(misfit)) => return self.answered(Some(puzzle), Outcome::Refused(misfit)),
            Some(Ok(played)) => self.in_its_type(AnyPuzzle::Variant(Box::new(played))),
        };
        let outcome = find(&start);
        self.answered(Some(start), outcome)
    }

    pub(crate) fn answered(self, start: Option<AnyPuzzle>, outcome: Outcome) -> Explanation {
        let listing = match self.goal {
            Goal::Path | Goal::RatedPath => Listing::Path,
            Goal::Hint => Listing::Hint,
            Goal::Choices | Goal::EveryChoice => Listing::Choices,
        };
        let (level, tells_rating) = (self.level, self.goal == Goal::RatedPath);
        Explanation { listing, level, tells_rating, title: None, start, outcome }
    }

    /// A classic puzzle in letters is explained in letters, unless only the classic engine can answer.
    fn in_its_type(self, puzzle: AnyPuzzle) -> AnyPuzzle {
        let AnyPuzzle::Variant(sudoku) = &puzzle else { return puzzle };
        let takes_digits = sudoku.alphabet == Alphabet::default() || self.refusal().is_some();
        sudoku.to_position().filter(|_| takes_digits).map_or(puzzle, AnyPuzzle::Classic)
    }

    /// Why it cannot be asked of a variant.
    fn refusal(self) -> Option<String> {
        let what = match (self.goal, self.only) {
            (Goal::RatedPath, _) => "The Sudoku Explainer scale".to_owned(),
            (Goal::EveryChoice, _) => "The exhaustive list of steps".to_owned(),
            (_, Some(only)) if only.variant_grade().is_none() => format!("The technique {only}"),
            _ => return None,
        };
        Some(format!(
            "{what} is for classic puzzles only, and this has another size or other rules."
        ))
    }

    pub(crate) fn find(self, solver: &mut Solver, start: &AnyPuzzle, stop: Stop) -> Outcome {
        let found = match start {
            AnyPuzzle::Classic(position) => self.find_classic(solver, position, stop),
            AnyPuzzle::Variant(sudoku) => self.find_variant(sudoku, stop),
        };
        found.unwrap_or(Outcome::TimedOut)
    }

    fn find_classic(
        self,
        solver: &mut Solver,
        position: &Position,
        stop: Stop,
    ) -> Result<Outcome, Stopped> {
        let steps = match self.goal {
            Goal::Path => explain::path_until(solver, position, stop),
            Goal::RatedPath => Rater::new().path_until(solver, position, stop),
            Goal::Hint => explain::hint_until(solver, position, self.only, stop),
            Goal::EveryChoice => explain::available_until(solver, position, self.only, stop),
            Goal::Choices => {
                let found = explain::simplest_available_until(solver, position, self.only, stop)?;
                return Ok(found.map_or_else(Outcome::Blocked, Outcome::Steps));
            }
        };
        Ok(steps?.map(Selection::from).map_or_else(Outcome::Blocked, Outcome::Steps))
    }

    fn find_variant(self, sudoku: &Sudoku, stop: Stop) -> Result<Outcome, Stopped> {
        if let Some(refusal) = self.refusal() {
            return Ok(Outcome::Refused(refusal));
        }
        let steps = match self.goal {
            Goal::Path | Goal::RatedPath => sudoku.path_until(stop),
            Goal::Hint => sudoku.hint_until(self.only, stop),
            Goal::Choices | Goal::EveryChoice => sudoku.available_until(self.only, stop),
        };
        Ok(steps?.map_or_else(Outcome::Hindered, Outcome::Deduced))
    }
}
