//! The best time for each kind of puzzle and grade.

use std::collections::BTreeMap;

use nonet::rate::Grade;
use serde::{Deserialize, Serialize};

use crate::{Game, OpenError, save};

/// Version 2 adds the kinds, so it is written only once there are some.
const CLASSIC_VERSION: u64 = 1;
const VERSION: u64 = 2;

type ByGrade = BTreeMap<String, Best>;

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

/// The best finish for each kind and grade. Any time without hints beats any time with them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BestTimes {
    classic: ByGrade,
    kinds: BTreeMap<String, ByGrade>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Save {
    version: u64,
    grades: ByGrade,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    kinds: BTreeMap<String, ByGrade>,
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
    /// The best of the game's kind and grade, if they have one.
    pub fn get(&self, game: &Game) -> Option<Best> {
        let puzzle = game.puzzle();
        let grades =
            if puzzle.is_classic() { &self.classic } else { self.kinds.get(puzzle.kind())? };
        grades.get(game.grade.name()).copied()
    }

    /// Counts the game, if it is finished and had no head start. Returns whether it is a new best.
    pub fn record(&mut self, game: &Game) -> bool {
        let time = Best::of(game);
        let is_better = self.get(game).is_none_or(|best| time.rank() < best.rank());
        let is_best = is_better && game.is_finished() && !game.has_head_start;
        if is_best {
            let grades = match game.puzzle().is_classic() {
                true => &mut self.classic,
                false => self.kinds.entry(game.puzzle().kind().to_owned()).or_default(),
            };
            grades.insert(game.grade.name().to_owned(), time);
        }
        is_best
    }

    /// The text to store.
    pub fn save(&self) -> String {
        let version = if self.kinds.is_empty() { CLASSIC_VERSION } else { VERSION };
        save::to_text(&Save { version, grades: self.classic.clone(), kinds: self.kinds.clone() })
    }

    /// Reads what this or any earlier release stored.
    pub fn open(text: &[u8]) -> Result<Self, OpenError> {
        let Save { grades, kinds, .. } = save::from_text(text, VERSION)?;
        for name in grades.keys().chain(kinds.values().flat_map(ByGrade::keys)) {
            name.parse::<Grade>().map_err(save::damaged)?;
        }
        Ok(Self { classic: grades, kinds })
    }
}
