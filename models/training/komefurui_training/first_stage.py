"""The fast layer's first stage: fastText's bag of token and bigram embeddings, with a three-token window on top."""

import itertools
from pathlib import Path

import torch
from safetensors.torch import load_file, save_file
from tokenizers import Tokenizer
from torch import Tensor, nn
from torch.nn import functional

from .batches import Batch
from .columns import COLUMNS
from .disguise import HIRAGANA, KATAKANA
from .tokenizer import load_tokenizer, vocabulary

TO_HIRAGANA = str.maketrans(KATAKANA, HIRAGANA)
BIGRAM_MULTIPLIER = 40_503
WINDOW = 3


def character_ngrams(tokenizer: Tokenizer) -> list[list[int]]:
    """For each piece, the numbers of its character 1- to 3-grams, with both kana scripts counted as one."""
    numbers: dict[str, int] = {}
    pieces = (piece.translate(TO_HIRAGANA) for piece in vocabulary(tokenizer))
    return [
        [numbers.setdefault(piece[i : i + n], len(numbers)) for n in (1, 2, 3) for i in range(len(piece) - n + 1)]
        for piece in pieces
    ]


class FirstStage(nn.Module):
    ngram_ids: Tensor
    ngram_starts: Tensor

    def __init__(self, tokenizer: Tokenizer, width: int, channels: int, buckets: int) -> None:
        super().__init__()
        self.tokenizer = tokenizer
        ngrams = character_ngrams(tokenizer)
        self.register_buffer("ngram_ids", torch.tensor(list(itertools.chain(*ngrams))), persistent=False)
        self.register_buffer("ngram_starts", torch.tensor([0, *map(len, ngrams)]).cumsum(0)[:-1], persistent=False)
        self.ngrams = nn.EmbeddingBag(int(self.ngram_ids.max()) + 1, width, mode="mean")
        self.pieces = nn.Embedding(len(ngrams), width)
        self.bigrams = nn.Embedding(buckets, width)
        self.window = nn.Linear(WINDOW * width, channels)
        self.hidden = nn.Linear(2 * channels, channels)
        self.head = nn.Linear(channels, len(COLUMNS))
        for table, spread in ((self.ngrams, 0.2), (self.pieces, 0.05), (self.bigrams, 0.01)):
            nn.init.normal_(table.weight, std=spread)

    def token_table(self) -> Tensor:
        """Each piece's embedding with its n-grams' folded in, so that they cost nothing after export."""
        table: Tensor = self.pieces.weight + self.ngrams(self.ngram_ids, self.ngram_starts)
        return table

    def forward(self, batch: Batch) -> Tensor:
        ids, owners = batch.ids.flatten(), batch.owners.flatten()
        has_previous = batch.positions.flatten() > 0
        bigrams = (ids.roll(1) * has_previous * BIGRAM_MULTIPLIER + ids) % self.bigrams.num_embeddings
        embedded = functional.embedding(ids, self.token_table()) + self.bigrams(bigrams)
        before = embedded.roll(1, 0) * has_previous[:, None]
        after = (embedded * has_previous[:, None]).roll(-1, 0)
        features = self.window(torch.cat([before, embedded, after], 1)).relu().float()

        # One more row than there are texts, to collect the padding.
        empty = features.new_zeros(len(batch.texts) + 1, features.shape[1])
        index = owners[:, None].expand_as(features)
        pooled = [empty.scatter_reduce(0, index, features, how, include_self=False) for how in ("mean", "amax")]
        logits: Tensor = self.head(self.hidden(torch.cat(pooled, 1)[:-1]).relu())
        return logits

    def save(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.tokenizer.save(str(folder / "tokenizer.json"))
        save_file(self.state_dict(), folder / "first-stage.safetensors")

    @classmethod
    def load(cls, folder: Path) -> "FirstStage":
        weights = load_file(folder / "first-stage.safetensors")
        buckets, width = weights["bigrams.weight"].shape
        model = cls(load_tokenizer(folder), width, len(weights["window.bias"]), buckets)
        model.load_state_dict(weights)
        return model
