"""Runs MiniLM, which is downloaded once. The heavy imports wait until then."""

from __future__ import annotations

import hashlib
import os
import queue
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from runner.errors import LongOddsError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Vector = NDArray[np.float32]

Progress = Callable[[float], None]


@dataclass(frozen=True)
class File:
    name: str
    size: int  # bytes
    sha256: str


REPOSITORY = "Xenova/all-MiniLM-L6-v2"
REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
TOKENIZER = File(
    "tokenizer.json", 711_661, "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0"
)
WEIGHTS = File(
    "onnx/model_quantized.onnx",
    22_972_370,
    "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
)
PATIENCE = 10.0  # seconds without a chunk before a download is given up
_CHUNK = 128 * 1024  # the hub client's own 10 MB would make a slow line look like a stalled one
_LONGEST = 26  # tokens; time grows with length


@dataclass(frozen=True)
class Encoded:
    whole: Vector  # of unit length
    pieces: Vector  # a row of unit length for each piece of a word


class Network:
    """MiniLM's layers, as published or as we tuned them."""

    def __init__(self, model: Path | bytes) -> None:
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # read as the runtime loads
        import onnxruntime  # type: ignore[import-untyped]

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = 3  # errors only
        self._session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])

    def rows(self, pieces: Sequence[int]) -> Vector:
        """A row for each piece. One text at a time: in a batch, quantization lets each shift the others."""
        import numpy as np

        ids = np.array([pieces], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return np.asarray(self._session.run(None, inputs)[0][0])


class Encoder:
    def __init__(self, tokenizer: Path, weights: Path) -> None:
        from tokenizers import Tokenizer

        self.weights, self._network = weights, Network(weights)
        settings = Tokenizer.from_file(tokenizer)
        settings.padding = settings.truncation = None
        self._tokenizer = settings.compile()
        self.start, self.end = self._tokenizer.encode("").ids
        self.spell = lru_cache(maxsize=20_000)(self._spell)

    def _spell(self, word: str) -> tuple[int, ...]:
        """Its pieces in the model's English vocabulary."""
        return tuple(self._tokenizer.encode(word).ids[1:-1])

    def pieces(self, word: str) -> int:
        return len(self.spell(word))

    def embed(self, text: str) -> Vector:
        return self.encode(text).whole

    def encode(self, text: str) -> Encoded:
        import numpy as np

        *pieces, end = self._tokenizer.encode(text).ids
        rows = self._network.rows([*pieces[: _LONGEST - 1], end])
        mean, inner = rows.mean(axis=0), rows[1:-1] if len(rows) > 2 else rows
        whole = np.asarray(mean / np.linalg.norm(mean), dtype=np.float32)
        return Encoded(whole, inner / np.linalg.norm(inner, axis=1, keepdims=True))


def load_encoder(on_progress: Progress | None = None) -> Encoder:
    """Raises LongOddsError. `on_progress` is called in the caller's thread, and only for a download."""
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    os.environ["HF_HUB_DISABLE_XET"] = "1"  # plain HTTP reports its progress steadily
    try:
        paths = {file: path for file in (TOKENIZER, WEIGHTS) if (path := _cached(file))}
        if missing := [file for file in (TOKENIZER, WEIGHTS) if file not in paths]:
            paths |= _download(missing, on_progress or (lambda _: None))
        return Encoder(paths[TOKENIZER], paths[WEIGHTS])
    except (ImportError, OSError, RuntimeError) as error:
        raise _unavailable("can't be loaded on this computer") from error


def is_downloaded() -> bool:
    """Whether `load_encoder` would work with no network."""
    return all(_cached(file) for file in (TOKENIZER, WEIGHTS))


def _unavailable(reason: str) -> LongOddsError:
    return LongOddsError(
        f"The reader's language model {reason}, so the game is reading by grammar alone: "
        "plain commands such as “climb the wall” work best."
    )


def _cached(file: File) -> Path | None:
    from huggingface_hub import try_to_load_from_cache

    path = try_to_load_from_cache(REPOSITORY, file.name, revision=REVISION)
    return Path(path) if isinstance(path, str) and _is_whole(Path(path), file) else None


def _is_whole(path: Path, file: File) -> bool:
    with path.open("rb") as opened:
        return hashlib.file_digest(opened, "sha256").hexdigest() == file.sha256


def _download(files: list[File], on_progress: Progress) -> dict[File, Path]:
    """The hub client can retry for minutes, so it runs in a thread that we can stop waiting for."""
    news: queue.SimpleQueue[int | dict[File, Path] | Exception] = queue.SimpleQueue()

    def work() -> None:
        try:
            news.put({file: _fetch(file, news.put) for file in files})
        except Exception as error:
            news.put(error)

    threading.Thread(target=work, name="reader-download", daemon=True).start()
    total, received = sum(file.size for file in files), 0
    on_progress(0.0)
    while True:
        try:
            latest = news.get(timeout=PATIENCE)
        except queue.Empty:
            raise _unavailable("could not be downloaded (the model hub is not answering)") from None
        if isinstance(latest, Exception):
            raise _unavailable("could not be downloaded") from latest
        if isinstance(latest, dict):
            on_progress(1.0)
            return latest
        received += max(latest, 0)
        on_progress(min(received / total, 0.99))


def _fetch(file: File, on_bytes: Callable[[int], None]) -> Path:
    from huggingface_hub import constants, hf_hub_download, try_to_load_from_cache
    from huggingface_hub.utils import logging

    class Bar:
        """As much of a progress bar as the hub client uses."""

        def __init__(self, initial: int = 0, **_: object) -> None:
            on_bytes(initial)

        def __enter__(self) -> Self:
            return self

        def __exit__(self, *_: object) -> None:
            pass

        def update(self, size: int) -> None:
            on_bytes(size)

    logging.set_verbosity_error()  # type: ignore[no-untyped-call]
    constants.DOWNLOAD_CHUNK_SIZE = _CHUNK
    bar: Any = Bar
    damaged = isinstance(try_to_load_from_cache(REPOSITORY, file.name, revision=REVISION), str)
    path = Path(
        hf_hub_download(
            REPOSITORY, file.name, revision=REVISION, token=False, force_download=damaged, tqdm_class=bar
        )
    )
    if not _is_whole(path, file):
        raise ValueError(f"{file.name} is not the file that was published")
    return path
