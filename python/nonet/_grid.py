"""The grid, and the forms in which one puzzle may be given."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import DTypeLike, NDArray

from . import _native, _options

CELLS = 81
SHAPES = ((CELLS,), (9, 9))
_SIZES = range(4, 26)
OTHER_SHAPES = {(size, size) for size in _SIZES if size != 9}


class Grid:
    """A puzzle or a solution, of any size, with the rules, entries and marks that it came with.

    `str()` gives only its cells, with `.` for a blank. `grid[row, column]` counts from 0, and
    gives 0 for a blank. It never changes.
    """

    __slots__ = ("_doubtful", "_position")
    __module__ = "nonet"
    _position: bytes
    # Most grids leave it unset, and so are quicker to make.
    _doubtful: tuple[str, ...]

    def __init__(
        self,
        puzzle: Puzzle,
        *,
        rules: _options.Rules = None,
        size: int | None = None,
        boxes: _options.Boxes = None,
    ) -> None:
        setup = _options.setup(rules, size, boxes)
        if isinstance(puzzle, bytes) and (scanned := scan(puzzle, setup)):
            self._position, self._doubtful = scanned[0], tuple(scanned[1])
        else:
            self._position = position_of(puzzle, setup)
        if isinstance(puzzle, Grid):
            self._doubtful = puzzle.doubtful
        _native.check(self._position)

    # NumPy would take an attribute named `size` for the number of cells.
    @property
    def side(self) -> int:
        """The number of rows, and so of columns and digits."""
        return math.isqrt(len(_native.digits(self._position)))

    @property
    def clues(self) -> int:
        """The number of givens."""
        return _native.clues(self._position)

    @property
    def doubtful(self) -> tuple[str, ...]:
        """The cells, such as `r1c9`, that may have been misread in a picture. `==` ignores them."""
        return getattr(self, "_doubtful", ())

    def statements(self) -> list[str]:
        """The rules, as a sentence for each kind."""
        return _native.statements(self._position)

    def candidates(self) -> list[list[set[int]]]:
        """For each row and column, the digits that its peers and pencil marks leave possible."""
        cells = [set(digits) for digits in _native.candidates(self._position)]
        size = math.isqrt(len(cells))
        return [cells[start : start + size] for start in range(0, len(cells), size)]

    def tolist(self) -> list[list[int]]:
        """The rows."""
        digits = _native.digits(self._position)
        size = math.isqrt(len(digits))
        return [list(digits[start : start + size]) for start in range(0, len(digits), size)]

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
        return digits.reshape(math.isqrt(len(digits)), -1).astype(
            np.uint8 if dtype is None else dtype
        )

    def __str__(self) -> str:
        return _native.cells(self._position)

    def __repr__(self) -> str:
        if len(self._position) == CELLS:
            return f"Grid('{self}')"
        if self._position.startswith(b"{"):
            extra = " with extra rules" if len(self.statements()) > 1 else ""
            return f"<{self.side}x{self.side} Grid '{self}'{extra}>"
        extra = "entries" if len(self._position) == 2 * CELLS else "pencil marks"
        return f"<Grid '{self}' with {extra}>"

    def _repr_svg_(self) -> str:
        return _native.svg(self._position)

    def __eq__(self, other: object) -> bool:
        return self._position == other._position if isinstance(other, Grid) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._position)

    def __reduce__(self) -> tuple[object, tuple[object, ...]]:
        if self.doubtful:
            return scanned_grid, (self._position, self.doubtful)
        return grid_of, (self._position,)


Puzzle: TypeAlias = Grid | str | bytes | Sequence[int] | Sequence[Sequence[int]] | NDArray[Any]


def grid_of(position: bytes) -> Grid:
    """Wrap a position that the engine made. Pickles name this function."""
    grid = Grid.__new__(Grid)
    grid._position = position
    return grid


def scanned_grid(position: bytes, doubtful: Sequence[str]) -> Grid:
    """The same for a picture's position. Pickles name this function too."""
    grid = grid_of(position)
    grid._doubtful = tuple(doubtful)
    return grid


def scan(data: bytes, setup: _native.Setup | None = None) -> tuple[bytes, list[str]] | None:
    """A picture's position and its doubtful cells, of which it warns. None for other bytes."""
    is_text = data.isascii() and b"\0" not in data
    return None if is_text else _native.scan(data, setup)


def position_of(
    puzzle: object, setup: _native.Setup | None = None, *, keeps_title: bool = False
) -> bytes:
    """The position as it was typed, of any size and rules. Its digits may break them."""
    if isinstance(puzzle, str):
        return _native.parse(puzzle.encode(errors="surrogatepass"), setup, keeps_title)
    if isinstance(puzzle, bytes):
        scanned = scan(puzzle, setup)
        return scanned[0] if scanned else _native.parse(puzzle, setup, keeps_title)
    position = puzzle._position if isinstance(puzzle, Grid) else _of_integers(puzzle)
    return position if setup is None else _native.arrange(position, setup)


def _of_integers(puzzle: object) -> bytes:
    if np.ma.is_masked(puzzle):
        raise ValueError("a puzzle cannot have masked cells; a blank is 0")
    # As objects, because NumPy would turn a True among integers into 1.
    cells = np.asarray(puzzle, dtype=object)
    size = math.isqrt(cells.size)
    if size not in _SIZES or cells.shape not in ((size * size,), (size, size)):
        found = f"shape {cells.shape}" if cells.ndim else type(puzzle).__name__
        raise ValueError(
            f"expected a string, or the integers of a grid from 4x4 to 25x25, found {found}"
        )
    values = cells.ravel().tolist()
    for index, value in enumerate(values):
        if not ((type(value) is int or isinstance(value, np.integer)) and 0 <= value <= size):
            cell = f"r{index // size + 1}c{index % size + 1}"
            raise ValueError(f"{cell}: expected an integer from 0 to {size}, found {value!r}")
    return bytes(values) if size == 9 else _native.of_digits(bytes(values))
