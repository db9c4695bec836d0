"""The model for names, values and reading level as one self-contained ONNX graph for WASM."""

from typing import cast

import torch
from onnx import ModelProto
from torch import nn

from ..classifier import Classifier
from ..graphs.bert import BertGraph
from ..graphs.builder import Graph, array
from ..graphs.fast import dense
from .examples import LEVELS, VALUES
from .model import SLOTS, ExtrasModel
from .targets import CHARACTER_GROUPS, LEVEL, TYPE, VALUE, ease


class EncoderGraph(BertGraph):
    """Stops before the head, with every token's state."""

    def __init__(self, model: Classifier) -> None:
        Graph.__init__(self)
        self.config, self.integer = model.encoder.config, True
        self.weights = {name: array(tensor) for name, tensor in model.encoder.state_dict().items()}
        self.padding_penalty = self.op("Unsqueeze", self.op("Log", self.float("attention_mask")), [1, 2])
        self.states = self.embeddings()
        for index in range(self.config.num_hidden_layers):
            self.states = self.layer(self.states, f"encoder.layer.{index}", is_last=False)


def extras_graph(model: ExtrasModel) -> ModelProto:
    """`names` is [batch, tokens, slot, 7]: outside, begins and continues, then the four types."""
    graph = EncoderGraph(model.body)
    states, text_head = graph.states, cast(nn.Linear, model.heads["text"])

    text = dense(graph, graph.op("Gather", states, 0, axis=1), text_head)
    graph.op("Softmax", graph.slice(text, VALUE.start, VALUE.stop), out="values")
    levels = graph.op("Softmax", graph.slice(text, LEVEL.start, LEVEL.stop))
    graph.op("MatMul", levels, array(ease(torch.eye(len(LEVELS)))), out="easy")

    # The slots' two layers add up to one.
    width = text_head.in_features
    bias = model.slot_logits(torch.zeros(1, width)).flatten()
    matrix = model.slot_logits(torch.eye(width)).flatten(1) - bias
    slots = graph.op("Add", graph.op("MatMul", states, array(matrix)), array(bias))
    slots = graph.op("Reshape", slots, [0, 0, SLOTS, TYPE.stop])
    groups = (graph.op("Softmax", graph.slice(slots, group.start, group.stop, axis=3)) for group in CHARACTER_GROUPS)
    graph.op("Concat", *groups, axis=3, out="names")

    shapes = {"values": ("batch", len(VALUES)), "easy": ("batch",), "names": ("batch", "tokens", SLOTS, TYPE.stop)}
    return graph.model(["input_ids", "attention_mask"], shapes)
