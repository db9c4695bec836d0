"""The folder that the extension loads, in Hugging Face's ONNX layout."""

import hashlib
import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from .classifier import Classifier
from .columns import COLUMN, COLUMNS
from .files import PROJECT, read_json, write_json, write_lines
from .graphs.bert import WEIGHTS_FILE, write_bert
from .tokenizer import MAX_TOKENS

BERT = "onnx/model_quantized.onnx"
FAST = "onnx/fast.onnx"
DECIDE_SCORES = ("tokenizer.json", BERT, f"onnx/{WEIGHTS_FILE}", FAST)


def add_folder_argument(parser: ArgumentParser) -> None:
    parser.add_argument("--folder", type=Path, default=PROJECT.parent / "komefurui", help="the model folder")


def write_classifier(model: Classifier, folder: Path) -> None:
    """Everything but the fast layer and the thresholds."""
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
    write_json(folder / "config.json", config)


def write_thresholds(thresholds: dict[str, Any], folder: Path) -> None:
    """Completes the folder. The version keys the extension's score cache."""
    version = hashlib.sha256(b"".join((folder / name).read_bytes() for name in DECIDE_SCORES)).hexdigest()[:12]
    own = {"version": version, "max_tokens": MAX_TOKENS, "thresholds": thresholds}
    write_json(folder / "config.json", read_json(folder / "config.json") | {"komefurui": own})
