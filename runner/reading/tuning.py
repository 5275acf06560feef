"""Adds what training/tune.py taught MiniLM to the downloaded model, in memory.

The lesson is kept as a low-rank change to each weight matrix (LoRA), which is a tenth of the model's size.
"""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import numpy_helper

Arrays = dict[str, NDArray[Any]]

_LEVELS = 64  # each way from zero; with more, the sums overflow on processors that lack VNNI


def arrays_in(model: onnx.ModelProto) -> Arrays:
    return {it.name: numpy_helper.to_array(it) for it in model.graph.initializer}


def matrices_in(model: onnx.ModelProto) -> dict[str, str]:
    """The stored name of each weight matrix, by its place: "encoder.layer.0.output.dense"."""
    return {
        ".".join(node.name.split("/")[1:-1]): node.input[1].removesuffix("_quantized")
        for node in model.graph.node
        if node.op_type == "MatMulInteger"
    }


def unquantized(arrays: Arrays, name: str) -> NDArray[np.float32]:
    steps = arrays[f"{name}_quantized"].astype(np.float32) - arrays[f"{name}_zero_point"]
    return np.asarray(steps * arrays[f"{name}_scale"], dtype=np.float32)


def tuned(weights: Path, learned: Arrays) -> bytes:
    model = onnx.load_model_from_string(weights.read_bytes())
    arrays = arrays_in(model)
    changed = {name: it.astype(np.float32) for name, it in learned.items() if name in arrays}
    for place, name in matrices_in(model).items():
        down, up = (learned[f"{place}.{half}"].astype(np.float32) for half in ("down", "up"))
        matrix = unquantized(arrays, name) + down @ up
        changed[f"{name}_scale"] = scale = np.abs(matrix).max(axis=0) / _LEVELS
        changed[f"{name}_quantized"] = np.rint(matrix / scale).astype(np.int8)
    for stored in model.graph.initializer:
        if stored.name in changed:
            stored.CopyFrom(numpy_helper.from_array(changed[stored.name], stored.name))
    return bytes(model.SerializeToString())
