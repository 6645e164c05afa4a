//! Killers, jigsaws and Solo's IDs.

use super::{assert_refused, refusal, rules, sudoku};
use crate::format::notation::recognises;
use crate::variant::Alphabet;
use crate::variant::rule::Rule;

/// Each row is three cages of three cells. This gives a cell's text from its cage and its place.
fn triples(cell: impl Fn(usize, usize) -> String) -> String {
    (0..81).map(|at| cell(at / 3, at % 3)).collect()
}

#[test]
fn every_killer_form_gives_the_same_cages() {
    let cage = |at: usize| Rule::Cage { cells: (3 * at..3 * at + 3).collect(), sum: Some(15) };
    let cages: Vec<_> = (0..27).map(cage).collect();
    let sumocue = |stride: usize| {
        triples(|cage, at| if at == 0 { "=15".into() } else { format!("+{}", cage * stride) })
    };
    let jsudoku = triples(|cage, _| format!("{}:", 15 * 256 + cage));
    assert_eq!(rules(&format!("3x3::k:{jsudoku}")), cages);
    assert_eq!(rules(&format!("SumoCueV1{}", sumocue(1))), cages);
    assert_eq!(rules(&format!("SumoCueV1{}", sumocue(3))), cages);
    assert_eq!(rules(&">F<".repeat(27)), cages);
    for text in [format!("3x3:d:k:{jsudoku}"), format!("SumoCueV1D{}", sumocue(3))] {
        assert_eq!(rules(&text)[..2], [Rule::RisingDiagonal, Rule::FallingDiagonal]);
    }
}

#[test]
fn a_killer_may_have_only_diagonal_arrows() {
    let cages = rules(&format!("{}000000000", "AAAAAAAA00````````".repeat(4)));
    assert_eq!((cages.len(), &cages[0]), (32, &Rule::Cage { cells: vec![0, 10], sum: Some(10) }));
}

#[test]
fn sumocue_holds_a_jigsaw_and_its_givens() {
    let entry = |cell: usize| format!("={}J{}", if cell == 1 { 8 } else { 0 }, (cell + 1) / 9 % 9);
    let read = sudoku(&format!("SumoCueV1{}", (0..81).map(entry).collect::<String>()));
    assert_eq!(read.givens[..3], [0, 8, 0]);
    assert_eq!(read.rules.regions()[0], [0, 1, 2, 3, 4, 5, 6, 7, 80]);
    assert!(read.rules.extra().is_empty());
}

#[test]
fn damaged_killers_are_refused() {
    let rest = ">F<".repeat(26);
    assert_refused(&format!("><<{rest}"), "from r1c1 run in a loop");
    assert_refused(&format!("F^<{rest}"), "r1c2 points off the grid");
    assert_refused(&format!(">z<{rest}"), "expected a sum or an arrow");
    assert_refused("3x3::k:257:", "expected 81 cells, found 1");
    assert_refused(&format!("3x3::k:257:513:{}", "0:".repeat(79)), "r1c1 has two sums");
    assert_refused(&format!("3x3::k:{}", "257:".repeat(81)), "more cells than there are digits");
    assert_refused(&format!("SumoCueV1+5{}", "=0".repeat(80)), "no earlier cell opens");
    assert_eq!(refusal("3x3::k:257:é:").offset, 11);
    assert_eq!(refusal("SumoCueV1=1=é").offset, 11);
}

#[test]
fn a_jigsaw_is_a_layout_after_any_givens() {
    let layout = "AAABCABBCCDBCDDD";
    assert_eq!(sudoku(layout).rules.regions()[0], [0, 1, 2, 5]);
    for gap in ["", " ", ",", "\t"] {
        let read = sudoku(&format!("1.04............{gap}{layout}"));
        assert_eq!((&read.givens[..4], read.rules), (&[1, 0, 0, 4][..], sudoku(layout).rules));
    }
    let lettered = sudoku(&format!("a..D............{layout}"));
    assert_eq!((lettered.givens[3], lettered.alphabet), (4, Alphabet::Letters));
    assert_refused(&format!("1.5.............{layout}"), "\"5\" in r1c3");
    for other in ["AABBAABBCCDDCCDD", "AAABCABBCCDDCBDD", "AAABAABBCCDBCDDD"] {
        assert!(!recognises(other), "{other}");
    }
}

#[test]
fn solo_ids_give_boxes_givens_and_walls() {
    let read = sudoku("3x2xr2db:1_2b6ze");
    assert_eq!((read.rules.boxes(), &read.givens[..5]), (Some((3, 2)), &[1, 2, 0, 0, 6][..]));
    assert_eq!(read.rules.extra(), [Rule::RisingDiagonal, Rule::FallingDiagonal]);
    assert!(sudoku("3x3:4zzzb").to_position().is_some());
    // Each row is open from end to end, and each column is walled throughout.
    let rows = format!("l{}", "_".repeat(12));
    assert_eq!(sudoku(&format!("4j:1o,{rows}")).rules.boxes(), Some((1, 4)));
    let cages = rules(&format!("2x2k:p,{rows},10c10c10c10c"));
    assert_eq!(cages[3], Rule::Cage { cells: vec![12, 13, 14, 15], sum: Some(10) });

    assert_refused(&format!("2x2k:p,{rows},10c10c10g"), "r4c1 must have one sum");
    assert_refused("4j:1o,l_", "walls do not fit");
    assert_refused("4j:1o", "expected the regions' walls");
    assert_refused("2x2:1n", "expected 16 cells, found 15");
    assert_refused("2x2:5o", "r1c1 holds 5");
    assert_refused("2x2:1o,a", "the end of the ID");
    assert_refused("3x3db#123456789012345", "seed");
}
