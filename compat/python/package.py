"""Uses all of release 1f5f0c9's package. Never edit it: see compat/README.md."""

import dataclasses
import pickle
import subprocess
import sys
import tempfile
import warnings
from contextlib import contextmanager
from pathlib import Path

import dask
import numpy as np
import pandas as pd

import nonet
import nonet.__main__
import nonet.dask
from nonet import Candidate, Explanation, Grid, Mistake, Rating, Step

PUZZLE = "4.....8.5.3..........7......2.....6.....8.4......1.......6.3.7.5..2.....1.4......"
SOLUTION = "417369825632158947958724316825437169791586432346912758289643571573291684164875293"
CANON = "........1.....1.23..4.5..........5.....6..74.38............2.....7...6...1...8..."
TWO = "4.7.698256.2.58947958724316825437169791586432346912758289643571573291684164875293"
NONE = "12345678.........9".ljust(81, ".")
CLASH = "5..5".ljust(81, ".")
# It rates above 10, which takes far longer than an instant.
SLOW = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
INSTANT = 1e-9
ALL = [PUZZLE, TWO, NONE, CLASH]


@contextmanager
def raises(kind):
    try:
        yield
    except kind:
        return
    raise AssertionError(f"no {kind.__name__}")


def numbers(line):
    return [int(cell) for cell in line.replace(".", "0")]


def rows(cells):
    return [cells[start : start + 9] for start in range(0, 81, 9)]


def filled(grid):
    return [cell != "." for cell in str(grid)]


def names():
    expected = {"Candidate", "Explanation", "Grid", "Mistake", "Rating", "Step", "__version__"}
    expected |= {"canon", "count", "explain", "generate", "hint", "rate", "read", "shuffle"}
    expected |= {"solve", "canon_many", "count_many", "rate_many", "solve_many"}
    assert expected <= set(nonet.__all__) and isinstance(nonet.__version__, str)
    assert {"canon", "generate", "rate", "read_csv", "solve"} <= set(nonet.dask.__all__)
    assert Path(nonet.__file__).with_name("py.typed").exists()
    assert callable(nonet.__main__.main)
    command = [sys.executable, "-m", "nonet", "solve", PUZZLE, NONE]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, f"{SOLUTION}\nnone\n")


def grids():
    grid, cells = Grid(puzzle=PUZZLE), numbers(PUZZLE)
    forms = [grid, PUZZLE.encode(), "\n".join(rows(PUZZLE)), cells, tuple(cells), rows(cells)]
    forms += [np.array(cells), np.array(rows(cells), np.uint8)]
    assert {Grid(form) for form in forms} == {grid} and grid != Grid(SOLUTION) and grid != PUZZLE
    assert (str(grid), repr(grid), grid.clues) == (PUZZLE, f"Grid('{PUZZLE}')", 17)
    assert (grid[0, 6], grid[0, 1], grid[-1, 0]) == (8, 0, 1)
    assert grid.tolist() == list(grid) == np.array(grid).tolist() == rows(cells)
    assert (np.array(grid).dtype, np.array(grid, dtype=np.int32).dtype) == (np.uint8, np.int32)
    assert grid.candidates()[0][:2] == [{4}, {1, 6, 7, 9}]
    assert grid._repr_svg_().startswith("<svg")
    for bad in (CLASH, [260] + [0] * 80):
        with raises(ValueError):
            Grid(bad)


def answers():
    assert nonet.solve(puzzle=PUZZLE) == nonet.solve(TWO) == Grid(SOLUTION)
    assert nonet.solve(NONE) is None
    assert (nonet.count(puzzle=PUZZLE), nonet.count(NONE), nonet.count("." * 81, 50)) == (1, 0, 50)
    assert [nonet.count(TWO, limit=limit) for limit in (1, 0, None)] == [1, 2, 2]
    assert nonet.canon(puzzle=PUZZLE) == Grid(CANON)
    one, several = nonet.shuffle(puzzle=PUZZLE, n=None, seed=1), nonet.shuffle(PUZZLE, 3, seed=1)
    assert isinstance(several, list) and len(several) == 3 and several[0] == one
    assert {nonet.canon(form) for form in [*several, nonet.shuffle(PUZZLE)]} == {Grid(CANON)}
    for function in (nonet.solve, nonet.count, nonet.rate, nonet.canon, nonet.hint):
        with raises(ValueError):
            function(CLASH)


def ratings():
    rating = nonet.rate(puzzle=PUZZLE, timeout=None)
    assert (rating.er, rating.ep, rating.ed, float(rating)) == (2.6, 1.2, 1.2, 2.6)
    assert (rating.grade, rating.hardest) == ("medium", "pointing")
    assert str(rating) == "ED=2.6/1.2/1.2 medium" and dict(rating.techniques)["pointing"] >= 1
    assert rating == Rating(2.6, 1.2, 1.2, "medium", "pointing", techniques=rating.techniques)
    assert rating in {dataclasses.replace(rating)} and dataclasses.asdict(rating)["er"] == 2.6
    assert nonet.rate(SOLUTION) < rating and nonet.rate(SOLUTION).hardest is None
    with raises(TimeoutError):
        nonet.rate(SLOW, timeout=INSTANT)
    for function in (nonet.rate, nonet.hint, nonet.explain):
        for puzzle in (TWO, NONE):
            with raises(ValueError):
                function(puzzle)


def check_step(step):
    def answer(cell):
        return int(SOLUTION[int(cell[1]) * 9 + int(cell[3]) - 10])

    assert isinstance(step, Step) and str(step) == step.text and step.technique and step.where
    assert isinstance(step.placements + step.eliminations + step.argument, tuple)
    assert step.placements or step.eliminations
    assert all(answer(cell) == digit for cell, digit in step.placements)
    assert all(answer(gone.cell) != gone.digit for gone in step.eliminations)
    assert {"cells", "houses", "covers", "parts", "links", "branches"} <= set(step.pattern)


def explanations():
    path = nonet.explain(puzzle=PUZZLE, entries=None, scale=None)
    assert isinstance(path, Explanation) and path.mistakes == () and str(path) == path.text
    assert tuple(path) == path.steps and path[len(path) - 1] == path.steps[-1]
    assert sum(len(step.placements) for step in path) == 81 - 17 and path[0] in set(path)
    rated = nonet.explain(PUZZLE, scale="se")
    assert max(step.rating for step in rated) == 2.6
    assert len(nonet.explain(PUZZLE, entries="4." + SOLUTION[2:])) == 1
    hint = nonet.hint(puzzle=PUZZLE, entries=None, level=3, technique=None, all=False)
    pointing = nonet.hint(PUZZLE, technique="pointing", all=True)
    assert len(pointing) > 1 and {step.technique for step in pointing} == {"pointing"}
    chain = nonet.hint(PUZZLE, technique="forcing-chain")
    assert hint[-1].placements and chain[0].argument
    for step in (*path, *rated, *hint, *pointing, *chain):
        check_step(step)
    name, place = (nonet.hint(PUZZLE, level=level)[0] for level in (1, 2))
    assert name.technique and name.where is None and place.where
    assert (place.placements, place.eliminations, place.pattern) == ((), (), None)

    (mistake,) = nonet.hint(PUZZLE, entries="49" + PUZZLE[2:]).mistakes
    assert mistake == Mistake("wrong-entry", "r1c2", mistake.text, 9)
    assert Mistake(kind="removed-answer", cell="r1c2", text="").digit is None
    assert Candidate(cell="r1c2", digit=1) == ("r1c2", 1)
    step = Step("x-wing", "text", "row 1", (), (), None, (), None)
    assert step == Step(**dataclasses.asdict(step))
    assert Explanation((step,), (), "") == Explanation(steps=(step,), mistakes=(), text="")


def generating(folder):
    def made(**request):
        (puzzle,) = nonet.generate(seed=7, **request)
        assert nonet.count(puzzle) == 1
        return puzzle

    three = nonet.generate(n=3, seed=1, threads=2, timeout=600)
    assert nonet.generate(2, seed=1, skip=1, threads=1) == three[1:]
    assert isinstance(nonet.generate()[0], Grid)
    assert nonet.rate(made(grade="medium")).grade == "medium"
    for rating in ((2.0, 3.0), "2.0-3.0"):
        assert 2.0 <= nonet.rate(made(rating=rating)).er <= 3.0
    assert nonet.rate(made(rating=1.5)).er == 1.5 and nonet.rate(made(rating=(2, None))).er >= 2
    assert made(clues=30).clues == 30 and made(clues=(None, 28)).clues <= 28
    assert 28 <= made(clues="28-30").clues <= 30
    assert "pointing" in {step.technique for step in nonet.explain(made(needs="pointing"))}
    images = {"rotate": np.flip, "rotate4": np.rot90, "mirror": np.fliplr, "diagonal": np.transpose}
    for symmetry, image in images.items():
        cells = np.array(made(symmetry=symmetry)) > 0
        assert (image(cells) == cells).all()
    line = str(made(minimal=True, symmetry="none"))
    smaller = [line[:cell] + "." + line[cell + 1 :] for cell in range(81) if line[cell] != "."]
    assert set(nonet.count_many(smaller, 2)) == {2}

    cells = [cell % 2 == 0 for cell in range(81)]
    drawing = "\n".join(rows("".join("x" if cell else "." for cell in cells)))
    (folder / "pattern.txt").write_text(drawing)
    for pattern in (drawing, np.array(cells), folder / "pattern.txt", made(pattern=drawing)):
        assert filled(made(pattern=pattern)) == cells
    with raises(ValueError):
        nonet.generate(clues=10)
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        assert len(nonet.generate(1000, seed=1, grade="extreme", timeout=INSTANT)) < 1000
    assert RuntimeWarning in {warning.category for warning in caught}


def reading(folder):
    path, zeros = folder / "puzzles", PUZZLE.replace(".", "0")
    texts = {
        "line": PUZZLE,
        "grid": "\n".join(rows(PUZZLE)),
        "csv": f"id,puzzle\n1,{zeros}",
        "json": f'{{"puzzle": "{PUZZLE}"}}',
        "opensudoku": f'<opensudoku><game data="{zeros}"/></opensudoku>',
    }
    for form, text in texts.items():
        path.write_text(text + "\n")
        assert list(nonet.read(path=path, form=form, strict=True)) == [Grid(PUZZLE)]
        assert next(nonet.read(str(path), form="auto")) == Grid(PUZZLE)
    path.write_text(f"{PUZZLE}\n{CLASH}\n")
    assert list(nonet.read(path, strict=False)) == [Grid(PUZZLE), None]
    with raises(ValueError):
        list(nonet.read(path))
    with raises(FileNotFoundError):
        list(nonet.read(folder / "absent"))


def batches():
    for puzzles in (ALL, iter(ALL), np.array(ALL), pd.Series(ALL), [*map(Grid, ALL[:3]), None]):
        solutions, counts = nonet.solve_many(puzzles=puzzles, threads=2)
        assert solutions.tolist() == [SOLUTION, SOLUTION, "", ""]
        assert (counts.tolist(), counts.dtype) == ([1, 2, 0, -1], np.int8)
    for shape, dtype in (((4, 81), np.uint8), ((4, 9, 9), np.int64)):
        array = np.array([numbers(line) for line in ALL], dtype).reshape(shape)
        for function, first in ((nonet.solve_many, SOLUTION), (nonet.canon_many, CANON)):
            found, _ = function(array)
            assert (found.shape, found.dtype) == (shape, np.uint8)
            assert found[0].ravel().tolist() == numbers(first) and not found[3].any()
    counts = nonet.count_many(puzzles=ALL, limit=None, threads=1)
    assert (counts.tolist(), counts.dtype) == ([1, 2, 0, -1], np.int64)
    assert nonet.count_many(["." * 81], 50).tolist() == [50]
    forms, statuses = nonet.canon_many(puzzles=ALL, threads=None)
    assert (forms[0], forms[3], statuses.tolist()) == (CANON, "", [1, 1, 1, -1])

    table, counts = nonet.rate_many(puzzles=ALL, threads=0)
    assert table[["er", "ep", "ed", "grade"]][0].tolist() == (2.6, 1.2, 1.2, "medium")
    assert np.isnan(table["at_least"]).all() and np.isnan(table["er"][1:]).all()
    assert (table["grade"][1], counts.tolist()) == ("", [1, 2, 0, -1])
    table, _ = nonet.rate_many([SLOW], timeout=INSTANT)
    assert np.isnan(table["er"][0]) and table["at_least"][0] >= 0


def frames(folder):
    path, statuses = folder / "bank.csv", ["unique", "multiple", "none", "invalid"]
    path.write_text("puzzle,quiz\n" + "".join(f"{line.replace('.', '0')},{SLOW}\n" for line in ALL))
    frame = nonet.dask.read_csv(path=path, blocksize=400)
    solved = nonet.dask.solve(frame=frame, column="puzzle", prefix="", threads=1).compute()
    assert list(solved.solution.fillna("")) == [SOLUTION, SOLUTION, "", ""]
    assert list(solved.status) == statuses
    rated = nonet.dask.rate(frame=frame, column="puzzle", prefix="se_", threads=None).compute()
    assert list(rated.iloc[0][["se_er", "se_ep", "se_ed", "se_grade"]]) == [2.6, 1.2, 1.2, "medium"]
    assert list(rated.se_status) == statuses and rated.se_at_least.isna().all()
    assert set(nonet.dask.rate(frame, "quiz", timeout=INSTANT).compute().status) == {"timeout"}
    forms = nonet.dask.canon(frame=frame, column="puzzle", prefix="", threads=2).compute()
    assert forms.canon.iloc[0] == CANON and list(forms.status) == ["valid"] * 3 + ["invalid"]
    for function in (nonet.dask.solve, nonet.dask.rate, nonet.dask.canon):
        assert "status" in function(frame).columns and "status" in function(frame, "quiz").columns
        with raises(ValueError):
            function(frame, "absent")

    request = {"seed": 1, "skip": 4, "grade": "easy"}
    made = nonet.dask.generate(n=3, partition_size=2, threads=1, **request).compute()
    assert (made.index.name, list(made.index)) == ("number", [4, 5, 6])
    assert list(made.puzzle) == [str(puzzle) for puzzle in nonet.generate(3, **request)]
    assert len(nonet.dask.generate(1, seed=1).compute()) == 1


def pickles():
    """The release made the file, of a dictionary of its own results."""
    old = pickle.loads(Path(__file__).with_name("release.pickle").read_bytes())
    assert old["grid"] == Grid(PUZZLE) and old["grid"] in {Grid(PUZZLE)}
    assert (str(old["entries"]), old["entries"].clues) == ("41" + PUZZLE[2:], 17)
    assert old["marks"].candidates()[0][1] == {1, 6}
    for name in ("grid", "entries", "marks"):
        assert nonet.solve(old[name]) == Grid(SOLUTION)
    assert str(old["rating"]) == "ED=2.6/1.2/1.2 medium" and old["rating"].hardest == "pointing"
    assert old["hint"][0].placements == (Candidate("r6c2", 4),) and "r6c2" in str(old["hint"])
    check_step(old["hint"][0])
    assert old["mistake"].mistakes[0].cell == "r1c2"
    assert pickle.loads(pickle.dumps(old)) == old and all(map(repr, old.values()))


def main():
    if not __debug__:
        sys.exit("assertions are turned off")
    for check in (names, grids, answers, ratings, explanations, batches, pickles):
        check()
    with tempfile.TemporaryDirectory() as folder, dask.config.set(scheduler="synchronous"):
        for check in (generating, reading, frames):
            check(Path(folder))
    print("ok: Python")


if __name__ == "__main__":
    main()
