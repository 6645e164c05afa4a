//! A brute-force search over sets of candidates.

use nonet::{Candidate, CellSet, Digit, DigitSet};

/// Candidates, as the cells of each digit.
#[derive(Clone, Copy)]
pub struct Set([CellSet; 9]);

impl FromIterator<Candidate> for Set {
    fn from_iter<I: IntoIterator<Item = Candidate>>(candidates: I) -> Self {
        let mut cells = [CellSet::EMPTY; 9];
        for Candidate { cell, digit } in candidates {
            cells[digit.index()] |= CellSet::only(cell);
        }
        Self(cells)
    }
}

impl Set {
    fn and(self, other: Self) -> Self {
        Self(std::array::from_fn(|digit| self.0[digit] & other.0[digit]))
    }

    fn len(self) -> usize {
        self.0.iter().map(|cells| cells.len()).sum()
    }

    fn iter(self) -> impl Iterator<Item = Candidate> {
        Digit::all().flat_map(move |digit| members(self.0[digit.index()], DigitSet::only(digit)))
    }

    fn contains(self, candidate: Candidate) -> bool {
        self.0[candidate.digit.index()].contains(candidate.cell)
    }

    /// What is still possible once the candidate is known to be true or false.
    fn given(mut self, Candidate { cell, digit }: Candidate, holds: bool) -> Self {
        let own = self.0[digit.index()];
        if holds {
            self.0 = self.0.map(|cells| cells.without(cell));
        }
        self.0[digit.index()] = if holds { own - cell.peers() } else { own.without(cell) };
        self
    }
}

pub fn members(cells: CellSet, digits: DigitSet) -> impl Iterator<Item = Candidate> {
    cells.iter().flat_map(move |cell| digits.iter().map(move |digit| Candidate::new(cell, digit)))
}

/// Whether the rules forbid both to be true.
pub fn conflict(one: Candidate, other: Candidate) -> bool {
    if one.digit == other.digit {
        one.cell.peers().contains(other.cell)
    } else {
        one.cell == other.cell
    }
}

/// Whether each truth can have a true member, with no conflict among those and the facts.
pub fn satisfiable(truths: &[Set], facts: &[(Candidate, bool)]) -> bool {
    let all = Set([CellSet::ALL; 9]);
    search(
        truths,
        facts.iter().fold(all, |alive, &(candidate, holds)| alive.given(candidate, holds)),
    )
}

fn search(truths: &[Set], alive: Set) -> bool {
    let Some(tightest) = truths.iter().map(|truth| truth.and(alive)).min_by_key(|left| left.len())
    else {
        return true;
    };
    tightest.iter().any(|choice| {
        let unmet: Vec<_> =
            truths.iter().copied().filter(|truth| !truth.contains(choice)).collect();
        search(&unmet, alive.given(choice, true))
    })
}
