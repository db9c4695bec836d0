"""Transfer to sentiment."""

from .page import Report, blocks, notes, table

TASKS = {"wrime_five": "WRIME, 5 classes", "wrime_three": "WRIME, 3 classes", "hotel_reviews": "JRTE, 3 classes"}


def section(report: Report) -> str:
    results = report.by_encoder("sentiment")
    first = next(iter(results.values()))
    tweets, reviews = (first["tasks"][task]["rows"] for task in ("wrime_five", "hotel_reviews"))
    lines = (
        [title, name, *(result["tasks"][task][measure] for measure in ("accuracy", "f1", "mae", "qwk"))]
        for task, title in TASKS.items()
        for name, result in results.items()
    )
    return blocks(
        "## Sentiment transfer",
        f"`sentiment` fine-tunes each encoder for {first['epochs']:g} epochs, once, and chooses the learning rate by "
        "QWK on development rows. Both sets were labelled by people and are for non-commercial use, so nothing "
        f"trained on them ships. JRTE is hotel reviews ({reviews['train']:,} training and {reviews['test']:,} test "
        f"rows). WRIME is tweets ({tweets['train']:,} and {tweets['test']:,}). Our copy has only version 1's emotions "
        "and no training split, so polarity is derived from the readers' emotions and these figures do not compare "
        "with the paper's.",
        table(["Task", "Encoder", "Accuracy", "Macro F1", "MAE", "QWK"], lines),
        notes(results),
    )
