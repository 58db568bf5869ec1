"""Download a BERT or XLM-RoBERTa model and convert it for CTranslate2, whose own converter needs PyTorch."""

import fcntl
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any
from urllib.parse import quote

from salesagent.local.home import StartupError
from salesagent.local.process import CODE_ROOT

DOWNLOAD_SECONDS = 3600
# Raise it when what is written changes, so that models are converted again.
_FORMAT = 1


def install(name: str, cache: Path) -> Path:
    """The converted model's folder, made the first time. `name` is a model on Hugging Face, or a folder."""
    folder = cache / "salesagent" / f"models-{_FORMAT}" / quote(name, safe="")
    if folder.exists():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with Path(f"{folder}.lock").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if folder.exists():
            return folder
        try:
            # In a process of its own, so that the full-size weights leave memory with it. It holds the lock too, in
            # case it outlives this one.
            done = subprocess.run(
                [sys.executable, "-m", __name__, name, folder],
                cwd=CODE_ROOT,
                env={"HF_HOME": str(cache / "huggingface"), "HF_HUB_DISABLE_TELEMETRY": "1", **os.environ},
                pass_fds=[lock.fileno()],
                capture_output=True,
                text=True,
                timeout=DOWNLOAD_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise StartupError(f"Could not get the model {name}: it took too long") from None
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2] or f"the converter ended with code {done.returncode}"
        raise StartupError(f"Could not get the model {name}: {cause}")
    return folder


def _convert(name: str, folder: Path) -> None:
    """The folder appears whole or not at all."""
    import numpy
    from huggingface_hub import hf_hub_download
    from safetensors.numpy import load_file

    def source(file: str) -> Path:
        return Path(name, file) if Path(name).is_absolute() else Path(hf_hub_download(name, file))

    config = json.loads(source("config.json").read_bytes())
    if config.get("model_type") not in ("bert", "xlm-roberta") or config.get("hidden_act") != "gelu":
        raise ValueError("only BERT and XLM-RoBERTa models can run here")
    tokenizer = json.loads(source("tokenizer.json").read_bytes()) | {"padding": None, "truncation": None}
    weights = {
        key.removeprefix("bert.").removeprefix("roberta."): value.astype(numpy.float32, copy=False)
        for key, value in load_file(source("model.safetensors")).items()
    }
    draft = Path(f"{folder}.new")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir()
    _specification(config, weights).save(str(draft))
    # Written in one form, so that models with the same tokenizer can be seen to have it.
    (draft / "tokenizer.json").write_text(json.dumps(tokenizer, sort_keys=True))
    numpy.savez(draft / "head.npz", **_head(weights))
    for path in draft.iterdir():
        with path.open("rb") as file:
            os.fsync(file.fileno())
    draft.rename(folder)


def _head(weights: dict[str, Any]) -> dict[str, Any]:
    """A cross-encoder's two last layers, which CTranslate2 does not run. An embeddings model has none."""
    for hidden, output in (("classifier.dense", "classifier.out_proj"), ("pooler.dense", "classifier")):
        if f"{output}.weight" in weights:
            layers = {"hidden": hidden, "output": output}
            return {f"{to}_{part}": weights[f"{layers[to]}.{part}"] for to in layers for part in ("weight", "bias")}
    return {}


def _specification(config: dict[str, Any], weights: dict[str, Any]) -> Any:
    import numpy
    from ctranslate2 import specs

    def linear(target: Any, *names: str) -> None:
        target.weight = numpy.concatenate([weights[f"{name}.weight"] for name in names])
        target.bias = numpy.concatenate([weights[f"{name}.bias"] for name in names])

    def norm(target: Any, name: str) -> None:
        target.gamma, target.beta = weights[f"{name}.LayerNorm.weight"], weights[f"{name}.LayerNorm.bias"]

    encoder = specs.TransformerEncoderSpec(
        config["num_hidden_layers"],
        config["num_attention_heads"],
        pre_norm=False,
        activation=specs.Activation.GELU,
        layernorm_embedding=True,
        num_source_embeddings=2,
        embeddings_merge=specs.common_spec.EmbeddingsMerge.ADD,
    )
    encoder.scale_embeddings = False
    encoder.embeddings[0].weight = weights["embeddings.word_embeddings.weight"]
    encoder.embeddings[1].weight = weights["embeddings.token_type_embeddings.weight"]
    # RoBERTa counts positions from after its padding token's id.
    first = 0 if config["model_type"] == "bert" else config["pad_token_id"] + 1
    encoder.position_encodings.encodings = weights["embeddings.position_embeddings.weight"][first:]
    norm(encoder.layernorm_embedding, "embeddings")
    for number, layer in enumerate(encoder.layer):
        at = f"encoder.layer.{number}"
        linear(layer.self_attention.linear[0], *(f"{at}.attention.self.{part}" for part in ("query", "key", "value")))
        linear(layer.self_attention.linear[1], f"{at}.attention.output.dense")
        norm(layer.self_attention.layer_norm, f"{at}.attention.output")
        linear(layer.ffn.linear_0, f"{at}.intermediate.dense")
        linear(layer.ffn.linear_1, f"{at}.output.dense")
        norm(layer.ffn.layer_norm, f"{at}.output")
    model = specs.TransformerEncoderModelSpec(encoder)
    model.config.layer_norm_epsilon = config["layer_norm_eps"]
    # It is given ids, so the tokens' names would only take up memory.
    model.register_vocabulary([""] * len(encoder.embeddings[0].weight))
    model.validate()
    model.optimize("int8")
    return model


if __name__ == "__main__":
    try:
        _convert(sys.argv[1], Path(sys.argv[2]))
    except Exception as error:  # The libraries' exceptions share no base.
        sys.exit(" ".join(f"{type(error).__name__}: {error}".split()))
