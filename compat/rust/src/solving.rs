//! Solving, checking, rating, the pipeline, and the command as a function.

use std::ffi::OsString;
use std::io;

use nonet::explain::{Obstacle, Technique};
use nonet::rate::{Grade, Limits, Outcome, Rated, Rater, Rating};
use nonet::{
    Answer, Backend, BackendError, Candidates, CellSet, Grid, Solver, Symmetry, Verdict, pipeline,
};

use crate::support::{CLASH, EXTREME, NONE, PUZZLE, SOLUTION, TWO, cell, grid, holds, position};

pub fn check() {
    backends();
    verdicts();
    symmetries();
    grades();
    ratings();
    pipelines();
    command();
}

fn backends() {
    assert_eq!(Backend::available().next(), Some(Backend::default()));
    assert_eq!(Ok(Solver::new().backend()), Backend::from_env());
    assert_eq!(Solver::default().backend(), Solver::new().backend());
    assert!("portable".parse::<Backend>().is_ok());
    for name in ["avx2", "avx512"] {
        assert!(matches!(name.parse::<Backend>(), Ok(_) | Err(BackendError::Unsupported(_))));
    }
    assert!(matches!("no such".parse::<Backend>(), Err(BackendError::Unknown(_))));
    holds!(BackendError: BackendError::Unknown => String, BackendError::Unsupported => String);
    for backend in Backend::available() {
        assert_eq!(backend.to_string().parse(), Ok(backend));
        let mut solver = Solver::with_backend(backend);
        assert_eq!(solver.backend(), backend);
        answers(&mut solver);
    }
}

fn answers(solver: &mut Solver) {
    let (puzzles, solution) = ([PUZZLE, TWO, NONE, CLASH].map(grid), grid(SOLUTION));
    let answers: Vec<Answer> = solver.solve_many::<Grid>(&puzzles);
    let expected =
        [Answer::Unique(solution), Answer::Multiple(solution), Answer::None, Answer::None];
    assert_eq!(answers, expected);
    for (puzzle, answer) in puzzles.iter().zip(answers) {
        assert_eq!(solver.solve(puzzle), answer);
        assert_eq!(solver.solve(&Candidates::from(puzzle)), answer);
        // No wildcard: the enum is exhaustive.
        match &answer {
            Answer::Unique(grid) | Answer::Multiple(grid) => {
                assert_eq!(answer.solution(), Some(grid))
            }
            Answer::None => assert_eq!(answer.solution(), None),
        }
    }
    let counts: Vec<u64> = solver.count_many::<Grid>(&puzzles, u64::MAX);
    assert_eq!(counts, [1, 2, 0, 0]);
    assert_eq!(solver.count(&Grid::EMPTY, 50), 50_u64);
    assert_eq!(solver.count(&position(TWO).with_entries(&solution), 5), 1);
}

fn verdicts() {
    let positions = [PUZZLE, SOLUTION, TWO, NONE, CLASH].map(position);
    let verdicts: Vec<Verdict> = Verdict::of_many(&mut Solver::new(), &positions);
    let [
        Verdict::Unique { minimal: true, .. },
        Verdict::Unique { minimal: false, .. },
        Verdict::Multiple { differing, .. },
        Verdict::Unsolvable,
        Verdict::Clashing { cells, .. },
    ] = verdicts[..]
    else {
        panic!("{verdicts:?}");
    };
    assert_eq!(differing, CellSet::from_iter([1, 3, 10, 12].map(cell)));
    assert_eq!(cells, CellSet::from_iter([0, 3].map(cell)));
}

fn symmetries() {
    let kinds = [
        (Symmetry::None, "none", &[1][..]),
        (Symmetry::Rotate, "rotate", &[1, 79]),
        (Symmetry::Rotate4, "rotate4", &[1, 17, 63, 79]),
        (Symmetry::Mirror, "mirror", &[1, 7]),
        (Symmetry::Diagonal, "diagonal", &[1, 9]),
    ];
    for (symmetry, name, orbit) in kinds {
        let orbit: CellSet = orbit.iter().copied().map(cell).collect();
        assert_eq!((symmetry.orbit(cell(1)), Symmetry::of(orbit)), (orbit, symmetry));
        assert_eq!(symmetry.to_string(), name);
    }
    assert_eq!(Symmetry::default(), Symmetry::None);
}

fn grades() {
    const RATING: Rating = Rating::from_tenths(72);
    assert_eq!((const { RATING.tenths() }, RATING.to_string().as_str()), (72_u8, "7.2"));
    assert_eq!("7.2".parse(), Ok(RATING));
    assert!("no such".parse::<Rating>().is_err() && "no such".parse::<Grade>().is_err());
    let grades = [
        (Grade::Easy, "easy", 15),
        (Grade::Medium, "medium", 28),
        (Grade::Hard, "hard", 44),
        (Grade::Expert, "expert", 75),
        (Grade::Extreme, "extreme", 110),
    ];
    let all = Grade::all();
    assert_eq!((all.len(), all.clone().next_back()), (5, Some(Grade::Extreme)));
    assert!(all.is_sorted());
    for (grade, name, tenths) in grades {
        let (rating, known): (_, &'static str) = (Rating::from_tenths(tenths), grade.name());
        assert_eq!((known, grade.to_string().as_str(), name.parse()), (name, name, Ok(grade)));
        let range: std::ops::RangeInclusive<Rating> = grade.ratings();
        assert!(Grade::of(rating) == grade && range.contains(&rating));
        assert!(grade == Grade::Extreme || *range.end() == rating);
    }
}

fn ratings() {
    let (mut rater, solver) = (Rater::new(), &mut Solver::new());
    let Outcome::Rated(rated) = rater.rate(solver, &position(PUZZLE)) else { panic!("not rated") };
    assert_eq!((rated.to_string().as_str(), rated.grade()), ("2.6/1.2/1.2", Grade::Medium));
    let Rated { rating, pearl, diamond, hardest, steps, .. } = rated;
    assert_eq!([rating, pearl, diamond].map(Rating::tenths), [26, 12, 12]);
    assert_eq!(hardest, Some(Technique::Pointing));
    let steps: Vec<(Technique, u32)> = steps;
    let path = rater.path(solver, &position(PUZZLE)).unwrap();
    assert_eq!(steps.iter().map(|&(_, uses)| uses as usize).sum::<usize>(), path.len());
    assert_eq!(path.iter().map(|step| step.rating.unwrap()).max(), Some(rating));
    assert!(matches!(rater.path(solver, &position(TWO)), Err(Obstacle::Multiple { .. })));
    assert_eq!(rater.rate(solver, &position(NONE)), Outcome::None);
    assert_eq!(rater.rate(solver, &position(TWO)), Outcome::Multiple);

    let (mut capped, mut hurried) = (Limits::default(), Limits::default());
    capped.max = Some(Rating::from_tenths(30));
    let outcome = rater.rate_within(solver, &position(EXTREME), capped);
    assert!(matches!(outcome, Outcome::AtLeast(bound) if Some(bound) > capped.max));
    // It borrows, and is neither `Send` nor `Sync`.
    let is_late = std::cell::Cell::new(true);
    let gives_up: &dyn Fn() -> bool = &|| is_late.get();
    hurried.gives_up = Some(gives_up);
    let outcome = rater.rate_within(solver, &position(EXTREME), hurried);
    assert!(matches!(outcome, Outcome::AtLeast(_)));
}

fn pipelines() {
    let (mut numbers, mut squares) = (1..=4, Vec::new());
    let read = move |job: &mut u32| Ok(numbers.next().map(|number| *job = number).is_some());
    let write = |job: &mut u32| {
        squares.push(*job);
        Ok(())
    };
    let square = || |job: &mut u32| *job *= *job;
    pipeline::run::<u32, _, io::Error>(2, read, square, write).unwrap();
    assert_eq!(squares, [1, 4, 9, 16]);

    let mut sums = Vec::new();
    let write = |sum| {
        sums.push(sum);
        Ok(())
    };
    let sum = || |chunk: &[u32]| chunk.iter().sum();
    pipeline::run_slice::<u32, u32, _, io::Error>(2, &squares, 3, sum, write).unwrap();
    assert_eq!(sums, [14, 16]);
    let refused = pipeline::run_slice(2, &squares, 1, sum, |_| Err(io::Error::other("full")));
    assert!(refused.is_err());
}

fn command() {
    let statuses: [u8; 3] = [
        nonet_cli::run(["nonet", "count", "--limit", "2", PUZZLE]),
        nonet_cli::run(["nonet", "solve", NONE].map(String::from)),
        nonet_cli::run(["nonet", "--no-such-option"].iter().map(OsString::from)),
    ];
    assert_eq!(statuses, [0, 1, 2]);
}
