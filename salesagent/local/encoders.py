"""Run the local models. Only the process that serves them imports this."""

import ctypes
import hashlib
import os
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

import ctranslate2
import numpy
from tokenizers import CompiledTokenizer, Tokenizer, Truncation

from salesagent.local import conversion
from salesagent.local.home import StartupError

_MOST_TOKENS = 512
# By the digest of its file. One takes 300 MB, and the two default models have the same.
_tokenizers: dict[bytes, CompiledTokenizer] = {}


def _release_freed_memory() -> None:
    """glibc keeps for itself the 90 MB that loading the models frees. Other C libraries have no such call."""
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)


class _Encoder:
    def __init__(self, folder: Path) -> None:
        with (folder / "tokenizer.json").open("rb") as file:
            digest = hashlib.file_digest(file, "sha256").digest()
        if digest not in _tokenizers:
            _tokenizers[digest] = Tokenizer.from_file(folder / "tokenizer.json").compile()
        self._tokenizer = _tokenizers[digest]
        # On every core, it would slow the turn that waits for it.
        threads = min(max((os.cpu_count() or 1) // 2, 1), 4)
        self._model = ctranslate2.Encoder(str(folder), compute_type="int8", intra_threads=threads)
        _release_freed_memory()

    def __call__(self, text: str | tuple[str, str]) -> numpy.ndarray:
        """One row for each token."""
        tokens = self._tokenizer.encode(text, truncation=Truncation(_MOST_TOKENS))
        output = self._model.forward_batch([tokens.ids], token_type_ids=[tokens.type_ids])
        return numpy.array(output.last_hidden_state)[0]


def load_embedder(name: str, cache: Path) -> Callable[[str], list[float]]:
    encode = _Encoder(conversion.install(name, cache))

    @lru_cache(maxsize=512)  # Reading, knowledge and memory all ask about the same message.
    def embed(text: str) -> list[float]:
        mean = encode(text).mean(axis=0)
        return (mean / numpy.linalg.norm(mean)).tolist()

    return embed


def load_scorer(name: str, cache: Path) -> Callable[[str, str], float]:
    """A cross-encoder, which gives the probability that a passage answers a question."""
    folder = conversion.install(name, cache)
    with numpy.load(folder / "head.npz") as file:
        head = dict(file)
    if len(head.get("output_bias", ())) != 1:
        raise StartupError(f"{name} is not a cross-encoder with one score.")
    encode = _Encoder(folder)

    def score(question: str, passage: str) -> float:
        hidden = numpy.tanh(head["hidden_weight"] @ encode((question, passage))[0] + head["hidden_bias"])
        [logit] = head["output_weight"] @ hidden + head["output_bias"]
        return float(1 / (1 + numpy.exp(-float(logit))))

    return score
