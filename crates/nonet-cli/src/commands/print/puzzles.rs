//! Finds the puzzles that can be printed, with their solutions and grades.

use std::collections::HashMap;

use anyhow::{Result, anyhow, ensure};
use nonet::format::{Cause, Chunk, Form, Parser, ReadError, Record, place};
use nonet::report::{Effort, doubt, warnings};
use nonet::{Answer, Grid, Outcome, Solution, Solver, Status, Stopped, Sudoku, pipeline};
use nonet_pdf::{AnyEntry, Book, Design, Grader};

use crate::exit::Exit;
use crate::message::{self, Complaints};
use crate::stream::Stream;
use crate::stream::input::Inputs;
use crate::stream::source::Source;

/// Keeps chunks small, so that reading stops soon after the last puzzle that is wanted.
const CHUNK_DIVISOR: usize = 16;
/// How many classic puzzles a worker grades at a time. A variant may take as long as all of them.
const GRADED_TOGETHER: usize = 32;
const SEVERAL: &str = "its givens have several solutions";
const TIMED_OUT: &str = "its time ran out";

/// A puzzle with its only solution.
pub enum Solved {
    Classic {
        givens: Grid,
        solution: Grid,
    },
    /// `place` is its input and line, in case it has to be left out later.
    Variant {
        sudoku: Box<Sudoku>,
        solution: Solution,
        place: String,
    },
}

/// A puzzle, with what its record says of it.
pub struct Found {
    pub solved: Solved,
    /// Its place among all the records, from 1.
    pub number: usize,
    /// Only if names are wanted.
    pub name: Option<String>,
}

/// It reports whatever it leaves out.
pub struct Gatherer<'a> {
    stream: &'a Stream,
    effort: Effort,
    complaints: Complaints,
    wants_names: bool,
    records: usize,
    left_out: usize,
    /// Each variant so far, with its place. Small grids have few puzzles, and come up again.
    seen: HashMap<String, String>,
}

impl<'a> Gatherer<'a> {
    pub fn new(stream: &'a Stream, effort: Effort, wants_names: bool) -> Self {
        let (complaints, seen) = (Complaints::capped(), HashMap::new());
        Self { stream, effort, complaints, wants_names, records: 0, left_out: 0, seen }
    }

    pub fn finish(self) -> Exit {
        Exit::of_records(self.left_out)
    }

    /// The first `most` puzzles that have one solution.
    pub fn read(&mut self, inputs: Inputs, form: Form, most: usize) -> Result<Vec<Found>> {
        let mut source = Source::new(inputs.into_list(), form, 1, CHUNK_DIVISOR);
        source.setup.clone_from(&self.stream.setup);
        let (mut chunk, mut parser) = (Chunk::default(), Parser::default());
        let (mut solver, mut puzzles) = (Solver::with_backend(self.stream.backend), Vec::new());
        while puzzles.len() < most {
            match source.fill(&mut chunk) {
                Ok(true) => {}
                Ok(false) => break,
                Err(error) => {
                    let was_read = matches!(error, ReadError::NoPuzzle | ReadError::NotText(_));
                    let failure = anyhow!("{}: {error}", source.name());
                    ensure!(was_read, failure);
                    self.leave_out(&message::of_failure(&failure));
                    continue;
                }
            }
            let (records, name) = (parser.parse(&chunk), source.name());
            for doubt in warnings(&records).iter().filter(|it| it.cause != Cause::Alternating) {
                self.complaints.emit(&message::of_warning(&name, doubt));
            }
            let mut unread = records.iter();
            while unread.len() > 0 && puzzles.len() < most {
                let batch: Vec<_> = unread.by_ref().take(most - puzzles.len()).collect();
                puzzles.extend(self.solve(&mut solver, &batch, &name));
            }
        }
        Ok(puzzles)
    }

    /// Only the givens are printed, so they alone must settle the solution.
    fn solve(&mut self, solver: &mut Solver, records: &[Record<'_>], name: &str) -> Vec<Found> {
        let variants: Vec<_> =
            records.iter().filter_map(Record::variant).map(Sudoku::as_set).collect();
        let outcomes = self.effort.on_each(&variants, Sudoku::solve_until);
        let (mut variants, mut puzzles) = (variants.into_iter().zip(outcomes), Vec::new());
        for &record in records {
            let solved = match record.variant().and_then(|_| variants.next()) {
                Some((sudoku, outcome)) => {
                    self.warn(record, &sudoku, outcome.as_ref().ok(), name);
                    judge_variant(record, sudoku, outcome, name)
                }
                None => solve_classic(solver, record, name),
            };
            self.records += 1;
            match solved {
                Ok(solved) => {
                    let name = self.wants_names.then(|| record.details().name).flatten();
                    puzzles.push(Found { solved, number: self.records, name });
                }
                Err(complaint) => self.leave_out(&format!("{complaint}\n")),
            }
        }
        puzzles
    }

    /// Says why a variant may not be the puzzle that its setter, or the book, meant.
    fn warn(&mut self, record: Record<'_>, sudoku: &Sudoku, outcome: Option<&Outcome>, name: &str) {
        // Those of a record with a position are among its chunk's.
        let own = sudoku.warnings().iter().filter(|_| record.position().is_err());
        let differs = match outcome {
            Some(Outcome::Unique(ours)) => {
                sudoku.solution_warning(Status::Unique, Some(ours.digits()))
            }
            _ => None,
        };
        let earlier = self.seen.insert(sudoku.pack(), place(name, record.line()));
        let repeats = earlier.map(|place| format!("this is the same puzzle as at {place}"));
        for warning in own.map(String::as_str).chain(differs).chain(repeats.as_deref()) {
            self.complaints.emit(&message::of_warning(name, &doubt(record, warning)));
        }
    }

    /// The entries of those that get their grade in time, and that the book has room for.
    pub fn grade(
        &mut self,
        puzzles: &[Found],
        design: &Design,
        book: &Book<'_>,
    ) -> Result<Vec<AnyEntry>> {
        let (backend, effort) = (self.stream.backend, self.effort.clone());
        let new_worker = || {
            let (mut grader, effort) =
                (Grader::new(design, Solver::with_backend(backend)), &effort);
            move |puzzles: &[Found]| -> Vec<Result<AnyEntry, String>> {
                let entries = puzzles.iter().map(|Found { solved, name, .. }| {
                    let name = name.as_deref().unwrap_or_default();
                    match solved {
                        &Solved::Classic { givens, solution } => Ok(effort
                            .timed(|stop| grader.classic(givens, solution, stop))
                            .with_name(name)),
                        Solved::Variant { sudoku, solution, place } => {
                            let entry = grade_variant(sudoku, solution, name, effort, book);
                            entry.map_err(|cause| format!("{place}: left out: {cause}\n"))
                        }
                    }
                });
                entries.collect()
            }
        };
        let are_classic = puzzles.iter().all(|it| matches!(it.solved, Solved::Classic { .. }));
        let together = if are_classic { GRADED_TOGETHER } else { 1 };
        let mut entries = Vec::with_capacity(puzzles.len());
        pipeline::run_slice(self.stream.workers, puzzles, together, new_worker, |graded| {
            for entry in graded {
                match entry {
                    Ok(entry) => entries.push(entry),
                    Err(complaint) => self.leave_out(&complaint),
                }
            }
            anyhow::Ok(())
        })?;
        Ok(entries)
    }

    fn leave_out(&mut self, complaint: &str) {
        self.complaints.emit(complaint);
        self.left_out += 1;
    }
}

fn solve_classic(solver: &mut Solver, record: Record<'_>, name: &str) -> Result<Solved, String> {
    let givens = *record.position().map_err(|fault| fault.within(name).to_string())?.givens();
    match solver.solve(&givens) {
        Answer::Unique(solution) => Ok(Solved::Classic { givens, solution }),
        Answer::Multiple(_) => Err(left_out(record, name, SEVERAL)),
        Answer::None => Err(unsolvable(record, name)),
    }
}

fn judge_variant(
    record: Record<'_>,
    sudoku: Sudoku,
    outcome: Result<Outcome, Stopped>,
    name: &str,
) -> Result<Solved, String> {
    match outcome {
        Ok(Outcome::Unique(solution)) => {
            let place = place(name, record.line());
            Ok(Solved::Variant { sudoku: Box::new(sudoku), solution, place })
        }
        Ok(Outcome::Multiple(_)) => Err(left_out(record, name, SEVERAL)),
        Ok(_) => Err(unsolvable(record, name)),
        Err(Stopped) => Err(left_out(record, name, TIMED_OUT)),
    }
}

fn grade_variant(
    sudoku: &Sudoku,
    solution: &Solution,
    name: &str,
    effort: &Effort,
    book: &Book<'_>,
) -> Result<AnyEntry, String> {
    let graded = effort.timed(|stop| sudoku.rate_until(stop)).map_err(|Stopped| TIMED_OUT)?;
    let entry = AnyEntry::new(sudoku, solution.clone(), graded.expect("it has one solution").grade);
    let entry = entry.with_name(name);
    let advise =
        |error| format!("{error}; use a larger --paper, such as letter, or less of any --gutter");
    book.check_room(&entry).map(|()| entry).map_err(advise)
}

fn unsolvable(record: Record<'_>, name: &str) -> String {
    let clash = record.clash().map(|clash| clash.within(name).to_string());
    clash.unwrap_or_else(|| left_out(record, name, "its givens have no solution"))
}

fn left_out(record: Record<'_>, name: &str, cause: &str) -> String {
    format!("{}: left out: {cause}", place(name, record.line()))
}
