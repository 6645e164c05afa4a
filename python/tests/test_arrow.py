"""Arrow strings are read where they lie, and must give what a list of the same strings gives."""

import subprocess
import sys
import warnings
from functools import partial

import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from support import CLASHING, PUZZLE, SEVERAL, SOLUTION, UNSOLVABLE

import nonet
from nonet._arrow import chunks_of

SMALL = "....2.1....4...."
ROWS = [
    None,
    PUZZLE,
    UNSOLVABLE,
    SEVERAL,
    CLASHING,
    SOLUTION,
    "",
    # These two are on each side of the longest string that a view holds itself.
    "twelve bytes",
    "thirteen more",
    SMALL,
    PUZZLE.replace(".", "0"),
    PUZZLE.replace(".", "·"),
    PUZZLE[:80],
    "é" * 81,
    f"{PUZZLE} a name\n",
    "\n".join(PUZZLE[start : start + 9] for start in range(0, 81, 9)),
    ".Shape~4x4.Cage~3~R1C1~R1C2.~R1C1_1~R2C1_4~R3C3_1~R1C3_3~R3C1_2",
    None,
]
TYPES = [pa.string(), pa.large_string(), pa.string_view()]
PANDAS = ["string[pyarrow]", pd.StringDtype("pyarrow", np.nan), pd.ArrowDtype(pa.string())]


def sliced(rows, kind):
    return pa.array([None, PUZZLE, "x", *rows, PUZZLE], kind)[3:-1]


def chunked(rows, kind, length):
    whole = sliced(rows, kind)
    parts = (whole[start : start + length] for start in range(0, len(rows), length))
    return pa.chunked_array([whole[:0], *parts, whole[:0]])


COLUMNS = [
    *(partial(pa.array, type=kind) for kind in TYPES),
    *(partial(sliced, kind=kind) for kind in TYPES),
    *(partial(chunked, kind=kind, length=length) for kind in TYPES for length in (1, 5)),
    *(partial(make, dtype=dtype) for make in (pd.Series, pd.Index, pd.array) for dtype in PANDAS),
    partial(pl.Series, dtype=pl.String),
]


def assert_same(function, column, rows):
    assert chunks_of(column) is not None
    found, expected = function(column), function(rows)
    pairs = zip(found, expected, strict=True) if isinstance(found, tuple) else [(found, expected)]
    for one, other in pairs:
        assert (type(one), one.dtype, one.shape) == (np.ndarray, other.dtype, other.shape)
        assert one.tobytes() == other.tobytes()


@pytest.mark.parametrize("make", COLUMNS)
def test_every_kind_of_column_gives_what_a_list_gives(make):
    counted = partial(nonet.count_many, limit=5)
    for rows in (ROWS, ROWS[1:-1], [SMALL, *ROWS], [None] * 9, []):
        for function in (nonet.solve_many, counted, nonet.rate_many, nonet.canon_many):
            assert_same(function, make(rows), rows)


@pytest.mark.parametrize("options", [{"rules": "x"}, {"size": 4}, {"timeout": 60}])
def test_options_apply_to_a_column(options):
    for function in (nonet.solve_many, partial(nonet.count_many, limit=5)):
        assert_same(partial(function, **options), pa.array(ROWS), ROWS)


@pytest.mark.parametrize("kind", TYPES)
def test_long_columns_keep_their_order_among_threads(kind):
    rows = [str(grid) for grid in nonet.shuffle(PUZZLE, n=6000, seed=1)]
    rows[::7] = [None] * len(rows[::7])
    for length in (300, 1100):
        assert_same(partial(nonet.solve_many, threads=3), chunked(rows, kind, length), rows)


def test_a_warning_names_its_row():
    misstated = nonet.convert(PUZZLE, "fpuzzles").rstrip()[:-1] + f',"solution":{[1] * 81}}}'
    with warnings.catch_warnings():
        warnings.simplefilter("error", nonet.PuzzleWarning)
        with pytest.raises(nonet.PuzzleWarning, match="puzzle 2: "):
            nonet.solve_many(pa.chunked_array([[PUZZLE], [None, misstated]]))


def test_what_lies_under_a_null_is_not_read():
    _, *buffers = pa.array([PUZZLE.encode(), b"\xff", PUZZLE.encode()]).buffers()
    column = pa.Array.from_buffers(pa.string(), 3, [pa.py_buffer(bytes([0b100])), *buffers])
    assert nonet.count_many(column).tolist() == [-1, -1, 1]


def test_bytes_that_are_no_text_are_refused_as_pyarrow_refuses_them():
    column = pa.chunked_array([[PUZZLE], pa.array([b"", b"\xff"]).view(pa.string())])
    with pytest.raises(pa.ArrowException):
        np.asarray(column)
    with pytest.raises(pa.ArrowException, match="puzzle 2: .* UTF-8"):
        nonet.solve_many(column)


def test_other_arrow_data_is_taken_or_refused_as_any_array_is():
    for column in (pa.array([PUZZLE.encode()]), pa.array([PUZZLE]).dictionary_encode()):
        assert nonet.solve_many(column)[0].tolist() == [SOLUTION]
    for bad in (pa.array([1.5]), pd.DataFrame({"puzzle": [PUZZLE]}), pl.Series([1])):
        with pytest.raises(ValueError, match="expected"):
            nonet.solve_many(bad)


def test_pyarrow_is_optional():
    program = f"""
import sys
sys.modules["pyarrow"] = None
import nonet, pandas, polars
for make in (list, pandas.Series, polars.Series):
    print(*nonet.solve_many(make([{PUZZLE!r}]))[0])
"""
    output = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert output.split() == [SOLUTION] * 3
