//! Steps are checked for their shape and against the solution, never for which were chosen.

use nonet::explain::{
    self, Branch, DeadEnd, Inference, Link, Mistake, Node, Obstacle, Part, Pattern, Rating, Reason,
    Role, Step, Technique, Truth,
};
use nonet::report::steps::{Mark, mark, to_json};
use nonet::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Grid, House, Solver};

use crate::support::{
    CLASH, EXTREME, NONE, PUZZLE, SOLUTION, TWO, cell, digit, grid, holds, position, variants,
};

const OF_HINTS: [(Technique, &str); 44] = [
    (Technique::FullHouse, "full-house"),
    (Technique::HiddenSingle, "hidden-single"),
    (Technique::NakedSingle, "naked-single"),
    (Technique::Pointing, "pointing"),
    (Technique::Claiming, "claiming"),
    (Technique::NakedPair, "naked-pair"),
    (Technique::HiddenPair, "hidden-pair"),
    (Technique::NakedTriple, "naked-triple"),
    (Technique::HiddenTriple, "hidden-triple"),
    (Technique::XWing, "x-wing"),
    (Technique::RemotePair, "remote-pair"),
    (Technique::Skyscraper, "skyscraper"),
    (Technique::TwoStringKite, "two-string-kite"),
    (Technique::TurbotFish, "turbot-fish"),
    (Technique::EmptyRectangle, "empty-rectangle"),
    (Technique::XyWing, "xy-wing"),
    (Technique::XyzWing, "xyz-wing"),
    (Technique::WWing, "w-wing"),
    (Technique::Swordfish, "swordfish"),
    (Technique::NakedQuad, "naked-quad"),
    (Technique::HiddenQuad, "hidden-quad"),
    (Technique::Jellyfish, "jellyfish"),
    (Technique::UniqueRectangle, "unique-rectangle"),
    (Technique::HiddenRectangle, "hidden-rectangle"),
    (Technique::AvoidableRectangle, "avoidable-rectangle"),
    (Technique::Bug, "bug"),
    (Technique::FinnedXWing, "finned-x-wing"),
    (Technique::SashimiXWing, "sashimi-x-wing"),
    (Technique::SimpleColors, "simple-colors"),
    (Technique::MultiColors, "multi-colors"),
    (Technique::FinnedSwordfish, "finned-swordfish"),
    (Technique::SashimiSwordfish, "sashimi-swordfish"),
    (Technique::FinnedJellyfish, "finned-jellyfish"),
    (Technique::SashimiJellyfish, "sashimi-jellyfish"),
    (Technique::UniqueLoop, "unique-loop"),
    (Technique::XChain, "x-chain"),
    (Technique::XyChain, "xy-chain"),
    (Technique::SueDeCoq, "sue-de-coq"),
    (Technique::AlsXz, "als-xz"),
    (Technique::Aic, "aic"),
    (Technique::AlsXyWing, "als-xy-wing"),
    (Technique::DeathBlossom, "death-blossom"),
    (Technique::AlsChain, "als-chain"),
    (Technique::ForcingChain, "forcing-chain"),
];

const OF_RATINGS: [(Technique, &str); 9] = [
    (Technique::DirectPointing, "direct-pointing"),
    (Technique::DirectClaiming, "direct-claiming"),
    (Technique::DirectHiddenPair, "direct-hidden-pair"),
    (Technique::DirectHiddenTriple, "direct-hidden-triple"),
    (Technique::AlignedPairExclusion, "aligned-pair-exclusion"),
    (Technique::AlignedTripletExclusion, "aligned-triplet-exclusion"),
    (Technique::Nishio, "nishio"),
    (Technique::DynamicForcingChain, "dynamic-forcing-chain"),
    (Technique::NestedForcingChain, "nested-forcing-chain"),
];

pub fn check() {
    techniques();
    paths();
    hints();
    obstacles();
    marks();
}

fn techniques() {
    for (technique, name) in OF_HINTS.into_iter().chain(OF_RATINGS) {
        let [known, description]: [&'static str; 2] = [technique.name(), technique.description()];
        assert_eq!([known, &technique.to_string()], [name; 2]);
        assert!(!description.is_empty());
    }
    let all = Technique::all();
    for (technique, name) in OF_HINTS {
        assert!(all.clone().any(|listed| listed == technique), "{name}");
        assert_eq!(name.parse(), Ok(technique));
    }
    assert!(all.is_sorted() && Technique::HiddenSingle < Technique::ForcingChain);
    assert!("no such".parse::<Technique>().is_err());
    assert!(Technique::UniqueRectangle.needs_uniqueness() && !Technique::XWing.needs_uniqueness());
}

fn check_step(step: &Step, solution: &Grid) {
    let Step { technique, placements, eliminations, pattern, rating, .. } = step.clone();
    let _: (Technique, Option<Rating>) = (technique, rating);
    let [placements, eliminations]: [Vec<Candidate>; 2] = [placements, eliminations];
    let is_true = |candidate: &Candidate| solution.get(candidate.cell) == Some(candidate.digit);
    assert!(!placements.is_empty() || !eliminations.is_empty());
    assert!(placements.iter().all(is_true) && !eliminations.iter().any(is_true), "{step}");
    assert!(placements.iter().all(|&placed| mark(step, placed) == Some(Mark::Placed)));
    assert!(eliminations.iter().all(|&gone| mark(step, gone) == Some(Mark::Eliminated)));
    let words: [String; 2] = [step.to_string(), step.place_to_look()];
    assert!(words.iter().all(|words| !words.is_empty()));
    let json: String = to_json(step);
    assert!(json.starts_with('{') && json.contains(&format!("\"technique\":\"{technique}\"")));
    check_pattern(pattern);
}

fn check_pattern(pattern: Pattern) {
    assert_ne!(pattern, Pattern::default());
    let Pattern { truths, parts, houses, covers, links, branches, variant, .. } = pattern;
    let _: (Vec<Truth>, Vec<House>, Vec<House>, Option<u8>) = (truths, houses, covers, variant);
    let _: (&Vec<Part>, &Vec<Link>, &Vec<Branch>) = (&parts, &links, &branches);
    for Part { role, cells, digits, .. } in parts {
        let _: (Role, CellSet, DigitSet) = (role, cells, digits);
    }
    for Link { from, to, strong, .. } in links {
        let _: (Node, Node, bool) = (from, to, strong);
    }
    for Branch { inferences, .. } in branches {
        let inferences: Vec<Inference> = inferences;
        assert_eq!(inferences[0].reason, Reason::Assumed);
        for (index, inference) in inferences.into_iter().enumerate() {
            let Inference { candidate, holds, reason, premises, .. } = inference;
            assert!(premises.iter().all(|&premise| premise < index));
            let _: (Candidate, bool, Reason, Vec<usize>) = (candidate, holds, reason, premises);
        }
    }
    let _: fn(Cell, DigitSet) -> Truth = Truth::Cell;
    let _: fn(House, Digit, CellSet) -> Truth = Truth::Place;
    variants!(Reason: Reason::Excluded, Reason::LastInCell);
    holds!(Reason: Reason::LastInHouse => House, Reason::Step => Box<Step>);
}

fn paths() {
    let solver = &mut Solver::new();
    for puzzle in [PUZZLE, EXTREME] {
        let mut position = position(puzzle);
        let solution = *solver.solve(&position).solution().unwrap();
        let steps: Vec<Step> = explain::path(solver, &position).unwrap();
        for step in steps {
            check_step(&step, &solution);
            position = step.apply_to(&position);
        }
        assert_eq!(position.digits(), solution);
    }
    let Node { cells, digit: five, .. } = Node::from(Candidate::new(cell(3), digit(5)));
    assert_eq!((cells, five), (CellSet::only(cell(3)), digit(5)));
}

fn hints() {
    let (solver, plain) = (&mut Solver::new(), position(PUZZLE));
    let marked = plain.clone().with_marks(plain.candidates());
    let hint: Vec<Step> = explain::hint(solver, &plain, None).unwrap();
    assert!(!hint.last().unwrap().placements.is_empty());
    assert_eq!(explain::hint(solver, &position(SOLUTION), None), Ok(vec![]));
    let chain = explain::hint(solver, &marked, Some(Technique::ForcingChain)).unwrap();
    let argument: Vec<String> = chain[0].argument();
    assert!(chain.len() == 1 && !argument.is_empty() && !chain[0].pattern.branches.is_empty());
    let pointing = explain::available(solver, &plain, Some(Technique::Pointing)).unwrap();
    let instances: Vec<Step> = Technique::Pointing.instances(&plain);
    assert!(pointing.iter().chain(&instances).all(|step| step.technique == Technique::Pointing));

    let late = position(&format!("{}{}", &PUZZLE[..18], &SOLUTION[18..]));
    let late = late.with_entries(&grid(&format!("{:.<81}", &SOLUTION[..4])));
    let all = explain::available(solver, &late, None).unwrap();
    for steps in [hint, chain, pointing, instances, all] {
        assert!(!steps.is_empty());
        steps.iter().for_each(|step| check_step(step, &grid(SOLUTION)));
    }
}

fn obstacles() {
    let solver = &mut Solver::new();
    let mut obstacle = |position| explain::path(solver, &position).unwrap_err();
    let wrong = position(PUZZLE).with_entries(&grid(&format!("{:.<81}", "49")));
    let mistake = Mistake::WrongEntry(Candidate::new(cell(1), digit(9)));
    assert_eq!(obstacle(wrong), Obstacle::Mistakes(vec![mistake]));
    let mut marks = Candidates::ALL;
    marks[cell(1)] -= DigitSet::only(digit(1));
    let mistake = Mistake::RemovedAnswer(Candidate::new(cell(1), digit(1)));
    assert_eq!(obstacle(position(PUZZLE).with_marks(marks)), Obstacle::Mistakes(vec![mistake]));
    assert_eq!(obstacle(position(CLASH)), Obstacle::Clash(grid(CLASH).first_clash().unwrap()));

    let Obstacle::Multiple { differing, .. } = obstacle(position(TWO)) else { panic!("not two") };
    assert_eq!(differing, !grid(TWO).filled());
    let Obstacle::NoSolution { dead_end, suspects, .. } = obstacle(position(NONE)) else {
        panic!("not unsolvable");
    };
    let ends = [DeadEnd::Cell(cell(8)), DeadEnd::Place(cell(8).houses()[1], digit(9))];
    assert!(ends.contains(&dead_end.unwrap()));
    assert!((suspects - grid(NONE).filled()).is_empty());
}

fn marks() {
    let roles = [Role::Base, Role::Fin, Role::Wing, Role::Group(0_u8), Role::Group(1)];
    let marks = [Mark::Placed, Mark::Eliminated, Mark::On, Mark::Off];
    let marks = marks.into_iter().chain(roles.map(Mark::Part));
    assert!(marks.clone().map(Mark::symbol).eq("=-+!*#~ab".chars()));
    assert!(marks.map(Mark::meaning).all(|words: String| !words.is_empty()));
}
