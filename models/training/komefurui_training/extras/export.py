"""Writes onnx/extras.onnx into the model folder, and extras.json with the three reading-level thresholds.

Each threshold keeps as many validation texts as are labelled up to its level, which balances precision and recall.
"""

from argparse import ArgumentParser, Namespace

import numpy as np
from onnx.utils import Extractor

from ..files import write_json
from ..graphs.run import run_graph
from ..model_folder import add_folder_argument, update_config
from ..tokenizer import encode, load_tokenizer
from .examples import READING_LEVELS, read_examples
from .graph import extras_graph
from .model import ExtrasModel


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--name", default="extras-student", help="the model's folder under RUNS")
    add_folder_argument(parser)


def run(args: Namespace) -> None:
    model, tokenizer = ExtrasModel(args.runs / args.name), load_tokenizer(args.folder)
    if model.body.tokenizer.get_vocab() != tokenizer.get_vocab():
        raise ValueError(f"{args.name} has another vocabulary than {args.folder}: distil it into one that has the same")
    graph = extras_graph(model)

    examples = [example for example in read_examples(args.runs, "validation") if example.levels]
    only_easy = Extractor(graph).extract_model(["input_ids", "attention_mask"], ["easy"])
    easy = run_graph(only_easy, encode(tokenizer, [example.original for example in examples]))["easy"]
    levels = np.concatenate([example.levels or [] for example in examples])
    thresholds = np.quantile(easy.astype(float), [np.mean(levels > level) for level in READING_LEVELS.values()])

    (args.folder / "onnx/extras.onnx").write_bytes(graph.SerializeToString())
    named = dict(zip(READING_LEVELS, thresholds.round(3).tolist(), strict=True))
    write_json(args.folder / "extras.json", {"reading_thresholds": named})
    update_config(args.folder)
    print(named)
