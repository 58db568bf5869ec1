import json
import math
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy
import pytest
from safetensors.numpy import load_file, save_file

from salesagent.local import conversion, encoders
from salesagent.local.home import StartupError

WIDTH = 32
VOCABULARY = ["[UNK]", "frete", "grátis", "prazo"]


@pytest.fixture
def model(tmp_path):
    """A BERT cross-encoder of one layer, with random weights."""
    random, layer = numpy.random.default_rng(1), "bert.encoder.layer.0"
    shapes = {f"bert.embeddings.{part}_embeddings.weight": (8, WIDTH) for part in ("word", "position", "token_type")}
    dense = [f"{layer}.attention.self.{part}" for part in ("query", "key", "value")]
    dense += [f"{layer}.{part}.dense" for part in ("attention.output", "intermediate", "output")]
    for name in [*dense, "bert.pooler.dense"]:
        shapes |= {f"{name}.weight": (WIDTH, WIDTH), f"{name}.bias": (WIDTH,)}
    for name in ("bert.embeddings", f"{layer}.attention.output", f"{layer}.output"):
        shapes |= {f"{name}.LayerNorm.weight": (WIDTH,), f"{name}.LayerNorm.bias": (WIDTH,)}
    shapes |= {"classifier.weight": (1, WIDTH), "classifier.bias": (1,)}
    config = {"model_type": "bert", "hidden_act": "gelu", "layer_norm_eps": 1e-12}
    config |= {"num_hidden_layers": 1, "num_attention_heads": 1}
    words = {"type": "WordLevel", "unk_token": "[UNK]", "vocab": {word: i for i, word in enumerate(VOCABULARY)}}
    (folder := tmp_path / "model").mkdir()
    (folder / "config.json").write_text(json.dumps(config))
    tokenizer = {"version": "1.0", "model": words, "pre_tokenizer": {"type": "Whitespace"}}
    (folder / "tokenizer.json").write_text(json.dumps(tokenizer))
    weights = {name: random.normal(0, 0.4, shape).astype("float32") for name, shape in shapes.items()}
    save_file(weights, folder / "model.safetensors")
    return folder


def reference_score(model, ids, types):
    """BERT as its paper has it."""
    weights = {name.removeprefix("bert."): value for name, value in load_file(model / "model.safetensors").items()}

    def dense(x, name):
        return x @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]

    def norm(x, name):
        x = (x - x.mean(-1, keepdims=True)) / x.std(-1, keepdims=True)
        return x * weights[f"{name}.LayerNorm.weight"] + weights[f"{name}.LayerNorm.bias"]

    rows, at = {"word": ids, "position": list(range(len(ids))), "token_type": types}, "encoder.layer.0"
    x = norm(sum(weights[f"embeddings.{part}_embeddings.weight"][rows[part]] for part in rows), "embeddings")
    query, key, value = (dense(x, f"{at}.attention.self.{part}") for part in ("query", "key", "value"))
    attention = numpy.exp(query @ key.T / math.sqrt(WIDTH))
    attended = attention / attention.sum(-1, keepdims=True) @ value
    x = norm(x + dense(attended, f"{at}.attention.output.dense"), f"{at}.attention.output")
    wide = dense(x, f"{at}.intermediate.dense")
    x = norm(x + dense(wide * (1 + numpy.vectorize(math.erf)(wide / 2**0.5)) / 2, f"{at}.output.dense"), f"{at}.output")
    return 1 / (1 + math.exp(-dense(numpy.tanh(dense(x[0], "pooler.dense")), "classifier")[0]))


def test_a_converted_model_scores_as_its_weights_say(model, tmp_path):
    score = encoders.load_scorer(str(model), tmp_path)
    assert score("prazo", "frete grátis") == pytest.approx(reference_score(model, [3, 1, 2], [0, 1, 1]), abs=0.02)
    assert score("frete grátis", "prazo") == pytest.approx(reference_score(model, [1, 2, 3], [0, 0, 1]), abs=0.02)


def test_those_who_start_together_get_one_whole_model_that_needs_no_source_again(model, tmp_path):
    with ThreadPoolExecutor() as pool:
        [folder] = set(pool.map(lambda _: conversion.install(str(model), tmp_path), range(3)))
    assert [path for path in folder.parent.iterdir() if path.is_dir()] == [folder]
    (model / "model.safetensors").unlink()
    assert len(encoders.load_embedder(str(model), tmp_path)("frete grátis")) == WIDTH


def test_a_conversion_that_was_cut_short_is_done_again(model, tmp_path):
    folder = conversion.install(str(model), tmp_path)
    (folder.rename(Path(f"{folder}.new")) / "model.bin").write_bytes(b"half")
    assert len(encoders.load_embedder(str(model), tmp_path)("frete")) == WIDTH


def test_a_model_of_another_kind_is_refused_by_name(model, tmp_path):
    (model / "config.json").write_text('{"model_type": "gpt2"}')
    with pytest.raises(StartupError, match="only BERT and XLM-RoBERTa"):
        conversion.install(str(model), tmp_path)


def test_an_embeddings_model_is_no_reranker(model, tmp_path):
    weights = load_file(model / "model.safetensors")
    save_file({name: weights[name] for name in weights if "classifier" not in name}, model / "model.safetensors")
    with pytest.raises(StartupError, match="not a cross-encoder"):
        encoders.load_scorer(str(model), tmp_path)
