"""Writes ONNX graphs node by node. A tracing exporter would add the shape arithmetic and copies that WASM pays for."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from onnx import ModelProto, NodeProto, TensorProto, helper, numpy_helper
from torch import Tensor

from ..columns import COLUMNS, SIGMOIDS, SOFTMAX, Array

OPSETS = {"": 20, "ai.onnx.ml": 3, "com.microsoft": 1}
IR_VERSION = 9
PER_TEXT = ("batch", len(COLUMNS))

Value = str | float | Sequence[int] | Array | np.generic
"""The name of a tensor in the graph, or a constant."""


class Graph:
    def __init__(self) -> None:
        self.nodes: list[NodeProto] = []
        self.constants: dict[str, TensorProto] = {}

    def constant(self, value: Value, name: str | None = None) -> str:
        if isinstance(value, str):
            return value
        array = np.asarray(value)
        name = name or f"c{len(self.constants)}"
        self.constants[name] = numpy_helper.from_array(array.astype("f") if array.dtype == float else array, name)
        return name

    def op(self, kind: str, *inputs: Value, out: str | None = None, **attributes: Any) -> str:
        out = out or f"t{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, [self.constant(value) for value in inputs], [out], **attributes))
        return out

    def float(self, value: Value) -> str:
        return self.op("Cast", value, to=TensorProto.FLOAT)

    def slice(self, value: str, start: int, stop: int | None, axis: int = 1) -> str:
        return self.op("Slice", value, [start], [np.iinfo(np.int32).max if stop is None else stop], [axis])

    def probabilities(self, logits: str, out: str | None = None) -> str:
        topics = self.op("Softmax", self.slice(logits, SOFTMAX.start, SOFTMAX.stop))
        kinds = self.op("Sigmoid", self.slice(logits, SIGMOIDS.start, SIGMOIDS.stop))
        return self.op("Concat", topics, kinds, axis=1, out=out)

    def model(self, inputs: Sequence[str], outputs: Mapping[str, Sequence[str | int]]) -> ModelProto:
        """Inputs are int64 [batch, tokens]; `outputs` gives the shapes of float32 tensors."""
        graph = helper.make_graph(
            self.nodes,
            "komefurui",
            [helper.make_tensor_value_info(name, TensorProto.INT64, ("batch", "tokens")) for name in inputs],
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, shape) for name, shape in outputs.items()],
            list(self.constants.values()),
        )
        domains = sorted({node.domain for node in self.nodes})
        opsets = [helper.make_opsetid(domain, OPSETS[domain]) for domain in domains]
        return helper.make_model(graph, opset_imports=opsets, ir_version=IR_VERSION)


def array(tensor: Tensor) -> Array:
    return tensor.detach().float().cpu().numpy()


def to_int8(weights: Array, axis: int | None) -> tuple[Array, Array]:
    """Symmetric int8, with one scale for each run along `axis`."""
    scales = np.maximum(np.abs(weights).max(axis, keepdims=True), 1e-8) / 127
    return np.rint(weights / scales).astype(np.int8), scales.astype(np.float32)
