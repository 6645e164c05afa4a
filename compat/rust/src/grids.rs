//! Cells, digits, houses, sets, grids, positions and the board.

use nonet::{
    Board, Candidate, Candidates, Cell, CellSet, Clash, Digit, DigitSet, EraseError, FillError,
    Grid, House, HouseKind, ParseGridError, Position, Solver,
};

use crate::support::{CLASH, NONE, PUZZLE, SOLUTION, cell, digit, grid};

// What was `const` has to stay so.
const CELL: Cell = Cell::at(3, 1).unwrap();
const SEVEN: Digit = Digit::new(7).unwrap();
const HOUSES: [House; 3] = CELL.houses();

pub fn check() {
    cells_and_digits();
    houses();
    sets();
    grids();
    positions();
    board();
}

fn length<T>(all: impl DoubleEndedIterator<Item = T> + ExactSizeIterator + Clone) -> usize {
    all.len()
}

fn cells_and_digits() {
    let places: [usize; 4] = const { [CELL.index(), CELL.row(), CELL.column(), CELL.box_index()] };
    assert_eq!(places, [28, 3, 1, 3]);
    assert_eq!(const { [Cell::new(28), Cell::new(81), Cell::at(0, 9)] }, [Some(CELL), None, None]);
    assert_eq!(const { CELL.peers() }.len(), 20);
    assert_eq!(const { (SEVEN.get(), SEVEN.index()) }, (7_u8, 6_usize));
    assert_eq!([Digit::new(0), Digit::new(10)], [None, None]);
    assert_eq!([length(Cell::all()), length(Digit::all()), length(House::all())], [81, 9, 27]);
    assert!(Cell::all().map(Cell::index).eq(0..81) && Cell::all().is_sorted());
    assert!(Digit::all().map(Digit::get).eq(1..=9) && Digit::all().is_sorted());

    let candidate = const { Candidate::new(CELL, SEVEN) };
    assert_eq!(candidate, Candidate { cell: CELL, digit: SEVEN });
    assert_eq!(format!("{CELL} {SEVEN} {candidate}"), "r4c2 7 7r4c2");
}

fn houses() {
    assert_eq!(HOUSES.map(|house| house.to_string()), ["box 4", "row 4", "column 2"]);
    let (kind, place, cells) =
        const { (HOUSES[2].kind(), HOUSES[2].position(), HOUSES[2].cells()) };
    assert_eq!((kind, place), (HouseKind::Column, 1_usize));
    assert!(cells.iter().map(Cell::index).eq((1..81).step_by(9)));
    for (index, house) in House::all().enumerate() {
        // No wildcard: the enum is exhaustive.
        let expected = match house.kind() {
            HouseKind::Box => (0, "box"),
            HouseKind::Row => (1, "row"),
            HouseKind::Column => (2, "column"),
        };
        assert_eq!((index / 9, house.kind().to_string().as_str()), expected);
    }
}

macro_rules! check_set {
    ($set:ident, $size:literal, $low:expr, $high:expr) => {{
        const ONE: $set = $set::only($high);
        const BOTH: $set = ONE.with($low);
        assert_eq!(const { [$set::EMPTY.len(), BOTH.len(), $set::ALL.len()] }, [0_usize, 2, $size]);
        assert_eq!(const { [$set::EMPTY.is_empty(), ONE.contains($low)] }, [true, false]);
        assert_eq!(const { BOTH.without($low) }, ONE);
        assert_eq!(const { [BOTH.first(), ONE.single()] }, [Some($low), Some($high)]);
        assert_eq!(BOTH.single(), None);
        let members = BOTH.iter();
        assert!(members.clone().eq([$low, $high]));
        assert_eq!(members.collect::<$set>(), BOTH);
        assert_eq!([BOTH & ONE, BOTH | ONE, BOTH - ONE], [ONE, BOTH, $set::only($low)]);
        assert_eq!(!$set::default(), $set::ALL);
        let mut set = ONE;
        set |= $set::ALL;
        set &= BOTH;
        set -= ONE;
        assert_eq!(set, $set::only($low));
    }};
}

fn sets() {
    check_set!(DigitSet, 9, Digit::new(2).unwrap(), SEVEN);
    check_set!(CellSet, 81, Cell::new(2).unwrap(), CELL);
}

fn grids() {
    let mut puzzle = grid(PUZZLE);
    assert_eq!(puzzle.to_string(), PUZZLE);
    assert_eq!(puzzle, grid(&PUZZLE.replace('.', "0")));
    let ascii: [u8; 81] = puzzle.to_ascii();
    assert_eq!(ascii, PUZZLE.as_bytes());
    let values: &[u8; 81] = puzzle.values();
    assert_eq!(values[..2], [4, 0]);
    assert_eq!([Grid::from_values(*values), Grid::from_values([10; 81])], [Some(puzzle), None]);
    assert_eq!(const { (*Grid::EMPTY.values(), Grid::EMPTY.get(CELL)) }, ([0; 81], None));
    assert_eq!(Grid::default(), Grid::EMPTY);
    assert_eq!(puzzle.filled().len(), 17);
    assert_eq!(puzzle.digits().nth(1), Some((cell(6), digit(8))));
    assert_eq!(puzzle.first_clash(), None);
    assert!(puzzle < grid(SOLUTION));
    puzzle.set(CELL, Some(SEVEN));
    assert_eq!(puzzle.get(CELL), Some(SEVEN));

    let Clash { digit: repeated, house, cells, .. } = grid(CLASH).first_clash().unwrap();
    assert_eq!((repeated, house, cells), (digit(5), cell(0).houses()[1], [cell(0), cell(3)]));
    assert_eq!(PUZZLE[1..].parse::<Grid>(), Err(ParseGridError::Length(80)));
    let stray = PUZZLE.replacen('.', "\u{7}", 1);
    assert_eq!(stray.parse::<Grid>(), Err(ParseGridError::Character(cell(1), '\u{7}')));
}

fn positions() {
    let mut marks = Candidates::ALL;
    marks.place(cell(0), digit(4));
    assert_eq!([marks[cell(0)].len(), marks[cell(1)].len(), marks[cell(80)].len()], [1, 8, 9]);
    marks[cell(2)] = DigitSet::only(SEVEN);

    let (givens, mut entries) = (grid(PUZZLE), Grid::EMPTY);
    entries.set(cell(1), Some(digit(1)));
    let plain = Position::from(givens);
    assert!(plain.is_plain() && plain.marks().is_none());
    assert_eq!(plain.candidates(), Candidates::from(&givens));
    let played: Position = plain.with_entries(&entries).with_marks(marks.clone());
    assert!(!played.is_plain());
    assert_eq!((played.givens(), played.entries()), (&givens, &entries));
    assert_eq!(played.marks().map(|marks: &Candidates| marks[cell(2)]), Some(marks[cell(2)]));
    assert_eq!(played.digits(), grid(&PUZZLE.replacen('.', "1", 1)));
    assert_eq!(played.candidates()[cell(2)].single(), Some(SEVEN));
    assert_eq!(Position::default().givens(), &Grid::EMPTY);
}

fn board() {
    let (mut board, mut solver) = (Board::new(grid(PUZZLE)), Solver::new());
    assert!(board.choices(cell(1)).iter().map(Digit::get).eq([1, 6, 7, 9]));
    assert_eq!(board.next_cell(), None);
    assert_eq!(board.fill(cell(0), digit(1)), Err(FillError::Given));
    let row = cell(1).houses()[1];
    assert_eq!(board.fill(cell(1), digit(8)), Err(FillError::Repeats(cell(6), row)));
    assert_eq!(board.erase(cell(0)), Err(EraseError::Given));
    assert_eq!(board.erase(cell(1)), Err(EraseError::Empty));
    assert_eq!(board.force(cell(1), digit(8)), Ok(()));
    assert_eq!(board.clashes(), CellSet::only(cell(1)).with(cell(6)));
    assert_eq!(board.fill(cell(1), digit(1)), Ok(()));
    assert_eq!(board.position().entries().get(cell(1)), Some(digit(1)));
    assert!(!board.is_solved() && board.solve(&mut solver) && board.is_solved());
    assert_eq!((board.givens(), board.digits()), (&grid(PUZZLE), &grid(SOLUTION)));
    assert_eq!(board.erase(cell(2)), Ok(()));
    assert_eq!(board.next_cell(), Some(cell(2)));
    board.reset();
    assert_eq!(board, Board::new(grid(PUZZLE)));
    assert!(!Board::new(grid(NONE)).solve(&mut solver));
}
