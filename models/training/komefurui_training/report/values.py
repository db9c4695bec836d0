"""Opinions and values: both stages as shipped, and the paper's concatenation with and without leakage."""

from .page import Report, blocks, percent, table

SPLITS = {"clean": "By series or video, then concatenated", "leaky": "Concatenated, then at random"}
PAPER_ACCURACY = {("clean", 1, 1): "0.405", ("leaky", 2, 1): "0.97", ("leaky", 2, 2): "0.99"}


def concatenation(report: Report) -> str:
    result = report.result("values")
    rows = {(row["split"], row["train_sentences"], row["test_sentences"]): row for row in result["rows"]}
    gain = rows["clean", 2, 1]["macro_f1"] - rows["clean", 1, 1]["macro_f1"]
    leak = rows["leaky", 2, 1]["macro_f1"] - rows["clean", 2, 1]["macro_f1"]
    return blocks(
        "### Concatenation",
        f"`values` fine-tunes {result['encoder']} on {result['train_opinions']:,} opinions or on their "
        f"{result['train_pairs']:,} pairs. Each figure is the mean of {len(result['rows'][0]['macro_f1_each'])} runs.",
        table(
            ["Split", "Sentences in training", "In testing", "Accuracy", "Macro F1", "Paper's accuracy"],
            (
                [SPLITS[key[0]], key[1], key[2], row["accuracy"], row["macro_f1"], PAPER_ACCURACY.get(key, "-")]
                for key, row in rows.items()
            ),
        ),
        f"On single sentences, concatenation changes macro F1 by {gain:+.3f} without leakage. Splitting after "
        f"concatenating adds {leak:+.3f}, because each test sentence was trained on in another pair. The paper does "
        "not say which it did; its figures stand beside the rows they resemble.",
    )


def section(report: Report) -> str:
    opinions, values = (report.result("extras")[name] for name in ("opinions", "values"))
    labellings = values["labellings"]
    return blocks(
        "## Opinions and values",
        report.extras_caveat(),
        "Han, Nishihara and Shan, *Human Values Estimation Based on Opinion Extraction Using BERT with News Articles*. "
        f"The first stage is the opinion kind: at normal strictness it has precision {opinions['precision']:.3f}, "
        f"recall {opinions['recall']:.3f} and F {opinions['f']:.3f} on `test.jsonl`. The paper has F 0.855 on "
        "editorials, where over a third of the sentences are opinions.",
        f"The second stage is measured on {values['rows']:,} single opinions from held-out series and videos, "
        f"model-labelled twice. The labellings agree on {percent(labellings['agreement'])} "
        f"(kappa {labellings['kappa']:.2f}).",
        table(
            ["Prediction", "Against", "Macro F1"],
            [
                ["Shipped", "The first labelling", values["macro_f1"]],
                ["Shipped", "The second labelling", values["macro_f1_second_labelling"]],
                ["Shipped", "The rows where both agree", values["macro_f1_where_agreed"]],
                ["The second labelling", "The first labelling", labellings["macro_f1"]],
            ],
        ),
        "The first row has a 95 % bootstrap interval of {:.3f} to {:.3f}, and by value: ".format(
            *values["macro_f1_interval"]
        )
        + ", ".join(f"{value} {f1:.2f}" for value, f1 in values["f1_by_value"].items())
        + ".",
        "Here and for the reading level, no test text is in fine-tuning or distillation. The unlabelled corpus does "
        "cover their series.",
        concatenation(report),
        "What differs from the paper:",
        "- Its editorials are not public, so the opinions are comments, labelled by "
        "`models/training/data/extras/DEFINITIONS.md`. *Other* is a sixth class.\n"
        "- An editorial has one value, which all its sentences inherit. Each comment has its own, so a document here "
        "is up to ten opinions with one value from one series or video.\n"
        "- The shipped model learns from single opinions and its teachers' scores, since a viewer's comments come "
        "one at a time.",
    )
