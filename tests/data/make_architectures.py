#!/usr/bin/env python3
"""Remakes a tiny random MPNet, RoBERTa and XLM-RoBERTa, and what Hugging Face's own code gives in each layer.

Run it with a Python that has torch, transformers and sentencepiece.
"""

import io
import json
import tempfile
from pathlib import Path
from typing import Any

import sentencepiece
import tokenizers
import torch
import transformers
from make_encoders import HERE, PIECES, TEXTS
from sentencepiece import sentencepiece_model_pb2
from tokenizers import AddedToken, models, normalizers, pre_tokenizers, processors

AWKWARD = [
    *TEXTS,
    "\ufeffit's  we'll   they'd\n\n 12.5% ",
    "a <mask> b</s><pad> <UNK> <url>  c",
    "ﬁne ｃａｔ e\u0301 ▁cat ™ \u180e x",
]
MARKERS = ["<s>", "<pad>", "</s>", "<unk>"]
LEARNED_FROM = ["The cats played and the cat plays fine, so good", "it's café déjà here we'll see zero spaces 猫"] * 3
MOST_TOKENS = 160


def word_pieces() -> Any:
    tokeniser = tokenizers.Tokenizer(
        models.WordPiece({piece: place for place, piece in enumerate(MARKERS + PIECES)}, unk_token="[UNK]")
    )
    tokeniser.normalizer = normalizers.BertNormalizer()
    tokeniser.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
    return tokeniser


def byte_pairs() -> Any:
    tokeniser = tokenizers.Tokenizer(models.BPE())
    tokeniser.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    alphabet = pre_tokenizers.ByteLevel.alphabet()
    trainer = tokenizers.trainers.BpeTrainer(vocab_size=310, special_tokens=MARKERS, initial_alphabet=alphabet)
    tokeniser.train_from_iterator([*LEARNED_FROM, "xxxxxxx    yyy"], trainer)
    return tokeniser


def unigrams() -> Any:
    trained = io.BytesIO()
    with tempfile.NamedTemporaryFile("w") as rules:
        rules.write("FB01\t66 69\nFF43\t63\nFF41\t61\n65 301\tE9\n9\t20\nA0\t20\n200B\t20\n7F\t\n")
        rules.flush()
        sentencepiece.SentencePieceTrainer.train(
            sentence_iterator=iter(LEARNED_FROM),
            model_writer=trained,
            vocab_size=60,
            hard_vocab_limit=False,
            normalization_rule_tsv=rules.name,
            minloglevel=2,
        )
    model = sentencepiece_model_pb2.ModelProto.FromString(trained.getvalue())
    pieces = [(marker, 0.0) for marker in MARKERS] + [(each.piece, each.score) for each in model.pieces[3:]]
    tokeniser = tokenizers.Tokenizer(models.Unigram(pieces, unk_id=3))
    tokeniser.normalizer = normalizers.Sequence(
        [
            normalizers.Precompiled(model.normalizer_spec.precompiled_charsmap),
            normalizers.Strip(left=False),
            normalizers.Replace(tokenizers.Regex(" {2,}"), "▁"),
        ]
    )
    tokeniser.pre_tokenizer = pre_tokenizers.Metaspace()
    return tokeniser


def save(kind: str, tokeniser: Any) -> list[dict[str, Any]]:
    tokeniser.add_special_tokens([*MARKERS, AddedToken("<mask>", lstrip=True)])
    tokeniser.add_tokens([AddedToken("<url>", rstrip=True, normalized=True)])
    tokeniser.post_processor = (
        processors.TemplateProcessing(single="<s> $A </s>", special_tokens=[("<s>", 0), ("</s>", 2)])
        if kind == "xlm-roberta"
        else processors.RobertaProcessing(("</s>", 2), ("<s>", 0))
    )
    sizes = {"hidden_size": 16, "intermediate_size": 32, "num_hidden_layers": 3, "num_attention_heads": 2}
    config = transformers.AutoConfig.for_model(
        kind, vocab_size=tokeniser.get_vocab_size(), max_position_embeddings=MOST_TOKENS + 2, **sizes
    )
    model = transformers.AutoModel.from_config(config, add_pooling_layer=False).eval()
    for name, parameter in model.named_parameters():
        parameter.data += (2 if "relative" in name else 0.2) * torch.randn_like(parameter)
    folder = Path(HERE / f"tiny-{kind}")
    model.half().save_pretrained(folder)
    tokeniser.save(str(folder / "tokenizer.json"), pretty=False)
    tokeniser.enable_truncation(MOST_TOKENS)
    results = []
    for text in AWKWARD:
        tokens = tokeniser.encode(text).ids
        states = model.float()(torch.tensor([tokens]), output_hidden_states=True).hidden_states[1:]
        means = [round(value, 4) for layer in states for value in layer[0].mean(dim=0).tolist()]
        results.append({"text": text, "tokens": tokens, "layers": means})
    return results


def main() -> None:
    torch.manual_seed(0)
    made = {"mpnet": word_pieces(), "roberta": byte_pairs(), "xlm-roberta": unigrams()}
    references = {f"tiny-{kind}": save(kind, tokeniser) for kind, tokeniser in made.items()}
    (HERE / "architectures.json").write_text(json.dumps(references, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
