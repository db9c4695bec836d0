"""The path that ships, in order. A step is a module with `add_arguments(parser)` and `run(args)`."""

from .. import extras, papers

STEPS = {
    "archive": ("steps.archive", "build the data folder from a clone of the public archive"),
    "labels": ("steps.labels", "join the labels of texts alone, and split off their validation rows"),
    "texts": ("steps.texts", "gather the texts to learn from, with every label that they have"),
    "pretrain": ("steps.pretrain", "masked-LM training, from scratch or from a checkpoint"),
    "teach": ("steps.teach", "train a teacher that reads windows of a video, and have it score the texts"),
    "score": ("steps.score", "have a BERT that reads one text at a time score the texts"),
    "distil": ("steps.distil", "train the small BERT on those scores and the labels"),
    "fast": ("steps.fast", "train the fast layer on the small BERT's scores"),
    "export": ("steps.export", "quantize both into the model folder, and choose which texts reach BERT"),
    "context": ("context.step", "fit the context stage to the validation videos, and set the thresholds"),
    "evaluate": ("steps.evaluate", "measure the built command line on whole videos, topics and sorts"),
    "report": ("steps.report", "write docs/models.md and the model card from the results"),
    "pick": ("steps.pick", "choose the stretches of comments most worth labelling next"),
    "keys": ("steps.keys", "store a data folder's labels in the project, without their texts"),
    **extras.STEPS,
    **papers.STEPS,
}
"""Each step's module and summary."""
