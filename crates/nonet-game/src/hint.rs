//! A hint, and how much of it the player has asked for.

use nonet::view::{Level, StepView};
use nonet::{Solver, Stop, Sudoku, explain};

use crate::start::as_classic;
use crate::{Error, Game, Puzzle, Sheet};

/// Help with the position that it was found for.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Hint {
    /// The simplest step.
    Step {
        /// All of it.
        step: Box<StepView>,
        /// What it applies to.
        position: Box<Sudoku>,
        /// How much of it to show.
        level: Level,
    },
    /// The player has gone wrong.
    Mistakes {
        /// Cells with a wrong entry.
        wrong: Vec<usize>,
        /// Cells whose marks leave out the answer.
        mismarked: Vec<usize>,
        /// How many moves ago all was right.
        moves_back: usize,
    },
}

impl Game {
    /// The first stage of the next hint. On an extreme puzzle this can take a while.
    pub fn hint(&self, stop: Stop) -> Result<Hint, Error> {
        if self.puzzle().is_classic() {
            return self.classic_hint(stop);
        }
        self.hint_from(|position| {
            let found = position.hint_until(None, stop)??;
            let none = if found.is_stuck { Error::Stuck } else { Error::NoStep };
            found.steps.into_iter().next().ok_or(none)
        })
    }

    /// The same, for a program that leaves out the hints of variants.
    pub fn classic_hint(&self, stop: Stop) -> Result<Hint, Error> {
        self.hint_from(|position| {
            let position = as_classic(position).ok_or(Error::NotClassic)?;
            let found = explain::hint_until(&mut Solver::small(), &position, None, stop)?;
            let steps = found.map_err(Error::Unplayable)?;
            Ok(StepView::new(steps.first().ok_or(Error::NoStep)?, &position))
        })
    }

    fn hint_from(
        &self,
        find: impl FnOnce(&Sudoku) -> Result<StepView, Error>,
    ) -> Result<Hint, Error> {
        if let Some(mistakes) = self.mistakes() {
            return Ok(mistakes);
        }
        let position = Box::new(self.sheet().position());
        Ok(Hint::Step { step: Box::new(find(&position)?), position, level: Level::Technique })
    }

    /// Makes a hint's step, or goes back to the last right position. Returns whether it did.
    ///
    /// The hint may come from a copy of the game. It is refused if the position has changed since.
    pub fn apply(&mut self, hint: &Hint) -> bool {
        match hint {
            Hint::Step { step, position, .. } => {
                let is_made =
                    **position == self.sheet().position() && self.change(|sheet| sheet.apply(step));
                let changed = step.placements.iter().chain(&step.eliminations).next();
                let cell = changed.and_then(|it| self.puzzle().cell(it.cell));
                if let Some(cell) = cell.filter(|_| is_made) {
                    self.cursor = cell;
                }
                is_made
            }
            Hint::Mistakes { moves_back, .. } => {
                self.mistakes().is_some_and(|now| now == *hint) && self.undo(*moves_back)
            }
        }
    }

    fn mistakes(&self) -> Option<Hint> {
        let has_answer = |sheet: &Sheet, cell| sheet.candidates(cell).contains(self.solution[cell]);
        let is_right = |sheet: &Sheet| self.puzzle().cells().all(|cell| has_answer(sheet, cell));
        let sheet = self.sheet();
        if is_right(sheet) {
            return None;
        }
        // A mark that a wrong entry rules out is that entry's fault.
        let fits = |cell| sheet.choices(cell).contains(self.solution[cell]);
        let mut mismarked = sheet.empty_cells();
        mismarked.retain(|&cell| fits(cell) && !has_answer(sheet, cell));
        let moves_back = self.history.moves_since(is_right);
        Some(Hint::Mistakes { wrong: self.wrong(), mismarked, moves_back })
    }
}

impl Hint {
    /// One more press: the next stage, or after the last, the hint is carried out.
    pub fn advance(self, game: &mut Game) -> Option<Self> {
        match self {
            Self::Step { step, position, level: Level::Technique } => {
                Some(Self::Step { step, position, level: Level::Place })
            }
            Self::Step { step, position, level: Level::Place } => {
                Some(Self::Step { step, position, level: Level::Full })
            }
            whole => {
                game.apply(&whole);
                None
            }
        }
    }

    /// The step, once all of it is to be seen.
    pub fn whole_step(&self) -> Option<&StepView> {
        match self {
            Self::Step { step, level: Level::Full, .. } => Some(step),
            _ => None,
        }
    }

    /// The cells to look at, once the hint tells that.
    pub fn region(&self, puzzle: &Puzzle) -> Option<Vec<usize>> {
        match self {
            Self::Step { level: Level::Technique, .. } => None,
            Self::Step { step, level, .. } => {
                Some(step.region(*level).iter().filter_map(|&cell| puzzle.cell(cell)).collect())
            }
            Self::Mistakes { wrong, mismarked, .. } => Some([&wrong[..], mismarked].concat()),
        }
    }
}
