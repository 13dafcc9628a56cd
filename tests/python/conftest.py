import csv
import json
import os
import random
import subprocess
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def data_folder():
    return Path(__file__).parent.parent / "data"


@pytest.fixture(scope="session")
def make_corpus():
    """Made-up words. Each class prefers some, with enough overlap that no method is perfect."""

    def make(size, seed=1, classes=("billing", "delivery", "refund")):
        draw = random.Random(seed)
        words = ["".join(random.Random(word).choices("abcdefghiklmnoprstu", k=6)) for word in range(600)]
        places = [draw.randrange(len(classes)) for _ in range(size)]
        texts = [" ".join(draw.choices(words, k=7) + draw.choices(words[40 * at : 40 * at + 60], k=3)) for at in places]
        return texts, [classes[at] for at in places]

    return make


@pytest.fixture(scope="session")
def corpus(make_corpus):
    return make_corpus(400)


@pytest.fixture
def write_csv(tmp_path):
    def write(name, **columns):
        with (tmp_path / name).open("w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([list(columns), *zip(*columns.values(), strict=True)])
        return tmp_path / name

    return write


@pytest.fixture(scope="session")
def cli():
    def run(*arguments):
        command = [os.environ["RULEWRIGHT_CLI"], *map(str, arguments), "--json"]
        return json.loads(subprocess.run(command, check=True, capture_output=True).stdout)

    return run
