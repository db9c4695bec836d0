"""What each encoder knows of comments before fine-tuning."""

from typing import Any

import numpy as np

from .page import Report, blocks, panels, percent, table


def unknown_table(results: dict[str, Any]) -> str:
    lines = (
        [
            f"{name} ({result['vocabulary']:,} pieces)",
            texts,
            f"{counts['tokens'] / counts['texts']:.1f}",
            f"{counts['unknown_tokens']:,} ({percent(counts['unknown_tokens'] / counts['tokens'], 2)})",
            f"{counts['texts_with_unknown']:,} ({percent(counts['texts_with_unknown'] / counts['texts'], 2)})",
        ]
        for name, result in results.items()
        for texts, counts in result["unknown"].items()
    )
    return table(["Vocabulary of", "Texts", "Tokens a text", "Unknown tokens", "Texts with one"], lines)


def maps(report: Report, results: dict[str, Any]) -> str:
    figure, axes = panels(1, len(results), 3.2, 3.8)
    for panel, (name, result) in zip(axes, results.items(), strict=True):
        for topic, points in result["map"].items():
            x, y = np.array([point.split(",") for point in points.split()], int).reshape(-1, 2).T
            panel.scatter(x, y, s=6, linewidths=0, label=topic)
        panel.set(title=f"{name}\nneighbours agree: {percent(result['neighbour_accuracy'], 0)}", xticks=[], yticks=[])
        panel.spines[:].set_visible(False)
    figure.legend(
        *axes[0].get_legend_handles_labels(), loc="outside lower center", ncols=6, frameon=False, markerscale=3
    )
    return report.plot("embeddings", figure, "t-SNE maps of comment embeddings, coloured by topic")


def section(report: Report) -> str:
    results = report.by_encoder("embeddings")
    # Encoders that share a vocabulary have the same counts.
    vocabularies = {str(result["unknown"]): (name, result) for name, result in reversed(results.items())}
    return blocks(
        "## Vocabulary and embeddings",
        "`embeddings` counts unknown tokens as the paper does, with every vocabulary behind the project's normaliser. "
        "The danmaku encoders share one vocabulary, learnt from a corpus that holds the training texts and no test "
        "series.",
        unknown_table(dict(sorted(vocabularies.values()))),
        "The t-SNE maps show the same test rows as the tables above, as mean-pooled states before any fine-tuning. "
        "The figure over each map is the five-fold accuracy of a vote among ten nearest neighbours, in the full space.",
        maps(report, results),
    )
