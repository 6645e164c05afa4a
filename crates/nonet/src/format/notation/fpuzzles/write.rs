//! A puzzle as one line of JSON, if the keys can say exactly what its rules do.

use serde_json::Value;

use super::keys::{DRAWINGS, FLAGS, KEYS, Kind, NEGATIVES};
use super::place::{self, DIRECTIONS, Place};
use super::{hidden, mirror};
use crate::format::notation::Unwritable;
use crate::format::notation::refusal::Names;
use crate::variant::Sudoku;
use crate::variant::rule::{LineKind, Rule, Spot, lockout_gap};
use crate::variant::rules::{Rules, cell_name};
use crate::view::text::is_unprintable;

pub(in crate::format::notation) fn write(sudoku: &Sudoku) -> Result<String, Unwritable> {
    let (rules, about) = (&sudoku.rules, &sudoku.about);
    let mut fields = vec![format!(r#""size":{}"#, rules.size())];
    let prose = hidden::prose_to_write(about);
    for (key, text) in [("title", &about.title), ("author", &about.author), ("ruleset", &prose)] {
        fields.extend(text.as_deref().map(|text| format!(r#""{key}":{}"#, string(text))));
    }
    fields.push(format!(r#""grid":{}"#, grid(sudoku)?));
    let flags = FLAGS.iter().filter(|(_, rule)| rules.has(rule));
    fields.extend(flags.map(|(key, _)| format!(r#""{key}":true"#)));
    let negatives = NEGATIVES.iter().filter(|(_, rule)| rules.has(rule));
    fields.extend(field("negative", negatives.map(|(name, _)| format!(r#""{name}""#)).collect()));
    fields.extend(clue_lists(rules)?);
    fields.extend(about.solution.as_deref().map(|it| format!(r#""solution":{}"#, numbers(it))));
    Ok(object(&fields))
}

/// JSON allows characters that a terminal obeys, so those are escaped too.
fn string(text: &str) -> String {
    let escaped = |it: char| match is_unprintable(it) {
        true => format!("\\u{:04x}", u32::from(it)),
        false => it.into(),
    };
    Value::from(text).to_string().chars().map(escaped).collect()
}

fn object(fields: &[String]) -> String {
    format!("{{{}}}", fields.join(","))
}

fn array(items: &[String]) -> String {
    format!("[{}]", items.join(","))
}

/// An empty list is left out.
fn field(key: &str, items: Vec<String>) -> Option<String> {
    (!items.is_empty()).then(|| format!(r#""{key}":{}"#, array(&items)))
}

fn numbers(digits: &[u8]) -> String {
    array(&digits.iter().map(u8::to_string).collect::<Vec<_>>())
}

pub(super) fn name((row, column): Place) -> String {
    format!(r#""R{row}C{column}""#)
}

pub(super) fn names(cells: &[Spot], size: usize) -> String {
    array(&cells.iter().map(|&cell| name(place::of_cell(cell, size))).collect::<Vec<_>>())
}

/// A player's entries become givens, since a reader would drop them and find other solutions.
fn grid(sudoku: &Sudoku) -> Result<String, Unwritable> {
    let size = sudoku.size();
    let boxes = Rules::new(size).expect("the puzzle has this size");
    let mut squares = Vec::new();
    for (cell, digit) in sudoku.digits().into_iter().enumerate() {
        let mask = sudoku.marks.as_ref().map_or(u32::MAX, |marks| marks[cell]);
        let candidates: Vec<_> = (1..=size as u8).filter(|it| mask >> (it - 1) & 1 == 1).collect();
        let mut fields = Vec::new();
        if candidates.is_empty() || (digit > 0 && !candidates.contains(&digit)) {
            let problem = format!("that {} can hold no digit", cell_name(cell, size));
            return Err(Unwritable::Rules(problem));
        } else if digit > 0 {
            fields.push(format!(r#""value":{digit},"given":true"#));
        } else if candidates.len() < size {
            // Only the player's marks are sure to be shown.
            let marks = numbers(&candidates);
            fields.push(format!(r#""givenPencilMarks":{marks},"centerPencilMarks":{marks}"#));
        }
        let region = sudoku.rules.region_numbers()[cell];
        if region != boxes.region_numbers()[cell] {
            fields.push(format!(r#""region":{}"#, Value::from(region)));
        }
        squares.push(object(&fields));
    }
    Ok(array(&squares.chunks(size).map(array).collect::<Vec<_>>()))
}

/// The keys of the clues, and then those of the drawings that mirror them.
fn clue_lists(rules: &Rules) -> Result<Vec<String>, Unwritable> {
    let size = rules.size();
    let (mut clues, mut lost) = (Vec::new(), Names::default());
    let is_flag = |rule: &Rule| FLAGS.iter().chain(&NEGATIVES).any(|(_, flag)| flag == rule);
    for rule in rules.extra().iter().filter(|rule| !is_flag(rule)) {
        let rule = equivalent(rule, rules).unwrap_or_else(|| rule.clone());
        match clue(&rule, size) {
            Some((kind, fields)) => clues.push((kind, fields, rule)),
            None => lost.add(&description(&rule)),
        }
    }
    if let Some(list) = lost.list() {
        return Err(Unwritable::Rules(format!("these rules: {list}")));
    }
    let (mut lists, mut drawings) = (Vec::new(), Vec::new());
    for key in &KEYS {
        let mut items = Vec::new();
        for (_, fields, rule) in clues.iter().filter(|(kind, ..)| *kind == key.kind) {
            items.push(format!("{{{fields}}}"));
            let Some(tag) = key.tag else { continue };
            for (name, fields) in mirror::drawings(rule, size) {
                drawings.push((name, format!(r#"{{{fields},"fromConstraint":"{tag}"}}"#)));
            }
        }
        lists.extend(field(key.name, items));
    }
    for key in DRAWINGS {
        let items = drawings.extract_if(.., |(name, _)| *name == key);
        lists.extend(field(key, items.map(|(_, drawing)| drawing).collect()));
    }
    Ok(lists)
}

fn description(rule: &Rule) -> String {
    match rule {
        Rule::Line(LineKind::Modular(divisor), _) => format!("modular-line of {divisor}"),
        Rule::Line(LineKind::Lockout(gap), _) => format!("lockout-line with a gap of {gap}"),
        _ => rule.name().into(),
    }
}

/// A rule that has a key and means the same, for one that has no key.
fn equivalent(rule: &Rule, rules: &Rules) -> Option<Rule> {
    let size = rules.size();
    match rule {
        Rule::Sum { cells, sum } => {
            let region = |cell: Spot| rules.region_numbers()[cell];
            let sees = |a: Spot, b: Spot| {
                let shares_region = region(a).is_some() && region(a) == region(b);
                a != b && (a / size == b / size || a % size == b % size || shares_region)
            };
            let differ = (0..cells.len()).all(|at| cells[..at].iter().all(|&b| sees(cells[at], b)));
            let cage =
                (differ && *sum > 0).then(|| Rule::Cage { cells: cells.clone(), sum: Some(*sum) });
            cage.or_else(|| whole_diagonal(cells, *sum, size))
        }
        Rule::SameValues(sets) if sets.len() > 1 && sets[0].len() == 1 => {
            Some(Rule::Clone([sets[..sets.len() - 1].concat(), sets[1..].concat()]))
        }
        _ => None,
    }
}

fn whole_diagonal(listed: &[Spot], sum: u32, size: usize) -> Option<Rule> {
    let first = place::of_cell(*listed.iter().min()?, size);
    [(1, 1), (1, -1)].into_iter().find_map(|step: (i8, i8)| {
        let cells = place::diagonal(first, step, size);
        let is_whole = place::to_cell(place::moved(first, (-step.0, -step.1)), size).is_none();
        let agree = cells.len() == listed.len() && cells.iter().all(|cell| listed.contains(cell));
        (is_whole && agree).then_some(Rule::LittleKiller { cells, step, sum })
    })
}

/// The kind of key that holds the rule, and its fields there.
fn clue(rule: &Rule, size: usize) -> Option<(Kind, String)> {
    let cell = |cell: &Spot| format!(r#""cell":{}"#, name(place::of_cell(*cell, size)));
    let cells = |cells: &[Spot]| format!(r#""cells":{}"#, names(cells, size));
    let valued = |fields: String, value: &u32| format!(r#"{fields},"value":"{value}""#);
    Some(match rule {
        Rule::Cage { cells: all, sum: None } => (Kind::Cage, cells(all)),
        Rule::Cage { cells: all, sum: Some(sum @ 1..) } => (Kind::Cage, valued(cells(all), sum)),
        Rule::ExtraRegion(all) => (Kind::ExtraRegion, cells(all)),
        Rule::Arrow { bulb, lines } => {
            let lines: Vec<_> = lines.iter().map(|line| names(line, size)).collect();
            (Kind::Arrow, format!(r#""lines":{},{}"#, array(&lines), cells(bulb)))
        }
        Rule::LittleKiller { cells: all, step, sum } => {
            let clue = name(place::moved(place::of_cell(all[0], size), (-step.0, -step.1)));
            let (direction, _) = DIRECTIONS.iter().find(|(_, other)| other == step)?;
            let fields = format!(r#""cell":{clue},{},"direction":"{direction}""#, cells(all));
            (Kind::LittleKiller, valued(fields, sum))
        }
        Rule::Outside { kind, side, index, value } => {
            let clue = name(place::beside(*side, *index, size));
            (Kind::Outside(*kind), valued(format!(r#""cell":{clue}"#), value))
        }
        Rule::Difference(pair, 1) => (Kind::Difference, cells(pair)),
        Rule::Difference(pair, value) => (Kind::Difference, valued(cells(pair), value)),
        Rule::Ratio(pair, 2) => (Kind::Ratio, cells(pair)),
        Rule::Ratio(pair, value) => (Kind::Ratio, valued(cells(pair), value)),
        Rule::Xv(pair, 10) => (Kind::Xv, cells(pair) + r#","value":"X""#),
        Rule::Xv(pair, 5) => (Kind::Xv, cells(pair) + r#","value":"V""#),
        Rule::Odd(spot) => (Kind::Odd, cell(spot)),
        Rule::Even(spot) => (Kind::Even, cell(spot)),
        Rule::Minimum(spot) => (Kind::Minimum, cell(spot)),
        Rule::Maximum(spot) => (Kind::Maximum, cell(spot)),
        Rule::Quadruple { cells: all, digits } => {
            (Kind::Quadruple, format!(r#"{},"values":{}"#, cells(all), numbers(digits)))
        }
        Rule::Clone([one, other]) => {
            (Kind::Clone, format!(r#"{},"cloneCells":{}"#, cells(one), names(other, size)))
        }
        Rule::Line(kind, line) => {
            let lines = format!(r#""lines":[{}]"#, names(line, size));
            match kind {
                LineKind::Whispers(gap) => (Kind::Whispers, valued(lines, gap)),
                LineKind::Lockout(gap) if *gap == lockout_gap(size) => (Kind::Lockout, lines),
                _ => (KEYS.iter().find(|key| key.kind == Kind::Line(*kind))?.kind, lines),
            }
        }
        Rule::Indexer(axis, spot) => (Kind::Indexer(*axis), cells(&[*spot])),
        _ => return None,
    })
}
