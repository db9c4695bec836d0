import math
import os
import re
import socket
import subprocess
import sys
from statistics import mean

import pytest
import torch
import toy
from safetensors.torch import load_file
from tokenizers import Tokenizer
from transformers import BertForMaskedLM

from komefurui_training.files import PROJECT
from komefurui_training.steps import pretrain
from komefurui_training.tokenizer import load_tokenizer

NEW_BERT = "pretrain --tokenizer runs/vocabulary --layers 1 --width 64 --batch-tokens 512 --learning-rate 3e-3"


def surprise(folder):
    """The mean loss on each token of some comments when it alone is masked. An untrained model has about 1."""
    tokenizer, model = load_tokenizer(folder), BertForMaskedLM.from_pretrained(folder)
    losses = []
    for row in toy.Writer().comments(50):
        ids = torch.tensor(tokenizer.encode(row["text"]).ids)
        hidden = torch.eye(len(ids), dtype=torch.bool)[1:]
        inputs = torch.where(hidden, tokenizer.token_to_id("[MASK]"), ids)
        losses.append(model(inputs, labels=torch.where(hidden, ids, -100)).loss.item())
    return mean(losses) / math.log(tokenizer.get_vocab_size())


def test_the_vocabulary_is_a_tokenizer_file_with_the_normaliser_inside(project):
    tokenizer = Tokenizer.from_file(str(project / "runs/vocabulary/tokenizer.json"))
    tokens = tokenizer.encode("やっぱりﾎﾞｽ戦ＷＷＷＷＷ https://example.com/a").tokens
    assert tokens[0] == "[CLS]"
    assert "".join(tokens[1:]) == "やっぱりボス戦ww"
    assert "やっぱり" in tokens
    assert tokenizer.encode("鰯").ids[1:] == [tokenizer.token_to_id("[UNK]")]
    assert tokenizer.get_vocab_size() <= 250


def test_a_vocabulary_too_small_for_its_characters_is_refused(project):
    with pytest.raises(ValueError, match="cannot make 20 pieces"):
        project.run("vocabulary --name small --size 20")


def test_pretraining_learns_the_corpus(project):
    assert surprise(project / "runs/tiny") < 0.8


def test_an_interrupted_run_resumes_and_ends_with_the_same_weights(project, monkeypatch):
    forward, batches = pretrain.MaskedLoss.forward, []
    interrupt_at = None

    def counted(self, batch):
        batches.append(batch)
        if len(batches) == interrupt_at:
            raise KeyboardInterrupt
        return forward(self, batch)

    monkeypatch.setattr(pretrain.MaskedLoss, "forward", counted)
    project.run(f"{NEW_BERT} --epochs 1 --name whole")
    steps = len(batches)
    interrupt_at = steps + 5
    with pytest.raises(KeyboardInterrupt):
        project.run(f"{NEW_BERT} --epochs 1 --name resumed --checkpoint-seconds 0")
    project.run(f"{NEW_BERT} --epochs 1 --name resumed")

    assert len(batches) == 2 * steps + 1, "only the interrupted step is done again"
    whole, resumed = (load_file(project / f"runs/{name}/model.safetensors") for name in ("whole", "resumed"))
    torch.testing.assert_close(resumed, whole)
    assert not (project / "runs/resumed/checkpoint").exists()


def test_two_processes_share_the_batches(project, monkeypatch):
    forward, alone = pretrain.MaskedLoss.forward, []
    monkeypatch.setattr(pretrain.MaskedLoss, "forward", lambda self, batch: alone.append(1) or forward(self, batch))
    project.run(f"{NEW_BERT} --epochs 1 --name alone")

    with socket.create_server(("127.0.0.1", 0)) as server:
        port = server.getsockname()[1]
    launcher = f"-m torch.distributed.run --nproc-per-node 2 --master-addr 127.0.0.1 --master-port {port}"
    step = f"-m komefurui_training {NEW_BERT} --epochs 10 --name pair --data data --runs runs"
    settings = {"ACCELERATE_USE_CPU": "1", "GLOO_SOCKET_IFNAME": socket.if_indextoname(1), "PYTHONPATH": str(PROJECT)}
    command = [sys.executable, *launcher.split(), *step.split()]
    done = subprocess.run(command, cwd=project.root, env=os.environ | settings, capture_output=True, text=True)

    assert done.returncode == 0, done.stderr
    steps = int(re.findall(r"step=(\d+)", done.stderr)[-1])
    assert steps == pytest.approx(10 * len(alone) / 2, rel=0.1)
    assert surprise(project / "runs/pair") < 0.8
