"""Reading puzzles, and answers about one."""

import math
import os
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import total_ordering
from typing import Literal, overload

from . import _native, _options
from ._grid import Grid, Puzzle, grid_of, position_of, scanned_grid
from ._options import Boxes, Rules
from ._setting import Redundant, redundant_in
from ._warnings import warn

Form = Literal["auto", "line", "grid", "csv", "json", "opensudoku"]
Format = Literal["line", "link", "fpuzzles"]
Status = Literal["unique", "multiple", "none", "invalid", "timeout"]

_GRADES = {grade: place for place, grade in enumerate(_native.grades())}


@total_ordering
@dataclass(frozen=True, eq=False)
class Rating:
    """A difficulty on the scale of Sudoku Explainer 1.2.1. `float()` gives `er`.

    A variant has only `grade` and `hardest`. Its numbers are NaN, and it sorts after the classic
    puzzles of its grade.
    """

    er: float
    """The hardest step."""
    ep: float
    """The hardest step up to the first digit placed."""
    ed: float
    """The first step."""
    grade: str
    hardest: str | None
    """The technique of the hardest step. A full grid has none."""
    techniques: tuple[tuple[str, int], ...] = field(repr=False)
    """How many steps each technique took, in the order of their first use."""
    minutes: float | None = field(default=None, repr=False)
    """A typical player's time, if it was asked for. Comparisons ignore it."""

    def __float__(self) -> float:
        return self.er

    def __str__(self) -> str:
        if math.isnan(self.er):
            return f"hardest={self.hardest} {self.grade}"
        minutes = "" if self.minutes is None else f" minutes={self.minutes}"
        return f"ED={self.er}/{self.ep}/{self.ed} {self.grade}{minutes}"

    def __eq__(self, other: object) -> bool:
        return self._key() == other._key() if isinstance(other, Rating) else NotImplemented

    def __lt__(self, other: "Rating") -> bool:
        return self._key() < other._key() if isinstance(other, Rating) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._key())

    def _key(self) -> tuple[object, ...]:
        """It has no NaN, which would neither sort nor equal itself."""
        numbers = (math.inf,) if math.isnan(self.er) else (self.er, self.ep, self.ed)
        return _GRADES.get(self.grade, -1), numbers, self.grade, self.hardest or "", self.techniques


@dataclass(frozen=True)
class Check:
    """Whether a puzzle is proper. `str()` gives the status, with any breach."""

    status: Status
    solution: Grid | None = field(repr=False)
    """What `solve` gives."""
    breach: str | None
    """If invalid, a sentence on the first rule that the digits break."""
    clashes: tuple[str, ...]
    """If invalid, the cells of every rule that they break, such as `r1c9`."""
    redundant: Redundant | None = field(default=None, repr=False)
    """If unique, and if it was asked for: what could go."""

    def __str__(self) -> str:
        return self.status if self.breach is None else f"{self.status}: {self.breach}"


def solve(
    puzzle: Puzzle,
    *,
    rules: Rules = None,
    size: int | None = None,
    boxes: Boxes = None,
    timeout: float | None = None,
) -> Grid | None:
    """The solution, the smallest if there are several, or None if there is none.

    Raises TimeoutError if a variant takes over `timeout` seconds.
    """
    position = position_of(puzzle, _options.setup(rules, size, boxes))
    solution = _native.solve(position, _options.timeout(timeout))
    return None if solution is None else grid_of(solution)


def count(
    puzzle: Puzzle,
    limit: int | None = _options.DEFAULT_LIMIT,
    *,
    rules: Rules = None,
    size: int | None = None,
    boxes: Boxes = None,
    timeout: float | None = None,
) -> int:
    """The number of solutions, or `limit` if there are that many. 0 or None means no limit.

    Raises TimeoutError after `timeout` seconds.
    """
    position = position_of(puzzle, _options.setup(rules, size, boxes))
    return _native.count(position, _options.limit(limit), _options.timeout(timeout))


def check(
    puzzle: Puzzle,
    *,
    rules: Rules = None,
    size: int | None = None,
    boxes: Boxes = None,
    redundant: bool = False,
    timeout: float | None = None,
) -> Check:
    """The status and the solution. Digits that break a rule, and a timeout, raise nothing.

    `redundant` adds the givens and the constraints that could go, each on its own.
    """
    position = position_of(puzzle, _options.setup(rules, size, boxes))
    seconds, start = _options.timeout(timeout), time.monotonic()
    status, solution, breach, clashes = _native.verdict(position, seconds)
    grid, spare = None if solution is None else grid_of(solution), None
    if redundant and status == "unique":
        left = None if seconds is None else max(seconds - (time.monotonic() - start), 0)
        try:
            spare = redundant_in(position, left)
        except TimeoutError:
            return Check("timeout", None, None, ())
    return Check(status, grid, breach, tuple(clashes), spare)


def convert(
    puzzle: Puzzle,
    format: Format = "line",
    *,
    rules: Rules = None,
    size: int | None = None,
    boxes: Boxes = None,
) -> str:
    """The puzzle as a SudokuPad `link`, as `fpuzzles` JSON, or as the command's `line`.

    That is its givens, or f-puzzles JSON if they do not say it all.
    """
    position = position_of(puzzle, _options.setup(rules, size, boxes), keeps_title=True)
    return _native.convert(position, format)


def rate(
    puzzle: Puzzle,
    *,
    rules: Rules = None,
    size: int | None = None,
    boxes: Boxes = None,
    minutes: bool = False,
    timeout: float | None = None,
) -> Rating:
    """The difficulty. A variant has a grade and a hardest technique, but no numbers.

    `minutes` adds an estimate of a typical player's time, which is a guess beyond expert.
    Raises ValueError unless it has exactly one solution, and TimeoutError after `timeout` seconds.
    """
    position = position_of(puzzle, _options.setup(rules, size, boxes))
    seconds = _options.timeout(timeout)
    er, ep, ed, grade, hardest, uses, taken = _native.rate(position, bool(minutes), seconds)
    return Rating(er, ep, ed, grade, hardest, tuple(uses), taken if minutes else None)


def canon(puzzle: Puzzle) -> Grid:
    """The minlex form of the givens, which equivalent puzzles, and no others, have in common."""
    return grid_of(_native.canon(position_of(puzzle)))


@overload
def shuffle(
    puzzle: Puzzle,
    n: None = None,
    *,
    seed: int | None = None,
    with_solution: Literal[False] = False,
) -> Grid: ...
@overload
def shuffle(
    puzzle: Puzzle, n: int, *, seed: int | None = None, with_solution: Literal[False] = False
) -> list[Grid]: ...
@overload
def shuffle(
    puzzle: Puzzle, n: None = None, *, seed: int | None = None, with_solution: Literal[True]
) -> tuple[Grid, Grid]: ...
@overload
def shuffle(
    puzzle: Puzzle, n: int, *, seed: int | None = None, with_solution: Literal[True]
) -> list[tuple[Grid, Grid]]: ...
def shuffle(
    puzzle: Puzzle, n: int | None = None, *, seed: int | None = None, with_solution: bool = False
) -> object:
    """A random equivalent form of the givens, or a list of `n`.

    `with_solution` pairs each with its solution, and raises ValueError if there is none.
    """
    position, seed = position_of(puzzle), _options.seed(seed)
    numbers = range(1 if n is None else _options.whole("n", n, 0, 2**32 - 1))
    grids = [grid_of(_native.shuffle(position, seed, number)) for number in numbers]
    forms = [beside_solution(grid) for grid in grids] if with_solution else grids
    return forms[0] if n is None else forms


def beside_solution(puzzle: Grid) -> tuple[Grid, Grid]:
    solution = solve(puzzle)
    if solution is None:
        raise ValueError("the puzzle has no solution")
    return puzzle, solution


@overload
def read(
    path: str | os.PathLike[str],
    *,
    form: Form = "auto",
    strict: Literal[True] = True,
    rules: Rules = None,
    size: int | None = None,
    boxes: Boxes = None,
) -> Iterator[Grid]: ...
@overload
def read(
    path: str | os.PathLike[str],
    *,
    form: Form = "auto",
    strict: bool,
    rules: Rules = None,
    size: int | None = None,
    boxes: Boxes = None,
) -> Iterator[Grid | None]: ...
def read(
    path: str | os.PathLike[str],
    *,
    form: Form = "auto",
    strict: bool = True,
    rules: Rules = None,
    size: int | None = None,
    boxes: Boxes = None,
) -> Iterator[Grid | None]:
    """The puzzles of a file, read as they are needed.

    A JPEG, PNG or WebP has one. Its `doubtful` names the cells that may have been misread, and so
    does a PuzzleWarning.

    A bad record raises ValueError with its line and column, or is None if `strict` is false.
    """
    return _records(_native.Reader(path, form, _options.setup(rules, size, boxes)), strict)


def _records(reader: _native.Reader, strict: bool) -> Iterator[Grid | None]:
    while (chunk := reader.next_chunk()) is not None:
        for record in chunk:
            if isinstance(record, bytes):
                yield grid_of(record)
            elif isinstance(record, tuple):
                yield scanned_grid(*record)
            elif isinstance(record, dict):
                warn(record["warning"])
            elif strict:
                raise ValueError(record)
            else:
                yield None
