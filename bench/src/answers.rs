//! Checks that programs agree on how many solutions each puzzle has.

use std::fmt;

use anyhow::{Context, Result, bail, ensure};

use crate::set::Set;

#[derive(Clone, Copy, PartialEq)]
enum Solutions {
    None,
    Unique,
    Several,
}

impl Solutions {
    fn parse(line: &str) -> Option<Self> {
        match line.trim() {
            "0" => Some(Self::None),
            "1" => Some(Self::Unique),
            count => {
                let count: u64 = count.strip_suffix('+').unwrap_or(count).parse().ok()?;
                (count >= 2).then_some(Self::Several)
            }
        }
    }
}

impl fmt::Display for Solutions {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::None => "0",
            Self::Unique => "1",
            Self::Several => "2+",
        })
    }
}

/// Holds every answer to the first that was given for the same puzzle.
pub struct Agreement<'a> {
    set: &'a Set,
    first_program: Option<String>,
    expected: Vec<Solutions>,
}

impl<'a> Agreement<'a> {
    pub fn new(set: &'a Set) -> Self {
        Self { set, first_program: None, expected: Vec::new() }
    }

    /// Checks what a program printed for `copies` copies of the set.
    pub fn check(&mut self, program: &str, copies: usize, output: &[u8]) -> Result<()> {
        let output = String::from_utf8_lossy(output);
        let puzzles = self.set.puzzle_count();
        let (printed, due) = (output.lines().count(), puzzles * copies);
        ensure!(printed == due, "{program} printed {printed} lines for {due} puzzles");

        let first_program = self.first_program.get_or_insert_with(|| program.to_owned());
        for (line, index) in output.lines().zip((0..puzzles).cycle()) {
            let puzzle =
                || format!("puzzle {} ({})", index + 1, self.set.puzzle(index).unwrap_or_default());
            let answer = Solutions::parse(line)
                .with_context(|| format!("{program} printed {line:?} for {}", puzzle()))?;
            match self.expected.get(index) {
                None => self.expected.push(answer),
                Some(&expected) if expected == answer => {}
                Some(expected) => bail!(
                    "answers differ on {}: {first_program} says {expected}, {program} says {answer}",
                    puzzle()
                ),
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check_against_peer(copies: usize, output: &str) -> Result<(), String> {
        let set = Set::parse("set", "a\nb\nc").unwrap();
        let mut agreement = Agreement::new(&set);
        agreement.check("peer", 1, b"0\n1\n2\n").unwrap();
        agreement.check("nonet", copies, output.as_bytes()).map_err(|error| error.to_string())
    }

    #[test]
    fn all_counts_from_two_up_agree() {
        assert_eq!(check_against_peer(2, "0\n1\n2+\n0\n1\n17\n"), Ok(()));
    }

    #[test]
    fn a_wrong_answer_in_a_later_copy_names_the_puzzle() {
        assert_eq!(
            check_against_peer(2, "0\n1\n2+\n0\n2+\n2+\n").unwrap_err(),
            "answers differ on puzzle 2 (b): peer says 1, nonet says 2+"
        );
    }

    #[test]
    fn missing_extra_and_unreadable_answers_fail() {
        for output in ["", "0\n1\n", "0\n1\n2\n0\n", "invalid\n1\n2\n", "0\n1+\n2\n"] {
            assert!(check_against_peer(1, output).is_err(), "{output:?}");
        }
    }
}
