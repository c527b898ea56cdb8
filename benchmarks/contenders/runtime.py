"""The bare encoder in ONNX Runtime: int8 with a scale per channel, in sorted batches of eight."""

import os
from typing import Any

import numpy as np
import onnxruntime
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from onnxruntime.transformers.optimizer import optimize_model
from timing import JOB, report
from transformers import AutoConfig, AutoModel, AutoTokenizer

BATCH = 8
INPUTS = ["input_ids", "attention_mask"]


class States(torch.nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.model = AutoModel.from_pretrained(JOB["encoder"], attn_implementation="eager")

    def forward(self, ids: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        return self.model(input_ids=ids, attention_mask=mask).last_hidden_state


def load() -> Any:
    tokenizer = AutoTokenizer.from_pretrained(JOB["encoder"])
    config = AutoConfig.from_pretrained(JOB["encoder"])
    sample = tokenizer(["One text", "A longer text to pad"], padding=True, return_tensors="pt")
    torch.onnx.export(
        States().eval(),
        tuple(sample[name] for name in INPUTS),
        "float.onnx",
        input_names=INPUTS,
        dynamic_axes={name: {0: "texts", 1: "tokens"} for name in INPUTS},
        dynamo=False,
    )
    sizes = config.num_attention_heads, config.hidden_size
    optimize_model("float.onnx", "bert", *sizes, opt_level=0).save_model_to_file("fused.onnx")
    quantize_dynamic(
        "fused.onnx",
        "int8.onnx",
        per_channel=True,
        weight_type=QuantType.QInt8,
        extra_options={"DefaultTensorType": 1},
    )
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = int(os.environ["OMP_NUM_THREADS"])
    return tokenizer, onnxruntime.InferenceSession("int8.onnx", options)


def predict(loaded: Any) -> list[str]:
    tokenizer, session = loaded
    tokens = sorted(tokenizer(JOB["test"], truncation=True)["input_ids"], key=len)
    for start in range(0, len(tokens), BATCH):
        batch = tokenizer.pad({"input_ids": tokens[start : start + BATCH]}, return_tensors="np")
        session.run(None, {name: batch[name].astype(np.int64) for name in INPUTS})[0].mean(1)
    return []


report(lambda loaded: loaded, predict, load)
