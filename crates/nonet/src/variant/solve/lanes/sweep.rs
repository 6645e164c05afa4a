//! One pass of every rule over the lanes of a vector.
//!
//! A step returns a number for each lane, which is 0 where it met a contradiction. Such a lane goes
//! on with nonsense until the sweep ends. Everything here is inlined into [`Vector::enter`].

use super::Place;
use super::plan::{Plan, Pointer, Rule};
use super::sum::Scratch;
use crate::solve::simd::{Halves, Vector};

/// Every [`Place`] is a valid index.
pub(super) type Cells<V> = [Halves<V>; 256];

pub(super) struct Report<V> {
    pub steps_survived: Halves<V>,
    /// How many cells lost a candidate.
    pub lost: Halves<V>,
    /// The open cell whose price, times its spare candidates, is least.
    pub cheapest: Halves<V>,
    /// The highest number, where no cell is open.
    pub price: Halves<V>,
}

#[inline(always)]
pub(super) fn sweep<V: Vector>(
    cells: &mut Cells<V>,
    before: &mut Cells<V>,
    plan: &Plan,
    prices: &[u16],
) -> Report<V> {
    let (zero, all) = (Halves::zero(), Halves::splat(plan.digits));
    before[..prices.len()].copy_from_slice(&cells[..prices.len()]);
    let (mut is_alive, mut steps_survived) = (!zero, zero);
    let mut scratch = Scratch([[zero; 2]; _]);
    for step in &plan.steps {
        let mut needed = all;
        let health = match &step.rule {
            Rule::House => house(cells, &step.cells, all),
            Rule::Apart(others) => {
                let single = cells[usize::from(step.cells[0])].if_single();
                keep(cells, others, !single)
            }
            Rule::Link(table, others) => {
                let partners = partners(cells[usize::from(step.cells[0])], table);
                keep(cells, others, partners)
            }
            Rule::Cases(cases) => cases.apply(cells, &step.cells, &mut needed),
            Rule::Sum(sum) => sum.apply(cells, &step.cells, &mut scratch),
            Rule::SameDigits => {
                let (left, right) = step.cells.split_at(step.cells.len() / 2);
                keep(cells, &step.cells, union(cells, left) & union(cells, right))
            }
        };
        for Pointer { others, seeing } in &step.pointers {
            let confined = needed & !union(cells, others);
            keep(cells, seeing, !confined);
        }
        is_alive = is_alive & !health.is_zero();
        steps_survived = steps_survived - is_alive;
    }
    let mut report = Report {
        steps_survived,
        lost: Halves::splat(prices.len() as u16),
        cheapest: zero,
        price: !zero,
    };
    let mut place = zero;
    for ((&digits, &before), &price) in cells.iter().zip(&*before).zip(prices) {
        let price = (digits.without_lowest().count_ones() * Halves::splat(price)).less_one();
        let is_dearer = report.price.min(price).equals(report.price);
        report.cheapest = report.cheapest & is_dearer | place & !is_dearer;
        report.price = report.price.min(price);
        report.lost = report.lost + digits.equals(before);
        place = place + Halves::splat(1);
    }
    report
}

/// Keeps these digits in the cells.
#[inline(always)]
fn keep<V: Vector>(cells: &mut Cells<V>, places: &[Place], digits: Halves<V>) -> Halves<V> {
    let mut health = !Halves::zero();
    for &place in places {
        let cell = &mut cells[usize::from(place)];
        *cell = *cell & digits;
        health = health.min(*cell);
    }
    health
}

#[inline(always)]
fn union<V: Vector>(cells: &Cells<V>, places: &[Place]) -> Halves<V> {
    let mut union = Halves::zero();
    for &place in places {
        union = union | cells[usize::from(place)];
    }
    union
}

#[inline(always)]
fn partners<V: Vector>(digits: Halves<V>, table: &[u16]) -> Halves<V> {
    let (mut partners, mut digit) = (Halves::zero(), Halves::splat(1));
    for &row in table {
        partners = partners | Halves::splat(row) & (digits & digit).equals(digit);
        digit = digit + digit;
    }
    partners
}

#[inline(always)]
fn house<V: Vector>(cells: &mut Cells<V>, places: &[Place], all: Halves<V>) -> Halves<V> {
    let mut singles = Singles::new();
    for &place in places {
        singles.note(cells[usize::from(place)]);
    }
    for &place in places {
        let cell = &mut cells[usize::from(place)];
        *cell = singles.narrow(*cell);
    }
    singles.fit(all)
}

/// The naked and hidden singles of peers that hold each of some digits. Each cell is noted, and
/// then each is narrowed.
pub(super) struct Singles<V> {
    once: Halves<V>,
    twice: Halves<V>,
    naked: Halves<V>,
    faults: Halves<V>,
    covered: Halves<V>,
    least: Halves<V>,
}

impl<V: Vector> Singles<V> {
    #[inline(always)]
    pub fn new() -> Self {
        let zero = Halves::zero();
        Self { once: zero, twice: zero, naked: zero, faults: zero, covered: zero, least: !zero }
    }

    #[inline(always)]
    pub fn note(&mut self, digits: Halves<V>) {
        self.naked = self.naked | digits.if_single();
        self.twice = self.twice | self.once & digits;
        self.once = self.once | digits;
    }

    #[inline(always)]
    pub fn narrow(&mut self, digits: Halves<V>) -> Halves<V> {
        let hidden = digits & !self.twice;
        let free = digits & !self.naked | digits.if_single();
        let kept = hidden | free & hidden.is_zero();
        self.faults = self.faults | hidden.without_lowest();
        self.covered = self.covered | kept;
        self.least = self.least.min(kept);
        kept
    }

    /// Whether the cells can still hold these digits, which are as many as they.
    #[inline(always)]
    pub fn fit(&self, digits: Halves<V>) -> Halves<V> {
        (self.faults | self.covered ^ digits).is_zero() & !self.least.is_zero()
    }
}
