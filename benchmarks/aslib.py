#!/usr/bin/env python3
"""The share of the PAR10 gap that rules, a committee and the baselines close on ASlib, in each scenario's own folds."""

import argparse
import statistics
import sys
import tarfile
import tempfile
from pathlib import Path
from typing import Any

from harness import CLI, SHARED, print_table, run

SET_ASIDE = ["MAXSAT-PMS-2016", "SAT11-HAND"]
BASELINES = ["schedule", "neighbours", "forest", "presolved_forest"]


def evolve(scenario: Path, costs: str, *options: str) -> tuple[Any, float]:
    rules = scenario.with_suffix(".rules")
    report, seconds = run(CLI, "evolve", "--table", scenario, "--feature-costs", costs, "--json", "-o", rules, *options)
    return report["unseen"], seconds


def gaps_closed(scenario: Path, costs: str, seeds: int) -> list[float]:
    """Rules and the committee as the mean of the seeds, and then the baselines."""
    ours = [
        statistics.mean(
            evolve(scenario, costs, "--validate", "--preset", preset, "--seed", str(seed))[0]["gap_closed"]
            for seed in range(seeds)
        )
        for preset in ("robust", "committee")
    ]
    baselines = evolve(scenario, costs, "--baselines")[0]["baselines"]
    return ours + [baselines[name]["gap_closed"] for name in BASELINES]


def beside_the_peer(scenario: Path) -> list[str]:
    ours, seconds = evolve(scenario, "off", "--validate")
    peer = run(sys.executable, SHARED / "peer" / "forest_selector.py", scenario)[0]
    error = max(abs(ours[key] / peer[key] - 1) for key in ("single_best", "oracle"))
    forest = peer["forest"]
    times = [f"{seconds:.2f}", f"{forest['seconds']:.1f}", f"{forest['seconds'] / seconds:.0f}×"]
    return [scenario.name, f"{error:.0e}", f"{forest['gap_closed']:.2f}", *times]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["off", "on", "peer"], help="feature costs off or on, or the time of the peer")
    parser.add_argument("--seeds", type=int, default=3)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, tarfile.open(SHARED / "tables" / "aslib.tar.xz") as archive:
        archive.extractall(scratch)
        scenarios = sorted(Path(scratch).iterdir())
        if arguments.what == "peer":
            headings = ["Scenario", "Baselines differ by", "Its forest", "Seconds", "Its forest's", "Ratio"]
            print_table(headings, [beside_the_peer(scenario) for scenario in scenarios])
            return
        results = {scenario.name: gaps_closed(scenario, arguments.what, arguments.seeds) for scenario in scenarios}
    for title, names in (("Mean", list(results)), ("… set aside", SET_ASIDE)):
        results[title] = [statistics.mean(column) for column in zip(*(results[name] for name in names), strict=True)]
    rows = [[name, *(f"{gap:.3f}" for gap in gaps)] for name, gaps in results.items()]
    print_table(["Scenario", "Rules", "Committee", *BASELINES], rows)


if __name__ == "__main__":
    main()
