#!/usr/bin/env python3
"""Sets the time that `train` foretells against the time that it takes, without an encoder."""

import argparse
import tempfile
from pathlib import Path
from statistics import median

from corpora import path_of
from harness import CLI, print_table, run

CORPORA = ["atis", "dair-emotion", "druglib-effectiveness", "mpqa", "trec-fine", "webkb"]
METHODS = ["blend-fitted", "lsvm-1-squared-hinge", "svm-1-rbf", "knn-5-cosine", "dt-gini-all"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", nargs="*", default=CORPORA)
    corpora, rows = parser.parse_args().corpora, []
    with tempfile.TemporaryDirectory() as folder:
        options = ["--encoder", "none", "--json", "-o", str(Path(folder) / "model.rwmodel")]
        for method in METHODS:
            reports = [run(CLI, "train", path_of(name), "--method", method, *options)[0] for name in corpora]
            ratios = [report["seconds"] / report["estimated_seconds"] for report in reports]
            longest = max(report["seconds"] for report in reports)
            rows.append(
                [f"`{method}`", *(f"{x:.1f}" for x in (min(ratios), median(ratios), max(ratios))), f"{longest:.1f}"]
            )
    print_table(["Method", "Time over estimate: least", "Median", "Most", "Most seconds"], rows)


if __name__ == "__main__":
    main()
