"""Cuts the cells of the labelled photos, and adds the labels that their authors did not give."""

import json
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import torch
from batches import exact_crops
from cells import (
    CLASSES,
    FAR,
    HANDWRITTEN,
    MARKS,
    NEAR,
    NO_DIGIT,
    PATCH,
    UNKNOWN,
    Array,
    Cells,
    is_digit,
)
from network import class_loss, predict
from split import read_labels
from torch import Tensor, nn

OVERSAMPLE = 3
LUMA_OF_BGR = np.array([[29, 150, 77]]) / 256
# Blue ballpoint is bluer than this against its paper, and print is not.
PEN_BLUENESS = 0.08
# The logits of two givens sum to well under this, and those of two neat entries to over it.
PRINTED_PAIR = -5
PEN_NEWSPAPERS = ("image1002", "image2002", "image2003", "image2004", "image2005")
# A first reading of a well-placed grid gets nearly every digit, and of a misplaced one few.
LEAST_AGREEMENT = 0.75
# Curl is smooth: a node this share of a cell away from a smooth grid is on the wrong line.
MOST_KINK = 0.14
# A first network is this sure against a label (1 in 1000) only if the label or the cut is wrong,
# or if the cell is in a hand that it has yet to learn.
MOST_SURPRISE = 7


@dataclass
class Photo:
    name: str
    cells: Cells
    blueness: Array
    # How often training draws each cell, in proportion; 0 leaves it out.
    shares: Array

    @property
    def folder(self) -> str:
        return self.name.split("/")[0]

    @property
    def kinds(self) -> Array:
        return self.cells.labels[:, 0]


def cut_patch(picture: Array, corners: Array) -> Array:
    square = np.array([[NEAR, NEAR], [FAR, NEAR], [NEAR, FAR], [FAR, FAR]]) * OVERSAMPLE
    # OpenCV has pixel centres at whole coordinates, and the meshes at halves.
    warp = cv2.getPerspectiveTransform(np.float32(corners - 0.5), np.float32(square - 0.5))
    side = PATCH * OVERSAMPLE
    large = cv2.warpPerspective(picture, warp, (side, side), borderMode=cv2.BORDER_REPLICATE)
    patch: Array = cv2.resize(large, (PATCH, PATCH), interpolation=cv2.INTER_AREA)
    return patch


def ink_blueness(patch: Array) -> float:
    """How much more blue than red the darkest pixels reflect, as shares of the paper's."""
    pixels = patch[16:-16, 16:-16].reshape(-1, 3).astype(np.float32) + 1
    ordered = pixels[np.argsort(pixels[:, 1], kind="stable")]
    blue, _, red = ordered[:40].mean(0) / ordered[len(ordered) // 2 :].mean(0)
    return float(blue - red)


def kinks(nodes: Array) -> Array:
    """How far each cell's worst corner is from a smoothly bent grid, in cells."""
    y, x = np.mgrid[:10, :10].reshape(2, -1).astype(float)
    square = np.column_stack([x, y])
    flatten, _ = cv2.findHomography(nodes.reshape(-1, 2), square)
    flat = cv2.perspectiveTransform(nodes.reshape(1, -1, 2), flatten)[0]
    terms = np.column_stack([x**i * y**j for i in range(3) for j in range(3)])
    smooth = terms @ np.linalg.lstsq(terms, flat)[0]
    off = np.linalg.norm(flat - smooth, axis=1).reshape(10, 10)
    worst: Array = np.max([off[:-1, :-1], off[:-1, 1:], off[1:, :-1], off[1:, 1:]], 0)
    return worst.ravel()


def read_photo(file: Path, nodes: Array) -> Photo:
    picture = cv2.imread(str(file))
    patches = [
        cut_patch(picture, nodes[row : row + 2, column : column + 2].reshape(4, 2))
        for row in range(9)
        for column in range(9)
    ]
    digits = read_labels(file)
    labels = np.column_stack([np.where(digits, digits, NO_DIGIT), [UNKNOWN] * 81, [0] * 81])
    luma = np.array([cv2.transform(patch, LUMA_OF_BGR) for patch in patches])
    blueness = np.array([ink_blueness(patch) for patch in patches])
    shares = np.where(kinks(nodes) > MOST_KINK, 0.0, 1.0)
    return Photo(f"{file.parent.name}/{file.name}", Cells(luma, labels), blueness, shares)


def read_photos(folder: Path, meshes: Path) -> list[Photo]:
    photos = []
    for line in meshes.read_text().splitlines():
        mesh = json.loads(line)
        file = folder.joinpath(*Path(mesh["file"]).parts[-2:])
        photos.append(read_photo(file, np.array(mesh["nodes"]).reshape(10, 10, 2)))
    return sorted(photos, key=lambda photo: photo.name)


def pencil_puzzle(photo: Photo) -> str:
    """Its name starts with the calendar's month and day."""
    return photo.name[: len("pencil/01_01")]


def label_handwriting(photo: Photo, logits: Array) -> None:
    """`logits` are a first network's, averaged over the photos of a `pencil` puzzle."""
    digits = is_digit(photo.kinds)
    blue = photo.blueness > PEN_BLUENESS
    if photo.folder == "pencil":
        # The givens of The Times are symmetric about the centre.
        written = ~digits[::-1] | (logits + logits[::-1] > PRINTED_PAIR)
    elif photo.folder == "fonts":
        # What is not blue may be printed in a script face.
        written = np.where(blue, 1, UNKNOWN)
    else:
        written = blue & (Path(photo.name).stem in PEN_NEWSPAPERS)
    photo.cells.labels[:, 1] = np.where(digits, written, UNKNOWN)


def weigh(photo: Photo, scores: Tensor) -> None:
    """Favours handwriting, the rarer hands most, and what a first network found hard."""
    surprise = class_loss(scores, torch.from_numpy(photo.kinds)).numpy()
    written = photo.cells.labels[:, 1] == 1
    marked = scores[:, :CLASSES].argmax(1).numpy() == MARKS
    hand_share = 2.5 if photo.folder == "pencil" else 6
    photo.shares *= np.select([written, marked, is_digit(photo.kinds)], [hand_share, 2, 0.7], 0.3)
    photo.shares[(surprise > 0.05) & (photo.shares > 0)] += 4
    photo.shares[(surprise > MOST_SURPRISE) & ~written] = 0


def label(photos: list[Photo], first_network: nn.Sequential) -> list[Photo]:
    """Labels handwriting, and leaves out the photos whose grid is misplaced or turned."""
    placed = []
    logits = defaultdict(list)
    for photo in photos:
        scores = predict(first_network, exact_crops(photo.cells.patches))
        agrees = scores[:, :CLASSES].argmax(1).numpy() == photo.kinds
        if agrees[is_digit(photo.kinds)].mean() < LEAST_AGREEMENT:
            print(f"{photo.name}: the grid does not match the labels")
            continue
        placed.append((photo, scores))
        logits[pencil_puzzle(photo)].append(scores[:, HANDWRITTEN].numpy())
    for photo, scores in placed:
        label_handwriting(photo, np.mean(logits[pencil_puzzle(photo)], 0))
        weigh(photo, scores)
    return [photo for photo, _ in placed]
