#!/usr/bin/env python3
"""Remakes the two tiny random encoders, and what Hugging Face's own code gives for them and for the fast encoder.

Run it with a Python that has torch, transformers and sentence-transformers.
"""

import json
import shutil
import string
import tempfile
from pathlib import Path
from typing import Any

import sentence_transformers
import torch
import transformers

HERE = Path(__file__).parent
TEXTS = [
    "The cats played.",
    "Café déjà-vu: ÅNGSTRÖM's İstanbul ΟΔΟΣ",
    "zero\u200bwidth\tand\u00a0odd\x7f spaces\u2028here",
    "我喜欢猫 and 한글",
    "so good 😀👍🏽!!! $5+3 «yes»",
    "a [SEP] b[MASK] [sep]",
    "x" * 101 + " " + "y" * 9,
    "",
    "the cat " * 300,
]
CHARACTERS = string.ascii_letters + string.digits + "é猫οδσ"
PIECES = [
    *("[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "the", "cat", "play", "##ed", "cafe", "Café", "and", "😀"),
    *(string.punctuation + "«" + CHARACTERS),
    *("##" + character for character in CHARACTERS),
]


def reference(source: str | Path, most_tokens: int, by_mean: bool) -> list[dict[str, Any]]:
    tokeniser = transformers.AutoTokenizer.from_pretrained(source)
    model = transformers.AutoModel.from_pretrained(source, dtype=torch.float32).eval()
    results = []
    for text in TEXTS:
        tokens = tokeniser(text, truncation=True, max_length=most_tokens)["input_ids"]
        states = model(torch.tensor([tokens])).last_hidden_state[0]
        vector = states.mean(dim=0) if by_mean else states[0]
        results.append({"text": text, "tokens": tokens, "vector": [round(value, 4) for value in vector.tolist()]})
    return results


def save(name: str, model: Any, lower_case: bool) -> Path:
    folder = HERE / name
    for parameter in model.parameters():
        parameter.data += 0.1 * torch.randn_like(parameter)
    model.save_pretrained(folder)
    (folder / "vocab.txt").write_text("\n".join(PIECES) + "\n", encoding="utf-8")
    (folder / "tokenizer_config.json").write_text(json.dumps({"do_lower_case": lower_case}))
    return folder


def modules(network: str, pooling: str, *others: str) -> list[dict[str, Any]]:
    kinds = [("Transformer", network), ("Pooling", pooling), *((other, other) for other in others)]
    return [
        {"idx": place, "name": str(place), "path": path, "type": f"sentence_transformers.models.{kind}"}
        for place, (kind, path) in enumerate(kinds)
    ]


def save_folder_variants() -> None:
    """Settings files to lay over tiny-bert, each with the vectors that sentence-transformers then gives."""
    mean = {"word_embedding_dimension": 24, "pooling_mode_mean_tokens": True}
    first = {**mean, "pooling_mode_mean_tokens": False, "pooling_mode_cls_token": True}
    usual = {"modules.json": modules("", "1_Pooling"), "1_Pooling/config.json": mean}
    prompts = {"prompts": {"query": "the cat: ", "other": "and "}, "default_prompt_name": "query"}
    prompted = {**usual, "config_sentence_transformers.json": prompts}
    variants: dict[str, dict[str, Any]] = {
        "no modules": {"1_Pooling/config.json": first},
        "lower case": {
            **usual,
            "tokenizer_config.json": {"do_lower_case": False},
            "sentence_bert_config.json": {"do_lower_case": True, "max_seq_length": 40},
        },
        "the tokeniser's length": {**usual, "tokenizer_config.json": {"model_max_length": 6}},
        "no length": {**usual, "tokenizer_config.json": {"model_max_length": 10**30}},
        "tokeniser arguments": {
            **usual,
            "sentence_bert_config.json": {"max_seq_length": 30, "tokenizer_args": {"model_max_length": 5}},
        },
        "pooling elsewhere": {**usual, "modules.json": modules("", "p", "Normalize"), "p/config.json": first},
        "network elsewhere": {**usual, "modules.json": modules("0_Transformer", "1_Pooling")},
        "a prompt": prompted,
        "an unpooled prompt": {**prompted, "1_Pooling/config.json": {**mean, "include_prompt": False}},
    }
    results = {}
    for name, files in variants.items():
        network = files.get("modules.json", [{"path": ""}])[0]["path"]
        with tempfile.TemporaryDirectory() as folder:
            shutil.copytree(HERE / "tiny-bert", Path(folder) / network, dirs_exist_ok=True)
            for path, content in files.items():
                (Path(folder) / path).parent.mkdir(exist_ok=True)
                (Path(folder) / path).write_text(json.dumps(content))
            vectors = sentence_transformers.SentenceTransformer(folder).encode([*TEXTS[:2], TEXTS[-1]]).tolist()
        rounded = [round(value, 4) for vector in vectors for value in vector]
        results[name] = {"network": network, "files": files, "vectors": rounded}
    (HERE / "sentence-transformers.json").write_text(json.dumps(results, separators=(",", ":")) + "\n")


def main() -> None:
    torch.manual_seed(0)
    sizes = {"vocab_size": len(PIECES), "max_position_embeddings": 64}
    config = transformers.BertConfig(
        hidden_size=24, intermediate_size=40, num_hidden_layers=2, num_attention_heads=3, **sizes
    )
    bert = save("tiny-bert", transformers.BertModel(config, add_pooling_layer=False), True)
    config = transformers.DistilBertConfig(dim=16, hidden_dim=24, n_layers=2, n_heads=2, **sizes)
    distilled = save("tiny-distilbert", transformers.DistilBertForMaskedLM(config).half(), False)
    (distilled / "1_Pooling").mkdir(exist_ok=True)
    (distilled / "1_Pooling" / "config.json").write_text(json.dumps({"pooling_mode_mean_tokens": True}))
    references = {
        "tiny-bert": reference(bert, 64, False),
        "tiny-distilbert": reference(distilled, 64, True),
        "all-MiniLM-L6-v2": reference("sentence-transformers/all-MiniLM-L6-v2", 256, True),
    }
    (HERE / "hugging-face.json").write_text(json.dumps(references, separators=(",", ":")) + "\n")
    save_folder_variants()


if __name__ == "__main__":
    main()
