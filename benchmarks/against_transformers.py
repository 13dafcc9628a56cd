#!/usr/bin/env python3
"""Trains the default beside a fine-tuned roberta-base, or with 8 labels a class beside SetFit, on set-aside corpora.

Run it with a Python that has torch, transformers and setfit, and with the suggested encoders installed.
"""

import argparse
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import corpora
import torch
from corpora import Rows
from datasets import Dataset
from harness import CLI, encoder_folder, print_table, train_and_check
from setfit import SetFitModel, Trainer, TrainingArguments
from sklearn.metrics import f1_score
from transformers import AutoModelForSequenceClassification, AutoTokenizer, get_linear_schedule_with_warmup

SHORT_TEXTS = ["tweeteval-emotion", "trec-coarse", "mpqa"]
FEW_LABELS = ["tweeteval-emotion", "trec-coarse", "mpqa", "dair-emotion", "clickbait", "sms-spam"]
TESTED = 2000

Predictor = Callable[[list[str]], list[str]]


def fine_tune(rows: Rows) -> Predictor:
    """Three epochs of AdamW at 2e-5, in batches of 16 and of at most 64 tokens. Mixed precision halves its time."""
    torch.manual_seed(0)
    classes = sorted({label for _, label in rows})
    folder = encoder_folder("FacebookAI/roberta-base")
    tokeniser = AutoTokenizer.from_pretrained(folder)
    model = AutoModelForSequenceClassification.from_pretrained(folder, num_labels=len(classes)).train()
    options = {"padding": True, "truncation": True, "max_length": 64, "return_tensors": "pt"}
    epochs = [random.Random(epoch).sample(rows, len(rows)) for epoch in range(3)]
    batches = [epoch[start : start + 16] for epoch in epochs for start in range(0, len(rows), 16)]
    optimiser = torch.optim.AdamW(model.parameters(), lr=2e-5, fused=True)
    schedule = get_linear_schedule_with_warmup(optimiser, len(batches) // 10, len(batches))
    for batch in batches:
        labels = torch.tensor([classes.index(label) for _, label in batch])
        with torch.autocast("cpu", torch.bfloat16):
            loss = model(**tokeniser([text for text, _ in batch], **options), labels=labels).loss
        loss.backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        optimiser.zero_grad()
    model.eval()

    def predict(texts: list[str]) -> list[str]:
        with torch.inference_mode(), torch.autocast("cpu", torch.bfloat16):
            logits = [model(**tokeniser(texts[at : at + 32], **options)).logits for at in range(0, len(texts), 32)]
        return [classes[label] for label in torch.cat(logits).argmax(dim=1)]

    return predict


def set_fit(rows: Rows) -> Predictor:
    """With SetFit's own defaults."""
    model = SetFitModel.from_pretrained(encoder_folder("sentence-transformers/all-MiniLM-L6-v2"))
    dataset = Dataset.from_dict({"text": [text for text, _ in rows], "label": [label for _, label in rows]})
    with tempfile.TemporaryDirectory() as scratch:
        arguments = TrainingArguments(scratch, save_strategy="no", report_to="none", show_progress_bar=False)
        Trainer(model, arguments, train_dataset=dataset).train()
    return lambda texts: list(model.predict(texts))


def compare(peer: Callable[[Rows], Predictor], labelled: Rows, unlabelled: Rows, test: Rows) -> list[float]:
    """Our score and the peer's, then both times to train."""
    with tempfile.TemporaryDirectory() as scratch:
        train = corpora.write(Path(scratch, "train.csv"), labelled + unlabelled)
        ours = train_and_check(CLI, train, corpora.write(Path(scratch, "test.csv"), test))
    start = time.perf_counter()
    predict = peer(labelled)
    seconds = time.perf_counter() - start
    score = f1_score([label for _, label in test], predict([text for text, _ in test]), average="macro")
    print(f"{ours.macro_f1:.3f} in {ours.seconds:.1f} s, the peer {score:.3f} in {seconds:.1f} s", file=sys.stderr)
    return [ours.macro_f1, score, ours.seconds, seconds]


def with_many_labels(name: str) -> list[float]:
    rest, test = corpora.split(name, TESTED)
    return compare(fine_tune, rest[:2000], [], test)


def with_few_labels(name: str, unlabelled: int) -> list[float]:
    rest, test = corpora.split(name, TESTED)
    blanks = [(text, "") for text, _ in rest[:unlabelled]]
    draws = [compare(set_fit, corpora.few_of_each(rest[unlabelled:], 8, draw), blanks, test) for draw in range(2)]
    return [statistics.mean(column) for column in zip(*draws, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peer", choices=["roberta", "setfit"])
    parser.add_argument("--unlabelled", type=int, default=0, help="rows without a label in our file, beside SetFit")
    arguments = parser.parse_args()
    if arguments.peer == "roberta":
        results = {name: with_many_labels(name) for name in SHORT_TEXTS}
    else:
        results = {name: with_few_labels(name, arguments.unlabelled) for name in FEW_LABELS}
    results["Mean"] = [statistics.mean(column) for column in zip(*results.values(), strict=True)]
    print_table(
        ["Corpus", "Macro F1", "The peer's", "Seconds", "The peer's", "Ratio"],
        [
            [name, f"{ours:.3f}", f"{theirs:.3f}", f"{seconds:.1f}", f"{peer:.1f}", f"{peer / seconds:.1f}×"]
            for name, (ours, theirs, seconds, peer) in results.items()
        ],
    )


if __name__ == "__main__":
    main()
