//! Packed text gives the same puzzle back, now and in later releases, and damage does no harm.

use super::cases::{Case, Recipe};
use super::kinds::KINDS;
use super::seeds;
use crate::Sudoku;

#[test]
fn every_kind_comes_back_and_a_changed_number_is_refused_or_harmless() {
    for (name, kind) in KINDS {
        for (number, mut random) in seeds(name, 3) {
            let (size, kinds) = (random.between(4, 6), [kind.clone()]);
            let recipe = Recipe { size, kinds: &kinds, is_honest: true, most_blanks: 2 * size };
            let sudoku = Case::new(&recipe, &mut random).sudoku;
            let packed = sudoku.pack();
            assert_eq!(Sudoku::unpack(packed.as_bytes()), Some(sudoku), "{name} {number}");

            let rules = packed.find("\"rules\"").unwrap()..packed.find("\"alphabet\"").unwrap();
            let is_digit = |&at: &usize| packed.as_bytes()[at].is_ascii_digit();
            let elsewhere = random.order(packed.len()).into_iter().filter(is_digit).take(8);
            for at in rules.filter(is_digit).take(16).chain(elsewhere) {
                let mut damaged = packed.clone();
                damaged.replace_range(at..=at, random.one_of(&["0", "1", "7", "99"]));
                if let Some(sudoku) = Sudoku::unpack(damaged.as_bytes()) {
                    _ = (sudoku.count(2), sudoku.breach(), sudoku.to_svg(None), sudoku.to_json());
                }
            }
        }
    }
}

#[test]
fn version_1_still_opens() {
    let packed = r#"{"version":1,"size":4,"regions":[0,0,1,1,0,0,1,1,2,2,3,3,2,2,3,3],
        "rules":[{"Cage":{"cells":[0,1],"sum":3}},{"Line":["Thermometer",[2,3]]}],
        "alphabet":"FromOne","givens":[1,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],
        "entries":[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],"has_rule_marks":false}"#;
    // The first row is settled, and each of its 24 orders starts equally many of the 288 grids.
    assert_eq!(Sudoku::unpack(packed.as_bytes()).unwrap().count(u64::MAX), 288 / 24);
    assert_eq!(Sudoku::unpack(packed.replacen('1', "2", 1).as_bytes()), None);
}
