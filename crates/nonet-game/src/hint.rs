//! A hint, and how much of it the player has asked for.

use nonet::explain::{self, Mistake, Obstacle};
use nonet::view::{CellView, Level, StepView};
use nonet::{Solver, Stop};
use serde::{Deserialize, Serialize};

use crate::{Error, Game, Sheet};

/// Help with the position that it was found for. It is plain data, so it can leave a worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Hint {
    /// The simplest step.
    #[non_exhaustive]
    Step {
        /// All of it.
        step: Box<StepView>,
        /// How much of it to show.
        level: Level,
    },
    /// The player has gone wrong.
    #[non_exhaustive]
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
        let (mut solver, position) = (Solver::new(), self.sheet().position());
        match explain::hint_until(&mut solver, &position, None, stop).or(Err(Error::Stopped))? {
            Ok(steps) => {
                let step = StepView::new(steps.first().ok_or(Error::NoStep)?, &position);
                Ok(Hint::Step { step: Box::new(step), level: Level::Technique })
            }
            Err(Obstacle::Mistakes(mistakes)) => Ok(self.point_out(&mistakes)),
            Err(obstacle) => Err(Error::Unplayable(obstacle)),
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
        let answer = Solver::new().solve(self.sheet().board.givens());
        let solution = answer.solution().expect("the mistakes are departures from it");
        let is_right = |sheet: &Sheet| {
            let candidates = sheet.candidates();
            solution.digits().all(|(cell, digit)| candidates[cell].contains(digit))
        };
        let moves_back = self.history[..=self.at].iter().rev().position(is_right);
        Hint::Mistakes { wrong, mismarked, moves_back: moves_back.unwrap_or(self.at) }
    }
}

impl Hint {
    /// One more press: the next stage, or after the last, the hint is carried out.
    pub fn advance(self, game: &mut Game) -> Option<Self> {
        match self {
            Self::Step { step, level: Level::Technique } => {
                Some(Self::Step { step, level: Level::Place })
            }
            Self::Step { step, level: Level::Place } => {
                Some(Self::Step { step, level: Level::Full })
            }
            Self::Step { step, .. } => {
                game.change(|sheet| sheet.apply(&step));
                let changed = step.placements.iter().chain(&step.eliminations).next();
                game.cursor = changed.and_then(|it| it.cell.to_cell()).unwrap_or(game.cursor);
                None
            }
            Self::Mistakes { moves_back, .. } => {
                game.undo(moves_back);
                None
            }
        }
    }

    /// The step, once all of it is to be seen.
    pub fn whole_step(&self) -> Option<&StepView> {
        match self {
            Self::Step { step, level: Level::Full } => Some(step),
            _ => None,
        }
    }

    /// The cells to look at, once the hint tells that.
    pub fn region(&self) -> Option<Vec<CellView>> {
        match self {
            Self::Step { level: Level::Technique, .. } => None,
            Self::Step { step, level } => Some(step.region(*level).to_vec()),
            Self::Mistakes { wrong, mismarked, .. } => Some([&wrong[..], mismarked].concat()),
        }
    }
}
