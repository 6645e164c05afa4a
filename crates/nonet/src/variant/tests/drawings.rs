//! Any puzzle can be drawn.

use super::cases::{Case, Recipe};
use super::kinds::KINDS;
use super::seeds;
use crate::variant::rule::Rule;
use crate::variant::rules::Rules;
use crate::view::{Drawing, RulePart, Shape, ShapeRole};
use crate::{Grid, Position, Sudoku};

#[test]
fn every_rule_shows_in_the_drawing_and_every_digit_in_its_cell() {
    for (name, kind) in KINDS {
        for (number, mut random) in seeds(name, 10) {
            let (size, kinds) = (random.between(4, 12), [kind.clone(), kind.clone()]);
            let recipe = Recipe { size, kinds: &kinds, is_honest: false, most_blanks: 3 * size };
            let sudoku = Case::new(&recipe, &mut random).sudoku;
            let drawing = Drawing::of_sudoku(&sudoku, None);
            let shows_rules = drawing.shapes.iter().any(|it| matches!(it.0, ShapeRole::Rule(_)));
            assert!(shows_rules || sudoku.rules.extra().is_empty(), "{name} {number}");

            let mut shown = vec!["."; size * size];
            for shape in drawing.shapes_in(&[ShapeRole::Given, ShapeRole::Entry]) {
                let Shape::Text { centre: (x, y), text } = shape else { panic!("{shape:?}") };
                shown[*y as usize * size + *x as usize] = text;
            }
            assert_eq!(shown.concat(), sudoku.alphabet.write(&sudoku.digits()));
            let svg = drawing.to_svg("");
            assert!(!svg.contains("NaN") && !svg.contains("inf"), "{name} {number}");
        }
    }
}

#[test]
fn candidates_keep_to_their_cells_and_clear_of_each_other_and_of_sums() {
    for (size, has_cage) in (4..=25).flat_map(|size| [(size, false), (size, true)]) {
        let mut rules = Rules::new(size).unwrap();
        if has_cage {
            rules.add(Rule::Cage { cells: vec![0, 1], sum: Some(5) }).unwrap();
        }
        let sudoku = Sudoku::new(rules, vec![0; size * size]).unwrap();
        let drawing = Drawing::of_sudoku_step(&sudoku, None);
        let centres = |role| -> Vec<_> {
            let centre = |shape: &Shape| match shape {
                Shape::Text { centre, .. } => Some(*centre).filter(|it| it.0.max(it.1) < 1.0),
                _ => None,
            };
            drawing.shapes_in(&[role]).filter_map(centre).collect()
        };
        // Half the height of a candidate's digit in a diagram, and of a sum's.
        let (reach, sum_reach) = (0.09 * drawing.candidate_scale, 0.09);
        let (spots, sums) =
            (centres(ShapeRole::Candidate), centres(ShapeRole::Rule(RulePart::Note)));
        assert_eq!((spots.len(), sums.len()), (size, usize::from(has_cage)));
        for (nth, &(x, y)) in spots.iter().enumerate() {
            let is_apart = |it: &(f64, f64)| (it.0 - x).abs().max((it.1 - y).abs()) > 2.0 * reach;
            assert!(x.min(y) > reach && x.max(y) < 1.0 - reach, "{size}");
            assert!(spots[..nth].iter().all(is_apart), "{size}");
            assert!(sums.iter().all(|sum| y - sum.1 > reach + sum_reach), "{size}");
        }
    }
}

#[test]
fn a_solution_fills_the_cells_without_a_given() {
    let sudoku = Sudoku::new(Rules::new(4).unwrap(), [vec![4], vec![0; 15]].concat()).unwrap();
    let svg = sudoku.to_svg(sudoku.solve().solution());
    let counts = ["given", "entry"].map(|it| svg.matches(&format!("<text class=\"{it}\"")).count());
    assert_eq!(counts, [1, 15]);
}

#[test]
fn a_title_stays_text() {
    let mut sudoku = Sudoku::new(Rules::new(4).unwrap(), vec![0; 16]).unwrap();
    sudoku.about.title = Some("\"><b>R&D\0\u{1b}\u{ffff}é".into());
    let label =
        "aria-label=\"&quot;&gt;&lt;b&gt;R&amp;D   é. Each row, column and box holds 1 to 4";
    assert!(sudoku.to_svg(None).contains(label));
}

#[test]
fn a_classic_puzzle_is_drawn_as_its_grid_is() {
    let givens: Grid = format!("{:.<81}", "4.....8.5.3").parse().unwrap();
    let sudoku = Sudoku::from(&Position::from(givens));
    assert_eq!(Drawing::of_sudoku(&sudoku, None), Drawing::of_grid(&givens, None));
}
