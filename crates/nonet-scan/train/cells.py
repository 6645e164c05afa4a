"""What the network sees and what it answers. The reader's Rust cuts and normalises alike."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

# A crop is the network's input: the cell, from line to line, and 2 pixels of each neighbour.
CROP = 32
CROP_CELL = 28
# A patch is finer and wider, so that training can cut a differently placed crop each time.
PATCH = 60
CELL = 42
NEAR = (PATCH - CELL) / 2
FAR = NEAR + CELL
CENTRE = PATCH / 2

# Scores 0 to 11 are one softmax, in which 1 to 9 are the digits. The last two are logits.
BLANK = 0
MARKS = 10
TURNED = 11
CLASSES = 12
HANDWRITTEN = 12
CAGED = 13
SCORES = 14
SCORE_UNIT = 256

# Labels for what is not known: the photos do not tell a blank cell from one with marks.
NO_DIGIT = 12
UNKNOWN = -1

Array = NDArray[Any]


@dataclass
class Cells:
    """Patches of luma, and for each its class and whether it is handwritten and caged."""

    patches: Array
    labels: Array

    def __getitem__(self, part: slice) -> "Cells":
        return Cells(self.patches[part], self.labels[part])


def is_digit(kind: Array) -> Array:
    return (kind >= 1) & (kind <= 9)


def normalise(crops: Array) -> Array:
    """Scales bytes of luma so that the background is 0 and ink is about 64 or -64."""
    pixels = crops.astype(np.int16)
    inner = pixels[:, 5:27, 5:27].reshape(len(crops), -1)
    median = np.sort(inner)[:, 242:243]
    deviation = np.sort(np.abs(inner - median))[:, 474:475]
    scale = np.maximum(np.maximum(deviation, median // 4), 24)
    centred = (pixels - median[:, :, None]).astype(np.float32)
    scaled: Array = np.trunc(centred * 64 / scale[:, :, None]).clip(-127, 127)
    return scaled[:, None]
