"""Measures the built command line, and writes RESULTS/quality.json: whole videos, then topics and sorts.

Run `npm run build` first. The test figures are for reporting: nothing may be chosen by them.
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from .. import labelled
from ..columns import COLUMN, PAPER_TOPICS, SORTS, TOPICS
from ..files import add_results_argument, read_jsonl, write_json
from ..labelled import Labelled
from ..metrics import average_precision, bootstrap_interval, six_way_accuracy
from ..model_folder import add_folder_argument, version
from ..product import Filter, add_command_argument, classify
from ..rows import read_rows, read_test, targets
from ..viewing import Viewing
from ..watch import Video, read_videos

COVERAGE = 0.7


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--part", choices=["test", "validation"], default="test", help="the labels to measure against")
    add_command_argument(parser)
    add_folder_argument(parser)
    add_results_argument(parser)


def whole_videos(videos: list[Video], args: Namespace) -> dict[str, Any]:
    with TemporaryDirectory() as folder:
        viewing = Viewing(videos, Filter(videos, Path(folder), args).hidden)
        return {
            "videos": len(videos),
            "labelled": len(viewing.labels),
            "toxic": int(np.nansum(viewing.truth("ARS"))),
            "normal": viewing.toxic(),
            **{level: viewing.toxic("--strictness", level) for level in ("lenient", "strict")},
            "kinds": viewing.kinds(),
            "calm": viewing.calm(),
            "slider": viewing.slider(),
        }


def topics(args: Namespace) -> dict[str, Any] | None:
    """None for a data folder made from the archive, which has only anime."""
    path = args.data / "labels/test-topics.jsonl" if args.part == "test" else args.runs / "labels/validation.jsonl"
    if not path.exists():
        return None
    if args.part == "test":
        texts, truth = read_test(path)
        on_nicovideo = np.array([record.get("medium") == "nicovideo" for record in read_jsonl(path)])
    else:
        rows = [row for row in read_rows([path]) if row.picked == "topical"]
        texts, truth, on_nicovideo = [row.text for row in rows], targets(rows), np.zeros(len(rows), bool)
    on_six = truth[:, : len(PAPER_TOPICS)].sum(1) == 1
    if not on_six.any():
        return None
    answers = classify(texts, args)
    scores = np.array([[answer["topics"][topic] for topic in TOPICS] for answer in answers])
    confidence = np.array([answer["confidence"] for answer in answers])

    def figures(at: Any) -> dict[str, float]:
        accuracy, covered = (six_way_accuracy(truth[at], scores[at], confidence[at], c) for c in (1, COVERAGE))
        return {"rows": int(at.sum()), "accuracy": round(accuracy, 4), "accuracy_at_70": round(covered, 4)}

    return {"all": figures(on_six), "nicovideo": figures(on_six & on_nicovideo)}


def sorts(rows: list[Labelled], args: Namespace) -> dict[str, Any] | None:
    if not rows:
        return None
    truth, answers = np.stack([row.target for row in rows]), classify([row.text for row in rows], args, "--all")
    each = {
        sort: round(average_precision(truth[:, COLUMN[sort]], np.array([a["sorts"][sort] for a in answers])), 3)
        for sort in SORTS
        if truth[:, COLUMN[sort]].any()
    }
    return {"rows": len(rows), "mean_ap": round(float(np.mean(list(each.values()))), 4), "ap": each}


def inspection_ai(args: Namespace) -> dict[str, Any] | None:
    """Labelled by people: rows that most voters found toxic, against rows that none did."""
    if args.part != "test" or not (path := args.data / "public/toxic/inspection_ai.jsonl.xz").exists():
        return None
    records = [record for record in read_jsonl(path) if record["toxic_majority"] or not record["toxic_any"]]
    truth = np.array([record["toxic_majority"] for record in records], float)
    scores = np.array([answer["kinds"]["toxic"] for answer in classify([r["text"] for r in records], args)])
    return {
        "rows": len(records),
        "positives": int(truth.sum()),
        "toxic_ap": round(average_precision(truth, scores), 4),
        "interval": bootstrap_interval(lambda at: average_precision(truth[at], scores[at]), len(truth)),
    }


def run(args: Namespace) -> None:
    videos = list(read_videos(args.data, args.part))
    sorted_rows = (
        labelled.sorts(args.data, "test") if args.part == "test" else labelled.held_out_sorts(args.data, videos)
    )
    results = {
        "version": version(args.folder),
        "part": args.part,
        "topics": topics(args),
        "sorts": sorts(list(sorted_rows), args),
        "inspection_ai": inspection_ai(args),
        "whole_videos": whole_videos(videos, args),
    }
    write_json(args.results / "quality.json", results)
    print(*results.items(), sep="\n")
