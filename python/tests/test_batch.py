import numpy as np
import pandas as pd
import pytest
from support import CLASHING, HARD, PUZZLE, SEVERAL, SOLUTION, UNSOLVABLE, cells

import nonet

MIXED = [PUZZLE, UNSOLVABLE, SEVERAL, CLASHING]
COUNTS = [1, 0, 2, -1]
ARRAY = np.array([cells(puzzle) for puzzle in MIXED], np.uint8)


@pytest.mark.parametrize("dtype", ["u1", "i1", ">i2", "i8", "u8"])
@pytest.mark.parametrize("shape", [(4, 81), (4, 9, 9)])
@pytest.mark.parametrize(
    "layout", [np.copy, np.asfortranarray, lambda array: array.repeat(2, axis=0)[::2]]
)
def test_arrays_of_any_type_and_layout(dtype, shape, layout):
    puzzles = layout(ARRAY.astype(dtype).reshape(shape))
    solutions, counts = nonet.solve_many(puzzles)
    assert (solutions.shape, counts.tolist()) == (shape, COUNTS)
    assert solutions[0].ravel().tolist() == cells(SOLUTION)
    assert not solutions[[1, 3]].any()
    assert np.array_equal(puzzles, ARRAY.reshape(shape))


@pytest.mark.parametrize(("dtype", "value"), [("u1", 10), ("i1", -1), ("i8", 260), ("i8", -252)])
def test_values_never_wrap(dtype, value):
    puzzles = ARRAY[[0, 0]].astype(dtype)
    puzzles[0, 0] = value
    assert nonet.solve_many(puzzles)[1].tolist() == [-1, 1]
    assert nonet.solve_many(puzzles.tolist())[1].tolist() == [-1, 1]


@pytest.mark.parametrize("shape", [(2, 81), (2, 9, 9)])
def test_lists_keep_their_shape_when_all_are_invalid(shape):
    solutions, counts = nonet.solve_many(np.full(shape, 10).tolist())
    assert (solutions.shape, solutions.dtype, counts.tolist()) == (shape, np.uint8, [-1, -1])


def test_the_rows_of_one_puzzle_are_not_nine_puzzles():
    with pytest.raises(ValueError, match="rows of one"):
        nonet.solve_many(nonet.Grid(PUZZLE).tolist())


def test_masked_cells_are_invalid():
    puzzles = np.ma.array(ARRAY[[0, 0]])
    puzzles[1, 0] = np.ma.masked
    assert nonet.count_many(puzzles).tolist() == [1, -1]


@pytest.mark.parametrize(
    "bad",
    [ARRAY * 1.0, ARRAY > 0, ARRAY[:, :80], ARRAY[0], cells(PUZZLE), PUZZLE, None, {"a": PUZZLE}],
)
def test_what_is_no_batch_is_refused(bad):
    with pytest.raises(ValueError, match="expected"):
        nonet.solve_many(bad)


@pytest.mark.parametrize("dtype", [object, "string[python]", "string[pyarrow]", "category"])
def test_missing_values_in_a_column_are_invalid(dtype):
    column = pd.Series([*MIXED, None, np.nan, "", "é" * 81], index=range(8, 0, -1), dtype=dtype)
    solutions, counts = nonet.solve_many(column)
    assert counts.tolist() == COUNTS + [-1] * 4
    assert solutions.tolist() == [SOLUTION, "", str(nonet.solve(SEVERAL))] + [""] * 5
    assert nonet.count_many(pd.Series([np.nan])).tolist() == [-1]


def test_empty_batches_keep_their_shape():
    for puzzles in ([], np.zeros((0, 9, 9), int), np.zeros((0, 81), np.uint8)):
        assert nonet.solve_many(puzzles)[0].shape == np.shape(puzzles)
        assert nonet.rate_many(puzzles)[0].shape == (0,)


@pytest.mark.parametrize("threads", [1, 3])
def test_batches_agree_with_single_answers(threads):
    grids = nonet.generate(300, seed=1)
    for puzzles in (grids, list(map(str, grids))):
        solutions, _ = nonet.solve_many(puzzles, threads=threads)
        assert solutions.tolist() == [str(nonet.solve(grid)) for grid in grids]
    forms, _ = nonet.canon_many(np.array(grids), threads=threads)
    assert forms.tolist() == [nonet.canon(grid).tolist() for grid in grids]
    ratings, _ = nonet.rate_many(grids[:60], threads=threads)
    expected = [(it.er, it.ep, it.ed, it.grade) for it in map(nonet.rate, grids[:60])]
    assert ratings[["er", "ep", "ed", "grade"]].tolist() == expected


def test_each_function_marks_improper_puzzles():
    for limit in (2, 256, 1000):
        assert nonet.count_many(ARRAY, limit).tolist() == [1, 0, limit, -1]
    assert nonet.canon_many(MIXED)[1].tolist() == [1, 1, 1, -1]
    ratings, counts = nonet.rate_many(MIXED)
    assert counts.tolist() == COUNTS
    assert np.isnan(ratings["er"]).tolist() == [False, True, True, True]
    [rating], _ = nonet.rate_many([HARD], timeout=1e-6)
    assert np.isnan(rating["er"]) and rating["at_least"] > 1 and rating["grade"] == ""
