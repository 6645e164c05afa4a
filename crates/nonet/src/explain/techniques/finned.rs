//! Finned fish. A fish would stand but for some extra places, the fins. Either a fin is true or
//! the fish is, so what the fish would remove goes if it sees every fin. On the classic grid, it
//! then shares a box with them.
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

use super::fish;
use crate::explain::geometry::{AnyHouse, Geometry, Set};
use crate::explain::instance::{Instance, Part, Pattern, Truth, cells_of};
use crate::explain::step::Sink;
use crate::explain::{Role, State, Technique, words};
use crate::grid::HouseKind;
use crate::grid::mask::bits;
use crate::sort;

/// The crossing lines that may hold fins. A box is three wide, and a cover must cross it too.
const MOST_FIN_LINES: usize = 2;

/// A digit's places, as a mask of crossing lines for each line of one kind.
struct Sheet<'a, G: Geometry> {
    state: &'a State<G>,
    digit: G::Digit,
    /// The kinds of the base lines and of the crossing ones.
    kinds: [HouseKind; 2],
    masks: G::PerDigit<u32>,
}

struct FinnedFish<G: Geometry> {
    digit: G::Digit,
    bases: Vec<G::House>,
    covers: Vec<G::House>,
    fins: G::Cells,
    victims: G::Cells,
}

pub(crate) fn finned<G: Geometry, const SIZE: usize>(
    state: &State<G>,
    sink: &mut Sink<G>,
) -> ControlFlow<()> {
    let names = [Technique::FinnedXWing, Technique::FinnedSwordfish, Technique::FinnedJellyfish];
    all(state, SIZE, false).into_iter().try_for_each(|fish| sink(fish.step(state, names[SIZE - 2])))
}

pub(crate) fn sashimi<G: Geometry, const SIZE: usize>(
    state: &State<G>,
    sink: &mut Sink<G>,
) -> ControlFlow<()> {
    let names = [Technique::SashimiXWing, Technique::SashimiSwordfish, Technique::SashimiJellyfish];
    all(state, SIZE, true).into_iter().try_for_each(|fish| sink(fish.step(state, names[SIZE - 2])))
}

/// The fish that remove something, those with the fewest fins first.
fn all<G: Geometry>(state: &State<G>, count: usize, sashimi: bool) -> Vec<FinnedFish<G>> {
    let mut found: Vec<FinnedFish<G>> = Vec::new();
    for digit in state.geometry.digits() {
        for kinds in [[HouseKind::Row, HouseKind::Column], [HouseKind::Column, HouseKind::Row]] {
            let sheet = Sheet { state, digit, kinds, masks: fish::masks(state, digit, kinds[0]) };
            let fits =
                |&line: &usize| (2..=count + MOST_FIN_LINES).contains(&G::count(sheet.masks[line]));
            let usable = (0..state.geometry.size()).filter(fits).map(|line| 1 << line).sum();
            sheet.each_base(usable, [0, 0], count, &mut |bases| {
                let start = found.len();
                sheet.each(bases, |covers, victims| {
                    if sheet.fewest_covered(bases, covers).min(2) == if sashimi { 1 } else { 2 } {
                        found.push(sheet.fish([bases, covers], victims));
                    }
                });
                sort::by_key(&mut found[start..], |fish| sheet.band(fish));
            });
        }
    }
    sort::by_key(&mut found, |fish| fish.fins.len());
    found
}

impl<G: Geometry> Sheet<'_, G> {
    /// Some base lines, as side 0, or some crossing ones.
    fn lines(&self, side: usize, lines: u32) -> impl Iterator<Item = G::House> {
        bits(lines).map(move |line| self.state.geometry.line(self.kinds[side], line))
    }

    fn union(&self, lines: u32) -> u32 {
        bits(lines).fold(0, |union, line| union | self.masks[line])
    }

    /// Visits, ascending, each way to bring `chosen` up to `count` lines that cross few enough.
    fn each_base(
        &self,
        usable: u32,
        [chosen, union]: [u32; 2],
        count: usize,
        visit: &mut impl FnMut(u32),
    ) {
        if G::count(chosen) == count {
            return visit(chosen);
        }
        for line in bits(usable).skip(count - G::count(chosen) - 1) {
            let union = union | self.masks[line];
            if G::count(union) <= count + MOST_FIN_LINES {
                self.each_base(
                    usable & ((1 << line) - 1),
                    [chosen | 1 << line, union],
                    count,
                    visit,
                );
            }
        }
    }

    fn fewest_covered(&self, bases: u32, covers: u32) -> usize {
        bits(bases).map(|line| G::count(self.masks[line] & covers)).min().unwrap_or(0)
    }

    /// Visits each choice of covers that has victims, with those.
    fn each(&self, bases: u32, mut visit: impl FnMut(u32, G::Cells)) {
        let (geometry, union) = (self.state.geometry, self.union(bases));
        let fin_lines = G::count(union).saturating_sub(G::count(bases));
        if fin_lines == 0 {
            return;
        }
        let (places, based) = (self.state.places(self.digit), cells_of(self.lines(0, bases)));
        let exposed = (places - based) & cells_of(self.lines(1, union));
        // What can be removed if a crossing line is left uncovered, and so holds fins.
        let allowed = |line: usize| {
            let cells = geometry.line(self.kinds[1], line).cells();
            geometry.seeing_all(places & based & cells, exposed - cells)
        };
        let mut usable: u32 = 0;
        for line in bits(union) {
            let victims = allowed(line);
            if victims.is_empty() {
                continue;
            }
            if fin_lines == 1 {
                visit(union & !(1 << line), victims);
                continue;
            }
            for other in bits(usable) {
                let victims = victims & allowed(other);
                if !victims.is_empty() {
                    visit(union & !(1 << line | 1 << other), victims);
                }
            }
            usable |= 1 << line;
        }
    }

    fn fish(&self, lines: [u32; 2], victims: G::Cells) -> FinnedFish<G> {
        let [bases, covers]: [Vec<_>; 2] =
            [0, 1].map(|side| self.lines(side, lines[side]).collect());
        let [based, covered] = [0, 1].map(|side| cells_of(self.lines(side, lines[side])));
        let fins = self.state.places(self.digit) & (based - covered);
        FinnedFish { digit: self.digit, bases, covers, fins, victims }
    }

    /// The first line of the bases' kind that meets the fins' box.
    fn band(&self, fish: &FinnedFish<G>) -> usize {
        let geometry = self.state.geometry;
        let block = geometry.houses_holding(fish.fins | fish.victims).next();
        block.map_or(usize::MAX, |it| geometry.line_through(it.cell(0), self.kinds[0]).index())
    }
}

impl<G: Geometry> FinnedFish<G> {
    fn step(self, state: &State<G>, technique: Technique) -> G::Step {
        let Self { digit, bases, covers, fins, victims } = self;
        let (digits, covered) = (G::Digits::only(digit), cells_of(covers.iter().copied()));
        let truth = |base: &G::House| Truth::Place(*base, digit, base.cells() & (covered | fins));
        let body = state.places(digit) & cells_of(bases.iter().copied()) & covered;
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
        state.removing(technique, state.among(victims, digits), pattern, sentence)
    }
}

fn sentence<G: Geometry>(step: &Instance<G>) -> String {
    let (pattern, victims) = (&step.pattern, step.victims());
    let (bases, covers) = (words::houses(&pattern.houses), words::houses(&pattern.covers));
    let (digit, fins) = (step.symbol(step.removed_digit()), pattern.parts[1].cells);
    let (noun, article) = if fins.len() == 1 { ("fin", "the") } else { ("fins", "a") };
    let fin_case = match step.geometry.houses_holding(fins | victims).next() {
        Some(block) => format!("the {digit} of {block}"),
        None => format!("{digit}, and sees {}", words::and(victims.iter())),
    };
    format!(
        "In {bases}, {digit} fits only in {covers}, and in the {noun} {}. Either {article} fin is \
         {fin_case}, or {bases} hold the {digit}s of {covers}. So {}.",
        words::and(fins.iter()),
        step.conclusion()
    )
}
