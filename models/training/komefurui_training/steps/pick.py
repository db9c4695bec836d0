"""Writes RUNS/picks.jsonl: the unlabelled stretches of the training videos where a model hesitates most.

Label each comment by OWN/DEFINITIONS.md, and add a line to OWN/keyed/train.jsonl for the stretch:
{"series": ..., "title": ..., "labels": [["unsure", "", "KEY KEY ..."], ["unsure", "AF", "KEY"]]}
"""

from argparse import ArgumentParser, Namespace

import numpy as np
from scipy.special import expit

from ..columns import UNWANTED
from ..files import read_lines, write_jsonl
from ..keyed import key_of_comment
from ..material import as_line
from ..watch import read_videos

STRETCH = 25


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--name", default="student", help="the folder under RUNS of a model that `score` has run")
    parser.add_argument("--stretches", type=int, default=400, help=f"how many, of {STRETCH} comments each")


def run(args: Namespace) -> None:
    scores = expit(np.load(args.runs / args.name / "scores.npy")[:, UNWANTED].astype(np.float32))
    doubt = dict(zip(read_lines(args.runs / "texts.txt"), (scores * (1 - scores)).sum(1).tolist(), strict=True))
    ranked = []
    for video in read_videos(args.data, "train"):
        labelled = {label.place for label in video.labels}
        places = [place for place, comment in enumerate(video.comments) if comment.fork == "main"]
        for start in range(0, len(places), STRETCH):
            if labelled.isdisjoint(stretch := places[start : start + STRETCH]):
                comments = [video.comments[place] for place in stretch]
                # A chorus teaches no more than one of its voices.
                total = sum(doubt.get(as_line(text), 0) for text in {comment.text for comment in comments})
                ranked.append((total, video.series, video.title, comments))
    ranked.sort(key=lambda entry: -entry[0])
    picks = [
        {"series": series, "title": title, "comments": [[key_of_comment(c), c.poster, c.text] for c in comments]}
        for _, series, title, comments in ranked[: args.stretches]
    ]
    write_jsonl(args.runs / "picks.jsonl", picks)
    print(f"{len(picks)} stretches to label")
