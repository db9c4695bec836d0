"""Softmax Response against Deep Gamblers."""

from statistics import mean
from typing import Any

from .page import COLOURS, Report, blocks, notes, panels, percent, table

METHODS = {"deep_gamblers": "DG", "softmax_response": "SR"}
MEASURES = {"accuracy": "Accuracy", "precision": "Precision", "recall": "Recall", "f1": "F1"}


def coverage_table(results: dict[str, Any], measure: str) -> str:
    columns = {
        f"{name} {short}": result[method] for name, result in results.items() for method, short in METHODS.items()
    }
    lines = (
        [percent(each[0]["coverage"], 0), *(figures[measure] for figures in each)]
        for each in zip(*columns.values(), strict=True)
    )
    return table([f"{MEASURES[measure]} at", *columns], lines)


def plot(report: Report, results: dict[str, Any]) -> str:
    figure, (by_coverage, by_reward) = panels(1, 2, 4.5, 3.6)
    for (name, result), colour in zip(results.items(), COLOURS, strict=False):
        for (method, short), style in zip(METHODS.items(), ("-", "--"), strict=True):
            points = [(100 * line["coverage"], line["accuracy"]) for line in result[method]]
            by_coverage.plot(*zip(*points, strict=True), style, color=colour, label=f"{name} {short}")
        search = {line["reward"]: line["accuracy"] for line in result["reward_search"]}
        by_reward.plot(list(search), list(search.values()), color=colour)
        by_reward.plot(result["reward"], search[result["reward"]], "o", color=colour)
    by_coverage.set(xlabel="Coverage (%)", ylabel="Accuracy", title="Test rows")
    by_coverage.invert_xaxis()
    by_reward.set(xlabel="Reward o (dot: chosen)", ylabel="Mean accuracy over coverages", title="Validation rows")
    # At o = 1 a model can abstain on everything, and that one point would flatten the rest.
    chosen = [
        line["accuracy"] for r in results.values() for line in r["reward_search"] if line["reward"] == r["reward"]
    ]
    by_reward.set_ylim(min(chosen) - 0.05, max(chosen) + 0.01)
    figure.legend(loc="outside lower center", ncols=len(results), frameon=False)
    return report.plot("abstention", figure, "Accuracy by coverage, and the search for the reward")


def section(report: Report) -> str:
    results = report.by_encoder("abstention")
    first = next(iter(results.values()))
    rows, settings = first["rows"], first["settings"]
    summaries = (
        [
            name,
            result["parameters"],
            *(f"{result[setting]:g}" for setting in ("learning_rate", "reward")),
            *(mean(line["accuracy"] for line in result[method]) for method in METHODS),
        ]
        for name, result in results.items()
    )
    return blocks(
        "## Softmax Response against Deep Gamblers",
        "Nagao, Tamura and Katsurai, *Effective Language Representations for Danmaku Comment Classification in "
        "Nicovideo*, the Nicopedia BERT paper. The shipped BERT starts from danmaku-4x256, danmaku-6x512 is a larger "
        "one made the same way, and xlm-roberta-base is the general-purpose encoder.",
        "`abstention` repeats the paper's experiment for each pre-trained encoder. These are not the "
        f"shipped model: they learn from {sum(rows['train'].values()):,} pseudo-labels alone (the topic of a post's "
        f"video, thread or search; only {min(rows['train'].values())} for the rarest topic), in "
        f"{settings['epochs']:g} epochs of {settings['per_topic']:,} posts a topic. Softmax Response (SR) ranks by "
        "the highest topic probability. Deep Gamblers (DG) ranks by the probability of abstaining, and uses "
        f"cross-entropy for the first {percent(settings['warm_up'], 0)} of its run. A higher reward o abstains less: "
        "that is the paper's equation, and the reverse of its prose.",
        f"On {rows['validation']} validation rows the four measures vote for the learning rate, then for o. The "
        f"tables are of the {rows['test']:,} rows of `test-topics.jsonl` agreed to be on one of the paper's six "
        "topics, with macro averages. Each column is one run, and differences of 0.01 are within the sampling error.",
        table(["Encoder", "Parameters", "Learning rate", "Reward o", "Mean accuracy: DG", "SR"], summaries),
        notes(results),
        plot(report, results),
        *(coverage_table(results, measure) for measure in MEASURES),
    )
