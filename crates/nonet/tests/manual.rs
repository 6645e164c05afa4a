//! The manual of techniques teaches every technique, and its examples say what nonet says.

use nonet::explain::Technique;
use nonet::format::{Chunk, Form, Parser, Reader};
use nonet::{Answer, Position, Solver};

/// Each section that is headed by a name in code type: the name and the text.
fn sections() -> Vec<(String, String)> {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/techniques.md");
    let page = std::fs::read_to_string(path).expect(path);
    let section = |text: &str| {
        let (name, body) = text.split_once('`').expect("a heading closes its code type");
        (name.to_owned(), body.to_owned())
    };
    page.split("\n## `").skip(1).map(section).collect()
}

/// The position in a section's one command.
fn example(name: &str, body: &str) -> Position {
    let command = format!("nonet hint --technique {name} '");
    let lines: Vec<_> =
        body.lines().filter_map(|line| line.strip_prefix(&command)?.strip_suffix('\'')).collect();
    assert_eq!(lines.len(), 1, "{name} must have one example");
    let (mut chunk, mut parser) = (Chunk::default(), Parser::default());
    assert!(Reader::new(lines[0].as_bytes(), Form::Auto).fill(&mut chunk).unwrap());
    let records = parser.parse(&chunk);
    let position = records.iter().next().and_then(|record| record.position().ok().cloned());
    position.unwrap_or_else(|| panic!("the example of {name} cannot be read"))
}

fn quotation(body: &str) -> String {
    body.lines().filter_map(|line| line.strip_prefix("> ")).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_technique_has_a_section_in_order() {
    let taught: Vec<_> = sections().into_iter().map(|(name, _)| name).collect();
    assert_eq!(taught, Technique::all().map(Technique::name).collect::<Vec<_>>());
}

#[test]
fn the_table_of_variant_grades_is_the_librarys() {
    let page = include_str!("../../../docs/variant-hints.md");
    let mut listed = Vec::new();
    for line in page.lines() {
        let cells: Vec<_> = line.split('|').map(str::trim).collect();
        if let Some(Ok(grade)) = cells.get(1).map(|it| it.parse::<nonet::rate::Grade>()) {
            listed.extend(cells[2].split(", ").map(|it| (it.trim_matches('`'), Some(grade))));
        }
    }
    let used = Technique::for_variants().map(|it| (it.name(), it.variant_grade()));
    assert_eq!(listed, used.collect::<Vec<_>>());
}

#[test]
fn every_example_yields_its_quoted_sentence_and_agrees_with_its_solution() {
    let mut solver = Solver::new();
    for (name, body) in sections() {
        let position = example(&name, &body);
        let steps = name.parse::<Technique>().unwrap().instances(&position);
        let step = steps.first().unwrap_or_else(|| panic!("the example has no {name}"));
        assert_eq!(step.to_string(), quotation(&body), "{name}");

        let Answer::Unique(solution) = solver.solve(position.givens()) else {
            panic!("the example of {name} must have one solution");
        };
        assert_eq!(solver.count(&position, 2), 1, "the example of {name} has a mistake");
        assert!(step.placements.iter().all(|put| solution.get(put.cell) == Some(put.digit)));
        assert!(step.eliminations.iter().all(|gone| solution.get(gone.cell) != Some(gone.digit)));
    }
}
