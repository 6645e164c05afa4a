"""Columns of Arrow strings, as buffers that the engine reads with no Python string for a row."""

import sys
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

_OFFSETS = {"string": np.int32, "large_string": np.int64}
_TYPES = (*_OFFSETS, "string_view")
_VIEW_BYTES = 16
# A chunk costs about as much to hand over as this many rows cost to copy.
_ROWS_WORTH_A_CHUNK = 256
_FEW_CHUNKS = 16


class Chunk(NamedTuple):
    """What crates/nonet-py/src/column.rs reads."""

    valid: NDArray[np.bool_] | None
    # An offset for each row and one more, or a view for each row.
    places: NDArray[np.int64] | NDArray[np.uint8]
    buffers: list[NDArray[np.uint8]]


def chunks_of(puzzles: object) -> tuple[Chunk, ...] | None:
    """None unless the puzzles are Arrow strings, from pyarrow, pandas or Polars."""
    column = _column_of(puzzles)
    if column is None or str(column.type) not in _TYPES:
        return None
    if column.num_chunks > _FEW_CHUNKS:
        are_small = len(column) < column.num_chunks * _ROWS_WORTH_A_CHUNK
        # Each slice of an array of views lists all of the array's buffers, which may be thousands.
        if are_small or str(column.type) == "string_view":
            column = column.cast("large_string").combine_chunks()
            return (_chunk_of(column),) if len(column) else ()
    return tuple(_chunk_of(array) for array in column.chunks if len(array))


def _column_of(puzzles: Any) -> Any:
    """Their ChunkedArray, if they have one. Only a library that is loaded can have made them."""
    pa, pd, pl = map(sys.modules.get, ("pyarrow", "pandas", "polars"))
    if pl and isinstance(puzzles, pl.Series) and puzzles.dtype == pl.String:
        return _column_of_polars(puzzles)
    if pd and isinstance(puzzles, pd.Series | pd.Index) and not isinstance(puzzles, pd.MultiIndex):
        puzzles = puzzles.array
    # Before 1.5, pandas has no such class.
    wrapper: Any = getattr(pd.arrays, "ArrowExtensionArray", ()) if pd else ()
    if isinstance(puzzles, wrapper):
        puzzles = puzzles.__arrow_array__()
    if pa and isinstance(puzzles, pa.Array):
        return pa.chunked_array([puzzles])
    return puzzles if pa and isinstance(puzzles, pa.ChunkedArray) else None


def _column_of_polars(series: Any) -> Any:
    """Polars works without pyarrow, and then its strings go the slow way."""
    try:
        import pyarrow as pa
    except ImportError:
        return None
    is_shared = hasattr(series, "__arrow_c_stream__") and hasattr(pa, "string_view")
    return pa.chunked_array(series) if is_shared else None


def _chunk_of(array: Any) -> Chunk:
    _, places, *buffers = (np.frombuffer(buffer or b"", np.uint8) for buffer in array.buffers())
    start, end = array.offset, array.offset + len(array)
    valid = array.is_valid().to_numpy(zero_copy_only=False) if array.null_count else None
    if str(array.type) == "string_view":
        return Chunk(valid, places[start * _VIEW_BYTES : end * _VIEW_BYTES], buffers)
    offsets = np.frombuffer(places, _OFFSETS[str(array.type)], end + 1)
    return Chunk(valid, np.require(offsets[start:], np.int64, "A"), buffers)
