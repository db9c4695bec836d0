"""Completes the model folder: when the fast layer calls BERT, each kind's thresholds, and the reference cases.

Everything is chosen on the validation rows, as the quantized graphs score them.
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from random import Random

import numpy as np
import onnx

from ..columns import COLUMN, KINDS, TOXIC, TOXIC_KINDS, Array
from ..disguise import art_line
from ..files import write_json
from ..graphs.fast import with_doubt
from ..graphs.run import run_graph
from ..metrics import picked, share, validation_summary, verdict_summary
from ..model_folder import BERT, FAST, add_folder_argument, write_thresholds
from ..reference import write_reference
from ..rows import Row, read_rows, targets
from ..slider import compare_rankings
from ..thresholds import choose_thresholds, flagged_toxic
from ..tokenizer import Tokens, encode, load_tokenizer

SUSPECT_FROM = 0.25
FREQUENT_TEXTS = 500
ART_LINES = 200


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--fast", default="fast", help="the folder under RUNS with stack.onnx")
    parser.add_argument("--budget", type=float, default=0.007, help="share of clean texts hidden by default")
    parser.add_argument("--abuse-share", type=float, default=0.15, help="the part of that budget that abuse may spend")
    parser.add_argument("--toxic-recall", type=float, default=0.9, help="of BERT's toxic suspects, how many reach it")
    parser.add_argument("--kind-recall", type=float, default=0.75, help="the same for the other kinds")
    parser.add_argument("--plain-from", type=float, default=0.95, help="a kind this sure needs no BERT")
    parser.add_argument("--topic-doubt", type=float, nargs=2, default=(0.4, 0.5), help="between these, ask BERT")
    add_folder_argument(parser)


def routing_bounds(fast: Array, bert: Array, args: Namespace) -> dict[str, float]:
    """For each kind, the fast score from which BERT must look so as to see most of the texts that it would suspect."""
    bounds = {}
    for kind in ("toxic", *KINDS):
        recall = args.toxic_recall if kind in ("toxic", "abuse") else args.kind_recall
        suspects = fast[bert[:, COLUMN[kind]] >= SUSPECT_FROM, COLUMN[kind]]
        bounds[kind] = round(float(np.clip(np.quantile([*suspects, SUSPECT_FROM], 1 - recall), 0.001, SUSPECT_FROM)), 4)
    return bounds


def cascade(folder: Path, tokens: Tokens, bert: Array) -> tuple[Array, Array]:
    """The scores that the extension gives, and which of them are BERT's."""
    fast = run_graph(folder / FAST, tokens)
    routed = fast["doubt"] >= 1
    return np.where(routed[:, None], bert, fast["scores"]), routed


def harmless_texts(args: Namespace) -> list[str]:
    rows = sorted(read_rows([args.runs / "labels/train.jsonl"]), key=lambda row: -row.count)
    frequent = [row.text for row in rows if row.count > 1 and not set(row.kinds or ()) & set(TOXIC_KINDS)]
    rng = Random(args.seed)
    return frequent[:FREQUENT_TEXTS] + [art_line(rng) for _ in range(ART_LINES)]


def summary(rows: list[Row], scores: Array, thresholds: dict[str, float]) -> dict[str, float]:
    truth, flags, random = targets(rows), flagged_toxic(scores, thresholds), picked(rows, "random")
    abuse_hidden = round(share(flags[truth[:, COLUMN["abuse"]] == 1]), 4)
    verdicts = verdict_summary(truth[random, TOXIC], flags[random])
    return {**verdicts, "abuse_hidden": abuse_hidden, **validation_summary(rows, scores)}


def run(args: Namespace) -> None:
    tokenizer = load_tokenizer(args.folder)
    if tokenizer.get_vocab() != load_tokenizer(args.runs / args.fast).get_vocab():
        raise ValueError(f"the fast layer in {args.fast} and the BERT in {args.folder} have different vocabularies")
    rows = read_rows([args.runs / "labels/validation.jsonl"])
    tokens, harmless = encode(tokenizer, [row.text for row in rows]), encode(tokenizer, harmless_texts(args))
    stack = onnx.load(args.runs / args.fast / "stack.onnx")
    fast, bert = run_graph(stack, tokens)["scores"], run_graph(args.folder / BERT, tokens)["scores"]
    bounds = routing_bounds(fast, bert, args)
    onnx.save(with_doubt(stack, bounds, args.plain_from, args.topic_doubt), args.folder / FAST)

    scores, routed = cascade(args.folder, tokens, bert)
    on_harmless, _ = cascade(args.folder, harmless, run_graph(args.folder / BERT, harmless)["scores"])
    random = picked(rows, "random")
    thresholds = choose_thresholds(scores[random], targets(rows)[random], on_harmless, args.budget, args.abuse_share)
    write_thresholds(thresholds, args.folder)
    write_reference(args.folder)

    paths = {"fast_layer": fast, "bert_on_everything": bert, "shipped": scores}
    results = {
        "rows": {"all": len(rows), "random": int(random.sum())},
        "routed_share": round(share(routed[random]), 4),
        "routing_bounds": bounds,
        "thresholds": thresholds,
        "slider_rankings": compare_rankings(targets(rows)[random], scores[random]),
        **{name: summary(rows, each, thresholds["normal"]) for name, each in paths.items()},
    }
    write_json(args.runs / "calibration.json", results)
    print(*results.items(), sep="\n")
