//! From a puzzle's rules to a [`Model`].

mod lines;
pub(in crate::variant) mod parts;

use super::filter::{DigitSets, Filter};
use super::mask::{self, Mask};
use super::model::{Equation, Model};
use crate::variant::Sudoku;
use crate::variant::layout::{NEIGHBOUR, apart};
use crate::variant::rule::{Axis, OutsideKind, Rule, Side, Spot};
use crate::variant::rules::Rules;

struct Compiler<'a> {
    rules: &'a Rules,
    model: Model,
    /// These wait until all peers are known.
    equations: Vec<Equation>,
    equal_pairs: Vec<[Spot; 2]>,
}

/// The model, and the sums in it.
pub(in crate::variant) fn compile(sudoku: &Sudoku) -> (Model, Vec<Equation>) {
    let (rules, size) = (&sudoku.rules, sudoku.size());
    let start = sudoku.digits().into_iter().enumerate().map(|(cell, digit)| match digit {
        0 => mask::all(size) & sudoku.marks.as_ref().map_or(Mask::MAX, |marks| marks[cell]),
        _ => mask::only(digit.into()),
    });
    let mut compiler = Compiler::new(rules, start.collect());
    rules.extra().iter().for_each(|rule| compiler.add(rule));
    compiler.finish()
}

impl<'a> Compiler<'a> {
    /// It starts with the rows, the columns and the regions.
    fn new(rules: &'a Rules, start: Vec<Mask>) -> Self {
        let size = rules.size();
        let mut model = Model::new(size, start);
        for side in [Side::Left, Side::Top] {
            (0..size).for_each(|index| model.all_differ(&side.cells(index, size)));
        }
        rules.regions().iter().for_each(|region| model.all_differ(region));
        Self { rules, model, equations: Vec::new(), equal_pairs: Vec::new() }
    }

    fn add(&mut self, rule: &Rule) {
        let size = self.rules.size();
        rule.groups(self.rules).iter().for_each(|group| self.model.all_differ(group));
        apart(size, rule.chess_moves()).for_each(|[a, b]| self.model.differ(a, b));
        match rule {
            Rule::RisingDiagonal
            | Rule::FallingDiagonal
            | Rule::AntiKnight
            | Rule::AntiKing
            | Rule::DisjointGroups
            | Rule::ExtraRegion(_) => {}
            Rule::NonConsecutive => {
                self.model.relate(self.unjoined(dot), |a, b| (a - b).abs() != 1)
            }
            Rule::NegativeRatio => {
                let ratios = self.ratios();
                let avoids = |a, b| ratios.iter().all(|&ratio| !is_ratio(a, b, ratio));
                self.model.relate(self.unjoined(dot), avoids);
            }
            Rule::NegativeXv => {
                self.model.relate(self.unjoined(xv), |a, b| a + b != 5 && a + b != 10)
            }
            Rule::Cage { cells, sum } => {
                self.equations.extend(sum.map(|sum| Equation::balance(cells, &[], sum as i32)));
            }
            Rule::Arrow { bulb, lines } => {
                let number = bulb.iter().rev().zip(0..).map(|(&cell, at)| (cell, -10_i32.pow(at)));
                for line in lines {
                    let shaft = line[1..].iter().map(|&cell| (cell, 1));
                    self.equations.push(Equation::new(number.clone().chain(shaft), 0));
                }
            }
            Rule::LittleKiller { cells, sum, .. } | Rule::Sum { cells, sum } => {
                self.equations.push(Equation::balance(cells, &[], *sum as i32));
            }
            Rule::Xv(pair, sum) => self.equations.push(Equation::balance(pair, &[], *sum as i32)),
            Rule::Outside { kind, side, index, value } => {
                let filter = match kind {
                    OutsideKind::Sandwich => Filter::Sandwich(*value as i32),
                    OutsideKind::XSum => Filter::XSum(*value as i32),
                    OutsideKind::Skyscraper => Filter::Skyscraper(*value as usize),
                };
                self.model.constrain(side.cells(*index, size), filter);
            }
            Rule::Difference(pair, by) => self.add_dot(*pair, |a, b| (a - b).abs() == *by as i32),
            Rule::Ratio(pair, ratio) => self.add_dot(*pair, |a, b| is_ratio(a, b, *ratio as i32)),
            Rule::Odd(cell) => self.model.start[*cell] &= mask::matching(size, |it| it % 2 == 1),
            Rule::Even(cell) => self.model.start[*cell] &= mask::matching(size, |it| it % 2 == 0),
            Rule::Minimum(cell) => self.add_fortress(*cell, Rule::Minimum, |a, b| a < b),
            Rule::Maximum(cell) => self.add_fortress(*cell, Rule::Maximum, |a, b| a > b),
            Rule::Quadruple { cells, digits } => {
                let times = |digit| digits.iter().filter(|&&listed| listed == digit).count();
                let counts = (1..=size as u8).map(|digit| (mask::only(digit.into()), times(digit)));
                let counts = counts.filter(|&(_, times)| times > 0).collect();
                self.model.constrain(cells.clone(), Filter::Contains(counts));
            }
            Rule::Clone([left, right]) => {
                self.equal_pairs.extend(left.iter().zip(right).map(|(&a, &b)| [a, b]));
            }
            Rule::SameValues(sets) if sets[0].len() == 1 => {
                self.equal_pairs.extend(sets[1..].iter().map(|set| [sets[0][0], set[0]]));
            }
            Rule::SameValues(sets) => {
                sets.windows(2)
                    .for_each(|two| self.model.constrain(two.concat(), Filter::SameDigits));
                self.add_equal_sums(sets);
            }
            Rule::Line(kind, cells) => self.add_line(*kind, cells),
            Rule::Indexer(axis, cell) => self.add_indexer(*axis, *cell),
        }
    }

    /// As sets, the pairs also show a digit that the two cannot do without.
    fn add_dot(&mut self, pair: [Spot; 2], test: impl Fn(i32, i32) -> bool) {
        let digits = 1..=self.rules.size() as i32;
        let pairs = digits.flat_map(|high| (1..=high).map(move |low| (low, high)));
        let sets: Vec<_> = pairs
            .filter(|&(a, b)| test(a, b))
            .map(|(a, b)| mask::only(a) | mask::only(b))
            .collect();
        match DigitSets::new(&sets) {
            Some(digit_sets) if sets.iter().all(|&set| !mask::is_single(set)) => {
                self.model.differ(pair[0], pair[1]);
                self.model.constrain(pair.to_vec(), Filter::Sets(digit_sets));
            }
            _ => self.model.relate([pair], test),
        }
    }

    fn add_fortress(&mut self, cell: Spot, mark: fn(Spot) -> Rule, test: fn(i32, i32) -> bool) {
        let around = apart(self.rules.size(), NEIGHBOUR).filter(|pair| pair.contains(&cell));
        let others =
            around.map(|[a, b]| a + b - cell).filter(|&other| !self.rules.has(&mark(other)));
        self.model.relate(others.map(|other| [cell, other]), test);
    }

    fn add_indexer(&mut self, axis: Axis, cell: Spot) {
        let size = self.rules.size();
        let house = match axis {
            Axis::Row => Side::Top.cells(cell % size, size),
            Axis::Column => Side::Left.cells(cell / size, size),
            Axis::Box => {
                self.rules.regions().into_iter().find(|it| it.contains(&cell)).unwrap_or_default()
            }
        };
        let place = house.iter().take_while(|&&other| other != cell).count();
        self.model.constrain([vec![cell], house].concat(), Filter::Index(1 << place));
    }

    /// The neighbours that have no such mark between them.
    fn unjoined(&self, mark: fn(&Rule) -> Option<[Spot; 2]>) -> Vec<[Spot; 2]> {
        let joined: Vec<_> = self.rules.extra().iter().filter_map(mark).collect();
        let is_free = |&[a, b]: &[Spot; 2]| !joined.contains(&[a, b]) && !joined.contains(&[b, a]);
        apart(self.rules.size(), NEIGHBOUR).filter(is_free).collect()
    }

    fn ratios(&self) -> Vec<i32> {
        let ratio =
            |rule: &Rule| if let Rule::Ratio(_, it) = rule { Some(*it as i32) } else { None };
        let ratios: Vec<_> = self.rules.extra().iter().filter_map(ratio).collect();
        if ratios.is_empty() { vec![2] } else { ratios }
    }

    fn finish(self) -> (Model, Vec<Equation>) {
        let Self { mut model, mut equations, equal_pairs, .. } = self;
        // Equal cells differ from each other's peers.
        for &[a, b] in &equal_pairs {
            for peer in (model.peers[a] | model.peers[b]).cells() {
                model.differ(a, peer);
                model.differ(b, peer);
            }
        }
        if !equal_pairs.is_empty() {
            model.relate(equal_pairs, |a, b| a == b);
        }
        if equations.iter().any(|equation| equation.terms.is_empty() && equation.total != 0) {
            model.refute();
        }
        equations.retain(|equation| !equation.terms.is_empty());
        let sums: Vec<_> = equations.iter().map(|equation| model.sum(equation)).collect();
        model.constraints.extend(sums);
        (model, equations)
    }
}

fn dot(rule: &Rule) -> Option<[Spot; 2]> {
    if let Rule::Difference(pair, _) | Rule::Ratio(pair, _) = rule { Some(*pair) } else { None }
}

fn xv(rule: &Rule) -> Option<[Spot; 2]> {
    if let Rule::Xv(pair, _) = rule { Some(*pair) } else { None }
}

fn is_ratio(a: i32, b: i32, ratio: i32) -> bool {
    a == b * ratio || b == a * ratio
}
