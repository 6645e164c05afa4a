//! The clues drawn so far, and the room that they leave.

use crate::generate::variant::Kind;
use crate::variant::rule::{Rule, Spot};

/// No two clues on it touch: they share no cell's centre, no side and no corner.
pub(in crate::generate::variant) struct Sheet {
    size: usize,
    /// The points in use, on a lattice of half cells.
    is_taken: Vec<bool>,
    pub clues: Vec<Rule>,
}

impl Sheet {
    pub fn new(size: usize) -> Self {
        Self { size, is_taken: vec![false; 4 * size * size], clues: Vec::new() }
    }

    pub fn count(&self, kind: Kind) -> usize {
        self.clues.iter().filter(|clue| Kind::of(clue) == Some(kind)).count()
    }

    pub fn has_room_for(&self, clue: &Rule) -> bool {
        !self.points(clue).into_iter().any(|point| self.is_taken[point])
            && !self.clues.contains(clue)
    }

    pub fn draw(&mut self, clue: Rule) {
        self.points(&clue).into_iter().for_each(|point| self.is_taken[point] = true);
        self.clues.push(clue);
    }

    fn points(&self, clue: &Rule) -> Vec<usize> {
        let size = self.size;
        let between = |a: Spot, b: Spot| (a / size + b / size) * 2 * size + a % size + b % size;
        let along = |line: &[Spot]| {
            let joints = line.windows(2).map(|pair| between(pair[0], pair[1]));
            line.iter().map(|&cell| between(cell, cell)).chain(joints).collect()
        };
        match *clue {
            Rule::Line(_, ref cells) => along(cells),
            Rule::Arrow { ref lines, .. } => along(&lines[0]),
            Rule::Even(cell) | Rule::Odd(cell) => along(&[cell]),
            Rule::Difference([a, b], _) | Rule::Ratio([a, b], _) | Rule::Xv([a, b], _) => {
                vec![between(a, b)]
            }
            _ => Vec::new(),
        }
    }
}
