"""Scores a freshly trained model on the validation rows."""

from pathlib import Path

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import nn

from .columns import probabilities
from .files import write_json
from .loop import predict
from .metrics import validation_summary
from .rows import read_rows
from .tokenizer import encode


def validate(model: nn.Module, tokenizer: Tokenizer, labels: Path, out: Path, batch_tokens: int) -> None:
    """Writes the logits to OUT/validation.npy and their summary to OUT/validation.json."""
    rows = read_rows([labels])
    with torch.compiler.set_stance("force_eager"):  # Too few batches to compile again for.
        logits = predict(model, encode(tokenizer, [row.text for row in rows]), batch_tokens)
    summary = validation_summary(rows, probabilities(logits))
    write_json(out / "validation.json", summary)
    np.save(out / "validation.npy", logits.astype(np.float16))
    print(out.name, summary)
