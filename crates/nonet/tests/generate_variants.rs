//! Variants to order, as they are read back, checked by the solver and the rater.

use std::collections::HashSet;

use nonet::generate::{Kind, VariantGenerator, VariantRequest};
use nonet::rate::Grade;
use nonet::{Sudoku, Symmetry};
use serde_json::Value;

fn request(size: usize, rules: &str, grade: Option<Grade>) -> VariantRequest {
    let mut request = VariantRequest::default();
    (request.size, request.grade) = (size, grade);
    request.rules = rules.split_whitespace().map(|name| name.parse().unwrap()).collect();
    request
}

/// The first puzzles, each shown to have one solution and the grade, and to need all its rules.
fn proper(request: &VariantRequest, count: u64) -> Vec<Sudoku> {
    let mut generator = VariantGenerator::new(request).unwrap();
    let checked = |number| {
        let line = generator.puzzle(number, &|| false).unwrap().to_line().unwrap();
        let puzzle = Sudoku::read(&line).unwrap();
        assert_eq!((puzzle.size(), puzzle.count(2)), (request.size, 1), "{line}");
        let grade = puzzle.rate().unwrap().grade;
        assert_eq!(grade, request.grade.unwrap_or(grade.min(Grade::Hard)), "{line}");
        for &kind in request.rules.iter().filter(|&&kind| kind != Kind::Jigsaw) {
            assert_eq!(without(kind, &puzzle).count(2), 2, "{kind} in {line}");
        }
        puzzle
    };
    (0..count).map(checked).collect()
}

fn json(puzzle: &Sudoku) -> Value {
    serde_json::from_str(&puzzle.to_json().unwrap()).unwrap()
}

fn without(kind: Kind, puzzle: &Sudoku) -> Sudoku {
    let keys = match kind.name() {
        "x" => "diagonal+ diagonal-",
        "windoku" => "extraregion",
        "killer" => "killercage",
        "thermo" => "thermometer",
        "kropki" => "difference ratio",
        "even-odd" => "even odd",
        "sandwich" => "sandwichsum",
        name => &name.replace('-', ""),
    };
    let mut json = json(puzzle);
    json.as_object_mut().unwrap().retain(|key, _| !keys.split(' ').any(|it| it == key));
    Sudoku::read(json.to_string()).unwrap()
}

/// The rows and columns of a list of cells such as `R1C2`.
fn places(cells: &Value) -> Vec<(i32, i32)> {
    let place = |cell: &Value| {
        let (row, column) = cell.as_str().unwrap()[1..].split_once('C').unwrap();
        (row.parse().unwrap(), column.parse().unwrap())
    };
    cells.as_array().unwrap().iter().map(place).collect()
}

fn is_connected(cells: &[(i32, i32)]) -> bool {
    let (mut reached, mut left) = (vec![cells[0]], cells[1..].to_vec());
    while let Some((row, column)) = reached.pop() {
        reached.extend(left.extract_if(.., |it| (it.0 - row).abs() + (it.1 - column).abs() == 1));
    }
    left.is_empty()
}

#[test]
fn every_kind_comes_in_the_common_grades() {
    for kind in Kind::ALL {
        for grade in [Grade::Easy, Grade::Medium, Grade::Hard] {
            proper(&request(9, kind.name(), Some(grade)), 1);
        }
    }
}

#[test]
fn every_size_is_made() {
    proper(&request(4, "", None), 10);
    for size in [6, 8, 12, 16] {
        for grade in [Grade::Easy, Grade::Medium, Grade::Hard] {
            proper(&request(size, "", Some(grade)), 2);
        }
    }
    proper(&request(6, "", Some(Grade::Medium)), 50);
    proper(&request(12, "jigsaw", None), 1);
}

#[test]
fn the_hardest_grades_are_met() {
    for grade in [Grade::Expert, Grade::Extreme] {
        proper(&request(9, "x", Some(grade)), 1);
        proper(&request(6, "arrow", Some(grade)), 1);
    }
}

#[test]
fn a_mix_needs_all_its_rules() {
    for rules in ["killer x", "killer xv", "jigsaw thermo", "anti-king arrow kropki even-odd"] {
        proper(&request(9, rules, Some(Grade::Hard)), 2);
    }
}

#[test]
fn killers_have_no_givens_and_no_cage_of_one_cell() {
    for puzzle in proper(&request(9, "killer", Some(Grade::Hard)), 5) {
        let json = json(&puzzle);
        let cages = json["killercage"].as_array().unwrap();
        let cages: Vec<_> = cages.iter().map(|cage| places(&cage["cells"])).collect();
        assert!(cages.iter().all(|cells| cells.len() > 1 && is_connected(cells)), "{json}");
        let caged: HashSet<_> = cages.iter().flatten().collect();
        assert_eq!((puzzle.given_count(), caged.len(), cages.concat().len()), (0, 81, 81));
    }
}

#[test]
fn jigsaw_regions_are_connected_and_no_boxes() {
    for puzzle in proper(&request(9, "jigsaw", None), 5) {
        let (json, mut regions) = (json(&puzzle), vec![Vec::new(); 9]);
        for (row, column) in (0..81).map(|cell| (cell / 9, cell % 9)) {
            let named = json["grid"][row][column]["region"].as_u64().map(|it| it as usize);
            regions[named.unwrap_or(row / 3 * 3 + column / 3)].push((row as i32, column as i32));
        }
        assert!(regions.iter().all(|cells| is_connected(cells)), "{json}");
        let is_box = |cells: &&Vec<(i32, i32)>| {
            let (top, left) = cells[0];
            cells.iter().copied().eq((0..9).map(|at| (top + at / 3, left + at % 3)))
        };
        assert!(regions.iter().filter(is_box).count() <= 1, "{json}");
        assert_ne!(Sudoku::read(puzzle.cells()).unwrap().count(2), 1, "with boxes: {json}");
    }
}

#[test]
fn lines_neither_meet_nor_cross() {
    for puzzle in proper(&request(9, "thermo arrow", None), 5) {
        let (json, mut points) = (json(&puzzle), HashSet::new());
        for clue in ["thermometer", "arrow"].iter().flat_map(|key| json[key].as_array().unwrap()) {
            let cells = places(&clue["lines"][0]);
            let steps = cells.iter().zip(&cells[1..]);
            for (from, to) in cells.iter().zip(&cells).chain(steps) {
                assert!(points.insert((from.0 + to.0, from.1 + to.1)), "{json}");
            }
        }
    }
}

#[test]
fn givens_have_the_symmetry() {
    let mut request = request(8, "x", Some(Grade::Medium));
    request.symmetry = Symmetry::Mirror;
    for puzzle in proper(&request, 3) {
        let is_given = |digit: &u8| *digit != 0;
        let is_mirrored = |row: &[u8]| row.iter().map(is_given).eq(row.iter().rev().map(is_given));
        assert!(puzzle.givens().chunks(8).all(is_mirrored));
    }
}

#[test]
fn a_puzzle_depends_on_its_seed_and_number_alone() {
    let mut request = request(6, "thermo x", None);
    let third = proper(&request, 3)[2].to_line();
    let made = |request: &VariantRequest| {
        VariantGenerator::new(request).unwrap().puzzle(2, &|| false).unwrap().to_line()
    };
    request.rules.reverse();
    assert_eq!(made(&request), third);
    request.seed = 1;
    assert_ne!(made(&request), third);
    assert!(VariantGenerator::new(&request).unwrap().puzzle(0, &|| true).is_err());
}
