#!/usr/bin/env python3
"""Evolves rules on generated instances, and scores them on other ones and on FunSearch's test sets."""

import argparse
import random
import statistics
import tempfile
import time
from pathlib import Path
from typing import Any

from harness import CLI, SHARED, print_table, run
from python_packing import Instance, Search

FAMILIES = [
    ("bin-packing", "uniform", "or3.txt"),
    ("bin-packing", "weibull", "weibull-5k.txt"),
    ("knapsack", "uncorrelated", ""),
    ("knapsack", "correlated", ""),
]


def generate(folder: Path, problem: str, family: str, seed: int) -> Path:
    path = folder / f"{family}-{seed}.txt"
    run(CLI, "generate", "--problem", problem, "--family", family, "--seed", str(seed), "-o", path, "--json")
    return path


def read_packings(path: Path) -> list[Instance]:
    words = iter(path.read_text().split())
    instances = []
    for _ in range(int(next(words))):
        _, capacity, count, _ = (next(words) for _ in range(4))
        instances.append((int(capacity), [int(next(words)) for _ in range(int(count))]))
    return instances


def waste_of(solved: Any, path: Path) -> float:
    """As FunSearch counts it, from the solutions alone."""
    bins = bound = 0
    for entry, (capacity, sizes) in zip(solved["instances"], read_packings(path), strict=True):
        loads = dict.fromkeys(entry["solution"], 0)
        for size, place in zip(sizes, entry["solution"], strict=True):
            loads[place] += size
        if max(loads.values()) > capacity:
            raise ValueError(f"{entry['name']} overfills a bin")
        bins, bound = bins + len(loads), bound - sum(sizes) // -capacity
    return 100 * (bins / bound - 1)


def measure_quality(folder: Path, seeds: int, options: list[str]) -> None:
    rules, rows = folder / "evolved.rules", []
    for problem, family, published in FAMILIES:
        tests = [generate(folder, problem, family, 1000)] + ([SHARED / "packing" / published] if published else [])
        gaps: list[list[float]] = [[] for _ in tests]
        most_rules, most_seconds = 0, 0.0
        for seed in range(1, seeds + 1):
            train = generate(folder, problem, family, seed)
            report, seconds = run(
                CLI, "evolve", "--problem", problem, "--instances", train, "-o", rules, "--json", *options
            )
            most_rules, most_seconds = max(most_rules, report["rules"]), max(most_seconds, seconds)
            solved = [run(CLI, "solve", rules, "--problem", problem, test, "--json")[0] for test in tests]
            for own, result, test in zip(gaps, solved, tests, strict=True):
                own.append(waste_of(result, test) if published else result["gap"])
        for test, own, result in zip(tests, gaps, solved, strict=True):
            alone = ", ".join(
                f"{name} {gap:.2f}" for name, gap in sorted(result["heuristics"].items(), key=lambda entry: entry[1])
            )
            figures = (statistics.mean(own), max(own), result["oracle"])
            rows.append(
                [test.stem, *(f"{each:.2f}" for each in figures), str(most_rules), f"{most_seconds:.0f}", alone]
            )
    print_table(["Instances", "Rules", "Worst seed", "Oracle", "Most rules", "Most seconds", "Alone"], rows)


def measure_speed(folder: Path) -> None:
    train = generate(folder, "bin-packing", "uniform", 1)
    command = [str(CLI), "evolve", "--problem", "bin-packing", "--instances", str(train), "--runs", "2"]
    command += ["--generations", "5", "--json", "-o", str(folder / "evolved.rules")]
    threading = {"1": ["--threads", "1"], "All": []}
    ours = {name: min(run(*command, *options)[1] for _ in range(3)) for name, options in threading.items()}
    start = time.perf_counter()
    search = Search(read_packings(train), random.Random(0))
    for _ in range(2):
        search.run(24, 5)
    theirs = time.perf_counter() - start
    rows = [[threads, f"{own:.2f}", f"{theirs:.0f}", f"{theirs / own:.0f}×"] for threads, own in ours.items()]
    print_table(["Threads", "Seconds", "Python's", "Ratio"], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["quality", "speed"])
    parser.add_argument("--seeds", type=int, default=3)
    arguments, options = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as scratch:
        if arguments.what == "quality":
            measure_quality(Path(scratch), arguments.seeds, options)
        else:
            measure_speed(Path(scratch))


if __name__ == "__main__":
    main()
