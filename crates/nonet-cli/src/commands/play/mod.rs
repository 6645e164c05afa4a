//! `nonet play`
//!
//! `nonet-game` holds the rules and `app` what each action does. Neither knows of a terminal: `keys`
//! maps its input, `view` draws, and `session` joins them.

mod app;
mod chart;
mod import;
mod job;
mod keys;
mod menu;
mod session;
mod store;
mod terminal;
#[cfg(test)]
mod tests;
mod view;
mod windows;

use std::ffi::OsString;
use std::io::{self, IsTerminal};

use anyhow::{Context, Result, ensure};
use clap::Args;
use nonet::explain::Technique;
use nonet::format::Setup;
use nonet::generate::{Generator, Kind, VariantGenerator};
use nonet::rate::Grade;
use nonet_game::Game;

use crate::exit::Exit;
use crate::message;
use crate::options::variants::parse_size;
use crate::options::without::WithoutArg;
use crate::output::Output;
use crate::stream::input::Input;
use app::App;
use job::Job;
use store::Store;
use view::Theme;

const DETAILS: &str = "\
With no options, resumes the last game or offers the grades. In the game, ? shows the keys and q
quits. Every move is saved, and starting a new game keeps the unfinished one.
With INPUT, --size and --rules say what its text does not, as they do for solve.
--without holds for the hints of every game until you quit, and does not choose the puzzle.

Examples:
  nonet play
  nonet play --daily --grade hard
  nonet play --needs x-wing
  nonet play --grade expert --without uniqueness
  nonet play --size 6 --rules killer
  nonet play puzzle.sdk";

/// Play in the terminal, with hints that teach
#[derive(Args)]
#[command(after_help = DETAILS)]
pub struct Play {
    /// A puzzle or its link, a file or a picture that holds one, a saved game, or `-` for standard input
    #[arg(value_name = "INPUT", conflicts_with_all = ["grade", "seed", "daily", "needs"])]
    input: Option<OsString>,

    /// Ask for this grade: easy, medium, hard, expert or extreme [default: medium]
    #[arg(long)]
    grade: Option<Grade>,

    /// Ask for this many rows: 4, 6, 8, 9, 12 or 16 [default: 9]
    #[arg(long, value_name = "N", value_parser = parse_size, conflicts_with_all = ["daily", "needs"])]
    size: Option<usize>,

    /// Ask for these extra rules, with commas between [possible values: killer, jigsaw, x, windoku,
    /// anti-knight, anti-king, non-consecutive]
    #[arg(long, value_name = "RULES", value_delimiter = ',', conflicts_with_all = ["daily", "needs"])]
    rules: Vec<String>,

    /// The same number gives the same puzzle [default: draw one, and show it]
    #[arg(long, value_name = "NUMBER")]
    seed: Option<u64>,

    /// Play today's puzzle, which is the same for everyone
    #[arg(long, conflicts_with_all = ["seed", "needs"])]
    daily: bool,

    /// Ask for a puzzle that needs this technique; `nonet techniques` lists the names
    #[arg(long, value_name = "TECHNIQUE", value_parser = super::hint::technique)]
    needs: Option<Technique>,

    #[command(flatten)]
    without: WithoutArg,
}

impl Play {
    pub fn run(self, output: &Output) -> Result<Exit> {
        // After a puzzle on standard input, keys come from the controlling terminal.
        let has_keys = io::stdin().is_terminal() || self.input.as_ref().is_some_and(|it| it == "-");
        let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        ensure!(
            has_keys && output.is_terminal() && !is_dumb,
            "play needs a terminal; `nonet shell` plays by typed or piped commands"
        );
        let mut app = App::new(Store::of_user());
        app.without = self.without.techniques();
        self.begin(&mut app)?;
        let outcome = session::run(&mut app, Theme { has_color: output.takes_color() });
        for warning in app.close() {
            message::emit(&format!("nonet: {}\n", message::escape(&warning)));
        }
        outcome.map(|()| Exit::Fine)
    }

    fn begin(self, app: &mut App) -> Result<()> {
        if let Some(input) = self.input {
            let setup = Setup::default().with_rules(&self.rules.join(",")).context("--rules")?;
            let setup =
                self.size.into_iter().try_fold(setup, Setup::with_size).context("--size")?;
            let (job, notices) = import::from_input(Input::from_argument(input), &setup)?;
            app.notices.extend(notices);
            app.begin(job);
        } else if self.size.is_some() || !self.rules.is_empty() {
            let rules = Kind::parse_list(&self.rules.join(",")).context("--rules")?;
            let seed = self.seed.unwrap_or_else(job::drawn_seed);
            chart::check_kinds(&rules)?;
            let request = Game::request_any(self.size.unwrap_or(9), rules, self.grade, seed);
            VariantGenerator::new(&request).context("impossible request")?;
            app.job = Some(Job::GenerateAny(request));
        } else if self.daily {
            app.play_daily(job::today(), self.grade.unwrap_or(Grade::Medium));
        } else if self.grade.is_some() || self.seed.is_some() || self.needs.is_some() {
            let request = job::request(self.grade, self.needs, self.seed);
            Generator::new(&request).context("impossible request")?;
            app.job = Some(Job::Generate(request));
        } else {
            app.resume_last();
        }
        Ok(())
    }
}
