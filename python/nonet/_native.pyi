# A position crosses as `bytes`; crates/nonet-py/src/position.rs gives the layout.

import os
from typing import Any, Literal, TypeAlias, final

import numpy as np
from numpy.typing import NDArray

from ._arrow import Chunk

__all__ = [
    "Reader",
    "Setup",
    "Solutions",
    "__version__",
    "arrange",
    "book",
    "candidates",
    "canon",
    "canon_many",
    "cells",
    "check",
    "clues",
    "convert",
    "count",
    "count_many",
    "digits",
    "explain_many",
    "generate",
    "grades",
    "minimize",
    "of_digits",
    "parse",
    "pattern",
    "picture",
    "rate",
    "rate_many",
    "redundant",
    "rulings",
    "run",
    "scan",
    "shuffle",
    "shuffle_many",
    "solve",
    "solve_many",
    "statements",
    "statuses",
    "steps",
    "svg",
    "true_candidates",
    "verdict",
    "verification",
    "verify_many",
]
__version__: str

_Batch: TypeAlias = NDArray[np.uint8] | list[str | bytes | None] | tuple[Chunk, ...]
_Scanned: TypeAlias = tuple[bytes, list[str]]
_Spelling: TypeAlias = Literal["digits", "arrow", "numpy"]
_Status: TypeAlias = Literal["unique", "multiple", "none", "invalid", "timeout"]

@final
class Setup:
    def __new__(cls, rules: str | None, size: int | None, boxes: str | None) -> Setup: ...

@final
class Reader:
    def __new__(cls, path: str | os.PathLike[str], form: str, setup: Setup | None) -> Reader: ...
    def next_chunk(self) -> list[bytes | _Scanned | str | dict[str, str]] | None: ...

@final
class Solutions:
    def __new__(cls, puzzle: bytes, timeout: float | None) -> Solutions: ...
    def next_batch(self, most: int) -> list[bytes]: ...

def run(args: list[str]) -> int: ...
def scan(data: bytes, setup: Setup | None) -> _Scanned | None: ...
def parse(text: bytes, setup: Setup | None, keeps_title: bool) -> bytes: ...
def of_digits(digits: bytes) -> bytes: ...
def arrange(puzzle: bytes, setup: Setup) -> bytes: ...
def check(puzzle: bytes) -> None: ...
def digits(puzzle: bytes) -> bytes: ...
def cells(puzzle: bytes) -> str: ...
def clues(puzzle: bytes) -> int: ...
def statements(puzzle: bytes) -> list[str]: ...
def svg(puzzle: bytes) -> str: ...
def book(
    puzzles: list[tuple[bytes, str]], layout: dict[str, object], timeout: float | None
) -> tuple[bytes, str | None]: ...
def picture(puzzle: bytes, is_png: bool, is_answer: bool, timeout: float | None) -> bytes: ...
def convert(puzzle: bytes, format: str) -> str: ...
def solve(puzzle: bytes, timeout: float | None) -> bytes | None: ...
def count(puzzle: bytes, limit: int, timeout: float | None) -> int: ...
def verdict(
    puzzle: bytes, timeout: float | None
) -> tuple[_Status, bytes | None, str | None, list[str]]: ...
def true_candidates(
    puzzle: bytes, timeout: float | None
) -> tuple[Literal["unique", "multiple", "none"], list[int], list[int]]: ...
def redundant(
    puzzle: bytes, timeout: float | None
) -> tuple[list[str], list[tuple[str, int | None, list[str], str]]] | None: ...
def candidates(position: bytes) -> list[bytes]: ...
def canon(position: bytes) -> bytes: ...
def shuffle(position: bytes, seed: int, number: int) -> bytes: ...
def minimize(puzzle: bytes, seed: int | None, symmetry: str, timeout: float | None) -> bytes: ...
def statuses() -> list[str]: ...
def grades() -> list[str]: ...
def rate(
    position: bytes, minutes: bool, timeout: float | None
) -> tuple[float, float, float, str, str | None, list[tuple[str, int]], float]: ...
def steps(
    puzzle: bytes,
    board: bytes | None,
    kind: str,
    level: int,
    technique: str | None,
    without: str | None,
    cell: str | None,
    timeout: float | None,
) -> tuple[dict[str, Any], str]: ...
def solve_many(
    puzzles: _Batch, spelling: _Spelling, setup: Setup | None, timeout: float | None, threads: int
) -> tuple[tuple[NDArray[np.uint8], NDArray[np.int8]], list[tuple[int, str]]]: ...
def canon_many(
    puzzles: _Batch, spelling: _Spelling, threads: int
) -> tuple[NDArray[np.uint8], NDArray[np.int8]]: ...
def shuffle_many(
    puzzles: _Batch, spelling: _Spelling, seed: int, n: int, with_solution: bool, threads: int
) -> tuple[NDArray[np.uint8], NDArray[np.int8]]: ...
def count_many(
    puzzles: _Batch, limit: int, setup: Setup | None, timeout: float | None, threads: int
) -> NDArray[np.int64]: ...
def rate_many(
    puzzles: _Batch, setup: Setup | None, minutes: bool, timeout: float | None, threads: int
) -> tuple[NDArray[np.float64], NDArray[np.int8]]: ...
def explain_many(
    puzzles: _Batch,
    path: tuple[str, str | None],
    is_whole: bool,
    setup: Setup | None,
    timeout: float | None,
    threads: int,
) -> tuple[list[Any], NDArray[np.int8]]: ...
def rulings() -> list[tuple[str, str]]: ...
def verification(puzzle: bytes, prediction: bytes, timeout: float | None) -> dict[str, Any]: ...
def verify_many(
    puzzles: _Batch, predictions: _Batch, setup: Setup | None, timeout: float | None, threads: int
) -> tuple[NDArray[np.int16], NDArray[np.int8]]: ...
def pattern(text: bytes) -> bytes: ...
def generate(
    request: dict[str, object], start: int, end: int, timeout: float | None, threads: int
) -> tuple[list[bytes], int]: ...
