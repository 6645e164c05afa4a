//! What players call a puzzle, and each of its rules.
//!
//! Best times are stored under these names, so they must stay as they are.

use super::rule::{LineKind, OutsideKind, Rule};
use super::rules::usual_boxes;
use super::{GridRule, Sudoku};

impl Sudoku {
    /// What players call it: `classic`, `6×6`, `9×9 killer` or `8×8 jigsaw, X, anti-knight`.
    /// The order in which its rules were written makes no difference.
    ///
    /// ```
    /// use nonet::{GridRule, Sudoku};
    ///
    /// let sudoku = Sudoku::read("12343...........")?.with_rule(GridRule::X)?;
    /// assert_eq!(sudoku.kind(), "4×4 X");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn kind(&self) -> String {
        if self.is_classic() {
            return "classic".into();
        }
        let mut names = Vec::new();
        for (_, name) in self.rule_kinds() {
            if let Err(place) = names.binary_search(&name) {
                names.insert(place, name);
            }
        }
        for (plain, negative) in [("kropki", "negative kropki"), ("XV", "negative XV")] {
            if names.contains(&negative) {
                names.retain(|&name| name != plain);
            }
        }
        self.kind_with(names)
    }

    /// The size, what it has in place of boxes, and these names.
    pub(super) fn kind_with(&self, names: Vec<&str>) -> String {
        let regions = match self.rules.boxes() {
            Some((2.., 2..)) => None,
            Some(boxes) if boxes == usual_boxes(self.size()) => None,
            None if !self.rules.regions().is_empty() => Some("jigsaw"),
            _ => Some("Latin square"),
        };
        let names: Vec<_> = regions.into_iter().chain(names).collect();
        format!("{0}×{0} {1}", self.size(), names.join(", ")).trim_end().into()
    }

    /// Each extra rule, with the name of the kind of puzzle that it makes.
    pub(super) fn rule_kinds(&self) -> impl Iterator<Item = (&Rule, &'static str)> {
        let [is_x, is_windoku] = [GridRule::X, GridRule::Windoku].map(|rule| {
            rule.parts(self.size()).is_ok_and(|parts| parts.iter().all(|it| self.rules.has(it)))
        });
        self.rules.extra().iter().map(move |rule| {
            let name = match rule {
                Rule::RisingDiagonal | Rule::FallingDiagonal if is_x => "X",
                Rule::ExtraRegion(_) if is_windoku => "windoku",
                Rule::ExtraRegion(_) => "extra region",
                Rule::DisjointGroups => "disjoint groups",
                Rule::Cage { .. } => "killer",
                Rule::LittleKiller { .. } => "little killer",
                Rule::SameValues(_) => "same values",
                Rule::Outside { kind: OutsideKind::XSum, .. } => "X-sum",
                Rule::Line(LineKind::Thermometer, _) => "thermo",
                Rule::Line(LineKind::SlowThermometer, _) => "slow thermo",
                Rule::Line(LineKind::Between, _) => "between",
                Rule::Line(LineKind::Lockout(_), _) => "lockout",
                Rule::Line(LineKind::RegionSum, _) => "region sum",
                Rule::Line(LineKind::Entropic, _) => "entropic",
                Rule::Line(LineKind::Modular(_), _) => "modular",
                Rule::Line(LineKind::Zipper, _) => "zipper",
                Rule::Line(LineKind::DoubleArrow, _) => "double arrow",
                Rule::Difference(..) | Rule::Ratio(..) => "kropki",
                Rule::NegativeRatio => "negative kropki",
                Rule::Xv(..) => "XV",
                Rule::NegativeXv => "negative XV",
                Rule::Odd(_) | Rule::Even(_) => "even-odd",
                Rule::Minimum(_) | Rule::Maximum(_) => "fortress",
                _ => rule.name(),
            };
            (rule, name)
        })
    }
}
