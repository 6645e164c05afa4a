"""The network, in floating point, and its loss."""

import torch
from cells import BLANK, CAGED, CLASSES, HANDWRITTEN, MARKS, NO_DIGIT, SCORES, UNKNOWN, Array
from torch import Tensor, nn
from torch.nn import functional

# Ink is about 64 in a normalised crop.
INPUT_UNIT = 1 / 64


def convolution(inputs: int, outputs: int, *, pool: bool = False) -> nn.Sequential:
    """Pooling comes first so that the norm has a quarter of the work."""
    first = inputs == 1
    side, stride, padding = (6, 2, 2) if first else (3, 1, 1)
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, side, stride, padding, bias=False),
        nn.MaxPool2d(2) if pool else nn.Identity(),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


def build() -> nn.Sequential:
    """Hidden blocks of (weights, pool, norm, ReLU), a flattening, and the scores."""
    dense = nn.Linear(64 * 4 * 4, 128, bias=False)
    network = nn.Sequential(
        convolution(1, 24),
        convolution(24, 32, pool=True),
        convolution(32, 48),
        convolution(48, 64, pool=True),
        convolution(64, 64),
        nn.Flatten(),
        nn.Sequential(dense, nn.Identity(), nn.BatchNorm1d(128), nn.ReLU(inplace=True)),
        nn.Linear(128, SCORES),
    )
    return network.to(memory_format=torch.channels_last)


def as_input(crops: Array) -> Tensor:
    return (torch.from_numpy(crops) * INPUT_UNIT).to(memory_format=torch.channels_last)


def predict(network: nn.Sequential, crops: Array) -> Tensor:
    network.eval()
    with torch.no_grad():
        return torch.cat([network(part) for part in as_input(crops).split(256)])


def class_loss(scores: Tensor, kinds: Tensor) -> Tensor:
    """Each cell's cross-entropy. A cell with no digit may be either blank or marked."""
    chances = functional.log_softmax(scores[:, :CLASSES], 1)
    no_digit = torch.logaddexp(chances[:, BLANK], chances[:, MARKS])
    assert chances.shape[1] == NO_DIGIT
    return -torch.column_stack([chances, no_digit]).gather(1, kinds[:, None])[:, 0]


def loss(scores: Tensor, labels: Tensor) -> Tensor:
    flags = labels[:, 1:]
    flag_loss = functional.binary_cross_entropy_with_logits(
        scores[:, [HANDWRITTEN, CAGED]], flags.clamp(min=0).float(), reduction="none"
    )
    flag_loss = (flag_loss * (flags != UNKNOWN)) @ torch.tensor([0.7, 0.7])
    return (class_loss(scores, labels[:, 0]) + flag_loss).mean()
