"""The training loop that every step shares: Accelerate, AdamW, warm-up and linear decay, checkpoints."""

import itertools
import os
import shutil
import time
from argparse import ArgumentParser, Namespace
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import torch
from accelerate import Accelerator, PartialState
from torch import Tensor, nn
from tqdm import tqdm
from transformers import GradientCheckpointingLayer

from .batches import Batch, Packer
from .columns import Array
from .files import read_json, write_json
from .tokenizer import Tokens

WARM_UP = 0.06

Loss = Callable[[nn.Module, Batch, float], Tensor]
"""Takes the model, a batch, and the share of the run that is done."""
Order = Callable[[np.random.Generator], Array]
"""Draws the text indices of one epoch."""


def add_training_arguments(parser: ArgumentParser, *, epochs: float, learning_rate: float, batch_tokens: int) -> None:
    group = parser.add_argument_group("training")
    group.add_argument("--epochs", type=float, default=epochs, help="passes over the data; may be a fraction")
    group.add_argument("--seconds", type=float, help="fit the whole schedule into this time if the epochs take longer")
    group.add_argument("--learning-rate", type=float, default=learning_rate, help="the peak")
    group.add_argument("--weight-decay", type=float, default=0.05, help="on matrices only")
    group.add_argument("--batch-tokens", type=int, default=batch_tokens, help="for each process")
    group.add_argument("--compile", action="store_true", help="compile the encoder's layers; pays on long GPU runs")
    group.add_argument("--checkpoint-seconds", type=float, default=600, help="a rerun resumes from the last checkpoint")


def in_bf16() -> bool:
    """A CPU has to be asked, since only one with bfloat16 instructions gains."""
    return torch.cuda.is_available() or os.environ.get("ACCELERATE_MIXED_PRECISION") == "bf16"


def compile_layers(model: nn.Module) -> None:
    """The layers are all alike, so this compiles only once."""
    for module in model.modules():
        if isinstance(module, GradientCheckpointingLayer):
            module.compile(dynamic=False)


def optimizer_for(model: nn.Module, args: Namespace) -> torch.optim.Optimizer:
    members = defaultdict(list)
    for name, parameter in model.named_parameters():
        pace = getattr(args, "head_pace", 1) if name.startswith("head.") else 1
        members[pace, args.weight_decay * (parameter.ndim > 1)].append(parameter)
    groups = [{"params": each, "pace": pace, "weight_decay": decay} for (pace, decay), each in members.items()]
    return torch.optim.AdamW(groups, betas=(0.9, 0.98), eps=1e-6, fused=True)


def epochs(packer: Packer, order: Order, seed: int) -> Iterator[tuple[float, Batch]]:
    """Batches without end, each with the number of epochs before it."""
    for epoch in itertools.count():
        texts = order(np.random.default_rng([seed, epoch]))
        seen = 0
        for batch in packer.batches(texts):
            yield epoch + seen / len(texts), batch
            seen += len(batch.texts)


def train(model: nn.Module, tokens: Tokens, order: Order, loss: Loss, args: Namespace, out: Path) -> bool:
    """Trains `model` in place. Returns whether this is the process that should save it."""
    accelerator = Accelerator(mixed_precision="bf16" if in_bf16() else "no")
    model.to(accelerator.device).train()
    if args.compile:
        compile_layers(model)
    prepared, optimizer = accelerator.prepare(model, optimizer_for(model, args))

    checkpoint = out / "checkpoint"
    done = {"steps": 0, "seconds": 0.0}
    if (checkpoint / "done.json").exists():
        accelerator.load_state(str(checkpoint))
        done = read_json(checkpoint / "done.json")
    processes = accelerator.num_processes
    stream = epochs(Packer(tokens, args.batch_tokens, accelerator.device), order, args.seed)
    mine = itertools.islice(stream, done["steps"] * processes + accelerator.process_index, None, processes)

    began = time.monotonic() - done["seconds"]
    saved = time.monotonic()
    bar = tqdm(desc=out.name, total=100, unit="%", mininterval=2, disable=not accelerator.is_main_process)
    for step, (epoch, batch) in enumerate(mine, int(done["steps"])):
        now = time.monotonic()
        progress = max(epoch / args.epochs, (now - began) / args.seconds if args.seconds else 0)
        unsaved = now - saved
        if processes > 1:  # All processes must stop and save on the same step.
            progress, unsaved = accelerator.reduce(
                torch.tensor([progress, unsaved]).to(batch.ids.device), "mean"
            ).tolist()
        if progress >= 1:
            break
        if unsaved > args.checkpoint_seconds:
            accelerator.save_state(str(checkpoint), safe_serialization=False)
            if accelerator.is_main_process:
                write_json(checkpoint / "done.json", {"steps": step, "seconds": now - began})
            saved = time.monotonic()

        rate = args.learning_rate * min(0.01 + progress / WARM_UP, (1 - progress) / (1 - WARM_UP))
        for group in optimizer.param_groups:
            group["lr"] = rate * group["pace"]
        value = loss(prepared, batch, progress)
        accelerator.backward(value)
        accelerator.clip_grad_norm_(prepared.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        if step == 0:  # Compiling must not use up the warm-up.
            began = time.monotonic()
        if int(progress * 100) > bar.n:
            bar.set_postfix(step=step, epoch=f"{epoch:.2f}", loss=f"{value.item():.4f}", refresh=False)
            bar.update(int(progress * 100) - bar.n)
    bar.update(100 - bar.n)
    bar.close()

    accelerator.wait_for_everyone()
    accelerator.unwrap_model(prepared, keep_fp32_wrapper=False)
    if accelerator.is_main_process and checkpoint.exists():
        shutil.rmtree(checkpoint)
    return bool(accelerator.is_main_process)


def device() -> torch.device:
    """The device that this process trains and predicts on."""
    return torch.device(PartialState().device)


@torch.no_grad()
def predict(model: nn.Module, tokens: Tokens, batch_tokens: int | None = None) -> Array:
    """The model's output for each text."""
    on_gpu = device().type == "cuda"
    model.to(device()).eval()
    packer = Packer(tokens, batch_tokens or (65_536 if on_gpu else 2048), device())
    outputs = []
    with (
        torch.autocast(device().type, torch.bfloat16, enabled=in_bf16()),
        tqdm(desc="predict", total=len(tokens), unit="text", mininterval=2, delay=2) as bar,
    ):
        for batch in packer.batches(np.arange(len(tokens))):
            outputs.append(model(batch).float())
            bar.update(len(batch.texts))
    return torch.cat(outputs).cpu().numpy()
