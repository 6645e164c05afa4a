//! The mixes of rules that are refused without a search.

use std::ops::RangeInclusive;

use super::Kind::{self, *};
use crate::generate::request::{Impossible, ensure};
use crate::rate::Grade;

/// For some sizes, the least mixes of a sort.
type Mixes = &'static [(RangeInclusive<usize>, &'static [Kind])];

/// A whole search shows that these have no grid with the usual boxes.
const NO_GRID: Mixes = &[
    (4..=4, &[AntiKing]),
    (4..=4, &[NonConsecutive]),
    (4..=6, &[X, AntiKnight]),
    (6..=6, &[X, AntiKing]),
    (6..=6, &[X, NonConsecutive]),
    (6..=6, &[AntiKnight, AntiKing]),
    (6..=6, &[AntiKnight, NonConsecutive]),
    (6..=8, &[AntiKing, NonConsecutive]),
    (8..=8, &[X, AntiKnight, NonConsecutive]),
    (8..=9, &[X, AntiKnight, AntiKing]),
    (9..=9, &[X, Windoku, AntiKnight]),
    (9..=9, &[Windoku, AntiKnight, AntiKing]),
];

/// If these have full grids at all, the search for one is far too long.
const TOO_RARE: Mixes = &[
    (9..=16, &[Windoku, NonConsecutive]),
    (9..=9, &[X, AntiKnight, NonConsecutive]),
    (9..=9, &[X, AntiKing, NonConsecutive]),
    (12..=16, &[X, NonConsecutive]),
    (12..=16, &[AntiKnight, NonConsecutive]),
    (12..=16, &[AntiKing, NonConsecutive]),
    (12..=12, &[X, AntiKnight, AntiKing]),
    (16..=16, &[X, Windoku, AntiKnight]),
    (16..=16, &[Windoku, AntiKnight, AntiKing]),
    (8..=16, &[X, AntiKnight, Jigsaw]),
    (8..=16, &[X, NonConsecutive, Jigsaw]),
    (9..=16, &[Windoku, AntiKnight, Jigsaw]),
    (8..=16, &[AntiKnight, AntiKing, Jigsaw]),
    (8..=9, &[AntiKnight, NonConsecutive, Jigsaw]),
    (9..=9, &[AntiKing, NonConsecutive, Jigsaw]),
    (9..=16, &[X, Windoku, AntiKing, Jigsaw]),
];

/// So few grids are non-consecutive that further rules are left with nothing to decide.
const MOST_WITH_NON_CONSECUTIVE: usize = 2;

pub(super) fn check(size: usize, kinds: &[Kind], grade: Option<Grade>) -> Result<(), Impossible> {
    let asked = |mixes: Mixes| {
        let at_size = mixes.iter().filter(|(sizes, _)| sizes.contains(&size));
        let mut mixes = at_size.map(|(_, mix)| *mix);
        mixes.find(|mix| mix.iter().all(|kind| kinds.contains(kind))).map(Kind::list)
    };
    if let Some(mix) = asked(NO_GRID) {
        // A jigsaw's regions are made from boxes.
        let boxes = if kinds.contains(&Jigsaw) { " with boxes to make a jigsaw from" } else { "" };
        return Err(Impossible(format!("no {size}x{size} grid{boxes} is {mix}")));
    } else if let Some(mix) = asked(TOO_RARE) {
        return Err(Impossible(format!("{size}x{size} grids that are {mix} are too rare to find")));
    }
    let is_largest_killer = size == 16 && kinds.contains(&Killer);
    ensure(
        !is_largest_killer || grade != Some(Grade::Easy),
        "easy 16x16 killers are too rare to find",
    )?;
    ensure(
        !kinds.contains(&NonConsecutive) || kinds.len() <= 1 + MOST_WITH_NON_CONSECUTIVE,
        format!("non-consecutive leaves room for at most {MOST_WITH_NON_CONSECUTIVE} other rules"),
    )
}

#[cfg(test)]
mod tests {
    use crate::Sudoku;

    #[test]
    fn the_solver_finds_no_grid_for_the_mixes_that_have_none() {
        for (sizes, mix) in super::NO_GRID {
            for size in [4, 6, 8, 9].into_iter().filter(|size| sizes.contains(size)) {
                let empty = Sudoku::read(format!(".Shape~{size}x{size}")).unwrap();
                let with =
                    |sudoku: Sudoku, name: &str| sudoku.with_rule(name.parse().unwrap()).unwrap();
                let sudoku = mix.iter().map(|kind| kind.name()).fold(empty, with);
                assert_eq!(sudoku.count(1), 0, "{size} {mix:?}");
            }
        }
    }
}
