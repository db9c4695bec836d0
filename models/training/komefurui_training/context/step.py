"""After `export`: fits the context stage to the validation videos, blends it with BERT, and sets every threshold.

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
from ..files import add_own_argument, add_results_argument, write_json, write_lines
from ..model_folder import add_folder_argument, update_config
from ..rows import read_rows, targets
from ..watch import Comment, Video, read_videos
from . import blend, bridge, figures, sorts, views
from .harmless import harmless_texts, identity_mentions
from .network import LETTERED, Network, fit
from .texts import Texts
from .thresholds import STRICTNESS, at_strictness, f1_threshold, lettered_thresholds
from .truth import Truth, truth_of

VIEWS: dict[str, tuple[views.View, float]] = {
    "whole_video": (views.whole, 1.0),
    "past_only": (views.past_only, 0.5),
    "alone": (views.alone, 0.3),
    "partial_files": (views.partial, 0.3),
}
"""How comments are met, and the share of them that an epoch shows."""
MEASURED = (*VIEWS, "light_mode")
PASSED_THROUGH = slice(len(LETTERS), len(KINDS))
"""Among the blended columns, the kinds that have no labels in context."""


class Seen(NamedTuple):
    """All the comments, in one view."""

    own: Array
    """Each comment's lettered kinds before the stage."""
    places: Array
    """Of those that the stage adjusts."""
    features: Array

    def scores(self, network: Network) -> Array:
        scores = self.own.copy()
        if len(self.places):
            scores[self.places] = network.scores(self.features)
        return scores


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--folds", type=int, default=5, help="of whole series")
    parser.add_argument("--epochs", type=float, default=6, help="may be a fraction")
    add_own_argument(parser)
    add_folder_argument(parser)
    add_results_argument(parser)


def see(view: views.View, videos: Sequence[Video], texts: Texts, seed: int) -> Seen:
    own = texts.fast[[texts.numbers[comment.text] for video in videos for comment in video.comments], LETTERED]
    return Seen(own, *bridge.features_of(views.scenes(view, videos, texts.numbers, Random(seed)), texts.fast))


def cross_fit(seen: dict[str, Seen], truth: Truth, args: Namespace) -> tuple[Network, dict[str, Array]]:
    """The network that learnt from every fold, and each view's scores from those that left one out."""
    if not all(len(each.places) for each in seen.values()):
        raise ValueError("the model suspects none of the validation comments, so there is nothing to fit")
    features = np.concatenate([each.features for each in seen.values()])
    known = truth.take(np.concatenate([each.places for each in seen.values()]))
    wanted, weights = known.lessons()
    shares = np.concatenate([np.full(len(each.places), VIEWS[name][1]) for name, each in seen.items()])

    def without(fold: int | None) -> Network:
        chances = shares * (weights[:, 0] > 0) * (known.folds != fold)
        return fit(features, wanted, weights, chances, args.epochs, args.seed)

    scores = {name: each.own.copy() for name, each in seen.items()}
    for fold in np.unique(truth.folds):
        network, left_out = without(fold), truth.folds == fold
        for name, each in seen.items():
            scores[name][left_out] = each.scores(network)[left_out]
    return without(None), scores


def measure(scores: dict[str, Array], truth: Truth, floors: Array, normal_floors: Array) -> dict[str, Any]:
    """Each fold is judged by thresholds that were set on the other folds, so that their choice flatters nothing."""
    normal = np.zeros_like(truth.labels)
    for fold in np.unique(truth.folds):
        others = truth.folds != fold
        normal[~others] = lettered_thresholds(scores["whole_video"][others], truth.take(others), normal_floors)
    bars = {level: at_strictness(normal, floors, level) for level in STRICTNESS}
    whole = scores["whole_video"]
    return {
        "average_precision": {name: figures.precisions(each, truth) for name, each in scores.items()},
        "normal": {name: figures.verdicts(scores[name] >= bars["normal"], truth) for name in MEASURED},
        "whole_video": {level: figures.verdicts(whole >= bar, truth) for level, bar in bars.items()},
        "grades": figures.grades(whole, whole >= bars["normal"], truth),
    }


def drafts_alone(lines: list[str], texts: Texts, network: Network, seed: int) -> Array:
    listing = Video("", "", "", "", [Comment(0, text, 0) for text in lines], [])
    return see(views.alone, [listing], texts, seed).scores(network)


def harmless_floors(not_toxic: list[str], plain: list[str], texts: Texts, drafts: Array, weights: Array) -> Array:
    """Each kind's highest score among the texts that nothing may flag."""
    lettered = texts.readings(not_toxic, drafts).blended(weights)
    scores = np.column_stack([lettered, texts.readings(not_toxic).blended(weights)[:, PASSED_THROUGH]])
    scores[~np.isin(not_toxic, plain), figures.TOXIC_PART.stop :] = 0
    return np.asarray(scores.max(0), float)


def run(args: Namespace) -> None:
    videos = list(read_videos(args.data, "validation"))
    truth = truth_of(videos, args.folds)
    singles = [row for row in read_rows([args.data / "labels/train.jsonl.xz"]) if row.picked == "random"]
    not_toxic, plain = harmless_texts(args.data, videos, Random(args.seed))
    mentions = identity_mentions(args.own)
    posted = [comment.text for video in videos for comment in video.comments]
    texts = Texts([*posted, *(row.text for row in singles), *not_toxic, *mentions], args.folder)

    seen = {name: see(view, videos, texts, args.seed) for name, (view, _) in VIEWS.items()}
    network, drafts = cross_fit(seen, truth, args)
    whole = texts.readings(posted, drafts["whole_video"])
    weights = blend.fit(whole, *truth.lessons())

    labelled = np.flatnonzero(truth.is_labelled)
    truth = truth.take(labelled)

    def final(draft: Array) -> Array:
        return texts.readings([posted[at] for at in labelled], draft[labelled]).blended(weights)

    scores = {name: final(draft) for name, draft in drafts.items()}
    scores |= {"light_mode": whole.draft[labelled], "fast_layer_alone": whole.fast[labelled]}
    scores["teacher"] = np.nan_to_num(truth.teacher)

    alone = texts.readings([row.text for row in singles]).blended(weights)[:, PASSED_THROUGH]
    pairs = zip(alone.T, targets(singles)[:, [COLUMN[kind] for kind in KINDS[PASSED_THROUGH]]].T, strict=True)
    floors = harmless_floors(not_toxic, plain, texts, drafts_alone(not_toxic, texts, network, args.seed), weights)
    mention_drafts = drafts_alone(mentions, texts, network, args.seed)
    # A bare mention is often meant as a slur, so strict may flag it.
    normal_floors = np.maximum(floors, harmless_floors(mentions, [], texts, mention_drafts, weights))
    # Light mode must show the mentions too.
    toxic = figures.TOXIC_PART
    normal_floors[toxic] = np.maximum(normal_floors[toxic], mention_drafts[:, toxic].max(0))
    shipped = final(seen["whole_video"].scores(network))
    lettered = lettered_thresholds(scores["whole_video"], truth, normal_floors, shipped)
    normal = np.concatenate([lettered, [f1_threshold(*pair) for pair in pairs]])
    bars = {level: at_strictness(normal, floors, level) for level in STRICTNESS}
    thresholds = {level: dict(zip(KINDS, bar.tolist(), strict=True)) for level, bar in bars.items()}

    sorted_texts = sorts.labelled_texts(args.own, dict.fromkeys(posted))
    sort_scores = texts.readings(list(sorted_texts)).blended(weights)[:, len(KINDS) :]
    by_sort = sorts.sort_figures(sort_scores, sorted_texts.values())

    write_lines(args.folder / "context.json", [json.dumps(network.as_json(), separators=(",", ":"))])
    version = update_config(
        args.folder,
        thresholds=thresholds,
        sort_thresholds={sort: own["threshold"] for sort, own in by_sort.items()},
        rough_sorts=[sort for sort, own in by_sort.items() if own["is_rough"]],
        blends=blend.as_json(weights),
    )
    results: dict[str, Any] = {
        "version": version,
        "videos": len(videos),
        "labelled_comments": len(truth.labels),
        "in_doubt": {
            "toxic": round(float(whole.in_doubt[:, figures.TOXIC_PART].any(1).mean()), 3),
            "lettered": round(float(whole.in_doubt.any(1).mean()), 3),
        },
        "thresholds": thresholds,
        "highest_harmless_scores": dict(zip(KINDS, floors.round(3).tolist(), strict=True)),
        "at_these_thresholds": figures.verdicts(scores["whole_video"] >= bars["normal"][: len(LETTERS)], truth),
        "cross_validated": measure(scores, truth, floors[: len(LETTERS)], normal_floors),
        "sorted_texts": len(sorted_texts),
        "sorts": by_sort,
    }
    write_json(args.results / "context.json", results)
    print(json.dumps(results["cross_validated"]["normal"], indent=2))
