//! A named set of puzzles, and a temporary file that repeats it.

use std::fs;
use std::io::{Seek, SeekFrom, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use nonet::Grid;
use tempfile::NamedTempFile;

const MAX_FILE_BYTES: usize = 400_000_000;

pub struct Set {
    name: String,
    /// A puzzle a line, and nothing that a peer might not know to skip.
    text: String,
    puzzles: usize,
}

impl Set {
    pub fn read(path: &Path) -> Result<Self> {
        let text =
            fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?;
        Self::parse(&path.file_stem().unwrap_or_default().to_string_lossy(), &text)
    }

    pub fn parse(name: &str, text: &str) -> Result<Self> {
        let lines: Vec<&str> = text
            .trim_start_matches('\u{feff}')
            .lines()
            .map(str::trim)
            .filter(|line| !line.is_empty() && !line.starts_with('#'))
            .collect();
        ensure!(!lines.is_empty(), "{name} holds no puzzles");
        Ok(Self { name: name.to_owned(), text: lines.join("\n") + "\n", puzzles: lines.len() })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn puzzle_count(&self) -> usize {
        self.puzzles
    }

    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.text.lines()
    }

    pub fn puzzle(&self, index: usize) -> Option<&str> {
        self.lines().nth(index)
    }

    /// The grid at the start of each line.
    pub fn grids(&self) -> Result<Vec<Grid>> {
        let grid = |line: &str| line.get(..81).unwrap_or(line).parse().context(self.name.clone());
        self.lines().map(grid).collect()
    }

    /// The most copies that fit the cap on a temporary file, but at least one.
    pub fn max_copies(&self) -> usize {
        (MAX_FILE_BYTES / self.text.len()).max(1)
    }
}

/// One file serves every program in turn, so the cap holds however many there are.
pub struct Repeated<'a> {
    set: &'a Set,
    file: NamedTempFile,
    copies: usize,
}

impl<'a> Repeated<'a> {
    pub fn new(set: &'a Set) -> Result<Self> {
        let file = NamedTempFile::new().context("cannot create a temporary file")?;
        Ok(Self { set, file, copies: 0 })
    }

    /// Grows or shrinks the file to this many copies of the set.
    pub fn resize(&mut self, copies: usize) -> Result<&Path> {
        let file = self.file.as_file_mut();
        self.copies = self.copies.min(copies);
        file.set_len((self.copies * self.set.text.len()) as u64)?;
        file.seek(SeekFrom::End(0))?;
        while self.copies < copies {
            file.write_all(self.set.text.as_bytes()).context("cannot write a temporary file")?;
            self.copies += 1;
        }
        Ok(self.file.path())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_holds_whole_copies_of_the_puzzles_alone() {
        let set = Set::parse("set", "# comment\r\nfirst\r\n\r\nsecond").unwrap();
        let mut file = Repeated::new(&set).unwrap();
        for copies in [3, 1, 4] {
            let text = fs::read_to_string(file.resize(copies).unwrap()).unwrap();
            assert_eq!(text, "first\nsecond\n".repeat(copies));
        }
    }

    #[test]
    fn a_set_without_puzzles_is_refused() {
        assert!(Set::parse("set", "# comment\n\n").is_err());
    }
}
