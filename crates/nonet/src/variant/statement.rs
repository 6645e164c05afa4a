//! Each rule in one sentence for a player, who sees it as [`Drawing`](crate::view::Drawing) has it.
//!
//! The sentences name no colour but grey, since books have none.

use super::rule::{Axis, LineKind, OutsideKind, Rule};
use super::{Alphabet, Sudoku};

/// A statement, with what a book needs to place it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clause {
    /// The part of the puzzle's [kind](Sudoku::kind) that it explains, such as `6×6` or `killer`.
    pub kind: String,
    /// The sentence.
    pub text: String,
    /// Whether the drawing shows that it applies, and with what numbers.
    pub is_drawn: bool,
}

impl Sudoku {
    /// The rules for a player: a sentence on rows, columns and regions, then one for each other kind.
    /// They describe the marks of [`to_svg`](Self::to_svg).
    pub fn statements(&self) -> Vec<String> {
        self.clauses().into_iter().map(|clause| clause.text).collect()
    }

    /// The same, each with its kind.
    #[doc(hidden)]
    pub fn clauses(&self) -> Vec<Clause> {
        let of_grid = |text, is_drawn| Clause { kind: self.kind_with(Vec::new()), text, is_drawn };
        let is_usual = self.alphabet == Alphabet::default();
        let mut clauses = vec![of_grid(self.houses_statement(), is_usual)];
        if self.rules.extra().iter().any(Rule::is_numerical) {
            clauses.extend(self.values_statement().map(|text| of_grid(text, is_usual)));
        }
        let uses = Uses::of(self);
        for (rule, kind) in self.rule_kinds() {
            let text = uses.plain_statement(rule).unwrap_or_else(|| rule.statement(self));
            if clauses.iter().all(|clause| clause.text != text) {
                clauses.push(Clause { kind: kind.into(), text, is_drawn: rule.is_drawn() });
            }
        }
        clauses.extend(uses.caveats());
        if self.about.rule_marks.is_some() {
            clauses.push(of_grid("A cell with small digits holds one of them.".into(), false));
        }
        clauses
    }

    fn houses_statement(&self) -> String {
        let houses = match self.rules.boxes() {
            Some((2.., 2..)) => "row, column and box",
            None if !self.rules.regions().is_empty() => "row, column and outlined region",
            _ => "row and column",
        };
        let symbols = self.alphabet.symbols();
        let [first, last] = [symbols[0], symbols[self.size() - 1]].map(char::from);
        let digits = match last {
            _ if first.is_ascii_digit() == last.is_ascii_digit() => format!("{first} to {last}"),
            'A' => format!("{first} to 9 and A"),
            _ => format!("{first} to 9 and A to {last}"),
        };
        format!("Each {houses} holds {digits} once each.")
    }

    /// What the symbols are worth, unless they are the digits themselves.
    fn values_statement(&self) -> Option<String> {
        let (size, symbol) = (self.size(), |it: usize| self.alphabet.write(&[it as u8]));
        let low = (1..=size).find(|&value| symbol(value) != value.to_string())?;
        Some(if low == size {
            format!("{} counts as {size}.", symbol(size))
        } else {
            format!("{} to {} count as {low} to {size}.", symbol(low), symbol(size))
        })
    }
}

/// How much of their meaning a puzzle's rules use. A player is told of no case that it lacks.
struct Uses {
    has_dots: bool,
    has_numbered_dots: bool,
    has_cage_without_sum: bool,
    /// Whether neighbours without a mark may be in the relation that one would show.
    may_omit_dots: bool,
    may_omit_xv: bool,
}

impl Uses {
    fn of(sudoku: &Sudoku) -> Self {
        let any = |is_it: fn(&Rule) -> bool| sudoku.rules.extra().iter().any(is_it);
        let has_dots = any(|rule| matches!(rule, Rule::Difference(..) | Rule::Ratio(..)));
        Self {
            has_dots,
            has_numbered_dots: any(|rule| match *rule {
                Rule::Difference(_, gap) => gap != 1,
                Rule::Ratio(_, ratio) => ratio != 2,
                _ => false,
            }),
            has_cage_without_sum: any(|rule| matches!(rule, Rule::Cage { sum: None, .. })),
            may_omit_dots: has_dots
                && !any(|rule| matches!(rule, Rule::NonConsecutive | Rule::NegativeRatio)),
            may_omit_xv: any(|rule| matches!(rule, Rule::Xv(..)))
                && !sudoku.rules.has(&Rule::NegativeXv),
        }
    }

    /// A shorter sentence than the rule's own, if one is true here.
    fn plain_statement(&self, rule: &Rule) -> Option<String> {
        let text = match rule {
            Rule::NonConsecutive if !self.has_dots => {
                "Digits in cells that share a side do not differ by 1."
            }
            Rule::Cage { .. } if !self.has_cage_without_sum => {
                "Digits in a dashed cage do not repeat, and sum to the number in its corner."
            }
            Rule::Difference(..) if !self.has_numbered_dots => "Digits on a white dot differ by 1.",
            Rule::Ratio(..) if !self.has_numbered_dots => {
                "On a black dot, one digit is twice the other."
            }
            Rule::NegativeRatio if !self.has_numbered_dots => {
                "Of two neighbours without a dot, neither is twice the other."
            }
            _ => return None,
        };
        Some(text.into())
    }

    /// Many papers mark every pair, so players take that for granted unless they are told.
    fn caveats(&self) -> impl Iterator<Item = Clause> {
        let all = [(self.may_omit_dots, "kropki", "dots"), (self.may_omit_xv, "XV", "Xs and Vs")];
        all.into_iter().filter(|(applies, ..)| *applies).map(|(_, kind, marks)| Clause {
            kind: kind.into(),
            text: format!("Not all possible {marks} need be shown."),
            is_drawn: true,
        })
    }
}

impl Rule {
    /// A diamond does not show its gap, and the other rules here have no mark at all.
    fn is_drawn(&self) -> bool {
        !matches!(
            self,
            Self::AntiKnight
                | Self::AntiKing
                | Self::DisjointGroups
                | Self::NonConsecutive
                | Self::NegativeRatio
                | Self::NegativeXv
                | Self::Line(LineKind::Lockout(_), _)
        )
    }

    /// Whether it asks more of digits than that they are the same or differ.
    fn is_numerical(&self) -> bool {
        !matches!(
            self,
            Self::RisingDiagonal
                | Self::FallingDiagonal
                | Self::AntiKnight
                | Self::AntiKing
                | Self::DisjointGroups
                | Self::Cage { sum: None, .. }
                | Self::ExtraRegion(_)
                | Self::Quadruple { .. }
                | Self::Clone(_)
                | Self::SameValues(_)
                | Self::Line(LineKind::Palindrome, _)
        )
    }

    fn statement(&self, sudoku: &Sudoku) -> String {
        let fixed = match self {
            Self::RisingDiagonal | Self::FallingDiagonal => {
                "No digit repeats on a marked diagonal."
            }
            Self::AntiKnight => "Cells a knight's move apart hold different digits.",
            Self::AntiKing => "Cells that touch, even at a corner, hold different digits.",
            Self::DisjointGroups => "Cells at the same place in their boxes hold different digits.",
            Self::NonConsecutive => "Neighbours do not differ by 1, unless a dot joins them.",
            Self::NegativeRatio => {
                "Neighbours without a dot are not in the ratio of any black dot, or 1:2 if there is none."
            }
            Self::NegativeXv => "Neighbours without an X or a V sum to neither 10 nor 5.",
            Self::Cage { .. } => {
                "Digits in a dashed cage do not repeat, and sum to the number in its corner, if it has one."
            }
            Self::ExtraRegion(_) => "No digit repeats in a grey, outlined region.",
            Self::Arrow { .. } => "Digits along an arrow sum to the number in its bulb.",
            Self::LittleKiller { .. } => {
                "A number with a small arrow is the sum of the diagonal that it points along."
            }
            Self::Sum { .. } => {
                "Digits in a solid outline sum to the number in its corner, and may repeat."
            }
            Self::Outside { kind, .. } => return kind.statement(sudoku),
            Self::Difference(..) => "Digits on a white dot differ by its number, or else by 1.",
            Self::Ratio(..) => {
                "On a black dot, one digit is the other times the dot's number, or else times 2."
            }
            Self::Xv(..) => "Digits on an X sum to 10, and those on a V to 5.",
            Self::Odd(_) => "A digit in a grey circle is odd.",
            Self::Even(_) => "A digit in a grey square is even.",
            Self::Minimum(_) => {
                "A grey cell whose arrows point in is less than the cells they come from."
            }
            Self::Maximum(_) => {
                "A grey cell whose arrows point out is more than the cells they point to."
            }
            Self::Quadruple { .. } => {
                "Digits in a circle on a corner appear in the cells round it."
            }
            Self::Clone(_) => "Grey cells with the same label hold the same digit.",
            Self::SameValues(_) => {
                "Outlines with the same label hold the same digits, in any order."
            }
            Self::Line(kind, _) => return kind.statement(),
            Self::Indexer(Axis::Row, _) => {
                "A cell marked \"row\" says in which row its column holds its own row's number."
            }
            Self::Indexer(Axis::Column, _) => {
                "A cell marked \"col\" says in which column its row holds its own column's number."
            }
            Self::Indexer(Axis::Box, _) => {
                "A cell marked \"box\" says at which place its box holds its own place's number."
            }
        };
        fixed.into()
    }
}

impl OutsideKind {
    fn statement(self, sudoku: &Sudoku) -> String {
        match self {
            Self::Sandwich => format!(
                "A plain number outside is the sum of the digits between the {} and the {} in its \
                 row or column.",
                sudoku.symbol(1),
                sudoku.symbol(sudoku.size() as u8)
            ),
            Self::XSum => {
                "A circled number outside is the sum of the first X digits, X being the first."
                    .into()
            }
            Self::Skyscraper => {
                "A boxed number outside counts the digits that are higher than all before them."
                    .into()
            }
        }
    }
}

impl LineKind {
    fn statement(self) -> String {
        match self {
            Self::Thermometer => "Digits rise along a thermometer, from its bulb.".into(),
            Self::SlowThermometer => {
                "Digits never fall along a dashed thermometer, from its hollow bulb.".into()
            }
            Self::Palindrome => "A palindrome line (P) reads the same from both ends.".into(),
            Self::Between => {
                "Digits on a line between two circles lie strictly between the circles' digits."
                    .into()
            }
            Self::Lockout(gap) => format!(
                "Two joined diamonds differ by at least {gap}, and their line's digits are above \
                 both or below both."
            ),
            Self::Renban => {
                "A renban line (R) holds consecutive digits, in any order and without repeats.".into()
            }
            Self::Whispers(gap) => {
                format!("Digits next to each other on a whispers line (W{gap}) differ by at least {gap}.")
            }
            Self::RegionSum => {
                "Thick borders cut a region-sum line (S) into parts that have the same sum.".into()
            }
            Self::Entropic => {
                "Any three cells in a row on an entropic line (E) hold a low, a middle and a high digit."
                    .into()
            }
            Self::Modular(by) => format!(
                "Any {by} cells in a row on a modular line (M{by}) leave different remainders when \
                 divided by {by}."
            ),
            Self::Nabner => "No two digits on a nabner line (N) are equal or consecutive.".into(),
            Self::Zipper => "Pairs equally far from the middle of a zipper line (Z) have one sum, \
                             which a middle cell holds."
                .into(),
            Self::DoubleArrow => {
                "Digits on a double arrow sum to the same as its two circles.".into()
            }
        }
    }
}
