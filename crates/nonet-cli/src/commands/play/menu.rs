//! The start menu: new games and those left unfinished, and its page for other sizes and rules.

use nonet::generate::{Kind, VariantRequest};
use nonet::rate::Grade;

use super::store::Saved;

/// Those that the terminal can show, one at a time. `--rules` takes any mix of them.
const RULES: [Option<Kind>; 8] = [
    None,
    Some(Kind::Killer),
    Some(Kind::X),
    Some(Kind::Jigsaw),
    Some(Kind::Windoku),
    Some(Kind::AntiKnight),
    Some(Kind::AntiKing),
    Some(Kind::NonConsecutive),
];

pub enum Choice {
    New(Grade),
    Daily,
    /// Opens the page that has the next three.
    Variants,
    Size,
    Rules,
    Grade,
    Resume(Box<Saved>),
}

/// What the page for other sizes and rules is set to.
#[derive(Clone, Copy)]
pub struct Order {
    pub size: usize,
    pub rules: Option<Kind>,
    /// `None` leaves it to the game.
    pub grade: Option<Grade>,
}

pub struct Menu {
    pub choices: Vec<Choice>,
    pub selected: usize,
}

impl Default for Order {
    fn default() -> Self {
        Self { size: 9, rules: Some(Kind::Killer), grade: None }
    }
}

impl Order {
    /// Moves the choice's setting to the right or the left, round the ends.
    pub fn turn(&mut self, choice: &Choice, right: isize) {
        let grades: Vec<_> = [None].into_iter().chain(Grade::all().map(Some)).collect();
        match choice {
            Choice::Size => self.size = turned(VariantRequest::SIZES, self.size, right),
            Choice::Rules => self.rules = turned(&RULES, self.rules, right),
            Choice::Grade => self.grade = turned(&grades, self.grade, right),
            _ => {}
        }
    }
}

fn turned<Value: Copy + PartialEq>(values: &[Value], value: Value, by: isize) -> Value {
    let place = values.iter().position(|&it| it == value).unwrap_or(0);
    values[round(place, by, values.len())]
}

/// The place so much further on, of so many in a ring.
pub fn round(place: usize, by: isize, count: usize) -> usize {
    (place + count).wrapping_add_signed(by) % count
}

impl Menu {
    pub fn new(saved: Vec<Saved>) -> Self {
        let unfinished = saved.into_iter().filter(|saved| !saved.game.is_finished());
        let unfinished = unfinished.map(|saved| Choice::Resume(Box::new(saved)));
        let new = Grade::all().map(Choice::New).chain([Choice::Daily, Choice::Variants]);
        Self { choices: new.chain(unfinished).collect(), selected: 0 }
    }

    pub fn of_variants() -> Self {
        Self { choices: vec![Choice::Size, Choice::Rules, Choice::Grade], selected: 0 }
    }

    pub fn is_of_variants(&self) -> bool {
        matches!(self.choices[0], Choice::Size)
    }

    /// The places of the choices that the keys from 1 on take.
    pub fn numbered(&self) -> impl Iterator<Item = usize> {
        let has_number = |&place: &usize| {
            matches!(self.choices[place], Choice::New(_) | Choice::Daily | Choice::Resume(_))
        };
        (0..self.choices.len()).filter(has_number).take(9)
    }

    /// Moves the selection, round the ends.
    pub fn step(&mut self, down: isize) {
        self.selected = round(self.selected, down, self.choices.len());
    }
}
