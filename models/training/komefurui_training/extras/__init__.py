"""extras.onnx: a second small BERT for names, values and reading level, and the steps that make it."""

STEPS = {
    "extras-labels": ("extras.labels", "gather the labels for names, values and reading level"),
    "extras-texts": ("extras.texts", "collect texts, some with swapped names, for the extras' teachers to label"),
    "extras-finetune": ("extras.finetune", "train an encoder on names, values and reading level"),
    "extras-distil": ("extras.distil", "train the small BERT of extras.onnx on such teachers' scores"),
    "extras-export": ("extras.export", "quantize that BERT into the model folder, and set the reading levels"),
    "extras-evaluate": ("extras.evaluate", "measure `komefurui classify --all` on the test parts"),
}
