#!/usr/bin/env python3
"""Checks each architecture's tokens and layers against Hugging Face's, and times it beside ONNX Runtime, both in int8.

Run it with a Python that has torch, transformers, onnx and onnxruntime, after `rulewright-cli encoder get` for each.
"""

import argparse
import json
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime
import torch
from corpora import sample, write
from harness import CLI, encoder_folder, print_table, run
from onnxruntime.quantization import quantize_dynamic
from onnxruntime.transformers.optimizer import optimize_model
from transformers import AutoModel, AutoTokenizer

# Tweets with emoji, accents, Cyrillic, Chinese, and documents that must be cut short.
MIXTURE = {
    "tweeteval-emotion": 130,
    "crisislex-t26": 60,
    "de-germeval2018": 80,
    "banking77": 70,
    "ag-news-test": 80,
    "ru-cola": 30,
    "zh-waimai": 30,
    "es-fake-news": 10,
    "movies": 10,
}
MOST_TOKENS = {
    "sentence-transformers/all-MiniLM-L6-v2": 256,
    "sentence-transformers/all-mpnet-base-v2": 384,
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2": 128,
    "FacebookAI/roberta-base": 512,
    "FacebookAI/xlm-roberta-base": 512,
}
INPUTS = ["input_ids", "attention_mask"]
STREAMS = 2
TRIES = 2

Batch = dict[str, Any]


class States(torch.nn.Module):  # type: ignore[misc]
    def __init__(self, model: Any) -> None:
        super().__init__()
        self.model = model

    def forward(self, input_ids: Any, attention_mask: Any) -> Any:
        return self.model(input_ids=input_ids, attention_mask=attention_mask).last_hidden_state


def batches_of(tokeniser: Any, tokens: list[list[int]]) -> list[tuple[list[int], Batch]]:
    """Of similar length and about 500 tokens, which waste less than a fixed number of texts does."""
    waiting = sorted(range(len(tokens)), key=lambda text: -len(tokens[text]))
    batches = []
    while waiting:
        count = max(1, 512 // len(tokens[waiting[0]]))
        texts, waiting = waiting[:count], waiting[count:]
        padded = tokeniser.pad({"input_ids": [tokens[text] for text in texts]}, return_tensors="np")
        batches.append((texts, {name: padded[name] for name in INPUTS}))
    return batches


def layers_by_torch(model: Any, batches: list[tuple[list[int], Batch]]) -> Any:
    """Texts × layers × width, summed over tokens."""
    vectors: dict[int, Any] = {}
    for texts, batch in batches:
        with torch.inference_mode():
            output = model(**{name: torch.from_numpy(batch[name]) for name in INPUTS}, output_hidden_states=True)
        states = torch.stack(output.hidden_states[1:], dim=1).numpy()
        vectors.update(zip(texts, (states * batch["attention_mask"][:, None, :, None]).sum(axis=2), strict=True))
    return np.array([vectors[text] for text in sorted(vectors)])


def quantised_session(model: Any, scratch: Path) -> Any:
    floats, integers = str(scratch / "float.onnx"), str(scratch / "int8.onnx")
    example = (torch.full((2, 8), 5), torch.tril(torch.ones(2, 8, dtype=torch.int64), 5))
    axes = {name: {0: "batch", 1: "tokens"} for name in INPUTS}
    torch.onnx.export(
        States(model).eval(), example, floats, input_names=INPUTS, dynamic_axes=axes, dynamo=False, opset_version=17
    )
    optimize_model(floats, "bert").save_model_to_file(floats)
    quantize_dynamic(floats, integers, extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT})
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # A stream for each core is faster than one on all.
    return onnxruntime.InferenceSession(integers, options)


def seconds_by_onnx(session: Any, batches: list[tuple[list[int], Batch]]) -> float:
    start = time.perf_counter()
    with ThreadPoolExecutor(STREAMS) as pool:
        list(pool.map(lambda each: session.run(None, each[1])[0].sum(axis=1), batches))
    return time.perf_counter() - start


def unit(vectors: Any) -> Any:
    return vectors / np.linalg.norm(vectors, axis=-1, keepdims=True)


def measure(name: str, texts: list[str], scratch: Path) -> list[str]:
    tokeniser = AutoTokenizer.from_pretrained(encoder_folder(name))
    model = AutoModel.from_pretrained(encoder_folder(name), attn_implementation="eager").eval()
    tokens = tokeniser(texts, truncation=True, max_length=MOST_TOKENS[name])["input_ids"]
    batches = batches_of(tokeniser, tokens)
    file = write(scratch / "texts.csv", [(text, "ab"[place % 2]) for place, text in enumerate(texts)])
    command = (CLI, "encoder", "embed", file, "--encoder", name, "--json", "-o", scratch / "vectors.jsonl")
    run(*command, "--layers")
    with (scratch / "vectors.jsonl").open(encoding="utf-8", newline="\n") as lines:
        ours = [(line["tokens"], np.array(line["layers"])) for line in map(json.loads, lines)]
    equal = sum(own == ids for (own, _), ids in zip(ours, tokens, strict=True))
    cosines = (unit(np.array([layers for _, layers in ours])) * unit(layers_by_torch(model, batches))).sum(axis=-1)
    session = quantised_session(model, scratch)
    tries = [(run(*command)[0]["encoding_seconds"], seconds_by_onnx(session, batches)) for _ in range(TRIES)]
    seconds, peer = np.min(tries, axis=0)
    agreement = [str(equal), f"{cosines.min():.4f}", f"{cosines.mean(axis=0).min():.4f}"]
    return [name.split("/")[1], *agreement, f"{seconds:.2f}", f"{peer:.2f}", f"{peer / seconds:.2f}×"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", default="", help="a part of one encoder's name")
    only = parser.parse_args().only
    # Rulewright collapses white space, which RoBERTa's tokens would see.
    texts = [" ".join(text.split()) for name, count in MIXTURE.items() for text, _ in sample(name, count)]
    with tempfile.TemporaryDirectory() as scratch:
        table = [measure(name, texts, Path(scratch)) for name in MOST_TOKENS if only in name]
    headings = ["Encoder", "Equal tokens", "Least cosine", "Mean of the worst layer"]
    print_table([*headings, "Seconds", "ONNX Runtime", "Ratio"], table)


if __name__ == "__main__":
    main()
