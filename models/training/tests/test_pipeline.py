"""The steps that make the shipped model."""

import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import toy

from komefurui_training.classifier import Classifier
from komefurui_training.columns import ABSTAIN, COLUMN, KINDS, probabilities
from komefurui_training.files import PROJECT, read_json, read_jsonl, read_lines
from komefurui_training.graphs.run import run_graph
from komefurui_training.loop import predict
from komefurui_training.rows import text_key
from komefurui_training.steps import STEPS
from komefurui_training.tokenizer import encode, load_tokenizer, normalise

TEXTS = ["子猫の肉球すごいね", "選挙の公約投稿者は無能", "", "あ" + "いまのやつ" * 80]


def texts_of(path):
    return {row["text"] for row in read_jsonl(path)}


def test_every_step_has_a_test():
    tests = "".join(path.read_text(encoding="utf-8") for path in Path(__file__).parent.glob("*.py"))
    assert set(STEPS) <= set(re.findall(r'run\(\s*f?"([\w-]+)', tests))


def test_missing_data_is_a_message_and_not_a_traceback(tmp_path):
    command = [sys.executable, "-m", "komefurui_training", "labels", "--data", tmp_path, "--runs", tmp_path]
    done = subprocess.run(command, cwd=PROJECT, capture_output=True, text=True)
    assert done.returncode == 1
    assert re.fullmatch(r"error: .*train\.jsonl\.xz.*\n", done.stderr)


def test_validation_takes_whole_groups(project):
    group = {row["text"]: row["group"] for row in read_jsonl(project / "data/labels/train.jsonl.xz")}
    train, validation = (texts_of(project / f"runs/labels/{part}.jsonl") for part in ("train", "validation"))
    assert len(validation) > 100
    assert "投稿者は本当に無能" in train
    assert not {group.get(text) for text in train} & {group[text] for text in validation}


def test_keyed_labels_find_their_texts_and_override(empty):
    toy.write_data(empty / "data")
    unlabelled = read_lines(empty / "data/corpus/danmaku.txt.xz")[0]
    labelled = read_jsonl(empty / "data/labels/train.jsonl.xz")[0]["text"]
    toy.write(empty / "own/labels.tsv", [f"{text_key(t)}\tmusic\tfeud,rude\tunsure" for t in (unlabelled, labelled)])
    empty.run("labels --own own")
    rows = [row for part in ("train", "validation") for row in read_jsonl(empty / f"runs/labels/{part}.jsonl")]
    assert sorted(row["text"] for row in rows if row["kinds"] == ["feud", "rude"]) == sorted([unlabelled, labelled])


def test_the_lists_hold_toxic_words_only(project):
    black = read_lines(project / "own/black-words.txt")
    assert any(word in "うp主は消えろ" for word in black)
    assert not [word for word in black for phrase in toy.PLAIN_PHRASES if word in phrase]


def test_finetuning_learns_topics_and_kinds(taught):
    summary = read_json(taught / "runs/teacher/validation.json")
    assert min(summary[name] for name in ("toxic_ap", "spoiler_ap", "six_way_accuracy", "nine_way_accuracy")) > 0.9


def test_softmax_response_never_abstains(project):
    project.run("finetune --encoder runs/tiny --name response --abstention softmax-response --epochs 0.2")
    assert probabilities(np.load(project / "runs/response/validation.npy"))[:, ABSTAIN].max() < 1e-6


def test_teachers_score_the_corpus_and_no_validation_text(taught):
    texts = read_lines(taught / "runs/texts.txt")
    assert np.load(taught / "runs/teacher/scores.npy").shape == (len(texts), len(COLUMN))
    assert not {normalise(text) for text in texts_of(taught / "runs/labels/validation.jsonl")} & set(texts)
    assert set(read_lines(taught / "data/corpus/danmaku.txt.xz")) < set(texts)


def test_picks_are_new_texts_with_their_keys(taught):
    taught.run("pick --teachers teacher --unsure 50 --relabel 5 --random 10")
    picks = read_jsonl(taught / "runs/picks.jsonl")
    labelled = texts_of(taught / "runs/labels/train.jsonl")
    assert {pick["picked"] for pick in picks} == {"random", "relabel", "unsure"}
    for pick in picks:
        assert pick["key"] == text_key(pick["text"])
        assert (pick["text"] in labelled) == (pick["picked"] == "relabel")


@pytest.mark.parametrize("summary", ["student/validation.json", "fast/validation.json", "fast/stack.json"])
def test_students_learn_from_the_teacher(taught, shipped, summary):
    figures = read_json(taught / "runs" / summary)
    assert min(figures["toxic_ap"], figures["six_way_accuracy"]) > 0.85


@pytest.mark.parametrize("graph", ["model_quantized.onnx", "model_webgpu.onnx"])
def test_the_quantized_graphs_score_as_the_model_does(taught, shipped, graph):
    tokens = encode(load_tokenizer(shipped), TEXTS)
    expected = probabilities(predict(Classifier(taught / "runs/student"), tokens))
    assert run_graph(shipped / "onnx" / graph, tokens)["scores"] == pytest.approx(expected, abs=0.05)


def test_stricter_levels_have_lower_thresholds(shipped):
    levels = read_json(shipped / "config.json")["komefurui"]["thresholds"]
    for kind in KINDS:
        assert 0 < levels["strict"][kind] <= levels["normal"][kind] <= levels["lenient"][kind] < 1


def test_calibration_keeps_to_its_budget(taught, shipped):
    figures = read_json(taught / "runs/calibration.json")["shipped"]
    assert figures["clean_hidden"] <= 0.01
    assert figures["toxic_recall"] > 0.4
