"""One toy project for the whole run. Each step runs once, in this process, and later steps use what it made."""

import os
import shlex
from dataclasses import dataclass
from pathlib import Path

import pytest
import toy

from komefurui_training.cli import run_step

# Before any step imports its libraries. The models are too small to gain from a second thread.
os.environ |= {"HF_HUB_OFFLINE": "1", "CUDA_VISIBLE_DEVICES": "", "OMP_NUM_THREADS": "1"}


@dataclass(frozen=True)
class Project:
    """Steps run inside `root`, so a test names its files as data/…, runs/…, own/… and results/…."""

    root: Path

    def __truediv__(self, name):
        return self.root / name

    def run(self, command):
        with pytest.MonkeyPatch.context() as patch:
            patch.chdir(self.root)
            run_step([*shlex.split(command), "--data", "data", "--runs", "runs"])


@pytest.fixture
def empty(tmp_path):
    return Project(tmp_path)


@pytest.fixture(scope="session")
def project(tmp_path_factory):
    """Toy data with runs/labels, runs/vocabulary, the word lists in own/, and a pre-trained BERT in runs/tiny."""
    project = Project(tmp_path_factory.mktemp("project"))
    toy.write_data(project / "data")
    toy.write_own(project / "own")
    project.run("labels --own own")
    project.run("vocabulary --size 250")
    project.run("lists --tokenizer runs/vocabulary --lists own")
    shape = "--layers 1 --width 64"
    project.run(
        f"pretrain --tokenizer runs/vocabulary --name tiny {shape} --epochs 10 --batch-tokens 512 --learning-rate 3e-3"
    )
    return project


@pytest.fixture(scope="session")
def taught(project):
    """The project with runs/texts.txt, and a window-reading runs/teacher that has scored it."""
    project.run("texts --own own --remixes 1000")
    project.run("teach --encoder runs/tiny --epochs 5 --batch-tokens 512 --learning-rate 4e-3 --dropout 0")
    return project


@pytest.fixture(scope="session")
def shipped(taught):
    """A model folder, but for the context stage."""
    taught.run(
        "distil --encoder runs/tiny --teachers teacher --own own --epochs 5 --batch-tokens 512 --learning-rate 3e-3"
    )
    taught.run("score --name student")
    taught.run(f"fast --tokenizer runs/student --teachers student --own own {toy.SMALL_FAST_LAYER}")
    taught.run("export --own own --folder model --results results")
    return taught / "model"


@pytest.fixture(scope="session")
def measured(project):
    """The results folder, after the papers' experiments."""
    encoder = "--encoder runs/tiny --results results"
    search = "--learning-rates 1e-3 3e-3 --batch-tokens 256"
    project.run(f"abstention {encoder} {search} --rewards 1 5 --per-topic 50 --epochs 12")
    project.run(f"sentiment {encoder} {search} --epochs 20")
    project.run(f"embeddings {encoder}")
    project.run("baseline --lists own --results results --dimensions 10 --fasttext-epochs 10 --folds 2 --trials 2")
    return project / "results"
