//! Sudoku as propositions: one variable for each candidate.

use std::ops::Not;
use std::sync::LazyLock;

use crate::grid::{Cell, Digit, House};

pub(super) const VARIABLES: usize = 729;

/// "This cell holds this digit", or its negation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Literal(u16);

impl Literal {
    pub fn holds(cell: Cell, digit: Digit) -> Self {
        Self::positive(cell.index() * 9 + digit.index())
    }

    pub fn positive(variable: usize) -> Self {
        Self(variable as u16 * 2)
    }

    pub fn is_positive(self) -> bool {
        self.0 & 1 == 0
    }

    /// The place among all literals.
    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn variable(self) -> usize {
        self.index() / 2
    }

    /// For a positive literal, the 28 negative ones that the rules draw from it.
    pub fn consequences(self) -> &'static [Self] {
        static CONSEQUENCES: LazyLock<Vec<Literal>> = LazyLock::new(|| {
            let mut all = Vec::with_capacity(VARIABLES * 28);
            for cell in Cell::all() {
                for digit in Digit::all() {
                    let others = Digit::all().filter(|&other| other != digit);
                    all.extend(others.map(|other| !Literal::holds(cell, other)));
                    all.extend(cell.peers().iter().map(|peer| !Literal::holds(peer, digit)));
                }
            }
            all
        });
        &CONSEQUENCES[self.variable() * 28..][..28]
    }
}

impl Not for Literal {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// The rules as clauses: each cell has a digit, and each digit a place in each house.
pub(super) fn rules() -> impl Iterator<Item = [Literal; 9]> {
    let cells = Cell::all()
        .map(|cell| std::array::from_fn(|nth| Literal::holds(cell, Digit::from_index(nth))));
    let places = House::all().flat_map(|house| {
        Digit::all()
            .map(move |digit| std::array::from_fn(|nth| Literal::holds(house.cell(nth), digit)))
    });
    cells.chain(places)
}
