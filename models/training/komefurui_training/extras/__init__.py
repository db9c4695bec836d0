"""Names, values and reading level: the labels and the model behind extras.onnx."""
