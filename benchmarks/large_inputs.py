"""Large corpora, made from public ones of the families that are set aside."""

import random
import string
from collections import defaultdict
from pathlib import Path

from corpora import path_of, read, write


def coined_word(chance: random.Random) -> str:
    """From an endless Zipf distribution, so that the vocabulary grows with the corpus, as a real one does."""
    rank, word = int(chance.paretovariate(0.12)), "zq"
    while rank and len(word) < 12:
        rank, letter = divmod(rank, 26)
        word += string.ascii_lowercase[letter]
    return word


def spliced(texts: list[list[str]], chance: random.Random) -> list[str]:
    """Halves of two texts, so that nearly all documents differ. Half of the documents get a coined word."""
    first, second = chance.choices(texts, k=2)
    coined = [coined_word(chance)] if chance.random() < 0.5 else []
    return [*first[: (len(first) + 1) // 2], *coined, *second[len(second) // 2 :]]


def words_by_label(corpus: str) -> dict[str, list[list[str]]]:
    groups = defaultdict(list)
    for text, label in read(path_of(corpus)):
        groups[label].append(text.split())
    return groups


def short_documents(folder: Path, count: int) -> Path:
    """Comments in three classes. One label in ten is random, so that no method gets them all right."""
    path = folder / f"short-{count}.csv"
    if path.exists():
        return path
    groups = {label: [t for t in texts if len(t) <= 40] for label, texts in words_by_label("reddit-sentiment").items()}
    labels, chance = sorted(groups), random.Random(0)
    rows = (
        (" ".join(spliced(groups[label], chance)), chance.choice(labels) if chance.random() < 0.1 else label)
        for label in chance.choices(labels, k=count)
    )
    return write(path, list(rows))


def many_classes(folder: Path) -> Path:
    """30,000 documents in 900 classes, each of which pairs two of 30 topics."""
    groups, chance = words_by_label("huffpost-headlines"), random.Random(0)
    topics = sorted(groups)[:30]
    pairs = [(first, second) for first in topics for second in topics]
    rows = []
    for index in range(30_000):
        first, second = pairs[index % len(pairs)]
        words = [*spliced(groups[first][:20], chance), *spliced(groups[second][20:], chance)]
        rows.append((" ".join(words), f"{first} + {second}"))
    return write(folder / "many-classes.csv", rows)
