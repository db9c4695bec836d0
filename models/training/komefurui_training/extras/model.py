"""An encoder with heads for the value, the reading level, and a name tag for each character of each token."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from sklearn.metrics import f1_score
from torch import Tensor, nn

from ..batches import Batch, Packer, shuffled
from ..classifier import Classifier
from ..columns import Array
from ..files import write_json
from ..loop import device, train
from .characters import Characters, Places
from .examples import read_examples
from .targets import LEVEL, OPINION, OUTSIDE, TAG, TYPE, VALUE, Scores, joined, targets

SLOTS = 8
"""The longest piece of the shipped vocabulary. Any further characters share the last slot."""
HEADS_FILE = "extras.safetensors"


class ExtrasModel(nn.Module):
    def __init__(self, source: str | Path, dropout: float = 0.0) -> None:
        """`source` is a saved ExtrasModel, or an encoder, which gets new heads."""
        super().__init__()
        self.body = Classifier(source, dropout)
        self.body.head.requires_grad_(False)
        # What `inner` learns serves every slot but the first, so the rare late slots need few examples.
        sizes = {"text": OPINION.stop, "slots": SLOTS * TYPE.stop, "inner": TYPE.stop}
        self.heads = nn.ModuleDict({name: nn.Linear(self.body.head.in_features, n) for name, n in sizes.items()})
        if (saved := Path(source) / HEADS_FILE).exists():
            self.heads.load_state_dict(load_file(saved))
        else:
            for parameter in self.heads.parameters():
                nn.init.normal_(parameter, std=0.002)

    def slot_logits(self, states: Tensor) -> Tensor:
        """[tokens, SLOTS, 7]"""
        is_inner = torch.arange(SLOTS, device=states.device)[:, None] > 0
        own: Tensor = self.heads["slots"](states).view(-1, SLOTS, TYPE.stop)
        shared: Tensor = self.heads["inner"](states)[:, None]
        return own + shared * is_inner

    def forward(self, batch: Batch, places: Places) -> tuple[Tensor, Tensor]:
        states = self.body.hidden_states(batch).flatten(0, 1)
        slots = self.slot_logits(states).flatten(0, 1)
        characters = slots.index_select(0, places.token * SLOTS + places.slot.clamp(max=SLOTS - 1))
        return self.heads["text"](states[batch.firsts]), characters

    def save(self, folder: Path) -> None:
        self.body.save(folder)
        save_file(self.heads.state_dict(), folder / HEADS_FILE)


@torch.no_grad()
def predict(model: ExtrasModel, texts: Sequence[str]) -> Scores:
    """Probabilities for normalised texts."""
    on_gpu = device().type == "cuda"
    model.to(device()).eval()
    characters = Characters(model.body.tokenizer, texts, device())
    batches = Packer(characters.tokens, 32_768 if on_gpu else 2048, device()).batches(np.arange(len(texts)))
    with torch.autocast("cuda", torch.bfloat16, enabled=on_gpu), torch.compiler.set_stance("force_eager"):
        logits = [Scores(*model(batch, characters.places(batch))) for batch in batches]
    return joined(logits).probabilities()


def cross_entropy(logits: Tensor, wanted: Tensor, group: slice) -> Tensor:
    """The mean over the rows that are labelled in this group."""
    return -(wanted[:, group] * logits[:, group].float().log_softmax(1)).sum() / wanted[:, group].sum().clamp(min=1)


def scores_loss(logits: Scores, wanted: Scores) -> Tensor:
    # Few characters are in a name, so the tags' mean loss is small beside the others.
    return (
        6 * cross_entropy(logits.characters, wanted.characters, TAG)
        + 0.3 * cross_entropy(logits.characters, wanted.characters, TYPE)
        + cross_entropy(logits.texts, wanted.texts, VALUE)
        + 0.7 * cross_entropy(logits.texts, wanted.texts, LEVEL)
        + 0.2 * cross_entropy(logits.texts, wanted.texts, OPINION)
    )


def validation_summary(model: ExtrasModel, runs: Path) -> dict[str, float]:
    """One figure a task, for comparing models. `extras-evaluate` measures the shipped file."""
    examples = read_examples(runs, "validation")
    wanted, scores = targets(examples), predict(model, [example.text for example in examples]).to(torch.device("cpu"))

    def f1(truth: Tensor, predicted: Tensor, group: slice, average: str, without: int = -1) -> float:
        known = truth[:, group].sum(1) > 0
        labels = [label for label in range(group.stop - group.start) if label != without]
        pair = truth[known, group].argmax(1), predicted[known, group].argmax(1)
        return round(float(f1_score(*pair, labels=labels, average=average, zero_division=0)), 4)

    return {
        "value_macro_f1": f1(wanted.texts, scores.texts, VALUE, "macro"),
        "level_macro_f1": f1(wanted.texts, scores.texts, LEVEL, "macro"),
        "name_tag_f1": f1(wanted.characters, scores.characters, TAG, "micro", without=OUTSIDE),
    }


def fit(model: ExtrasModel, texts: Sequence[str], wanted: Scores, repeats: Array, args: Namespace) -> None:
    """Trains the model, and saves it and its validation.json as RUNS/NAME."""
    characters, wanted = Characters(model.body.tokenizer, texts, device()), wanted.to(device())

    def loss(prepared: nn.Module, batch: Batch, _: float) -> Tensor:
        places = characters.places(batch)
        asked = Scores(wanted.texts[batch.texts], wanted.characters[places.character])
        return scores_loss(Scores(*prepared(batch, places)), asked)

    out = args.runs / args.name
    if train(model, characters.tokens, lambda rng: shuffled(repeats, rng), loss, args, out):
        model.save(out)
        summary = validation_summary(model, args.runs)
        write_json(out / "validation.json", summary)
        print(out.name, summary)
