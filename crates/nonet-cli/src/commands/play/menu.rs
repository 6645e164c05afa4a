//! The start menu: new games, and those left unfinished.

use nonet::rate::Grade;

use super::store::Saved;

pub enum Choice {
    New(Grade),
    Daily,
    Resume(Box<Saved>),
}

pub struct Menu {
    pub choices: Vec<Choice>,
    pub selected: usize,
}

impl Menu {
    pub fn new(saved: Vec<Saved>) -> Self {
        let unfinished = saved.into_iter().filter(|saved| !saved.game.is_finished());
        let unfinished = unfinished.map(|saved| Choice::Resume(Box::new(saved)));
        let choices = Grade::all().map(Choice::New).chain([Choice::Daily]).chain(unfinished);
        Self { choices: choices.collect(), selected: 0 }
    }

    /// Moves the selection, round the ends.
    pub fn step(&mut self, down: isize) {
        let count = self.choices.len();
        self.selected = (self.selected + count).wrapping_add_signed(down) % count;
    }
}
