//! What follows from a deadly pattern, whatever its shape: types 1 to 4.

use super::sentence::sentence;
use crate::explain::{Part, Pattern, Role, State, Step, Technique, Truth};
use crate::grid::mask::bits;
use crate::grid::{Candidate, Cell, CellSet, Digit, DigitSet, House};

/// The most cells that may join the roof in a naked subset.
const MOST_PARTNERS: u32 = 4;

pub(crate) struct Deadly<'a> {
    state: &'a State,
    technique: Technique,
    /// The cells, by their two digits.
    body: &'a [(CellSet, DigitSet)],
    /// The cells that have extra candidates.
    pub roof: CellSet,
    pub extras: DigitSet,
}

/// The houses that contain all of these cells.
pub(crate) fn shared_houses(cells: CellSet) -> impl Iterator<Item = House> + Clone {
    let houses = cells.first().into_iter().flat_map(Cell::houses);
    houses.filter(move |house| (cells - house.cells()).is_empty())
}

impl<'a> Deadly<'a> {
    pub fn new(state: &'a State, technique: Technique, body: &'a [(CellSet, DigitSet)]) -> Self {
        let (mut roof, mut extras) = (CellSet::EMPTY, DigitSet::EMPTY);
        for &(cells, pair) in body {
            for cell in cells.iter().filter(|&cell| !(state.candidates(cell) - pair).is_empty()) {
                roof = roof.with(cell);
                extras |= state.candidates(cell) - pair;
            }
        }
        Self { state, technique, body, roof, extras }
    }

    /// Adds the steps of types 1 to 4. The one whose roof has a single extra digit is numbered
    /// `common_extra_type`.
    pub fn deduce(&self, common_extra_type: u8, steps: &mut Vec<Step>) {
        steps.extend(self.lone_roof());
        steps.extend(self.common_extra(common_extra_type));
        if self.roof.len() >= 2 {
            self.subsets(steps);
            steps.extend(self.locked_digits());
        }
    }

    /// Type 1: the only cell with extra candidates takes one.
    pub fn lone_roof(&self) -> Option<Step> {
        let cell = self.roof.single()?;
        let mut pattern = self.pattern(1);
        match self.extras.single() {
            Some(digit) if self.technique == Technique::Bug => {
                pattern.truths.extend(self.roof_truths());
                Some(Step::placing(self.technique, Candidate::new(cell, digit), pattern, sentence))
            }
            _ => self.step(self.state.among(self.roof, self.pair(cell)), || pattern),
        }
    }

    /// Type 2: there is one extra digit, so one of the roof's cells has it.
    pub fn common_extra(&self, variant: u8) -> Option<Step> {
        let digit = self.extras.single().filter(|_| self.roof.len() >= 2)?;
        self.step(self.state.among(self.state.seeing_all(self.roof, digit), self.extras), || {
            let mut pattern = self.pattern(variant);
            pattern.truths.extend(self.roof_truths());
            pattern
        })
    }

    /// Type 3: the extra candidates act as one cell of a naked subset.
    fn subsets(&self, steps: &mut Vec<Step>) {
        let state = self.state;
        for house in shared_houses(self.roof).filter(|_| self.extras.len() >= 2) {
            let others: Vec<_> = ((state.open() & house.cells()) - self.roof).iter().collect();
            for chosen in (1..1u16 << others.len()).filter(|set| set.count_ones() <= MOST_PARTNERS)
            {
                let partners = || bits(chosen).map(|nth| others[nth]);
                let digits = partners().fold(self.extras, |all, cell| all | state.candidates(cell));
                if digits.len() != chosen.count_ones() as usize + 1 {
                    continue;
                }
                let cells: CellSet = partners().collect();
                let houses: Vec<_> = shared_houses(cells | self.roof).collect();
                // A subset in both a box and a line clears both, in one step.
                if houses[0] != house {
                    continue;
                }
                steps.extend(self.naked_subset(cells, digits, &houses));
            }
        }
    }

    /// Type 3: with the roof, the cells use up these digits in these houses.
    pub fn naked_subset(&self, cells: CellSet, digits: DigitSet, houses: &[House]) -> Option<Step> {
        let seen = houses.iter().fold(CellSet::EMPTY, |seen, house| seen | house.cells());
        self.step(self.state.among(seen - cells - self.roof, digits), || {
            let mut pattern = self.subset_pattern(cells, digits);
            pattern.truths.extend(cells.iter().map(|cell| Truth::Cell(cell, digits)));
            Pattern { covers: houses.to_vec(), ..pattern }
        })
    }

    /// Type 3: the roof takes one of these digits at most, so the rest fill the cells.
    pub fn hidden_subset(&self, cells: CellSet, digits: DigitSet, house: House) -> Option<Step> {
        self.step(self.state.among(cells, !digits), || {
            let confine = |pattern, digit| self.confining(pattern, digit, &[house]);
            digits.iter().fold(self.subset_pattern(cells, digits), confine)
        })
    }

    fn subset_pattern(&self, cells: CellSet, digits: DigitSet) -> Pattern {
        let mut pattern = self.pattern(3);
        pattern.truths.extend(self.roof_truths());
        pattern.parts.push(Part { role: Role::Wing, cells, digits });
        pattern
    }

    /// Type 4: one of two roof cells has one of its digits, so neither can have its other.
    pub fn locked_digits(&self) -> impl Iterator<Item = Step> {
        let digits = if self.roof.len() == 2 { DigitSet::ALL } else { DigitSet::EMPTY };
        let common = self.roof.iter().fold(digits, |common, cell| common & self.pair(cell));
        common.iter().filter_map(|digit| {
            let locks = |&house: &House| self.state.places_in(house, digit) == self.roof;
            let house = shared_houses(self.roof).find(locks)?;
            let other =
                |cell| self.state.among(CellSet::only(cell), self.pair(cell).without(digit));
            self.step(self.roof.iter().flat_map(other).collect(), || {
                self.confining(self.pattern(4), digit, &[house])
            })
        })
    }

    /// The pattern, with the truths that the digit keeps to the body in these houses.
    pub fn confining(&self, mut pattern: Pattern, digit: Digit, houses: &[House]) -> Pattern {
        let truth = |&house: &House| Truth::Place(house, digit, self.state.places_in(house, digit));
        pattern.truths.extend(houses.iter().map(truth));
        Pattern { houses: houses.to_vec(), ..pattern }
    }

    pub fn step(&self, gone: Vec<Candidate>, pattern: impl FnOnce() -> Pattern) -> Option<Step> {
        (!gone.is_empty()).then(|| Step::removing(self.technique, gone, pattern(), sentence))
    }

    /// The body and the extra candidates, with the floor as its truths.
    pub fn pattern(&self, variant: impl Into<Option<u8>>) -> Pattern {
        let mut pattern = Pattern { variant: variant.into(), ..Pattern::default() };
        for &(cells, digits) in self.body {
            let floor = (cells & self.state.open()) - self.roof;
            pattern.truths.extend(floor.iter().map(|cell| Truth::Cell(cell, digits)));
            pattern.parts.push(Part { role: Role::Base, cells, digits });
        }
        pattern.parts.extend(self.roof.iter().map(|cell| Part {
            role: Role::Fin,
            cells: CellSet::only(cell),
            digits: self.state.candidates(cell) - self.pair(cell),
        }));
        pattern
    }

    fn roof_truths(&self) -> impl Iterator<Item = Truth> {
        self.roof
            .iter()
            .map(|cell| Truth::Cell(cell, self.pair(cell) | self.state.candidates(cell)))
    }

    fn pair(&self, cell: Cell) -> DigitSet {
        self.body.iter().find(|part| part.0.contains(cell)).map_or(DigitSet::EMPTY, |part| part.1)
    }
}
