"""Scores a model that reads one text at a time on labels that training has not seen."""

import re
from argparse import Namespace
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np

from . import labelled
from .columns import COLUMN, COLUMNS, SORTS, TOXIC, UNWANTED, Array
from .disguise import bury, disguise
from .files import read_json, write_json
from .keyed import with_added_labels
from .labelled import Labelled
from .metrics import average_precision, six_way_accuracy, topic_confidence
from .rows import read_rows
from .watch import POLITICAL, Video, read_streams

Summary = dict[str, dict[str, float]]


def validation_sets(videos: list[Video], listed: re.Pattern[str], args: Namespace) -> dict[str, list[Labelled]]:
    rng = Random(args.seed)
    real = [row for video in videos for row in labelled.in_context(video)]
    harmless = [row.text for row in real if not row.target[UNWANTED].any()]
    # Every toxic comment, and a quarter of the others.
    sample = [row for row in real if row.target[TOXIC] or rng.random() < 0.25]
    added = with_added_labels((replace(video, labels=[]) for video in videos), args.own)
    streams = [stream for stream in read_streams(args.own) if stream.held_out]
    rows = read_rows([args.runs / "labels/validation.jsonl"])
    sets = {
        "videos": real,
        "added": [row for video in added for row in labelled.in_context(video)],
        "disguised": [row._replace(text=disguise(row.text, listed, rng)) for row in sample],
        "buried": [row._replace(text=bury(row.text, rng.choices(harmless, k=3), rng)) for row in sample],
        "streams": [row for video in streams if video.genre != POLITICAL for row in labelled.in_context(video)],
        "political": [row for video in streams if video.genre == POLITICAL for row in labelled.in_context(video)],
        "singles": list(labelled.written_singles(args.own, held_out=True)),
        "topics": list(labelled.where_they_hold([row for row in rows if row.picked == "topical"])),
        "alone": list(labelled.where_they_hold([row for row in rows if row.picked == "random"])),
        "sorts": labelled.held_out_sorts(args.data, videos),
    }
    return {name: each for name, each in sets.items() if each}


def write_sets(sets: Mapping[str, list[Labelled]], runs: Path) -> None:
    write_json(runs / "validation/texts.json", [row.text for rows in sets.values() for row in rows])
    targets = {name: np.stack([row.target for row in rows]) for name, rows in sets.items()}
    np.savez(runs / "validation/targets.npz", allow_pickle=False, **targets)


def validation_texts(runs: Path) -> list[str]:
    """Of all the sets, end to end."""
    return list(read_json(runs / "validation/texts.json"))


def figures(name: str, truth: Array, scores: Array) -> dict[str, float]:
    def ap(column: str) -> float:
        return average_precision(truth[:, COLUMN[column]], scores[:, COLUMN[column]])

    if name == "topics":
        return {"six_way_accuracy": six_way_accuracy(truth, scores, topic_confidence(scores))}
    if name == "sorts":
        return {"mean_ap": float(np.mean([ap(sort) for sort in SORTS if truth[:, COLUMN[sort]].any()]))}
    measured = {"videos": COLUMNS[UNWANTED], "added": COLUMNS[UNWANTED], "alone": ("opinion", "chatter")}
    return {f"{column}_ap": ap(column) for column in measured.get(name, ("toxic",))}


def summarise(scores: Array, runs: Path) -> Summary:
    """`scores` are the probabilities of `validation_texts`."""
    summary, start = {}, 0
    for name, truth in np.load(runs / "validation/targets.npz").items():
        found = figures(name, truth, scores[start : start + len(truth)])
        summary[name] = {"rows": len(truth)} | {key: round(value, 4) for key, value in found.items()}
        start += len(truth)
    return summary


def record(scores: Array, runs: Path, name: str) -> None:
    """Keeps the summary, and the scores for comparing averages of models, in RUNS/NAME."""
    summary = summarise(scores, runs)
    write_json(runs / name / "validation.json", summary)
    np.save(runs / name / "validation.npy", scores)
    print(name, summary)
