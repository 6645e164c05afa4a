//! The constraints whose cells have changed.

use crate::variant::rule::Spot;
use crate::variant::solve::model::Model;

pub(super) struct Woken {
    /// A bit for each constraint.
    words: Vec<u64>,
    /// For each cell, as many words again, with the bits of the constraints on it.
    watchers: Vec<u64>,
    latest: usize,
}

impl Woken {
    pub fn new(model: &Model) -> Self {
        let words = model.constraints.len().div_ceil(64);
        let mut watchers = vec![0; model.start.len() * words];
        for (index, constraint) in model.constraints.iter().enumerate() {
            for &cell in &constraint.cells {
                watchers[cell * words + index / 64] |= 1 << (index % 64);
            }
        }
        Self { words: vec![0; words], watchers, latest: 0 }
    }

    #[inline]
    pub fn clear(&mut self) {
        self.words.fill(0);
        self.latest = 0;
    }

    #[inline(always)]
    pub fn wake(&mut self, cell: Spot) {
        let count = self.words.len();
        for word in 0..count {
            self.words[word] |= self.watchers[cell * count + word];
        }
    }

    #[inline]
    pub fn rest(&mut self, constraint: usize) {
        self.words[constraint / 64] &= !(1 << (constraint % 64));
    }

    /// They take turns, from the latest on. It stays awake until it is put to rest.
    #[inline]
    pub fn next(&mut self) -> Option<usize> {
        let first = self.latest / 64;
        let later = self.words.get(first)? & (!0 << (self.latest % 64));
        let (word, bits) = match later {
            0 => {
                let round = (first + 1..self.words.len()).chain(0..=first);
                round.map(|word| (word, self.words[word])).find(|&(_, bits)| bits != 0)?
            }
            _ => (first, later),
        };
        self.latest = 64 * word + bits.trailing_zeros() as usize;
        Some(self.latest)
    }
}
