"""Makes `../model/cells.onnx` and `../model/held-out.txt`, in about 40 minutes on one core.

    pip install -r requirements.txt
    cargo run --release -p nonet-scan --example meshes -- PHOTOS/*/*.jpg > meshes.jsonl
    python train.py PHOTOS meshes.jsonl WORK

Each stage keeps its result in WORK and is skipped if that is there: empty WORK after a change.
The seeds fix every random choice. The weights also depend on the meshes, which the reader finds
as it stands, and on how PyTorch rounds on this CPU.
"""

import argparse
from collections.abc import Callable
from pathlib import Path
from random import Random

import cv2
import evaluate
import export
import fonts
import network
import numpy as np
import photos
import split
import torch
from batches import cut
from cells import CLASSES, SCORES, Array, Cells
from fit import fit
from synthetic import Artist
from torch import Tensor, nn

MODEL = Path(__file__).resolve().parent.parent / "model"
SEED = 1
SYNTHETIC_CELLS = 650_000
CALIBRATION_CELLS = 12_000
FIRST_BATCH = 128
FIRST_STEPS = 2_000
MAIN_BATCH = 256
MAIN_STEPS = 12_000
REAL_SHARE = 0.3

Batches = Callable[[], tuple[Array, Array]]


def synthesise(work: Path) -> tuple[Cells, Cells]:
    """Cells to train on, and others to calibrate on."""
    patches, labels = work / "patches.npy", work / "labels.npy"
    if not labels.exists():
        fonts.install(work / "fonts")
        drawn = Artist(work / "fonts", SEED).draw(SYNTHETIC_CELLS + CALIBRATION_CELLS)
        np.save(patches, drawn.patches)
        np.save(labels, drawn.labels)
    cells = Cells(np.load(patches), np.load(labels))
    return cells[:SYNTHETIC_CELLS], cells[SYNTHETIC_CELLS:]


def synthetic_batches(cells: Cells, size: int, seed: int) -> Batches:
    rng, chooser = Random(seed), np.random.default_rng(seed)
    return lambda: cut(rng, cells, chooser.integers(len(cells.labels), size=size), real=False)


def mixed_batches(synthetic: Cells, training: list[photos.Photo], size: int, seed: int) -> Batches:
    real = Cells(
        np.concatenate([photo.cells.patches for photo in training]),
        np.concatenate([photo.cells.labels for photo in training]),
    )
    running_shares = np.cumsum([photo.shares for photo in training])
    real_size = round(size * REAL_SHARE)
    next_synthetic = synthetic_batches(synthetic, size - real_size, seed)
    rng, chooser = Random(seed + 1), np.random.default_rng(seed + 1)

    def next_batch() -> tuple[Array, Array]:
        chosen = running_shares.searchsorted(chooser.random(real_size) * running_shares[-1])
        crops, labels = zip(next_synthetic(), cut(rng, real, chosen, real=True), strict=True)
        return np.concatenate(crops), np.concatenate(labels)

    return next_batch


def train_stage(model: nn.Sequential, batches: Batches, steps: int, checkpoint: Path) -> None:
    if not checkpoint.exists():
        fit(model, batches, steps)
        torch.save(model.state_dict(), checkpoint)
    model.load_state_dict(torch.load(checkpoint))


def temperatures(scores: Tensor, labels: Array) -> Tensor:
    """The divisors of the softmax and of each logit that make their chances most honest."""
    best = torch.ones(SCORES)
    for head in (slice(CLASSES), *range(CLASSES, SCORES)):
        losses = {}
        for tenths in range(7, 21):
            best[head] = tenths / 10
            losses[tenths] = float(network.loss(scores / best, torch.from_numpy(labels)))
        best[head] = min(losses, key=losses.__getitem__) / 10
    return best


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains the network that reads cells.")
    parser.add_argument("photos", type=Path, help="holds newspaper/, pencil/ and fonts/")
    parser.add_argument("meshes", type=Path, help="the output of the `meshes` example")
    parser.add_argument("work", type=Path, help="a folder for 3 GB of intermediate files")
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    torch.manual_seed(SEED)

    held_out = split.held_out(options.photos)
    (MODEL / "held-out.txt").write_text("\n".join(held_out) + "\n")
    synthetic, unseen = synthesise(options.work)

    model = network.build()
    batches = synthetic_batches(synthetic, FIRST_BATCH, SEED + 1)
    train_stage(model, batches, FIRST_STEPS, options.work / "first.pt")

    labelled = photos.label(photos.read_photos(options.photos, options.meshes), model)
    training = [photo for photo in labelled if photo.name not in held_out]
    batches = mixed_batches(synthetic, training, MAIN_BATCH, SEED + 2)
    train_stage(model, batches, MAIN_STEPS, options.work / "main.pt")

    crops, labels = cut(Random(SEED), unseen, np.arange(CALIBRATION_CELLS), real=False)
    divisors = temperatures(network.predict(model, crops), labels)
    layers = export.quantise(model, crops[:2000], divisors)
    (MODEL / "cells.onnx").write_bytes(export.to_onnx(layers))

    targets = torch.from_numpy(labels)
    before = network.loss(network.predict(model, crops) / divisors, targets)
    after = network.loss(export.run(layers, crops), targets)
    print(f"temperatures {divisors[-3:]}; loss {before:.4f}, and {after:.4f} in whole numbers")
    evaluate.report(layers, [photo for photo in labelled if photo.name in held_out])


if __name__ == "__main__":
    main()
