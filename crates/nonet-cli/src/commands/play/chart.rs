//! The rules that the terminal draws or states, and those that it cannot show.

use std::collections::BTreeSet;

use anyhow::{Result, bail};
use nonet::generate::Kind;
use nonet::{Cage, Sudoku};

/// The kinds of rule that are drawn as cages.
const CAGES: [&str; 3] = ["killer", "windoku", "extra region"];
/// Those that are drawn otherwise, or need no drawing.
const OTHERS: [&str; 7] =
    ["jigsaw", "x", "diagonal", "anti-knight", "anti-king", "disjoint groups", "non-consecutive"];
const LINES: [&str; 10] = [
    "between",
    "entropic",
    "lockout",
    "modular",
    "nabner",
    "palindrome",
    "region sum",
    "renban",
    "whispers",
    "zipper",
];
const OVERLAP: &str = "cages and extra regions that overlap";
const CAGE_STATEMENT: &str = "Cells joined by gaps in the lines are a cage, with no repeats.";
const SUM_STATEMENT: &str = "A cage adds up to the number on its top.";

/// A puzzle's regions, cages and diagonals.
pub struct Chart<'a> {
    pub sudoku: &'a Sudoku,
    pub size: usize,
    /// Extra regions too.
    pub cages: Vec<Cage>,
    cage_numbers: Vec<Option<usize>>,
}

/// What lies between two cells.
#[derive(Clone, Copy, PartialEq)]
pub enum Wall {
    /// They are in one cage and one region.
    Open,
    Thin,
    /// They are in different regions, or one is off the grid.
    Heavy,
    /// They are in different regions, but in one cage.
    Broken,
}

impl<'a> Chart<'a> {
    pub fn new(sudoku: &'a Sudoku) -> Self {
        let cages = [sudoku.cages(), sudoku.extra_regions()].concat();
        let mut cage_numbers = vec![None; sudoku.givens().len()];
        for (number, cage) in cages.iter().enumerate() {
            cage.cells.iter().for_each(|&cell| cage_numbers[cell] = Some(number));
        }
        Self { sudoku, size: sudoku.size(), cages, cage_numbers }
    }

    pub fn cage_of(&self, cell: usize) -> Option<&Cage> {
        self.cage_numbers[cell].map(|number| &self.cages[number])
    }

    pub fn has_sums(&self) -> bool {
        self.cages.iter().any(|cage| cage.sum.is_some())
    }

    /// The height and width of its boxes, if no line inside them is needed to show a rule.
    pub fn plain_boxes(&self) -> Option<(usize, usize)> {
        let is_plain = self.cages.is_empty() && self.sudoku.diagonals() == (false, false);
        self.sudoku.boxes().filter(|&(height, width)| is_plain && height.min(width) > 1)
    }

    /// `None` is off the grid.
    pub fn wall(&self, one: Option<usize>, other: Option<usize>) -> Wall {
        let (one, other) = match (one, other) {
            (Some(one), Some(other)) => (one, other),
            (None, None) => return Wall::Open,
            _ => return Wall::Heavy,
        };
        let (regions, cages) = (self.sudoku.region_numbers(), &self.cage_numbers);
        match (regions[one] == regions[other], cages[one].is_some() && cages[one] == cages[other]) {
            (true, true) => Wall::Open,
            (true, false) => Wall::Thin,
            (false, true) => Wall::Broken,
            (false, false) => Wall::Heavy,
        }
    }

    /// The rules in words that fit the terminal's drawing.
    pub fn statements(&self) -> Vec<String> {
        let (cages, others): (Vec<_>, Vec<_>) =
            self.sudoku.clauses().into_iter().partition(|it| CAGES.contains(&it.kind.as_str()));
        let own = [(!cages.is_empty(), CAGE_STATEMENT), (self.has_sums(), SUM_STATEMENT)];
        let own = own.into_iter().filter(|(applies, _)| *applies).map(|(_, text)| text.to_owned());
        others.into_iter().map(|clause| clause.text).chain(own).collect()
    }

    /// Refuses a puzzle that a player could not see all of, and names what would be missing.
    pub fn check(&self) -> Result<()> {
        let mut missing = all_undrawn(self.sudoku.clauses().iter().map(|it| it.kind.as_str()));
        let caged: usize = self.cages.iter().map(|cage| cage.cells.len()).sum();
        if caged > self.cage_numbers.iter().flatten().count() {
            missing.push(OVERLAP.to_owned());
        } else if self.is_scattered(&self.cage_numbers) {
            missing.push("a cage or extra region in several pieces".to_owned());
        }
        if self.is_scattered(self.sudoku.region_numbers()) {
            missing.push("a region in several pieces".to_owned());
        }
        refuse(missing)
    }

    /// Whether the cells of some label are not all joined by their sides.
    fn is_scattered<Label: PartialEq>(&self, labels: &[Option<Label>]) -> bool {
        let (size, mut is_reached) = (self.size, vec![false; labels.len()]);
        for (first, label) in labels.iter().enumerate().filter(|(_, label)| label.is_some()) {
            if !is_reached[first] && labels[..first].contains(label) {
                return true;
            }
            let mut waiting = vec![first];
            while let Some(cell) = waiting.pop() {
                if labels.get(cell) == Some(label) && !is_reached[cell] {
                    is_reached[cell] = true;
                    waiting.extend(cell.checked_sub(size).into_iter().chain([cell + size]));
                    waiting.extend((cell % size > 0).then(|| cell - 1));
                    waiting.extend((cell % size + 1 < size).then_some(cell + 1));
                }
            }
        }
        false
    }
}

/// As [`Chart::check`], before there is a puzzle.
pub fn check_kinds(kinds: &[Kind]) -> Result<()> {
    let mut missing = all_undrawn(kinds.iter().map(|kind| kind.name()));
    if kinds.contains(&Kind::Killer) && kinds.contains(&Kind::Windoku) {
        missing.push(OVERLAP.to_owned());
    }
    refuse(missing)
}

fn refuse(mut missing: Vec<String>) -> Result<()> {
    let Some(last) = missing.pop() else { return Ok(()) };
    let all = if missing.is_empty() { last } else { format!("{} or {last}", missing.join(", ")) };
    bail!("the terminal cannot draw {all}; nonet's browser app plays such puzzles")
}

/// Each once, in the order of the alphabet.
fn all_undrawn<'a>(kinds: impl Iterator<Item = &'a str>) -> Vec<String> {
    kinds.filter_map(undrawn).collect::<BTreeSet<_>>().into_iter().collect()
}

/// What it takes to show this kind of rule, unless the terminal has that.
fn undrawn(kind: &str) -> Option<String> {
    let kind = &*kind.to_ascii_lowercase();
    // Those about the grid itself are named after its size.
    let is_of_grid = kind.starts_with(|first: char| first.is_ascii_digit());
    Some(match kind {
        _ if is_of_grid || CAGES.contains(&kind) || OTHERS.contains(&kind) => return None,
        _ if LINES.contains(&kind) => format!("{kind} lines"),
        "thermo" | "slow thermo" => "thermometers".to_owned(),
        "xv" | "negative xv" => "XV clues".to_owned(),
        "kropki" | "negative kropki" => "kropki dots".to_owned(),
        "arrow" | "double arrow" => "arrows".to_owned(),
        "even-odd" | "fortress" | "clone" | "indexer" => format!("{kind} cells"),
        _ => format!("{kind} clues"),
    })
}
