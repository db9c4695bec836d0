"""The model report and card. A section is a module here with `section(report)`, and one line in SECTIONS."""

SECTIONS = (
    "quality",
    "context",
    "texts",
    "stack",
    "abstention",
    "encoders",
    "sentiment",
    "names",
    "values",
    "easy_japanese",
)
