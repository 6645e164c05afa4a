"""Draws labelled cells, on paper and on screens."""

from dataclasses import dataclass
from pathlib import Path
from random import Random

import camera
import numpy as np
import shapes
from camera import blur, texture
from cells import BLANK, CELL, CENTRE, FAR, MARKS, NEAR, NO_DIGIT, PATCH, UNKNOWN, Array, Cells
from fonts import Fonts
from hands import Hands
from shapes import Spot, paint


@dataclass
class Content:
    kind: int
    written: bool
    scripted: bool
    caged: bool
    has_sum: bool

    @property
    def digit(self) -> int:
        return 0 if self.kind == MARKS else self.kind

    def labels(self) -> tuple[int, int, int]:
        kind = NO_DIGIT if self.kind == BLANK and self.has_sum else self.kind
        written = int(self.written) if self.digit and not self.scripted else UNKNOWN
        return kind, written, int(self.caged)


class Artist:
    def __init__(self, font_folder: Path, seed: int) -> None:
        self.rng = Random(seed)
        self.fonts = Fonts(font_folder)
        self.hands = Hands(self.fonts.hand_files, np.random.default_rng(seed))

    def draw(self, count: int) -> Cells:
        cells = Cells(np.empty((count, PATCH, PATCH), np.uint8), np.empty((count, 3), np.int64))
        rng = self.rng
        for index in range(count):
            on_screen = rng.random() < 0.38
            kind = rng.choices((BLANK, MARKS, rng.randint(1, 9)), (12, 16, 72))[0]
            written = not on_screen and rng.random() < (0.9 if kind == MARKS else 0.64)
            caged = rng.random() < 0.07
            # Some apps set entries in a handwriting font, which is neither print nor a hand.
            scripted = on_screen and rng.random() < 0.06
            content = Content(kind, written, scripted, caged, caged and rng.random() < 0.45)
            cells.patches[index] = self.screen(content) if on_screen else self.paper(content)
            cells.labels[index] = content.labels()
        return cells

    def typeset(self, spots: list[Spot], scripted: bool = False) -> Array:
        face = self.rng.choice(self.fonts.hand_faces) if scripted else self.fonts.pick(self.rng)
        stretch = self.rng.uniform(0.88, 1.12)
        ink = face.ink(*spots[0], stretch)
        for spot in spots[1:]:
            ink = np.maximum(ink, face.ink(*spot, stretch))
        return ink

    def printed_spot(self, digit: int, tallest: float = 0.8) -> Spot:
        height = self.rng.triangular(0.3, tallest, 0.48) * CELL
        x, y = self.rng.gauss(CENTRE, 0.015 * CELL), self.rng.gauss(CENTRE, 0.035 * CELL)
        return digit, x, y, height

    def written_spot(self, digit: int) -> Spot:
        height = self.rng.triangular(0.32, 1, 0.6) * CELL
        x, y = self.rng.gauss(CENTRE, 0.07 * CELL), self.rng.gauss(CENTRE, 0.055 * CELL)
        return digit, x, y, height

    def write(self, spots: list[Spot], pen: float) -> Array:
        """Handwriting whose darkness varies with the pressure and the paper's tooth."""
        rng = self.rng
        pressure = texture(rng, 4) * rng.uniform(0, 0.2) + texture(rng, 0.7) * rng.uniform(0, 0.2)
        ink: Array = self.hands.ink(rng, spots, pen) * (0.9 + pressure).clip(0.3, 1.1)
        return ink

    def add_cage(self, patch: Array, content: Content, luma: float) -> None:
        if content.caged:
            outline = shapes.cage_outline(self.rng, content.has_sum)
            paint(patch, outline * self.rng.uniform(0.6, 1), luma)
        if content.has_sum:
            paint(patch, self.typeset(shapes.sum_spots(self.rng)), luma)

    def ruled_paper(self, ink_luma: float) -> Array:
        rng = self.rng
        patch = np.full((PATCH, PATCH), 240, np.float32)
        if rng.random() < 0.2:
            grey = rng.uniform(130, 225)
            patch = shapes.cell_fills([rng.choice((240, grey)) for _ in range(9)])
            if rng.random() < 0.5:
                pitch = rng.uniform(1.6, 2.8)
                dots = np.sin(camera.ramp(rng) * pitch) * np.sin(camera.ramp(rng) * pitch)
                patch += (240 - patch) * dots * rng.uniform(0.05, 0.3)
        patch *= 1 + texture(rng, rng.choice((0.7, 2, 4, 8))) * 0.035 * rng.random() ** 2
        thin_width = rng.triangular(0.008, 0.085, 0.02) * CELL
        thin, thick = shapes.grid_lines(rng, thin_width, thin_width + rng.uniform(0, 0.09) * CELL)
        paint(patch, np.maximum(thin * min(rng.uniform(0, 2), 1), thick), ink_luma)
        return patch

    def add_blemishes(self, patch: Array, strength: float) -> None:
        """Marks that are no content. Those shaped like a digit stay under `strength`."""
        rng = self.rng
        if rng.random() < 0.2:
            _, _, _, height = self.printed_spot(0)
            spot = (rng.randint(1, 9), rng.uniform(NEAR, FAR), rng.uniform(NEAR, FAR), height)
            behind = blur(self.typeset([spot]), rng.uniform(0.6, 1.6))[:, ::-1]
            patch *= 1 - behind * rng.uniform(0.3, 1.4) * strength
        if rng.random() < 0.22:
            erased = rng.choice(
                ([self.written_spot(rng.randint(1, 9))], shapes.mark_spots(rng, written=True)[:3])
            )
            ghost = blur(self.write(erased, 0.055), rng.uniform(0.5, 1.5))
            patch *= 1 - ghost * rng.uniform(0.3, 1) * strength
        if rng.random() < 0.12:
            smudge = (texture(rng, rng.choice((2, 4, 8))) - rng.uniform(0, 1.5)).clip(0, 1.5)
            patch *= 1 - smudge * rng.uniform(0.03, 0.17)
        if rng.random() < 0.1:
            speck = (texture(rng, 1.2) - rng.uniform(2.6, 3.2)).clip(0, 0.3)
            patch *= 1 - speck * rng.uniform(0.5, 2.5)
        if rng.random() < 0.04:
            crease = (camera.ramp(rng) + rng.uniform(-20, 20)) / rng.uniform(0.6, 2.5)
            patch *= 1 + rng.uniform(-0.18, 0.12) / (1 + crease**2)
        if rng.random() < 0.15:
            dx, dy = rng.choice(((0, -1), (0, -1), (0, 1), (1, 0), (-1, 0)))
            reach = rng.uniform(0.72, 0.92) * CELL * (1 if dy else 0.88)
            spot = (rng.randint(1, 9), CENTRE + dx * reach, CENTRE + dy * reach, 0.8 * CELL)
            patch *= 1 - self.write([spot], 0.05) * rng.uniform(0.3, 0.8)

    def paper(self, content: Content) -> Array:
        rng = self.rng
        print_luma = rng.triangular(10, 130, 40)
        patch = self.ruled_paper(print_luma)
        self.add_cage(patch, content, print_luma)
        darkness = rng.triangular(0.2, 0.95, 0.5) if content.written else 1 - print_luma / 240
        pen = rng.triangular(0.028, 0.105, 0.042)
        self.add_blemishes(patch, darkness * 0.25 if content.digit else 0.12)
        most_blur = 2.0
        if content.kind == MARKS:
            spots = shapes.mark_spots(rng, content.written)
            ink = self.write(spots, min(pen, 0.045)) if content.written else self.typeset(spots)
            patch *= 1 - ink * darkness
            most_blur = 1.4
        elif content.digit and content.written:
            spot = self.written_spot(content.digit)
            patch *= 1 - self.write([spot], min(pen, 0.15 * spot[3] / CELL)) * darkness
            most_blur = spot[3] * 0.07 * min(0.4 + darkness, 1)
            if rng.random() < 0.14:
                beside = rng.sample(range(1, 10), rng.randint(1, 3))
                height = min(rng.uniform(0.15, 0.3) * CELL, spot[3] * 0.45)
                marks = self.write(shapes.corner_spots(rng, beside, height), 0.03)
                patch *= 1 - marks * darkness * rng.uniform(0.4, 1)
        elif content.digit:
            spot = self.printed_spot(content.digit)
            # Ink spreads on newsprint, and toner leaves gaps.
            ink = np.minimum(blur(self.typeset([spot]), 0.5) * rng.uniform(1, 1.7), 1)
            patch *= 1 - ink * (darkness - np.abs(texture(rng, 0.7)) * rng.uniform(0, 0.12))
            most_blur = spot[3] * 0.135
        return camera.photograph(rng, patch, 1.0 if content.caged else most_blur)

    def screen_board(self) -> tuple[Array, float]:
        """A theme's cell with its lines and highlights, and the luma behind the digit."""
        rng = self.rng
        dark = rng.random() < 0.42
        base = rng.triangular(0, 90, 25) if dark else min(rng.triangular(190, 290, 255), 255)
        inward = 1 if dark else -1
        tints = [base, base, base + inward * rng.uniform(5, 35), base + inward * rng.uniform(5, 70)]
        lumas = [rng.choice(tints) for _ in range(9)] if rng.random() < 0.6 else [base] * 9
        patch = shapes.cell_fills(lumas)
        behind = lumas[4]
        line_luma = base + inward * rng.uniform(15, 165)
        if rng.random() < 0.2:
            distance = shapes.tile_distance(rng.uniform(0.02, 0.07) * CELL, rng.uniform(0, 9))
            gap_luma = rng.choice((line_luma, min(max(base + rng.uniform(-40, 40), 0), 255)))
            paint(patch, (distance + 0.5).clip(0, 1), gap_luma)
            if rng.random() < 0.3:
                paint(patch, (1 - np.abs(distance)).clip(0, 1), line_luma)
        else:
            thin_width = rng.uniform(0.008, 0.04) * CELL
            thin, thick = shapes.grid_lines(rng, thin_width, thin_width + rng.uniform(0, 3.5))
            paint(patch, thin, line_luma)
            paint(patch, thick, rng.choice((line_luma, 230 if dark else 25)))
        highlight = rng.random()
        if highlight < 0.3:
            inset = rng.choice((0, rng.uniform(0, 0.11) * CELL))
            radius = rng.choice((0, rng.uniform(2, 10), CELL / 2 - inset, CELL / 2 - inset))
            distance = shapes.tile_distance(inset, radius)
            where = shapes.OWN_CELL if rng.random() < 0.75 else 1
            if highlight < 0.2:
                behind = rng.uniform(20, 245)
                paint(patch, (0.5 - distance).clip(0, 1) * where, behind)
            else:
                half = rng.uniform(0.4, 1.8)
                frame = (half + 0.5 - np.abs(distance + half)).clip(0, 1)
                paint(patch, frame * where, base + inward * rng.uniform(60, 165))
        return patch, behind

    def add_candidates(self, patch: Array, luma: float, behind: float) -> None:
        rng = self.rng
        spots = shapes.mark_spots(rng, written=False)
        if rng.random() < 0.12:
            spots += shapes.corner_spots(rng, rng.sample(range(1, 10), 3), 0.18 * CELL)
        paint(patch, self.typeset(spots), luma)
        if rng.random() < 0.1:
            _, x, y, height = chosen = rng.choice(spots)
            paint(patch, shapes.disc(x, y, 0.75 * height), luma)
            paint(patch, self.typeset([chosen]), behind)

    def screen(self, content: Content) -> Array:
        rng = self.rng
        patch, behind = self.screen_board()
        # Text takes either side of a middling background, and can be as pale as grey on white.
        extreme = 255 if behind + rng.uniform(-45, 25) < 128 else 0
        room = abs(extreme - behind)
        luma = behind + (extreme - behind) * min(rng.uniform(55, room * 1.2) / room, 1)
        self.add_cage(patch, content, luma)
        if content.kind == MARKS:
            self.add_candidates(patch, luma, behind)
        elif content.digit:
            ink = self.typeset([self.printed_spot(content.digit, 0.85)], content.scripted)
            if rng.random() < 0.04:
                drop_shadow = np.roll(blur(ink, 0.8), (1, rng.randint(0, 1)), (0, 1))
                paint(patch, drop_shadow * rng.uniform(0.2, 0.6), rng.choice((0, 255)))
            paint(patch, ink, luma)
            if rng.random() < 0.04:
                beside = rng.sample(range(1, 10), rng.randint(1, 2))
                paint(patch, self.typeset(shapes.corner_spots(rng, beside, 0.17 * CELL)), luma)
        if content.kind != MARKS and rng.random() < 0.04:
            paint(patch, shapes.error_badge(rng) * rng.uniform(0.5, 1), luma)
        if rng.random() < 0.12:
            return camera.photograph(rng, patch, 1.2)
        if rng.random() < 0.5:
            return camera.to_bytes(patch)
        quality = rng.choice((100, rng.randint(50, 95)))
        return camera.record(rng, patch, rng.uniform(18, 50), 0, quality)
