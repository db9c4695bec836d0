"""Runs the product's TypeScript, so that the stage is fitted to the very rows and features that it will get."""

import subprocess
from collections.abc import Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from ..columns import Array
from ..files import PROJECT, write_json, write_jsonl

REPOSITORY = PROJECT.parent.parent


def run_script(name: str, *arguments: str | Path) -> None:
    command = ["node", "--import", "tsx", f"scripts/{name}.ts", *map(str, arguments)]
    if subprocess.run(command, cwd=REPOSITORY).returncode:
        raise ValueError(f"scripts/{name}.ts failed: has `npm ci` been run?")


def read_texts(texts: Sequence[str], folder: Path, model: str) -> Array:
    """[texts, probabilities] by the model "fast" or "bert". The fast layer's are followed by its clues."""
    with TemporaryDirectory() as name:
        write_json(Path(name, "texts.json"), texts)
        run_script("context-rows", name, folder.resolve(), model)
        return np.fromfile(Path(name, "rows.f32"), np.float32).reshape(len(texts), -1)


def features_of(scenes: Iterable[dict[str, Any]], rows: Array) -> tuple[Array, Array]:
    """The places of the comments that the stage adjusts, and their features."""
    with TemporaryDirectory() as name:
        rows.astype(np.float32).tofile(Path(name, "rows.f32"))
        write_jsonl(Path(name, "scenes.jsonl"), scenes)
        run_script("context-features", name, str(rows.shape[1]))
        places = np.fromfile(Path(name, "places.i32"), np.int32)
        features = np.fromfile(Path(name, "features.f32"), np.float32)
        return places, features.reshape(len(places), len(features) // max(len(places), 1))
