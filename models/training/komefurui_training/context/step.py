"""Fits the context stage to the validation videos, and sets every kind's thresholds. Run it after `export`.

The student has partly memorised the training videos, so they would teach the stage to trust it too much.
Thresholds and figures come from networks that never saw the series that they score.
"""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

import numpy as np

from ..columns import COLUMN, KINDS, LETTERS, Array
from ..files import add_results_argument, write_json, write_lines
from ..model_folder import add_folder_argument, update_config
from ..rows import read_rows, targets
from ..watch import Comment, Video, read_videos
from . import bridge, figures, views
from .harmless import harmless_texts
from .network import LETTERED, Network, fit
from .thresholds import STRICTNESS, at_strictness, f1_threshold, lettered_thresholds
from .truth import Truth, truth_of

STACK, FAST_LAYER = 0, 1
VIEWS: dict[str, tuple[views.View, int, float]] = {
    "whole_video": (views.whole, STACK, 1.0),
    "past_only": (views.past_only, STACK, 0.5),
    "alone": (views.alone, STACK, 0.3),
    "partial_files": (views.partial, STACK, 0.3),
    "light_mode": (views.whole, FAST_LAYER, 0.3),
}
"""How comments are met, what read them, and the share of them that an epoch shows."""
PASSED_THROUGH = [COLUMN[kind] for kind in KINDS[len(LETTERS) :]]


class Seen(NamedTuple):
    """All the comments, in one view."""

    own: Array
    """Each comment's lettered kinds before the stage."""
    places: Array
    """Of those that the stage adjusts."""
    features: Array

    def scores(self, network: Network) -> Array:
        scores = self.own.copy()
        scores[self.places] = network.scores(self.features)
        return scores


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--folds", type=int, default=5, help="of whole series")
    parser.add_argument("--epochs", type=float, default=5, help="may be a fraction")
    add_folder_argument(parser)
    add_results_argument(parser)


def see(view: views.View, videos: Sequence[Video], numbers: dict[str, int], rows: Array, seed: int) -> Seen:
    own = rows[[numbers[comment.text] for video in videos for comment in video.comments], LETTERED]
    return Seen(own, *bridge.features_of(views.scenes(view, videos, numbers, Random(seed)), rows))


def cross_fit(seen: dict[str, Seen], truth: Truth, args: Namespace) -> tuple[Network, dict[str, Array]]:
    """The network that learnt from every fold, and each view's scores from those that left one out."""
    features = np.concatenate([each.features for each in seen.values()])
    known = truth.take(np.concatenate([each.places for each in seen.values()]))
    wanted, weights = known.lessons()
    shares = np.concatenate([np.full(len(each.places), VIEWS[name][2]) for name, each in seen.items()])

    def without(fold: int | None) -> Network:
        chances = shares * (weights[:, 0] > 0) * (known.folds != fold)
        return fit(features, wanted, weights, chances, args.epochs, args.seed)

    scores = {name: each.own.copy() for name, each in seen.items()}
    for fold in np.unique(truth.folds):
        network, left_out = without(fold), truth.folds == fold
        for name, each in seen.items():
            scores[name][left_out] = each.scores(network)[left_out]
    return without(None), scores


def measure(scores: dict[str, Array], truth: Truth, floors: Array) -> dict[str, Any]:
    """Each fold is judged by thresholds that were set on the other folds, so that their choice flatters nothing."""
    normal = np.zeros_like(truth.labels)
    for fold in np.unique(truth.folds):
        others = truth.folds != fold
        normal[~others] = lettered_thresholds(scores["whole_video"][others], truth.take(others))
    bars = {level: at_strictness(normal, floors, level) for level in STRICTNESS}
    whole = scores["whole_video"]
    return {
        "average_precision": {name: figures.precisions(each, truth) for name, each in scores.items()},
        "normal": {name: figures.verdicts(scores[name] >= bars["normal"], truth) for name in VIEWS},
        "whole_video": {level: figures.verdicts(whole >= bar, truth) for level, bar in bars.items()},
        "grades": figures.grades(whole, whole >= bars["normal"], truth),
    }


def run(args: Namespace) -> None:
    videos = list(read_videos(args.data, "validation"))
    truth = truth_of(videos, args.folds)
    singles = [row for row in read_rows([args.data / "labels/train.jsonl.xz"]) if row.picked == "random"]
    not_toxic, plain = harmless_texts(args.data, videos, Random(args.seed))
    texts = [comment.text for video in videos for comment in video.comments] + [row.text for row in singles]
    numbers = {text: number for number, text in enumerate(dict.fromkeys(texts + not_toxic))}
    rows = bridge.read_texts(list(numbers), args.folder)

    seen = {name: see(view, videos, numbers, rows[depth], args.seed) for name, (view, depth, _) in VIEWS.items()}
    network, scores = cross_fit(seen, truth, args)
    scores |= {"before_the_stage": seen["whole_video"].own, "teacher": np.nan_to_num(truth.teacher)}
    scores = {name: each[truth.is_labelled] for name, each in scores.items()}
    shipped = seen["whole_video"].scores(network)[truth.is_labelled]
    truth = truth.take(truth.is_labelled)

    def passed_through(some: list[str]) -> Array:
        return np.asarray(rows[STACK][[numbers[text] for text in some]][:, PASSED_THROUGH])

    listing = Video("", "", "", "", [Comment(0, text, 0) for text in not_toxic], [])
    harmless = see(views.alone, [listing], numbers, rows[STACK], args.seed).scores(network)
    harmless = np.column_stack([harmless, passed_through(not_toxic)])
    harmless[~np.isin(not_toxic, plain), figures.TOXIC_PART.stop :] = 0
    floors = harmless.max(0).astype(float)

    pairs = zip(passed_through([row.text for row in singles]).T, targets(singles)[:, PASSED_THROUGH].T, strict=True)
    normal = np.concatenate(
        [lettered_thresholds(scores["whole_video"], truth, shipped), [f1_threshold(*pair) for pair in pairs]]
    )
    bars = {level: at_strictness(normal, floors, level) for level in STRICTNESS}
    thresholds = {level: dict(zip(KINDS, bar.tolist(), strict=True)) for level, bar in bars.items()}
    write_lines(args.folder / "context.json", [json.dumps(network.as_json(), separators=(",", ":"))])
    results: dict[str, Any] = {
        "version": update_config(args.folder, thresholds=thresholds),
        "videos": len(videos),
        "labelled_comments": len(truth.labels),
        "thresholds": thresholds,
        "highest_harmless_scores": dict(zip(KINDS, floors.round(3).tolist(), strict=True)),
        "at_these_thresholds": figures.verdicts(scores["whole_video"] >= bars["normal"][: len(LETTERS)], truth),
        "cross_validated": measure(scores, truth, floors[: len(LETTERS)]),
    }
    write_json(args.results / "context.json", results)
    print(json.dumps(results["cross_validated"]["normal"], indent=2))
