//! How to make up a rule of each kind.

use super::setter::Setter;
use crate::variant::rule::{Axis, LineKind, OutsideKind, Rule, Side, Spot};

#[derive(Clone)]
pub enum Kind {
    WholeGrid(Rule),
    /// Makes one rule, or a few that belong together. They may fit no grid, or not this one.
    Local(fn(&mut Setter) -> Vec<Rule>),
}

use Kind::{Local, WholeGrid};

/// Calls a macro with the name and the [`Kind`] of each kind of rule.
macro_rules! each_kind {
    ($call:ident) => {
        $call! {
            rising_diagonal: WholeGrid(Rule::RisingDiagonal),
            falling_diagonal: WholeGrid(Rule::FallingDiagonal),
            anti_knight: WholeGrid(Rule::AntiKnight),
            anti_king: WholeGrid(Rule::AntiKing),
            disjoint_groups: WholeGrid(Rule::DisjointGroups),
            non_consecutive: WholeGrid(Rule::NonConsecutive),
            negative_ratio: WholeGrid(Rule::NegativeRatio),
            negative_xv: WholeGrid(Rule::NegativeXv),
            cage: Local(cage),
            killer: Local(killer),
            extra_region: Local(|it| vec![Rule::ExtraRegion(it.cage())]),
            arrow: Local(arrow),
            little_killer: Local(little_killer),
            sum: Local(sum),
            sandwich: Local(|it| outside(it, OutsideKind::Sandwich)),
            x_sum: Local(|it| outside(it, OutsideKind::XSum)),
            skyscraper: Local(|it| outside(it, OutsideKind::Skyscraper)),
            difference: Local(|it| dot(it, Rule::Difference, u32::abs_diff)),
            ratio: Local(|it| dot(it, Rule::Ratio, |a, b| a.max(b) / a.min(b))),
            xv: Local(|it| vec![Rule::Xv(it.pair(), it.random.one_of(&[5, 10]))]),
            odd: Local(|it| vec![Rule::Odd(it.first_cell())]),
            even: Local(|it| vec![Rule::Even(it.first_cell())]),
            minimum: Local(|it| fortress(it, Rule::Minimum)),
            maximum: Local(|it| fortress(it, Rule::Maximum)),
            quadruple: Local(quadruple),
            clone: Local(clone),
            same_values: Local(same_values),
            thermometer: Local(|it| vec![it.line(LineKind::Thermometer)]),
            slow_thermometer: Local(|it| vec![it.line(LineKind::SlowThermometer)]),
            palindrome: Local(|it| vec![it.line(LineKind::Palindrome)]),
            between_line: Local(|it| vec![it.line(LineKind::Between)]),
            lockout_line: Local(|it| numbered_line(it, LineKind::Lockout)),
            renban: Local(|it| vec![it.line(LineKind::Renban)]),
            whispers: Local(|it| numbered_line(it, LineKind::Whispers)),
            region_sum_line: Local(|it| vec![it.line(LineKind::RegionSum)]),
            entropic_line: Local(|it| vec![it.line(LineKind::Entropic)]),
            modular_line: Local(|it| numbered_line(it, |by| LineKind::Modular(by.max(1)))),
            nabner: Local(|it| vec![it.line(LineKind::Nabner)]),
            zipper_line: Local(|it| vec![it.line(LineKind::Zipper)]),
            double_arrow: Local(|it| vec![it.line(LineKind::DoubleArrow)]),
            row_indexer: Local(|it| vec![Rule::Indexer(Axis::Row, it.first_cell())]),
            column_indexer: Local(|it| vec![Rule::Indexer(Axis::Column, it.first_cell())]),
            box_indexer: Local(|it| vec![Rule::Indexer(Axis::Box, it.first_cell())]),
        }
    };
}
pub(super) use each_kind;

macro_rules! table {
    ($($name:ident: $kind:expr,)*) => {
        pub const KINDS: &[(&str, Kind)] = &[$((stringify!($name), $kind)),*];
    };
}
each_kind!(table);

pub fn named(name: &str) -> Kind {
    KINDS.iter().find(|(it, _)| *it == name).unwrap().1.clone()
}

fn cage(setter: &mut Setter) -> Vec<Rule> {
    let cells = setter.cage();
    let sum = Some(setter.clue(setter.total(&cells))).filter(|_| !setter.random.one_in(6));
    vec![Rule::Cage { cells, sum }]
}

/// Cages side by side over all or most of the grid, from which further sums follow.
fn killer(setter: &mut Setter) -> Vec<Rule> {
    let cell_count = setter.ground.givens.len();
    let (mut is_caged, mut cages) = (vec![false; cell_count], Vec::new());
    let longest = setter.random.between(3, setter.size().min(12));
    for first in setter.random.order(cell_count) {
        let (mut cells, mut next) = (Vec::new(), Some(first).filter(|&it| !is_caged[it]));
        let length = setter.random.between(2, longest);
        while let Some(cell) = next.filter(|_| cells.len() < length) {
            is_caged[cell] = true;
            cells.push(cell);
            let is_new = |it: Spot| cells.iter().all(|&own| setter.digit(own) != setter.digit(it));
            let around = cells.iter().flat_map(|&cell| setter.neighbours(cell));
            let free: Vec<_> = around.filter(|&it| !is_caged[it] && is_new(it)).collect();
            next = setter.random.pick(free.into_iter());
        }
        cages.extend((!cells.is_empty()).then_some(cells));
    }
    // The last cages are the smallest, and would give most away.
    if setter.random.one_in(2) {
        cages.truncate(setter.random.between(cages.len() / 2, cages.len()));
    }
    let mut sums: Vec<_> = cages.iter().map(|cells| setter.total(cells)).collect();
    sums[0] = setter.clue(sums[0]);
    cages.into_iter().zip(sums).map(|(cells, sum)| Rule::Cage { cells, sum: Some(sum) }).collect()
}

fn arrow(setter: &mut Setter) -> Vec<Rule> {
    let length = setter.random.one_of(&[1, 1, 1, 1, 1, 2, 2, 3]);
    let bulb = setter.cells(length);
    let number = bulb.iter().fold(0, |number, &cell| 10 * number + setter.digit(cell));
    let count = setter.random.one_of(&[0, 1, 1, 1, 1, 1, 1, 2, 2, 3]);
    let lines = (0..count).map(|_| setter.line_summing_to(bulb[length - 1], number)).collect();
    vec![Rule::Arrow { bulb, lines }]
}

fn little_killer(setter: &mut Setter) -> Vec<Rule> {
    let (size, through) = (setter.size(), setter.first_cell());
    let step = setter.random.one_of(&[(1, 1), (1, -1), (-1, 1), (-1, -1)]);
    let offset = |cell: Spot| (cell / size) as i8 * step.0 - (cell % size) as i8 * step.1;
    let mut cells: Vec<_> = (0..size * size).filter(|&it| offset(it) == offset(through)).collect();
    if step.0 < 0 {
        cells.reverse();
    }
    vec![Rule::LittleKiller { sum: setter.clue(setter.total(&cells)), cells, step }]
}

fn sum(setter: &mut Setter) -> Vec<Rule> {
    let length = setter.length(3 * setter.size());
    let cells = setter.cells(length);
    vec![Rule::Sum { sum: setter.clue(setter.total(&cells)), cells }]
}

fn outside(setter: &mut Setter, kind: OutsideKind) -> Vec<Rule> {
    let (size, through) = (setter.size(), setter.first_cell());
    let side = setter.random.one_of(&[Side::Top, Side::Bottom, Side::Left, Side::Right]);
    let index =
        if matches!(side, Side::Top | Side::Bottom) { through % size } else { through / size };
    let digits: Vec<_> = side.cells(index, size).iter().map(|&cell| setter.digit(cell)).collect();
    let is_filling = |digit: &&u32| ![1, size as u32].contains(digit);
    let is_seen = |&place: &usize| digits[..place].iter().all(|&it| it < digits[place]);
    let truth = match kind {
        OutsideKind::Sandwich => {
            digits.iter().skip_while(is_filling).skip(1).take_while(is_filling).sum()
        }
        OutsideKind::XSum => digits[..digits[0] as usize].iter().sum(),
        OutsideKind::Skyscraper => (0..size).filter(is_seen).count() as u32,
    };
    vec![Rule::Outside { kind, side, index, value: setter.clue(truth) }]
}

fn dot(
    setter: &mut Setter,
    rule: fn([Spot; 2], u32) -> Rule,
    value: fn(u32, u32) -> u32,
) -> Vec<Rule> {
    let pair = setter.pair();
    vec![rule(pair, setter.clue(value(setter.digit(pair[0]), setter.digit(pair[1]))))]
}

fn fortress(setter: &mut Setter, rule: fn(Spot) -> Rule) -> Vec<Rule> {
    let count = setter.random.between(1, 2);
    setter.pair()[..count].iter().copied().map(rule).collect()
}

fn quadruple(setter: &mut Setter) -> Vec<Rule> {
    let (size, cell) = (setter.size(), setter.first_cell());
    let corner = (cell / size).min(size - 2) * size + (cell % size).min(size - 2);
    let mut cells = vec![corner, corner + 1, corner + size, corner + size + 1];
    if setter.random.one_in(3) {
        let length = setter.length(size + 2);
        cells = setter.cells(length);
    }
    let mut sources = cells.clone();
    setter.random.shuffle(&mut sources);
    sources.truncate(setter.random.between(0, cells.len() + 1));
    let digit = |&cell: &Spot| setter.clue(setter.digit(cell)).clamp(1, size as u32) as u8;
    vec![Rule::Quadruple { digits: sources.iter().map(digit).collect(), cells }]
}

fn clone(setter: &mut Setter) -> Vec<Rule> {
    let length = setter.length(setter.size());
    let cells = setter.cells(length);
    vec![Rule::Clone([setter.twins(&cells), cells])]
}

fn same_values(setter: &mut Setter) -> Vec<Rule> {
    let length = setter.length(setter.size() + 2);
    let mut sets = vec![setter.cells(length)];
    for _ in 0..setter.random.one_of(&[0, 1, 1, 1, 1, 1, 2, 3]) {
        let mut twins = setter.twins(&sets[0]);
        setter.random.shuffle(&mut twins);
        sets.push(twins);
    }
    vec![Rule::SameValues(sets)]
}

fn numbered_line(setter: &mut Setter, kind: fn(u32) -> LineKind) -> Vec<Rule> {
    let size = setter.size();
    let any = setter.random.below(size + 2);
    let number = setter.random.one_of(&[2, 3, size / 2, size.div_ceil(2), any]);
    let number = setter.clue(number as u32);
    vec![setter.line(kind(number))]
}
