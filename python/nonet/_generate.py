"""Puzzles to order."""

import datetime
import os
import warnings
from collections.abc import Iterable
from pathlib import Path
from typing import Any, Literal, TypeAlias, overload

import numpy as np

from . import _native, _options
from ._grid import CELLS, SHAPES, Grid, Puzzle, grid_of, position_of, scan
from ._options import Rules
from ._puzzle import beside_solution, read

Range: TypeAlias = float | str | tuple[float | None, float | None]


@overload
def generate(
    n: int = 1,
    *,
    seed: int | None = None,
    size: int | None = None,
    rules: Rules = None,
    grade: str | Iterable[str] | None = None,
    rating: Range | None = None,
    needs: str | None = None,
    symmetry: str | None = None,
    clues: Range | None = None,
    minimal: bool = False,
    pattern: Puzzle | os.PathLike[str] | None = None,
    near: Puzzle | Iterable[Puzzle] | os.PathLike[str] | None = None,
    date: str | datetime.date | None = None,
    with_solution: Literal[False] = False,
    skip: int = 0,
    timeout: float | None = None,
    threads: int | None = None,
) -> list[Grid]: ...
@overload
def generate(
    n: int = 1,
    *,
    seed: int | None = None,
    size: int | None = None,
    rules: Rules = None,
    grade: str | Iterable[str] | None = None,
    rating: Range | None = None,
    needs: str | None = None,
    symmetry: str | None = None,
    clues: Range | None = None,
    minimal: bool = False,
    pattern: Puzzle | os.PathLike[str] | None = None,
    near: Puzzle | Iterable[Puzzle] | os.PathLike[str] | None = None,
    date: str | datetime.date | None = None,
    with_solution: Literal[True],
    skip: int = 0,
    timeout: float | None = None,
    threads: int | None = None,
) -> list[tuple[Grid, Grid]]: ...
def generate(
    n: int = 1,
    *,
    seed: int | None = None,
    size: int | None = None,
    rules: Rules = None,
    grade: str | Iterable[str] | None = None,
    rating: Range | None = None,
    needs: str | None = None,
    symmetry: str | None = None,
    clues: Range | None = None,
    minimal: bool = False,
    pattern: Puzzle | os.PathLike[str] | None = None,
    near: Puzzle | Iterable[Puzzle] | os.PathLike[str] | None = None,
    date: str | datetime.date | None = None,
    with_solution: bool = False,
    skip: int = 0,
    timeout: float | None = None,
    threads: int | None = None,
) -> list[Grid] | list[tuple[Grid, Grid]]:
    """Make the `n` puzzles numbered from `skip`, each with one solution, as `nonet generate` does.

    `rating` and `clues` take one value, `(low, high)` with None for an open end, or the command's
    `"low-high"`. `symmetry` is rotate (the default), rotate4, mirror, diagonal or none. `pattern`
    is a drawing, a puzzle, a boolean array or a Path. After `timeout` seconds it warns, and returns
    the puzzles found so far. A request that no puzzle can meet raises ValueError.

    `size` is 4, 6, 8, 9, 12 or 16. `rules` names any of x, windoku, anti-knight, anti-king,
    non-consecutive, jigsaw, killer, thermo, arrow, kropki, xv, even-odd and sandwich. Such puzzles
    take no `rating`, `needs`, `clues`, `minimal`, `pattern` or `near`.

    Several grades give `n` of each. `near` is a puzzle, several, or a Path: the search starts from
    them, and gives none that is equivalent to one of them or to another. `date` gives that day's
    daily puzzle and the following ones, and takes only `grade`. `with_solution` gives pairs of a
    puzzle and its solution.
    """
    skip = _options.whole("skip", skip)
    n = _options.whole("n", n, 0, _options.LARGEST - skip)
    if pattern is not None and symmetry is not None:
        raise ValueError("a pattern cannot be used with a symmetry")
    request: dict[str, object] = {
        "seed": _options.seed(seed),
        "size": _options.rows(size),
        "rules": _options.rule_names(rules),
        "grade": _grades(grade),
        "ratings": _range("rating", rating, 20),
        "needs": needs,
        "symmetry": symmetry,
        "clues": _range("clues", clues, CELLS),
        "minimal": bool(minimal),
        "pattern": None if pattern is None else _pattern(pattern),
        "near": None if near is None else _starts(near),
        "date": None if date is None else str(date),
    }
    others = (seed, size, rules, rating, needs, symmetry, clues, pattern, near)
    if date is not None and (minimal or any(option is not None for option in others)):
        raise ValueError("a daily puzzle depends only on its date and grade")
    timeout, threads = _options.timeout(timeout), _options.threads(threads)
    found, grades = _native.generate(request, skip, skip + n, timeout, threads)
    if len(found) < n * grades:
        complaint = f"timed out with {len(found)} of {n * grades} puzzles"
        warnings.warn(complaint, RuntimeWarning, stacklevel=2)
    grids = [grid_of(puzzle) for puzzle in found]
    return [beside_solution(grid) for grid in grids] if with_solution else grids


def _grades(grade: object) -> object:
    """Several names as one text, with commas between."""
    if isinstance(grade, str | bytes) or not isinstance(grade, Iterable):
        return grade
    return ",".join(map(str, grade))


def _starts(near: Any) -> list[bytes]:
    """The positions of one puzzle, of several, or of those in a file."""
    if isinstance(near, os.PathLike):
        return [position_of(start) for start in read(near)]
    if isinstance(near, str | bytes | Grid) or not isinstance(near, Iterable):
        return [position_of(near)]
    starts = list(near)
    is_one = not any(isinstance(start, str | bytes | Grid) for start in starts) and (
        np.asarray(starts, dtype=object).shape in SHAPES
    )
    return [position_of(start) for start in ([starts] if is_one else starts)]


def _range(name: str, given: Any, highest: int) -> tuple[str, str] | None:
    """The range as text, so that a float is never rounded, and what to say if it is wrong."""
    if given is None:
        return None
    complaint = f"{name} must be a value or (low, high), from 0 to {highest}, not {given!r}"
    if isinstance(given, str):
        return ("0-" if given == "-" else given), complaint
    ends = given if isinstance(given, tuple | list) else (given, given)
    if len(ends) != 2 or "" in map(str, ends):
        raise ValueError(complaint)
    low, high = ends
    return f"{0 if low is None else low}-{highest if high is None else high}", complaint


def _pattern(pattern: object) -> bytes:
    """A position with givens on the pattern's cells."""
    if isinstance(pattern, os.PathLike):
        data = Path(pattern).read_bytes()
        scanned = scan(data)
        return scanned[0] if scanned else _native.pattern(data)
    if isinstance(pattern, str):
        return _native.pattern(pattern.encode(errors="surrogatepass"))
    if (cells := np.asarray(pattern)).dtype == bool:
        pattern = cells.astype(np.uint8)
    return position_of(pattern)
