"""Chooses the photos that training never sees: a fifth of each set, by puzzle."""

import random
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

SETS = ("newspaper", "pencil", "fonts")
SEED = 1
# Photos of one puzzle share all the digits of the emptier one; others share under half.
SAME_PUZZLE = 0.7


def read_labels(photo: Path) -> NDArray[np.int64]:
    """The 81 digits of a photo, with 0 for a blank."""
    text = photo.with_suffix(".txt").read_text().strip()
    return np.array([0 if cell == "." else int(cell) for cell in text])


def group_by_puzzle(photos: list[Path]) -> list[list[Path]]:
    labels = {photo: read_labels(photo) for photo in photos}

    def same_puzzle(one: Path, other: Path) -> bool:
        a, b = labels[one], labels[other]
        shared = np.sum((a == b) & (a > 0))
        return bool(shared >= SAME_PUZZLE * min(np.sum(a > 0), np.sum(b > 0)))

    groups: list[list[Path]] = []
    for photo in photos:
        joined = [group for group in groups if any(same_puzzle(photo, p) for p in group)]
        groups = [group for group in groups if group not in joined]
        groups.append([p for group in joined for p in group] + [photo])
    return groups


def held_out(folder: Path) -> list[str]:
    """Names such as `pencil/a.jpg`. Finished and unfinished puzzles each give their fifth."""
    rng = random.Random(SEED)
    chosen: list[Path] = []
    for name in SETS:
        groups = group_by_puzzle(sorted((folder / name).glob("*.jpg")))
        for finished in (False, True):
            alike = [group for group in groups if read_labels(group[0]).all() == finished]
            rng.shuffle(alike)
            goal = len(chosen) + sum(map(len, alike)) / 5
            while len(chosen) < goal:
                chosen += alike.pop()
    return sorted(photo.relative_to(folder).as_posix() for photo in chosen)
