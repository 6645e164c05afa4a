//! The options of the commands that take other sizes and rules.

use std::time::Duration;

use anyhow::{Context, Result};
use clap::Args;
use nonet::GridRule;
use nonet::format::Setup;
use nonet::pipeline::Crew;
use nonet::report::Effort;

use super::seconds::parse_seconds;
use crate::stream::Stream;

/// What a puzzle's own text does not say.
#[derive(Args)]
pub struct SetupArgs {
    #[arg(long, value_name = "RULES", help = rules_help())]
    rules: Vec<String>,

    /// Read plain cells as a grid of N rows wherever they can be, even among 9x9 puzzles
    #[arg(long, value_name = "N", value_parser = parse_size)]
    size: Option<usize>,

    /// Give plain puzzles boxes of this many rows and columns, such as 2x3
    #[arg(long, value_name = "RxC")]
    boxes: Option<String>,
}

#[derive(Args)]
pub struct EffortArgs {
    /// Give up on a puzzle after this long
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    puzzle_timeout: Option<Duration>,
}

impl SetupArgs {
    pub fn resolve(&self) -> Result<Setup> {
        let mut setup = Setup::default().with_rules(&self.rules.join(",")).context("--rules")?;
        if let Some(size) = self.size {
            setup = setup.with_size(size).context("--size")?;
        }
        if let Some(boxes) = &self.boxes {
            setup = setup.with_boxes(boxes).context("--boxes")?;
        }
        Ok(setup)
    }
}

impl EffortArgs {
    pub fn resolve(&self, stream: &Stream) -> Effort {
        let mut effort = Effort::default();
        (effort.timeout, effort.crew) = (self.puzzle_timeout, Crew::new(stream.workers));
        effort
    }
}

fn rules_help() -> String {
    let names: Vec<_> = GridRule::ALL.iter().map(|rule| rule.name()).collect();
    format!("Add these rules to every puzzle, with commas between: {}", names.join(", "))
}

/// A number of rows, or a square such as `6x6`.
pub fn parse_size(text: &str) -> Result<usize, String> {
    let (rows, columns) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let size = rows.parse().ok().filter(|_| rows == columns);
    size.ok_or_else(|| "expected a number of rows, such as 6".to_owned())
}
