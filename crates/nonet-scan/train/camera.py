"""What light, a lens and a sensor do to a patch."""

import math
from functools import cache
from random import Random

import cv2
import numpy as np
from cells import CELL, CENTRE, PATCH, Array
from shapes import AXIS

TEXTURE_SIDE = 512


@cache
def texture_sheet(grain: float) -> Array:
    white = np.random.default_rng(0).normal(size=(TEXTURE_SIDE, TEXTURE_SIDE)).astype(np.float32)
    sheet: Array = blur(white, grain)
    return sheet / np.float32(sheet.std())


def texture(rng: Random, grain: float, side: int = PATCH) -> Array:
    """Noise of deviation 1, smooth over `grain` pixels."""
    top, left = rng.randrange(TEXTURE_SIDE - side), rng.randrange(TEXTURE_SIDE - side)
    return texture_sheet(grain)[top : top + side, left : left + side]


def blur(patch: Array, sigma: float) -> Array:
    side = 2 * math.ceil(2.5 * sigma) + 1
    blurred: Array = cv2.GaussianBlur(patch, (side, side), sigma)
    return blurred


def ramp(rng: Random) -> Array:
    """Each pixel's distance from the centre in one random direction."""
    angle = rng.uniform(0, math.tau)
    return (AXIS - CENTRE)[:, None] * math.sin(angle) + (AXIS - CENTRE) * math.cos(angle)


def shadow(rng: Random, patch: Array) -> Array:
    edge = ramp(rng) + rng.uniform(-20, 20) + texture(rng, 8) * rng.uniform(0, 3)
    dark = 0.5 + 0.5 * np.tanh(edge / rng.choice((1.5, 3, 6, 12, 24)))
    shaded: Array = patch * (1 - dark * rng.triangular(0.1, 0.65, 0.25))
    return shaded


def shake(rng: Random, patch: Array, length: float) -> Array:
    kernel = np.zeros((9, 9), np.float32)
    angle = rng.uniform(0, math.pi)
    for step in range(-4, 5):
        reach = step * length / 8
        kernel[round(4 + reach * math.sin(angle)), round(4 + reach * math.cos(angle))] += 1 / 9
    shaken: Array = cv2.filter2D(patch, -1, kernel)
    return shaken


def to_bytes(patch: Array) -> Array:
    rounded: Array = cv2.convertScaleAbs(np.maximum(patch, 0))
    return rounded


def record(rng: Random, patch: Array, cell_pixels: float, noise: float, quality: int) -> Array:
    """Stores the patch at a lower resolution, as JPEG if `quality` is under 100."""
    side = round(PATCH * min(cell_pixels / CELL, 1))
    small = cv2.resize(patch, (side, side), interpolation=cv2.INTER_AREA)
    stored = to_bytes(small + noise * texture(rng, rng.choice((0.3, 0.7, 1.2)), side))
    if quality < 100:
        _, jpeg = cv2.imencode(".jpg", stored, (cv2.IMWRITE_JPEG_QUALITY, quality))
        stored = cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE)
    method = rng.choice((cv2.INTER_LINEAR, cv2.INTER_AREA))
    enlarged: Array = cv2.resize(stored, (PATCH, PATCH), interpolation=method)
    return enlarged


def photograph(rng: Random, patch: Array, most_blur: float) -> Array:
    """`most_blur`, in pixels, is as much as leaves the cell's content just legible."""
    if rng.random() < 0.15:
        patch = shadow(rng, patch)
    patch = patch * (rng.uniform(0.3, 1.05) * (1 + ramp(rng) * rng.uniform(0, 0.003)))
    patch += rng.uniform(0, 30) * rng.random()
    softness = most_blur * rng.random() ** 1.5
    if rng.random() < 0.15:
        patch = shake(rng, patch, min(softness * 3, 8))
        softness /= 2
    patch = blur(patch, max(softness, 0.3))
    if rng.random() < 0.35:
        patch += (patch - blur(patch, rng.uniform(1, 2.5))) * rng.uniform(0.3, 1.3)
    cell_pixels = rng.triangular(14, CELL, 28) if rng.random() < 0.35 else CELL
    noise = float(patch.mean()) * 0.04 * rng.random() ** 2
    return record(rng, patch, cell_pixels, noise, rng.choice((100, rng.randint(35, 90))))
