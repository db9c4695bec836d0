"""Masked-LM training on corpus files with one text a line, saved as RUNS/NAME.

--encoder continues a BERT or RoBERTa; --tokenizer starts a BERT from scratch (the Nicopedia paper's has --layers 12
--width 768). For several GPUs or CPU processes, run it under `accelerate launch -m komefurui_training pretrain`.
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from accelerate.utils import set_seed
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModelForMaskedLM, BertConfig, BertForMaskedLM, PreTrainedModel

from ..batches import ROW_TOKENS, Batch
from ..classifier import first_position
from ..columns import Array
from ..files import read_lines
from ..loop import add_training_arguments, train
from ..tokenizer import encode_cached, load_tokenizer, special_token

HEAD_WIDTH = 64
PASSAGE_LINES = 32


def add_arguments(parser: ArgumentParser) -> None:
    start = parser.add_mutually_exclusive_group(required=True)
    start.add_argument("--encoder", help="folder or hub name of the model to continue")
    start.add_argument("--tokenizer", help="tokenizer.json, with [CLS] and [MASK], for a new model")
    parser.add_argument("--name", default="pretrained", help="the output folder under RUNS")
    parser.add_argument("--corpus", type=Path, nargs="+", help="otherwise DATA/corpus/*.txt.xz")
    parser.add_argument("--layers", type=int, default=4, help="of a new model")
    parser.add_argument("--width", type=int, default=256, help="of a new model")
    parser.add_argument("--max-tokens", type=int, default=ROW_TOKENS, help="longer lines are cut")
    parser.add_argument("--mask-rate", type=float, default=0.2, help="share of tokens to predict")
    parser.add_argument("--neighbours", type=float, default=0.4, help="share of lines that see the lines around them")
    add_training_arguments(parser, epochs=20, learning_rate=8e-4, batch_tokens=16_384)


def starting_model(args: Namespace, tokenizer: Tokenizer) -> PreTrainedModel:
    no_dropout: dict[str, Any] = {"hidden_dropout_prob": 0.0, "attention_probs_dropout_prob": 0.0}
    if args.encoder:
        model: PreTrainedModel = AutoModelForMaskedLM.from_pretrained(args.encoder, dtype=torch.float32, **no_dropout)
        return model
    shape = {
        "vocab_size": tokenizer.get_vocab_size(),
        "hidden_size": args.width,
        "num_hidden_layers": args.layers,
        "num_attention_heads": max(1, args.width // HEAD_WIDTH),
        "intermediate_size": 4 * args.width,
        "max_position_embeddings": max(ROW_TOKENS, args.max_tokens),
        "type_vocab_size": 1,
    }
    return BertForMaskedLM(BertConfig.from_dict(shape | no_dropout))


class MaskedLoss(nn.Module):
    """Runs the vocabulary-wide output layer on the masked tokens only."""

    def __init__(self, model: PreTrainedModel, mask_id: int, mask_rate: float, neighbours: float) -> None:
        super().__init__()
        self.model, self.mask_id, self.mask_rate, self.neighbours = model, mask_id, mask_rate, neighbours

    def forward(self, batch: Batch) -> Tensor:
        ids = batch.ids.flatten()
        is_word = batch.positions.flatten() > 0
        chosen = (torch.rand_like(ids, dtype=torch.float32) * is_word).topk(int(self.mask_rate * len(ids))).indices
        answers = ids[chosen]
        draw = torch.rand_like(answers, dtype=torch.float32)
        stand_ins = torch.where(draw < 0.9, torch.randint_like(answers, self.model.config.vocab_size), answers)
        noisy = ids.scatter(0, chosen, torch.where(draw < 0.8, self.mask_id, stand_ins)).view_as(batch.ids)

        # The filter sees each comment alone, but the comments around one teach what it is about.
        together = torch.rand(len(noisy), 1, device=ids.device) < self.neighbours
        positions = torch.where(together, torch.arange(noisy.shape[1], device=ids.device), batch.positions)
        used = batch.owners < len(batch.texts)
        states = self.model.base_model(
            noisy,
            attention_mask=batch.visibility() | (together & used)[:, None, None],
            position_ids=positions + first_position(self.model.config),
            token_type_ids=torch.zeros_like(noisy),
        ).last_hidden_state
        head = self.model.get_submodule("cls" if hasattr(self.model, "cls") else "lm_head")
        each = functional.cross_entropy(head(states.flatten(0, 1)[chosen]), answers, reduction="none")
        return (each * is_word[chosen]).mean()


def shuffled_passages(count: int, rng: np.random.Generator) -> Array:
    """Shuffles runs of consecutive lines, so that neighbours stay together."""
    starts = rng.permutation(np.arange(0, count, PASSAGE_LINES))
    order = (starts[:, None] + np.arange(PASSAGE_LINES)).ravel()
    return np.extract(order < count, order)


def run(args: Namespace) -> None:
    set_seed(args.seed)
    tokenizer = load_tokenizer(args.encoder or args.tokenizer)
    lines = [line for path in args.corpus or sorted(args.data.glob("corpus/*.txt.xz")) for line in read_lines(path)]
    tokens = encode_cached(tokenizer, lines, args.runs, args.max_tokens)
    model = starting_model(args, tokenizer)
    _, mask_id = special_token(tokenizer, "[MASK]", "<mask>")
    masked = MaskedLoss(model, mask_id, args.mask_rate, args.neighbours)

    out = args.runs / args.name
    if train(masked, tokens, lambda rng: shuffled_passages(len(lines), rng), lambda m, batch, _: m(batch), args, out):
        model.save_pretrained(out)
        tokenizer.save(str(out / "tokenizer.json"))
