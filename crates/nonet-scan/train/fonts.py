"""Fetches the open fonts of `fonts.txt` and renders their digits."""

import subprocess
from pathlib import Path
from random import Random

import cv2
import numpy as np
from cells import PATCH, Array
from PIL import Image, ImageDraw, ImageFont

# Digits are kept at each of these heights, so that none is shrunk enough to alias.
HEIGHTS = (7, 10, 14, 20, 28, 40)
MASTER_HEIGHT = 80
# Most newspapers and apps use these or their twins, so they are drawn more often.
COMMON = ("arimo", "roboto", "inter", "open-sans", "tinos", "libre-franklin", "dejavu-sans")


def listed() -> list[list[str]]:
    """The use, name and version of each package."""
    lines = Path(__file__).with_name("fonts.txt").read_text().splitlines()
    return [line.split() for line in lines if not line.startswith("#")]


def install(folder: Path) -> None:
    packages = [f"@fontsource/{name}@{version}" for _, name, version in listed()]
    subprocess.run(
        ["npm", "install", "--ignore-scripts", "--prefix", folder, *packages], check=True
    )


def render_digits(file: Path) -> list[Array]:
    """0 to 9 on squares twice their height. They share a baseline, as old-style figures need."""
    _, top, _, bottom = ImageFont.truetype(file, 100).getbbox("8", anchor="ms")
    size = 100 * MASTER_HEIGHT / (bottom - top)
    font = ImageFont.truetype(file, size)
    _, top, _, bottom = font.getbbox("123456789", anchor="ms")
    origin = (MASTER_HEIGHT, MASTER_HEIGHT - (top + bottom) / 2)
    digits = []
    for digit in "0123456789":
        square = Image.new("L", (2 * MASTER_HEIGHT, 2 * MASTER_HEIGHT))
        ImageDraw.Draw(square).text(origin, digit, fill=255, font=font, anchor="ms")
        digits.append(np.asarray(square))
    return digits


class Face:
    def __init__(self, file: Path) -> None:
        masters = render_digits(file)
        self.sizes = {
            height: [
                cv2.resize(master, (2 * height, 2 * height), interpolation=cv2.INTER_AREA)
                for master in masters
            ]
            for height in HEIGHTS
        }

    def ink(self, digit: int, x: float, y: float, height: float, stretch: float = 1) -> Array:
        """A patch with the digit centred at (x, y), as coverage from 0 to 1."""
        stored = next((size for size in HEIGHTS if size >= height), HEIGHTS[-1])
        tall = height / stored
        wide = tall * stretch
        middle = stored - 0.5
        place = np.array([[wide, 0, x - 0.5 - wide * middle], [0, tall, y - 0.5 - tall * middle]])
        placed: Array = cv2.warpAffine(self.sizes[stored][digit], place, (PATCH, PATCH))
        return placed * np.float32(1 / 255)


class Fonts:
    def __init__(self, folder: Path) -> None:
        self.faces: list[Face] = []
        self.hand_files: list[Path] = []
        shares: list[float] = []
        for use, name, _ in listed():
            files = folder / "node_modules" / "@fontsource" / name / "files"
            if use == "hand":
                self.hand_files.append(files / f"{name}-latin-400-normal.woff")
                continue
            styles = sorted(files.glob(f"{name}-latin-[2-8]00-normal.woff"))
            italics = sorted(files.glob(f"{name}-latin-400-italic.woff"))
            share = (5 if name in COMMON else 1) / len(styles)
            self.faces += [Face(file) for file in styles + italics]
            shares += [share] * len(styles) + [0.04] * len(italics)
        self.hand_faces = [Face(file) for file in self.hand_files]
        self.running_shares = np.cumsum(shares).tolist()

    def pick(self, rng: Random) -> Face:
        return rng.choices(self.faces, cum_weights=self.running_shares)[0]
