//! What players call a puzzle, and each of its rules.

use super::rule::{LineKind, Rule};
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
        let mut names: Vec<_> = self.rule_kinds().map(|(_, name)| name).collect();
        names.sort_unstable_by_key(|name| name.to_lowercase());
        names.dedup();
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
                Rule::Cage { .. } => "killer",
                Rule::Line(LineKind::Thermometer, _) => "thermo",
                Rule::Line(LineKind::SlowThermometer, _) => "slow-thermo",
                Rule::Difference(..) | Rule::Ratio(..) | Rule::NegativeRatio => "kropki",
                Rule::Xv(..) | Rule::NegativeXv => "XV",
                Rule::Odd(_) | Rule::Even(_) => "even-odd",
                Rule::Minimum(_) | Rule::Maximum(_) => "fortress",
                _ => rule.name(),
            };
            (rule, name)
        })
    }
}
