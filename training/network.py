"""MiniLM in PyTorch, frozen as it is downloaded, with a low-rank change to learn beside each matrix."""

from pathlib import Path

import numpy as np
import onnx
import torch
from torch import Tensor, nn
from torch.nn import functional

from runner.reading import tuning

RANK = 32
_LAYERS, _HEADS, _WIDTH = 6, 12, 384


class Student(nn.Module):
    def __init__(self, weights: Path, kinds: int) -> None:
        super().__init__()
        model = onnx.load(weights)
        arrays = tuning.arrays_in(model)
        stored = tuning.matrices_in(model) | {
            it: f"embeddings.{it}_embeddings.weight" for it in ("word", "position", "token_type")
        }
        self.frozen = {place: torch.tensor(tuning.unquantized(arrays, it)) for place, it in stored.items()}
        self.learned = {
            name: torch.tensor(it)
            for name, it in arrays.items()
            if name.endswith(("bias", "LayerNorm.weight"))
        }
        for place in tuning.matrices_in(model):
            inputs, outputs = self.frozen[place].shape
            self.learned[f"{place}.down"] = torch.randn(inputs, RANK) / inputs**0.5
            self.learned[f"{place}.up"] = torch.zeros(RANK, outputs)
        for head, shape in {
            "kinds": (kinds, 2 * _WIDTH),
            "fair": (6, 2 * _WIDTH),
            "ornament": (1, _WIDTH),
        }.items():
            self.learned[f"{head}.weight"] = torch.randn(shape) * 0.02
            self.learned[f"{head}.bias"] = torch.zeros(shape[0])
        for it in self.learned.values():
            it.requires_grad_()

    def resume(self, path: Path) -> None:
        with np.load(path) as stored:
            for name, it in self.learned.items():
                it.data.copy_(torch.tensor(stored[name]))

    def forward(self, pieces: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The three heads' sums, for lines padded with zeros."""
        real = pieces != 0
        rows = self.frozen["word"][pieces] + self.frozen["position"][: pieces.shape[1]]
        rows = self._norm("embeddings", rows + self.frozen["token_type"][0])
        for number in range(_LAYERS):
            rows = self._layer(f"encoder.layer.{number}", rows, real)
        mean = (rows * real[..., None]).sum(1) / real.sum(1, keepdim=True)
        whole = functional.dropout(torch.cat([rows[:, 0], mean], dim=1), 0.1, self.training)
        return self._head("kinds", whole), self._head("fair", whole), self._head("ornament", rows)[..., 0]

    def _layer(self, name: str, rows: Tensor, real: Tensor) -> Tensor:
        query, key, value = (
            self._linear(f"{name}.attention.self.{it}", rows).unflatten(2, (_HEADS, -1)).transpose(1, 2)
            for it in ("query", "key", "value")
        )
        seen = functional.scaled_dot_product_attention(query, key, value, real[:, None, None])
        rows = self._added(f"{name}.attention.output", seen.transpose(1, 2).flatten(2), rows)
        return self._added(
            f"{name}.output", functional.gelu(self._linear(f"{name}.intermediate.dense", rows)), rows
        )

    def _added(self, name: str, inner: Tensor, rows: Tensor) -> Tensor:
        return self._norm(name, rows + self._linear(f"{name}.dense", inner))

    def _linear(self, place: str, rows: Tensor) -> Tensor:
        flat, (down, up, bias) = (
            rows.flatten(0, 1),
            (self.learned[f"{place}.{it}"] for it in ("down", "up", "bias")),
        )
        return (
            torch.addmm(bias, flat, self.frozen[place]).addmm_(flat @ down, up).unflatten(0, rows.shape[:2])
        )

    def _norm(self, name: str, rows: Tensor) -> Tensor:
        weight, bias = (self.learned[f"{name}.LayerNorm.{it}"] for it in ("weight", "bias"))
        return functional.layer_norm(rows, (_WIDTH,), weight, bias, eps=1e-12)

    def _head(self, name: str, rows: Tensor) -> Tensor:
        return functional.linear(rows, self.learned[f"{name}.weight"], self.learned[f"{name}.bias"])
