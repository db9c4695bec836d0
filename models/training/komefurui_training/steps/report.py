"""Writes DOCS/models.md, its plots, and the model folder's README.md, from the files in RESULTS.

A section whose figures have not been measured is left out, and named on the screen.
"""

import importlib
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from ..files import PROJECT, add_results_argument, write_lines
from ..model_folder import add_folder_argument
from ..report import SECTIONS, model_card
from ..report.page import NotMeasuredError, Report, blocks

INTRODUCTION = blocks(
    "# Models",
    "How well the shipped model does, and how it compares with the papers' methods. Each section names the step that "
    "measures it; [training.md](training.md) says how to run a step. The [model card](../models/komefurui/README.md) "
    "has the sources and limits.",
    "`python -m komefurui_training report` writes this page and the card from `models/training/results`. To change "
    "their words, edit `models/training/komefurui_training/report`.",
)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--docs", type=Path, default=PROJECT.parent.parent / "docs", help="where models.md goes")
    add_results_argument(parser)
    add_folder_argument(parser)


def measured(writers: Iterable[Callable[[Report], str]], report: Report) -> Iterator[str]:
    for write in writers:
        try:
            yield write(report)
        except NotMeasuredError as error:
            print(f"A section is left out: {error}")


def run(args: Namespace) -> None:
    report = Report(args.results, args.docs)
    # First, as it fails without the shipped model's own figures, and then nothing must be replaced.
    card = model_card.card(report, args.folder)
    modules = [importlib.import_module(f"..report.{name}", __package__) for name in SECTIONS]
    sections = measured((module.section for module in modules), report)
    additions = measured((module.card for module in modules if hasattr(module, "card")), report)
    write_lines(args.docs / "models.md", [blocks(INTRODUCTION, *sections)])
    write_lines(args.folder / "README.md", [blocks(card, *additions)])
