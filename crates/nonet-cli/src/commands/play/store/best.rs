//! The file of best times.

use std::io::ErrorKind;

use anyhow::{Context, Result};
use nonet_game::{Best, BestTimes, Game};

use super::{Store, read, write};

impl Store {
    /// Counts a finished game, and returns the best time for its kind and grade.
    pub fn record(&mut self, game: &Game) -> Option<Best> {
        let mut times = BestTimes::default();
        if let Err(error) = self.record_in_file(game, &mut times) {
            self.warnings.push(format!("The best times are not saved: {error:#}"));
            times.record(game);
        }
        times.get(game)
    }

    /// Whatever fails, `times` is left with what could be read.
    fn record_in_file(&mut self, game: &Game, times: &mut BestTimes) -> Result<()> {
        let path = self.folder("")?.join("best-times.json");
        let lock = self.lock_file("best-times").and_then(|file| Ok(file.lock().map(|()| file)?));
        match read(&path).map(|text| BestTimes::open(&text)) {
            Ok(Ok(sound)) => *times = sound,
            Ok(Err(fault)) if lock.is_ok() => self.warnings.push(self.set_aside(&path, &fault)?),
            Err(error) if error.kind() != ErrorKind::NotFound => {
                return Err(error).with_context(|| path.display().to_string());
            }
            _ => {}
        }
        let _lock = lock?;
        if times.record(game) { write(&path, &times.save()) } else { Ok(()) }
    }
}
