"""Measuring the shipped model, and the report."""

import re
import shlex
import shutil
import sys

import pytest
import toy

from komefurui_training.columns import TOXIC_KINDS
from komefurui_training.files import PROJECT, read_json, read_jsonl
from komefurui_training.report.quality import Target

# Stands in for the command line. It knows the toy phrases, but for one of the two that are sexual.
COMMAND = f"""
import json, sys
topics, kinds = {toy.TOPIC_PHRASES!a}, {toy.KIND_PHRASES!a}
del kinds["sexual"][0]
kinds["toxic"] = kinds["abuse"] + kinds["rude"] + kinds["sexual"]
for line in sys.stdin.buffer:
    topic, kind = ({{k: float(any(p in line.decode() for p in v)) for k, v in d.items()}} for d in (topics, kinds))
    print(json.dumps(dict(abstain=topic.pop("none"), topics=topic, kinds=kind, flagged=[k for k in kind if kind[k]])))
"""


@pytest.fixture(scope="module")
def evaluated(project, shipped, measured):
    project.run(f"evaluate --results results --command {shlex.quote(shlex.join([sys.executable, '-c', COMMAND]))}")
    project.run("levers --results results --model Teacher teacher --model 'Both, averaged' teacher=3 student")
    return measured


def test_evaluation_counts_the_commands_answers(project, evaluated):
    rows = read_jsonl(project / "data/labels/test.jsonl")
    toxic = [row["text"] for row in rows if set(row["a"]["kinds"]) & set(TOXIC_KINDS)]
    found = [text for text in toxic if toy.KIND_PHRASES["sexual"][0] not in text]
    figures = read_json(evaluated / "quality.json")["shipped"]
    assert figures["toxic_recall"] == round(len(found) / len(toxic), 4) < 1
    assert (figures["clean_hidden"], figures["abuse_hidden"], figures["six_way"]["accuracy"]) == (0, 1, 1)
    low, high = figures["toxic_f1_interval"]
    assert low < figures["toxic_f1"] < high


def test_levers_repeat_each_models_validation(project, evaluated):
    alone, averaged = read_json(evaluated / "levers.json")["models"]
    assert alone.pop("title") == "Teacher"
    assert alone == pytest.approx(read_json(project / "runs/teacher/validation.json"), abs=0.01)
    assert averaged["toxic_ap"] > 0.9


def test_the_report_shows_what_was_measured(project, evaluated, tmp_path, capsys):
    shutil.copy(project / "model/config.json", tmp_path)
    project.run(f"report --results results --docs '{tmp_path}' --folder '{tmp_path}'")
    page, card = ((tmp_path / name).read_text(encoding="utf-8") for name in ("models.md", "README.md"))
    f1 = read_json(evaluated / "quality.json")["shipped"]["toxic_f1"]
    assert f"| Toxic F1, `test` | {f1:.3f} (" in page
    assert f"| Toxic F1, `test` | {f1:.3f} (" in card
    assert re.search(r"above the published stack.*0.10: \*\*short", page), "the stack gets every toy row right"
    assert "| Both, averaged |" in page
    plots = re.findall(r"\]\((plots/.*?)\)", page)
    assert len(plots) == 3
    assert all(1_000 < (tmp_path / plot).stat().st_size < 100_000 for plot in plots)
    assert "left out" in capsys.readouterr().out, "names, values and reading level are not measured here"


def test_without_results_the_report_replaces_nothing(project, shipped, tmp_path):
    with pytest.raises(ValueError, match=r"quality\.json"):
        project.run(f"report --results '{tmp_path}' --docs '{tmp_path}' --folder model")
    assert not list(tmp_path.iterdir())


def test_a_ceiling_is_met_from_below():
    assert Target("hidden", 0.012, None, 0.01, None, is_ceiling=True).is_short
    assert not Target("found", 0.012, None, 0.01, None).is_short


def test_the_committed_report_is_of_the_committed_results(empty):
    docs, folder = PROJECT.parent.parent / "docs", PROJECT.parent / "komefurui"
    shutil.copy(folder / "config.json", empty.root)
    empty.run("report --docs . --folder .")
    for committed in (docs / "models.md", folder / "README.md"):
        fresh = (empty / committed.name).read_text(encoding="utf-8")
        assert committed.read_text(encoding="utf-8") == fresh, "run `python -m komefurui_training report`"
