"""The ONNX graphs that ship."""
