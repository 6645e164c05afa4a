//! Whatever is written is read back as the same puzzle.

use super::{reading, rules, sudoku};
use crate::format::notation::fpuzzles::diagonal;
use crate::format::notation::{lz, read, write_json, write_link};
use crate::random::Random;
use crate::variant::Sudoku;
use crate::variant::rule::{Axis, LineKind, OutsideKind, Rule, Side};
use crate::variant::rules::Rules;

fn one_of<T: Clone>(items: &[T], random: &mut Random) -> T {
    items[random.below(items.len())].clone()
}

fn random_rule(size: usize, random: &mut Random) -> Rule {
    use LineKind::*;
    let mut cells: Vec<_> = (0..size * size).collect();
    random.shuffle(&mut cells);
    cells.truncate(2 + random.below(3));
    let (pair, value) = ([cells[0], cells[1]], 1 + random.below(size) as u32);
    let lines = [Thermometer, SlowThermometer, Palindrome, Between, Renban, RegionSum, Entropic];
    let more = [Lockout(size as u32 / 2), Whispers(value), Modular(3), Nabner, Zipper, DoubleArrow];
    let edges = [((2, 1), (1, 1)), ((1, 3), (1, -1)), ((3, size), (-1, -1)), ((size, 1), (-1, 1))];
    let (first, step) = one_of(&edges, random);
    let kinds = [OutsideKind::Sandwich, OutsideKind::XSum, OutsideKind::Skyscraper];
    let side = one_of(&[Side::Top, Side::Bottom, Side::Left, Side::Right], random);
    let flags = [Rule::RisingDiagonal, Rule::FallingDiagonal, Rule::AntiKnight, Rule::AntiKing];
    let others =
        [Rule::DisjointGroups, Rule::NonConsecutive, Rule::NegativeRatio, Rule::NegativeXv];
    let rules = [
        one_of(&flags, random),
        one_of(&others, random),
        Rule::Cage { cells: cells.clone(), sum: one_of(&[None, Some(value)], random) },
        Rule::ExtraRegion(cells.clone()),
        Rule::Arrow { bulb: pair.to_vec(), lines: vec![cells.clone(); random.below(3)] },
        Rule::LittleKiller { cells: diagonal(first, step, size), step, sum: value },
        Rule::Outside { kind: one_of(&kinds, random), side, index: random.below(size), value },
        Rule::Difference(pair, value),
        Rule::Ratio(pair, value),
        Rule::Xv(pair, one_of(&[5, 10], random)),
        one_of(&[Rule::Odd, Rule::Even, Rule::Minimum, Rule::Maximum], random)(cells[0]),
        Rule::Quadruple { cells: cells.clone(), digits: vec![value as u8; random.below(3)] },
        Rule::Clone([cells.clone(), cells.iter().map(|cell| cell / 2).collect()]),
        Rule::Line(one_of(&lines, random), cells.clone()),
        Rule::Line(one_of(&more, random), cells.clone()),
        Rule::Indexer(one_of(&[Axis::Row, Axis::Column, Axis::Box], random), cells[0]),
    ];
    one_of(&rules, random)
}

fn random_sudoku(random: &mut Random) -> Sudoku {
    let size = 4 + random.below(22);
    let mut rules = Rules::new(size).unwrap();
    if random.below(2) == 0 {
        let dropped = Some(random.below(2 * size) as u8);
        let label = |&label: &Option<u8>| label.filter(|_| label != dropped);
        let mut labels: Vec<_> = rules.region_numbers().iter().map(label).collect();
        random.shuffle(&mut labels);
        rules = Rules::with_regions(size, &labels).unwrap();
    }
    for _ in 0..random.below(20) {
        // A box indexer may have fallen outside the regions.
        let _ = rules.add(random_rule(size, random));
    }
    let digits = |random: &mut Random| -> Vec<u8> {
        (0..size * size).map(|_| (1 + random.below(2 * size)).saturating_sub(size) as u8).collect()
    };
    let mut sudoku = Sudoku::new(rules, digits(random)).unwrap();
    if random.below(2) == 0 {
        let all: u32 = (1 << size) - 1;
        let mask =
            |&given: &u8| if given > 0 { all } else { 1 + random.below(all as usize - 1) as u32 };
        sudoku.marks = Some(sudoku.givens.iter().map(mask).collect());
        sudoku.about.title = Some("\"Été\" \\ 数独 🧩\n\u{1b}".into());
        sudoku.about.author = Some("nonet".into());
        sudoku.about.solution = Some(digits(random));
    }
    sudoku
}

fn sorted(rules: &Rules) -> Vec<String> {
    let mut rules: Vec<_> = rules.extra().iter().map(|rule| format!("{rule:?}")).collect();
    rules.sort();
    rules
}

#[test]
fn random_puzzles_come_back_from_json_and_links() {
    for seed in 0..300 {
        let written = random_sudoku(&mut Random::new(seed, 0));
        let json = write_json(&written).unwrap();
        let back = reading(&json);
        assert!(back.warnings.is_empty() && !json.contains('\n'), "{json}");
        assert_eq!(back, reading(&write_link(&written).unwrap()));
        assert_eq!(write_json(&back.sudoku).unwrap(), json);
        assert_eq!(sorted(&back.sudoku.rules), sorted(&written.rules));
        assert_eq!(back.sudoku.rules.region_numbers(), written.rules.region_numbers());
        assert_eq!(Sudoku { rules: written.rules.clone(), ..back.sudoku }, written);
    }
}

#[test]
fn rules_without_a_key_are_rewritten_or_refused() {
    let back = |text: &str| rules(&write_json(&sudoku(text)).unwrap());
    assert_eq!(back(".Sum~7~R1C1~R2C2"), [Rule::Cage { cells: vec![0, 10], sum: Some(7) }]);
    assert_eq!(
        back(".Sum~9~R4C1~R3C2~R2C3~R1C4"),
        [Rule::LittleKiller { cells: vec![3, 11, 19, 27], step: (1, -1), sum: 9 }]
    );
    assert_eq!(back(".SameValues~3~R1C1~R2C4~R3C7"), [Rule::Clone([vec![0, 12], vec![12, 24]])]);

    let refusal = |text: &str| write_json(&sudoku(text)).unwrap_err().to_string();
    assert_eq!(
        refusal(".Sum~9~R3C3~R4C4.SameValues~2~R1C1~R1C2~R5C5~R5C6.Modular~2~R1C1~R1C2"),
        "f-puzzles JSON cannot express these rules: sum, same-values, modular-line of 2"
    );
    assert!(refusal(".Lockout~3~R1C1~R1C2~R1C3").contains("gap of 3"));
    assert!(refusal(".~R1C1_1~R1C1_2").contains("r1c1 can hold no digit"));
}

#[test]
fn a_scripts_rules_are_drawn_too() {
    let json = write_json(&sudoku(".Renban~R1C1~R1C2.Thermo~R2C1~R2C2.Skyscraper~R3~~4")).unwrap();
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!(json["line"].as_array().unwrap().len(), 1);
    assert_eq!(json["line"][0]["lines"], json["renban"][0]["lines"]);
    assert_eq!(json["line"][0]["fromConstraint"], "Renban");
    assert_eq!(json["text"][1]["cells"][0], "R3C10");
    assert_eq!(json["text"][1]["value"], "4");
}

#[test]
fn any_text_is_unpacked_as_it_was_packed() {
    let mut random = Random::new(1, 0);
    for length in 0..300 {
        let signs = &['a', 'b', 'é', '数', '🧩'][..1 + length % 5];
        let text: String = (0..length).map(|_| one_of(signs, &mut random)).collect();
        assert_eq!(lz::unpack(lz::pack(&text).as_bytes(), 1000).unwrap().0, text);
    }
}

#[test]
fn damaged_texts_are_read_or_refused_within_the_text() {
    let mut random = Random::new(2, 0);
    let iss = ".Shape~4x4.~R1C1_1_2.Quad~R1C1~2.XSum~R1~3.PillArrow~2~R1C1~R1C2~R2C2.X~R1C1~R2C1";
    let texts = [
        iss.to_owned(),
        write_json(&sudoku(iss)).unwrap(),
        write_link(&sudoku(iss)).unwrap(),
        ">F<".repeat(27),
        format!("3x3::k:{}", "0:".repeat(81)),
        format!("SumoCueV1=3+0{}", "=0".repeat(79)),
        "2x2k:1o,l____________,10c10c10c10c".into(),
        "1..4............AAABCABBCCDBCDDD".into(),
    ];
    let signs: Vec<_> = "0149azRC~._,:\"[}=+^é ".chars().collect();
    for text in texts.iter().cycle().take(8000) {
        let mut text: Vec<_> = text.chars().collect();
        let at = random.below(text.len());
        text.splice(at..at + random.below(2), [one_of(&signs, &mut random)]);
        match read(&text.iter().collect::<String>()) {
            Some(Err(refusal)) => assert!(refusal.offset <= text.len(), "{refusal:?}"),
            Some(Ok(first)) => {
                let Ok(json) = write_json(&first.sudoku) else { continue };
                assert_eq!(sudoku(&json).givens, first.sudoku.givens);
            }
            None => {}
        }
    }
}

#[test]
fn the_apps_link_round_another_is_read_as_that() {
    let killer = Sudoku::read(".Shape~4x4.Cage~3~R1C1~R1C2").unwrap();
    let inner = crate::format::notation::write_link(&killer).unwrap();
    assert_eq!(Sudoku::read(format!("https://example.org/app/#p={inner}")).unwrap(), killer);
    let game = Sudoku::read(format!("https://example.org/app/#v={}", "eJyr".repeat(30)));
    assert!(game.unwrap_err().to_string().contains("only the app opens"));
}
