#!/usr/bin/env python3
"""Scores the default `train` on public corpora, the families that its rules never saw apart.

Run it with a Python that has scikit-learn and pyphen, after `rulewright-cli encoder get all-MiniLM-L6-v2`.
"""

import argparse
import runpy
import tempfile
from pathlib import Path
from statistics import mean
from typing import Any

from corpora import SET_ASIDE, manifest, path_of
from harness import CLI, SHARED, print_table, run

SEEDS = range(3)
BASELINE = "lsvm-1-squared-hinge"
MODES = {"baseline": ["--method", BASELINE], "plain": ["--encoder", "none"], "encoder": []}


class Bench:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.split = runpy.run_path(str(SHARED / "peer" / "sklearn_pool.py"))["split"]

    def files(self, name: str, distinct: bool, limit: int | None, seed: int) -> tuple[Path, Path]:
        target = self.folder / f"{name}-{distinct}-{limit}-{seed}"
        if not target.exists():
            self.split(argparse.Namespace(data=path_of(name), distinct=distinct, limit=limit, seed=seed, dir=target))
        return target / "train.csv", target / "test.csv"

    def train(self, files: tuple[Path, Path], mode: str) -> tuple[Any, float]:
        return run(CLI, "train", files[0], "--test", files[1], "-o", self.folder / "model", "--json", *MODES[mode])

    def score(self, corpus: dict[str, str], distinct: bool, limit: int, mode: str) -> float:
        splits = (self.files(corpus["name"], distinct, limit, seed) for seed in SEEDS)
        return mean(float(self.train(files, mode)[0]["macro_f1"]) for files in splits)


def shown(name: str, scores: list[float]) -> list[str]:
    return [name, *(f"{score:.4f}" for score in scores)]


def on_thesis_corpora(bench: Bench) -> None:
    corpora = [corpus for corpus in manifest() if corpus["thesis_name"]]
    scores = {c["name"]: [bench.score(c, False, int(c["documents"]) // 2, mode) for mode in MODES] for c in corpora}
    scores["Mean"] = [mean(column) for column in zip(*scores.values(), strict=True)]
    print_table(["Corpus", BASELINE, "Default", "With the encoder"], [shown(*each) for each in scores.items()])


def on_english_corpora(bench: Bench) -> None:
    corpora = [corpus for corpus in manifest() if corpus["language"] == "en"]
    scores = {c["name"]: [bench.score(c, True, 4000, mode) for mode in MODES] for c in corpora}
    rows = [shown(*each) for each in scores.items()]
    for name, apart in (("All", {True, False}), ("Families set aside", {True}), ("The others", {False})):
        chosen = [scores[c["name"]] for c in corpora if (c["family"] in SET_ASIDE) in apart]
        rows.append(shown(f"{name} ({len(chosen)})", [mean(column) for column in zip(*chosen, strict=True)]))
    rows.append(shown("Least gain", [min(row[mode] - row[0] for row in scores.values()) for mode in range(3)]))
    print_table(["Corpus", BASELINE, "Default", "With the encoder"], rows)


def on_other_languages(bench: Bench) -> None:
    corpora = [corpus for corpus in manifest() if corpus["language"] != "en"]
    rows = [shown(c["name"], [bench.score(c, True, 4000, mode) for mode in ("baseline", "plain")]) for c in corpora]
    print_table(["Corpus", BASELINE, "Default"], rows)


def main() -> None:
    parts = {
        "thesis": on_thesis_corpora,
        "english": on_english_corpora,
        "languages": on_other_languages,
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=parts, default=list(parts))
    chosen = parser.parse_args().parts
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder))
        for part in chosen:
            parts[part](bench)


if __name__ == "__main__":
    main()
