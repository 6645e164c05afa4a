//! `--near`: the puzzles to start from, and the one search that goes on from them.

use std::time::Instant;

use anyhow::{Context, Result};
use nonet::format::{Fault, Form, OwnedRecord};
use nonet::generate::{Near, Request};
use nonet::pipeline::Crew;
use nonet::report::Page;
use nonet::{Grid, Solver};

use super::batches::Batches;
use super::sink::Sink;
use crate::message::{self, Complaints};
use crate::stream::input::{self, Input};

pub struct Starts {
    pub near: Near,
    /// How many records were reported and left out.
    pub unfit: u64,
}

impl Starts {
    pub fn read(inputs: Vec<Input>, solver: &mut Solver) -> Result<Self> {
        let (mut starts, mut unfit, mut complaints) = (Vec::new(), 0, Complaints::capped());
        for input in inputs {
            let name = input.name();
            let form = if matches!(input, Input::Puzzle(_)) { Form::Argument } else { Form::Auto };
            for record in input::reader(input.open().with_context(|| name.clone())?.bytes, form) {
                let record = record.with_context(|| name.clone())?;
                for warning in record.picture_warnings() {
                    complaints.emit(&message::of_warning(&name, warning));
                }
                match start_of(&record, solver) {
                    Ok(start) => starts.push(start),
                    Err(fault) => {
                        unfit += 1;
                        complaints
                            .emit(&(message::escape(&fault.within(&name).to_string()) + "\n"));
                    }
                }
            }
        }
        Ok(Self { near: Near::new(solver, &starts).context("--near")?, unfit })
    }

    /// Writes the puzzles that are found in time. Those that are skipped have to be found too.
    pub fn write(&mut self, request: &Request, batches: &Batches, sink: &mut Sink) -> Result<()> {
        let Batches { numbers, listing, deadline, backend, workers } = batches;
        let stop = || deadline.is_some_and(|deadline| Instant::now() >= deadline);
        let search = self.near.search(request, Crew::new(*workers))?;
        let (mut solver, mut page) = (Solver::with_backend(*backend), Page::default());
        for numbered in search.numbered(numbers.clone(), &stop) {
            page.clear();
            listing.classics(&mut solver, &numbered, None, &mut page);
            sink.write(&page, numbered.len() as u64)?;
        }
        Ok(())
    }
}

/// The record's givens, or else the place and the reason why they will not do.
fn start_of(record: &OwnedRecord, solver: &mut Solver) -> Result<Grid, Fault> {
    let unfit = |cause: &str| record.fault(format!("--near {cause}"));
    if record.variant().is_some() {
        return Err(unfit("is only for classic 9x9 puzzles"));
    }
    let givens = *record.position().map_err(Fault::clone)?.givens();
    match solver.count(&givens, 2) {
        0 => Err(record.clash().unwrap_or(unfit("needs a solution, and this puzzle has none"))),
        1 => Ok(givens),
        _ => Err(unfit("needs one solution, and this puzzle has several")),
    }
}
