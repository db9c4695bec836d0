"""Completes a data folder made from NII's files, which has no labels for the kinds, with a shipped model's verdicts.

Writes DATA/labels/train.jsonl.xz and train-common.jsonl. Pseudo-labelled comments keep their video's topic. The new
model learns the kinds, and gets its thresholds, from these verdicts, so it inherits the shipped model's errors too.
"""

from argparse import ArgumentParser, Namespace
from collections import Counter
from pathlib import Path
from random import Random
from typing import Any

from .. import corpus
from ..columns import COLUMN, KINDS, SOFTMAX, TOPICS
from ..files import read_json, read_jsonl, write_jsonl
from ..graphs.run import run_graph
from ..model_folder import BERT, add_folder_argument
from ..nii.data_folder import refuse_to_replace, write_jsonl_xz
from ..rows import text_key
from ..tokenizer import encode, load_tokenizer


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--random", type=int, default=200_000, help="how many distinct comments to draw")
    parser.add_argument("--frequent", type=int, default=3000, help="how many of the most frequent comments to add")
    add_folder_argument(parser)


def labelled(records: list[dict[str, Any]], folder: Path) -> list[dict[str, Any]]:
    """Gives each record `kinds`, and `topic` unless it has one."""
    thresholds = read_json(folder / "config.json")["komefurui"]["thresholds"]["normal"]
    scores = run_graph(folder / BERT, encode(load_tokenizer(folder), [record["text"] for record in records]))["scores"]
    return [
        {
            "topic": (*TOPICS, "none")[each[SOFTMAX].argmax()],
            "kinds": [kind for kind in KINDS if each[COLUMN[kind]] >= thresholds[kind]],
            **record,
        }
        for record, each in zip(records, scores, strict=True)
    ]


def run(args: Namespace) -> None:
    train_path, common_path = args.data / "labels/train.jsonl.xz", args.data / "labels/train-common.jsonl"
    refuse_to_replace(train_path, common_path)
    counts = Counter(corpus.danmaku(args.data))
    drawn = Random(args.seed).sample(list(counts), min(args.random, len(counts)))
    # The corpus names no videos, so each of these is a group of its own.
    records = [{"text": text, "picked": "random", "group": text_key(text)} for text in drawn]
    records += [
        {"text": post["text"], "picked": "topical", "group": post["video"], "topic": post["video_topic"]}
        for post in read_jsonl(args.data / "corpus/topical.jsonl.xz")
    ]
    common = [{"text": text, "picked": "frequent", "count": n} for text, n in counts.most_common(args.frequent)]
    write_jsonl_xz(train_path, labelled(records, args.folder))
    write_jsonl(common_path, labelled(common, args.folder))
