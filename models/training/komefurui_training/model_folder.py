"""The folder that the extension loads, in Hugging Face's ONNX layout."""

import hashlib
import json
from argparse import ArgumentParser
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from .classifier import Classifier
from .columns import COLUMN, COLUMNS
from .files import PROJECT, read_json, write_json, write_lines
from .graphs.bert import WEIGHTS_FILE, write_bert
from .tokenizer import MAX_TOKENS

BERT = "onnx/model_quantized.onnx"
FAST = "onnx/fast.onnx"
NO_PART_IN_SCORES = ("README.md", "reference.json", "config.json")


def add_folder_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--folder", type=Path, default=PROJECT.parent / "komefurui", help="the model folder")


def write_classifier(model: Classifier, folder: Path) -> None:
    """The BERT and its tokenizer. What other steps have put in config.json stays."""
    write_bert(model, folder / "onnx")
    # Without added tokens, a comment that says "[CLS]" is only text in JavaScript too.
    tokenizer = json.loads(model.tokenizer.to_str()) | {"added_tokens": []}
    write_lines(folder / "tokenizer.json", [json.dumps(tokenizer, ensure_ascii=False, separators=(",", ":"))])
    special = {f"{name}_token": f"[{name.upper()}]" for name in ("cls", "pad", "unk")}
    usage = {"tokenizer_class": "PreTrainedTokenizerFast", "model_max_length": MAX_TOKENS}
    write_json(folder / "tokenizer_config.json", usage | special)
    config = model.encoder.config.to_diff_dict() | {
        "architectures": ["BertForSequenceClassification"],
        "id2label": dict(enumerate(COLUMNS)),
        "label2id": COLUMN,
        "transformers.js_config": {"dtype": "q8", "use_external_data_format": {Path(BERT).name: 1}},
    }
    path = folder / "config.json"
    write_json(path, config | {"komefurui": read_json(path)["komefurui"] if path.exists() else {}})


def digest(folder: Path, names: Iterable[str], settings: object = None) -> str:
    contents = [(folder / name).read_bytes() for name in names]
    return hashlib.sha256(b"".join([*contents, json.dumps(settings, sort_keys=True).encode()])).hexdigest()[:12]


def graphs_version(folder: Path) -> str:
    """A hash of all that decides a text's scores before the context stage."""
    return digest(folder, ("tokenizer.json", BERT, f"onnx/{WEIGHTS_FILE}", FAST))


def version(folder: Path) -> str:
    """A hash of the folder's files and of its settings, such as the thresholds."""
    names = sorted(path.relative_to(folder).as_posix() for path in folder.rglob("[!.]*") if path.is_file())
    settings = read_json(folder / "config.json")["komefurui"] | {"version": None}
    return digest(folder, (name for name in names if name not in NO_PART_IN_SCORES), settings)


def update_config(folder: Path, **settings: Any) -> str:
    """Whatever writes to the folder ends with this. Returns the version, which keys results and the score cache."""
    config = read_json(folder / "config.json")
    config["komefurui"] = {"version": None} | config["komefurui"] | settings
    write_json(folder / "config.json", config)
    config["komefurui"]["version"] = stamp = version(folder)
    write_json(folder / "config.json", config)
    return stamp
