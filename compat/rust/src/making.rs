//! Making puzzles and books. A seed's puzzles are checked only against what was asked for.

use std::ops::RangeInclusive;

use nonet::explain::{self, Technique};
use nonet::generate::{Generator, Request, minimize};
use nonet::rate::{Grade, Outcome, Rater, Rating};
use nonet::symmetry::{canon, shuffle};
use nonet::{CellSet, Grid, Solver, Symmetry, Verdict};
use nonet_pdf::{Book, Design, Entry, Error, Length, MAX_PUZZLES, Paper, PerPage};

use crate::support::{PUZZLE, SOLUTION, TWO, grid, holds, variants};

pub fn check() {
    requests();
    numbers();
    equivalents();
    books();
}

fn made(change: impl FnOnce(&mut Request)) -> Grid {
    let (mut request, solver) = (Request::default(), &mut Solver::new());
    request.seed = 7_u64;
    change(&mut request);
    let puzzle = Generator::new(&request).unwrap().puzzle(solver, 0);
    assert_eq!(solver.count(&puzzle, 2), 1);
    puzzle
}

fn rating(puzzle: Grid) -> Rating {
    match Rater::new().rate(&mut Solver::new(), &puzzle.into()) {
        Outcome::Rated(rated) => rated.rating,
        other => panic!("{other:?}"),
    }
}

fn is_minimal(puzzle: Grid) -> bool {
    let verdicts = Verdict::of_many(&mut Solver::new(), &[puzzle.into()]);
    matches!(verdicts[..], [Verdict::Unique { minimal: true, .. }])
}

fn requests() {
    let Request { seed, symmetry, minimal, .. } = Request::default();
    assert_eq!((seed, symmetry, minimal), (0, Symmetry::Rotate, false));
    assert_eq!(Grade::of(rating(made(|it| it.grade = Some(Grade::Medium)))), Grade::Medium);
    let range = Rating::from_tenths(20)..=Rating::from_tenths(30);
    assert!(range.contains(&rating(made(|it| it.ratings = Some(range.clone())))));
    let range: RangeInclusive<usize> = 28..=30;
    assert!(range.contains(&made(|it| it.clues = Some(range.clone())).filled().len()));
    assert!(is_minimal(made(|it| (it.minimal, it.symmetry) = (true, Symmetry::None))));
    let cells = made(|it| it.symmetry = Symmetry::Mirror).filled();
    assert!(cells.iter().all(|cell| (Symmetry::Mirror.orbit(cell) - cells).is_empty()));
    let cells: CellSet = nonet::Cell::all().step_by(2).collect();
    assert_eq!(made(|it| it.pattern = Some(cells)).filled(), cells);
    let puzzle = made(|it| it.needs = Some(Technique::Pointing));
    let path = explain::path(&mut Solver::new(), &puzzle.into()).unwrap();
    assert!(path.iter().any(|step| step.technique == Technique::Pointing));

    let mut request = Request::default();
    request.clues = Some(5..=10);
    assert!(Generator::new(&request).is_err());
}

fn numbers() {
    let (mut generator, solver) =
        (Generator::new(&Request::default()).unwrap(), &mut Solver::new());
    let several: Vec<Option<Grid>> = generator.puzzles(solver, 3_u64..5, &|| false);
    assert_eq!(several, [3, 4].map(|number| Some(generator.puzzle(solver, number))));
    let is_late = std::cell::Cell::new(true);
    assert_eq!(generator.puzzles(solver, 0..2, &|| is_late.get()), [None, None]);
}

fn equivalents() {
    let (puzzle, solver) = (grid(PUZZLE), &mut Solver::new());
    let other: Grid = shuffle(&puzzle, 1_u64, 2_u64);
    assert!(other != puzzle && other == shuffle(&puzzle, 1, 2));
    assert_eq!(
        [canon(&puzzle), canon(&other)],
        [grid("........1.....1.23..4.5..........5.....6..74.38............2.....7...6...1...8...");
            2]
    );
    let reduced: Vec<Option<Grid>> = minimize(solver, &[grid(SOLUTION), grid(TWO)]);
    let [Some(minimal), None] = reduced[..] else { panic!("{reduced:?}") };
    assert!(is_minimal(minimal));
    assert_eq!(solver.solve(&minimal).solution(), Some(&grid(SOLUTION)));
}

fn books() {
    let entries = [Entry::new(grid(PUZZLE), grid(SOLUTION), Grade::Medium)];
    let mut design = Design::default();
    assert_eq!((design.title.as_str(), design.sections, design.answers), ("Sudoku", false, true));
    assert_eq!((Ok(design.paper), Ok(design.gutter)), ("a4".parse(), "0".parse()));
    assert_eq!(design.per_page, PerPage::Four);
    let plain: Vec<u8> = Book::new(&design).unwrap().to_pdf(&entries).unwrap();
    design.title = String::from("Puzzles");
    design.paper = "6x9in".parse::<Paper>().unwrap();
    design.gutter = "10mm".parse::<Length>().unwrap();
    (design.per_page, design.sections, design.answers) = (PerPage::Two, true, false);
    let book: Book<'_> = Book::new(&design).unwrap();
    let pdf = book.to_pdf(&entries).unwrap();
    assert!(plain.starts_with(b"%PDF") && pdf.starts_with(b"%PDF") && pdf != plain);
    assert_eq!(book.to_pdf(&entries), Ok(pdf));
    design.title_font = Some(b"no font".to_vec());
    assert_eq!(Book::new(&design).err(), Some(Error::Font));

    for (per_page, number) in
        [(PerPage::One, 1), (PerPage::Two, 2), (PerPage::Four, 4), (PerPage::Six, 6)]
    {
        assert_eq!((per_page as u8, number.to_string().parse()), (number, Ok(per_page)));
    }
    assert!(["a5", "letter", "170x240mm"].iter().all(|name| name.parse::<Paper>().is_ok()));
    assert!(["1cm", "0.375in", "27pt"].iter().all(|name| name.parse::<Length>().is_ok()));
    assert_eq!("no such".parse::<Length>(), Err(Error::Length));
    assert_eq!("no such".parse::<Paper>(), Err(Error::Paper));
    assert_eq!("no such".parse::<PerPage>(), Err(Error::PerPage));
    const { assert!(MAX_PUZZLES >= 10_000_usize) };
    variants!(Error:
        Error::PaperSize, Error::NoRoom, Error::EmptyTitle, Error::LongTitle, Error::PuzzleCount);
    holds!(Error: Error::MissingCharacters => Vec<char>, Error::Pdf => String);
}
