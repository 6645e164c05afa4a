"""Turns the network into whole numbers, so that every CPU computes the same scores.

A sum of whole numbers is exact in f32, in any order, while it stays under 2**24. Between sums
there is only one multiplication, which IEEE 754 defines to the bit, and a floor.
"""

from dataclasses import dataclass

import numpy as np
import onnx
import torch
from cells import CROP, SCORE_UNIT, SCORES, Array
from network import INPUT_UNIT, as_input
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn
from torch.nn import functional

MOST_WEIGHT = 127
MOST_ACTIVATION = 255
EXACT_LIMIT = 2**24


@dataclass
class Layer:
    """floor(pool(weights * input + bias) * multiplier), clipped unless it is the last."""

    weights: Tensor
    bias: Tensor
    multiplier: Tensor
    stride: int = 1
    padding: int = 0
    pooled: bool = False


def whole_layer(weights: Tensor, gain: Tensor, shift: Tensor) -> Layer:
    """The layer nearest to round((weights * input) * gain + shift)."""
    step = weights.flatten(1).abs().amax(1) / MOST_WEIGHT
    whole = (weights.flatten(1) / step[:, None]).round()
    multiplier = step * gain
    bias = ((shift + 0.5) / multiplier).round()
    worst = whole.double().abs().sum(1) * MOST_ACTIVATION + bias.abs()
    assert worst.max() < EXACT_LIMIT, "a sum could be too large for f32 to hold exactly"
    per_channel = (-1, 1, 1) if weights.ndim == 4 else (-1,)
    return Layer(whole.view(weights.shape), bias, multiplier.view(per_channel))


def quantise(network: nn.Sequential, samples: Array, temperatures: Tensor) -> list[Layer]:
    """Each layer's activations are scaled so that the largest among `samples` just fits."""
    network.eval().requires_grad_(False)
    layers = []
    values, unit = as_input(samples), INPUT_UNIT
    for block in network[:-1]:
        values = block(values)
        if isinstance(block, nn.Flatten):
            continue
        linear, pool, norm, _ = block
        next_unit = float(values.max()) / MOST_ACTIVATION
        gain = norm.weight / (norm.running_var + norm.eps).sqrt()
        shift = norm.bias - norm.running_mean * gain
        layer = whole_layer(linear.weight, gain * unit / next_unit, shift / next_unit)
        if isinstance(linear, nn.Conv2d):
            layer.stride, layer.padding = linear.stride[0], linear.padding[0]
            layer.pooled = isinstance(pool, nn.MaxPool2d)
        layers.append(layer)
        unit = next_unit
    gain = SCORE_UNIT / temperatures
    return [*layers, whole_layer(network[-1].weight, gain * unit, gain * network[-1].bias)]


def run(layers: list[Layer], crops: Array) -> Tensor:
    """The logits of the exported network."""
    parts = []
    for values in torch.from_numpy(crops).split(256):
        for layer in layers:
            if layer.weights.ndim == 4:
                values = functional.conv2d(
                    values, layer.weights, layer.bias, layer.stride, layer.padding
                )
            else:
                values = functional.linear(values.flatten(1), layer.weights, layer.bias)
            if layer.pooled:
                values = functional.max_pool2d(values, 2)
            values = (values * layer.multiplier).floor()
            if layer is not layers[-1]:
                values = values.clamp(0, MOST_ACTIVATION)
        parts.append(values / SCORE_UNIT)
    return torch.cat(parts)


def to_onnx(layers: list[Layer]) -> bytes:
    nodes: list[onnx.NodeProto] = []
    constants: list[TensorProto] = []

    def constant(values: Array) -> str:
        constants.append(numpy_helper.from_array(values, f"constant{len(constants)}"))
        return str(constants[-1].name)

    def node(operator: str, *inputs: str, **attributes: int | list[int]) -> str:
        name = f"{operator.lower()}{len(nodes)}"
        nodes.append(helper.make_node(operator, inputs, [name], name, **attributes))
        return name

    limits = [constant(np.array(limit, np.float32)) for limit in (0, MOST_ACTIVATION)]
    value, flat = "cells", False
    for layer in layers:
        stored = constant(layer.weights.numpy().astype(np.int8))
        operands = node("Cast", stored, to=TensorProto.FLOAT), constant(layer.bias.numpy())
        if layer.weights.ndim == 4:
            kernel = list(layer.weights.shape[2:])
            strides, pads = [layer.stride] * 2, [layer.padding] * 4
            value = node("Conv", value, *operands, kernel_shape=kernel, strides=strides, pads=pads)
        else:
            value = node("Gemm", value if flat else node("Flatten", value), *operands, transB=1)
            flat = True
        if layer.pooled:
            value = node("MaxPool", value, kernel_shape=[2, 2], strides=[2, 2])
        value = node("Floor", node("Mul", value, constant(layer.multiplier.numpy())))
        if layer is not layers[-1]:
            value = node("Clip", value, *limits)
    nodes[-1].output[0] = "scores"

    cells = helper.make_tensor_value_info("cells", TensorProto.FLOAT, ["N", 1, CROP, CROP])
    scores = helper.make_tensor_value_info("scores", TensorProto.FLOAT, ["N", SCORES])
    graph = helper.make_graph(nodes, "cells", [cells], [scores], constants)
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 17)], ir_version=8)
    onnx.checker.check_model(model, full_check=True)
    return bytes(model.SerializeToString())
