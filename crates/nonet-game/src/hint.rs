//! A hint, and how much of it the player has asked for.

use nonet::explain::{self, Mistake, Obstacle};
use nonet::view::{CellView, Level, StepView};
use nonet::{Position, Solver, Stop};

use crate::{Error, Game, Sheet};

/// Help with the position that it was found for.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Hint {
    /// The simplest step.
    Step {
        /// All of it.
        step: Box<StepView>,
        /// What it applies to.
        position: Position,
        /// How much of it to show.
        level: Level,
    },
    /// The player has gone wrong.
    Mistakes {
        /// Cells with a wrong entry.
        wrong: Vec<CellView>,
        /// Cells whose marks leave out the answer.
        mismarked: Vec<CellView>,
        /// How many moves ago all was right.
        moves_back: usize,
    },
}

impl Game {
    /// The first stage of the next hint. On an extreme puzzle this can take a while.
    pub fn hint(&self, stop: Stop) -> Result<Hint, Error> {
        let position = self.sheet().position();
        let found = explain::hint_until(&mut Solver::new(), &position, None, stop);
        let steps = match found.or(Err(Error::Stopped))? {
            Ok(steps) => steps,
            Err(Obstacle::Mistakes(mistakes)) => return Ok(self.point_out(&mistakes)),
            Err(obstacle) => return Err(Error::Unplayable(obstacle)),
        };
        let step = Box::new(StepView::new(steps.first().ok_or(Error::NoStep)?, &position));
        Ok(Hint::Step { step, position, level: Level::Technique })
    }

    /// Makes a hint's step, or goes back to the last right position. Returns whether it did.
    ///
    /// The hint may come from a copy of the game. It is refused if the position has changed since.
    pub fn apply(&mut self, hint: &Hint) -> bool {
        match hint {
            Hint::Step { step, position, .. } => {
                let is_made =
                    *position == self.sheet().position() && self.change(|sheet| sheet.apply(step));
                let changed = step.placements.iter().chain(&step.eliminations).next();
                if let Some(cell) = changed.and_then(|it| it.cell.to_cell()).filter(|_| is_made) {
                    self.cursor = cell;
                }
                is_made
            }
            Hint::Mistakes { moves_back, .. } => {
                // Mistakes are found before any search, so there is none to wait for.
                self.hint(&|| true).is_ok_and(|now| now == *hint) && self.undo(*moves_back)
            }
        }
    }

    fn point_out(&self, mistakes: &[Mistake]) -> Hint {
        let (mut wrong, mut mismarked) = (Vec::new(), Vec::new());
        for mistake in mistakes {
            match mistake {
                Mistake::WrongEntry(entry) => wrong.push(entry.cell.into()),
                Mistake::RemovedAnswer(answer) => mismarked.push(answer.cell.into()),
                _ => {}
            }
        }
        let is_right = |sheet: &Sheet| {
            let candidates = sheet.candidates();
            self.solution.digits().all(|(cell, digit)| candidates[cell].contains(digit))
        };
        Hint::Mistakes { wrong, mismarked, moves_back: self.history.moves_since(is_right) }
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
    pub fn region(&self) -> Option<Vec<CellView>> {
        match self {
            Self::Step { level: Level::Technique, .. } => None,
            Self::Step { step, level, .. } => Some(step.region(*level).to_vec()),
            Self::Mistakes { wrong, mismarked, .. } => Some([&wrong[..], mismarked].concat()),
        }
    }
}
