//! How hard a draft is, by the cheapest test that tells.

use super::request::Plan;
use crate::rate::Grade;
use crate::stop::{Stop, Stopped};
use crate::variant::Probe;
use crate::variant::rule::Spot;
use crate::variant::rules::Rules;

/// About 20 ms. A draft whose uniqueness takes longer to prove is too hard for a person.
const MOST_WORK: u64 = 1_000_000;

/// Judges givens under one set of rules. So far it knows only whether they have one solution.
pub(super) struct Judge {
    pub rules: Rules,
    probe: Probe,
    masks: Vec<u32>,
}

impl Judge {
    pub fn new(rules: Rules, _: &Plan) -> Self {
        Self { probe: Probe::new(&rules), rules, masks: Vec::new() }
    }

    pub fn is_within_reach(&mut self, givens: &[u8], _: &[Spot]) -> bool {
        self.masks = self.probe.masks(givens);
        self.probe.count(&self.masks, MOST_WORK / 50, crate::stop::NEVER) == Ok(Some(1))
    }

    pub fn masks(&self) -> &[u32] {
        &self.masks
    }

    pub fn is_hard_enough(&mut self, _: &[u8]) -> bool {
        true
    }

    pub fn grade(&mut self, _: &[u8], _: Stop) -> Result<Option<Grade>, Stopped> {
        Ok(None)
    }
}
