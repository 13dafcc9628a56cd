#!/usr/bin/env python3
"""Checks the sentence encoders against Hugging Face's, and times them beside PyTorch and ONNX Runtime.

Run it with a Python that has torch, transformers, onnx and onnxruntime, after `rulewright-cli encoder get` for both.
"""

import argparse
import json
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
import torch
from corpora import Rows, sample, write
from harness import CLI, print_table, run
from onnxruntime.transformers.optimizer import optimize_model
from transformers import AutoModel, AutoTokenizer

# Tweets with emoji, accents, Cyrillic, Chinese, and documents that must be cut short.
MIXTURE = {
    "tweeteval-emotion": 170,
    "de-germeval2018": 90,
    "banking77": 100,
    "ag-news-test": 80,
    "ru-cola": 20,
    "zh-waimai": 20,
    "es-fake-news": 10,
    "movies": 10,
}
# Name, most tokens, and whether it pools by the mean.
ENCODERS = [("sentence-transformers/all-MiniLM-L6-v2", 256, True), ("google-bert/bert-base-uncased", 512, False)]
INPUTS = ["input_ids", "attention_mask"]

Forward = Callable[[dict[str, Any]], Any]


class States(torch.nn.Module):  # type: ignore[misc]
    def __init__(self, model: Any) -> None:
        super().__init__()
        self.model = model

    def forward(self, input_ids: Any, attention_mask: Any) -> Any:
        return self.model(input_ids=input_ids, attention_mask=attention_mask).last_hidden_state


def with_torch(folder: str) -> Forward:
    model = States(AutoModel.from_pretrained(folder).eval())
    forward: Forward = torch.inference_mode()(
        lambda batch: model(*(torch.from_numpy(batch[name]) for name in INPUTS)).numpy()
    )
    return forward


def with_onnx(folder: str, scratch: Path) -> Forward:
    model = States(AutoModel.from_pretrained(folder, attn_implementation="eager")).eval()
    path = str(scratch / "model.onnx")
    example = (torch.ones(2, 8, dtype=torch.int64), torch.tril(torch.ones(2, 8, dtype=torch.int64), 5))
    axes = {name: {0: "batch", 1: "tokens"} for name in INPUTS}
    torch.onnx.export(model, example, path, input_names=INPUTS, dynamic_axes=axes, dynamo=False, opset_version=17)
    optimize_model(path, "bert").save_model_to_file(path)
    session = onnxruntime.InferenceSession(path)
    return lambda batch: session.run(None, {name: batch[name] for name in INPUTS})[0]


def embed(forward: Forward, tokeniser: Any, tokens: list[list[int]], by_mean: bool) -> tuple[Any, float]:
    """In batches of similar length and about 1,000 tokens, which waste less than a fixed number of texts does."""
    start = time.perf_counter()
    waiting = sorted(range(len(tokens)), key=lambda text: -len(tokens[text]))
    vectors: dict[int, Any] = {}
    while waiting:
        count = max(1, 1024 // len(tokens[waiting[0]]))
        texts, waiting = waiting[:count], waiting[count:]
        batch = tokeniser.pad({"input_ids": [tokens[text] for text in texts]}, return_tensors="np")
        states = forward(batch)
        pooled = (states * batch["attention_mask"][..., None]).sum(axis=1) if by_mean else states[:, 0]
        vectors.update(zip(texts, pooled, strict=True))
    return np.array([vectors[text] for text in range(len(tokens))]), time.perf_counter() - start


def unit(vectors: Any) -> Any:
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def measure(name: str, most_tokens: int, by_mean: bool, rows: Rows, scratch: Path) -> list[list[str]]:
    folder = next(
        entry["path"] for entry in run(CLI, "encoder", "list", "--json")[0]["encoders"] if entry["name"] == name
    )
    tokeniser = AutoTokenizer.from_pretrained(folder)
    tokens = tokeniser([text for text, _ in rows], truncation=True, max_length=most_tokens)["input_ids"]
    reference, torch_seconds = embed(with_torch(folder), tokeniser, tokens, by_mean)
    onnx_seconds = embed(with_onnx(folder, scratch), tokeniser, tokens, by_mean)[1]
    table = []
    for precision in ("float", "int8"):
        options = ("--encoder", name, "--precision", precision, "--json", "-o", scratch / "vectors.jsonl")
        seconds = run(CLI, "encoder", "embed", write(scratch / "texts.csv", rows), *options)[0]["encoding_seconds"]
        with (scratch / "vectors.jsonl").open(encoding="utf-8", newline="\n") as file:
            ours = [json.loads(line) for line in file]
        cosines = (unit(np.array([line["vector"] for line in ours])) * unit(reference)).sum(axis=1)
        equal = sum(line["tokens"] == ids for line, ids in zip(ours, tokens, strict=True))
        times = [f"{each:.2f}" for each in (seconds, torch_seconds, onnx_seconds)]
        ratio = min(torch_seconds, onnx_seconds) / seconds
        table.append(
            [name, precision, str(equal), f"{cosines.min():.5f}", f"{cosines.mean():.5f}", *times, f"{ratio:.2f}×"]
        )
    return table


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="a part of one encoder's name")
    only = parser.parse_args().only
    rows = [(text, name) for name, count in MIXTURE.items() for text, _ in sample(name, count)]
    with tempfile.TemporaryDirectory() as scratch:
        table = [line for each in ENCODERS if only in each[0] for line in measure(*each, rows, Path(scratch))]
    headings = [
        "Encoder",
        "Precision",
        "Equal tokens",
        "Least cosine",
        "Mean cosine",
        "Seconds",
        "PyTorch",
        "ONNX Runtime",
    ]
    print_table([*headings, "Ratio"], table)


if __name__ == "__main__":
    main()
