//! Where results go: standard output, or a file that is replaced only when they are complete.

#[cfg(unix)]
mod access;
mod advice;
mod old_file;

use std::fs::{self, File};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use atomic_write_file::AtomicWriteFile;

use crate::args::Common;
use crate::message;
pub use old_file::Losses;
use old_file::OldFile;

/// As many links in a row as Linux follows.
const MAX_LINKS: usize = 40;

/// Dropping it without [`Output::finish`] leaves a file as it was.
pub struct Output {
    name: String,
    sink: Sink,
    /// Said once the output is complete, if its name suggests another `--format`.
    pub advice: Option<String>,
}

enum Sink {
    Stdout,
    /// A device, a pipe or an open descriptor, which cannot be replaced.
    Direct(File),
    /// With the file that is there now, if there is one.
    Replacement(AtomicWriteFile, Option<OldFile>),
}

impl Output {
    /// Where `-o` leads, on guard for the command's inputs.
    pub fn of_command(common: &Common) -> Result<Self> {
        let path = common.output.as_deref();
        let mut output = Self::open(path)?;
        output.advice = path.and_then(|path| advice::on_name(path, &common.unchosen_formats));
        if let Sink::Replacement(_, Some(old)) = &mut output.sink {
            old.compare(&common.reads).with_context(|| output.name.clone())?;
        }
        Ok(output)
    }

    pub fn open(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path.filter(|&path| path != "-") else {
            return Ok(Self {
                name: "standard output".to_owned(),
                sink: Sink::Stdout,
                advice: None,
            });
        };
        let name = path.display().to_string();
        let sink = Sink::open(path).with_context(|| name.clone())?;
        Ok(Self { name, sink, advice: None })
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
            Sink::Replacement(file, _) => file,
        };
        sink.write_all(bytes).and_then(|()| sink.flush()).with_context(|| self.name.clone())
    }

    pub fn finish(self) -> Result<()> {
        if let Sink::Replacement(file, old) = self.sink {
            #[cfg(unix)]
            if let Some(old) = &old {
                access::carry_over(old.handle.as_file(), &old.path, &file)
                    .with_context(|| format!("{}: cannot keep its permissions", self.name))?;
            }
            // Windows will not replace a file that is still open.
            let was_gzip = old.is_some_and(|old| old.is_gzip);
            file.commit().with_context(|| self.name.clone())?;
            if was_gzip {
                remark(&self.name, "was gzip, and is now plain text; gzip can compress it again");
            }
        }
        if let Some(advice) = self.advice {
            remark(&self.name, &advice);
        }
        Ok(())
    }

    /// Finishes, unless the file that is there holds more than an output with these losses.
    pub fn finish_despite(self, losses: Losses) -> Result<()> {
        match self.old_file().and_then(|old| old.reason_to_keep(losses)) {
            Some(reason) => self.abandon(&reason),
            None => self.finish()?,
        }
        Ok(())
    }

    /// Leaves a file as it was, and says so if there is one.
    pub fn abandon(self, reason: &str) {
        if self.old_file().is_some() {
            remark(&self.name, &format!("was left as it was: {reason}"));
        }
    }

    fn old_file(&self) -> Option<&OldFile> {
        match &self.sink {
            Sink::Replacement(_, old) => old.as_ref(),
            Sink::Stdout | Sink::Direct(_) => None,
        }
    }
}

fn remark(name: &str, predicate: &str) {
    message::emit(&format!("nonet: {} {predicate}\n", message::escape(name)));
}

impl Sink {
    fn open(path: &Path) -> io::Result<Self> {
        // Opening it also proves that the user may write it, which renaming would not ask.
        let existing = match File::options().append(true).open(path) {
            Ok(file) if !file.metadata()?.is_file() => return Ok(Self::Direct(file)),
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            result => result,
        };
        let Some(target) = replaceable_target(path) else { return existing.map(Self::Direct) };
        let Ok(existing) = existing else {
            return Ok(Self::Replacement(AtomicWriteFile::open(target)?, None));
        };
        #[cfg(unix)]
        let file = access::open_private(&target)?;
        #[cfg(not(unix))]
        let file = AtomicWriteFile::open(&target)?;
        Ok(Self::Replacement(file, Some(OldFile::new(target, existing)?)))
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
