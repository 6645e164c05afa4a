//! `nonet canon`

use anyhow::Result;
use clap::Args;
use nonet::report::{self, Format};

use crate::exit::Exit;
use crate::options::records::{RecordArgs, with_puzzle_formats};
use crate::stream::Stream;

const DETAILS: &str = "\
Prints each puzzle's minlex form: the smallest string among all its equivalent forms, a blank
counting as 0 and printed as `.`. Equivalent puzzles, and no others, get the same form.
Nothing is solved. The exit status is 1 if any was `invalid`.

Examples:
  nonet canon puzzles.txt
  nonet canon --format csv --keep bank.csv";

/// Print the form that equivalent puzzles have in common
#[derive(Args)]
#[command(after_help = DETAILS, mut_arg("format", with_puzzle_formats))]
pub struct Canon {
    #[command(flatten)]
    records: RecordArgs,
}

impl Canon {
    pub fn run(self, stream: Stream) -> Result<Exit> {
        self.records.run(stream, Format::Line, |_, records, style, page| {
            report::canonical(records, style, page);
            Exit::of_records(page.faults().len())
        })
    }
}
