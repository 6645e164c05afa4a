//! A collection's ratings, counted and drawn.

use std::collections::BTreeMap;
use std::fmt;

use crate::check::Status;
use crate::rate::{Grade, Outcome, Rating};

const LONGEST_BAR: u64 = 40;

/// How many puzzles have each rating. It displays as a bar for each rating, and then for each
/// grade. [`Ratings::tally`](super::Ratings::tally) makes one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Histogram {
    counts: BTreeMap<Bin, u64>,
}

/// In the order drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Bin {
    Rated(Rating),
    AtLeast(Rating),
    Unrated(Status),
}

impl Histogram {
    /// Adds the puzzles of another.
    pub fn merge(&mut self, other: &Self) {
        for (&bin, count) in &other.counts {
            *self.counts.entry(bin).or_default() += count;
        }
    }

    /// An invalid record has no outcome.
    pub(super) fn count(&mut self, outcome: Option<&Outcome>) {
        let bin = match outcome {
            Some(Outcome::Rated(rated)) => Bin::Rated(rated.rating),
            Some(Outcome::AtLeast(bound)) => Bin::AtLeast(*bound),
            _ => Bin::Unrated(outcome.map_or(Status::Invalid, Status::from)),
        };
        *self.counts.entry(bin).or_default() += 1;
    }

    fn by_rating(&self) -> Vec<(String, u64)> {
        let row = |(bin, &count): (&Bin, &u64)| match bin {
            Bin::Rated(rating) => Some((format!("{rating:>4} {}", Grade::of(*rating)), count)),
            Bin::AtLeast(bound) => Some((format!(">={bound}"), count)),
            _ => None,
        };
        self.counts.iter().filter_map(row).collect()
    }

    fn by_grade(&self) -> Vec<(String, u64)> {
        let mut rows: Vec<(String, u64)> = Vec::new();
        for (bin, &count) in &self.counts {
            let label = match bin {
                Bin::Rated(rating) => Grade::of(*rating).name(),
                Bin::AtLeast(_) => Status::Timeout.word(),
                Bin::Unrated(status) => status.word(),
            };
            match rows.last_mut() {
                Some(last) if last.0 == label => last.1 += count,
                _ => rows.push((label.to_owned(), count)),
            }
        }
        rows
    }
}

impl fmt::Display for Histogram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let total: u64 = self.counts.values().sum();
        let width = total.to_string().len();
        for rows in [self.by_rating(), self.by_grade()] {
            let Some(most) = rows.iter().map(|row| row.1).max() else { continue };
            for (label, count) in rows {
                let share = 100.0 * count as f64 / total as f64;
                let bar = "#".repeat((count * LONGEST_BAR).div_ceil(most) as usize);
                writeln!(f, "{label:<12}  {count:>width$}  {share:>5.1}%  {bar}")?;
            }
            writeln!(f)?;
        }
        writeln!(f, "{:<12}  {total}", "total")
    }
}
