"""Checks on the options that several functions share."""

import math
import secrets
from numbers import Integral, Real

LARGEST = 2**64 - 1
DEFAULT_LIMIT = 1_000_000
_MOST_THREADS = 1024


def whole(name: str, value: object, lowest: int = 0, highest: int = LARGEST) -> int:
    is_whole = isinstance(value, Integral) and not isinstance(value, bool)
    if not (is_whole and isinstance(value, Integral) and lowest <= int(value) <= highest):
        raise ValueError(f"{name} must be an integer from {lowest} to {highest}, not {value!r}")
    return int(value)


def limit(value: int | None) -> int:
    """The limit on a count, which has to fit an int64."""
    highest = 2**63 - 1
    return highest if value is None else whole("limit", value, 0, highest) or highest


def seed(value: int | None) -> int:
    return secrets.randbits(64) if value is None else whole("seed", value)


def threads(value: int | None) -> int:
    """The number of threads, or 0 for one on each core."""
    return 0 if value is None else whole("threads", value, 0, _MOST_THREADS)


def timeout(value: object) -> float | None:
    if value is None:
        return None
    if isinstance(value, bool) or not isinstance(value, Real) or not 0 < float(value) <= math.inf:
        raise ValueError(f"timeout must be a number of seconds above 0, not {value!r}")
    return float(value)
