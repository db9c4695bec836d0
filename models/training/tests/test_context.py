"""The context step on toy videos. Toy rows stand in for the model; the features come from the real TypeScript."""

import itertools
from random import Random

import numpy as np
import pytest

from komefurui_training.cli import run_step
from komefurui_training.columns import COLUMN, COLUMNS, KINDS, LETTERS
from komefurui_training.context import blend, bridge, figures, sorts, thresholds
from komefurui_training.context.truth import Truth, truth_of
from komefurui_training.files import read_json, write_json, write_jsonl
from komefurui_training.model_folder import version
from komefurui_training.watch import Comment, Label, Video

SCORES = {"うp主死ね": {"abuse": 0.95}, "それはお前": {"feud": 0.3}, "かわいい": {"rude": 0.3}}


def toy_rows(texts, _folder, model):
    rows = np.full((len(texts), len(COLUMNS) + 2 * (model == "fast")), 1e-4, np.float32)
    for at, text in enumerate(texts):
        for kind, score in SCORES.get(text, {}).items():
            rows[at, COLUMN[kind]] = score
    return rows


def toy_video(series, rng):
    """A retort is a feud only after abuse, which no model of one text can see."""
    lines = []
    for _ in range(20):
        quarrel, banter = [("うp主死ね", "A"), ("それはお前", "F")], [("草", ""), ("それはお前", "")]
        lines += rng.choice([quarrel, banter]) + [("草", "")] * 4
    return {
        **dict.fromkeys(("id", "series", "title"), series),
        "genre": "anime",
        "comments": [[at * 3000, text, at + 1] for at, (text, _) in enumerate(lines)],
        "labels": [[at, "random", letters] for at, (_, letters) in enumerate(lines)],
    }


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("context")
    rng = Random(0)
    write_jsonl(root / "watch/validation.jsonl.xz", [toy_video(series, rng) for series in ("春の話", "夏の話")])
    single = {"text": "かわいい", "topic": "none", "kinds": [], "picked": "random", "count": 9}
    for name in ("train.jsonl.xz", "train-common.jsonl"):
        write_jsonl(root / "labels" / name, [single])
    write_json(root / "model/config.json", {"komefurui": {}})
    folders = ["--data", root, "--folder", root / "model", "--results", root / "results"]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(bridge, "read_texts", toy_rows)
        run_step(["context", "--epochs", "100", *map(str, folders)])
    return root


def test_the_stage_learns_what_only_neighbours_show(root):
    precision = read_json(root / "results/context.json")["cross_validated"]["average_precision"]
    assert precision["whole_video"]["feud"] > 0.95
    assert precision["past_only"]["feud"] > 0.95
    assert precision["alone"]["feud"] < 0.8


def test_the_results_name_the_folder_that_was_written(root):
    config, results = read_json(root / "model/config.json")["komefurui"], read_json(root / "results/context.json")
    assert results["version"] == config["version"] == version(root / "model")
    assert [list(level) for level in config["thresholds"].values()] == [list(KINDS)] * 3


def test_no_threshold_flags_a_frequent_harmless_text(root):
    results = read_json(root / "results/context.json")
    assert results["thresholds"]["strict"]["rude"] > results["highest_harmless_scores"]["rude"] > 0.01


def test_the_blend_follows_whichever_model_is_right():
    rng = np.random.default_rng(0)
    right, noise = rng.uniform(0.05, 0.95, (2, 3000, len(LETTERS)))
    for readings in (blend.Readings(noise, noise + 0.01, right), blend.Readings(right, right, noise)):
        weights = blend.fit(readings, right, np.ones((len(right), 1)))
        assert np.abs(readings.blended(weights) - right).max() < 0.05


def test_a_sort_is_hidden_from_where_most_flags_are_right():
    scores = np.linspace(0, 1, 1000)
    figures = sorts.figures_of(scores, scores > 0.8)
    assert (figures["threshold"], figures["is_rough"]) == (0.7, False)
    assert sorts.figures_of(scores, np.arange(1000) % 9 == 0)["is_rough"]


def test_toxic_thresholds_keep_within_the_limits():
    rng = np.random.default_rng(0)
    scores = rng.random((5000, len(LETTERS))) ** 60
    labels = (rng.random(scores.shape) < scores).astype(float)
    truth = Truth(labels, scores, np.ones(len(scores), bool), np.zeros(len(scores)))
    higher = scores**0.8
    bars = thresholds.lettered_thresholds(scores, truth, np.zeros(len(LETTERS)), higher)
    for each in (scores, higher):
        measured = figures.verdicts(each >= bars, truth)
        assert all(0 < measured[name] <= limit for name, limit in thresholds.LIMITS.items())


def test_a_toxic_threshold_lies_above_its_floor():
    scores = np.random.default_rng(0).random((5000, len(LETTERS))) ** 60
    truth = Truth((scores > 0.05).astype(float), scores, np.ones(len(scores), bool), np.zeros(len(scores)))
    bars = thresholds.toxic_thresholds(scores, truth, np.array([0.3, 0, 0]))
    assert bars[0] > 0.3 > bars[1]


def test_each_strictness_flags_from_a_lower_score():
    bars = [thresholds.at_strictness(np.array([0.03, 0.5]), np.zeros(2), level) for level in thresholds.STRICTNESS]
    assert all((higher > 1.4 * lower).all() for higher, lower in itertools.pairwise(bars))


def test_lessons_join_labels_and_the_teacher_and_seasons_share_a_fold():
    comments = [Comment(0, "a", 1), Comment(0, "b", 2), Comment(0, "c", 3, fork="easy")]
    labels, teacher = [Label(0, "random", ("A",))], [[0, 500, 0, 0, 0, 0, 0, 0, 0]]
    truth = truth_of([Video("", name, "", "", comments, labels, teacher) for name in ("春の話", "春の話2", "夏")], 5)
    targets, weights = truth.lessons()
    assert targets[:3, 0].tolist() == [0.75, 0, 0]
    assert weights[:3, 0].tolist() == [2, 1, 0]
    assert truth.folds[0] == truth.folds[3] != truth.folds[6]
