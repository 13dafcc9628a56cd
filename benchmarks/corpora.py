"""The public corpora beside the checkout, and the third of their families on which no setting is chosen."""

import csv
import gzip
import io
import random
import sys
from pathlib import Path

from harness import SHARED

# Every third family of the corpora in alphabetical order.
SET_ASIDE = [
    "acl-arc",
    "atis",
    "clickbait",
    "crisislex-t26",
    "dair-emotion",
    "druglib",
    "goemotions",
    "huffpost",
    "mpqa",
    "reddit-india",
    "rucola",
    "sms-spam",
    "trec",
    "tweeteval-emotion",
    "tweeteval-stance",
    "webkb",
]

Rows = list[tuple[str, str]]

csv.field_size_limit(sys.maxsize)


def manifest() -> list[dict[str, str]]:
    with (SHARED / "data" / "manifest.tsv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def path_of(name: str) -> Path:
    return SHARED / "data" / f"{name}.csv.gz"


def read(path: Path, with_blanks: bool = False) -> Rows:
    content = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
    with io.StringIO(content.decode(), newline="") as file:
        return [(row["text"], row["label"]) for row in csv.DictReader(file) if with_blanks or row["text"].strip()]


def sample(name: str, count: int) -> Rows:
    rows = read(path_of(name))
    return random.Random(0).sample(rows, min(count, len(rows)))


def write(path: Path, rows: Rows) -> Path:
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("text", "label"), *rows])
    return path


def split(name: str, most_tested: int) -> tuple[Rows, Rows]:
    """Distinct texts in random order: the rest, and a test of at most half of them."""
    rows = list(dict(read(path_of(name))).items())
    random.Random(0).shuffle(rows)
    tested = min(most_tested, len(rows) // 2)
    return rows[tested:], rows[:tested]


def few_of_each(rows: Rows, count: int, draw: int) -> Rows:
    shuffled = random.Random(draw).sample(rows, len(rows))
    classes = sorted({label for _, label in rows})
    return [row for label in classes for row in [row for row in shuffled if row[1] == label][:count]]
