//! The progress bar of a long run, on standard error if that is a terminal.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::input::Input;

/// A run that is over sooner shows nothing.
const DELAY: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(200);

/// Dropping it clears the bar.
pub struct Progress {
    bar: ProgressBar,
    /// The thread that draws, and the channel whose closing ends it.
    painter: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    pub fn hidden() -> Self {
        Self { bar: ProgressBar::hidden(), painter: None }
    }

    pub fn start(inputs: &[Input]) -> Self {
        let size: Option<u64> = inputs.iter().map(Input::size).sum();
        let template = match size {
            Some(_) => "{wide_bar} {percent:>3}%  {msg}{prefix}",
            None => "{spinner} {elapsed}  {msg}",
        };
        Self::show(size, template)
    }

    /// For a run that makes this many puzzles. The time moves even while the count does not.
    pub fn towards(total: u64) -> Self {
        Self::show(Some(total), "{wide_bar} {human_pos} of {human_len} puzzles, {elapsed_precise}")
    }

    fn show(size: Option<u64>, template: &str) -> Self {
        if !io::stderr().is_terminal() {
            return Self::hidden();
        }
        let style = ProgressStyle::with_template(template).expect("the template is well formed");
        let bar = ProgressBar::with_draw_target(size, ProgressDrawTarget::hidden());
        bar.set_style(style);
        let (running, ended) = mpsc::channel();
        let painted = bar.clone();
        let paint = move || {
            let outlasts = |time| ended.recv_timeout(time) == Err(RecvTimeoutError::Timeout);
            if outlasts(DELAY) {
                painted.set_draw_target(ProgressDrawTarget::stderr());
                while outlasts(TICK) {
                    painted.tick();
                }
            }
        };
        let painter = thread::Builder::new().spawn(paint).ok().map(|thread| (running, thread));
        Self { bar, painter }
    }

    /// Both numbers count from the start of the run.
    pub fn advance(&self, bytes: u64, records: u64) {
        if self.painter.is_none() || bytes == 0 {
            return;
        }
        // Averages over the whole run, because chunks are finished in bursts.
        let seconds = self.bar.elapsed().as_secs_f64();
        let rate = HumanCount((records as f64 / seconds).round() as u64);
        let bytes_left = self.bar.length().unwrap_or(0).saturating_sub(bytes);
        let left = (seconds * bytes_left as f64 / bytes as f64).ceil() as u64;
        self.bar.set_position(bytes);
        self.bar.set_message(format!("{} puzzles, {rate}/s", HumanCount(records)));
        self.bar.set_prefix(format!(", {}:{:02} left", left / 60, left % 60));
    }

    /// How many of the puzzles have been made so far.
    pub fn count(&self, puzzles: u64) {
        self.bar.set_position(puzzles);
    }

    /// Takes the bar off the screen while `write` uses it.
    pub fn suspend<T>(&self, write: impl FnOnce() -> T) -> T {
        self.bar.suspend(write)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((running, thread)) = self.painter.take() {
            drop(running);
            thread.join().ok();
            self.bar.finish_and_clear();
        }
    }
}
