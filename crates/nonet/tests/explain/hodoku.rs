//! Replays HoDoKu's regression library. `--nocapture` shows the counts.

use std::collections::{BTreeMap, BTreeSet};

use nonet::explain::{self, Step, Technique};
use nonet::{Candidate, Candidates, Cell, Digit, Grid, Position, Solver};

use crate::{puzzles, verify};

/// The lines that HoDoKu itself misses.
const MISSED_BY_HODOKU: [usize; 6] = [1346, 1445, 1453, 1454, 1455, 1459];
/// Chains with almost locked sets as nodes.
const OPTIONAL_CODES: [&str; 5] = ["0709-2", "0710-3", "0710-4", "0711-3", "0711-4"];

type Effects = BTreeSet<Candidate>;

struct Case<'a> {
    line: usize,
    code: &'a str,
    position: Position,
    eliminations: Effects,
    placements: Effects,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Outcome {
    Passed,
    PassedAsUnion,
    OptionalMissed,
    Unsupported,
    Missed,
}

fn technique(code: &str) -> Option<Technique> {
    use Technique::*;
    Some(match &code[..4] {
        "0000" => FullHouse,
        "0002" => HiddenSingle,
        "0003" => NakedSingle,
        "0100" => Pointing,
        "0101" => Claiming,
        "0110" | "0200" => NakedPair,
        "0111" | "0201" => NakedTriple,
        "0202" => NakedQuad,
        "0210" => HiddenPair,
        "0211" => HiddenTriple,
        "0212" => HiddenQuad,
        "0300" => XWing,
        "0301" => Swordfish,
        "0302" => Jellyfish,
        "0310" => FinnedXWing,
        "0311" => FinnedSwordfish,
        "0312" => FinnedJellyfish,
        "0320" => SashimiXWing,
        "0321" => SashimiSwordfish,
        "0322" => SashimiJellyfish,
        "0400" => Skyscraper,
        "0401" | "0404" => TwoStringKite,
        "0402" | "0405" => EmptyRectangle,
        "0403" => TurbotFish,
        "0500" | "0501" => SimpleColors,
        "0502" | "0503" => MultiColors,
        "0600" | "0601" | "0602" | "0603" | "0604" | "0605" => UniqueRectangle,
        "0606" => HiddenRectangle,
        "0607" | "0608" => AvoidableRectangle,
        "0610" => Bug,
        "0701" => XChain,
        "0702" => XyChain,
        "0703" => RemotePair,
        "0706" | "0707" | "0708" | "0709" | "0710" | "0711" => Aic,
        "0800" => XyWing,
        "0801" => XyzWing,
        "0803" => WWing,
        "0901" => AlsXz,
        "0902" => AlsXyWing,
        "0903" => AlsChain,
        "0904" => DeathBlossom,
        "1101" => SueDeCoq,
        _ => return None,
    })
}

/// One half of a Siamese finned fish may be sashimi.
fn other_half(code: &str) -> Option<Technique> {
    match code {
        "03111" => Some(Technique::SashimiSwordfish),
        "03121" => Some(Technique::SashimiJellyfish),
        _ => None,
    }
}

/// The numbered type that the code asks for.
fn variant(code: &str) -> Option<u8> {
    match code[..4].parse::<u16>().unwrap() {
        number @ 600..=605 => Some((number - 599) as u8),
        607 | 610 => Some(1),
        608 => Some(2),
        _ => None,
    }
}

fn triples(field: &str) -> Effects {
    let parse = |triple: &str| {
        let [digit, row, column] = [0, 1, 2].map(|at| triple.as_bytes()[at] - b'0');
        let cell = Cell::at(usize::from(row) - 1, usize::from(column) - 1).unwrap();
        Candidate::new(cell, Digit::new(digit).unwrap())
    };
    field.split_whitespace().map(parse).collect()
}

impl<'a> Case<'a> {
    fn parse(line: usize, text: &'a str) -> Self {
        let fields: Vec<_> = text.split(':').collect();
        let (mut givens, mut entries, mut marks) = (Grid::EMPTY, Grid::EMPTY, Candidates::ALL);
        for (cell, token) in Cell::all().zip(fields[3].split_inclusive(|symbol| symbol != '+')) {
            let grid = if token.starts_with('+') { &mut entries } else { &mut givens };
            grid.set(cell, token.parse().ok().and_then(Digit::new));
        }
        for gone in triples(fields[4]) {
            marks[gone.cell] = marks[gone.cell].without(gone.digit);
        }
        let position = Position::from(givens).with_entries(&entries).with_marks(marks);
        let (eliminations, placements) = (triples(fields[5]), triples(fields[6]));
        Self { line, code: fields[1], position, eliminations, placements }
    }

    /// What the step does, in the terms that the case uses.
    fn effects(&self, step: &Step) -> Effects {
        if !self.placements.is_empty() {
            return step.placements.iter().copied().collect();
        }
        let mut effects: Effects = step.eliminations.iter().copied().collect();
        for &Candidate { cell, digit } in &step.placements {
            let others = self.position.candidates()[cell].without(digit);
            effects.extend(others.iter().map(|other| Candidate::new(cell, other)));
        }
        effects
    }

    /// A technique that nonet lacks must leave no player stuck.
    fn assert_solved_by_other_means(&self, solution: &Grid) {
        let mut position = self.position.clone();
        for step in explain::path(&mut Solver::new(), &position).unwrap() {
            verify::assert_sound(&position, solution, &step);
            position = step.apply_to(&position);
        }
        assert_eq!(position.digits(), *solution, "the path from line {} stops short", self.line);
    }

    fn replay(&self) -> Outcome {
        let solution = puzzles::solution(self.position.givens());
        let Some(technique) = technique(self.code) else {
            self.assert_solved_by_other_means(&solution);
            return Outcome::Unsupported;
        };
        let mut steps = technique.instances(&self.position);
        let own = steps.len();
        steps.extend(other_half(self.code).iter().flat_map(|half| half.instances(&self.position)));
        steps.iter().for_each(|step| verify::assert_sound(&self.position, &solution, step));
        if self.code.ends_with("-x") {
            return if steps.is_empty() { Outcome::Passed } else { Outcome::Missed };
        }
        steps.retain(|step| {
            variant(self.code).is_none_or(|asked| step.pattern.variant == Some(asked))
        });
        let found: Vec<_> = steps.iter().map(|step| self.effects(step)).collect();
        let wanted = &self.eliminations | &self.placements;
        let stem = self.code.split('-').next().unwrap();
        let is_chain = stem.starts_with("07") || stem == "0903";
        let is_double = stem.len() == 5 || ["0110", "0111", "0404", "0405"].contains(&stem);
        if found.iter().take(own).any(|one| *one == wanted || is_chain && one.is_superset(&wanted))
        {
            Outcome::Passed
        } else if is_double
            && found.iter().take(own).any(|one| found.iter().any(|other| one | other == wanted))
        {
            Outcome::PassedAsUnion
        } else if OPTIONAL_CODES.contains(&self.code) || MISSED_BY_HODOKU.contains(&self.line) {
            Outcome::OptionalMissed
        } else {
            Outcome::Missed
        }
    }
}

fn replay_family(prefixes: &[&str], found: usize, total: usize) {
    let library = puzzles::published("techniques/reglib-1.3.txt");
    let mut results: BTreeMap<_, BTreeMap<Outcome, Vec<usize>>> = BTreeMap::new();
    for (text, line) in library.lines().zip(1..) {
        if prefixes.iter().any(|prefix| text.starts_with(&format!(":{prefix}"))) {
            let case = Case::parse(line, text);
            results
                .entry(technique(case.code))
                .or_default()
                .entry(case.replay())
                .or_default()
                .push(line);
        }
    }
    for (technique, outcomes) in &results {
        let counts = outcomes.iter().map(|(outcome, lines)| match outcome {
            Outcome::Missed | Outcome::OptionalMissed => {
                format!("{outcome:?} {} {lines:?}", lines.len())
            }
            _ => format!("{outcome:?} {}", lines.len()),
        });
        let name = technique.map_or("(other)", Technique::name);
        println!("{name:20} {}", counts.collect::<Vec<_>>().join(", "));
    }
    let missed: Vec<_> =
        results.values().filter_map(|outcomes| outcomes.get(&Outcome::Missed)).collect();
    assert!(missed.is_empty(), "missed lines {missed:?}");
    let count = |wanted: fn(Outcome) -> bool| -> usize {
        let outcomes = results.values().flatten();
        outcomes.filter(|(outcome, _)| wanted(**outcome)).map(|(_, lines)| lines.len()).sum()
    };
    let is_found = |outcome| matches!(outcome, Outcome::Passed | Outcome::PassedAsUnion);
    assert_eq!((count(is_found), count(|_| true)), (found, total));
}

macro_rules! families {
    ($($name:ident $prefixes:tt finds $found:literal of $total:literal;)*) => {
        $(#[test]
        #[ignore = "needs NONET_SHARED"]
        fn $name() {
            replay_family(&$prefixes, $found, $total);
        })*
    };
}

families! {
    singles ["00"] finds 108 of 108;
    intersections ["01"] finds 104 of 104;
    subsets ["02"] finds 136 of 136;
    fish ["03"] finds 107 of 148;
    turbot ["04"] finds 66 of 66;
    colors ["05"] finds 14 of 14;
    uniqueness ["06"] finds 154 of 154;
    chains ["07"] finds 188 of 232;
    wings ["08"] finds 39 of 39;
    als ["09", "11"] finds 93 of 93;
    templates ["12"] finds 0 of 18;
}
