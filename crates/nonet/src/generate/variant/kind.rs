//! The kinds of rule that the generator can add.

use std::fmt;
use std::str::FromStr;

use crate::variant::GridRule;
use crate::variant::is_same_name;
use crate::variant::rule::{LineKind, OutsideKind, Rule};
use crate::variant::rules::Rules;

/// A kind of rule to ask of a [`VariantGenerator`](super::VariantGenerator).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Kind {
    /// `x`: no repeats on either long diagonal.
    X,
    /// `windoku`: no repeats in the shaded windows.
    Windoku,
    /// `anti-knight`: cells a knight's move apart differ.
    AntiKnight,
    /// `anti-king`: cells a king's move apart differ.
    AntiKing,
    /// `non-consecutive`: cells that share a side do not differ by 1.
    NonConsecutive,
    /// `jigsaw`: irregular regions in place of boxes.
    Jigsaw,
    /// `killer`: cages with sums, and no givens.
    Killer,
    /// `thermo`: digits rise along a line from its bulb.
    Thermo,
    /// `arrow`: the digits on an arrow sum to the one in its circle.
    Arrow,
    /// `kropki`: a white dot joins consecutive digits, and a black one a digit and its double.
    Kropki,
    /// `xv`: an X joins digits that sum to 10, and a V digits that sum to 5.
    Xv,
    /// `even-odd`: a square holds an even digit, and a circle an odd one.
    EvenOdd,
    /// `sandwich`: a clue sums the digits between the lowest and the highest of its line.
    Sandwich,
}

/// No [`Kind`] has this name.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown rule {0:?}; the rules to generate are {all}", all = Kind::list(Kind::ALL))]
#[non_exhaustive]
pub struct UnknownKind(String);

impl Kind {
    /// Every kind.
    pub const ALL: &[Self] = &[
        Self::X,
        Self::Windoku,
        Self::AntiKnight,
        Self::AntiKing,
        Self::NonConsecutive,
        Self::Jigsaw,
        Self::Killer,
        Self::Thermo,
        Self::Arrow,
        Self::Kropki,
        Self::Xv,
        Self::EvenOdd,
        Self::Sandwich,
    ];

    /// The name that it displays as and is parsed from.
    pub fn name(self) -> &'static str {
        match self {
            Self::Jigsaw => "jigsaw",
            Self::Killer => "killer",
            Self::Thermo => "thermo",
            Self::Arrow => "arrow",
            Self::Kropki => "kropki",
            Self::Xv => "xv",
            Self::EvenOdd => "even-odd",
            Self::Sandwich => "sandwich",
            _ => self.grid_rule().expect("the others are rules of the grid").name(),
        }
    }

    pub(super) fn list(kinds: &[Self]) -> String {
        kinds.iter().map(|kind| kind.name()).collect::<Vec<_>>().join(", ")
    }

    pub(super) fn grid_rule(self) -> Option<GridRule> {
        Some(match self {
            Self::X => GridRule::X,
            Self::Windoku => GridRule::Windoku,
            Self::AntiKnight => GridRule::AntiKnight,
            Self::AntiKing => GridRule::AntiKing,
            Self::NonConsecutive => GridRule::NonConsecutive,
            _ => return None,
        })
    }

    /// Whether it is drawn to fit a full grid. The others decide which full grids there are.
    pub(super) fn is_clue(self) -> bool {
        self >= Self::Killer
    }

    /// The kind of a rule that the generator makes.
    pub(super) fn of(rule: &Rule) -> Option<Self> {
        Some(match rule {
            Rule::RisingDiagonal | Rule::FallingDiagonal => Self::X,
            Rule::ExtraRegion(_) => Self::Windoku,
            Rule::AntiKnight => Self::AntiKnight,
            Rule::AntiKing => Self::AntiKing,
            Rule::NonConsecutive => Self::NonConsecutive,
            Rule::Cage { .. } => Self::Killer,
            Rule::Line(LineKind::Thermometer, _) => Self::Thermo,
            Rule::Arrow { .. } => Self::Arrow,
            Rule::Difference(..) | Rule::Ratio(..) => Self::Kropki,
            Rule::Xv(..) => Self::Xv,
            Rule::Even(_) | Rule::Odd(_) => Self::EvenOdd,
            Rule::Outside { kind: OutsideKind::Sandwich, .. } => Self::Sandwich,
            _ => return None,
        })
    }

    /// The kinds in a list of names with commas between.
    pub fn parse_list(names: &str) -> Result<Vec<Self>, UnknownKind> {
        names.split(',').map(str::trim).filter(|name| !name.is_empty()).map(str::parse).collect()
    }

    /// The rules less those of this kind. A jigsaw is left with no regions.
    pub(super) fn taken_from(self, rules: &Rules) -> Rules {
        if self == Self::Jigsaw {
            let bare = Rules::with_regions(rules.size(), &vec![None::<u8>; rules.cell_count()]);
            return bare.expect("no regions fit any size").with_extra_of(rules);
        }
        let mut rest = rules.clone();
        rest.retain(|rule| Self::of(rule) != Some(self));
        rest
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}

/// Case, hyphens, underscores and spaces make no difference. `diagonal` and `thermometer` serve too.
impl FromStr for Kind {
    type Err = UnknownKind;

    fn from_str(name: &str) -> Result<Self, UnknownKind> {
        let others = [(Self::X, "diagonal"), (Self::Thermo, "thermometer")];
        let mut names = Self::ALL.iter().map(|&kind| (kind, kind.name())).chain(others);
        let named = names.find(|(_, known)| is_same_name(known, name)).map(|(kind, _)| kind);
        named.ok_or_else(|| UnknownKind(name.to_owned()))
    }
}
