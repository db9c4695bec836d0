"""Each kind's precision against its recall."""

from .page import COLOURS, Report, blocks, panels

FILES = ("test", "test-rare")


def section(report: Report) -> str:
    curves = report.result("quality")["curves"]
    figure, axes = panels(2, 4, 2.5, 2.9)
    for panel, kind in zip(axes, curves["test"], strict=True):
        for name, colour in zip(FILES, COLOURS, strict=False):
            if curve := curves[name].get(kind):
                label = f"{name}: AP {curve['ap']:.2f}, n={curve['positives']}"
                panel.plot(curves["recall"], curve["precision"], color=colour, label=label)
                panel.plot(curve["normal"]["recall"], curve["normal"]["precision"], "o", color=colour)
        panel.set(title=kind, xlim=(0, 1.02), ylim=(0, 1.03))
        panel.legend(loc="upper left", bbox_to_anchor=(0, -0.1), fontsize=9, handlelength=0.8, frameon=False)
    figure.supxlabel("Recall")
    figure.supylabel("Precision")
    return blocks(
        "## Precision and recall of each kind",
        report.plot("kinds", figure, "Precision-recall curves of the eight kinds"),
        "A dot marks normal strictness, and n is the number of rows that have the kind: a curve on a few dozen is "
        "rough. Only `test` has natural class rates, so its precision is the one that a viewer meets. Toxic is "
        "flagged when abuse, rude or sexual is, so its dot can lie off its curve. Abuse has a low threshold on "
        "purpose, and a comment that is wrongly flagged as abuse is often toxic in another way.",
    )
