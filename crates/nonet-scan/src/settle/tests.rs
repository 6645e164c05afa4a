use super::*;

const PUZZLE: &str =
    "2.1.....8..8..13..6..9.52.....7.3.8.....9.....1.6.8.....25.6..3..78..1..4.....9.7";
/// The first given is a 2, and the cell beside it must hold a 4.
const GIVEN: Cell = Cell::new(0).unwrap();
const OPEN: Cell = Cell::new(1).unwrap();

/// A sight with these chances, and next to none of the rest.
fn sight(chances: &[(usize, f64)]) -> Sight {
    let mut values = [1e-9; 10];
    chances.iter().for_each(|&(value, chance)| values[value] = chance);
    Sight { values, marks: 0.0, turned: 0.0, written: 0.0, caged: 0.0 }
}

/// What is made of the puzzle, all clear but for one cell: its given, its entry, and the doubt.
fn settled(cell: Cell, chances: &[(usize, f64)], entry_chance: f64) -> (u8, u8, CellSet) {
    let givens: Grid = PUZZLE.parse().unwrap();
    let mut sights = givens.values().map(|value| sight(&[(value.into(), 1.0)]));
    let mut entry_chances = [0.0; 81];
    (sights[cell.index()], entry_chances[cell.index()]) = (sight(chances), entry_chance);
    let (position, doubtful) =
        with_solver(&sights, &entry_chances).unwrap_or_else(|| as_seen(&sights, &entry_chances));
    (position.givens().values()[cell.index()], position.entries().values()[cell.index()], doubtful)
}

#[test]
fn the_solver_chooses_among_doubtful_readings_and_says_so() {
    assert_eq!(settled(GIVEN, &[(8, 0.8), (2, 0.2)], 0.0), (2, 0, CellSet::only(GIVEN)));
    assert_eq!(settled(OPEN, &[(9, 0.7), (4, 0.3)], 1.0), (0, 4, CellSet::only(OPEN)));
}

#[test]
fn the_solution_lifts_a_slight_doubt_but_not_a_real_one() {
    assert_eq!(settled(OPEN, &[(4, 0.93), (9, 0.07)], 1.0), (0, 4, CellSet::EMPTY));
    assert_eq!(settled(OPEN, &[(4, 0.6), (9, 0.4)], 1.0), (0, 4, CellSet::only(OPEN)));
    assert_eq!(settled(OPEN, &[(0, 0.6), (9, 0.4)], 1.0), (0, 0, CellSet::only(OPEN)));
}

#[test]
fn a_clear_mistake_is_never_mended() {
    assert_eq!(settled(OPEN, &[(9, 1.0)], 1.0), (0, 9, CellSet::EMPTY));
    assert_eq!(settled(OPEN, &[(9, 0.93), (4, 0.07)], 1.0), (0, 9, CellSet::only(OPEN)));
}

#[test]
fn a_clear_mistake_that_passes_for_print_is_still_not_mended() {
    let (given, entry, doubtful) = settled(OPEN, &[(9, 0.95), (4, 0.05)], 0.02);
    assert_eq!((given, entry), (0, 9));
    assert!(doubtful.contains(OPEN));
}

#[test]
fn a_digit_that_may_be_a_mark_is_doubtful() {
    assert_eq!(settled(OPEN, &[(4, 0.6), (0, 0.4)], 1.0), (0, 4, CellSet::only(OPEN)));
}
