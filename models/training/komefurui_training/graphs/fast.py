"""The fast layer as one ONNX graph: its scores, and the context stage's clues."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

import numpy as np
import torch
from onnx import ModelProto, numpy_helper
from tokenizers import Tokenizer
from torch import nn

from ..columns import COLUMNS, UNWANTED, Array
from ..first_stage import BIGRAM_MULTIPLIER, FirstStage
from ..tokenizer import vocabulary
from ..word_lists import SHADES, any_of
from .builder import PER_TEXT, Graph, array, to_int8

EMBEDDING_QUANTILE = 0.99999
CLUES = [*(f"{shade}_words" for shade in SHADES), *(f"svm_{kind}" for kind in COLUMNS[UNWANTED])]
OUTPUTS = {"scores": PER_TEXT, "clues": ("batch", len(CLUES))}


def dense(graph: Graph, x: str, layer: nn.Linear) -> str:
    return graph.op("Add", graph.op("MatMul", x, array(layer.weight).T), array(layer.bias))


def first_stage_logits(graph: Graph, model: FirstStage, previous: str) -> str:
    tables = array(model.token_table()), array(model.bigrams.weight)
    # One step for both tables and their sum keeps everything in 8 bits up to the window's product.
    step = float(np.quantile(np.abs(tables[0]), EMBEDDING_QUANTILE)) / 127
    tokens, bigrams = (np.rint(table / step).clip(-127, 127).astype(np.int8) for table in tables)
    hashed = graph.op("Add", graph.op("Mul", previous, BIGRAM_MULTIPLIER), "input_ids")
    buckets = graph.op("Mod", hashed, len(bigrams))
    parts = [graph.float(graph.op("Gather", *lookup)) for lookup in ((tokens, "input_ids"), (bigrams, buckets))]
    zero = np.uint8(128)
    embedded = graph.op("QuantizeLinear", graph.op("Add", *parts), 1.0, zero)

    padded = graph.op("Pad", embedded, [0, 1, 0, 0, 1, 0], zero)
    window = graph.op("Concat", graph.slice(padded, 0, -2), embedded, graph.slice(padded, 2, None), axis=2)
    matrix, scales = to_int8(array(model.window.weight).T, axis=0)
    inputs = window, matrix, step, scales[0], zero, "", array(model.window.bias)
    features = graph.op("Relu", graph.op("MatMulIntegerToFloat", *inputs, domain="com.microsoft"))
    pooled = graph.op(
        "Concat", *(graph.op(how, features, [1], keepdims=0) for how in ("ReduceMean", "ReduceMax")), axis=1
    )
    return dense(graph, graph.op("Relu", dense(graph, pooled, model.hidden)), model.head)


def restored_first_stage(fast: ModelProto, tokenizer: Tokenizer) -> FirstStage:
    """Reads `first_stage_logits` backwards, so that training can go on from a shipped fast layer."""
    constants = {tensor.name: torch.tensor(numpy_helper.to_array(tensor)).float() for tensor in fast.graph.initializer}
    nodes = list(fast.graph.node)
    tokens, bigrams = [
        constants[node.input[0]] for node in nodes if node.op_type == "Gather" and node.input[0] in constants
    ][:2]
    if len(tokens) != tokenizer.get_vocab_size():
        raise ValueError("the fast layer to start from has another vocabulary")
    window = next(node for node in nodes if node.op_type == "MatMulIntegerToFloat")
    matrix, step, scales, bias = (constants[window.input[place]] for place in (1, 2, 3, 6))
    model = FirstStage(tokenizer, tokens.shape[1], len(bias), len(bigrams))
    weights = {
        "ngrams.weight": torch.zeros_like(model.ngrams.weight),
        "pieces.weight": tokens * step,
        "bigrams.weight": bigrams * step,
        "window.weight": (matrix * scales).T,
        "window.bias": bias,
    }
    layers = [(product, total) for product, total in pairwise(nodes) if product.op_type == "MatMul"]
    for name, (product, total) in zip(("hidden", "head"), layers, strict=False):
        weights |= {f"{name}.weight": constants[product.input[1]].T, f"{name}.bias": constants[total.input[1]]}
    model.load_state_dict(weights)
    return model


def word_count(graph: Graph, words: Sequence[str], tokenizer: Tokenizer, pairs: str) -> str:
    """Counts the listed words that lie within one token or make up two."""
    ids: dict[str, int] = tokenizer.get_vocab()
    listed = any_of(words)
    within = np.array([bool(listed.search(piece)) for piece in vocabulary(tokenizer)], np.float32)
    halves = [(word[:cut], word[cut:]) for word in words for cut in range(1, len(word))]
    keys = sorted({ids[a] * len(ids) + ids[b] for a, b in halves if a in ids and b in ids}) or [-1]
    ones = [1.0] * len(keys)
    across = graph.op(
        "LabelEncoder", pairs, domain="ai.onnx.ml", keys_int64s=keys, values_floats=ones, default_float=0.0
    )
    return graph.op("ReduceSum", graph.op("Add", graph.op("Gather", within, "input_ids"), across), [1])


def fast_graph(model: FirstStage, lists: Iterable[Sequence[str]], svm: Array) -> ModelProto:
    """`svm` is [vocabulary, columns], and its mean over a text's tokens is the TF-IDF SVM's margin."""
    graph = Graph()
    previous = graph.slice(graph.op("Pad", "input_ids", [0, 1, 0, 0]), 0, -1)
    graph.probabilities(first_stage_logits(graph, model, previous), out="scores")
    pairs = graph.op("Add", graph.op("Mul", previous, model.tokenizer.get_vocab_size()), "input_ids")
    counts = [word_count(graph, words, model.tokenizer, pairs) for words in lists]
    table, scales = to_int8(svm, axis=0)
    margins = graph.op("ReduceMean", graph.float(graph.op("Gather", table, "input_ids")), [1], keepdims=0)
    graph.op("Concat", *counts, graph.op("Mul", margins, scales), axis=1, out="clues")
    return graph.model(["input_ids"], OUTPUTS)
