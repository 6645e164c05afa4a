//! `check`

use crate::support::{PUZZLE, SOLUTION, nonet, two_solutions, unsolvable};

#[test]
fn each_kind_of_puzzle_gets_its_findings_and_status() {
    for (puzzle, findings, status) in [
        // No puzzle has 16 clues, so one with 17 is minimal.
        (PUZZLE, "unique clues=17 symmetry=none minimal=true", 0),
        (&PUZZLE.replacen('.', "1", 1), "unique clues=18 symmetry=none minimal=false", 0),
        (SOLUTION, "unique clues=81 symmetry=rotate4 minimal=false", 0),
        (&two_solutions(), "multiple clues=77 symmetry=none differ=r1c2 r1c4 r2c2 r2c4", 1),
        (&unsolvable(), "none clues=9 symmetry=none", 1),
        (
            &format!("{:.<81}", "5..5..177"),
            "invalid clues=5 symmetry=none clashes=r1c1 r1c4 r1c8 r1c9",
            1,
        ),
    ] {
        let outcome = nonet(&["check"], puzzle);
        assert_eq!((outcome.text(), outcome.status), (&*format!("{puzzle} {findings}\n"), status));
    }
}

#[test]
fn symmetry_is_recognised_about_either_axis() {
    for (cells, symmetry) in [
        (&[1, 17, 79, 63][..], "rotate4"),
        (&[1, 79], "rotate"),
        (&[1, 7], "mirror"),
        (&[1, 73], "mirror"),
        (&[1, 9], "diagonal"),
        (&[1, 71], "diagonal"),
        (&[1, 2], "none"),
    ] {
        let keep = |(cell, digit)| if cells.contains(&cell) { digit } else { '.' };
        let puzzle: String = SOLUTION.chars().enumerate().map(keep).collect();
        let outcome = nonet(&["check"], puzzle);
        assert!(outcome.text().contains(&format!(" symmetry={symmetry} ")), "{cells:?}");
    }
}
