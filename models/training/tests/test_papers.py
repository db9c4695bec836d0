"""The reproductions of the Nicopedia BERT and stacking papers."""

import numpy as np
import pytest
import torch
import toy

from komefurui_training.columns import ABSTAIN, COLUMNS, probabilities
from komefurui_training.files import read_json, read_lines
from komefurui_training.losses import deep_gamblers
from komefurui_training.papers.abstention import MEASURES, Trial, coverage_table, elect
from komefurui_training.papers.embeddings import unknown_counts
from komefurui_training.papers.sentiment import ordinal_measures
from komefurui_training.papers.stack import FEATURES, Opinions, fit_meta
from komefurui_training.papers.stack_members import lemmatised
from komefurui_training.tokenizer import load_tokenizer


def test_a_higher_reward_makes_abstaining_less_attractive():
    wanted = torch.eye(len(COLUMNS))[:1]
    pulls = []
    for reward in (1.5, 6):
        logits = torch.zeros(1, len(COLUMNS), requires_grad=True)
        deep_gamblers(logits, wanted, reward).backward()
        pulls.append(-logits.grad[0, ABSTAIN])
    assert pulls[0] > pulls[1]


def test_each_method_drops_its_own_doubtful_rows_first():
    truth, logits = np.zeros(20, int), np.zeros((20, len(COLUMNS)))
    logits[:, 0] = 5
    logits[:2, 1] = 5.1  # Wrong by a hair: only the softmax shows it.
    logits[2:6, 1], logits[2:6, ABSTAIN] = 20, 20  # Wrong and sure: only abstention shows it.
    logits[:2, ABSTAIN] = -9
    response, gamblers = (coverage_table(truth, logits, gamblers=method) for method in (False, True))
    assert response[0]["accuracy"] == gamblers[0]["accuracy"] == 0.7
    assert response[4]["coverage"] == 0.8
    assert (response[4]["accuracy"], gamblers[4]["accuracy"]) == (12 / 16, 14 / 16)


def test_the_reward_is_elected_on_validation_rows_alone():
    def trial(validation, test):
        return Trial([dict(zip(MEASURES, validation, strict=True))], [dict.fromkeys(MEASURES, test)])

    assert elect({2: trial([0.8, 0.8, 0.8, 0.1], 0), 4: trial([0.7, 0.7, 0.7, 0.9], 1)}) == 2


def test_both_methods_learn_the_topics_from_pseudo_labels(measured):
    result = read_json(measured / "abstention/tiny.json")
    assert [line["reward"] for line in result["reward_search"]] == [1, 5]
    # After the warm-up either reward can get every toy row right, so they may tie.
    f1_by_reward = {line["reward"]: line["f1"] for line in result["reward_search"]}
    assert f1_by_reward[result["reward"]] > 0.8
    for method in ("softmax_response", "deep_gamblers"):
        assert [line["coverage"] for line in result[method]] == [1, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7]
        assert result[method][-1]["f1"] > 0.8


def test_sentiment_transfers(measured):
    assert ordinal_measures(np.array([0, 1, 2, 2]), np.array([2, 1, 2, 2]), 3)["mae"] == 0.5
    tasks = read_json(measured / "sentiment/tiny.json")["tasks"]
    assert [task["classes"] for task in tasks.values()] == [5, 3, 3]
    assert all(task["accuracy"] > 0.9 and task["qwk"] > 0.9 for task in tasks.values())


def test_unknown_tokens_are_counted_and_every_row_is_mapped(project, measured):
    counts = unknown_counts(load_tokenizer(project / "runs/tiny"), ["鰯の鯖", "の", ""])
    assert counts == {"tokens": 4, "unknown_tokens": 2, "texts": 3, "texts_with_unknown": 1}
    result = read_json(measured / "embeddings/tiny.json")
    assert sum(len(points.split()) for points in result["map"].values()) == 120
    assert result["neighbour_accuracy"] > 1 / 6


def test_mecab_gives_full_width_lemmas():
    assert list(lemmatised(["走った\nabc", ""])) == ["走る た ａｂｃ", ""]


def test_lightgbm_answers_only_where_fasttext_is_unsure():
    black = np.arange(200) % 2
    opinions = Opinions(black, np.zeros(200), np.repeat([0.01, 0.4], 100), np.zeros(200))
    scores = fit_meta(opinions, black, FEATURES, {}).cascade(opinions, theta=0.9)
    assert scores[:100] == pytest.approx(0.01)
    assert scores[100:] == pytest.approx(black[100:], abs=0.01)


def test_the_stack_finds_toxic_comments_and_is_ablated(measured):
    result = read_json(measured / "baseline.json")
    assert result["stack"]["toxic_f1"] > 0.9
    assert list(result["without"]) == list(FEATURES)
    assert min(result["alone"][member]["toxic_ap"] for member in ("fasttext", "svm")) > 0.9


def test_softmax_response_never_abstains(project):
    project.run("finetune --encoder runs/tiny --name response --abstention softmax-response --epochs 0.2")
    assert probabilities(np.load(project / "runs/response/validation.npy"))[:, ABSTAIN].max() < 1e-6


def test_the_lists_hold_toxic_words_only(project):
    black = read_lines(project / "own/black-words.txt")
    assert any(word in "うp主は消えろ" for word in black)
    assert not [word for word in black for phrase in toy.PLAIN_PHRASES if word in phrase]
