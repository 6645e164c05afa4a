//! Ratings against published values, and the steps behind them against the verifier.

use std::collections::BTreeSet;

use nonet::explain::{Step, Technique};
use nonet::rate::{Limits, Outcome, Rated, Rater, Rating};
use nonet::{Grid, Position, Solver};

use crate::puzzles;
use crate::verify::assert_sound;

/// From 9.0 up rating is slow, and the original need not agree with itself.
const NESTING: Rating = Rating::from_tenths(90);

fn published(name: &str) -> Vec<(Grid, Rating)> {
    let text = puzzles::shared(&format!("ratings/{name}.txt")).unwrap_or_default();
    let read = |line: &str| {
        let mut words = line.split(' ');
        (words.next().unwrap().parse().unwrap(), words.next().unwrap().parse().unwrap())
    };
    text.lines().map(read).collect()
}

fn rated(rater: &mut Rater, puzzle: Grid) -> Rated {
    match rater.rate(&mut Solver::new(), &puzzle.into()) {
        Outcome::Rated(rated) => rated,
        other => panic!("{puzzle} is {other:?}"),
    }
}

/// The puzzle's path, once it is seen to be sound, complete, and what the rating says.
fn checked_path(rater: &mut Rater, puzzle: Grid) -> Vec<Step> {
    let (solution, mut position) = (puzzles::solution(&puzzle), Position::from(puzzle));
    let steps = rater.path(&mut Solver::new(), &position).unwrap();
    for step in &steps {
        assert_sound(&position, &solution, step);
        position = step.apply_to(&position);
    }
    assert_eq!(position.digits(), solution, "the path of {puzzle} stops short");
    let rated = rated(rater, puzzle);
    let placing = steps.iter().position(|step| !step.placements.is_empty()).unwrap();
    let highest = |steps: &[Step]| steps.iter().map(|step| step.rating.unwrap()).max().unwrap();
    assert_eq!(
        [&steps[..], &steps[..=placing], &steps[..1]].map(highest),
        [rated.rating, rated.pearl, rated.diamond],
        "{puzzle}"
    );
    steps
}

#[test]
fn ratings_are_the_published_ones() {
    let mut rater = Rater::new();
    let sample = [published("typical"), published("spread")].concat().into_iter().enumerate();
    for (nth, (puzzle, rating)) in sample.filter(|(_, it)| it.1 < NESTING) {
        if nth % if rating.tenths() <= 62 { 2 } else { 16 } == 0 {
            assert_eq!(rated(&mut rater, puzzle).rating, rating, "{puzzle}");
        }
    }
}

#[test]
fn paths_of_generated_puzzles_are_sound() {
    let mut rater = Rater::new();
    for seed in 0..200 {
        checked_path(&mut rater, puzzles::minimal(seed));
    }
}

#[test]
fn paths_are_sound_at_every_published_rating() {
    let (mut rater, mut met) = (Rater::new(), BTreeSet::new());
    let spread = published("spread");
    for level in spread.chunk_by(|one, other| one.1 == other.1) {
        let count = match level[0].1.tenths() {
            45..=62 | 75 => 25,
            90..96 => 1,
            96.. => 0,
            _ => 2,
        };
        for &(puzzle, _) in level.iter().take(count) {
            let steps = checked_path(&mut rater, puzzle);
            met.extend(steps.iter().map(|step| (step.technique, step.pattern.variant)));
        }
    }
    let deadly = [Technique::UniqueRectangle, Technique::UniqueLoop, Technique::Bug];
    let typed = deadly.into_iter().flat_map(|it| (1..=4).map(move |variant| (it, Some(variant))));
    let plain = [Technique::AlignedPairExclusion, Technique::AlignedTripletExclusion];
    for wanted in typed.chain(plain.map(|it| (it, None))) {
        assert!(spread.is_empty() || met.contains(&wanted), "no path has {wanted:?}");
    }
}

#[test]
fn a_maximum_stops_just_the_puzzles_above_it() {
    let (mut rater, mut solver) = (Rater::new(), Solver::new());
    for puzzle in (0..150).map(puzzles::minimal) {
        let full = rated(&mut rater, puzzle);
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
