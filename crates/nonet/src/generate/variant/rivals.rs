//! Making sure that a puzzle needs a kind of rule.
//!
//! A rival is a full grid, near to the solution, that breaks one kind of rule and no other. If the
//! givens and the other kinds' clues are all true of it too, the puzzle needs that kind.

use super::Kind;
use super::clues::{self, Sheet};
use super::full::{self, Solved};
use crate::random::Random;
use crate::stop::{Stop, Stopped, poll};
use crate::variant::Probe;
use crate::variant::rule::{Rule, Spot};
use crate::variant::rules::Rules;

/// How many searches look for each rival. The later ones may change more digits.
const SEARCHES: usize = 60;
/// The nearest of so many rivals is taken.
const CHOICES: usize = 6;

#[derive(Default)]
pub(super) struct Rivals(Vec<(Kind, Vec<u8>)>);

impl Rivals {
    /// A rival for each of these kinds, if all are found. A kind of clue also gets a first clue,
    /// which tells its rival from the solution, on the sheet.
    pub fn find(
        kinds: &[Kind],
        solved: &Solved,
        sheet: &mut Sheet,
        random: &mut Random,
        stop: Stop,
    ) -> Result<Option<Self>, Stopped> {
        let mut rivals = Self::default();
        for &kind in kinds {
            let Some(rival) = rivals.nearest(kind, solved, sheet, random, stop)? else {
                return Ok(None);
            };
            rival.clue.into_iter().for_each(|clue| sheet.draw(clue));
            rivals.0.push((kind, rival.digits));
        }
        Ok(Some(rivals))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn has(&self, kind: Kind) -> bool {
        self.0.iter().any(|(broken, _)| *broken == kind)
    }

    /// Whether a clue is true of the rivals of all other kinds.
    pub fn allow(&self, rules: &Rules, clue: &Rule) -> bool {
        self.0
            .iter()
            .all(|(kind, digits)| Kind::of(clue) == Some(*kind) || rules.keeps(clue, digits))
    }

    /// Whether the cell has this digit in every rival, so that it may be given.
    pub fn agree(&self, cell: Spot, digit: u8) -> bool {
        self.0.iter().all(|(_, digits)| digits[cell] == digit)
    }

    fn nearest(
        &self,
        kind: Kind,
        Solved { rules, digits }: &Solved,
        sheet: &Sheet,
        random: &mut Random,
        stop: Stop,
    ) -> Result<Option<Rival>, Stopped> {
        let size = rules.size();
        let mut loosened = kind.taken_from(rules);
        sheet.clues.iter().for_each(|clue| loosened.add(clue.clone()).expect("a clue fits"));
        let probe = Probe::new(&loosened);
        let mut clues = clues::candidates(kind, digits, size, random);
        clues.retain(|clue| sheet.has_room_for(clue) && self.allow(rules, clue));
        let mut found = Vec::new();
        for search in 0..SEARCHES {
            poll(stop)?;
            let cell = random.below(digits.len());
            let (digit, count) =
                (1 << (digits[cell] - 1), 2 + search * search * size / SEARCHES.pow(2));
            let mut masks = probe.masks(&vec![0; digits.len()]);
            masks[cell] &= !digit;
            let loose = full::digits_with(digit, count, size, random);
            let Some(other) = full::nearby(&probe, digits, loose, &mut masks) else { continue };
            let is_broken = |rule: &&Rule| !rules.keeps(rule, &other);
            let clue = clues.iter().find(is_broken).cloned();
            let is_rival = match kind {
                Kind::Jigsaw => !rules.keeps_houses(&other),
                _ if kind.is_clue() => clue.is_some(),
                _ => rules.extra().iter().any(|rule| is_broken(&rule)),
            };
            if is_rival {
                found.push(Rival { digits: other, clue });
            }
            if found.len() == CHOICES {
                break;
            }
        }
        Ok(found.into_iter().min_by_key(|rival| rival.distance(digits, size)))
    }
}

struct Rival {
    digits: Vec<u8>,
    clue: Option<Rule>,
}

impl Rival {
    /// How many cells differ. One that has not swapped with a neighbour counts more, as no cage
    /// of two can hold it.
    fn distance(&self, solution: &[u8], size: usize) -> usize {
        let has_swapped = |cell: Spot| {
            let is_partner = |other: Spot| {
                (self.digits[cell], self.digits[other]) == (solution[other], solution[cell])
            };
            super::square::neighbours(cell, size).any(is_partner)
        };
        let differing = (0..solution.len()).filter(|&cell| self.digits[cell] != solution[cell]);
        differing.map(|cell| if has_swapped(cell) { 1 } else { 2 }).sum()
    }
}
