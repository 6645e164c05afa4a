//! The present sheet, and the moves before and after it.

use crate::change::Change;
use crate::{LARGEST_SAVE, Sheet};

/// What the moves may take of a save. The rest is room for the rules and the other fields.
const MOST_BYTES: usize = LARGEST_SAVE / 4 * 3;
/// A move's indent, quotes, comma and line end in a save.
const BYTES_AROUND_MOVE: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct History {
    sheet: Sheet,
    /// Undone moves included.
    moves: Vec<Record>,
    /// How many of them lead to the sheet.
    made: usize,
}

#[derive(Clone, Debug, PartialEq)]
struct Record {
    forward: Vec<Change>,
    back: Vec<Change>,
    /// Written once, because a game is saved after every move.
    text: String,
}

impl Record {
    fn between(before: &Sheet, after: &Sheet) -> Option<Self> {
        let forward = Change::between(before, after);
        let text = forward.iter().map(|it| it.write(after.puzzle())).collect::<Vec<_>>().join(" ");
        (!forward.is_empty()).then(|| Self { forward, back: Change::between(after, before), text })
    }

    fn make(&self, sheet: &mut Sheet) {
        self.forward.iter().for_each(|change| change.apply(sheet));
    }

    fn take_back(&self, sheet: &mut Sheet) {
        self.back.iter().for_each(|change| change.apply(sheet));
    }
}

impl History {
    pub fn new(sheet: Sheet) -> Self {
        Self { sheet, moves: Vec::new(), made: 0 }
    }

    pub fn sheet(&self) -> &Sheet {
        &self.sheet
    }

    pub fn made(&self) -> usize {
        self.made
    }

    pub fn undone(&self) -> usize {
        self.moves.len() - self.made
    }

    /// Every move, as a save has it.
    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.moves.iter().map(|record| record.text.as_str())
    }

    /// Moves on to this sheet, unless it is the same. Returns whether it did.
    pub fn push(&mut self, next: Sheet) -> bool {
        let Some(record) = Record::between(&self.sheet, &next) else { return false };
        self.moves.truncate(self.made);
        self.moves.push(record);
        (self.sheet, self.made) = (next, self.moves.len());
        true
    }

    /// Undoes or redoes moves, until this many are made.
    pub fn go_to(&mut self, made: usize) {
        for record in self.moves[..self.made].iter().skip(made).rev() {
            record.take_back(&mut self.sheet);
        }
        for record in self.moves[..made].iter().skip(self.made) {
            record.make(&mut self.sheet);
        }
        self.made = made;
    }

    /// How many moves ago the sheet last passed the test, or else all that were made.
    pub fn moves_since(&self, test: impl Fn(&Sheet) -> bool) -> usize {
        let mut sheet = self.sheet.clone();
        let failed = self.moves[..self.made].iter().rev().take_while(|record| {
            let fails = !test(&sheet);
            record.take_back(&mut sheet);
            fails
        });
        failed.count()
    }

    /// Makes one move of the older half, if the save would otherwise grow too large to open.
    pub fn keep_within_limit(&mut self) {
        let bytes: usize = self.texts().map(|text| text.len() + BYTES_AROUND_MOVE).sum();
        if bytes > MOST_BYTES {
            let (bare, undone) = (self.sheet.bare(), self.undone());
            let (mut sheet, older) = (bare.clone(), ..self.made / 2);
            self.moves[older].iter().for_each(|record| record.make(&mut sheet));
            self.moves.splice(older, Record::between(&bare, &sheet));
            self.made = self.moves.len() - undone;
        }
    }
}
