"""Measuring the shipped model, and the report."""

import re
import shlex
import shutil
import sys

import numpy as np
import pytest
import toy

from komefurui_training.classifier import CHECKPOINT, Classifier
from komefurui_training.columns import LETTERS, probabilities
from komefurui_training.files import PROJECT, read_json
from komefurui_training.loop import predict
from komefurui_training.model_folder import graphs_version, version
from komefurui_training.tokenizer import encode
from komefurui_training.viewing import Viewing
from komefurui_training.watch import Comment, Label, Video, read_videos

SHIPPED = PROJECT.parent / "komefurui"
MISSED = toy.IN_CONTEXT["S"][0]
# Stands in for the command line. It knows the toy phrases, but for one of the two that are sexual.
COMMAND = f"""
import json, pathlib, sys
topics, kinds = {toy.TOPIC_PHRASES!a}, { {kind: toy.IN_CONTEXT[letter] for letter, kind in LETTERS.items()}!a}
kinds["sexual"].remove({MISSED!a})
kinds["toxic"] = kinds["abuse"] + kinds["rude"] + kinds["sexual"]
found = lambda text, known: {{name: float(any(p in text for p in phrases)) for name, phrases in known.items()}}
after = lambda option, default: sys.argv[sys.argv.index(option) + 1] if option in sys.argv else default
if sys.argv[1] == "classify":
    for text in map(bytes.decode, sys.stdin.buffer):
        sorts = found(text, dict(voice=[{"声優"!a}]))
        print(json.dumps(dict(topics=found(text, topics), confidence=1, kinds=found(text, kinds), sorts=sorts)))
for path in (pathlib.Path(name) for name in sys.argv if name.endswith(".json")):
    reply, out = json.loads(path.read_text()), pathlib.Path(after("--out", None))
    for thread in reply["data"]["threads"]:
        thread["comments"] = [c for c in thread["comments"] if not found(c["body"], kinds)[after("--hide", "toxic")]]
    out.mkdir(exist_ok=True)
    (out / path.name).write_text(json.dumps(reply))
"""
STAND_IN = f"--folder model --command {shlex.quote(shlex.join([sys.executable, '-c', COMMAND]))}"


@pytest.fixture(scope="module")
def evaluated(project, shipped, measured):
    project.run(f"evaluate --results results {STAND_IN}")
    return read_json(measured / "quality.json")


def test_evaluation_counts_the_commands_answers(project, shipped, evaluated):
    videos = read_videos(project / "data", "test")
    toxic = [v.comments[place].text for v in videos for place, _, sides in v.labels if set(sides[0]) & set("ARS")]
    figures = evaluated["whole_videos"]["normal"]
    assert figures["caught"] == round(np.mean([MISSED not in text for text in toxic]), 4) < 1
    assert (figures["lost"], figures["abuse_caught"], figures["f1_off_anime"]) == (0, 1, None)
    assert set(evaluated["whole_videos"]["kinds"].values()) == {1}
    assert (evaluated["topics"]["all"]["accuracy"], evaluated["sorts"]["mean_ap"]) == (1, 1)
    assert evaluated["version"] == version(shipped)


def test_evaluation_on_validation_opens_no_test_file(project, shipped, empty):
    shutil.copytree(project / "data", empty / "data", ignore=shutil.ignore_patterns("*test*"))
    for name in ("runs", "model"):
        (empty / name).symlink_to(project / name)
    empty.run(f"evaluate --part validation --results results {STAND_IN}")
    figures = read_json(empty / "results/quality.json")
    assert (figures["whole_videos"]["videos"], figures["topics"]["all"]["accuracy"]) == (3, 1)


def test_disputed_labels_count_on_neither_side_and_losses_are_of_random_stretches():
    sides = [("A", "R"), ("S", "S"), ("A", ""), ("", ""), ("", ""), ("I", "I"), ("", "")]
    labels = [Label(place, "random" if place < 6 else "abuse", each) for place, each in enumerate(sides)]
    video = Video("v", "", "", "anime", [Comment(place, "草", place + 1) for place in range(8)], labels)
    viewing = Viewing([video], lambda *_: np.array([1, 0, 1, 1, 0, 1, 1, 1], bool))
    figures = viewing.toxic()
    assert (figures["f1"], figures["caught"], figures["lost"], figures["harmless_lost"]) == (0.333, 0.5, 0.6667, 0.5)
    assert viewing.calm() == {"caught": 0.6667, "harmless_lost": 0.5, "chorus_lost": 0.6667}
    assert (viewing.slider()["busiest_kept"], viewing.slider()["spans_emptied"]) == (0.25, 0)


def test_the_report_shows_what_was_measured(project, evaluated, tmp_path, capsys):
    shutil.copy(project / "model/config.json", tmp_path)
    project.run(f"report --results results --docs '{tmp_path}' --folder '{tmp_path}'")
    page, card = ((tmp_path / name).read_text(encoding="utf-8") for name in ("models.md", "README.md"))
    line = f"| Toxic F1 | {evaluated['whole_videos']['lenient']['f1']:.2f} |"
    assert line in page
    assert line in card
    assert re.findall(r"^## (.*)", page, re.MULTILINE)[:2] == ["Whole videos", "Each text alone"]
    plots = re.findall(r"\]\((plots/.*?)\)", page)
    assert len(plots) == 2
    assert all(1_000 < (tmp_path / plot).stat().st_size < 100_000 for plot in plots)
    assert "left out" in capsys.readouterr().out, "names, values and reading level are not measured here"


def test_without_results_the_report_replaces_nothing(project, shipped, tmp_path):
    with pytest.raises(ValueError, match=r"quality\.json"):
        project.run(f"report --results '{tmp_path}' --docs '{tmp_path}' --folder model")
    assert not list(tmp_path.iterdir())


def test_the_committed_results_are_of_the_shipped_model():
    assert read_json(SHIPPED / "config.json")["komefurui"]["version"] == version(SHIPPED), "a file changed by hand"
    assert read_json(PROJECT / "results/texts.json")["graphs"] == graphs_version(SHIPPED), "run `export`"
    for name, step in (("context", "context"), ("quality", "evaluate")):
        assert read_json(PROJECT / f"results/{name}.json")["version"] == version(SHIPPED), f"run `{step}`"


def test_the_committed_checkpoint_is_the_shipped_bert():
    model, cases = Classifier(CHECKPOINT), read_json(SHIPPED / "reference.json")
    scores = probabilities(predict(model, encode(model.tokenizer, [case["text"] for case in cases])))
    assert scores == pytest.approx(np.array([case["bert"] for case in cases]), abs=0.03), "run `make keep`"


def test_the_committed_report_is_of_the_committed_results(empty):
    docs, folder = PROJECT.parent.parent / "docs", PROJECT.parent / "komefurui"
    shutil.copy(folder / "config.json", empty.root)
    empty.run("report --docs . --folder .")
    for committed in (docs / "models.md", folder / "README.md"):
        fresh = (empty / committed.name).read_text(encoding="utf-8")
        assert committed.read_text(encoding="utf-8") == fresh, "run `python -m komefurui_training report`"
