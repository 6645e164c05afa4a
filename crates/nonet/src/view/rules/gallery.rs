//! The manual's page on variants shows each rule as the library draws and states it.
//!
//! After a deliberate change, `NONET_REDRAW=1` rewrites the pictures.

use std::fs;

use crate::variant::Sudoku;
use crate::variant::rule::LineKind::{self, *};
use crate::variant::rule::OutsideKind::{self, *};
use crate::variant::rule::Rule::{self, *};
use crate::variant::rule::{Axis, Side, Spot};
use crate::variant::rules::Rules;

const DOCS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs");

/// Rows are parted by `/`, and may stop short.
fn puzzle(mut rules: Rules, rows: &str, extra: &[Rule]) -> Sudoku {
    extra.iter().for_each(|rule| rules.add(rule.clone()).unwrap());
    let (size, mut givens) = (rules.size(), vec![0; rules.cell_count()]);
    for (row, symbols) in rows.split('/').enumerate() {
        for (column, symbol) in symbols.chars().enumerate() {
            givens[row * size + column] = symbol.to_digit(10).unwrap_or(0) as u8;
        }
    }
    Sudoku::new(rules, givens).unwrap()
}

fn four(rows: &str, extra: &[Rule]) -> Sudoku {
    puzzle(Rules::new(4).unwrap(), rows, extra)
}

fn six(rows: &str, extra: &[Rule]) -> Sudoku {
    puzzle(Rules::new(6).unwrap(), rows, extra)
}

fn cage(cells: &[Spot], sum: u32) -> Rule {
    Cage { cells: cells.to_vec(), sum: Some(sum) }
}

fn line(kind: LineKind, cells: &[Spot]) -> Rule {
    Line(kind, cells.to_vec())
}

fn arrow(bulb: &[Spot], line: &[Spot]) -> Rule {
    Arrow { bulb: bulb.to_vec(), lines: vec![line.to_vec()] }
}

fn clues(kind: OutsideKind, [left, top]: [u32; 2]) -> [Rule; 2] {
    [(Side::Left, 1, left), (Side::Top, 2, top)].map(|(side, index, value)| Outside {
        kind,
        side,
        index,
        value,
    })
}

/// These are shown solved, since the whole grid is the example.
#[rustfmt::skip]
fn whole_grids() -> Vec<(&'static str, Sudoku)> {
    let labels: Vec<_> = "aaabbaacbbdcccbddceeddeee".chars().map(Some).collect();
    let dots = [[2, 3], [4, 5], [10, 11], [12, 13], [0, 4], [2, 6], [9, 13], [11, 15]].map(|it| Ratio(it, 2));
    let vs = [[4, 8], [5, 9], [6, 10], [7, 11]].map(|pair| Xv(pair, 5));
    vec![
        ("boxes", six("1..4/.5...3/..1.6/5..2/.1...5/..5.1", &[])),
        ("jigsaw", puzzle(Rules::with_regions(5, &labels).unwrap(), "1..4////", &[])),
        ("diagonal", four("1/..4", &[RisingDiagonal, FallingDiagonal])),
        ("anti-knight", four("1", &[AntiKnight])),
        ("anti-king", six("1", &[AntiKing])),
        ("disjoint-groups", four("1.2//4.3", &[DisjointGroups])),
        ("non-consecutive", six("135", &[NonConsecutive])),
        ("negative-ratio", four("1324", &[&dots[..], &[NegativeRatio]].concat())),
        ("negative-xv", four("1243/3421", &[&vs[..], &[NegativeXv]].concat())),
    ]
}

/// These have digits only where they show the rule at work.
#[rustfmt::skip]
fn marked_grids() -> Vec<(&'static str, Sudoku)> {
    let little = [
        LittleKiller { cells: vec![4, 9, 14], step: (1, 1), sum: 8 },
        LittleKiller { cells: vec![1, 4], step: (1, -1), sum: 5 },
    ];
    vec![
        ("cage", four("12/4//..43", &[cage(&[0, 1, 4], 7), cage(&[2, 6, 7], 6), cage(&[14, 15], 7)])),
        ("extra-region", four("/.12/.34", &[ExtraRegion(vec![5, 6, 9, 10])])),
        ("sum", four("/.41/..4", &[Sum { cells: vec![5, 6, 10], sum: 9 }])),
        ("quadruple", four("/.12/.31", &[Quadruple { cells: vec![5, 6, 9, 10], digits: vec![1, 1, 3] }])),
        ("clone", four("12/3/.12/.3", &[Clone([vec![0, 1, 4], vec![9, 10, 13]])])),
        ("same-values", four("12//..21", &[SameValues(vec![vec![0, 1], vec![10, 11]])])),
        ("difference", four("23//..14", &[Difference([0, 1], 1), Difference([10, 11], 3)])),
        ("ratio", four("24//..13", &[Ratio([0, 1], 2), Ratio([10, 11], 3)])),
        ("xv", six("/.46//....2/....3", &[Xv([7, 8], 10), Xv([22, 28], 5)])),
        ("odd", four("/.3", &[Odd(5), Odd(11)])),
        ("even", four("/.4", &[Even(5), Even(11)])),
        ("minimum", four(".3/412/.2", &[Minimum(5), Minimum(11), Minimum(15)])),
        ("maximum", four(".2/143/.3", &[Maximum(5), Maximum(11), Maximum(15)])),
        ("row-indexer", four(".3//.1", &[Indexer(Axis::Row, 1)])),
        ("column-indexer", four("/3.1", &[Indexer(Axis::Column, 4)])),
        ("box-indexer", four("4/.1", &[Indexer(Axis::Box, 0)])),
        ("arrow", six("51/..4//12/..34/....5", &[arrow(&[0], &[0, 1, 8]), arrow(&[18, 19], &[19, 26, 27, 34])])),
        ("thermometer", four("/.24/1", &[line(Thermometer, &[8, 5, 6])])),
        ("slow-thermometer", four("/.2/1.23", &[line(SlowThermometer, &[8, 5, 10, 11])])),
        ("palindrome", four("..3/.1/..1/.3", &[line(Palindrome, &[2, 5, 10, 13])])),
        ("between-line", four("/13/..24", &[line(Between, &[4, 5, 10, 11])])),
        ("lockout-line", six("/.2/..16/....5", &[line(Lockout(3), &[7, 14, 15, 22])])),
        ("renban", four("/.42/..3", &[line(Renban, &[5, 6, 10])])),
        ("whispers", six("/.152/....6/....3", &[line(Whispers(3), &[7, 8, 9, 16, 22])])),
        ("region-sum-line", four("/134/..13", &[line(RegionSum, &[4, 5, 6, 10, 11])])),
        ("entropic-line", six("/.145/....2/....3", &[line(Entropic, &[7, 8, 9, 16, 22])])),
        ("modular-line", six("/.156/....4/....2", &[line(Modular(3), &[7, 8, 9, 16, 22])])),
        ("nabner", six("/.4/..16", &[line(Nabner, &[7, 14, 15])])),
        ("zipper-line", six("/.125/....3/....4", &[line(Zipper, &[7, 8, 9, 16, 22])])),
        ("double-arrow", four("/13/..24", &[line(DoubleArrow, &[4, 5, 10, 11])])),
        ("little-killer", four(".2/3/.1/..4", &little)),
        ("sandwich", four("..2/1234/..1/..4", &clues(Sandwich, [5, 0]))),
        ("x-sum", four("..3/3142/..2/..1", &clues(XSum, [8, 9]))),
        ("skyscraper", four("..3/1342/..1/..2", &clues(Skyscraper, [3, 2]))),
    ]
}

#[test]
fn the_manual_shows_each_rule_with_its_picture_and_its_sentence() {
    let page = fs::read_to_string(format!("{DOCS}/variants.md")).unwrap();
    let solved = whole_grids().into_iter().map(|example| (example, true));
    let examples: Vec<_> = solved.chain(marked_grids().into_iter().map(|it| (it, false))).collect();
    let mut faults = Vec::new();
    for ((name, sudoku), is_shown_solved) in &examples {
        let sentence = sudoku.statements().into_iter().rfind(|it| !it.starts_with("Not all"));
        let (outcome, sentence) = (sudoku.solve(), sentence.unwrap());
        let shown = outcome.solution().filter(|_| *is_shown_solved);
        let picture = sudoku.to_svg(shown);
        let path = format!("images/rules/{name}.svg");
        if std::env::var_os("NONET_REDRAW").is_some() {
            fs::write(format!("{DOCS}/{path}"), &picture).unwrap();
        }
        if outcome.solution().is_none() {
            faults.push(format!("{name} has no solution"));
        }
        if fs::read_to_string(format!("{DOCS}/{path}")).ok() != Some(picture) {
            faults.push(format!("{path} is out of date"));
        }
        if !page.lines().any(|row| row.contains(&path) && row.contains(&sentence)) {
            faults.push(format!("no row has {path} and: {sentence}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    assert_eq!(fs::read_dir(format!("{DOCS}/images/rules")).unwrap().count(), examples.len());
}
