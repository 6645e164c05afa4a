"""The training loop."""

import time
from collections.abc import Callable

import torch
from cells import Array
from network import as_input, loss
from torch import Tensor, nn

MATRIX_RATE = 0.012
OTHER_RATE = 0.004
MOMENTUM = 0.93
WEIGHT_DECAY = 0.03
WARM_UP_STEPS = 50
REPORT_STEPS = 500


def orthogonalise(step: Tensor) -> Tensor:
    """Brings the singular values near 1, by the iteration of Jordan and others' Muon."""
    matrix = step.flatten(1) / (step.norm() + 1e-12)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
    return matrix.view(step.shape)


def fit(network: nn.Sequential, next_batch: Callable[[], tuple[Array, Array]], steps: int) -> None:
    """Muon for the hidden weights and Adam for the rest, at rates that fall to zero.

    PyTorch's own Muon takes no convolutions, and its bfloat16 is slow on most CPUs.
    """
    weights = [parameter for parameter in network.parameters() if parameter.ndim > 1]
    matrices = weights[1:-1]
    others = [p for p in network.parameters() if all(p is not matrix for matrix in matrices)]
    adam = torch.optim.AdamW(others, betas=(0.9, 0.99), weight_decay=0.01)
    velocities = [torch.zeros_like(matrix) for matrix in matrices]
    network.train()
    total = 0.0
    for step in range(1, steps + 1):
        crops, labels = next_batch()
        network.zero_grad()
        batch_loss = loss(network(as_input(crops)), torch.from_numpy(labels))
        batch_loss.backward()
        pace = min(step / WARM_UP_STEPS, 1 - (step - 1) / steps)
        adam.param_groups[0]["lr"] = OTHER_RATE * pace
        adam.step()
        with torch.no_grad():
            for matrix, velocity in zip(matrices, velocities, strict=True):
                velocity.mul_(MOMENTUM).add_(matrix.grad)
                direction = orthogonalise(matrix.grad + MOMENTUM * velocity)
                matrix -= MATRIX_RATE * pace * (direction + WEIGHT_DECAY * matrix)
        total += batch_loss.item()
        if step % REPORT_STEPS == 0:
            seconds = time.process_time()
            print(f"step {step}: loss {total / REPORT_STEPS:.4f}, {seconds:.0f} s", flush=True)
            total = 0.0
