"""`all`, and the recipe that makes the shipped model."""

import re

import pytest
import toy
from transformers import XLMRobertaConfig, XLMRobertaForMaskedLM

from komefurui_training.files import PROJECT, read_json, read_lines
from komefurui_training.model_folder import DECIDE_SCORES
from komefurui_training.tokenizer import load_tokenizer

BRIEF = "--epochs 1 --batch-tokens 512 --learning-rate 3e-3"
# Put after a line's own options, which they replace. Every output must land in the test's folder.
TOY_OPTIONS = {
    "labels": "--own own",
    "vocabulary": "--size 250",
    "pretrain": f"--layers 1 --width 64 {BRIEF}",
    "finetune": BRIEF,
    "texts": "--remixes 200",
    "score": "",
    "lists": "--lists own",
    "distil": f"--lists own {BRIEF}",
    "fast": f"--lists own {toy.SMALL_FAST_LAYER}",
    "stack": "--lists own --trees 2",
    "export": "--folder model",
    "calibrate": "--folder model",
    "levers": "--results results",
}


def write_roberta(folder, tokenizer):
    """Stands in for the hub's model."""
    shape = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 1, "intermediate_size": 64}
    XLMRobertaForMaskedLM(XLMRobertaConfig(vocab_size=tokenizer.get_vocab_size(), **shape)).save_pretrained(folder)
    tokenizer.save(str(folder / "tokenizer.json"))


def test_the_real_recipe_makes_a_model_folder_from_nothing(empty, project):
    toy.write_data(empty / "data")
    write_roberta(empty / "roberta", load_tokenizer(project / "runs/vocabulary"))
    # The steps for names, values and reading level need other data, and have their own tests.
    lines = [line for line in read_lines(PROJECT / "recipe.txt") if not line.startswith(("#", "extras-"))]
    lines = [f"{re.sub(r'FacebookAI/[a-z-]+', 'roberta', line)} {TOY_OPTIONS[line.split()[0]]}" for line in lines]
    toy.write(empty / "recipe.txt", lines)
    empty.run("all --recipe recipe.txt")

    assert len(read_lines(empty / "runs/finished.txt")) == len(lines)
    assert all((empty / "model" / name).stat().st_size for name in DECIDE_SCORES)
    assert set(read_json(empty / "model/config.json")["komefurui"]["thresholds"]) == {"lenient", "normal", "strict"}
    assert len(read_json(empty / "results/levers.json")["models"]) == " ".join(lines).count("--model")


def test_all_runs_a_recipe_and_resumes_after_a_failure(empty, capsys):
    toy.write_data(empty / "data")
    start = ["# Labels first.", "labels --own own", "vocabulary --size 250"]
    toy.write(empty / "recipe.txt", [*start, "vocabulary --name small --size 20"])
    with pytest.raises(ValueError, match="20 pieces"):
        empty.run("all --recipe recipe.txt")
    capsys.readouterr()

    toy.write(empty / "recipe.txt", [*start, "lists --tokenizer {runs}/vocabulary --lists own"])
    empty.run("all --recipe recipe.txt")
    assert re.findall(r"^> (\w+)", capsys.readouterr().out, re.MULTILINE) == ["lists"]
    assert read_lines(empty / "own/black-words.txt")
