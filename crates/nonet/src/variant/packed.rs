//! All of a [`Sudoku`] as text, for pickles and messages between threads.
//!
//! No notation holds every rule, alphabet and entry. People keep pickles, so the names here and
//! in [`Rule`] must go on being read.

use serde::{Deserialize, Serialize};

use super::rule::Rule;
use super::rules::Rules;
use super::{About, Alphabet, Sudoku};

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Packed {
    version: u32,
    size: usize,
    regions: Vec<Option<u8>>,
    rules: Vec<Rule>,
    alphabet: Alphabet,
    givens: Vec<u8>,
    entries: Vec<u8>,
    marks: Option<Vec<u32>>,
    title: Option<String>,
    author: Option<String>,
    prose: Option<String>,
    solution: Option<Vec<u8>>,
    has_rule_marks: bool,
    /// The setter's marks, where they are not just `marks`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    rule_marks: Option<Vec<u32>>,
}

impl Sudoku {
    /// One line of JSON that has all but the warnings of its reading.
    #[doc(hidden)]
    pub fn pack(&self) -> String {
        let Self { rules, givens, entries, marks, alphabet, about } = self.clone();
        let About { title, author, prose, solution, rule_marks, warnings: _ } = about;
        let has_rule_marks = rule_marks.is_some();
        let rule_marks = rule_marks.filter(|it| Some(it) != marks.as_ref());
        let packed = Packed {
            version: VERSION,
            size: rules.size(),
            regions: rules.region_numbers().to_vec(),
            rules: rules.extra().to_vec(),
            alphabet,
            givens,
            entries,
            marks,
            title,
            author,
            prose,
            solution,
            has_rule_marks,
            rule_marks,
        };
        serde_json::to_string(&packed).expect("it is plain data")
    }

    /// What [`pack`](Self::pack) was given, unless the text is damaged or of a later version.
    #[doc(hidden)]
    pub fn unpack(text: &[u8]) -> Option<Self> {
        let packed: Packed = serde_json::from_slice(text).ok()?;
        let Packed { size, entries, marks, alphabet, title, author, prose, solution, .. } = packed;
        let mut rules = Rules::with_regions(size, &packed.regions).ok()?;
        packed.rules.into_iter().try_for_each(|rule| rules.add(rule)).ok()?;
        let is_grid = |digits: &Vec<u8>| {
            digits.len() == size * size && digits.iter().all(|&digit| usize::from(digit) <= size)
        };
        let are_marks = |masks: &Vec<u32>| {
            masks.len() == size * size && masks.iter().all(|mask| mask >> size == 0)
        };
        let is_sound = packed.version == VERSION
            && is_grid(&entries)
            && solution.iter().all(is_grid)
            && marks.iter().chain(&packed.rule_marks).all(are_marks);
        let rule_marks =
            packed.rule_marks.or_else(|| marks.clone().filter(|_| packed.has_rule_marks));
        let about = About { title, author, prose, solution, rule_marks, warnings: Vec::new() };
        let sudoku = Self::new(rules, packed.givens).ok()?;
        is_sound.then_some(Self { entries, marks, alphabet, about, ..sudoku })
    }
}
