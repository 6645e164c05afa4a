//! How far a puzzle is from what was asked for.

use super::request::Plan;
use crate::explain::{State, Technique, guide};
use crate::grid::Grid;
use crate::rate::{Grade, Limits, Outcome, Rater, Rating};
use crate::solve::Solver;

/// After this many puzzles, one that uses the technique will do, even if it needs harder ones too.
const PATIENCE: u32 = 3000;

/// Smaller is nearer, and all zero will do. The earlier fields count for more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Distance {
    /// Clues too many or too few, and those that a minimal puzzle would not have.
    clues: usize,
    tenths: u8,
    technique: u8,
}

impl Distance {
    pub const FAR: Self = Self { clues: usize::MAX, tenths: 0, technique: 0 };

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
pub(super) struct Entrant {
    pub puzzle: Grid,
    /// The clues that could go, if it has to be minimal.
    pub needless: usize,
    /// How many the search has presented before.
    pub attempt: u32,
}

impl Judge {
    pub fn new(plan: Plan) -> Self {
        let techniques = Technique::all().filter(|&it| Some(it) <= plan.needs).collect();
        Self { plan, rater: Rater::new(), techniques }
    }

    /// Each measure costs more than the one before, and is taken only once that is met.
    pub fn distance(
        &mut self,
        entrant: &Entrant,
        solver: &mut Solver,
        gives_up: &dyn Fn() -> bool,
    ) -> Distance {
        let (count, wanted) = (entrant.puzzle.filled().len(), &self.plan.clues);
        let clues = count.abs_diff(count.clamp(*wanted.start(), *wanted.end())) + entrant.needless;
        let mut distance = Distance { clues, ..Distance::default() };
        if distance.will_do() {
            distance.tenths = self.tenths_off(&entrant.puzzle, solver, gives_up);
        }
        if distance.will_do() {
            distance.technique = self.technique_off(entrant, solver);
        }
        distance
    }

    fn tenths_off(
        &mut self,
        puzzle: &Grid,
        solver: &mut Solver,
        gives_up: &dyn Fn() -> bool,
    ) -> u8 {
        let Some(wanted) = &self.plan.ratings else { return 0 };
        let (lowest, highest) = (wanted.start().tenths(), wanted.end().tenths());
        let medium = Grade::Medium.ratings().end().tenths();
        if lowest > medium && solver.needs_no_guess(puzzle) {
            return lowest - medium;
        }
        // With no upper end, it is enough to get past the lower.
        let is_open = wanted.end() >= Grade::Extreme.ratings().end();
        let max = if is_open { lowest.saturating_sub(1) } else { highest };
        let limits = Limits { max: Some(Rating::from_tenths(max)), gives_up: Some(gives_up) };
        let tenths = match self.rater.rate_unique(&(*puzzle).into(), limits) {
            Outcome::Rated(rated) => rated.rating.tenths(),
            Outcome::AtLeast(bound) if bound.tenths() > max => bound.tenths(),
            _ => return u8::MAX,
        };
        tenths.abs_diff(tenths.clamp(lowest, highest))
    }

    fn technique_off(&self, entrant: &Entrant, solver: &mut Solver) -> u8 {
        let Some(needed) = self.plan.needs else { return 0 };
        if needed > Technique::Claiming && solver.needs_no_guess(&entrant.puzzle) {
            return 4;
        }
        let (mut is_used, mut open) = (false, 81 - entrant.puzzle.filled().len());
        for step in guide::walk(State::new(&entrant.puzzle.into()), &self.techniques) {
            is_used |= step.technique == needed;
            open -= step.placements.len();
            if is_used && needed == Technique::ForcingChain {
                return 0;
            }
        }
        let need_not_finish = self.plan.ratings.is_some() || entrant.attempt >= PATIENCE;
        match (is_used, open) {
            (true, 0) => 0,
            (true, _) => u8::from(!need_not_finish),
            // Stuck without it: a small change may make it apply.
            (false, 1..) => 2,
            (false, 0) => 3,
        }
    }
}
