"""Reading puzzles, and answers about one."""

import os
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, overload

from . import _native, _options
from ._grid import Grid, Puzzle, grid_of, position_of

Form = Literal["auto", "line", "grid", "csv", "json", "opensudoku"]


@dataclass(frozen=True, order=True)
class Rating:
    """A difficulty on the scale of Sudoku Explainer 1.2.1. `float()` gives `er`."""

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

    def __float__(self) -> float:
        return self.er

    def __str__(self) -> str:
        return f"ED={self.er}/{self.ep}/{self.ed} {self.grade}"


def solve(puzzle: Puzzle) -> Grid | None:
    """The solution, the smallest if there are several, or None if there is none."""
    solution = _native.solve(position_of(puzzle))
    return None if solution is None else grid_of(solution)


def count(puzzle: Puzzle, limit: int | None = _options.DEFAULT_LIMIT) -> int:
    """The number of solutions, or `limit` if there are that many. 0 or None means no limit."""
    return _native.count(position_of(puzzle), _options.limit(limit))


def rate(puzzle: Puzzle, *, timeout: float | None = None) -> Rating:
    """The difficulty of a puzzle.

    Raises ValueError unless it has exactly one solution, and TimeoutError after `timeout` seconds.
    """
    er, ep, ed, grade, hardest, uses = _native.rate(position_of(puzzle), _options.timeout(timeout))
    return Rating(er, ep, ed, grade, hardest, tuple(uses))


def canon(puzzle: Puzzle) -> Grid:
    """The minlex form of the givens, which equivalent puzzles, and no others, have in common."""
    return grid_of(_native.canon(position_of(puzzle)))


@overload
def shuffle(puzzle: Puzzle, n: None = None, *, seed: int | None = None) -> Grid: ...
@overload
def shuffle(puzzle: Puzzle, n: int, *, seed: int | None = None) -> list[Grid]: ...
def shuffle(puzzle: Puzzle, n: int | None = None, *, seed: int | None = None) -> Grid | list[Grid]:
    """A random equivalent form of the givens, or a list of `n`."""
    position, seed = position_of(puzzle), _options.seed(seed)
    numbers = range(1 if n is None else _options.whole("n", n, 0, 2**32 - 1))
    forms = [grid_of(_native.shuffle(position, seed, number)) for number in numbers]
    return forms[0] if n is None else forms


@overload
def read(
    path: str | os.PathLike[str], *, form: Form = "auto", strict: Literal[True] = True
) -> Iterator[Grid]: ...
@overload
def read(
    path: str | os.PathLike[str], *, form: Form = "auto", strict: bool
) -> Iterator[Grid | None]: ...
def read(
    path: str | os.PathLike[str], *, form: Form = "auto", strict: bool = True
) -> Iterator[Grid | None]:
    """The puzzles of a file, read as they are needed.

    A bad record raises ValueError with its line and column, or is None if `strict` is false.
    """
    return _records(_native.Reader(path, form), strict)


def _records(reader: _native.Reader, strict: bool) -> Iterator[Grid | None]:
    while (chunk := reader.next_chunk()) is not None:
        for record in chunk:
            if isinstance(record, bytes):
                yield grid_of(record)
            elif isinstance(record, dict):
                warnings.warn(record["warning"], stacklevel=2)
            elif strict:
                raise ValueError(record)
            else:
                yield None
