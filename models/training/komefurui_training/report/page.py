"""What a section writes with: the measured results, Markdown tables, and plots."""

import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from PIL import Image

from ..files import read_json

PLOTS = "plots"
# Okabe and Ito's colours, which colour-blind readers can tell apart.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")


class NotMeasuredError(ValueError):
    """The step that measures a section's figures has not been run."""


@dataclass(frozen=True)
class Report:
    results: Path
    docs: Path

    def result(self, name: str) -> Any:
        """RESULTS/NAME.json"""
        path = self.results / f"{name}.json"
        if not path.exists():
            raise NotMeasuredError(f"there is no {path}")
        return read_json(path)

    def extras_caveat(self) -> str:
        """`extras-evaluate` needs labels that are not in the repository, so its figures may be of another version."""
        measured = self.result("extras")["version"]
        if not (self.results / "quality.json").exists() or measured == self.result("quality")["version"]:
            return ""
        return f"**The shipped model's figures in this section were measured on version `{measured}`, not this one.**"

    def by_encoder(self, experiment: str) -> dict[str, Any]:
        paths = sorted((self.results / experiment).glob("*.json"))
        if not paths:
            raise NotMeasuredError(f"there is nothing in {self.results / experiment}")
        return {path.stem: read_json(path) for path in paths}

    def plot(self, name: str, figure: Figure, description: str) -> str:
        """Saves the figure as a small PNG, and returns the Markdown that shows it."""
        drawn = io.BytesIO()
        figure.savefig(drawn, format="png", dpi=100)
        (self.docs / PLOTS).mkdir(parents=True, exist_ok=True)
        image = Image.open(drawn).convert("RGB").quantize(128, Image.Quantize.MAXCOVERAGE)
        image.save(self.docs / PLOTS / f"{name}.png", optimize=True)
        return f"![{description}]({PLOTS}/{name}.png)"


def panels(rows: int, columns: int, width: float = 3.0, height: float = 2.8) -> tuple[Figure, list[Axes]]:
    figure = Figure((width * columns, height * rows), layout="constrained")
    axes = list(figure.subplots(rows, columns, squeeze=False).flat)
    for each in axes:
        each.set_prop_cycle(color=COLOURS)
        each.spines[["top", "right"]].set_visible(False)
        each.grid(color="#e8e8e8")
    return figure, axes


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """A float gets three decimals, and a whole number its thousands commas."""

    def cell(value: object) -> str:
        return format(value, ".3f" if isinstance(value, float) else "," if isinstance(value, int) else "")

    return "\n".join(f"| {' | '.join(map(cell, row))} |" for row in (header, ["---"] * len(header), *rows))


def percent(share: float, decimals: int = 1) -> str:
    return f"{100 * share:.{decimals}f} %"


def notes(results: dict[str, Any]) -> str:
    """What was unusual about a run, where someone has added a `note` to its result."""
    return " ".join(f"{name} {result['note']}." for name, result in results.items() if "note" in result)


def blocks(*parts: str) -> str:
    """Headings, paragraphs, tables and plots, with blank lines between them."""
    return "\n\n".join(part for part in parts if part)
