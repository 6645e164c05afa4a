//! The kinds of rule that a puzzle may add to rows, columns and regions.

use serde::{Deserialize, Serialize};

/// A cell's place in reading order, from 0.
pub(crate) type Spot = usize;

/// One extra rule. Digits run from 1 to the grid's size, N. Neighbours share a side.
///
/// Saves and drafts hold these names. A new kind must raise their versions, or an earlier release
/// would take them for damaged.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Rule {
    /// No repeats from bottom left to top right.
    RisingDiagonal,
    /// No repeats from top left to bottom right.
    FallingDiagonal,
    /// Cells a knight's move apart differ.
    AntiKnight,
    /// Cells a king's move apart differ.
    AntiKing,
    /// The cells that come at the same place in their regions, in reading order, differ.
    DisjointGroups,
    /// Neighbours do not differ by 1, unless a `Difference` or a `Ratio` joins them.
    NonConsecutive,
    /// Neighbours that no `Difference` or `Ratio` joins avoid every ratio in use, or else 2.
    NegativeRatio,
    /// Neighbours that no `Xv` joins sum to neither 5 nor 10.
    NegativeXv,
    /// No repeats, and this sum if there is one.
    Cage {
        cells: Vec<Spot>,
        sum: Option<u32>,
    },
    /// No repeats.
    ExtraRegion(Vec<Spot>),
    /// The bulb's cells are a decimal number. Each line, less its first cell, sums to it.
    Arrow {
        bulb: Vec<Spot>,
        lines: Vec<Vec<Spot>>,
    },
    /// A diagonal's sum, with repeats allowed. The cells lead away from the clue, in the
    /// direction of `step`: rows down and columns right, each 1 or -1.
    LittleKiller {
        cells: Vec<Spot>,
        step: (i8, i8),
        sum: u32,
    },
    /// Any cells' sum, with repeats allowed.
    Sum {
        cells: Vec<Spot>,
        sum: u32,
    },
    /// A clue beside a row or a column, the `index`th from 0.
    Outside {
        kind: OutsideKind,
        side: Side,
        index: usize,
        value: u32,
    },
    /// The two differ by this much.
    Difference([Spot; 2], u32),
    /// One is this many times the other.
    Ratio([Spot; 2], u32),
    /// The two sum to this: 5 or 10.
    Xv([Spot; 2], u32),
    Odd(Spot),
    Even(Spot),
    /// Below each neighbour that is no minimum.
    Minimum(Spot),
    /// Above each neighbour that is no maximum.
    Maximum(Spot),
    /// Each digit is in the cells at least as often as it is listed.
    Quadruple {
        cells: Vec<Spot>,
        digits: Vec<u8>,
    },
    /// Equal, place by place.
    Clone([Vec<Spot>; 2]),
    /// The sets hold the same digits, equally often and in any order.
    SameValues(Vec<Vec<Spot>>),
    Line(LineKind, Vec<Spot>),
    /// The cell's digit says where another digit is.
    Indexer(Axis, Spot),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum LineKind {
    /// Rises strictly from its first cell.
    Thermometer,
    /// Never falls.
    SlowThermometer,
    /// The same from both ends.
    Palindrome,
    /// Inner cells lie strictly between the two ends.
    Between,
    /// The ends differ by at least this, and inner cells lie outside their closed range.
    Lockout(u32),
    /// An unbroken range without repeats, in any order.
    Renban,
    /// Cells next to each other on the line differ by at least this.
    Whispers(u32),
    /// Every run inside one region has the same sum.
    RegionSum,
    /// Any three in a row come from different thirds of the digits; see [`third`].
    Entropic,
    /// Any so many in a row leave different remainders when divided by that many.
    Modular(u32),
    /// Any two cells differ by at least 2.
    Nabner,
    /// Mirrored pairs share a sum, which is the centre cell if there is one.
    Zipper,
    /// The inner cells sum to what the two ends do.
    DoubleArrow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum OutsideKind {
    /// The sum strictly between 1 and N.
    Sandwich,
    /// The sum of the first X cells, X being the first.
    XSum,
    /// How many new maxima are seen.
    Skyscraper,
}

/// Where a clue stands, and so which end of its row or column comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Side {
    Top,
    Bottom,
    Left,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Axis {
    /// V at row R of a column puts R at row V of it.
    Row,
    /// V at column C of a row puts C at column V of it.
    Column,
    /// V at place P of a region puts P at place V of it.
    Box,
}

impl Side {
    /// The row or column, from the clue inwards.
    pub fn cells(self, index: usize, size: usize) -> Vec<Spot> {
        let cell = |step: usize| match self {
            Self::Top => step * size + index,
            Self::Bottom => (size - 1 - step) * size + index,
            Self::Left => index * size + step,
            Self::Right => index * size + size - 1 - step,
        };
        (0..size).map(cell).collect()
    }
}

/// Whether a digit is low (0), middle (1) or high (2). The low and the high are equally many.
pub(crate) fn third(digit: usize, size: usize) -> usize {
    let outer = (size + 1) / 3;
    usize::from(digit > outer) + usize::from(digit > size - outer)
}

/// How far apart the digits along a whisper are, unless it says.
pub(crate) fn usual_whisper(size: usize) -> u32 {
    size.div_ceil(2) as u32
}

/// How far apart the ends of a lockout line are.
pub(crate) fn lockout_gap(size: usize) -> u32 {
    size as u32 / 2
}

impl Rule {
    /// What players call it.
    pub fn name(&self) -> &'static str {
        match self {
            Self::RisingDiagonal | Self::FallingDiagonal => "diagonal",
            Self::AntiKnight => "anti-knight",
            Self::AntiKing => "anti-king",
            Self::DisjointGroups => "disjoint-groups",
            Self::NonConsecutive => "non-consecutive",
            Self::NegativeRatio => "negative-ratio",
            Self::NegativeXv => "negative-xv",
            Self::Cage { .. } => "cage",
            Self::ExtraRegion(_) => "extra-region",
            Self::Arrow { .. } => "arrow",
            Self::LittleKiller { .. } => "little-killer",
            Self::Sum { .. } => "sum",
            Self::Outside { kind: OutsideKind::Sandwich, .. } => "sandwich",
            Self::Outside { kind: OutsideKind::XSum, .. } => "x-sum",
            Self::Outside { kind: OutsideKind::Skyscraper, .. } => "skyscraper",
            Self::Difference(..) => "difference",
            Self::Ratio(..) => "ratio",
            Self::Xv(..) => "xv",
            Self::Odd(_) => "odd",
            Self::Even(_) => "even",
            Self::Minimum(_) => "minimum",
            Self::Maximum(_) => "maximum",
            Self::Quadruple { .. } => "quadruple",
            Self::Clone(_) => "clone",
            Self::SameValues(_) => "same-values",
            Self::Line(kind, _) => kind.name(),
            Self::Indexer(..) => "indexer",
        }
    }

    /// The cells that it names, in order and with any repeats. A whole-grid rule names none.
    pub fn named_cells(&self) -> Vec<Spot> {
        match self {
            Self::RisingDiagonal
            | Self::FallingDiagonal
            | Self::AntiKnight
            | Self::AntiKing
            | Self::DisjointGroups
            | Self::NonConsecutive
            | Self::NegativeRatio
            | Self::NegativeXv
            | Self::Outside { .. } => Vec::new(),
            Self::Cage { cells, .. }
            | Self::ExtraRegion(cells)
            | Self::LittleKiller { cells, .. }
            | Self::Sum { cells, .. }
            | Self::Quadruple { cells, .. }
            | Self::Line(_, cells) => cells.clone(),
            Self::Arrow { bulb, lines } => [bulb.clone(), lines.concat()].concat(),
            Self::Difference(pair, _) | Self::Ratio(pair, _) | Self::Xv(pair, _) => pair.to_vec(),
            Self::Odd(cell)
            | Self::Even(cell)
            | Self::Minimum(cell)
            | Self::Maximum(cell)
            | Self::Indexer(_, cell) => vec![*cell],
            Self::Clone(sets) => sets.concat(),
            Self::SameValues(sets) => sets.concat(),
        }
    }
}

impl LineKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Thermometer => "thermometer",
            Self::SlowThermometer => "slow-thermometer",
            Self::Palindrome => "palindrome",
            Self::Between => "between-line",
            Self::Lockout(_) => "lockout-line",
            Self::Renban => "renban",
            Self::Whispers(_) => "whispers",
            Self::RegionSum => "region-sum-line",
            Self::Entropic => "entropic-line",
            Self::Modular(_) => "modular-line",
            Self::Nabner => "nabner",
            Self::Zipper => "zipper-line",
            Self::DoubleArrow => "double-arrow",
        }
    }
}
