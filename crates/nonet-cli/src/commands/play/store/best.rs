//! The best time for each grade.

use std::collections::BTreeMap;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result};
use nonet::rate::Grade;
use serde::{Deserialize, Serialize};

use super::{Game, Store, VERSION, parse, save, write};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Best {
    pub elapsed_ms: u64,
    pub hints: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct BestTimes {
    version: u64,
    grades: BTreeMap<String, Best>,
}

impl Best {
    pub fn of(game: &Game) -> Self {
        Self { elapsed_ms: save::milliseconds(game.elapsed), hints: game.hints }
    }

    /// Any time without hints beats any time with them.
    fn rank(&self) -> (bool, u64) {
        (self.hints > 0, self.elapsed_ms)
    }
}

impl Store {
    /// Counts a finished game, and returns the best time for its grade.
    pub fn record(&mut self, game: &Game) -> Option<Best> {
        let mut best = (!game.puzzle.has_head_start).then(|| Best::of(game));
        if let Err(error) = self.merge_best(game.puzzle.grade, &mut best) {
            self.warnings.push(format!("The best times are not saved: {error:#}"));
        }
        best
    }

    /// Leaves the better of the two times both in `best` and in the file.
    fn merge_best(&mut self, grade: Grade, best: &mut Option<Best>) -> Result<()> {
        let path = self.folder("")?.join("best-times.json");
        let lock = self.lock_file("best-times").and_then(|file| Ok(file.lock().map(|()| file)?));
        let mut times = BestTimes { version: VERSION, grades: BTreeMap::new() };
        match read(&path)? {
            Some(Ok(sound)) => times = sound,
            Some(Err(fault)) if lock.is_ok() => self.warnings.push(self.set_aside(&path, &fault)?),
            _ => {}
        }
        let earlier = times.grades.get(grade.name()).copied();
        *best = earlier.into_iter().chain(*best).min_by_key(Best::rank);
        let _lock = lock?;
        let Some(better) = best.filter(|&best| Some(best) != earlier) else { return Ok(()) };
        times.grades.insert(grade.name().to_owned(), better);
        write(&path, &times)
    }
}

/// `None` if there is no file; the inner error tells what is wrong with its contents.
fn read(path: &Path) -> Result<Option<Result<BestTimes>>> {
    let bytes = match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        read => read.with_context(|| path.display().to_string())?,
    };
    Ok(Some(parse(&bytes).and_then(|times: BestTimes| {
        let mut grades = times.grades.keys().map(|name| name.parse::<Grade>());
        grades.try_for_each(|grade| grade.map(drop)).context("it is damaged")?;
        Ok(times)
    })))
}
