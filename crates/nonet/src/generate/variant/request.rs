//! What is asked of the generator of variants.

use super::{Kind, limits};
use crate::generate::request::{Impossible, Request, ensure};
use crate::grid::Symmetry;
use crate::random::seed_for;
use crate::rate::Grade;
use crate::variant::rule::Spot;
use crate::variant::rules::Rules;

/// What the puzzles of a [`VariantGenerator`](super::VariantGenerator) are to be.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct VariantRequest {
    /// Chooses among the puzzles. Requests that differ in any other field get unrelated ones.
    pub seed: u64,
    /// How many rows they have: one of [`Self::SIZES`], by default 9.
    pub size: usize,
    /// Their extra rules, in any order. They need every one.
    pub rules: Vec<Kind>,
    /// Their grade. Without one, they are anything from easy to hard.
    pub grade: Option<Grade>,
    /// The symmetry of their givens, by default [`Symmetry::Rotate`].
    pub symmetry: Symmetry,
}

impl Default for VariantRequest {
    fn default() -> Self {
        Self { seed: 0, size: 9, rules: Vec::new(), grade: None, symmetry: Symmetry::Rotate }
    }
}

/// A request that has been checked.
#[derive(Clone, Debug)]
pub(super) struct Plan {
    /// The request's seed, mixed with all that it says of the puzzles.
    pub seed: u64,
    pub size: usize,
    /// In order, each once.
    pub kinds: Vec<Kind>,
    pub grade: Option<Grade>,
    /// The sets of cells that are given together.
    pub orbits: Vec<Vec<Spot>>,
    /// The usual boxes, and the rules for the whole grid.
    pub rules: Rules,
}

impl VariantRequest {
    /// The sizes that can be generated.
    pub const SIZES: &[usize] = &[4, 6, 8, 9, 12, 16];

    pub(super) fn is_classic(&self) -> bool {
        self.size == 9 && self.rules.is_empty()
    }

    pub(super) fn plan(&self) -> Result<Plan, Impossible> {
        // No `..` here, so that a new field cannot be left out of the seed.
        let Self { seed, size, rules: ref asked, grade, symmetry } = *self;
        ensure(
            Self::SIZES.contains(&size),
            format!("the sizes to generate are 4, 6, 8, 9, 12 and 16, not {size}"),
        )?;
        let kinds: Vec<_> = Kind::ALL.iter().copied().filter(|kind| asked.contains(kind)).collect();
        let mut rules = Rules::new(size).expect("the size was checked");
        for rule in kinds.iter().filter_map(|kind| kind.grid_rule()) {
            rule.add_to(&mut rules).map_err(|misfit| Impossible(misfit.to_string()))?;
        }
        limits::check(size, &kinds, grade)?;
        let options =
            format!("{size};{};{};{symmetry}", Kind::list(&kinds), grade.map_or("", Grade::name));
        let seed = seed_for(&options, seed);
        Ok(Plan { seed, size, kinds, grade, orbits: symmetry.orbits(size), rules })
    }
}

impl Request {
    /// The same request for another size or other rules, whose names have commas between, or `None`
    /// if these are the classic ones. An error spells a classic-only option with `prefix` before it.
    #[doc(hidden)]
    pub fn varied(
        &self,
        size: Option<usize>,
        rules: &str,
        prefix: &str,
    ) -> Result<Option<VariantRequest>, Impossible> {
        let Self { seed, grade, ratings, needs, symmetry, clues, minimal, pattern } = self.clone();
        let rules = Kind::parse_list(rules).map_err(|unknown| Impossible(unknown.to_string()))?;
        let varied = VariantRequest { seed, size: size.unwrap_or(9), rules, grade, symmetry };
        if varied.is_classic() {
            return Ok(None);
        }
        for (option, is_set) in [
            ("rating", ratings.is_some()),
            ("needs", needs.is_some()),
            ("clues", clues.is_some()),
            ("minimal", minimal),
            ("pattern", pattern.is_some()),
        ] {
            ensure(!is_set, format!("{prefix}{option} is only for classic 9x9 puzzles"))?;
        }
        Ok(Some(varied))
    }
}

impl Plan {
    pub fn has(&self, kind: Kind) -> bool {
        self.kinds.contains(&kind)
    }
}
