#!/usr/bin/env python3
"""Times `inspect` against pandas.read_csv on a million short documents. Run it with a Python that has pandas."""

import argparse
import csv
import gzip
import random
import sys
import tempfile
from pathlib import Path

from against_peer import ROOT, print_table, run

DOCUMENTS = 1_000_000
PANDAS = (
    "import pandas, sys, time; t = time.perf_counter(); pandas.read_csv(sys.argv[1]); print(time.perf_counter() - t)"
)


def write_documents(source: Path, target: Path) -> None:
    """Each text joins halves of two real ones, so that nearly all differ."""
    with gzip.open(source, "rt", encoding="utf-8", newline="") as packed:
        rows = list(csv.reader(packed))[1:]
    chance = random.Random(0)
    with target.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["text", "label"])
        for _ in range(DOCUMENTS):
            (first, label), (second, _) = chance.choices(rows, k=2)
            writer.writerow([first[: len(first) // 2] + second[len(second) // 2 :], label])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, default=ROOT.parent / "shared", help="holds data/")
    parser.add_argument("--cli", type=Path, default=ROOT / "build/bin/rulewright-cli")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        data = Path(folder, "million.csv")
        write_documents(options.shared / "data/sentiment140-30k.csv.gz", data)
        ours = min(run(options.cli, "inspect", data, "--json")[1] for _ in range(5))
        theirs = min(run(sys.executable, "-c", PANDAS, data)[0] for _ in range(5))
        print_table(
            ["File", "inspect, whole process", "pandas.read_csv, the call alone"],
            [[f"{data.stat().st_size / 1e6:.0f} MB", f"{ours:.2f} s", f"{theirs:.2f} s"]],
        )


if __name__ == "__main__":
    main()
