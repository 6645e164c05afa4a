//! A model as the steps of a sweep.

use std::collections::BTreeMap;

use super::Place;
use super::cases::Cases;
use super::sum::Sum;
use crate::variant::rule::Spot;
use crate::variant::solve::board::{Board, WideBoard};
use crate::variant::solve::filter::Filter;
use crate::variant::solve::mask::{self, Mask, is_single};
use crate::variant::solve::model::{Constraint, Model};

type Places = Board<4>;

/// So many light visits to a cell take as long as a unit of the other stages' work.
const VISITS_IN_A_UNIT: u64 = 16;

pub(super) struct Plan<'a> {
    pub digits: u16,
    pub steps: Vec<Step>,
    /// The filters that have no vector form. They count as steps after the others.
    pub slow: Vec<(Vec<Place>, &'a Filter)>,
    /// The work of a sweep.
    pub work: u64,
}

pub(super) struct Step {
    pub cells: Vec<Place>,
    pub rule: Rule,
    pub pointers: Vec<Pointer>,
}

pub(super) enum Rule {
    House,
    /// The one cell differs from these.
    Apart(Vec<Place>),
    /// For each digit of the one cell, those that these cells can then hold.
    Link(Vec<u16>, Vec<Place>),
    Cases(Cases),
    Sum(Sum),
    SameDigits,
}

/// A digit that a step's cells need, and that none of `others` can hold, is in a part of them that
/// some cells outside see whole.
pub(super) struct Pointer {
    pub others: Vec<Place>,
    pub seeing: Vec<Place>,
}

impl<'a> Plan<'a> {
    pub fn new(model: &'a Model, root: &[Mask]) -> Self {
        let digits = mask::all(model.size) as u16;
        let mut plan = Self { digits, steps: Vec::new(), slow: Vec::new(), work: 0 };
        let open = open_cells(root);
        for house in model.houses() {
            plan.add(house, Rule::House, pointers(model, house, open));
        }
        let mut far_peers = model.far_peers();
        for (cell, links) in model.links.iter().enumerate() {
            let mut by_table = BTreeMap::<usize, Vec<Place>>::new();
            links.iter().for_each(|it| by_table.entry(it.table).or_default().push(it.to as Place));
            for (table, others) in by_table {
                let row = |digit| model.tables[table].partners(mask::only(digit)) as u16;
                plan.add(
                    &[cell],
                    Rule::Link((1..=model.size as i32).map(row).collect(), others),
                    Vec::new(),
                );
            }
        }
        for constraint in &model.constraints {
            plan.add_constraint(model, constraint, root, &mut far_peers);
        }
        for (cell, peers) in far_peers.into_iter().enumerate().filter(|(_, it)| !it.is_empty()) {
            plan.add(&[cell], Rule::Apart(places(peers.cells())), Vec::new());
        }
        plan.work = (plan.work + 16 * root.len() as u64) / VISITS_IN_A_UNIT;
        plan
    }

    pub fn cells_of(&self, step: usize) -> &[Place] {
        match self.steps.get(step) {
            Some(step) => &step.cells,
            None => &self.slow[step - self.steps.len()].0,
        }
    }

    fn add_constraint(
        &mut self,
        model: &Model,
        constraint: &'a Constraint,
        root: &[Mask],
        far_peers: &mut [WideBoard],
    ) {
        let Constraint { cells, filter, is_implied } = constraint;
        let masks: Vec<_> = cells.iter().map(|&cell| root[cell]).collect();
        if let Some(cases) = Cases::new(filter, &masks, model.size) {
            // Each case has as many digits as cells, so they differ.
            let board = WideBoard::of(cells);
            cells.iter().for_each(|&cell| far_peers[cell] = far_peers[cell].without(board));
            let is_house = cells.len() == model.size;
            let pointers =
                if is_house { Vec::new() } else { pointers(model, cells, open_cells(root)) };
            self.add(cells, Rule::Cases(cases), pointers);
        } else if let Filter::Sum(sum) = filter
            && let Some(sum) = Sum::new(sum)
        {
            self.add(cells, Rule::Sum(sum), Vec::new());
        } else if !is_implied {
            self.slow.push((places(cells.iter().copied()), filter));
        } else if let Filter::SameDigits = filter {
            self.add(cells, Rule::SameDigits, Vec::new());
        }
    }

    fn add(&mut self, cells: &[Spot], rule: Rule, pointers: Vec<Pointer>) {
        let visits = match &rule {
            Rule::House => 4 * cells.len(),
            Rule::Apart(others) => 2 + others.len(),
            Rule::Link(table, others) => table.len() + others.len(),
            Rule::Cases(cases) => 3 * cases.visits(),
            Rule::Sum(_) => 24 * cells.len(),
            Rule::SameDigits => 2 * cells.len(),
        };
        let pointing: usize = pointers.iter().map(|it| it.others.len() + it.seeing.len()).sum();
        self.work += (visits + pointing) as u64;
        self.steps.push(Step { cells: places(cells.iter().copied()), rule, pointers });
    }
}

/// The parts of these cells that some open cell outside sees.
fn pointers(model: &Model, cells: &[Spot], open: Places) -> Vec<Pointer> {
    let peers = || cells.iter().map(|&cell| model.peers[cell].narrowed());
    // A part of fewer than three cells seldom holds all the places of a digit.
    let [_, _, seeing] = peers().fold([Places::EMPTY; 3], |[once, twice, thrice], peers| {
        [once | peers, twice | once & peers, thrice | twice & peers]
    });
    let mut by_part = BTreeMap::<Mask, Vec<Place>>::new();
    for cell in (seeing & open).without(Places::of(cells)).cells() {
        let part =
            cells.iter().rev().fold(0, |part, &it| part << 1 | Mask::from(model.sees(cell, it)));
        by_part.entry(part).or_default().push(cell as Place);
    }
    let others = |part: Mask| places(mask::bits(mask::all(cells.len()) ^ part).map(|at| cells[at]));
    by_part.into_iter().map(|(part, seeing)| Pointer { others: others(part), seeing }).collect()
}

fn places(cells: impl Iterator<Item = Spot>) -> Vec<Place> {
    cells.map(|cell| cell as Place).collect()
}

fn open_cells(root: &[Mask]) -> Places {
    let mut open = Places::EMPTY;
    (0..root.len()).filter(|&cell| !is_single(root[cell])).for_each(|cell| open.insert(cell));
    open
}
