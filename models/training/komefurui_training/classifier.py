"""An encoder with one linear head for all columns, read from the first token."""

import copy
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from torch import Tensor, nn
from transformers import AutoConfig, AutoModel, PreTrainedConfig

from .batches import Batch
from .columns import COLUMNS, SIGMOIDS
from .files import PROJECT
from .tokenizer import load_tokenizer

CHECKPOINT = PROJECT / "checkpoint"
"""The shipped BERT before quantization."""
RARE_KIND_LOGIT = -3.0


def first_position(config: PreTrainedConfig) -> int:
    """RoBERTa counts positions from after its padding id."""
    return int(config.pad_token_id) + 1 if "roberta" in config.model_type else 0


class Classifier(nn.Module):
    def __init__(self, source: str | Path, dropout: float = 0.0) -> None:
        """`source` is a saved classifier, or the folder or hub name of a BERT or RoBERTa, which gets a new head."""
        super().__init__()
        config = AutoConfig.from_pretrained(source, hidden_dropout_prob=dropout, attention_probs_dropout_prob=0.0)
        self.tokenizer: Tokenizer = load_tokenizer(source)
        self.encoder = AutoModel.from_pretrained(source, config=config, add_pooling_layer=False, dtype=torch.float32)
        self.head = nn.Linear(config.hidden_size, len(COLUMNS))
        if (saved := Path(source) / "head.safetensors").exists():
            self.head.load_state_dict(load_file(saved))
        else:
            nn.init.normal_(self.head.weight, std=0.01)
            nn.init.constant_(self.head.bias[SIGMOIDS], RARE_KIND_LOGIT)

    def hidden_states(self, batch: Batch) -> Tensor:
        """[rows, width, hidden]"""
        positions = batch.positions + first_position(self.encoder.config)
        states: Tensor = self.encoder(
            batch.ids,
            attention_mask=batch.visibility(),
            position_ids=positions,
            token_type_ids=torch.zeros_like(batch.ids),
        ).last_hidden_state
        return states

    def forward(self, batch: Batch) -> Tensor:
        """[texts, columns] logits"""
        logits: Tensor = self.head(self.hidden_states(batch).flatten(0, 1)[batch.firsts])
        return logits

    def save(self, folder: Path) -> None:
        """As float16, which halves the file and moves no score that int8 would keep."""
        copy.deepcopy(self.encoder).half().save_pretrained(folder)
        self.tokenizer.save(str(folder / "tokenizer.json"))
        save_file(self.head.state_dict(), folder / "head.safetensors")
