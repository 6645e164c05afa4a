"""Cuts training crops from patches, each time with a new misplacement, turn and exposure."""

from random import Random

import camera
import cv2
import numpy as np
from cells import CELL, CENTRE, CROP, CROP_CELL, PATCH, TURNED, UNKNOWN, Array, Cells, normalise

ZOOM = CELL / CROP_CELL
OFFSETS = (np.arange(CROP, dtype=np.float32) - (CROP - 1) / 2) * ZOOM
ACROSS, DOWN = np.meshgrid(OFFSETS, OFFSETS)
TURNED_SHARE = 0.09
# Upside down, these look like digits that are upright.
REVERSIBLE = (1, 6, 8, 9)


def exact_crops(patches: Array) -> Array:
    """The network's input as the reader cuts it."""
    margin = round((PATCH - CROP * ZOOM) / 2)
    inner = patches[:, margin:-margin, margin:-margin]
    crops = [cv2.resize(patch, (CROP, CROP), interpolation=cv2.INTER_AREA) for patch in inner]
    return normalise(np.array(crops))


def misplaced_crop(rng: Random, patch: Array, bend: float) -> Array:
    """The grid finder is mostly off by 2 or 3% of a cell, and now and then by 10%."""
    error = rng.choice((0.012, 0.025, 0.025, 0.05))
    zoom = rng.gauss(1, error)
    across = rng.gauss(zoom, error) * ACROSS + rng.gauss(0, error + bend / 20) * DOWN
    down = rng.gauss(zoom, error) * DOWN + rng.gauss(0, error) * ACROSS
    across += CENTRE - 0.5 + rng.gauss(0, error) * CELL
    down += CENTRE - 0.5 + rng.gauss(0, error) * CELL
    if bend:
        across += bend * camera.texture(rng, 4, CROP)
        down += bend * camera.texture(rng, 4, CROP)
    crop: Array = cv2.remap(patch, across, down, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    return crop


def worsen(rng: Random, patch: Array) -> Array:
    """Another photo of a real cell. It is mild, since the first may be barely legible."""
    patch = patch.astype(np.float32)
    if rng.random() < 0.12:
        patch = camera.shadow(rng, patch)
    effect = rng.random()
    if effect < 0.25:
        patch = camera.blur(patch, rng.uniform(0.5, 1.3))
    elif effect < 0.35:
        patch = camera.record(rng, patch, rng.uniform(17, 32), 2, rng.randint(50, 100))
        patch = patch.astype(np.float32)
    elif effect < 0.45:
        patch += (patch - camera.blur(patch, 1.5)) * rng.uniform(0.3, 1)
    mean = float(cv2.mean(patch)[0])
    exposed: Array = ((patch - mean) * rng.uniform(0.7, 1.3) + mean) * rng.uniform(0.6, 1.15)
    return exposed


def cut(rng: Random, cells: Cells, chosen: Array, real: bool) -> tuple[Array, Array]:
    """The network's inputs for the chosen cells, and their labels."""
    crops = np.empty((len(chosen), CROP, CROP), np.float32)
    labels = cells.labels[chosen]
    for row, (index, (kind, written, _)) in enumerate(zip(chosen, labels.tolist(), strict=True)):
        patch = cells.patches[index]
        patch = worsen(rng, patch) if real else patch.astype(np.float32)
        crop = misplaced_crop(rng, patch, rng.uniform(0, 1.1) if real and written == 1 else 0)
        if rng.random() < 0.3:
            # Wins back the edges that resampling took, which a screenshot has.
            crop += (crop - camera.blur(crop, 0.7)) * rng.random()
        if rng.random() < 0.25:
            crop += camera.texture(rng, 0.3, CROP) * rng.uniform(0, 2.5)
        if rng.random() < TURNED_SHARE:
            crop = np.rot90(crop, rng.choice((1, 3) if kind in REVERSIBLE else (1, 2, 3)))
            if 1 <= kind <= 9:
                labels[row, :2] = TURNED, UNKNOWN
        crops[row] = crop
    return normalise(np.rint(crops).clip(0, 255)), labels
