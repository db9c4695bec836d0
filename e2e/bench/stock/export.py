"""Writes the graph of the benchmark's stock model: a BERT-base classifier, quantized as Hugging Face's q8 is.

Its 110 MB of weights are left out. Random ones time the same, so the benchmark makes its own.
"""

import json
import tempfile
from pathlib import Path

import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from transformers import BertConfig, BertForSequenceClassification

FOLDER = Path(__file__).parent
WEIGHTS = "model_quantized.onnx_data"
INPUTS = ["input_ids", "attention_mask"]
SMALLEST_MATRIX_BYTES = 100_000


def main() -> None:
    config = BertConfig(vocab_size=32_000, num_labels=17, attn_implementation="eager")
    model = BertForSequenceClassification(config).eval()
    example = torch.ones(2, 8, dtype=torch.long)
    with tempfile.TemporaryDirectory() as scratch:
        full, quantized = Path(scratch, "full.onnx"), Path(scratch, "quantized.onnx")
        axes = {name: {0: "batch", 1: "length"} for name in INPUTS}
        torch.onnx.export(
            model,
            (example, example),
            full,
            input_names=INPUTS,
            output_names=["logits"],
            dynamic_axes=axes,
            dynamo=False,
        )
        quantize_dynamic(full, quantized, weight_type=QuantType.QInt8)
        graph = FOLDER / "onnx" / "model_quantized.onnx"
        onnx.save(
            onnx.load(quantized),
            graph,
            save_as_external_data=True,
            location=WEIGHTS,
            size_threshold=SMALLEST_MATRIX_BYTES,
        )

    weights = graph.with_name(WEIGHTS)
    extra = {
        "transformers.js_config": {"use_external_data_format": {graph.name: 1}},
        "weight_bytes": weights.stat().st_size,
    }
    (FOLDER / "config.json").write_text(json.dumps({**config.to_diff_dict(), **extra}, indent=2) + "\n")
    weights.unlink()


if __name__ == "__main__":
    main()
