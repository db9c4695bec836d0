"""Parses one step's command line and runs it."""

import argparse
import importlib
from collections.abc import Sequence
from pathlib import Path

from .files import PROJECT
from .steps import STEPS


class HelpFormatter(argparse.ArgumentDefaultsHelpFormatter, argparse.RawDescriptionHelpFormatter):
    """Shows defaults and keeps the layout of a step's description."""


def run_step(arguments: Sequence[str]) -> None:
    listing = "\n".join(f"  {name:17}{summary}" for name, (_, summary) in STEPS.items())
    chooser = argparse.ArgumentParser("komefurui_training", epilog=f"steps:\n{listing}", formatter_class=HelpFormatter)
    chooser.add_argument("step", choices=STEPS, metavar="STEP", help="STEP --help lists its options")
    name = chooser.parse_args(arguments[:1]).step

    # Imported on demand, so that a step needs only its own libraries.
    step = importlib.import_module(f".{STEPS[name][0]}", __package__)
    parser = argparse.ArgumentParser(f"{chooser.prog} {name}", description=step.__doc__, formatter_class=HelpFormatter)
    parser.add_argument(
        "--data", type=Path, default=PROJECT / "runs/data", help="holds watch/, corpus/, labels/ and public/"
    )
    parser.add_argument("--runs", type=Path, default=PROJECT / "runs", help="where steps keep their outputs")
    parser.add_argument("--seed", type=int, default=0, help="seeds every random choice")
    step.add_arguments(parser)
    step.run(parser.parse_args(arguments[1:]))
