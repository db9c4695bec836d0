"""From a clone of the archive to a model folder: the keyed labels, and the Makefile."""

import json
import os
import re
import shlex
import shutil
import subprocess
import time

import pytest
import toy

from komefurui_training.columns import COLUMNS, UNWANTED
from komefurui_training.files import PROJECT, read_json, read_jsonl, read_lines
from komefurui_training.keyed import ADDED, PARTS, key_of_comment
from komefurui_training.material import Material
from komefurui_training.watch import as_reply, read_videos

BRIEF = "--epochs 0.1 --batch-tokens 1024"
TOY_SETTINGS = {
    "ARCHIVE": "clone",
    "DATA": "data",
    "OWN": "own",
    "FOLDER": "model",
    "TEACHERS": "1",
    "TEXTS": "--remixes 50",
    "PRETRAIN": f"--layers 1 --width 64 {BRIEF}",
    "TEACH": BRIEF,
    "DISTIL": BRIEF,
}


def git(clone, *arguments):
    settings = ["-c", "user.name=Toy", "-c", "user.email=toy@example.com", "-c", "commit.gpgsign=false"]
    subprocess.run(["git", "-C", clone, *settings, *arguments], check=True, capture_output=True)


@pytest.fixture
def cloned(empty, project):
    """Only what anyone can have: the project's files, and an archive with each part on a branch of its own."""
    shutil.copytree(project / "own", empty / "own")
    (empty / "data").symlink_to(project / "data")
    empty.run("keys --own own")
    (empty / "data").unlink()
    git(empty.root, "init", "clone")
    for part in PARTS:
        git(empty / "clone", "switch", "--orphan", part)
        for video in read_videos(project / "data", part):
            toy.write(empty / f"clone/archive/{video.series}/{video.title}.json", [as_reply(video.comments[::-1])])
        toy.write(empty / "clone/archive/壊れた作品/第1話.json", [{"meta": {"status": 403}}])
        git(empty / "clone", "add", ".")
        git(empty / "clone", "commit", "-m", part)
    return empty


def test_the_archive_and_the_keys_give_the_labels_back(cloned, project):
    keyed = "".join(line for path in (cloned / "own/keyed").iterdir() for line in read_lines(path))
    assert not [phrase for phrase in toy.PLAIN_PHRASES if phrase in keyed]
    cloned.run("archive clone --own own")
    for name in (*PARTS, "singles", "sorts-train", "sorts-test"):
        rebuilt, original = (read_jsonl(each / f"data/watch/{name}.jsonl.xz") for each in (cloned, project))
        fields = ("title", "comments", "labels", "teacher", "text", "kinds", "judged", "sorts")
        first, second = (sorted(json.dumps([r.get(f) for f in fields]) for r in each) for each in (rebuilt, original))
        assert first == second, name
    tested, trained = ({c.text for v in read_videos(cloned / "data", p) for c in v.comments} for p in ("test", "train"))
    others = trained | {c.text for video in read_videos(cloned / "data", "validation") for c in video.comments}
    assert not set(read_lines(cloned / "data/corpus/danmaku.txt.xz")) & tested - others


def test_the_archive_replaces_no_other_data_and_wants_a_clone(cloned):
    with pytest.raises(ValueError, match="not a git clone"):
        cloned.run("archive nowhere --own own")
    toy.write(cloned / "data/corpus/general.txt.xz", ["大事な一行"])
    with pytest.raises(ValueError, match="holds other data"):
        cloned.run("archive clone --own own")


def make(project, target, **settings):
    """The steps that make would run. The test runs them in its own process, where their libraries are loaded."""
    variables = [f"{name}={value}" for name, value in (TOY_SETTINGS | settings).items()]
    command = ["make", "-nf", PROJECT / "Makefile", target, *variables]
    done = subprocess.run(command, cwd=project.root, capture_output=True, text=True, env={"PATH": os.environ["PATH"]})
    assert done.returncode == 0, done.stderr
    return re.findall(r" -m komefurui_training (.*)", done.stdout)


def names(steps):
    return [shlex.split(step)[0] for step in steps]


@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
def test_the_makefile_goes_from_the_archive_to_a_model_and_reruns_what_new_labels_change(cloned, taught, shipped):
    (cloned / "checkpoint").symlink_to(taught / "runs/student")
    shutil.copytree(shipped, cloned / "model")
    steps = make(cloned, "model")
    after_texts = ["score", "teach", "distil", "score", "fast", "export", "context"]
    assert names(steps) == ["archive", "labels", "texts", "score", "pretrain", *after_texts[1:]]
    for step in steps[:-1]:  # The context stage has its own tests.
        cloned.run(step)
    for mark in ("exported", "calibrated"):
        (cloned / "runs" / mark).touch()
    assert read_json(cloned / "results/texts.json")["bert"]["videos"]["toxic_ap"] > 0.8
    assert make(cloned, "model") == []

    video = next(read_videos(cloned / "data", "train"))
    added = {
        "series": video.series,
        "title": video.title,
        "labels": [["unsure", "F", key_of_comment(video.comments[-1])]],
    }
    time.sleep(0.02)  # A file's time moves in steps.
    toy.write(cloned / "own" / ADDED, [added])
    steps = make(cloned, "model")
    assert names(steps) == ["texts", *after_texts]
    cloned.run(steps[0])
    targets = Material.load(cloned / "runs").comment_targets[len(video.comments) - 1]
    assert targets.tolist() == [kind == "feud" for kind in COLUMNS[UNWANTED]]
