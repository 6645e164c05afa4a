//! Finned fish. A fish would stand but for some extra places, the fins, in one box. Either a fin
//! is true or the fish is, so what the fish would remove goes if it is in the fins' box.
//!
//! ```text
//! . 7 . | . 7 . |      base
//! ------+-------+
//! . . . | . * . |
//! . 7 . | . 7 F |      base, with a fin
//! ```
//!
//! It is sashimi if some base line has only one place besides its fins.

use std::ops::ControlFlow;

use crate::explain::step::Sink;
use crate::explain::{Part, Pattern, Role, State, Step, Technique, Truth, words};
use crate::grid::mask::{bits, choices, size};
use crate::grid::{CellSet, Digit, DigitSet, House, HouseKind};

/// The masks of the three bands, or of the three stacks.
const THIRDS: [u16; 3] = [0o007, 0o070, 0o700];

/// A digit's places, as a mask of crossing lines for each line of one kind.
struct Sheet {
    digit: Digit,
    /// The kinds of the base lines and of the crossing ones.
    kinds: [HouseKind; 2],
    masks: [u16; 9],
}

struct FinnedFish {
    digit: Digit,
    bases: Vec<House>,
    covers: Vec<House>,
    fins: CellSet,
    victims: CellSet,
}

pub(crate) fn finned<const SIZE: usize>(state: &State, sink: &mut Sink) -> ControlFlow<()> {
    let names = [Technique::FinnedXWing, Technique::FinnedSwordfish, Technique::FinnedJellyfish];
    all(state, SIZE, false).into_iter().try_for_each(|fish| sink(fish.step(state, names[SIZE - 2])))
}

pub(crate) fn sashimi<const SIZE: usize>(state: &State, sink: &mut Sink) -> ControlFlow<()> {
    let names = [Technique::SashimiXWing, Technique::SashimiSwordfish, Technique::SashimiJellyfish];
    all(state, SIZE, true).into_iter().try_for_each(|fish| sink(fish.step(state, names[SIZE - 2])))
}

/// The fish that remove something, those with the fewest fins first.
fn all(state: &State, count: usize, sashimi: bool) -> Vec<FinnedFish> {
    let mut found = Vec::new();
    for digit in Digit::all() {
        for kinds in [[HouseKind::Row, HouseKind::Column], [HouseKind::Column, HouseKind::Row]] {
            let masks = std::array::from_fn(|line| state.spots(House::nth(kinds[0], line), digit));
            let sheet = Sheet { digit, kinds, masks };
            // A line has two fins at most: a cover must cross their box too.
            let fits = |&line: &usize| (2..=count + 2).contains(&size(masks[line]));
            let usable = (0..9).filter(fits).map(|line| 1 << line).sum();
            sheet.each_base(usable, [0, 0], count, &mut |bases| {
                sheet.each(bases, |covers, block| {
                    if sheet.fewest_covered(bases, covers).min(2) == if sashimi { 1 } else { 2 } {
                        found.push(sheet.fish(state, [bases, covers], block));
                    }
                });
            });
        }
    }
    found.sort_by_key(|fish| fish.fins.len());
    found
}

impl Sheet {
    fn union(&self, lines: u16) -> u16 {
        bits(lines).fold(0, |union, line| union | self.masks[line])
    }

    /// Visits, ascending, each way to bring `chosen` up to `count` lines that cross few enough.
    fn each_base(
        &self,
        usable: u16,
        [chosen, union]: [u16; 2],
        count: usize,
        visit: &mut impl FnMut(u16),
    ) {
        if size(chosen) == count {
            return visit(chosen);
        }
        for line in bits(usable).skip(count - size(chosen) - 1) {
            let union = union | self.masks[line];
            if size(union) <= count + 2 {
                self.each_base(
                    usable & ((1 << line) - 1),
                    [chosen | 1 << line, union],
                    count,
                    visit,
                );
            }
        }
    }

    fn fewest_covered(&self, bases: u16, covers: u16) -> usize {
        bits(bases).map(|line| size(self.masks[line] & covers)).min().unwrap_or(0)
    }

    /// Visits each choice of covers that leaves fins and victims in one box, with that box.
    fn each(&self, bases: u16, mut visit: impl FnMut(u16, House)) {
        let (count, union) = (size(bases), self.union(bases));
        if !(count + 1..=count + 2).contains(&size(union)) {
            return;
        }
        for (band, lines) in THIRDS.into_iter().enumerate() {
            let outside = self.union(bases & !lines);
            // The fins' crossing lines are needed by no base outside the band.
            if size(outside) > count {
                continue;
            }
            let exposed = self.union(lines & !bases);
            for (stack, crossing) in THIRDS.into_iter().enumerate() {
                for uncovered in choices(union & crossing & !outside, size(union) - count) {
                    let covers = union & !uncovered;
                    if covers & crossing & exposed != 0 {
                        let by_rows = self.kinds[0] == HouseKind::Row;
                        let block = if by_rows { 3 * band + stack } else { 3 * stack + band };
                        visit(covers, House::nth_box(block));
                    }
                }
            }
        }
    }

    fn fish(&self, state: &State, lines: [u16; 2], block: House) -> FinnedFish {
        let [bases, covers]: [Vec<_>; 2] = [0, 1]
            .map(|side| bits(lines[side]).map(|line| House::nth(self.kinds[side], line)).collect());
        let places = state.places_in(block, self.digit);
        let (based, covered) = (places & cells(&bases), places & cells(&covers));
        FinnedFish {
            digit: self.digit,
            bases,
            covers,
            fins: based - covered,
            victims: covered - based,
        }
    }
}

fn cells(houses: &[House]) -> CellSet {
    houses.iter().fold(CellSet::EMPTY, |cells, house| cells | house.cells())
}

impl FinnedFish {
    fn step(self, state: &State, technique: Technique) -> Step {
        let Self { digit, bases, covers, fins, victims } = self;
        let (digits, covered) = (DigitSet::only(digit), cells(&covers));
        let truth = |base: &House| Truth::Place(*base, digit, base.cells() & (covered | fins));
        let body = state.places(digit) & cells(&bases) & covered;
        let pattern = Pattern {
            truths: bases.iter().map(truth).collect(),
            parts: vec![
                Part { role: Role::Base, cells: body, digits },
                Part { role: Role::Fin, cells: fins, digits },
            ],
            houses: bases,
            covers,
            ..Pattern::default()
        };
        Step::removing(technique, state.among(victims, digits), pattern, sentence)
    }
}

fn sentence(step: &Step) -> String {
    let (pattern, victim) = (&step.pattern, step.eliminations[0]);
    let (bases, covers) = (words::houses(&pattern.houses), words::houses(&pattern.covers));
    let (digit, block, fins) = (victim.digit, victim.cell.houses()[0], pattern.parts[1].cells);
    let (noun, article) = if fins.len() == 1 { ("fin", "the") } else { ("fins", "a") };
    format!(
        "In {bases}, {digit} fits only in {covers}, and in the {noun} {}. Either {article} fin is \
         the {digit} of {block}, or {bases} hold the {digit}s of {covers}. So {}.",
        words::and(fins.iter()),
        words::conclusion(step)
    )
}
