"""The grid, and the forms in which one puzzle may be given."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import DTypeLike, NDArray

from . import _native

CELLS = 81
SHAPES = ((CELLS,), (9, 9))
_CHARACTERS = bytes.maketrans(bytes(range(10)), b".123456789")


class Grid:
    """A puzzle or a solution, with any entries and pencil marks that it was read with.

    `str()` gives its 81 cells, with `.` for a blank. `grid[row, column]` counts from 0, and gives
    0 for a blank. It never changes.
    """

    __slots__ = ("_position",)
    __module__ = "nonet"
    _position: bytes

    def __init__(self, puzzle: Puzzle) -> None:
        self._position = position_of(puzzle)
        _native.check(self._position)

    @property
    def clues(self) -> int:
        """The number of givens."""
        return CELLS - self._position.count(0, 0, CELLS)

    def candidates(self) -> list[list[set[int]]]:
        """For each row and column, the digits that the grid and its pencil marks leave possible."""
        cells = [set(digits) for digits in _native.candidates(self._position)]
        return [cells[start : start + 9] for start in range(0, CELLS, 9)]

    def tolist(self) -> list[list[int]]:
        """The nine rows."""
        digits = _native.digits(self._position)
        return [list(digits[start : start + 9]) for start in range(0, CELLS, 9)]

    def __iter__(self) -> Iterator[list[int]]:
        return iter(self.tolist())

    def __getitem__(self, cell: tuple[int, int]) -> int:
        if not (isinstance(cell, tuple) and len(cell) == 2):
            raise TypeError(f"expected grid[row, column], found grid[{cell!r}]")
        row, column = cell
        return self.tolist()[row][column]

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise ValueError("a Grid cannot become an array without a copy")
        digits = np.frombuffer(_native.digits(self._position), np.uint8)
        return digits.reshape(9, 9).astype(np.uint8 if dtype is None else dtype)

    def __str__(self) -> str:
        return _native.digits(self._position).translate(_CHARACTERS).decode()

    def __repr__(self) -> str:
        if len(self._position) == CELLS:
            return f"Grid('{self}')"
        extra = "entries" if len(self._position) == 2 * CELLS else "pencil marks"
        return f"<Grid '{self}' with {extra}>"

    def _repr_svg_(self) -> str:
        return _native.svg(self._position)

    def __eq__(self, other: object) -> bool:
        return self._position == other._position if isinstance(other, Grid) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._position)

    def __reduce__(self) -> tuple[object, tuple[bytes]]:
        return grid_of, (self._position,)


Puzzle: TypeAlias = Grid | str | bytes | Sequence[int] | Sequence[Sequence[int]] | NDArray[Any]


def grid_of(position: bytes) -> Grid:
    """Wrap a position that the engine made. Pickles name this function."""
    grid = Grid.__new__(Grid)
    grid._position = position
    return grid


def position_of(puzzle: object) -> bytes:
    """The position as it was typed. Its digits may clash."""
    if isinstance(puzzle, Grid):
        return puzzle._position
    if isinstance(puzzle, str):
        return _native.parse(puzzle.encode(errors="surrogatepass"))
    if isinstance(puzzle, bytes):
        return _native.parse(puzzle)
    if np.ma.is_masked(puzzle):
        raise ValueError("a puzzle cannot have masked cells; a blank is 0")
    # As objects, because NumPy would turn a True among integers into 1.
    cells = np.asarray(puzzle, dtype=object)
    if cells.shape not in SHAPES:
        found = f"shape {cells.shape}" if cells.ndim else type(puzzle).__name__
        raise ValueError(f"expected a string, 81 integers or 9 rows of 9, found {found}")
    values = cells.ravel().tolist()
    for index, value in enumerate(values):
        if not ((type(value) is int or isinstance(value, np.integer)) and 0 <= value <= 9):
            cell = f"r{index // 9 + 1}c{index % 9 + 1}"
            raise ValueError(f"{cell}: expected an integer from 0 to 9, found {value!r}")
    return bytes(values)
