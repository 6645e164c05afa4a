//! The keys that stand for rules, in the order in which they are written.

use crate::variant::rule::{Axis, LineKind, OutsideKind, Rule};

/// The keys that hold `true`.
pub(super) static FLAGS: [(&str, Rule); 6] = [
    ("diagonal+", Rule::RisingDiagonal),
    ("diagonal-", Rule::FallingDiagonal),
    ("antiknight", Rule::AntiKnight),
    ("antiking", Rule::AntiKing),
    ("disjointgroups", Rule::DisjointGroups),
    ("nonconsecutive", Rule::NonConsecutive),
];

/// The words that `negative` lists.
pub(super) static NEGATIVES: [(&str, Rule); 2] =
    [("ratio", Rule::NegativeRatio), ("xv", Rule::NegativeXv)];

/// A key that holds a list of clues.
pub(super) struct Key {
    pub name: &'static str,
    pub kind: Kind,
    /// Scripts add some keys. The sites do not know those, so drawings with this tag show them.
    pub tag: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Cage,
    ExtraRegion,
    Arrow,
    LittleKiller,
    Outside(OutsideKind),
    Difference,
    Ratio,
    Xv,
    Odd,
    Even,
    Minimum,
    Maximum,
    Quadruple,
    Clone,
    Line(LineKind),
    Whispers,
    Lockout,
    Indexer(Axis),
}

const fn built_in(name: &'static str, kind: Kind) -> Key {
    Key { name, kind, tag: None }
}

const fn scripted(name: &'static str, kind: Kind, tag: &'static str) -> Key {
    Key { name, kind, tag: Some(tag) }
}

pub(super) static KEYS: [Key; 32] = [
    built_in("killercage", Kind::Cage),
    built_in("extraregion", Kind::ExtraRegion),
    built_in("arrow", Kind::Arrow),
    built_in("littlekillersum", Kind::LittleKiller),
    built_in("sandwichsum", Kind::Outside(OutsideKind::Sandwich)),
    built_in("difference", Kind::Difference),
    built_in("ratio", Kind::Ratio),
    built_in("xv", Kind::Xv),
    built_in("odd", Kind::Odd),
    built_in("even", Kind::Even),
    built_in("minimum", Kind::Minimum),
    built_in("maximum", Kind::Maximum),
    built_in("quadruple", Kind::Quadruple),
    built_in("clone", Kind::Clone),
    built_in("thermometer", Kind::Line(LineKind::Thermometer)),
    built_in("palindrome", Kind::Line(LineKind::Palindrome)),
    built_in("betweenline", Kind::Line(LineKind::Between)),
    scripted("renban", Kind::Line(LineKind::Renban), "Renban"),
    scripted("whispers", Kind::Whispers, "Whispers"),
    scripted("regionsumline", Kind::Line(LineKind::RegionSum), "Region Sum Line"),
    scripted("entropicline", Kind::Line(LineKind::Entropic), "Entropic Line"),
    scripted("modularline", Kind::Line(LineKind::Modular(3)), "Modular Line"),
    scripted("nabner", Kind::Line(LineKind::Nabner), "Nabner"),
    scripted("zipperline", Kind::Line(LineKind::Zipper), "Zipper Line"),
    scripted("doublearrow", Kind::Line(LineKind::DoubleArrow), "Double Arrow"),
    scripted("slowthermometer", Kind::Line(LineKind::SlowThermometer), "Slow Thermometer"),
    scripted("lockout", Kind::Lockout, "Lockout"),
    scripted("xsum", Kind::Outside(OutsideKind::XSum), "X Sum"),
    scripted("skyscraper", Kind::Outside(OutsideKind::Skyscraper), "Skyscraper"),
    scripted("rowindexer", Kind::Indexer(Axis::Row), "Row Indexer"),
    scripted("columnindexer", Kind::Indexer(Axis::Column), "Column Indexer"),
    scripted("boxindexer", Kind::Indexer(Axis::Box), "Box Indexer"),
];

/// The keys that hold drawings. `cage` is no killer cage.
pub(super) const DRAWINGS: [&str; 5] = ["line", "circle", "rectangle", "text", "cage"];
