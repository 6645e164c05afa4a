//! Many puzzles from Python, shared out among threads.

use std::io;
use std::ops::{Range, RangeInclusive};
use std::sync::Mutex;

use nonet::{Grid, Position, pipeline};
use numpy::PyReadonlyArray1;
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};
use pyo3::types::{PyList, PyString};

use crate::interrupt::{SharedStop, check, workers};
use crate::position::{CELLS, decode};

/// Several chunks for each worker even out their loads.
const CHUNKS_PER_WORKER: usize = 2;

/// A chunk's first index, and its share of the output.
type Task<'a, Row, Count> = (usize, Mutex<(&'a mut [Row], &'a mut [Count])>);

/// Keeps Python's objects alive while the GIL is released.
pub enum Held<'py> {
    Cells(PyReadonlyArray1<'py, u8>),
    Items(Vec<Item>),
}

pub enum Item {
    Text(PyBackedStr),
    Position(PyBackedBytes),
    Invalid,
}

#[derive(Clone, Copy)]
pub enum Batch<'a> {
    Cells(&'a [[u8; CELLS]]),
    Items(&'a [Item]),
}

impl<'py> Held<'py> {
    pub fn new(puzzles: &Bound<'py, PyAny>) -> PyResult<Self> {
        let Ok(list) = puzzles.cast::<PyList>() else {
            return Ok(Self::Cells(puzzles.extract()?));
        };
        let item = |item: Bound<'_, PyAny>| {
            if item.is_instance_of::<PyString>() {
                item.extract().map_or(Item::Invalid, Item::Text)
            } else {
                item.extract().map_or(Item::Invalid, Item::Position)
            }
        };
        let mut items = Vec::new();
        items.try_reserve_exact(list.len()).map_err(io::Error::from)?;
        items.extend(list.iter().map(item));
        Ok(Self::Items(items))
    }

    pub fn batch(&self) -> PyResult<Batch<'_>> {
        Ok(match self {
            Self::Cells(cells) => Batch::Cells(cells.as_slice()?.as_chunks().0),
            Self::Items(items) => Batch::Items(items),
        })
    }
}

impl Item {
    fn position(&self) -> Option<Position> {
        match self {
            Self::Text(text) => Position::read(text.as_bytes()).ok(),
            Self::Position(bytes) => decode(bytes),
            Self::Invalid => None,
        }
    }
}

impl Batch<'_> {
    pub fn len(self) -> usize {
        match self {
            Self::Cells(cells) => cells.len(),
            Self::Items(items) => items.len(),
        }
    }

    /// Has workers fill in a row and a count for each puzzle, a chunk at a time, until stopped.
    ///
    /// What is malformed reaches them as a position whose givens clash.
    pub fn answer<Row: Send, Count: Send, Worker: FnMut(&[Position], &mut [Row], &mut [Count])>(
        self,
        (rows, counts): (&mut [Row], &mut [Count]),
        threads: usize,
        chunk_lengths: RangeInclusive<usize>,
        stop: SharedStop,
        new_worker: impl Fn() -> Worker + Sync,
    ) -> io::Result<()> {
        let workers = workers(threads);
        let share = self.len().div_ceil(if workers > 1 { workers * CHUNKS_PER_WORKER } else { 1 });
        let length = share.clamp(*chunk_lengths.start(), *chunk_lengths.end());
        // Each is locked once, by the worker that writes to it.
        let outputs = rows.chunks_mut(length).zip(counts.chunks_mut(length)).map(Mutex::new);
        let tasks: Vec<_> = (0..).step_by(length).zip(outputs).collect();
        let new_worker = || {
            let (mut work, mut positions) = (new_worker(), Vec::new());
            move |tasks: &[Task<'_, Row, Count>]| {
                for (start, output) in tasks.iter().take_while(|_| !stop()) {
                    let (rows, counts) = &mut *output.lock().expect("nobody else has held it");
                    self.load(*start..start + counts.len(), &mut positions);
                    work(&positions, rows, counts);
                }
            }
        };
        pipeline::run_slice(workers, &tasks, 1, new_worker, |()| check(stop))
    }

    fn load(self, range: Range<usize>, positions: &mut Vec<Position>) {
        const CLASHING: [u8; CELLS] = [1; CELLS];
        let position = |row: &[u8; CELLS]| Grid::from_values(*row).map(Position::from);
        let clashing = || position(&CLASHING).expect("1 is a digit");
        positions.clear();
        match self {
            Self::Cells(cells) => {
                positions
                    .extend(cells[range].iter().map(|row| position(row).unwrap_or_else(clashing)));
            }
            Self::Items(items) => {
                positions
                    .extend(items[range].iter().map(|it| it.position().unwrap_or_else(clashing)));
            }
        }
    }
}
