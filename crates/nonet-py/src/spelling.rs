//! Grids as the rows of an array, written by the workers in the form that the caller returns.

use nonet::Grid;
use numpy::{Element, PyArray1};
use pyo3::prelude::*;

use crate::invalid;
use crate::position::CELLS;

#[derive(Clone, Copy)]
pub enum Spelling {
    /// A byte from 0 to 9 for each cell.
    Digits,
    /// A byte for each character. Only the rows that are written may be read.
    Arrow,
    /// Four bytes for each character.
    NumPy,
}

impl Spelling {
    pub fn named(name: &str) -> PyResult<Self> {
        match name {
            "digits" => Ok(Self::Digits),
            "arrow" => Ok(Self::Arrow),
            "numpy" => Ok(Self::NumPy),
            _ => Err(invalid(format!("there is no spelling {name:?}"))),
        }
    }

    /// Room for this many rows.
    pub fn rows(self, py: Python<'_>, count: usize) -> PyResult<Bound<'_, PyArray1<u8>>> {
        match self {
            Self::Digits => zeros(py, count * CELLS),
            Self::NumPy => zeros(py, count * CELLS * size_of::<u32>()),
            // Arrow's pool reuses pages without clearing them, which saves 15% on easy puzzles.
            Self::Arrow => {
                let buffer =
                    py.import("pyarrow")?.call_method1("allocate_buffer", (count * CELLS,))?;
                let array = py.import("numpy")?.call_method1("frombuffer", (buffer, "uint8"))?;
                Ok(array.cast_into()?)
            }
        }
    }

    #[inline]
    pub fn write(self, grid: &Grid, rows: &mut [u8], index: usize) {
        match self {
            Self::Digits => rows.as_chunks_mut().0[index] = *grid.values(),
            Self::Arrow => rows.as_chunks_mut().0[index] = grid.to_ascii(),
            Self::NumPy => {
                let row: &mut [[u8; 4]; CELLS] =
                    &mut rows.as_chunks_mut().0.as_chunks_mut().0[index];
                for (character, byte) in row.iter_mut().zip(grid.to_ascii()) {
                    *character = u32::from(byte).to_ne_bytes();
                }
            }
        }
    }
}

/// Through Python, since `PyArray1::zeros` panics where this raises `MemoryError`.
pub fn zeros<T: Element>(py: Python<'_>, length: usize) -> PyResult<Bound<'_, PyArray1<T>>> {
    Ok(py.import("numpy")?.call_method1("zeros", (length, T::get_dtype(py)))?.cast_into()?)
}
