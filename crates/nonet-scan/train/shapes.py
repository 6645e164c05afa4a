"""Grid lines, tiles, cages and the places of marks. Shapes are coverage of a patch, 0 to 1."""

from random import Random

import numpy as np
from cells import CELL, CENTRE, FAR, NEAR, PATCH, Array

AXIS = np.arange(PATCH, dtype=np.float32) + 0.5
# A digit, its centre's x and y, and its height.
Spot = tuple[int, float, float, float]


def paint(patch: Array, shape: Array, luma: float) -> None:
    patch += shape * (luma - patch)


def band(low: float, high: float) -> Array:
    """Coverage along one axis."""
    overlap: Array = np.minimum(AXIS + 0.5, high) - np.maximum(AXIS - 0.5, low)
    return np.maximum(overlap, 0)


def dashes(rng: Random) -> Array:
    period = rng.uniform(0.07, 0.24) * CELL
    distance = np.abs((AXIS + rng.uniform(0, period)) % period - period / 2)
    return (period * rng.uniform(0.22, 0.34) + 0.5 - distance).clip(0, 1)


def tile_distance(inset: float, radius: float) -> Array:
    """How far each pixel is outside the rounded square that every cell holds."""
    along = np.abs((AXIS - NEAR) % CELL - CELL / 2) - (CELL / 2 - inset - radius)
    past = np.maximum(along, 0) ** 2
    inside = np.minimum(np.maximum(along[:, None], along), 0)
    distance: Array = np.sqrt(past[:, None] + past) + inside - radius
    return distance


OWN_CELL = band(NEAR, FAR)[:, None] * band(NEAR, FAR)
THIRDS = np.array([band(0, NEAR), band(NEAR, FAR), band(FAR, PATCH)])


def cell_fills(lumas: list[float]) -> Array:
    """A patch from the flat lumas of the cell and its neighbours, by rows."""
    fills: Array = THIRDS.T @ np.array(lumas, np.float32).reshape(3, 3) @ THIRDS
    return fills


def grid_lines(rng: Random, thin_width: float, thick_width: float) -> tuple[Array, Array]:
    """The lines between cells, and those round boxes."""
    pattern = dashes(rng) if rng.random() < 0.07 else np.ones(PATCH, np.float32)
    if rng.random() < 0.04:
        pattern = band(NEAR + 0.15 * CELL, FAR - 0.15 * CELL)
    thin, thick = [], []
    for _ in range(2):
        heavy = rng.choice((NEAR, FAR, None))
        lines = np.zeros((2, PATCH), np.float32)
        for at in (NEAR, FAR):
            half = (thick_width if at == heavy else thin_width) / 2
            lines[int(at == heavy)] += band(at - half, at + half)
        thin.append(lines[0])
        thick.append(lines[1])
    return (
        np.maximum(thin[0][:, None] * pattern, thin[1] * pattern[:, None]),
        np.maximum(thick[0][:, None], thick[1]),
    )


def cage_outline(rng: Random, has_sum: bool) -> Array:
    inset = rng.uniform(0.06, 0.14) * CELL
    half = rng.uniform(0.008, 0.02) * CELL
    solid = rng.random() < 0.15
    pattern = np.ones(PATCH, np.float32) if solid else dashes(rng)
    # Left, right, top, bottom. Four solid sides would be a selection frame.
    sides = set(rng.sample(range(4), rng.choice((1, 2, 2, 3, 3, 3 if solid else 4))))
    if has_sum:
        sides = {0, 2} | set(rng.choice(((), (1,), (3,))))
    places = (NEAR + inset, FAR - inset) * 2
    ends = [at if side in sides else PATCH * (side % 2) for side, at in enumerate(places)]
    outline = np.zeros((PATCH, PATCH), np.float32)
    for side in sorted(sides):
        line = band(places[side] - half, places[side] + half)
        if side < 2:
            outline += (band(ends[2], ends[3]) * pattern)[:, None] * line
        else:
            outline += line[:, None] * (band(ends[0], ends[1]) * pattern)
    if has_sum:
        corner = band(0, NEAR + 0.33 * CELL)
        outline *= 1 - corner[:, None] * corner
    return np.minimum(outline, 1)


def disc(x: float, y: float, radius: float) -> Array:
    coverage: Array = (radius + 0.5 - np.hypot((AXIS - y)[:, None], AXIS - x)).clip(0, 1)
    return coverage


def error_badge(rng: Random) -> Array:
    """The dot or the corner flag with which apps point at a cell."""
    if rng.random() < 0.6:
        at = NEAR + rng.uniform(0.15, 0.22) * CELL
        badge = disc(at, at, rng.uniform(0.05, 0.11) * CELL)
    else:
        reach = 2 * NEAR + rng.uniform(0.2, 0.35) * CELL
        badge = (reach - AXIS[:, None] - AXIS).clip(0, 1) * OWN_CELL
    return np.rot90(badge, rng.randrange(4))


def row_of(digits: list[int], x: float, y: float, height: float, pitch: float) -> list[Spot]:
    first = x - pitch * (len(digits) - 1) / 2
    return [(digit, first + pitch * index, y, height) for index, digit in enumerate(digits)]


def sum_spots(rng: Random) -> list[Spot]:
    height = rng.uniform(0.14, 0.24) * CELL
    digits = rng.choice(([rng.randint(3, 9)], [rng.randint(1, 3), rng.randint(0, 9)]))
    corner = NEAR + rng.uniform(0.05, 0.1) * CELL
    return row_of(
        digits, corner + 0.37 * height * len(digits), corner + height / 2, height, 0.75 * height
    )


def corner_spots(rng: Random, digits: list[int], height: float) -> list[Spot]:
    reach = CELL / 2 - height / 2 - rng.uniform(0.05, 0.12) * CELL
    places = [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1), (-1, 0), (1, 0)]
    if rng.random() < 0.4:
        places[:4] = rng.sample(places[:4], 4)
    return [
        (digit, CENTRE + x * reach, CENTRE + y * reach, height)
        for digit, (x, y) in zip(digits, places, strict=False)
    ]


def mark_spots(rng: Random, written: bool) -> list[Spot]:
    """Candidates on a keypad, in corners or in a row. A hand writes them larger than an app."""
    digits = sorted(rng.sample(range(1, 10), rng.choice((1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 7, 9))))
    height = rng.uniform(0.15, 0.27) * CELL
    layout = rng.random()
    if layout < (0.15 if written else 0.55):
        pitch = max(rng.uniform(0.25, 0.33) * CELL, height * 1.1)
        return [
            (n, CENTRE + ((n - 1) % 3 - 1) * pitch, CENTRE + ((n - 1) // 3 - 1) * pitch, height)
            for n in digits
        ]
    if layout < (0.38 if written else 0.72):
        larger = rng.uniform(1, 1.4) if written and len(digits) < 5 else 1
        return corner_spots(rng, digits, height * larger)
    if written and len(digits) in (2, 3):
        height = rng.uniform(0.22, 0.5) * CELL
    elif len(digits) > 1:
        height *= rng.uniform(1, 1.6 if written else 1.25)
    rows = [digits] if len(digits) < 6 else [digits[:4], digits[4:]]
    height = min(height, 1.1 * CELL / len(rows[-1]))
    pitch = height * rng.uniform(0.58 if written else 0.7, 0.9)
    slack = max(0.42 * CELL - pitch * len(rows[-1]) / 2, 0)
    x, y = CENTRE, CENTRE - 0.6 * height * (len(rows) - 1)
    if rng.random() < (0.7 if written else 0.25):
        x, y = CENTRE - slack * rng.uniform(-0.3, 1), NEAR + 0.1 * CELL + height / 2
    return [
        spot
        for index, row in enumerate(rows)
        for spot in row_of(row, x, y + 1.2 * height * index, height, pitch)
    ]
