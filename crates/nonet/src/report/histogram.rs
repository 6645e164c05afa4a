//! A collection's ratings, counted and drawn.

use std::collections::BTreeMap;
use std::fmt;

use super::ratings::Difficulty;
use crate::check::Status;
use crate::explain::Technique;
use crate::rate::{Grade, Outcome, Rating};

const LONGEST_BAR: u64 = 40;
/// It fits any rating with its grade.
const LABEL_WIDTH: usize = 12;

/// How many puzzles have each rating. It displays as a bar for each rating and for each hardest
/// technique of the variants, and then for each grade. [`Ratings::tally`](super::Ratings::tally) makes one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Histogram {
    counts: BTreeMap<Bin, u64>,
}

/// In the order drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Bin {
    Rated(Rating),
    Graded(Grade, Technique),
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

    pub(super) fn count(&mut self, difficulty: &Difficulty<'_>) {
        let bin = match difficulty {
            Difficulty::Classic(Outcome::Rated(rated)) => Bin::Rated(rated.rating),
            Difficulty::Classic(Outcome::AtLeast(bound)) => Bin::AtLeast(*bound),
            Difficulty::Graded(_, graded) => Bin::Graded(graded.grade, graded.technique),
            _ => Bin::Unrated(difficulty.status()),
        };
        *self.counts.entry(bin).or_default() += 1;
    }

    fn by_rating(&self) -> Vec<(String, u64)> {
        let row = |(bin, &count): (&Bin, &u64)| match bin {
            Bin::Rated(rating) => Some((format!("{rating:>4} {}", Grade::of(*rating)), count)),
            Bin::Graded(grade, technique) => Some((format!("{technique} {grade}"), count)),
            Bin::AtLeast(bound) => Some((format!(">={bound}"), count)),
            _ => None,
        };
        self.counts.iter().filter_map(row).collect()
    }

    fn by_grade(&self) -> Vec<(String, u64)> {
        let mut rows: BTreeMap<Result<Grade, Option<Status>>, u64> = BTreeMap::new();
        for (bin, &count) in &self.counts {
            let row = match *bin {
                Bin::Rated(rating) => Ok(Grade::of(rating)),
                Bin::Graded(grade, _) => Ok(grade),
                // Those that timed out come before the other statuses.
                Bin::AtLeast(_) | Bin::Unrated(Status::Timeout) => Err(None),
                Bin::Unrated(status) => Err(Some(status)),
            };
            *rows.entry(row).or_default() += count;
        }
        let word = |status: Option<Status>| status.unwrap_or(Status::Timeout).word();
        rows.into_iter()
            .map(|(row, count)| (row.map_or_else(word, Grade::name).into(), count))
            .collect()
    }
}

impl fmt::Display for Histogram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let total: u64 = self.counts.values().sum();
        let width = total.to_string().len();
        let charts = [self.by_rating(), self.by_grade()];
        let margin = charts.iter().flatten().map(|row| row.0.len()).fold(LABEL_WIDTH, usize::max);
        for rows in charts {
            let Some(most) = rows.iter().map(|row| row.1).max() else { continue };
            for (label, count) in rows {
                let share = 100.0 * count as f64 / total as f64;
                let bar = "#".repeat((count * LONGEST_BAR).div_ceil(most) as usize);
                writeln!(f, "{label:<margin$}  {count:>width$}  {share:>5.1}%  {bar}")?;
            }
            writeln!(f)?;
        }
        writeln!(f, "{:<margin$}  {total}", "total")
    }
}
