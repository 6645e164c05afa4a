//! `nonet generate`

mod batches;

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use nonet::Symmetry;
use nonet::explain::Technique;
use nonet::generate::{Generator, Kind, Request, VariantGenerator, parse_givens, parse_ratings};
use nonet::rate::{Grade, Rating};
use nonet::report::Format;

use self::batches::{Batches, Order};
use super::hint;
use crate::exit::Exit;
use crate::message;
use crate::options::pattern;
use crate::options::records::puzzle_format_parser;
use crate::options::seconds::parse_seconds;
use crate::options::seed::SeedArgs;
use crate::options::variants::parse_size;
use crate::stream::Stream;
use crate::stream::input::Input;

const DETAILS: &str = "\
Prints puzzles that have exactly one solution and meet every option given. A puzzle depends only on
the seed, the options and its number, but may differ in a later release. CSV and JSON add its
number, clues, rating and grade. A RANGE is LOW-HIGH, one value, LOW- or -HIGH.
With --size or --rules, a puzzle needs every rule named, and has a grade but no rating. One with
rules is written as f-puzzles JSON. --rating, --needs, --clues, --minimal and --pattern
are then refused.
The exit status is 1 if the time ran out, and 2 if no puzzle can meet the request.

Examples:
  nonet generate -n 100 --seed 7 --grade hard -o hard.txt
  nonet generate -n 10 --needs x-wing --format grid
  nonet generate -n 3 --rating 8.0- --symmetry none --timeout 60 --format csv
  nonet generate --pattern pattern.txt
  nonet generate -n 12 --size 6 --grade easy --format grid
  nonet generate --rules killer,x --grade hard --format link";

/// Make puzzles to order
#[derive(Args)]
#[command(after_help = DETAILS)]
pub struct Generate {
    /// Make this many puzzles
    #[arg(short = 'n', long, default_value_t = 1)]
    count: u64,

    #[command(flatten)]
    seed: SeedArgs,

    /// Ask for this many rows: 4, 6, 8, 9, 12 or 16 [default: 9]
    #[arg(long, value_name = "N", value_parser = parse_size)]
    size: Option<usize>,

    #[arg(long, value_name = "RULES", help = rules_help())]
    rules: Vec<String>,

    /// Ask for this grade: easy, medium, hard, expert or extreme
    #[arg(long)]
    grade: Option<Grade>,

    /// Ask for a rating in this range, such as 4.2-5.0
    #[arg(long, value_name = "RANGE", value_parser = parse_ratings, allow_hyphen_values = true)]
    rating: Option<RangeInclusive<Rating>>,

    /// Ask for a puzzle that needs this technique; `nonet techniques` lists the names
    #[arg(long, value_name = "TECHNIQUE", value_parser = hint::technique)]
    needs: Option<Technique>,

    /// Ask for this symmetry of the clues
    #[arg(long, default_value = "rotate", ignore_case = true, value_parser = symmetry_parser())]
    symmetry: Symmetry,

    /// Ask for a number of clues in this range, such as 24-30
    #[arg(long, value_name = "RANGE", value_parser = parse_givens, allow_hyphen_values = true)]
    clues: Option<RangeInclusive<usize>>,

    /// Ask that no single clue can go
    #[arg(long)]
    minimal: bool,

    /// Ask for clues on just the cells of a drawing (x for a clue, . for a blank) or of a puzzle
    #[arg(long, value_name = "FILE", conflicts_with = "symmetry")]
    pattern: Option<OsString>,

    /// Start at puzzle number K; the first is 0
    #[arg(long, value_name = "K", default_value_t = 0)]
    skip: u64,

    /// Stop after this long, and keep the puzzles found
    #[arg(long, value_name = "SECONDS", value_parser = parse_seconds)]
    timeout: Option<Duration>,

    /// Write the output as FORMAT
    #[arg(long, default_value = "line", ignore_case = true, value_parser = puzzle_format_parser())]
    format: Format,
}

impl Generate {
    pub fn run(self, mut stream: Stream) -> Result<Exit> {
        let Self { count, skip, format, .. } = self;
        let end = skip.checked_add(count);
        let end = end.with_context(|| format!("--skip and -n add up to more than {}", u64::MAX))?;
        let order = self.order()?;

        let deadline = self.timeout.and_then(|timeout| Instant::now().checked_add(timeout));
        let found = Batches { order, numbers: skip..end, format, deadline }.write(&mut stream)?;
        if found > 0 || count == 0 {
            stream.output.finish()?;
        }
        if found == count {
            return Ok(Exit::Fine);
        }
        let noun = if count == 1 { "puzzle" } else { "puzzles" };
        message::emit(&format!("nonet: timed out with {found} of {count} {noun}\n"));
        Ok(Exit::BadRecords)
    }

    /// A seed is drawn, and reported, only for a request that can be met.
    fn order(&self) -> Result<Order> {
        let mut request = self.request()?;
        let varied = request.varied(self.size, &self.rules.join(","), "--");
        let Some(mut varied) = varied.context("impossible request")? else {
            Generator::new(&request).context("impossible request")?;
            request.seed = self.seed.resolve();
            return Ok(Order::Classic(request));
        };
        ensure!(
            !matches!(self.format, Format::Sdk | Format::Ss | Format::Pencil | Format::OpenSudoku),
            "this --format holds only classic 9x9 puzzles; use line, grid, link, csv or json"
        );
        VariantGenerator::new(&varied).context("impossible request")?;
        varied.seed = self.seed.resolve();
        Ok(Order::Variant(varied))
    }

    fn request(&self) -> Result<Request> {
        let mut request = Request::default();
        (request.grade, request.ratings) = (self.grade, self.rating.clone());
        (request.needs, request.symmetry) = (self.needs, self.symmetry);
        (request.clues, request.minimal) = (self.clues.clone(), self.minimal);
        let source = self.pattern.clone().map(Input::from_argument);
        request.pattern = source.map(pattern::read).transpose()?;
        Ok(request)
    }
}

fn rules_help() -> String {
    let names: Vec<_> = Kind::ALL.iter().map(|kind| kind.name()).collect();
    format!("Ask for these extra rules, with commas between: {}", names.join(", "))
}

fn symmetry_parser() -> impl TypedValueParser<Value = Symmetry> {
    PossibleValuesParser::new(Symmetry::all().map(Symmetry::name))
        .try_map(|name| name.parse::<Symmetry>())
}
