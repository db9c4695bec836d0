"""Measures the built `komefurui classify` on the test files, and writes RESULTS/quality.json.

Run `npm run build` after `calibrate`. These figures are for reporting: nothing may be chosen by them.
"""

from argparse import ArgumentParser, Namespace
from dataclasses import dataclass
from typing import Any

import numpy as np
from sklearn.metrics import precision_recall_curve

from ..columns import COLUMN, KINDS, PAPER_TOPICS, TOPICS, TOXIC, Array
from ..files import read_jsonl, write_json
from ..metrics import average_precision, bootstrap_interval, share, six_way_accuracy, topic_confidence, verdict_summary
from ..papers.comparison import add_results_argument
from ..product import add_command_argument, classify
from ..rows import read_test
from ..slider import COVERAGE, relevance, slider_summary

DEPTHS = {"shipped": "stack", "fast_layer": "fast", "bert_on_everything": "bert"}
RARE_KINDS = ("abuse", "feud", "spoiler", "opinion")
RECALLS = np.linspace(0.02, 1, 50)


@dataclass(frozen=True)
class Judged:
    truth: Array
    """NaN where the two labellings differ."""
    scores: Array
    flagged: dict[str, Array]

    def ap(self, kind: str) -> float:
        return round(average_precision(self.truth[:, COLUMN[kind]], self.scores[:, COLUMN[kind]]), 4)


def add_arguments(parser: ArgumentParser) -> None:
    add_command_argument(parser)
    add_results_argument(parser)


def judge(texts: list[str], truth: Array, depth: str, args: Namespace) -> Judged:
    answers = classify(texts, args, "--depth", depth)
    kinds = ("toxic", *KINDS)
    scores = [[*(a["topics"][t] for t in TOPICS), a["abstain"], *(a["kinds"][k] for k in kinds)] for a in answers]
    return Judged(truth, np.array(scores), {k: np.array([k in a["flagged"] for a in answers]) for k in kinds})


def six_way(topics: Judged, rows: Array) -> dict[str, float]:
    truth, scores = np.nan_to_num(topics.truth[rows]), topics.scores[rows]
    return {
        "rows": int(truth[:, : len(PAPER_TOPICS)].sum()),
        "accuracy": round(six_way_accuracy(truth, scores, topic_confidence(scores)), 4),
        "accuracy_at_70": round(six_way_accuracy(truth, scores, topic_confidence(scores), COVERAGE), 4),
    }


def curve(judged: Judged, kind: str) -> dict[str, Any]:
    """Precision at each of RECALLS, and the point that normal strictness picks."""
    truth = judged.truth[:, COLUMN[kind]]
    known = ~np.isnan(truth)
    precision, recall, _ = precision_recall_curve(truth[known], judged.scores[known, COLUMN[kind]])
    verdicts = verdict_summary(truth, judged.flagged[kind])
    return {
        "positives": int(np.nansum(truth)),
        "ap": judged.ap(kind),
        "normal": {"precision": verdicts["toxic_precision"], "recall": verdicts["toxic_recall"]},
        "precision": np.interp(RECALLS, recall[::-1], precision[::-1]).round(3).tolist(),
    }


def inspection_ai(args: Namespace) -> dict[str, Any]:
    """Human-labelled: rows that most voters found toxic, against rows that none did."""
    records = read_jsonl(args.data / "public/toxic/inspection_ai.jsonl.xz")
    records = [record for record in records if record["toxic_majority"] or not record["toxic_any"]]
    truth = np.array([record["toxic_majority"] for record in records], float)
    scores = np.array([answer["kinds"]["toxic"] for answer in classify([r["text"] for r in records], args)])
    return {
        "rows": len(records),
        "positives": int(truth.sum()),
        "toxic_ap": round(average_precision(truth, scores), 4),
        "interval": bootstrap_interval(lambda at: average_precision(truth[at], scores[at]), len(truth)),
    }


def quality(test: Judged, rare: Judged, topics: Judged, on_nicovideo: Array) -> dict[str, Any]:
    toxic, hidden = test.truth[:, TOXIC], test.flagged["toxic"]
    return {
        **verdict_summary(toxic, hidden),
        "toxic_f1_interval": bootstrap_interval(lambda i: verdict_summary(toxic[i], hidden[i])["toxic_f1"], len(toxic)),
        "toxic_ap": test.ap("toxic"),
        "abuse_hidden": round(share(rare.flagged["toxic"][rare.truth[:, COLUMN["abuse"]] == 1]), 4),
        "rare_ap": {kind: rare.ap(kind) for kind in RARE_KINDS},
        "topics_toxic_ap": topics.ap("toxic"),
        "six_way": six_way(topics, np.ones_like(on_nicovideo)),
        "six_way_nicovideo": six_way(topics, on_nicovideo),
        "slider": slider_summary(test.truth, relevance(test.scores)),
    }


def run(args: Namespace) -> None:
    paths = [args.data / f"labels/{name}.jsonl" for name in ("test", "test-rare", "test-topics")]
    on_nicovideo = np.array([record.get("medium") == "nicovideo" for record in read_jsonl(paths[2])])
    results: dict[str, Any] = {}
    for name, depth in DEPTHS.items():
        test, rare, topics = (judge(*read_test(path), depth, args) for path in paths)
        results[name] = quality(test, rare, topics, on_nicovideo)
        print(name, results[name])
        if name == "shipped":
            results["curves"] = {
                "recall": RECALLS.round(2).tolist(),
                "test": {kind: curve(test, kind) for kind in test.flagged},
                "test-rare": {kind: curve(rare, kind) for kind in RARE_KINDS},
            }
    results["inspection_ai"] = inspection_ai(args)
    print("inspection_ai", results["inspection_ai"])
    write_json(args.results / "quality.json", results)
