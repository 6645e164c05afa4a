//! Sudoku as clauses for [`Sat`].
//!
//! There is a variable for each candidate, and one for each digit in each mini-line. A sparse
//! grid's contradiction is nearly always one of mini-lines, and in their terms it is far shorter.

use crate::grid::{Candidates, Cell, Digit};
use crate::sat::{Conflict, Literal, Pace, Reason, Sat, Theory, Trail};

pub(super) const CANDIDATES: usize = 729;
const VARIABLES: usize = CANDIDATES + MiniLine::COUNT * 9;
const PACE: Pace = Pace { restart_unit: 32, activity_growth: 1.1 };

pub(super) fn holds(cell: Cell, digit: Digit) -> Literal {
    Literal::positive(cell.index() * 9 + digit.index())
}

pub(super) fn candidate(variable: usize) -> (Cell, Digit) {
    (Cell::from_index(variable / 9), Digit::from_index(variable % 9))
}

/// Three to a line: the nine rows, and then the nine columns.
#[derive(Clone, Copy)]
struct MiniLine(usize);

impl MiniLine {
    const COUNT: usize = 54;

    fn through(cell: Cell) -> [Self; 2] {
        let (row, column) = (cell.row(), cell.column());
        [Self(row * 3 + column / 3), Self(27 + column * 3 + row / 3)]
    }

    fn cells(self) -> [Cell; 3] {
        let (line, first) = (self.0 / 3 % 9, self.0 % 3 * 3);
        let (line_step, step) = if self.0 < 27 { (9, 1) } else { (1, 9) };
        [0, 1, 2].map(|nth| Cell::from_index(line * line_step + (first + nth) * step))
    }

    /// The other two of its line, and of its box.
    fn rivals(self) -> [[Self; 2]; 2] {
        [1, 3].map(|step| {
            let place = self.0 / step % 3;
            [1, 2].map(|nth| Self(self.0 - place * step + (place + nth) % 3 * step))
        })
    }

    fn has(self, digit: Digit) -> Literal {
        Literal::positive(CANDIDATES + self.0 * 9 + digit.index())
    }

    /// For each digit: that it has it, or that it lacks it.
    fn facts(self, has: bool) -> impl Iterator<Item = Literal> {
        Digit::all().map(move |digit| if has { self.has(digit) } else { !self.has(digit) })
    }
}

/// The clauses that say "at least one". [`Rules`] has the others.
pub(super) fn of(candidates: &Candidates) -> Sat<Rules> {
    let mut sat = Sat::new(Rules, VARIABLES, 0..VARIABLES, PACE);
    for cell in Cell::all() {
        for digit in (!candidates[cell]).iter() {
            sat.require(&[!holds(cell, digit)]);
        }
    }
    for cell in Cell::all() {
        sat.require(&std::array::from_fn::<_, 9, _>(|nth| holds(cell, Digit::from_index(nth))));
    }
    for line in (0..MiniLine::COUNT).map(MiniLine) {
        for digit in Digit::all() {
            let [a, b, c] = line.cells().map(|cell| holds(cell, digit));
            sat.require(&[!line.has(digit), a, b, c]);
            for [next, last] in
                line.rivals().into_iter().filter(|[next, last]| line.0 < next.0.min(last.0))
            {
                sat.require(&[line.has(digit), next.has(digit), last.has(digit)]);
            }
        }
    }
    sat
}

/// What follows from one literal, and that a mini-line has three digits and lacks six.
pub(super) struct Rules;

impl Theory for Rules {
    #[inline]
    fn assume(&mut self, literal: Literal, trail: &mut Trail) -> Result<(), Conflict> {
        let reason = Reason::Literal(literal);
        let Some(index) = literal.variable().checked_sub(CANDIDATES) else {
            if literal.is_positive() {
                let (cell, digit) = candidate(literal.variable());
                for other in Digit::all().filter(|&other| other != digit) {
                    trail.imply(!holds(cell, other), reason)?;
                }
                for line in MiniLine::through(cell) {
                    trail.imply(line.has(digit), reason)?;
                    for other in line.cells().into_iter().filter(|&other| other != cell) {
                        trail.imply(!holds(other, digit), reason)?;
                    }
                }
            }
            return Ok(());
        };
        let (line, digit) = (MiniLine(index / 9), Digit::from_index(index % 9));
        if literal.is_positive() {
            for rival in line.rivals().as_flattened() {
                trail.imply(!rival.has(digit), reason)?;
            }
        } else {
            for cell in line.cells() {
                trail.imply(!holds(cell, digit), reason)?;
            }
        }
        count(line, literal.is_positive(), trail)
    }

    fn explain(
        &mut self,
        implied: Option<Literal>,
        reason: Reason,
        trail: &Trail,
        causes: &mut Vec<Literal>,
    ) {
        if let Reason::Theory(note) = reason {
            let facts = MiniLine(note as usize / 2).facts(note % 2 == 1);
            causes.extend(facts.filter(|&fact| trail.was_true(fact, implied)));
        }
    }
}

/// Once a mini-line has three digits, it lacks the others; once it lacks six, it has the others.
fn count(line: MiniLine, has: bool, trail: &mut Trail) -> Result<(), Conflict> {
    let reason = Reason::Theory(line.0 as u32 * 2 + u32::from(has));
    let known = line.facts(has).filter(|&fact| trail.is_true(fact)).count();
    let most = if has { 3 } else { 6 };
    if known > most {
        return Err(Conflict(None, reason));
    }
    for fact in line.facts(has).filter(|_| known == most) {
        if !trail.is_true(fact) {
            trail.imply(!fact, reason)?;
        }
    }
    Ok(())
}
