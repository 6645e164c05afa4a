//! The rules for the whole grid, which are on or off.

use serde::Serialize;

use super::{Draft, DraftError, are_same};
use crate::variant::GridRule;
use crate::variant::rule::Rule;

#[derive(Clone, Debug, Serialize)]
pub(super) struct Switch {
    pub name: &'static str,
    pub on: bool,
    /// Whether a grid of this size can have it.
    pub fits: bool,
    #[serde(skip)]
    parts: Vec<Rule>,
}

impl Switch {
    pub fn has_part(&self, rule: &Rule) -> bool {
        self.parts.iter().any(|part| is_like(part, rule))
    }
}

/// Other programs list a window's cells in any order.
fn is_like(part: &Rule, rule: &Rule) -> bool {
    match (part, rule) {
        (Rule::ExtraRegion(one), Rule::ExtraRegion(other)) => are_same(one, other),
        _ => part == rule,
    }
}

impl Draft {
    pub(super) fn switches(&self) -> Vec<Switch> {
        let named = GridRule::ALL.iter().map(|&rule| (rule.name(), rule.parts(self.size()).ok()));
        let negative =
            [Rule::NegativeRatio, Rule::NegativeXv].map(|it| (it.name(), Some(vec![it])));
        let switch = |(name, parts): (_, Option<Vec<Rule>>)| {
            let (fits, parts) = (parts.is_some(), parts.unwrap_or_default());
            Switch { name, on: fits && parts.iter().all(|part| self.has(part)), fits, parts }
        };
        named.chain(negative).map(switch).collect()
    }

    pub(super) fn switch(&mut self, name: &str, on: bool) -> Result<(), DraftError> {
        let switch = self.switches().into_iter().find(|switch| switch.name == name);
        let switch = switch.ok_or_else(|| DraftError(format!("unknown rule {name:?}")))?;
        if !on {
            return Ok(self.retain(|_, rule| !switch.has_part(rule))?);
        }
        if !switch.fits {
            return Err(DraftError(format!("{name} does not fit a grid of {} rows", self.size())));
        }
        for part in switch.parts {
            if !self.has(&part) {
                self.sudoku.rules.add(part)?;
            }
        }
        Ok(())
    }

    fn has(&self, part: &Rule) -> bool {
        self.sudoku.rules.extra().iter().any(|rule| is_like(part, rule))
    }
}
