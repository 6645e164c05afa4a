//! The best time for each grade.

use std::collections::BTreeMap;

use nonet::rate::Grade;
use serde::{Deserialize, Serialize};

use crate::{Game, OpenError, save};

const VERSION: u64 = 1;

/// How a game was finished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Best {
    /// The time played, in milliseconds.
    pub elapsed_ms: u64,
    /// The hints used.
    pub hints: u32,
}

/// The best finish for each grade. Any time without hints beats any time with them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BestTimes(BTreeMap<String, Best>);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Save {
    version: u64,
    grades: BTreeMap<String, Best>,
}

impl Best {
    /// The game's time and hints.
    pub fn of(game: &Game) -> Self {
        Self { elapsed_ms: save::milliseconds(game.elapsed), hints: game.hints }
    }

    fn rank(self) -> (bool, u64) {
        (self.hints > 0, self.elapsed_ms)
    }
}

impl BestTimes {
    /// The grade's best, if it has one.
    pub fn get(&self, grade: Grade) -> Option<Best> {
        self.0.get(grade.name()).copied()
    }

    /// Counts the game, if it is finished and had no head start. Returns whether it is a new best.
    pub fn record(&mut self, game: &Game) -> bool {
        let time = Best::of(game);
        let is_better = self.get(game.grade).is_none_or(|best| time.rank() < best.rank());
        let is_best = is_better && game.is_finished() && !game.has_head_start;
        if is_best {
            self.0.insert(game.grade.name().to_owned(), time);
        }
        is_best
    }

    /// The text to store.
    pub fn save(&self) -> String {
        save::to_text(&Save { version: VERSION, grades: self.0.clone() })
    }

    /// Reads what this or any earlier release stored.
    pub fn open(text: &[u8]) -> Result<Self, OpenError> {
        let Save { grades, .. } = save::from_text(text, VERSION)?;
        for name in grades.keys() {
            name.parse::<Grade>().map_err(save::damaged)?;
        }
        Ok(Self(grades))
    }
}
