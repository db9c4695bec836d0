"""Writes RUNS/picks.jsonl: the unlabelled comments of the training videos where a model hesitates most.

Label each by OWN/DEFINITIONS.md, and add a line to OWN/keyed/added.jsonl for each video:
{"series": ..., "title": ..., "labels": [["unsure", "", "KEY KEY ..."], ["unsure", "AF", "KEY"]]}
"""

from argparse import ArgumentParser, Namespace

import numpy as np
from scipy.special import expit

from ..columns import UNWANTED
from ..files import write_jsonl
from ..keyed import key_of_comment
from ..material import Material, as_line
from ..watch import read_videos

NEIGHBOURS = 2
"""How many of the comments before a pick are shown with it."""


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--name", default="student", help="the folder under RUNS of a model that `score` has run")
    parser.add_argument("--comments", type=int, default=10_000, help="how many at most")


def run(args: Namespace) -> None:
    material = Material.load(args.runs)
    scores = expit(np.load(args.runs / args.name / "scores.npy")[:, UNWANTED].astype(np.float32))
    doubt = (scores * (1 - scores)).sum(1)
    unlabelled = np.setdiff1d(material.comments, material.labelled[material.votes[:, UNWANTED].all(1)])
    wanted = {material.texts[at] for at in unlabelled[np.argsort(-doubt[unlabelled])][: args.comments]}
    picks = []
    for video in read_videos(args.data, "train"):
        for place, comment in enumerate(video.comments):
            if (text := as_line(comment.text)) in wanted:
                # A chorus teaches no more than one of its voices.
                wanted.remove(text)
                before = [each.text for each in video.comments[max(0, place - NEIGHBOURS) : place]]
                pick = {"key": key_of_comment(comment), "ms": comment.ms, "before": before, "text": comment.text}
                picks.append({"series": video.series, "title": video.title} | pick)
    write_jsonl(args.runs / "picks.jsonl", picks)
    print(f"{len(picks)} comments to label")
