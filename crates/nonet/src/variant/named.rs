//! The rules that a name alone states.

use std::fmt;
use std::str::FromStr;

use super::Sudoku;
use super::rule::Rule;
use super::rules::Rules;

/// A rule for the whole grid, which [`Sudoku::with_rule`] adds to a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GridRule {
    /// `x`: no repeats on either long diagonal.
    X,
    /// `windoku`: no repeats in the box-sized windows that lie a cell from the edge and each other.
    Windoku,
    /// `anti-knight`: cells a knight's move apart differ.
    AntiKnight,
    /// `anti-king`: cells a king's move apart differ.
    AntiKing,
    /// `non-consecutive`: cells that share a side do not differ by 1, unless a dot joins them.
    NonConsecutive,
    /// `disjoint-groups`: cells at the same place in their boxes differ.
    DisjointGroups,
}

/// A name that is no [`GridRule`], or a rule that does not fit the puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct GridRuleError(String);

impl GridRule {
    /// Every rule.
    pub const ALL: &[Self] = &[
        Self::X,
        Self::Windoku,
        Self::AntiKnight,
        Self::AntiKing,
        Self::NonConsecutive,
        Self::DisjointGroups,
    ];

    /// The name that it displays as and is parsed from.
    pub fn name(self) -> &'static str {
        match self {
            Self::X => "x",
            Self::Windoku => "windoku",
            Self::AntiKnight => "anti-knight",
            Self::AntiKing => "anti-king",
            Self::NonConsecutive => "non-consecutive",
            Self::DisjointGroups => "disjoint-groups",
        }
    }

    pub(super) fn parts(self, size: usize) -> Result<Vec<Rule>, GridRuleError> {
        Ok(match self {
            Self::X => vec![Rule::RisingDiagonal, Rule::FallingDiagonal],
            Self::Windoku => windows(size)?,
            Self::AntiKnight => vec![Rule::AntiKnight],
            Self::AntiKing => vec![Rule::AntiKing],
            Self::NonConsecutive => vec![Rule::NonConsecutive],
            Self::DisjointGroups => vec![Rule::DisjointGroups],
        })
    }

    pub(crate) fn add_to(self, rules: &mut Rules) -> Result<(), GridRuleError> {
        for part in self.parts(rules.size())? {
            if !rules.has(&part) {
                rules.add(part).map_err(|misfit| GridRuleError(misfit.to_string()))?;
            }
        }
        Ok(())
    }
}

fn windows(size: usize) -> Result<Vec<Rule>, GridRuleError> {
    let side = size.isqrt();
    if side * side != size {
        let problem = format!("windoku needs a grid of 4, 9, 16 or 25 rows, not {size}");
        return Err(GridRuleError(problem));
    }
    let starts = || (1..size - side).step_by(side + 1);
    let window = |top: usize, left: usize| {
        Rule::ExtraRegion((0..size).map(|at| (top + at / side) * size + left + at % side).collect())
    };
    Ok(starts().flat_map(|top| starts().map(move |left| window(top, left))).collect())
}

impl fmt::Display for GridRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Case, hyphens, underscores and spaces make no difference.
impl FromStr for GridRule {
    type Err = GridRuleError;

    fn from_str(name: &str) -> Result<Self, GridRuleError> {
        Self::ALL.iter().copied().find(|rule| is_same_name(rule.name(), name)).ok_or_else(|| {
            let names: Vec<_> = Self::ALL.iter().map(|rule| rule.name()).collect();
            GridRuleError(format!("unknown rule {name:?}; the rules are {}", names.join(", ")))
        })
    }
}

pub(crate) fn is_same_name(one: &str, other: &str) -> bool {
    let plain = |name: &str| name.replace(['-', '_', ' '], "").to_ascii_lowercase();
    plain(one) == plain(other)
}

impl Sudoku {
    /// The same puzzle with one more rule.
    ///
    /// # Errors
    ///
    /// The rule does not fit the grid, as windoku does not fit 6×6.
    pub fn with_rule(mut self, rule: GridRule) -> Result<Self, GridRuleError> {
        rule.add_to(&mut self.rules)?;
        Ok(self)
    }
}
