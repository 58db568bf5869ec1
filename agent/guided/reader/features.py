"""A message as numbers: hashed character and word n-grams, and the kinds of word that it holds."""

import re
from functools import cache, lru_cache
from importlib.resources import files
from itertools import combinations, pairwise
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from agent.guided.reader.spelling import phrases, plain

SIZE = 2**14
DATA = files(__package__) / "data"

Features = tuple[NDArray[np.intp], NDArray[np.float32]]  # slots and their values


@cache
def concepts() -> dict[str, re.Pattern[str]]:
    """Words that mean alike in the three languages, so that an example in one teaches the others."""
    blocks = [block.strip().partition("\n") for block in (DATA / "concepts.txt").read_text("utf-8").split("\n\n")]
    return {name.strip("[]"): phrases(words) for name, _, words in blocks}


def letter_grams(text: str) -> set[str]:
    padded = f" {text} "
    return {padded[start : start + size] for size in (3, 4, 5) for start in range(len(padded) - size + 1)}


@lru_cache(maxsize=256)
def features(message: str) -> Features:
    text = re.sub(r"\d+", "0", plain(message))
    words = text.split()
    held = [name for name, pattern in concepts().items() if pattern.search(text)]
    groups = (
        (letter_grams(text), 1.0),
        ({f"w:{word}" for word in words} | {f"w:{a} {b}" for a, b in pairwise(["^", *words, "$"])}, 0.6),
        ({f"p:{a} {b}" for a, b in combinations(held, 2)}, 0.4),
    )
    vector = np.zeros(SIZE, np.float32)
    for grams, weight in groups:
        for gram in sorted(grams):
            vector[crc32(gram.encode()) % SIZE] += weight / len(grams) ** 0.5
    for name in held:
        vector[crc32(f"c:{name}".encode()) % SIZE] += 0.35
    slots = np.flatnonzero(vector)
    return slots, vector[slots]
