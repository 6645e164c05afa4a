//! The rules' own techniques, without words.

use super::clue::Clue;
use super::fillings::Fillings;
use super::logic::{Logic, Source};
use super::{Pencil, blocked};
use crate::explain::Technique;
use crate::variant::rule::{LineKind, Rule, Spot};
use crate::variant::solve::board::WideBoard;
use crate::variant::solve::mask::{self, Mask, is_single};

/// A sum of more open cells than this is too much to work with.
const MOST_OPEN_INNIES: usize = 5;

/// What a technique makes of one clue.
#[derive(Clone, Debug, Default)]
pub(crate) struct Effect {
    /// The digits that some cells lose.
    pub losses: Vec<(Spot, Mask)>,
    pub placement: Option<(Spot, Mask)>,
    /// The clue cannot be met, so something that was assumed is false.
    pub is_impossible: bool,
}

/// Looks at clues, and passes over those that have not changed since it last did in vain.
///
/// That holds only while candidates never come back; otherwise it must [forget](Self::forget).
#[derive(Clone, Default)]
pub(crate) struct Finder {
    /// For each technique that is remembered and each clue, the sum of its masks.
    quiet: [Vec<u64>; 5],
    masks: Vec<Mask>,
    pub effect: Effect,
}

impl Logic {
    /// The clues that a technique looks at. A classic one has none.
    pub fn sources(&self, technique: Technique) -> impl Iterator<Item = Source> + use<> {
        use Technique::*;
        let (source, count): (fn(usize) -> Source, usize) = match technique {
            DirectRule | Bounds | Combinations | RequiredDigit | BlockedCombination => {
                (Source::Stated, self.stated.len())
            }
            RuleOf45 | InniesOuties => (Source::Balance, self.balances().len()),
            Leftovers => (Source::Leftovers, self.leftovers().len()),
            _ => (Source::Stated, 0),
        };
        (0..count).map(source)
    }
}

impl Effect {
    pub fn apply(&self, logic: &Logic, pencil: &mut Pencil) {
        self.losses.iter().for_each(|&(cell, digits)| pencil.masks[cell] &= !digits);
        if let Some((cell, digit)) = self.placement {
            pencil.place(&logic.layout, cell, digit);
        }
    }
}

impl Finder {
    pub fn forget(&mut self) {
        self.quiet.iter_mut().for_each(Vec::clear);
    }

    /// Whether the technique gets anything from the clue. If so, that is in `effect`.
    #[inline]
    pub fn finds(
        &mut self,
        logic: &Logic,
        technique: Technique,
        source: Source,
        pencil: &Pencil,
    ) -> bool {
        let (Source::Stated(index) | Source::Balance(index) | Source::Leftovers(index)) = source;
        if let Source::Balance(_) = source {
            let wanted =
                if technique == Technique::RuleOf45 { 1..=1 } else { 2..=MOST_OPEN_INNIES };
            if !wanted.contains(&logic.open_cells(source, pencil)) {
                return false;
            }
        }
        let slot = match technique {
            Technique::Bounds => 0,
            Technique::Combinations => 1,
            Technique::RequiredDigit => 2,
            Technique::InniesOuties => 3,
            Technique::Leftovers => 4,
            _ => return self.examine(logic, technique, source, pencil),
        };
        let cells = logic.clue(source).cells.iter();
        let sum: u64 = cells.map(|&cell| u64::from(pencil.masks[cell])).sum();
        if self.quiet[slot].get(index) == Some(&sum) {
            return false;
        }
        let is_found = self.examine(logic, technique, source, pencil);
        if !is_found {
            let quiet = &mut self.quiet[slot];
            quiet.resize(quiet.len().max(index + 1), u64::MAX);
            quiet[index] = sum;
        }
        is_found
    }

    /// As [`finds`](Self::finds), whatever it remembers.
    pub fn examine(
        &mut self,
        logic: &Logic,
        technique: Technique,
        source: Source,
        pencil: &Pencil,
    ) -> bool {
        let clue = logic.clue(source);
        self.effect.losses.clear();
        self.effect.placement = None;
        self.masks.clear();
        self.masks.extend(clue.cells.iter().map(|&cell| pencil.masks[cell]));
        let outcome = match technique {
            _ if self.masks.contains(&0) => None,
            Technique::DirectRule | Technique::RuleOf45 => self.last_cell(logic, clue, pencil),
            Technique::Bounds => self.bounds(logic, source),
            Technique::Combinations => self.combinations(logic, clue),
            Technique::RequiredDigit => self.required(logic, clue, pencil),
            Technique::InniesOuties => self.innies(logic, clue, pencil),
            Technique::BlockedCombination => {
                let found = blocked::find(logic, source, pencil);
                self.effect.losses.extend(found.map(|it| (it.cell, it.digits)));
                Some(())
            }
            _ => clue.narrow(&mut self.masks).map(drop),
        };
        let Self { effect, masks, .. } = self;
        effect.is_impossible = outcome.is_none() || masks.contains(&0);
        if effect.placement.is_none() {
            let lost =
                clue.cells.iter().zip(masks).map(|(&it, kept)| (it, pencil.masks[it] & !*kept));
            effect.losses.extend(lost.filter(|&(_, digits)| digits != 0));
        }
        effect.is_impossible || effect.placement.is_some() || !effect.losses.is_empty()
    }

    /// What the filled cells leave for the one open cell, whatever its candidates.
    fn last_cell(&mut self, logic: &Logic, clue: &Clue, pencil: &Pencil) -> Option<()> {
        let mut open = clue.cells.iter().enumerate().filter(|(_, cell)| pencil.is_open(**cell));
        let (Some((place, &cell)), None) = (open.next(), open.next()) else { return Some(()) };
        self.masks[place] = mask::all(logic.layout.size());
        clue.narrow(&mut self.masks)?;
        let allowed = self.masks[place];
        self.masks[place] &= pencil.masks[cell];
        self.effect.placement = is_single(allowed).then_some((cell, allowed));
        Some(())
    }

    fn bounds(&mut self, logic: &Logic, source: Source) -> Option<()> {
        let Source::Stated(index) = source else { return Some(()) };
        let (rule, clue) = &logic.stated[index];
        match clue.sum() {
            Some(sum) if !clue.is_cage() => sum.bound::<false>(&mut self.masks).map(drop),
            _ if logic.rules.extra()[*rule].orders_digits() => {
                clue.narrow(&mut self.masks).map(drop)
            }
            _ => Some(()),
        }
    }

    fn combinations(&mut self, logic: &Logic, clue: &Clue) -> Option<()> {
        clue.narrow(&mut self.masks)?;
        if let Some(fillings) = self.fillings(logic, clue) {
            let places = self.masks.iter_mut().enumerate();
            places.for_each(|(place, mask)| *mask = fillings.digits_at(place));
        }
        Some(())
    }

    /// Takes a digit from the cells that see it in every filling. The clue's own cells stay.
    fn required(&mut self, logic: &Logic, clue: &Clue, pencil: &Pencil) -> Option<()> {
        let (layout, needed) = (&logic.layout, clue.narrow(&mut self.masks)?);
        let fillings = self.fillings(logic, clue);
        let needed = fillings.as_ref().map_or(needed, Fillings::needed) & mask::all(layout.size());
        for digit in mask::bits(needed).map(|index| 1 << index) {
            let holders = clue.cells.iter().zip(&self.masks).filter(|(_, it)| **it & digit != 0);
            let seeing = match &fillings {
                Some(fillings) => Some(fillings.seeing(digit, layout)),
                None => holders.map(|(&cell, _)| *layout.seen_from(cell)).reduce(|a, b| a & b),
            };
            let victims = seeing.into_iter().flat_map(WideBoard::cells);
            let victims = victims.filter(|&cell| pencil.masks[cell] & digit != 0);
            self.effect.losses.extend(victims.map(|cell| (cell, digit)));
        }
        self.masks.fill(!0);
        Some(())
    }

    fn innies(&mut self, logic: &Logic, clue: &Clue, pencil: &Pencil) -> Option<()> {
        self.combinations(logic, clue)?;
        let is_same =
            clue.cells.iter().zip(&self.masks).all(|(&it, kept)| pencil.masks[it] == *kept);
        if is_same { self.required(logic, clue, pencil) } else { Some(()) }
    }

    fn fillings<'a>(&self, logic: &Logic, clue: &'a Clue) -> Option<Fillings<'a>> {
        let is_open = self.masks.iter().any(|&mask| !is_single(mask));
        (is_open && clue.is_worth_trying())
            .then(|| Fillings::of(clue, &logic.layout, &self.masks))?
    }
}

impl Rule {
    /// Whether it says only which of two digits is the higher.
    fn orders_digits(&self) -> bool {
        use LineKind::{Between, SlowThermometer, Thermometer};
        matches!(
            self,
            Self::Minimum(_)
                | Self::Maximum(_)
                | Self::Line(Thermometer | SlowThermometer | Between, _)
        )
    }
}
