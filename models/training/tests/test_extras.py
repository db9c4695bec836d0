"""Names, values and reading level: the shipped model's steps and the three papers' methods, on toy data."""

import shlex
import sys
from random import Random

import numpy as np
import pytest
import torch
import toy

from komefurui_training.batches import Packer
from komefurui_training.extras.characters import Characters
from komefurui_training.extras.examples import VALUES, Example, read_examples
from komefurui_training.extras.labels import normalised_spans
from komefurui_training.extras.model import ExtrasModel, predict
from komefurui_training.extras.swaps import NameSwapper
from komefurui_training.files import read_json, read_jsonl, read_lines
from komefurui_training.graphs.run import run_graph
from komefurui_training.papers import crf
from komefurui_training.papers.bayesian_network import learn_parents
from komefurui_training.papers.values import pairs
from komefurui_training.report import easy_japanese, names, values
from komefurui_training.report.page import Report
from komefurui_training.rows import text_key
from komefurui_training.tokenizer import encode, load_tokenizer

CAST = ["ギター", "セーブ", "レベル", "ゴール", "ベル", "サビ"]
SMALL = "--batch-tokens 512 --learning-rate 3e-3"
HARD_AND_EASY = [
    ("購入した", "買いました"),
    ("使用する", "使います"),
    ("開始した", "始めました"),
    ("到着した", "着きました"),
]
SUBJECTS = [phrase for phrases in toy.TOPIC_PHRASES.values() for phrase in phrases]


def with_name(opening, name, rest):
    return {"text": opening + name + rest, "names": [[len(opening), len(opening) + len(name), "character"]]}


def name_rows(count, seed):
    pick = Random(seed).choice
    rows = [with_name(pick(toy.OPENINGS), pick(CAST), pick(toy.PLAIN_PHRASES)) for _ in range(count)]
    return [row | {"group": f"{number % 40:03}"} for number, row in enumerate(rows)]


@pytest.fixture(scope="module")
def labelled(project):
    """The value follows the topic, and a comment with a kind is hard to read."""
    rows = read_jsonl(project / "data/labels/train.jsonl.xz")[:600]
    parts = [{"0": "test", "1": "validation"}.get(row["group"][-1], "train") for row in rows]
    topics = list(toy.TOPIC_PHRASES)
    value_lines, level_lines = [], []
    for number, (row, part) in enumerate(zip(rows, parts, strict=True)):
        key, value = text_key(row["text"]), VALUES[min(topics.index(row["topic"]), 5)]
        value_lines.append(f"{key}\t{part}\t{value}\t{value if part == 'test' else '-'}")
        level = 1 + 2 * len(row["kinds"]) + number // 60 % 2
        level_lines.append(f"{key}\t{part}\t{level},{level}")
    toy.write(project / "own/extras/values.tsv", value_lines)
    toy.write(project / "own/extras/levels.tsv", level_lines)
    toy.write(project / "own/extras/names.tsv", [f"{text_key(toy.PLAIN_PHRASES[0])}\ttrain\t-"])
    toy.write(project / "data/labels/names-train.jsonl", name_rows(200, 0))
    toy.write(project / "data/labels/names-test.jsonl", name_rows(30, 1))
    toy.write(project / "data/public/ner/anime_titles_toy.jsonl.xz", [{"text": "文鳥の大冒険"}])
    toy.write(project / "data/public/lexicon/games_toy.txt.xz", ["ボスギター"])
    project.run("extras-labels --own own")
    return project


@pytest.fixture(scope="module")
def exported(labelled):
    labelled.run(f"extras-finetune --encoder runs/tiny --epochs 6 --swaps 0.3 {SMALL}")
    labelled.run("extras-texts --texts 200")
    labelled.run(f"extras-distil --encoder runs/extras-teacher --teachers extras-teacher --epochs 1 {SMALL}")
    (labelled / "extras-model/onnx").mkdir(parents=True)
    load_tokenizer(labelled / "runs/tiny").save(str(labelled / "extras-model/tokenizer.json"))
    toy.write(labelled / "extras-model/config.json", [{"komefurui": {}}])
    labelled.run("extras-export --folder extras-model")
    return labelled


# Stands in for the command line, with one answer for every text.
CONSTANT_COMMAND = """
import json, sys
for line in sys.stdin.buffer:
    values = dict.fromkeys(%r, 0) | {"other": 1}
    names = [{"start": 0, "end": 3, "type": "work"}]
    print(json.dumps({"names": names, "value": "other", "values": values, "easy": 0.5}))
"""


@pytest.fixture(scope="module")
def evaluated(exported):
    command = shlex.join([sys.executable, "-c", CONSTANT_COMMAND % (VALUES,)])
    exported.run(f"extras-evaluate --folder extras-model --results extras-results --command {shlex.quote(command)}")
    return Report(exported / "extras-results", exported / "docs")


def test_spans_follow_their_names_through_normalisation():
    assert normalised_spans("ｗｗｗｗ ｶﾞﾝﾀﾞﾑとｶﾞﾝﾀﾞﾑ", [(12, 18, "work")]) == [(8, 12, "work")]


def test_every_character_has_one_place_in_order(project):
    texts = ["子猫の肉球", "", "未知😀😀の 文字", "特急の車両" * 30]
    characters = Characters(load_tokenizer(project / "runs/tiny"), texts, torch.device("cpu"))
    batches = Packer(characters.tokens, 128, torch.device("cpu")).batches(np.arange(4))
    assert torch.cat([characters.places(batch).character for batch in batches]).tolist() == list(range(5 + 8 + 100))


def test_a_swap_moves_the_spans_with_the_names(labelled):
    example = Example("ベルとサビだ", names=[(0, 2, "character"), (3, 5, "person")])
    swapped = NameSwapper([example], labelled / "data", Random(0)).swap_labelled(example)
    (_, first_end, _), (second_start, second_end, _) = swapped.names
    assert swapped.text != example.text
    assert (swapped.text[first_end:second_start], swapped.text[second_end:]) == ("と", "だ")


def test_the_student_learns_and_sees_no_held_out_text(exported):
    summary = read_json(exported / "runs/extras-student/validation.json")
    assert summary["name_tag_f1"] > 0.8
    assert summary["value_macro_f1"] > 0.5
    held_out = {example.text for part in ("validation", "test") for example in read_examples(exported / "runs", part)}
    assert held_out.isdisjoint(read_lines(exported / "runs/extras/texts.txt"))
    assert held_out.isdisjoint(example.text for example in read_examples(exported / "runs", "train"))


def test_the_graph_agrees_with_the_model(exported):
    model, text = ExtrasModel(exported / "runs/extras-student"), "おお、ギターすごいね"
    wanted = predict(model, [text])
    got = run_graph(exported / "extras-model/onnx/extras.onnx", encode(model.body.tokenizer, [text]))
    widths = [len(token) for token in model.body.tokenizer.encode(text).tokens[1:]]
    tags = np.concatenate([slots[:width] for slots, width in zip(got["names"][0, 1:], widths, strict=True)])
    assert np.allclose(tags, wanted.characters, atol=0.05)
    assert np.allclose(got["values"], wanted.texts[:, :6], atol=0.05)
    assert np.allclose(got["easy"], wanted.texts[:, 6:10].numpy() @ [1, 2 / 3, 1 / 3, 0], atol=0.05)
    thresholds = list(read_json(exported / "extras-model/extras.json")["reading_thresholds"].values())
    assert thresholds == sorted(thresholds, reverse=True)


def test_evaluation_scores_the_command_s_answers(evaluated):
    rows, result = name_rows(30, 1), evaluated.result("extras")
    assert result["names"]["f"] == round(sum(row["names"][0][:2] == [0, 3] for row in rows) / len(rows), 4)
    assert result["names"]["typed_f"] == 0
    assert (result["opinions"]["recall"], result["reading"]["auc"]) == (1, 0.5)
    assert result["values"]["labellings"]["kappa"] == 1


def test_bieso_tags_filtering_and_augmentation():
    sentence = crf.tagged("昨日の夜に山田太郎が駅で犬と遊んだ", [(5, 9)])
    assert "".join(sentence.tags) == "OOOOBEOOOOOOO"
    assert crf.chunks(sentence.words, sentence.tags) == {(5, 9)}
    (kept,) = crf.filtered([sentence])
    assert ["".join(kept.tags), kept.features[0]] == ["OOBEOO", sentence.features[2]]
    (doubled,) = crf.augmented([sentence], "T")
    assert set(doubled.features[0]) == {prefix + name for name in sentence.features[0] for prefix in ("", "T")}


def test_the_crf_is_compared_in_every_setting(labelled, evaluated):
    source = [{"text": f"{name}が笑った", "entities": [{"span": [0, len(name)], "type": "PERSON"}]} for name in CAST]
    toy.write(labelled / "data/public/ner/ud_gsd_ne.jsonl.xz", source)
    labelled.run("names-crf --sources ud_gsd_ne --iterations 15 --results extras-results")
    f = {(row["method"], row["filtering"]): row["f"] for row in evaluated.result("names-crf")["rows"]}
    assert len(f) == 8
    assert f["adapted", True] > 0.9 > f["source", False]
    assert "| Adapted | ud_gsd_ne |" in names.section(evaluated)


def test_pairs_stay_within_a_document():
    examples = [Example(str(n), value=VALUES[n % 2], group=str(n % 3)) for n in range(18)]
    assert len(pairs(examples)) == 6 * 3
    assert all((first.group, first.value) == (second.group, second.value) for first, second in pairs(examples))


def test_concatenation_is_measured_with_and_without_leakage(labelled, evaluated):
    labelled.run(
        f"values --encoder runs/tiny --repeats 1 --epochs 3 --single-epochs 6 --results extras-results {SMALL}"
    )
    rows = evaluated.result("values")["rows"]
    assert [row["split"] for row in rows] == ["clean"] * 4 + ["leaky"] * 2
    assert rows[0]["accuracy"] > 0.5
    assert "without leakage" in values.section(evaluated)


def test_the_network_finds_a_chain_and_leaves_noise_out():
    rng = np.random.default_rng(0)
    first, noise = rng.random((2, 2000)) < 0.5
    second = first ^ (rng.random(2000) < 0.1)
    third = second ^ (rng.random(2000) < 0.1)
    parents = learn_parents(np.array([first, second, third, noise], np.uint8))
    assert {frozenset((a, b)) for a, each in enumerate(parents) for b in each} == {frozenset((0, 1)), frozenset((1, 2))}


def write_simple_corpora(public):
    sentences = [
        {"complex": f"{s}を{hard}。", "simple": f"{s}を{easy}。"} for s in SUBJECTS for hard, easy in HARD_AND_EASY
    ]
    files = {
        "simple/matcha": [*sentences, {"complex": "同じ文", "simple": "同じ文"}],
        "simple/jades_subset": sentences[:4],
        "simple/pastel_simplicity": [
            {"text": text, "label": side[:4], "pair": 0} for side, text in sentences[0].items()
        ],
        "simple/jlpt_vocab": [{"text": "買う", "level": "N5"}, {"text": "購入", "level": "N1"}],
        "simple/kanji_grades": [{"text": "買", "grade": "2"}],
        "lexicon/juman_domain_words": [{"text": "駅", "domain": ["交通"], "category": ["場所"]}],
        "lexicon/polarity_tohoku": [{"text": "公約", "label": "p"}],
        "lexicon/mlask_emotions": [{"text": "散歩", "emotion": "yasu"}],
        "lexicon/jmdict_tagged": [{"text": "満塁", "tags": ["baseb"]}],
    }
    for name, rows in files.items():
        toy.write(public / f"{name}.jsonl.xz", rows)


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
def test_the_selected_base_tells_easy_sentences_apart(labelled, evaluated):
    write_simple_corpora(labelled / "data/public")
    labelled.run("easy-japanese --topics 4 --bases 3 --features 40 --results extras-results")
    result = evaluated.result("easy-japanese")
    assert result["pairs"]["train"] + result["pairs"]["matcha"] == len(SUBJECTS) * len(HARD_AND_EASY)
    assert result["open_dictionaries"]["base_differences"][0] > 0
    assert result["open_dictionaries"]["classifiers"]["AdaBoost"]["f"] > 0.9
    assert "| AdaBoost |" in easy_japanese.section(evaluated)
