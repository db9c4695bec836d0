"""Quantizes a BERT and its fast layer into the model folder.

RESULTS/texts.json gets the quantized graphs' validation figures.
The context stage and the thresholds depend on these scores, so `context` must follow.
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

import numpy as np
import onnx

from ..classifier import Classifier
from ..files import add_own_argument, add_results_argument, read_json, write_json
from ..first_stage import FirstStage
from ..graphs.fast import CLUES, fast_graph
from ..graphs.run import run_graph
from ..model_folder import BERT, FAST, add_folder_argument, graphs_version, update_config, write_classifier
from ..reference import write_reference
from ..tokenizer import MAX_TOKENS, encode
from ..validation import summarise, validation_texts
from ..word_lists import SHADES, read_list


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--name", default="student", help="the BERT's folder under RUNS")
    parser.add_argument("--fast", default="fast", help="the fast layer's folder under RUNS")
    add_own_argument(parser)
    add_folder_argument(parser)
    add_results_argument(parser)


def run(args: Namespace) -> None:
    model, first = Classifier(args.runs / args.name), FirstStage.load(args.runs / args.fast)
    if model.tokenizer.get_vocab() != first.tokenizer.get_vocab():
        raise ValueError(f"the fast layer in {args.fast} and the BERT in {args.name} have different vocabularies")
    lists = [read_list(args.own, shade) for shade in SHADES]
    graph = fast_graph(first, lists, np.load(args.runs / args.fast / "svm.npy"))

    write_classifier(model, args.folder)
    onnx.save(graph, args.folder / FAST)
    write_reference(args.folder)
    update_config(args.folder, max_tokens=MAX_TOKENS, clues=CLUES)

    tokens = encode(model.tokenizer, validation_texts(args.runs))
    paths: dict[str, onnx.ModelProto | Path] = {"fast": graph, "bert": args.folder / BERT}
    teachers = sorted(path for name in ("start", "teacher*") for path in args.runs.glob(f"{name}/validation.json"))
    results = {
        "graphs": graphs_version(args.folder),
        "teachers": {path.parent.name: read_json(path) for path in teachers},
        **{name: summarise(run_graph(path, tokens)["scores"], args.runs) for name, path in paths.items()},
    }
    write_json(args.results / "texts.json", results)
    print(*results.items(), sep="\n")
