//! A hint, and how much of it the player has asked for.

use nonet::explain::{self, Mistake, Obstacle, Step};
use nonet::{Cell, CellSet, Solver};

use crate::{Error, Game, Sheet};

/// How much of a step is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Its technique.
    Technique,
    /// Where to look.
    Place,
    /// All of it.
    Whole,
}

/// Help with the position that it was found for.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Hint {
    /// The simplest step.
    Step(Box<Step>, Stage),
    /// The player has gone wrong.
    #[non_exhaustive]
    Mistakes {
        /// Cells with a wrong entry.
        wrong: CellSet,
        /// Cells whose marks leave out the answer.
        mismarked: CellSet,
        /// How many moves ago all was right.
        moves_back: usize,
    },
}

impl Game {
    /// The first stage of the next hint. On an extreme puzzle this can take a while.
    pub fn hint(&self) -> Result<Hint, Error> {
        let solver = &mut Solver::new();
        let mistakes = match explain::hint(solver, &self.sheet().position(), None) {
            Ok(steps) => {
                let step = steps.into_iter().next().ok_or(Error::NoStep)?;
                return Ok(Hint::Step(Box::new(step), Stage::Technique));
            }
            Err(Obstacle::Mistakes(mistakes)) => mistakes,
            Err(obstacle) => return Err(Error::Unplayable(obstacle)),
        };
        let (mut wrong, mut mismarked) = (CellSet::EMPTY, CellSet::EMPTY);
        for mistake in mistakes {
            match mistake {
                Mistake::WrongEntry(entry) => wrong = wrong.with(entry.cell),
                Mistake::RemovedAnswer(answer) => mismarked = mismarked.with(answer.cell),
                _ => {}
            }
        }
        let answer = solver.solve(self.sheet().board.givens());
        let solution = answer.solution().expect("the mistakes are departures from it");
        let is_right = |sheet: &Sheet| {
            let candidates = sheet.candidates();
            solution.digits().all(|(cell, digit)| candidates[cell].contains(digit))
        };
        let moves_back = self.history[..=self.at].iter().rev().position(is_right);
        Ok(Hint::Mistakes { wrong, mismarked, moves_back: moves_back.unwrap_or(self.at) })
    }
}

impl Hint {
    /// One more press: the next stage, or after the last, the hint is carried out.
    pub fn advance(self, game: &mut Game) -> Option<Self> {
        match self {
            Self::Step(step, Stage::Technique) => return Some(Self::Step(step, Stage::Place)),
            Self::Step(step, Stage::Place) => return Some(Self::Step(step, Stage::Whole)),
            Self::Step(step, Stage::Whole) => {
                game.change(|sheet| sheet.apply(&step));
                let changed = step.placements.iter().chain(&step.eliminations).next();
                game.cursor = changed.map_or(game.cursor, |candidate| candidate.cell);
            }
            Self::Mistakes { moves_back, .. } => _ = game.undo(moves_back),
        }
        None
    }

    /// The step, once all of it is to be seen.
    pub fn whole_step(&self) -> Option<&Step> {
        match self {
            Self::Step(step, Stage::Whole) => Some(step),
            _ => None,
        }
    }

    /// The cells to look at, once the hint tells that.
    pub fn region(&self) -> Option<CellSet> {
        let (pattern, stage) = match self {
            Self::Mistakes { wrong, mismarked, .. } => return Some(*wrong | *mismarked),
            Self::Step(_, Stage::Technique) => return None,
            Self::Step(step, stage) => (&step.pattern, *stage),
        };
        let houses = pattern.houses.iter().flat_map(|house| house.cells().iter());
        let parts = pattern.parts.iter().flat_map(|part| part.cells.iter());
        let (houses, parts): (CellSet, CellSet) = (houses.collect(), parts.collect());
        let shares_box = |cell: &Cell| parts.iter().any(|it| it.box_index() == cell.box_index());
        Some(match stage {
            _ if !houses.is_empty() => houses,
            Stage::Place if parts.len() > 3 => Cell::all().filter(shares_box).collect(),
            _ => parts,
        })
    }
}
