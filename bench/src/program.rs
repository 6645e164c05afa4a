//! A command line to time, with a place in it for the puzzle file.

use std::env;
use std::fs::File;
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::str::FromStr;
use std::time::{Duration, Instant};

use anyhow::{Context, Error, Result, ensure};

/// Stands for the puzzle file in a program's arguments.
pub const FILE: &str = "{}";

#[derive(Clone, Debug, PartialEq)]
pub struct Program {
    name: String,
    executable: PathBuf,
    arguments: Vec<String>,
    environment: Vec<(String, String)>,
}

/// One finished process.
pub struct Run {
    pub elapsed: Duration,
    pub output: Vec<u8>,
}

impl Program {
    pub fn new(
        name: &str,
        executable: impl Into<PathBuf>,
        arguments: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        Self {
            name: name.to_owned(),
            executable: executable.into(),
            arguments: arguments.into_iter().map(Into::into).collect(),
            environment: Vec::new(),
        }
    }

    pub fn with_env(mut self, variable: &str, value: &str) -> Self {
        self.environment.push((variable.to_owned(), value.to_owned()));
        self
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Times the process from start to exit. Its output goes to a file, since draining a pipe
    /// would compete with it for the processor.
    pub fn run(&self, puzzles: &Path) -> Result<Run> {
        let puzzles = puzzles.to_str().context("the puzzle file's path is not UTF-8")?;
        let mut output = tempfile::tempfile()?;
        let mut command = Command::new(&self.executable);
        command
            .args(self.arguments.iter().map(|argument| argument.replace(FILE, puzzles)))
            .envs(self.environment.iter().cloned())
            .stdin(Stdio::null())
            .stdout(output.try_clone()?);

        let start = Instant::now();
        let status = command.status();
        let elapsed = start.elapsed();

        let status = status.with_context(|| format!("cannot run {}", self.executable.display()))?;
        ensure!(status.success(), "{} failed ({status})", self.name);
        Ok(Run { elapsed, output: read_from_start(&mut output)? })
    }

    /// As [`Self::run`], on one puzzle.
    pub fn run_on(&self, puzzle: &str) -> Result<Run> {
        let mut file = tempfile::NamedTempFile::new()?;
        writeln!(file, "{puzzle}")?;
        self.run(file.path())
    }
}

fn read_from_start(file: &mut File) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Parses `NAME=COMMAND {}`. Quotes work as in a shell, but no shell is started and timed.
impl FromStr for Program {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (name, command) = text.split_once('=').context("expected NAME=COMMAND {}")?;
        ensure!(!name.is_empty(), "the name is empty");
        let words = shlex::split(command).context("the command has an unclosed quote")?;
        let (executable, arguments) = words.split_first().context("the command is empty")?;
        ensure!(
            arguments.iter().any(|argument| argument.contains(FILE)),
            "the command needs {FILE} where the puzzle file goes"
        );
        Ok(Self::new(name, executable, arguments))
    }
}

/// Where Cargo puts nonet when it builds the workspace.
pub fn nonet_beside_bench() -> Result<PathBuf> {
    let nonet = env::current_exe()?.with_file_name(format!("nonet{}", env::consts::EXE_SUFFIX));
    ensure!(
        nonet.exists(),
        "{} is missing: run `cargo build --release --workspace`, or give --nonet",
        nonet.display()
    );
    Ok(nonet)
}

/// What `--version` prints, on one line.
pub fn version(executable: &Path) -> Result<String> {
    let output = Command::new(executable)
        .arg("--version")
        .stderr(Stdio::inherit())
        .output()
        .with_context(|| format!("cannot run {}", executable.display()))?;
    ensure!(output.status.success(), "{} --version failed", executable.display());
    Ok(String::from_utf8_lossy(&output.stdout).split_whitespace().collect::<Vec<_>>().join(" "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_command_line_keeps_quoted_words_and_later_equals_signs() {
        let program: Program = "rival='my solver' --limit=2 {}".parse().unwrap();
        assert_eq!(program, Program::new("rival", "my solver", ["--limit=2", "{}"]));
    }

    #[test]
    fn incomplete_command_lines_are_refused() {
        for text in ["solver {}", "=solver {}", "rival=", "rival=solver", "rival='solver {}"] {
            assert!(text.parse::<Program>().is_err(), "{text}");
        }
    }
}
