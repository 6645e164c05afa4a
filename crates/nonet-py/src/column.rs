//! A column of Arrow strings, read where it lies. `python/nonet/_arrow.py` finds its buffers.
//!
//! The layouts are those of <https://arrow.apache.org/docs/format/Columnar.html>.

use std::io;
use std::ops::Range;

use numpy::PyReadonlyArray1;
use pyo3::prelude::*;

pyo3::import_exception!(pyarrow, ArrowException);

/// A view is four 32-bit fields: a length, and then a prefix, a buffer and a start.
const VIEW: usize = 16;
/// A string of up to this length lies in the view itself, after its length.
const INLINE: usize = 12;

/// Keeps a chunk's buffers alive while the GIL is released.
#[derive(FromPyObject)]
pub struct HeldChunk<'py> {
    /// Absent if no row is null.
    valid: Option<PyReadonlyArray1<'py, bool>>,
    places: HeldPlaces<'py>,
    buffers: Vec<PyReadonlyArray1<'py, u8>>,
}

#[derive(FromPyObject)]
enum HeldPlaces<'py> {
    Offsets(PyReadonlyArray1<'py, i64>),
    Views(PyReadonlyArray1<'py, u8>),
}

struct Chunk<'a> {
    /// Its rows' indices in the column.
    rows: Range<usize>,
    valid: Option<&'a [bool]>,
    places: Places<'a>,
    buffers: Vec<&'a [u8]>,
}

enum Places<'a> {
    /// Where each string starts in the one buffer, and where the last ends.
    Offsets(&'a [i64]),
    Views(&'a [[u8; VIEW]]),
}

pub struct Column<'a> {
    chunks: Vec<Chunk<'a>>,
}

impl<'a> Column<'a> {
    pub fn new(held: &'a [HeldChunk<'_>]) -> PyResult<Self> {
        let mut column = Self { chunks: Vec::new() };
        for chunk in held {
            column.chunks.push(Chunk::new(column.len(), chunk)?);
        }
        Ok(column)
    }

    pub fn len(&self) -> usize {
        self.chunks.last().map_or(0, |chunk| chunk.rows.end)
    }

    /// The bytes of these rows. A null has none, and `None` points outside the buffers.
    #[inline]
    pub fn texts(&self, rows: Range<usize>) -> impl Iterator<Item = Option<&'a [u8]>> {
        let mut nth = self.chunks.partition_point(|chunk| chunk.rows.end <= rows.start);
        rows.map(move |index| {
            while self.chunks[nth].rows.end <= index {
                nth += 1;
            }
            let chunk = &self.chunks[nth];
            chunk.text(index - chunk.rows.start)
        })
    }
}

impl<'a> Chunk<'a> {
    fn new(start: usize, held: &'a HeldChunk<'_>) -> PyResult<Self> {
        let valid = held.valid.as_ref().map(|valid| valid.as_slice()).transpose()?;
        let places = match &held.places {
            HeldPlaces::Offsets(offsets) => Places::Offsets(offsets.as_slice()?),
            HeldPlaces::Views(views) => Places::Views(views.as_slice()?.as_chunks().0),
        };
        let buffers = held.buffers.iter().map(|it| it.as_slice()).collect::<Result<_, _>>()?;
        let length = match places {
            Places::Offsets(offsets) => offsets.len().saturating_sub(1),
            Places::Views(views) => views.len(),
        };
        Ok(Self { rows: start..start + length, valid, places, buffers })
    }

    #[inline]
    fn text(&self, row: usize) -> Option<&'a [u8]> {
        if self.valid.is_some_and(|valid| valid.get(row) != Some(&true)) {
            return Some(&[]);
        }
        match self.places {
            Places::Offsets(offsets) => {
                let offset = |row: usize| usize::try_from(offsets[row]).ok();
                self.buffers.first()?.get(offset(row)?..offset(row + 1)?)
            }
            Places::Views(views) => {
                let (fields, _) = views[row].as_chunks();
                let [length, buffer, start] = [0, 2, 3].map(|nth| u32::from_ne_bytes(fields[nth]));
                let bytes = match length as usize {
                    ..=INLINE => &views[row][VIEW - INLINE..],
                    _ => self.buffers.get(buffer as usize)?.get(start as usize..)?,
                };
                bytes.get(..length as usize)
            }
        }
    }
}

/// For a row that breaks Arrow's rules. It raises what pyarrow's own conversions do.
pub fn damaged(index: usize) -> io::Error {
    let cause = format!("puzzle {index}: the column's bytes are not UTF-8 text");
    ArrowException::new_err(cause).into()
}
