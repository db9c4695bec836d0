"""Runs a graph as the extension does: in batches of equal length, with no padding."""

from pathlib import Path

import numpy as np
from onnx import ModelProto
from onnxruntime import InferenceSession, SessionOptions

from ..columns import Array
from ..tokenizer import Tokens

BATCH_TEXTS = 64


def run_graph(graph: ModelProto | Path, tokens: Tokens) -> dict[str, Array]:
    """Each output, with one row for each text."""
    options = SessionOptions()
    # On x64 without VNNI the default int8 kernel clips its sums, which WASM's never does.
    options.add_session_config_entry("session.x64quantprecision", "1")
    session = InferenceSession(graph if isinstance(graph, Path) else graph.SerializeToString(), options)
    starts = tokens.starts
    batches, results = [], []
    for length in np.unique(tokens.lengths):
        texts = np.flatnonzero(tokens.lengths == length)
        for batch in np.split(texts, range(BATCH_TEXTS, len(texts), BATCH_TEXTS)):
            ids = tokens.ids[starts[batch, None] + np.arange(length)].astype(np.int64)
            feed = {"input_ids": ids, "attention_mask": np.ones_like(ids)}
            results.append(session.run(None, {entry.name: feed[entry.name] for entry in session.get_inputs()}))
            batches.append(batch)
    order = np.argsort(np.concatenate(batches))
    columns = zip(session.get_outputs(), zip(*results, strict=True), strict=True)
    return {entry.name: np.concatenate(parts)[order] for entry, parts in columns}
