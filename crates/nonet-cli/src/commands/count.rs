//! `nonet count`

use anyhow::Result;
use clap::Args;
use nonet::report::{self, Format};

use crate::exit::Exit;
use crate::options::records::RecordArgs;
use crate::stream::Stream;

const DETAILS: &str = "\
Prints a line for each puzzle: the number of solutions, `N+` on reaching the limit, or `invalid`.
The exit status is 1 if any was `invalid`.

Example:
  nonet count --limit 2 puzzles.txt    # a proper puzzle prints 1";

/// Count the solutions of puzzles
#[derive(Args)]
#[command(after_help = DETAILS)]
pub struct Count {
    #[command(flatten)]
    records: RecordArgs,

    /// Stop at N solutions; 0 means no limit
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    limit: u64,
}

impl Count {
    pub fn run(self, stream: Stream) -> Result<Exit> {
        let limit = if self.limit == 0 { u64::MAX } else { self.limit };
        self.records.run(stream, Format::Line, move |solver, records, style, page| {
            report::counts(solver, records, limit, style, page);
            Exit::of_records(page.faults().len())
        })
    }
}
