"""Each step is a module here with `add_arguments(parser)` and `run(args)`, and one line in STEPS."""

STEPS = {
    "labels": "gather every label and split off the validation rows",
    "pretrain": "masked-LM training, from scratch or from a checkpoint",
    "finetune": "train an encoder on labelled rows",
}
