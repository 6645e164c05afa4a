"""Warnings that a puzzle may not be the one that its setter meant."""

import inspect
import warnings


class PuzzleWarning(UserWarning):
    """A puzzle may have more rules than were read, or states a solution that is not ours.

    Or it came from a picture, in which some cells are doubtful.
    """

    __module__ = "nonet"


def warn(message: str) -> None:
    """Warn at the line that called into the package. The native module calls this too."""
    frame, level = inspect.currentframe(), 1
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        frame, level = frame.f_back, level + 1
    warnings.warn(message, PuzzleWarning, stacklevel=level)
