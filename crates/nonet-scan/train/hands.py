"""Handwritten digits: pen paths from `strokes.txt` and from handwriting fonts, freshly bent."""

from functools import cache
from pathlib import Path
from random import Random

import cv2
import numpy as np
from cells import CELL, PATCH, Array
from fonts import render_digits

# The pen draws hard-edged lines on a canvas this much finer than the patch.
OVERSAMPLE = 3
FIXED_POINT_BITS = 2


@cache
def spline_matrix(points: int) -> Array:
    """Maps control points to four points a span on their Catmull-Rom curve."""
    padded = np.eye(points)[[0, *range(points), points - 1]]
    t = np.arange(4)[:, None] / 4
    basis = np.array([[0, 2, 0, 0], [-1, 0, 1, 0], [2, -5, 4, -1], [-1, 3, -3, 1]]) / 2
    blend = (t ** np.arange(4)) @ basis
    return np.vstack([*(blend @ padded[span : span + 4] for span in range(points - 1)), padded[-1]])


class Form:
    """One way to write a digit: its paths are `curve @ points`, cut at `breaks`."""

    def __init__(self, text: str) -> None:
        points: list[list[float]] = []
        runs = []
        for stroke in text.split("|"):
            for index, run in enumerate(stroke.split(";")):
                first = len(points) - (index > 0)
                points += [[int(n) / 100 for n in point.split(",")] for point in run.split()]
                runs.append((first, len(points)))
        self.points = np.array(points)
        pick = np.eye(len(points))
        curves = [spline_matrix(end - first) @ pick[first:end] for first, end in runs]
        self.curve = np.vstack(curves)
        self.breaks = np.cumsum([len(curve) for curve in curves]).tolist()


def thin(glyph: Array) -> Array:
    """The centre lines of a glyph's strokes, by Zhang and Suen's thinning."""
    ink = glyph > 100
    ring = ((-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1))
    # Each round takes a pixel off both sides, and no stroke is wider than 20.
    for step in range(20):
        around = np.array([np.roll(ink, (-dy, -dx), (0, 1)) for dy, dx in ring])
        north, east, south, west = np.roll(around[::2], 2 * (step % 2), 0)
        count = around.sum(0)
        simple = (~around & np.roll(around, -1, 0)).sum(0) == 1
        exposed = ~(east & south & (north | west))
        ink &= ~((count >= 3) & (count <= 6) & simple & exposed)
    return ink.astype(np.uint8)


def trace(glyph: Array) -> tuple[Array, list[int]]:
    """Paths along a glyph's centre lines, 1 high, and the index at which each ends."""
    left, top, width, height = cv2.boundingRect(glyph)
    lines = thin(np.pad(glyph[top : top + height, left : left + width], 2))
    contours, _ = cv2.findContours(lines, cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)
    paths = [np.vstack([contour[::5, 0], contour[:1, 0]]) for contour in contours]
    points = np.vstack(paths)
    return points / np.ptp(points[:, 1]), np.cumsum([len(path) for path in paths]).tolist()


class Hands:
    def __init__(self, font_files: list[Path], noise: np.random.Generator) -> None:
        self.noise = noise
        self.forms: dict[int, list[Form]] = {digit: [] for digit in range(1, 10)}
        for line in Path(__file__).with_name("strokes.txt").read_text().splitlines():
            if not line.startswith("#"):
                self.forms[int(line[0])].append(Form(line[2:]))
        self.traced = [[trace(glyph) for glyph in render_digits(file)] for file in font_files]

    def paths(self, rng: Random, digit: int) -> tuple[Array, list[int]]:
        """A new instance of the digit, centred on the origin and about 1 high."""
        if rng.random() < 0.3:
            points, breaks = rng.choice(self.traced)[digit]
        else:
            form = rng.choice(self.forms[digit])
            shake = self.noise.normal(0, rng.uniform(0.01, 0.04), form.points.shape)
            points, breaks = form.curve @ (form.points + shake), form.breaks
        waves = self.noise.normal(size=(6, 3))
        bend = np.sin(points @ waves[:2] * 3.5 + waves[2] * 3) @ waves[3:, :2]
        points = points + bend * rng.uniform(0.01, 0.045)
        low, high = points.min(0), points.max(0)
        return (points - (low + high) / 2) / (high[1] - low[1]), breaks

    def ink(self, rng: Random, spots: list[tuple[int, float, float, float]], pen: float) -> Array:
        """Writes each (digit, x, y, height) with a pen of that share of the cell's width."""
        canvas = np.zeros((PATCH * OVERSAMPLE, PATCH * OVERSAMPLE), np.uint8)
        # OpenCV draws a line about one pixel wider than it is asked to.
        thickness = max(2, round(pen * CELL * OVERSAMPLE) - 1)
        slant, tilt = rng.gauss(-0.08, 0.15), rng.gauss(0, 0.08)
        for digit, x, y, height in spots:
            points, breaks = self.paths(rng, digit)
            width = rng.triangular(0.68, 1.6 if len(spots) == 1 else 1.05, 0.95)
            placed = points @ np.array([[width, tilt], [slant, 1]]) * height + (x, y)
            fixed = ((placed * OVERSAMPLE - 0.5) * 2**FIXED_POINT_BITS).astype(np.int32)
            paths = [fixed[first:end] for first, end in zip([0, *breaks], breaks, strict=False)]
            cv2.polylines(canvas, paths, False, 255, thickness, shift=FIXED_POINT_BITS)
            if rng.random() < 0.08:
                # Gone over a second time, a little to the side.
                aside = np.array([rng.randint(-18, 18), rng.randint(-14, 14)], np.int32)
                again = [path + aside for path in paths]
                cv2.polylines(canvas, again, False, 255, thickness, shift=FIXED_POINT_BITS)
        shrunk: Array = cv2.resize(canvas, (PATCH, PATCH), interpolation=cv2.INTER_AREA)
        return shrunk * np.float32(1 / 255)
