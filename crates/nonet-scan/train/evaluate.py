"""Measures the network on whole photos, a cell at a time and with no help from the rules."""

import numpy as np
from batches import exact_crops
from cells import BLANK, HANDWRITTEN, MARKS, NO_DIGIT, TURNED, UNKNOWN, Array
from export import Layer, run
from photos import Photo
from split import SETS
from torch import Tensor

SHOWN = 12


def digit_chances(scores: Tensor) -> Array:
    """For an upright cell, the chance of no digit and of each digit."""
    chances: Array = scores[:, :TURNED].softmax(1).numpy()
    chances[:, BLANK] += chances[:, MARKS]
    return chances[:, :MARKS]


def report_set(layers: list[Layer], photos: list[Photo]) -> None:
    labels = np.concatenate([photo.cells.labels for photo in photos])
    scores = run(layers, np.concatenate([exact_crops(photo.cells.patches) for photo in photos]))
    digits = np.where(labels[:, 0] == NO_DIGIT, BLANK, labels[:, 0])
    chances = digit_chances(scores)
    right = chances.argmax(1) == digits
    known = labels[:, 1] != UNKNOWN
    same_ink = (scores[:, HANDWRITTEN].numpy() > 0) == labels[:, 1]
    print(
        f"{photos[0].folder}: {right.reshape(-1, 81).all(1).sum()} of {len(photos)} grids,",
        f"{right.sum()} of {len(right)} cells,",
        f"print or handwriting {same_ink[known].sum()} of {known.sum()}",
    )
    for index in np.argsort(chances[np.arange(len(digits)), digits])[:SHOWN]:
        photo, cell = divmod(index, 81)
        print(
            f"  {photos[photo].name} r{cell // 9 + 1}c{cell % 9 + 1}: labelled {digits[index]},",
            f"read {chances[index].argmax()} at {chances[index].max():.4f}",
        )


def report(layers: list[Layer], photos: list[Photo]) -> None:
    for name in SETS:
        report_set(layers, [photo for photo in photos if photo.folder == name])
