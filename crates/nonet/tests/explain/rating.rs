//! Ratings against published values, and the steps behind them against the verifier.

use std::collections::BTreeSet;

use nonet::explain::{Step, Technique};
use nonet::rate::{Limits, Outcome, Rated, Rater, Rating};
use nonet::{Position, Solver};

use crate::puzzles;
use crate::soundness::in_parallel;
use crate::verify::assert_sound;

/// A line of `puzzle ER`, or of `puzzle ER EP ED`.
pub struct Case {
    pub puzzle: String,
    pub ratings: Vec<Rating>,
}

impl Case {
    pub fn all_in(text: &str) -> Vec<Self> {
        let read = |line: &str| {
            let (puzzle, ratings) = line.split_once(' ').unwrap();
            let ratings = ratings.split(' ').map(|rating| rating.parse().unwrap()).collect();
            Self { puzzle: puzzle.to_owned(), ratings }
        };
        let cases: Vec<_> = text.lines().filter(|line| !line.starts_with('#')).map(read).collect();
        assert!(!cases.is_empty());
        cases
    }

    pub fn position(&self) -> Position {
        puzzles::position(&self.puzzle)
    }

    fn tenths(&self) -> u8 {
        self.ratings[0].tenths()
    }
}

fn published(name: &str) -> Vec<Case> {
    Case::all_in(&puzzles::published(&format!("ratings/{name}.txt")))
}

fn rated(rater: &mut Rater, position: &Position) -> Rated {
    match rater.rate(&mut Solver::new(), position) {
        Outcome::Rated(rated) => rated,
        other => panic!("{} is {other:?}", position.givens()),
    }
}

/// ER, EP and ED by their definitions.
pub fn ratings_of(path: &[Step]) -> [Rating; 3] {
    let placing = path.iter().position(|step| !step.placements.is_empty()).unwrap();
    let highest = |steps: &[Step]| steps.iter().map(|step| step.rating.unwrap()).max().unwrap();
    [path, &path[..=placing], &path[..1]].map(highest)
}

/// The path behind a rating, once it is seen to be sound, complete, and what the rating says.
pub fn checked_path(rater: &mut Rater, start: &Position) -> Vec<Step> {
    let (mut solver, mut position, puzzle) = (Solver::new(), start.clone(), start.givens());
    let solution = *solver.solve(start).solution().unwrap();
    let steps = rater.path(&mut solver, start).unwrap();
    for step in &steps {
        assert_sound(&position, &solution, step);
        position = step.apply_to(&position);
    }
    assert_eq!(position.digits(), solution, "the path of {puzzle} stops short");
    let rated = rated(rater, start);
    assert_eq!(ratings_of(&steps), [rated.rating, rated.pearl, rated.diamond], "{puzzle}");
    steps
}

/// Every type of deadly pattern must be among the steps met.
pub fn assert_all_types(met: &BTreeSet<(Technique, Option<u8>)>) {
    for technique in [Technique::UniqueRectangle, Technique::UniqueLoop, Technique::Bug] {
        for variant in 1..=4 {
            assert!(met.contains(&(technique, Some(variant))), "no {technique} of type {variant}");
        }
    }
}

/// Compares the cases that `is_sampled` picks by their index, or all if `NONET_RATINGS=all`.
fn compare_with_published(name: &str, is_sampled: fn(usize, &Case) -> bool) {
    let wants_all = std::env::var_os("NONET_RATINGS").is_some_and(|which| which == "all");
    let cases = published(name).into_iter().enumerate();
    let cases: Vec<_> = cases.filter(|(nth, case)| wants_all || is_sampled(*nth, case)).collect();
    assert!(!cases.is_empty());
    in_parallel(cases.len() as u64, |nth| {
        let (_, case) = &cases[nth as usize];
        let Rated { rating, pearl, diamond, .. } = rated(&mut Rater::new(), &case.position());
        assert_eq!([rating, pearl, diamond][..case.ratings.len()], case.ratings, "{}", case.puzzle);
    });
    println!("{name}: {} equal", cases.len());
}

#[test]
#[ignore = "needs NONET_SHARED"]
fn ratings_are_the_published_ones() {
    // Chains take most of the time.
    let is_sampled =
        |nth: usize, case: &Case| nth.is_multiple_of(if case.tenths() <= 62 { 2 } else { 16 });
    compare_with_published("typical", is_sampled);
    compare_with_published("spread", is_sampled);
}

#[test]
#[ignore = "needs NONET_SHARED"]
fn the_hardest_ratings_are_the_published_ones_with_ep_and_ed() {
    // Past 11.0, a puzzle takes seconds.
    compare_with_published("hard", |nth, case| nth.is_multiple_of(4) && case.tenths() <= 110);
}

#[test]
fn paths_of_generated_puzzles_are_sound() {
    let mut rater = Rater::new();
    for seed in 0..200 {
        checked_path(&mut rater, &puzzles::minimal(seed).into());
    }
}

#[test]
#[ignore = "needs NONET_SHARED"]
fn paths_are_sound_at_every_published_rating() {
    let (mut rater, mut met) = (Rater::new(), BTreeSet::new());
    for level in published("spread").chunk_by(|one, other| one.ratings == other.ratings) {
        let count = match level[0].tenths() {
            45..=62 | 75 => 25,
            90.. => 1,
            _ => 2,
        };
        for case in level.iter().take(count) {
            let steps = checked_path(&mut rater, &case.position());
            met.extend(steps.iter().map(|step| (step.technique, step.pattern.variant)));
        }
    }
    assert_all_types(&met);
    for exclusion in [Technique::AlignedPairExclusion, Technique::AlignedTripletExclusion] {
        assert!(met.contains(&(exclusion, None)), "no path has {exclusion}");
    }
}

#[test]
fn a_maximum_stops_just_the_puzzles_above_it() {
    let (mut rater, mut solver) = (Rater::new(), Solver::new());
    for puzzle in (0..150).map(puzzles::minimal) {
        let full = rated(&mut rater, &puzzle.into());
        let own = full.rating.tenths();
        for max in [15, 45, 62, 70, own - 1, own].map(Rating::from_tenths) {
            let mut limits = Limits::default();
            limits.max = Some(max);
            match rater.rate_within(&mut solver, &puzzle.into(), limits) {
                Outcome::Rated(rated) => assert!(rated == full && full.rating <= max, "{puzzle}"),
                Outcome::AtLeast(bound) => {
                    assert!(max < bound && bound <= full.rating, "{puzzle}: {bound} under {max}");
                }
                other => panic!("{puzzle} is {other:?}"),
            }
        }
    }
}
