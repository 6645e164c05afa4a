//! The same compilation, with each part kept under the rule that it comes from.

use super::Compiler;
use crate::variant::layout::Layout;
use crate::variant::rule::Spot;
use crate::variant::rules::Rules;
use crate::variant::solve::filter::Filter;
use crate::variant::solve::mask::{self, Mask};
use crate::variant::solve::model::{Equation, Model, Table};

/// One thing that a rule asks of some cells, beyond that they differ.
#[derive(Clone)]
pub(in crate::variant) struct Part {
    pub cells: Vec<Spot>,
    pub test: Test,
}

#[derive(Clone)]
pub(in crate::variant) enum Test {
    /// The one cell holds one of these digits.
    Digits(Mask),
    /// From the first cell to the second, and back.
    Pair(Box<[Table; 2]>),
    Filter(Filter),
}

pub(in crate::variant) struct Compiled {
    /// It has the houses and the layout's peers, and nothing else.
    pub model: Model,
    /// For each extra rule, its parts.
    pub parts: Vec<Vec<Part>>,
    pub sums: Vec<Equation>,
}

pub(in crate::variant) fn compile(rules: &Rules, layout: &Layout) -> Compiled {
    let mut compiler = Compiler::new(rules, vec![mask::all(rules.size()); rules.cell_count()]);
    let (mut parts, mut owners) = (Vec::new(), Vec::new());
    for (index, rule) in rules.extra().iter().enumerate() {
        compiler.add(rule);
        owners.resize(compiler.equations.len(), index);
        let own = compiler.take_parts();
        // That a whisper's cells differ, say, is for its own steps to tell.
        for &cell in own.iter().flat_map(|part| &part.cells) {
            compiler.model.peers[cell] = *layout.seen_from(cell);
        }
        parts.push(own);
    }
    let Compiler { model, equations: mut sums, .. } = compiler;
    for (sum, owner) in sums.iter().zip(owners).filter(|(sum, _)| !sum.terms.is_empty()) {
        parts[owner].push(Part::of_sum(&model, sum));
    }
    sums.retain(|sum| !sum.terms.is_empty());
    Compiled { model, parts, sums }
}

impl Compiler<'_> {
    fn take_parts(&mut self) -> Vec<Part> {
        let (model, all) = (&mut self.model, mask::all(self.rules.size()));
        if !self.equal_pairs.is_empty() {
            model.relate(self.equal_pairs.drain(..), |a, b| a == b);
        }
        let mut parts = Vec::new();
        for (cell, (digits, links)) in model.start.iter_mut().zip(&mut model.links).enumerate() {
            if *digits == all && links.is_empty() {
                continue;
            } else if *digits != all {
                let test = Test::Digits(std::mem::replace(digits, all));
                parts.push(Part { cells: vec![cell], test });
            }
            // A line may go over the same cells again and again.
            links.sort_by_key(|link| (link.to, link.table));
            links.dedup_by_key(|link| (link.to, link.table));
            for link in links.drain(..).filter(|link| cell < link.to) {
                let tables = [link.table, link.table ^ 1].map(|at| model.tables[at].clone());
                parts.push(Part { cells: vec![cell, link.to], test: Test::Pair(Box::new(tables)) });
            }
        }
        let asks_nothing =
            |filter: &Filter| matches!(filter, Filter::Contains(it) if it.is_empty());
        let filters = model.constraints.drain(..).filter(|it| !asks_nothing(&it.filter));
        parts.extend(filters.map(|it| Part { cells: it.cells, test: Test::Filter(it.filter) }));
        parts
    }
}

impl Part {
    pub fn of_sum(model: &Model, sum: &Equation) -> Self {
        let constraint = model.sum(sum);
        Self { cells: constraint.cells, test: Test::Filter(constraint.filter) }
    }
}

impl Test {
    /// As [`Filter::apply`].
    #[inline]
    pub fn apply(&self, masks: &mut [Mask]) -> Option<Mask> {
        match self {
            Self::Digits(digits) => masks[0] &= digits,
            Self::Pair(tables) => {
                masks[1] &= tables[0].partners(masks[0]);
                masks[0] &= tables[1].partners(masks[1]);
            }
            Self::Filter(filter) => return filter.apply(masks),
        }
        Some(0)
    }
}
