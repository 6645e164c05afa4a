//! `nonet verify`

use std::sync::{Arc, Mutex};

use anyhow::Result;
use clap::Args;
use clap::builder::NonEmptyStringValueParser;
use nonet::format::PREDICTION;
use nonet::report::{self, Format, Totals};

use crate::exit::Exit;
use crate::message;
use crate::options::records::RecordArgs;
use crate::options::variants::{EffortArgs, SetupArgs};
use crate::stream::Stream;

const DETAILS: &str = "\
Reads a table or JSON with a column or field `prediction`, or lines of a puzzle and its prediction.
In a photo or a screenshot, the prediction is the grid as it is filled in.
Prints `correct`, `invalid` for a bad puzzle, or `wrong` and the first of these causes:
  malformed       the prediction is no grid of the puzzle's size
  changed-given   it has another digit than the puzzle gives
  clash           its digits break a rule
  blanks          it leaves cells empty
Any true solution of an ambiguous puzzle is correct. CSV and JSON add the number of cells that are
right, and the totals go to standard error. It takes any size and variant, as `solve` does.
The exit status is 1 unless every prediction is `correct`.

Examples:
  nonet verify predictions.csv    # exit status 1
  nonet verify --format csv --keep predictions.csv -o scored.csv    # exit status 1
  nonet verify --column solution predictions.csv";

/// Check proposed solutions, such as a model's, against their puzzles
#[derive(Args)]
#[command(after_help = DETAILS)]
pub struct Verify {
    #[command(flatten)]
    records: RecordArgs,

    /// The column or field that holds the proposed solutions
    #[arg(long, value_name = "NAME", default_value = PREDICTION, value_parser = NonEmptyStringValueParser::new())]
    column: String,

    #[command(flatten)]
    setup: SetupArgs,

    #[command(flatten)]
    effort: EffortArgs,
}

impl Verify {
    pub fn run(self, mut stream: Stream) -> Result<Exit> {
        stream.setup = self.setup.resolve()?.with_predictions(&self.column);
        let effort = self.effort.resolve(&stream);
        let totals = Arc::new(Mutex::new(Totals::default()));
        let shared = Arc::clone(&totals);
        let status =
            self.records.run(stream, Format::Line, move |solver, records, style, page| {
                let own = report::rulings(solver, records, style, &effort, page);
                shared.lock().expect("no worker has panicked").add(&own);
                if own.is_perfect() { Exit::Fine } else { Exit::BadRecords }
            })?;
        let totals = *totals.lock().expect("no worker has panicked");
        if totals.rounded() > 0 {
            message::emit(&format!(
                "nonet: warning: {} of the predictions became numbers and lost their digits; keep \
                 the column as text, in pandas with dtype=str\n",
                totals.rounded()
            ));
        }
        if totals.records() > 0 {
            message::emit(&format!("nonet: {totals}\n"));
        }
        Ok(status)
    }
}
