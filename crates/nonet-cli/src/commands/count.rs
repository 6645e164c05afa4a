//! `nonet count`

use anyhow::Result;
use clap::Args;
use nonet::report::{self, Format};

use crate::exit::Exit;
use crate::options::records::RecordArgs;
use crate::options::variants::{EffortArgs, SetupArgs};
use crate::stream::Stream;

const DETAILS: &str = "\
Prints a line for each puzzle: the number of solutions, `N+` on reaching the limit, `invalid` or
`timeout`. It takes any size and variant, as `solve` does.
The exit status is 1 if any was `invalid` or `timeout`.

Examples:
  nonet count --limit 2 puzzles.txt    # a proper puzzle prints 1
  nonet count --rules x,anti-king ................";

/// Count the solutions of puzzles
#[derive(Args)]
#[command(after_help = DETAILS)]
pub struct Count {
    #[command(flatten)]
    records: RecordArgs,

    #[command(flatten)]
    setup: SetupArgs,

    #[command(flatten)]
    effort: EffortArgs,

    /// Stop at N solutions; 0 means no limit
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    limit: u64,
}

impl Count {
    pub fn run(self, mut stream: Stream) -> Result<Exit> {
        stream.setup = self.setup.resolve()?;
        let effort = self.effort.resolve(&stream);
        let limit = if self.limit == 0 { u64::MAX } else { self.limit };
        self.records.run(stream, Format::Line, move |solver, records, style, page| {
            report::counts_within(solver, records, limit, style, &effort, page);
            Exit::of_records(page.faults().len() + page.undecided())
        })
    }
}
