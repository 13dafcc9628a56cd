#!/usr/bin/env python3
"""Scores the default `train` on public corpora, with rules and short lists that never saw the corpus's family.

Run it with a Python that has scikit-learn and pyphen, after `rulewright-cli encoder get all-MiniLM-L6-v2`.
"""

import argparse
import csv
import json
import runpy
import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path
from statistics import mean
from typing import Any

from corpora import SET_ASIDE, manifest, path_of
from harness import CLI, ROOT, SHARED, print_table, run

SEEDS = range(3)
FOLDS = 10
BASELINE = "lsvm-1-squared-hinge"
MODES = {"baseline": "", "plain": "without-encoder", "encoder": "with-encoder"}


class Bench:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.families = sorted({corpus["family"] for corpus in manifest()})
        self.split = runpy.run_path(str(SHARED / "peer" / "sklearn_pool.py"))["split"]
        self.knowledge = cache(self.learn_without)

    def learn_without(self, fold: int) -> Path:
        """A folder with the shipped table less one fold's families, and with rules that were evolved on that."""
        target = self.folder / f"fold-{fold}"
        target.mkdir(exist_ok=True)
        with (ROOT / "resources" / "results.csv").open(newline="") as source:
            header, *rows = csv.reader(source)
        with (target / "results.csv").open("w", newline="") as table:
            csv.writer(table).writerows([header, *(row for row in rows if row[1] not in self.families[fold::FOLDS])])
        subprocess.run([ROOT / "packaging" / "remake-rules.sh", target], check=True, capture_output=True)
        return target

    def files(self, name: str, distinct: bool, limit: int | None, seed: int) -> tuple[Path, Path]:
        target = self.folder / f"{name}-{distinct}-{limit}-{seed}"
        if not target.exists():
            self.split(argparse.Namespace(data=path_of(name), distinct=distinct, limit=limit, seed=seed, dir=target))
        return target / "train.csv", target / "test.csv"

    def train(self, corpus: dict[str, str], files: tuple[Path, Path], mode: str) -> tuple[Any, float]:
        knowledge = self.knowledge(self.families.index(corpus["family"]) % FOLDS)
        options: list[str | Path] = [
            "--rules",
            knowledge / f"{MODES[mode]}.rules",
            "--table",
            knowledge / "results.csv",
        ]
        if mode == "baseline":
            options = ["--method", BASELINE]
        return run(CLI, "train", files[0], "--test", files[1], "-o", self.folder / "model", "--json", *options)

    def score(self, corpus: dict[str, str], distinct: bool, limit: int, mode: str) -> float:
        splits = (self.files(corpus["name"], distinct, limit, seed) for seed in SEEDS)
        return mean(float(self.train(corpus, files, mode)[0]["macro_f1"]) for files in splits)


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


def of_quick(bench: Bench) -> None:
    """A row of the table holds what `quick` scores with each pick, so validating the rules there is validating it."""
    shutil.copy(ROOT / "resources" / "results.csv", bench.folder)
    figures: dict[str, list[list[float]]] = {}
    for seed in range(5):
        command = (ROOT / "packaging" / "remake-rules.sh", bench.folder, "--validate", "--json", f"--seed={seed}")
        output = subprocess.run(command, check=True, capture_output=True, text=True).stdout
        results = json.loads("[" + output.replace("}\n{", "},{") + "]")
        for name, result in zip(("No encoder", "With the encoder"), results, strict=True):
            for family in result["unseen"]["families"]:
                for key in [name, f"{name}, set aside"][: 1 + (family["family"] in SET_ASIDE)]:
                    figures.setdefault(key, []).append([family[each] for each in ("rules", "single_best", "oracle")])
    rows = []
    for name, families in sorted(figures.items()):
        rules, best, oracle = (mean(column) for column in zip(*families, strict=True))
        rows.append([*shown(name, [rules, best, oracle]), f"{(rules - best) / (oracle - best):.0%}"])
    print_table(["Pool", "Rules", "Single best", "Oracle", "Share of the gap"], rows)


def main() -> None:
    parts = {
        "thesis": on_thesis_corpora,
        "english": on_english_corpora,
        "languages": on_other_languages,
        "quick": of_quick,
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
