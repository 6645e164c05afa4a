use super::{Candidates, Cell, DigitSet, Grid};

/// A puzzle at some point in its solving: givens, a player's entries, and pencil marks.
///
/// ```
/// use nonet::{Cell, Digit, Grid, Position};
///
/// let cell = Cell::at(0, 0).unwrap();
/// let mut entries = Grid::EMPTY;
/// entries.set(cell, Digit::new(4));
/// let position = Position::from(Grid::EMPTY).with_entries(&entries);
/// assert_eq!(position.digits().get(cell), Digit::new(4));
/// assert_eq!(position.givens().get(cell), None);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    givens: Grid,
    /// Boxed, and absent if empty, because most positions are plain givens read by the million.
    progress: Option<Box<Progress>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct Progress {
    entries: Grid,
    marks: Option<Candidates>,
}

impl Position {
    /// The position with these entries instead of its own. Those on a given's cell are dropped.
    #[must_use]
    pub fn with_entries(self, entries: &Grid) -> Self {
        let mut entries = *entries;
        for cell in self.givens.filled().iter() {
            entries.set(cell, None);
        }
        self.change(|progress| progress.entries = entries)
    }

    /// The position with these pencil marks: an empty cell may hold only a digit marked in it.
    #[must_use]
    pub fn with_marks(self, marks: Candidates) -> Self {
        self.change(|progress| progress.marks = Some(marks))
    }

    /// The digits that the puzzle starts with.
    pub fn givens(&self) -> &Grid {
        &self.givens
    }

    /// The digits that were added to the givens.
    pub fn entries(&self) -> &Grid {
        self.progress.as_ref().map_or(&Grid::EMPTY, |progress| &progress.entries)
    }

    /// The pencil marks, if the position has any.
    pub fn marks(&self) -> Option<&Candidates> {
        self.progress.as_ref()?.marks.as_ref()
    }

    /// Whether there are neither entries nor pencil marks.
    pub fn is_plain(&self) -> bool {
        self.progress.is_none()
    }

    /// Givens and entries together.
    #[inline]
    pub fn digits(&self) -> Grid {
        let mut digits = self.givens;
        if let Some(progress) = &self.progress {
            for (cell, digit) in progress.entries.digits() {
                digits.set(cell, Some(digit));
            }
        }
        digits
    }

    /// What the digits and the pencil marks leave possible.
    pub fn candidates(&self) -> Candidates {
        let digits = self.digits();
        let mut candidates = Candidates::from(&digits);
        for cell in Cell::all().filter(|&cell| digits.get(cell).is_none()) {
            candidates[cell] &= self.marks().map_or(DigitSet::ALL, |marks| marks[cell]);
        }
        candidates
    }

    fn change(mut self, change: impl FnOnce(&mut Progress)) -> Self {
        let mut progress = self.progress.take().unwrap_or_default();
        change(&mut progress);
        self.progress = (*progress != Progress::default()).then_some(progress);
        self
    }
}

impl From<Grid> for Position {
    #[inline]
    fn from(givens: Grid) -> Self {
        Self { givens, progress: None }
    }
}
