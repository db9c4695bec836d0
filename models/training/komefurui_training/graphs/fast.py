"""The fast layer as one ONNX graph: the first stage, the stack's features and trees, and the doubt that calls BERT."""

from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from onnx import ModelProto, NodeProto
from tokenizers import Tokenizer
from torch import nn

from ..columns import COLUMN, COLUMNS, SIGMOIDS, SOFTMAX, Array
from ..first_stage import BIGRAM_MULTIPLIER, FirstStage
from ..tokenizer import vocabulary
from ..word_lists import any_of
from .builder import PER_TEXT, Graph, array, to_int8

EMBEDDING_QUANTILE = 0.99999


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


def feature_graph(model: FirstStage, lists: Iterable[Sequence[str]], svm: Array) -> ModelProto:
    """Outputs the second stage's `features`, which begin with the first stage's logits, and that stage's `confidence`.

    `svm` is [vocabulary, columns], and its mean over a text's tokens is the TF-IDF SVM's margin.
    """
    graph = Graph()
    previous = graph.slice(graph.op("Pad", "input_ids", [0, 1, 0, 0]), 0, -1)
    logits = graph.op("Identity", first_stage_logits(graph, model, previous), out="first_logits")
    scores = graph.probabilities(logits)
    kinds = graph.op("Add", graph.op("Abs", graph.op("Sub", graph.slice(scores, SIGMOIDS.start, None), 0.5)), 0.5)
    # Anime against no topic changes no verdict, so the two count as one answer.
    merge = np.eye(len(COLUMNS), SOFTMAX.stop, dtype=np.float32)
    merge[COLUMN["anime"]] = merge[COLUMN["abstain"]]
    topic = graph.op("ReduceMax", graph.op("MatMul", scores, merge), [1])
    confidence = graph.op("Min", graph.op("ReduceMin", kinds, [1]), topic, out="confidence")

    pairs = graph.op("Add", graph.op("Mul", previous, model.tokenizer.get_vocab_size()), "input_ids")
    counts = [word_count(graph, words, model.tokenizer, pairs) for words in lists]
    table, scales = to_int8(svm, axis=0)
    margins = graph.op("ReduceMean", graph.float(graph.op("Gather", table, "input_ids")), [1], keepdims=0)
    graph.op("Concat", logits, confidence, *counts, graph.op("Mul", margins, scales), axis=1, out="features")
    return graph.model(["input_ids"], {"features": ("batch", "features"), "confidence": ("batch", 1)})


def with_trees(features: ModelProto, trees: Sequence[NodeProto], unsure_up_to: float) -> ModelProto:
    """Adds each column's tree ensemble to the logits of the texts that the first stage is unsure of."""
    graph = Graph.extending(features)
    unsure = graph.op("NonZero", graph.op("LessOrEqual", graph.op("Squeeze", "confidence", [1]), unsure_up_to))
    rows = graph.op("Transpose", unsure)
    inputs = graph.op("GatherND", "features", rows)
    corrections = []
    for tree in trees:
        corrections.append(graph.op(tree.op_type, inputs, domain=tree.domain))
        graph.nodes[-1].attribute.extend(tree.attribute)
    logits = graph.op("ScatterND", "first_logits", rows, graph.op("Concat", *corrections, axis=1), reduction="add")
    graph.probabilities(logits, out="scores")
    return graph.model(["input_ids"], {"scores": PER_TEXT})


def with_doubt(
    stack: ModelProto, kinds_from: Mapping[str, float], kinds_to: float, topics_between: tuple[float, float]
) -> ModelProto:
    """Adds `doubt`, which reaches 1 where a kind or a topic is possible but not plain.

    A kind is possible from its bound in `kinds_from`, and plain from `kinds_to`.
    A topic other than anime is possible from the first of `topics_between`, and plain from the second.
    """
    graph = Graph.extending(stack)
    per_bound = np.array([1 / kinds_from.get(name, np.inf) for name in COLUMNS], np.float32)
    unsure = graph.op("Div", graph.op("Sub", 1.0, "scores"), 1 - kinds_to)
    kind = graph.op("ReduceMax", graph.op("Min", graph.op("Mul", "scores", per_bound), unsure), [1], keepdims=0)
    topics = graph.op("Gather", "scores", [i for i in range(COLUMN["abstain"]) if i != COLUMN["anime"]], axis=1)
    possible = graph.op("Div", graph.op("ReduceSum", topics, [1], keepdims=0), topics_between[0])
    unclear = graph.op("Sub", 1.0, graph.op("ReduceMax", topics, [1], keepdims=0))
    graph.op("Max", kind, graph.op("Min", possible, graph.op("Div", unclear, 1 - topics_between[1])), out="doubt")
    return graph.model(["input_ids"], {"scores": PER_TEXT, "doubt": ("batch",)})
