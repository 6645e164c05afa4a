//! The data folder: a file for each game, and the best times.
//!
//! A file is written, or set aside, only by the holder of its lock. The lock is the system's, so it
//! ends with the process. It is on a file of its own, because saving replaces the game's file.

mod best;

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use atomic_write_file::AtomicWriteFile;
use chrono::{DateTime, Local, Utc};
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use nonet_game::{Game, OpenError};

use super::import::read_save;

pub struct Store {
    root: Option<PathBuf>,
    warnings: Vec<String>,
}

/// The sole right to a game's file.
pub struct Slot {
    pub name: String,
    lock: File,
}

impl Drop for Slot {
    /// Closing alone leaves the lock with any child process that is just being started.
    fn drop(&mut self) {
        self.lock.unlock().ok();
    }
}

pub struct Saved {
    pub name: String,
    pub when: DateTime<Utc>,
    pub game: Game,
}

impl Store {
    pub fn of_user() -> Self {
        let chosen = std::env::var_os("XDG_DATA_HOME").map(PathBuf::from);
        let native = || choose_native_strategy().ok().map(|folders| folders.data_dir());
        let data = chosen.filter(|path| path.is_absolute()).or_else(native);
        Self::at(data.map(|data| data.join("nonet")))
    }

    pub fn at(root: Option<PathBuf>) -> Self {
        Self { root, warnings: Vec::new() }
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    /// Every sound game, the last played first. Others are set aside.
    pub fn list(&mut self) -> Vec<Saved> {
        let files = self.folder("games").ok().and_then(|folder| fs::read_dir(folder).ok());
        let paths = files.into_iter().flatten().flatten().map(|file| file.path());
        let mut games = Vec::new();
        for path in paths.filter(|path| path.is_file()) {
            let name = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".json"));
            let Some(name) = name else { continue };
            let sound = read(&path).ok().and_then(|bytes| Game::open(&bytes).ok());
            if let Some((game, when)) = sound {
                games.push(Saved { name: name.to_owned(), when, game });
            } else if let Err(error) = self.open(name) {
                self.warnings.push(format!("{error:#}"));
            }
        }
        games.sort_by_key(|saved| Reverse(saved.when));
        games
    }

    /// The game, with its slot unless the folder is read-only.
    pub fn open(&self, name: &str) -> Result<(Game, Option<Slot>)> {
        let slot = match self.claim(name) {
            Ok(None) => bail!("That game is open in another window."),
            claimed => claimed.ok().flatten(),
        };
        let path = self.game_path(name)?;
        let bytes = read(&path).with_context(|| path.display().to_string())?;
        match Game::open(&bytes) {
            Ok((game, _)) => Ok((game, slot)),
            Err(fault) if slot.is_none() => bail!("{} is left alone: {fault}", path.display()),
            Err(fault) => bail!(self.set_aside(&path, &fault)?),
        }
    }

    /// Writes the game to its slot, and finds it a new one if it has none.
    pub fn save(&self, slot: &mut Option<Slot>, game: &Game) -> Result<()> {
        let slot = match slot {
            Some(slot) => slot,
            None => slot.insert(self.new_slot()?),
        };
        write(&self.game_path(&slot.name)?, &game.save(Utc::now()))
    }

    fn new_slot(&self) -> Result<Slot> {
        let started = Local::now().format("%Y-%m-%d-%H%M%S");
        let mut number = 0;
        loop {
            number += 1;
            let name = format!("{started}-{number}");
            if let Some(slot) = self.claim(&name)?
                && fs::symlink_metadata(self.game_path(&name)?).is_err()
            {
                return Ok(slot);
            }
        }
    }

    /// `None` if another game holds it.
    fn claim(&self, name: &str) -> Result<Option<Slot>> {
        let lock = self.lock_file(name)?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(Slot { name: name.to_owned(), lock })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error).context("cannot lock the game's file"),
        }
    }

    /// These are never removed, or two games could lock different files of one name.
    fn lock_file(&self, name: &str) -> Result<File> {
        let path = self.folder("locks")?.join(format!("{name}.lock"));
        let opened = make_parent(&path).and_then(|()| File::create(&path));
        opened.with_context(|| self.folder("").unwrap_or(path).display().to_string())
    }

    /// Moves the file to a name that nothing has, and returns the message.
    fn set_aside(&self, path: &Path, fault: &OpenError) -> Result<String> {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let mut number = 0;
        loop {
            number += 1;
            let aside = self.folder("set-aside")?.join(format!("{stem}.{number}.json"));
            let reserved = make_parent(&aside).and_then(|()| File::create_new(&aside));
            if reserved.as_ref().is_err_and(|it| it.kind() == ErrorKind::AlreadyExists)
                && fs::symlink_metadata(&aside).is_ok()
            {
                continue;
            }
            (reserved.map(drop).and_then(|()| fs::rename(path, &aside)))
                .with_context(|| format!("{} is left alone: {fault}", path.display()))?;
            return Ok(format!("A file was set aside as {}: {fault}", aside.display()));
        }
    }

    fn game_path(&self, name: &str) -> Result<PathBuf> {
        Ok(self.folder("games")?.join(format!("{name}.json")))
    }

    fn folder(&self, name: &str) -> Result<PathBuf> {
        Ok(self.root.as_ref().context("there is no data folder; set XDG_DATA_HOME")?.join(name))
    }
}

fn make_parent(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    read_save(File::open(path)?)
}

fn write(path: &Path, text: &str) -> Result<()> {
    let replace = || {
        make_parent(path)?;
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(text.as_bytes())?;
        file.commit()
    };
    replace().with_context(|| path.display().to_string())
}
