"""Measures the built `komefurui classify --all` on the test parts, and writes RESULTS/extras.json."""

from argparse import ArgumentParser, Namespace
from itertools import combinations
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.metrics import cohen_kappa_score, f1_score, precision_recall_fscore_support, roc_auc_score

from ..columns import Array
from ..files import add_results_argument, read_json, read_jsonl, write_json
from ..metrics import bootstrap_interval
from ..model_folder import add_folder_argument, version
from ..product import add_command_argument, classify
from .examples import NAME_TYPES, READING_LEVELS, VALUES, read_examples
from .measures import span_measures


def add_arguments(parser: ArgumentParser) -> None:
    add_command_argument(parser)
    add_folder_argument(parser)
    add_results_argument(parser)


def detection(truth: Array, found: Array) -> dict[str, float]:
    figures = precision_recall_fscore_support(truth, found, average="binary", zero_division=0)
    return {name: round(float(value), 4) for name, value in zip(("precision", "recall", "f"), figures, strict=False)}


def names(path: Path, args: Namespace) -> dict[str, Any]:
    rows = read_jsonl(path)
    typed_truth = [{tuple(name) for name in row["names"]} for row in rows]
    answers = classify([row["text"] for row in rows], args, "--all")
    typed = [{(name["start"], name["end"], name["type"]) for name in answer["names"]} for answer in answers]
    truth, found = ([{name[:2] for name in each} for each in side] for side in (typed_truth, typed))
    return {
        "rows": len(rows),
        **span_measures(truth, found),
        "f_interval": bootstrap_interval(
            lambda at: span_measures([truth[i] for i in at], [found[i] for i in at])["f"], len(rows)
        ),
        "typed_f": span_measures(typed_truth, typed)["f"],
        "f_by_type": {
            kind: span_measures(
                *([{n for n in each if n[2] == kind} for each in side] for side in (typed_truth, typed))
            )["f"]
            for kind in NAME_TYPES
        },
    }


def opinions(path: Path, args: Namespace) -> dict[str, Any]:
    """The first stage, on the rows where both labellings agree."""
    rows = [row for row in read_jsonl(path) if ("opinion" in row["a"]["kinds"]) == ("opinion" in row["b"]["kinds"])]
    truth = np.array(["opinion" in row["a"]["kinds"] for row in rows])
    found = np.array([answer["value"] is not None for answer in classify([row["text"] for row in rows], args, "--all")])
    return {"rows": len(rows), "accuracy": round(float((truth == found).mean()), 4), **detection(truth, found)}


def macro_f1(truth: Array, predicted: Array) -> float:
    return round(float(f1_score(truth, predicted, average="macro")), 4)


def values(args: Namespace) -> dict[str, Any]:
    """The second stage, on every held-out opinion, flagged or not."""
    examples = [example for example in read_examples(args.runs, "test") if example.second_value]
    answers = classify([example.original for example in examples], args, "--all")
    found = np.array([max(VALUES, key=answer["values"].get) for answer in answers])
    first, second = np.array([(example.value, example.second_value) for example in examples]).T
    agreed = first == second
    each = f1_score(first, found, labels=VALUES, average=None, zero_division=0)
    return {
        "rows": len(examples),
        "macro_f1": macro_f1(first, found),
        "macro_f1_interval": bootstrap_interval(lambda at: macro_f1(first[at], found[at]), len(examples)),
        "macro_f1_second_labelling": macro_f1(second, found),
        "macro_f1_where_agreed": macro_f1(first[agreed], found[agreed]),
        "accuracy": round(float((first == found).mean()), 4),
        "f1_by_value": dict(zip(VALUES, each.round(4).tolist(), strict=True)),
        "labellings": {
            "agreement": round(float(agreed.mean()), 4),
            "kappa": round(float(cohen_kappa_score(first, second)), 4),
            "macro_f1": macro_f1(first, second),
        },
    }


def reading(args: Namespace) -> dict[str, Any]:
    """Against the median of the labellings."""
    examples = [example for example in read_examples(args.runs, "test") if example.levels]
    easy = np.array([answer["easy"] for answer in classify([example.original for example in examples], args, "--all")])
    labellings = np.array([example.levels for example in examples]).T
    levels, lengths = np.median(labellings, axis=0), np.array([len(example.text) for example in examples])
    votes = labellings <= READING_LEVELS["intermediate"]
    # Among the shortest texts, length cannot stand in for difficulty.
    truth, short = levels <= READING_LEVELS["intermediate"], lengths <= np.quantile(lengths, 0.25)
    thresholds = read_json(args.folder / "extras.json")["reading_thresholds"]
    return {
        "rows": len(examples),
        "auc": round(float(roc_auc_score(truth, easy)), 4),
        "auc_interval": bootstrap_interval(lambda at: roc_auc_score(truth[at], easy[at]), len(examples)),
        "auc_by_labelling": [round(float(roc_auc_score(each, easy)), 4) for each in votes],
        "kappas": [round(float(cohen_kappa_score(*pair)), 4) for pair in combinations(votes, 2)],
        "auc_on_short_texts": round(float(roc_auc_score(truth[short], easy[short])), 4),
        "auc_of_length_alone": round(float(roc_auc_score(truth, -lengths)), 4),
        "steps": {
            name: {"kept": round(float((easy >= thresholds[name]).mean()), 4)}
            | detection(levels <= level, easy >= thresholds[name])
            for name, level in READING_LEVELS.items()
        },
    }


def run(args: Namespace) -> None:
    results = {
        "version": version(args.folder),
        "names": names(args.data / "labels/names-test.jsonl", args),
        "opinions": opinions(args.data / "labels/test.jsonl", args),
        "values": values(args),
        "reading": reading(args),
    }
    write_json(args.results / "extras.json", results)
    print(*results.items(), sep="\n")
