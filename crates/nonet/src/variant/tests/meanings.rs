//! The checker against examples that were worked out from each rule's definition.

use super::cases::{Case, Recipe};
use super::compare::{described, keeping};
use super::kinds::KINDS;
use super::{brute, seeds};
use crate::variant::rule::LineKind::*;
use crate::variant::rule::OutsideKind::{Sandwich, Skyscraper, XSum};
use crate::variant::rule::Rule::{self, *};
use crate::variant::rule::{Axis, LineKind, OutsideKind, Side, third};
use crate::variant::rules::Rules;
use crate::variant::{Alphabet, Sudoku};

/// A 6×6 grid. Rows are parted by `/`, and may stop short.
fn grid(rules: &[Rule], rows: &str) -> Sudoku {
    let cells: String = rows.split('/').map(|row| format!("{row:.<6}")).collect();
    let digit = |symbol: char| symbol.to_digit(10).unwrap_or(0) as u8;
    let digits = format!("{cells:.<36}").chars().map(digit).collect();
    let mut sudoku = Sudoku::new(Rules::new(6).unwrap(), digits).unwrap();
    rules.iter().for_each(|rule| sudoku.rules.add(rule.clone()).unwrap());
    sudoku
}

#[track_caller]
fn example(rules: &[Rule], kept: &str, broken: &str, sentence: &str) {
    assert_eq!(grid(rules, kept).breach(), None);
    let breach = grid(rules, broken).breach().expect("a breach");
    assert_eq!((breach.rule(), breach.to_string().as_str()), (rules[0].name(), sentence));
}

fn line(kind: LineKind, cells: &[usize]) -> [Rule; 1] {
    [Line(kind, cells.to_vec())]
}

fn outside(kind: OutsideKind, side: Side, value: u32) -> [Rule; 1] {
    [Outside { kind, side, index: 0, value }]
}

#[test]
#[rustfmt::skip]
fn whole_grid_rules() {
    example(&[RisingDiagonal], "1///...1", ".....1/////1", "1 appears twice in the rising diagonal, at r1c6 and r6c1");
    example(&[FallingDiagonal], ".....1/////1", "1///...1", "1 appears twice in the falling diagonal, at r1c1 and r4c4");
    example(&[AntiKnight], ".....1//1", "...1/.1", "1 appears twice a knight's move apart, at r1c4 and r2c2");
    example(&[AntiKing], "/.....1/1", "...1/..1", "1 appears twice a king's move apart, at r1c4 and r2c3");
    example(&[DisjointGroups], "1//....1", "1//...1", "1 appears twice in a disjoint group, at r1c1 and r3c4");
    example(&[NonConsecutive, Ratio([1, 0], 2)], "12...4/5", "12/.3", "the neighbours 2 and 3 are consecutive, at r1c2 and r2c2");
    example(&[NegativeRatio, Difference([0, 1], 1)], "126", "124", "2 and 4 are in the ratio 1:2 without a dot, at r1c2 and r1c3");
    example(&[NegativeRatio, Ratio([0, 1], 3)], "1324", "1326", "2 and 6 are in the ratio 1:3 without a dot, at r1c3 and r1c4");
    example(&[NegativeXv, Xv([0, 1], 5)], "145", "146", "4 and 6 sum to 10 without an X or a V, at r1c2 and r1c3");
}

#[test]
#[rustfmt::skip]
fn sums() {
    let cage = [Cage { cells: vec![2, 3, 8], sum: Some(7) }];
    example(&cage, "..12/..4", "..12/..3", "a cage sums to 6, not 7, at r1c3, r1c4 and r2c3");
    example(&cage, "..14", "..34", "a cage sums to at least 8, not 7, at r1c3, r1c4 and r2c3");
    example(&cage, "", "..32/..2", "2 appears twice in a cage, at r1c4 and r2c3");
    example(&[Sum { cells: vec![2, 3, 8], sum: 7 }], "..32/..2", "..42/..2", "a group of cells sums to 8, not 7, at r1c3, r1c4 and r2c3");
    let arrow = [Arrow { bulb: vec![0], lines: vec![vec![0, 1, 2], vec![0, 6, 12]] }];
    example(&arrow, "514/2/3", "514/2/4", "an arrow sums to 6 but its bulb is 5, at r1c1, r2c1 and r3c1");
    example(&arrow, ".14", ".34", "an arrow sums to 7 but its bulb is at most 6, at r1c1, r1c2 and r1c3");
    let pill = [Arrow { bulb: vec![0, 1], lines: vec![vec![1, 2, 3, 4]] }];
    example(&pill, "12345", "21345", "an arrow sums to 12 but its bulb is 21, at r1c1, r1c2, r1c3, r1c4 and r1c5");
    let little = [LittleKiller { cells: vec![4, 11], step: (1, 1), sum: 9 }];
    example(&little, "....3", "....2", "a little killer sums to at most 8, not 9, at r1c5 and r2c6");
    example(&outside(Sandwich, Side::Left, 0), "261", "621", "a sandwich sums to 2, not 0, at r1c1, r1c2 and r1c3");
    example(&outside(XSum, Side::Right, 7), "....52", "...413", "an X-sum sums to 8, not 7, at r1c6, r1c5 and r1c4");
    example(&outside(Skyscraper, Side::Top, 2), "4/1/6", "4/5", "a skyscraper clue sees 3, not 2, at r1c1, r2c1, r3c1, r4c1, r5c1 and r6c1");
}

#[test]
#[rustfmt::skip]
fn rules_on_a_few_cells() {
    example(&[ExtraRegion(vec![0, 35])], "1/////.....2", "1/////.....1", "1 appears twice in an extra region, at r1c1 and r6c6");
    example(&[Difference([0, 1], 2)], "53", "54", "5 and 4 on a white dot do not differ by 2, at r1c1 and r1c2");
    example(&[Ratio([0, 1], 2)], "63", "52", "5 and 2 on a black dot are not in the ratio 1:2, at r1c1 and r1c2");
    example(&[Xv([0, 1], 10)], "64", "54", "an XV pair sums to 9, not 10, at r1c1 and r1c2");
    example(&[Odd(0)], "3", "4", "an odd cell holds 4, at r1c1");
    example(&[Even(0)], "4", "3", "an even cell holds 3, at r1c1");
    example(&[Minimum(0), Minimum(1)], "213/4", "31/2", "the minimum 3 is not below its neighbour 2, at r1c1 and r2c1");
    example(&[Maximum(0), Minimum(1)], "32/.4", "34", "the maximum 3 is not above its neighbour 4, at r1c1 and r1c2");
    let quadruple = [Quadruple { cells: vec![2, 3, 8, 9], digits: vec![1, 1, 2] }];
    example(&quadruple, "..13/..21", "..13/..4", "a quadruple has no room for 1 and 2, at r1c3, r1c4, r2c3 and r2c4");
    example(&[Clone([vec![0, 1], vec![9, 10]])], "12/...12", "12/...21", "a clone has 1 and 2 in the same place, at r1c1 and r2c4");
    let same = [SameValues(vec![vec![0, 1], vec![9, 10]])];
    example(&same, "12/...21", "12/...3", "sets of the same values hold different digits, at r1c1, r1c2, r2c4 and r2c5");
    example(&[Indexer(Axis::Row, 1)], ".3//.1", ".3//.2", "the indexer 3 points to 2, not 1, at r1c2 and r3c2");
    example(&[Indexer(Axis::Column, 1)], ".32", ".31", "the indexer 3 points to 1, not 2, at r1c2 and r1c3");
    example(&[Indexer(Axis::Box, 4)], "....4/...2", "....4/...5", "the indexer 4 points to 5, not 2, at r1c5 and r2c4");
}

#[test]
#[rustfmt::skip]
fn lines() {
    example(&line(Thermometer, &[0, 1, 2]), "135", "153", "a thermometer does not rise from 5 to 3, at r1c2 and r1c3");
    example(&line(Thermometer, &[0, 1, 2]), "1.3", "1.2", "a thermometer has no room between 1 and 2, at r1c1 and r1c3");
    example(&line(SlowThermometer, &[2, 9]), "..2/...2", "..2/...1", "a slow thermometer does not rise from 2 to 1, at r1c3 and r2c4");
    example(&line(Palindrome, &[2, 3, 9]), "..21/...2", "..21/...3", "a palindrome has 2 and 3 opposite each other, at r1c3 and r2c4");
    example(&line(Between, &[2, 3, 9]), "..53/...2", "..56/...2", "6 on a between line is not between its ends 5 and 2, at r1c3, r1c4 and r2c4");
    example(&line(Lockout(3), &[0, 1, 2]), "562", "532", "3 on a lockout line is not outside its ends 5 and 2, at r1c1, r1c2 and r1c3");
    example(&line(Lockout(3), &[0, 1]), "14", "13", "the ends 1 and 3 of a lockout line differ by less than 3, at r1c1 and r1c2");
    example(&line(Renban, &[0, 1, 7, 0]), "24/.3", "25", "2 and 5 are too far apart for a renban of 3 cells, at r1c1 and r1c2");
    example(&line(Whispers(3), &[0, 1, 2]), "152", "153", "5 and 3 on a whispers line differ by less than 3, at r1c2 and r1c3");
    example(&line(RegionSum, &[1, 2, 3]), ".145", ".146", "a region-sum line has parts that sum to 5 and to 6, at r1c2, r1c3 and r1c4");
    example(&line(RegionSum, &[2, 3, 9, 8, 2]), "..12/..43", "..12/..53", "a region-sum line has parts that sum to 5 and to 6, at r1c4, r2c4, r2c3 and r1c3");
    example(&line(Entropic, &[0, 1, 2, 3]), "1352", "1354", "3 and 4 on an entropic line are from the same third, at r1c2 and r1c4");
    example(&line(Modular(3), &[0, 1]), "12", "14", "1 and 4 on a modular line leave the same remainder, at r1c1 and r1c2");
    example(&line(Nabner, &[0, 1, 7, 0]), "13/.5", "14/.2", "1 and 2 on a nabner line differ by less than 2, at r1c1 and r2c2");
    example(&line(Zipper, &[0, 1, 2]), "154", "164", "a zipper line has parts that sum to 5 and to 6, at r1c1, r1c3 and r1c2");
    example(&line(Zipper, &[0, 1, 2, 3]), "1234", "1235", "a zipper line has parts that sum to 5 and to 6, at r1c2, r1c3, r1c1 and r1c4");
    example(&line(DoubleArrow, &[0, 1, 2]), "154", "164", "a double arrow sums to 6 but its ends to 5, at r1c1, r1c2 and r1c3");
}

#[test]
fn the_low_and_the_high_third_are_equally_large() {
    let thirds = |size| (1..=size).map(|digit| third(digit, size)).collect::<Vec<_>>();
    assert_eq!(thirds(4), [0, 1, 1, 2]);
    assert_eq!(thirds(8), [0, 0, 0, 1, 1, 2, 2, 2]);
    assert_eq!(thirds(9), [0, 0, 0, 1, 1, 1, 2, 2, 2]);
}

#[test]
fn a_breach_uses_the_puzzles_alphabet_and_cuts_a_long_list_short() {
    let labels: Vec<_> = "aaabacbbdccbddcd".chars().map(Some).collect();
    let mut jigsaw = Sudoku::new(Rules::with_regions(4, &labels).unwrap(), vec![0; 16]).unwrap();
    (jigsaw.givens[1], jigsaw.entries[4], jigsaw.alphabet) = (2, 2, Alphabet::Letters);
    let breach = jigsaw.breach().unwrap();
    assert_eq!(breach.to_string(), "B appears twice in region 1, at r1c2 and r2c1");
    assert_eq!(breach.rule(), "region");

    let long = grid(&[Sum { cells: (0..12).collect(), sum: 11 }], "").breach().unwrap();
    assert!(long.to_string().ends_with("r2c2, r2c3 and 3 more"), "{long}");
}

/// Brute force relies on this. The solutions here are judged only when they are finished.
#[test]
fn no_part_of_a_solution_is_blamed() {
    for (name, kind) in KINDS {
        for (_, mut random) in seeds(name, 12) {
            let (size, kinds) = (random.between(4, 9), [kind.clone()]);
            let recipe = Recipe { size, kinds: &kinds, is_honest: true, most_blanks: 3 * size };
            let sudoku = Case::new(&recipe, &mut random).sudoku;
            let bare = keeping(&sudoku, |_, _| false);
            for digits in brute::solutions(&bare, 10, usize::MAX).unwrap() {
                let mut part = Sudoku::new(sudoku.rules.clone(), digits).unwrap();
                if part.breach().is_some() {
                    continue;
                }
                for cell in random.order(size * size) {
                    part.givens[cell] = 0;
                    assert_eq!(part.breach(), None, "{}", described(&part));
                }
            }
        }
    }
}
