//! A puzzle's rules, cut into the clues that the techniques look at.

use std::cell::OnceCell;

use super::Pencil;
use super::clue::Clue;
use crate::variant::layout::Layout;
use crate::variant::rules::Rules;
use crate::variant::solve::board::WideBoard;
use crate::variant::solve::compile::parts::{Compiled, Part, Test, compile};
use crate::variant::solve::filter::Filter;
use crate::variant::solve::implied::innies::{self, Lengths, Piece};
use crate::variant::solve::implied::leftovers::{self, Leftovers};
use crate::variant::solve::model::{Equation, Model};

/// Longer than a search wants: most of the cells are filled by the time that a sum is used.
const LONGEST: Lengths = Lengths { one_sided: 8, mixed: 6 };

/// What is costly is worked out when a technique first asks for it.
pub(crate) struct Logic {
    pub rules: Rules,
    pub layout: Layout,
    /// Each with the place of its rule among the extra ones.
    pub(super) stated: Vec<(usize, Clue)>,
    model: Model,
    sums: Vec<Equation>,
    balances: OnceCell<Vec<Balance>>,
    leftovers: OnceCell<Vec<(Leftovers, Clue)>>,
}

/// A sum that the rule of 45 gives.
pub(super) struct Balance {
    pub equation: Equation,
    /// The cells of the whole houses that it comes from.
    pub area: WideBoard,
    clue: OnceCell<Clue>,
}

/// Which clue, by its place among those of its origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Stated(usize),
    Balance(usize),
    Leftovers(usize),
}

impl Logic {
    pub fn new(rules: &Rules) -> Self {
        let layout = Layout::new(rules);
        let Compiled { model, parts, sums } = compile(rules, &layout);
        let mut stated = Vec::with_capacity(parts.len());
        for (index, (rule, parts)) in rules.extra().iter().zip(parts).enumerate() {
            stated.extend(Clue::all_of(rule, parts).into_iter().map(|clue| (index, clue)));
        }
        // The smaller are the easier to see.
        stated.sort_by_key(|(_, clue)| clue.cells.len());
        let (balances, leftovers) = (OnceCell::new(), OnceCell::new());
        Self { rules: rules.clone(), layout, stated, model, sums, balances, leftovers }
    }

    pub(super) fn clue(&self, source: Source) -> &Clue {
        match source {
            Source::Stated(index) => &self.stated[index].1,
            Source::Leftovers(index) => &self.leftovers()[index].1,
            Source::Balance(index) => {
                let Balance { equation, clue, .. } = &self.balances()[index];
                clue.get_or_init(|| Clue::of_part(Part::of_sum(&self.model, equation)))
            }
        }
    }

    /// How many of the clue's cells are open. This does not make a balance work out its clue.
    #[inline]
    pub(super) fn open_cells(&self, source: Source, pencil: &Pencil) -> usize {
        if let Source::Balance(index) = source {
            let terms = self.balances()[index].equation.terms.iter();
            terms.filter(|(cell, _)| pencil.is_open(*cell)).count()
        } else {
            self.clue(source).cells.iter().filter(|&&cell| pencil.is_open(cell)).count()
        }
    }

    /// Those of the smallest areas come first.
    pub(super) fn balances(&self) -> &[Balance] {
        self.balances.get_or_init(|| {
            let mut found = Vec::new();
            let mut keep = |equation: Equation, &area: &WideBoard| {
                let is_the_area = equation.is_plain()
                    && equation.terms.iter().map(|term| term.0).eq(area.cells());
                if !equation.terms.is_empty() && !is_the_area {
                    found.push(Balance { equation, area, clue: OnceCell::new() });
                }
            };
            innies::find(&self.model, &self.rules.regions(), &self.sums, LONGEST, &mut keep);
            found.sort_by_cached_key(|it| (it.area.len(), it.equation.terms.len()));
            found
        })
    }

    /// The sums that the balances set against their areas.
    pub(super) fn pieces(&self) -> Vec<Piece> {
        innies::apart_pieces(&self.sums, &self.model)
    }

    /// The shortest come first.
    pub(super) fn leftovers(&self) -> &[(Leftovers, Clue)] {
        self.leftovers.get_or_init(|| {
            let mut found = leftovers::find(&self.rules);
            found.sort_by_key(|it| (it.cells.len(), it.lines.len()));
            let with_clue = |leftovers: Leftovers| {
                let (cells, test) = (leftovers.cells.clone(), Test::Filter(Filter::SameDigits));
                (leftovers, Clue::of_part(Part { cells, test }))
            };
            found.into_iter().map(with_clue).collect()
        })
    }
}
