//! How far a puzzle is from what was asked for.

use super::request::Plan;
use crate::explain::{State, Technique, guide};
use crate::grid::{Candidates, Cell, Grid, Position};
use crate::rate::{Grade, Limits, Outcome, Rater, Rating};
use crate::solve::Solver;
use crate::stop::Stop;

/// After this many puzzles, one that uses the technique will do, even if it needs harder ones too.
const PATIENCE: u32 = 3000;

/// Smaller is nearer, and the default will do. The earlier fields count for more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Distance {
    /// Givens too many or too few, and those that a minimal puzzle would not have.
    pub givens: usize,
    tenths: u8,
    pub is_too_hard: bool,
    technique: TechniqueUse,
}

/// What a puzzle's path makes of the technique that is needed, nearest to the request first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum TechniqueUse {
    /// It is as was asked, or no technique was.
    #[default]
    WillDo,
    /// The path uses it, but needs harder ones too.
    NotEnough,
    /// The path gets stuck without using it. A small change may make it apply.
    StuckWithout,
    /// Simpler techniques finish the puzzle.
    FinishedWithout,
    /// Even singles and locked candidates do.
    FarTooEasy,
}

impl Distance {
    pub const FAR: Self =
        Self { givens: usize::MAX, tenths: 0, is_too_hard: false, technique: TechniqueUse::WillDo };

    pub fn will_do(self) -> bool {
        self == Self::default()
    }
}

#[derive(Debug)]
pub(super) struct Judge {
    pub plan: Plan,
    rater: Rater,
    /// Those up to the one that is needed.
    techniques: Vec<Technique>,
}

/// A puzzle with one solution, as its search presents it.
pub(super) struct Attempt {
    pub puzzle: Grid,
    /// The givens that could go, if it has to be minimal.
    pub needless: usize,
    /// How many the search has presented before.
    pub earlier: u32,
}

impl Judge {
    pub fn new(plan: Plan) -> Self {
        let techniques = Technique::all().filter(|&it| Some(it) <= plan.needs).collect();
        Self { plan, rater: Rater::new(), techniques }
    }

    /// Each measure costs more than the one before, and is taken only once that is met.
    pub fn distance(&mut self, attempt: &Attempt, solver: &mut Solver, stop: Stop) -> Distance {
        let (count, wanted) = (attempt.puzzle.filled().len(), &self.plan.givens);
        let givens = count.abs_diff(count.clamp(*wanted.start(), *wanted.end())) + attempt.needless;
        let mut distance = Distance { givens, ..Distance::default() };
        if distance.will_do() {
            let off = self.tenths_off(&attempt.puzzle, solver, stop);
            (distance.tenths, distance.is_too_hard) = (off.unsigned_abs() as u8, off > 0);
        }
        if distance.will_do() {
            distance.technique = self.technique_use(attempt, solver, stop);
        }
        distance
    }

    /// How far the rating is above the range, or below it.
    fn tenths_off(&mut self, puzzle: &Grid, solver: &mut Solver, stop: Stop) -> i16 {
        let Some(wanted) = &self.plan.ratings else { return 0 };
        let (lowest, highest) = (wanted.start().tenths(), wanted.end().tenths());
        let [medium, hard] = [Grade::Medium, Grade::Hard].map(|it| it.ratings().end().tenths());
        let stuck = if lowest > medium { solver.stuck(puzzle) } else { None };
        if lowest > medium && stuck.is_none() {
            // Further than a puzzle that is a little too hard, whose neighbours are likelier to do.
            return -i16::from(lowest - medium + 1);
        }
        // With no upper end, it is enough to get past the lower.
        let is_open = wanted.end() >= Grade::Extreme.ratings().end();
        let max = if is_open { lowest.saturating_sub(1) } else { highest };
        let limits = Limits { max: Some(Rating::from_tenths(max)), gives_up: Some(stop) };
        // Most are too hard, and that shows sooner from where the solver's reasoning ends.
        if let Some(stuck) = stuck.filter(|_| highest <= hard)
            && let Outcome::AtLeast(bound) = self.rater.rate_unique(&settled(stuck), limits)
        {
            return i16::from(bound.tenths() - highest);
        }
        let tenths = match self.rater.rate_unique(&(*puzzle).into(), limits) {
            Outcome::Rated(rated) => rated.rating.tenths(),
            Outcome::AtLeast(bound) if bound.tenths() > max => bound.tenths(),
            _ => return -i16::from(u8::MAX),
        };
        i16::from(tenths) - i16::from(tenths.clamp(lowest, highest))
    }

    fn technique_use(&self, attempt: &Attempt, solver: &mut Solver, stop: Stop) -> TechniqueUse {
        let Some(needed) = self.plan.needs else { return TechniqueUse::WillDo };
        if needed > Technique::Claiming && solver.needs_no_guess(&attempt.puzzle) {
            return TechniqueUse::FarTooEasy;
        }
        let (mut is_used, mut open) = (false, 81 - attempt.puzzle.filled().len());
        for step in guide::walk(State::new(&attempt.puzzle.into()), &self.techniques, stop) {
            let Ok(step) = step else { return TechniqueUse::StuckWithout };
            is_used |= step.technique == needed;
            open -= step.placements.len();
            if is_used && needed == Technique::ForcingChain {
                return TechniqueUse::WillDo;
            }
        }
        let need_not_finish = self.plan.ratings.is_some() || attempt.earlier >= PATIENCE;
        match (is_used, open) {
            (true, _) if open == 0 || need_not_finish => TechniqueUse::WillDo,
            (true, _) => TechniqueUse::NotEnough,
            (false, 1..) => TechniqueUse::StuckWithout,
            (false, 0) => TechniqueUse::FinishedWithout,
        }
    }
}

/// The position in which each cell with one candidate is filled.
fn settled(candidates: Candidates) -> Position {
    let mut digits = Grid::EMPTY;
    Cell::all().for_each(|cell| digits.set(cell, candidates[cell].single()));
    Position::from(digits).with_marks(candidates)
}
