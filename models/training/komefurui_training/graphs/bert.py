"""A BERT classifier as two ONNX graphs, for WASM and for WebGPU, over one file of int8 weights."""

from pathlib import Path

import numpy as np
from onnx import ModelProto, TensorProto, external_data_helper

from ..classifier import Classifier
from ..columns import Array
from .builder import PER_TEXT, Graph, array, to_int8

WEIGHTS_FILE = "model_quantized.onnx_data"
GELU_FLOOR = 0.17
"""No GELU output is more negative than this."""
ALIGNMENT = 64


class BertGraph(Graph):
    """With `integer`, activations are int8 with a scale for each token, so no text affects another in its batch.

    Without it the weights are widened to float32 on loading, as WebGPU has no integer matrix product.
    """

    def __init__(self, model: Classifier, integer: bool) -> None:
        super().__init__()
        self.config = model.encoder.config
        self.weights = {name: array(tensor) for name, tensor in model.encoder.state_dict().items()}
        self.integer = integer

        mask = self.op("Unsqueeze", self.op("Sub", self.float("attention_mask"), 1.0), [1, 2])
        self.padding_penalty = self.op("Mul", mask, 1e4)
        states = self.embeddings()
        for index in range(self.config.num_hidden_layers):
            states = self.layer(states, f"encoder.layer.{index}", index == self.config.num_hidden_layers - 1)
        product = self.op("MatMul", self.op("Squeeze", states, [1]), array(model.head.weight).T)
        self.probabilities(self.op("Add", product, array(model.head.bias), out="logits"), out="scores")

    def embeddings(self) -> str:
        table, scales = to_int8(self.weights["embeddings.word_embeddings.weight"], axis=1)
        words = self.float(self.op("Gather", self.constant(table, "words"), "input_ids"))
        words = self.op("Mul", words, self.op("Gather", self.constant(scales, "words.scales"), "input_ids"))
        table = self.weights["embeddings.position_embeddings.weight"]
        table = table + self.weights["embeddings.token_type_embeddings.weight"][0]
        length = self.op("Shape", "input_ids", start=1)
        positions = self.op("Slice", self.constant(table, "positions"), [0], length)
        return self.normalise(self.op("Add", words, positions), "embeddings")

    def normalise(self, x: str, name: str) -> str:
        scale, shift = (self.weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        return self.op("LayerNormalization", x, scale, shift, epsilon=self.config.layer_norm_eps)

    def linear(self, x: str, *names: str, after_gelu: bool = False) -> str:
        """The named linear layers, side by side in one product."""
        weights, bias = (self.joined(names, part) for part in ("weight", "bias"))
        quantized, scales = to_int8(weights.T, axis=0)
        matrix = self.constant(quantized, names[0])
        if not self.integer:
            return self.op("Add", self.op("MatMul", x, self.op("Mul", self.float(matrix), scales)), bias)

        # A floor stands in for Abs on the widest tensor, which saves a pass over it.
        peak = self.op("ReduceMax", x if after_gelu else self.op("Abs", x), [-1])
        peak = self.op("Max", peak, GELU_FLOOR if after_gelu else 1e-6)
        step, zero = 1 / 127, np.uint8(128)
        rows = self.op("QuantizeLinear", self.op("Div", x, peak), step, zero)
        product = self.op("MatMulIntegerToFloat", rows, matrix, step, scales[0], zero, domain="com.microsoft")
        return self.op("Add", self.op("Mul", product, peak), bias)

    def joined(self, names: tuple[str, ...], part: str) -> Array:
        # Attention's 1/sqrt(d) is folded into the query.
        factor = (self.config.hidden_size // self.config.num_attention_heads) ** -0.5
        return np.concatenate([self.weights[f"{n}.{part}"] * (factor if n.endswith("query") else 1) for n in names])

    def heads(self, x: str, count: int) -> list[str]:
        """Cuts [batch, tokens, count * hidden] into `count` tensors of [batch, heads, tokens, head width]."""
        heads = self.config.num_attention_heads
        split = self.op("Transpose", self.op("Reshape", x, [0, 0, count * heads, -1]), perm=[0, 2, 1, 3])
        return [self.slice(split, index * heads, (index + 1) * heads) for index in range(count)]

    def layer(self, x: str, name: str, is_last: bool) -> str:
        projections = [f"{name}.attention.self.{part}" for part in ("query", "key", "value")]
        if is_last:  # Only the first token's output is read.
            key, value = self.heads(self.linear(x, *projections[1:]), 2)
            x = self.slice(x, 0, 1)
            (query,) = self.heads(self.linear(x, projections[0]), 1)
        else:
            query, key, value = self.heads(self.linear(x, *projections), 3)
        affinity = self.op("MatMul", query, self.op("Transpose", key, perm=[0, 1, 3, 2]))
        mixed = self.op("MatMul", self.op("Softmax", self.op("Add", affinity, self.padding_penalty)), value)
        mixed = self.op("Reshape", self.op("Transpose", mixed, perm=[0, 2, 1, 3]), [0, 0, -1])
        attended = self.linear(mixed, f"{name}.attention.output.dense")
        x = self.normalise(self.op("Add", attended, x), f"{name}.attention.output")
        wide = self.op("Gelu", self.linear(x, f"{name}.intermediate.dense"))
        narrow = self.linear(wide, f"{name}.output.dense", after_gelu=True)
        return self.normalise(self.op("Add", narrow, x), f"{name}.output")


def move_weights(model: ModelProto, data: bytearray, offsets: dict[str, int]) -> None:
    """Moves the named weights into `data`, unless `offsets` says that they are there already."""
    for tensor in model.graph.initializer:
        if tensor.data_type != TensorProto.INT8 and tensor.name not in ("words.scales", "positions"):
            continue
        if tensor.name not in offsets:
            offsets[tensor.name] = len(data)
            data += tensor.raw_data + bytes(-len(tensor.raw_data) % ALIGNMENT)
        external_data_helper.set_external_data(tensor, WEIGHTS_FILE, offsets[tensor.name], len(tensor.raw_data))
        tensor.ClearField("raw_data")


def write_bert(model: Classifier, folder: Path) -> None:
    config = model.encoder.config
    if config.model_type != "bert" or config.hidden_act != "gelu":
        raise ValueError(f"only a BERT with GELU can be exported, not this {config.model_type}: distil it into one")
    folder.mkdir(parents=True, exist_ok=True)
    data = bytearray()
    offsets: dict[str, int] = {}
    for name, integer in (("model_quantized.onnx", True), ("model_webgpu.onnx", False)):
        graph = BertGraph(model, integer).model(
            ["input_ids", "attention_mask"], {"logits": PER_TEXT, "scores": PER_TEXT}
        )
        move_weights(graph, data, offsets)
        (folder / name).write_bytes(graph.SerializeToString())
    (folder / WEIGHTS_FILE).write_bytes(data)
