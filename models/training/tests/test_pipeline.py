"""The steps that make the shipped model."""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random

import numpy as np
import onnx
import pytest
import toy

from komefurui_training.classifier import Classifier
from komefurui_training.columns import COLUMN, COLUMNS, UNWANTED, probabilities
from komefurui_training.disguise import look_alike, romaji
from komefurui_training.distillation import interest
from komefurui_training.files import PROJECT, read_json, read_jsonl, read_lines
from komefurui_training.first_stage import FirstStage
from komefurui_training.graphs.fast import restored_first_stage
from komefurui_training.graphs.run import run_graph
from komefurui_training.keyed import ADDED, key_of_text, with_added_labels
from komefurui_training.labelled import CORRECTION, Labelled, in_context, letters_target, posts, where_they_hold
from komefurui_training.loop import predict
from komefurui_training.material import Material
from komefurui_training.model_folder import FAST, update_config, version
from komefurui_training.rows import Row, text_key
from komefurui_training.steps import STEPS
from komefurui_training.steps.texts import with_corrections_alone
from komefurui_training.tokenizer import encode, load_tokenizer
from komefurui_training.watch import read_streams, read_videos
from komefurui_training.windows import NO_PART, windows

TEXTS = ["子猫の肉球すごいね", "選挙の公約投稿者は無能", "", "あ" + "いまのやつ" * 80]


def texts_of(path):
    return {row["text"] for row in read_jsonl(path)}


def posted(project, part):
    return {comment.text for video in read_videos(project / "data", part) for comment in video.comments}


def test_every_step_has_a_test():
    tests = "".join(path.read_text(encoding="utf-8") for path in Path(__file__).parent.glob("*.py"))
    assert set(STEPS) <= set(re.findall(r'run(?:_step)?\([\s[]*f?"([\w-]+)', tests))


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


def test_a_text_called_rude_or_sexual_alone_is_not_taught_as_toxic():
    rows = [Row("", "none", ["sexual"]), Row("", "none", ["abuse"]), Row("", "none", [], "written")]
    toxic = [row.target[COLUMN["toxic"]] for row in where_they_hold(rows)]
    assert toxic == pytest.approx([np.nan, 1, 0], nan_ok=True)


def test_a_correction_outvotes_the_other_labels_of_its_text():
    sneer, other = Labelled("韓国人 ", letters_target("A")), Labelled("無能", letters_target("A"))
    correction = Labelled("韓国人", letters_target(""), emphasis=CORRECTION)
    assert [row.text for row in with_corrections_alone([sneer, other, correction])] == ["無能", "韓国人"]


def test_a_correction_is_shown_far_more_while_the_teachers_miss_it():
    scores = np.zeros((500_000, len(COLUMNS)), np.float32)
    scores[1:3, COLUMN["abuse"]] = 0.7
    labels, emphasis = np.stack([letters_target("")] * 3), np.array([CORRECTION, CORRECTION, 0])
    none = np.zeros(0, int)
    material = Material([""] * len(scores), np.arange(3), labels, labels, emphasis, none, none, none, none)
    learnt, missed, ordinary = interest(scores, material)[:3]
    assert missed > 3 * learnt > 15 * ordinary


def test_a_political_stream_says_nothing_of_soapbox(project):
    abusive, _ = in_context(read_streams(project / "own")[0])
    assert abusive.target[UNWANTED] == pytest.approx([1, 1, 0, 0, 0, 0, 0, 0, np.nan], nan_ok=True)


@pytest.mark.parametrize(
    "lines", [["1\tp\tA\t題がない"], ["# game\t題", "1\tp\tZ\t知らない文字"], ["# game\t題", "1\tp"]]
)
def test_a_bad_stream_is_named(empty, lines):
    toy.write(empty / "streams/bad.tsv", lines)
    with pytest.raises(ValueError, match=r"bad\.tsv"):
        read_streams(empty.root)


def test_the_projects_own_streams_can_be_read_and_some_are_held_out():
    assert {stream.held_out for stream in read_streams(PROJECT / "data")} == {True, False}


def test_disguises_spell_the_same_word():
    assert {"kichigai", "kitigai"} == {romaji("キチガイ", Random(seed)) for seed in range(20)}
    assert "shotchuu" in {romaji("しょっちゅう", Random(seed)) for seed in range(20)}
    assert "キ千力゛イ" in {look_alike("きちがい", Random(seed)) for seed in range(50)}


def test_the_texts_are_the_training_videos_and_nothing_that_only_validation_has(taught):
    texts, training = set(read_lines(taught / "runs/texts.txt")), posted(taught, "train")
    assert training < texts
    assert not texts & (set(read_json(taught / "runs/validation/texts.json")) | posted(taught, "validation")) - training


def test_a_window_is_a_title_and_consecutive_comments_of_its_video(taught):
    material, tokenizer = Material.load(taught / "runs"), load_tokenizer(taught / "runs/tiny")
    tokens = encode(tokenizer, material.texts)
    read = windows(tokens, material, 100, 2, np.ones(len(material.comments), bool))
    assert read.tokens.lengths.max() <= 100
    assert set(read.part_comments) == set(range(len(material.comments)))
    in_comments = read.tokens.ids[read.token_parts != NO_PART]
    assert in_comments.tolist() == tokens.take(material.comments[read.part_comments]).ids.tolist()
    video_of = np.repeat(np.arange(len(material.titles)), material.video_sizes)
    for ids, parts in zip(
        *(np.split(a, read.tokens.starts[1:]) for a in (read.tokens.ids, read.token_parts)), strict=True
    ):
        (video,) = set(video_of[read.part_comments[parts[parts != NO_PART]]])
        assert ids[parts == NO_PART].tolist() == tokens.take(material.titles[[video]]).ids[1:].tolist()


def test_the_teacher_finds_what_was_posted_but_not_labelled(taught):
    texts = read_lines(taught / "runs/texts.txt")
    scores = probabilities(np.load(taught / "runs/teacher/scores.npy"))
    assert scores.shape == (len(texts), len(COLUMNS))
    videos = list(read_videos(taught / "data", "train"))
    unlabelled = [comment.text for video in videos for comment in video.comments[len(video.labels) :]]
    flagged = [scores[texts.index(text), COLUMN["spoiler"]] > 0.5 for text in unlabelled]
    assert np.mean(np.equal(flagged, [any(p in text for p in toy.IN_CONTEXT["P"]) for text in unlabelled])) > 0.98


@pytest.mark.parametrize("name", ["teacher", "student", "fast"])
def test_each_model_learns_kinds_topics_and_sorts(taught, shipped, name):
    figures = read_json(taught / "runs" / name / "validation.json")
    assert min(figures["videos"]["toxic_ap"], figures["topics"]["six_way_accuracy"], figures["sorts"]["mean_ap"]) > 0.8


def test_picks_are_unlabelled_comments_whose_added_labels_find_them(taught, shipped, empty):
    taught.run("pick --comments 5")
    picks = read_jsonl(taught / "runs/picks.jsonl")
    assert len({pick["text"] for pick in picks}) == len(picks) > 0
    toy.write(empty / ADDED, [pick | {"labels": [["unsure", "F", pick["key"]]]} for pick in picks])
    videos = list(read_videos(taught / "data", "train"))
    added = [
        (video.comments[label.place].text, label.sides)
        for video, more in zip(videos, with_added_labels(videos, empty.root), strict=True)
        for label in more.labels[len(video.labels) :]
    ]
    assert added == [(pick["text"], ("F",)) for pick in picks]


def test_posts_are_labelled_only_for_the_kinds_that_were_judged(empty):
    toy.write(empty / "data/corpus/general.txt.xz", ["あの監督は無能", "いい天気"])
    toy.write(empty / "keyed/posts.jsonl", [{"kinds": "A", "judged": "ARSI", "keys": key_of_text("あの監督は無能")}])
    [post] = posts(empty / "data", empty.root)
    assert (post.text, post.target[COLUMN["toxic"]], post.target[COLUMN["rude"]]) == ("あの監督は無能", 1, 0)
    assert np.isnan(post.target[COLUMN["feud"]])


@pytest.mark.parametrize("graph", ["model_quantized.onnx", "model_webgpu.onnx"])
def test_the_quantized_graphs_score_as_the_model_does(taught, shipped, graph):
    tokens = encode(load_tokenizer(shipped), TEXTS)
    expected = probabilities(predict(Classifier(taught / "runs/student"), tokens))
    assert run_graph(shipped / "onnx" / graph, tokens)["scores"] == pytest.approx(expected, abs=0.05)


def test_the_fast_layer_names_its_clues_and_can_be_trained_on(shipped):
    tokenizer = load_tokenizer(shipped)
    tokens = encode(tokenizer, TEXTS)
    outputs = run_graph(shipped / FAST, tokens)
    names = read_json(shipped / "config.json")["komefurui"]["clues"]
    plain, abusive = (dict(zip(names, row, strict=True)) for row in outputs["clues"][:2])
    assert plain["black_words"] == 0 < abusive["black_words"]
    assert plain["svm_abuse"] < abusive["svm_abuse"]
    restored = restored_first_stage(onnx.load(shipped / FAST), tokenizer)
    assert probabilities(predict(restored, tokens)) == pytest.approx(outputs["scores"], abs=0.01)


def test_a_fast_layer_that_goes_on_from_another_keeps_its_share(taught, shipped):
    taught.run(f"fast --own own --tokenizer runs/student --teachers teacher --name kept --start {shipped} --keep 1")
    kept = FirstStage.load(taught / "runs/kept")
    tokens = encode(kept.tokenizer, TEXTS)
    start = restored_first_stage(onnx.load(shipped / FAST), kept.tokenizer)
    assert predict(kept, tokens) == pytest.approx(predict(start, tokens), abs=1e-4)


def test_the_version_follows_every_file_and_setting_but_not_the_card(shipped, tmp_path):
    folder = shutil.copytree(shipped, tmp_path / "model")
    versions = [read_json(folder / "config.json")["komefurui"]["version"]]
    (folder / "README.md").write_text("A card")
    assert version(folder) == versions[0]
    (folder / "context.json").write_text("{}")
    versions += [update_config(folder), update_config(folder, thresholds={})]
    assert len(set(versions)) == 3
