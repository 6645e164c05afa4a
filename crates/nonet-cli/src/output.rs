//! Where results go: standard output, or a file that is replaced only when they are complete.

use std::fs::{self, File};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use atomic_write_file::AtomicWriteFile;

/// As many links in a row as Linux follows.
const MAX_LINKS: usize = 40;

/// Dropping it without [`Output::finish`] leaves a file as it was.
pub struct Output {
    name: String,
    sink: Sink,
}

enum Sink {
    Stdout,
    /// A device, a pipe or an open descriptor, which cannot be replaced.
    Direct(File),
    Replacement(AtomicWriteFile),
}

impl Output {
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path.filter(|&path| path != "-") else {
            return Ok(Self { name: "standard output".to_owned(), sink: Sink::Stdout });
        };
        let name = path.display().to_string();
        let sink = Sink::open(path).with_context(|| name.clone())?;
        Ok(Self { name, sink })
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self.sink, Sink::Stdout) && io::stdout().is_terminal()
    }

    pub fn takes_color(&self) -> bool {
        let refused = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let unable = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        self.is_terminal() && !refused && !unable
    }

    /// Holds nothing back, so it is meant for large pieces.
    pub fn write(&mut self, bytes: &[u8]) -> Result<()> {
        let sink: &mut dyn Write = match &mut self.sink {
            Sink::Stdout => &mut io::stdout().lock(),
            Sink::Direct(file) => file,
            Sink::Replacement(file) => file,
        };
        sink.write_all(bytes).and_then(|()| sink.flush()).with_context(|| self.name.clone())
    }

    pub fn finish(self) -> Result<()> {
        match self.sink {
            Sink::Replacement(file) => file.commit().context(self.name),
            Sink::Stdout | Sink::Direct(_) => Ok(()),
        }
    }
}

impl Sink {
    fn open(path: &Path) -> io::Result<Self> {
        // Opening it also proves that the user may write it, which renaming would not ask.
        let existing = match File::options().append(true).open(path) {
            Ok(file) if !file.metadata()?.is_file() => return Ok(Self::Direct(file)),
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            result => result,
        };
        match replaceable_target(path) {
            Some(target) => AtomicWriteFile::open(target).map(Self::Replacement),
            None => existing.map(Self::Direct),
        }
    }
}

/// Where symbolic links lead, even if nothing is there yet. `None` for an open descriptor such
/// as `/dev/stdout`, whose holder would never see a replacement, and for a folder's name.
fn replaceable_target(path: &Path) -> Option<PathBuf> {
    let mut path = std::path::absolute(path).ok()?;
    for _ in 0..=MAX_LINKS {
        let folder = path.parent()?.canonicalize().ok()?;
        let names_folder = path.as_os_str().as_encoded_bytes().ends_with(b"/");
        if names_folder || folder.starts_with("/proc") || folder == Path::new("/dev/fd") {
            return None;
        }
        match fs::read_link(&path) {
            Ok(target) => path = folder.join(target),
            Err(_) => return Some(path),
        }
    }
    None
}

/// Whether the reader of our output has gone, as `head` does when it has had enough.
pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}
