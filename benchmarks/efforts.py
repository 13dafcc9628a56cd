#!/usr/bin/env python3
"""Trains at each effort and with fixed recipes, and scores every saved model on a separate test.

Run it with the suggested encoders installed. Each training starts with no cached vectors.
"""

import argparse
import json
import statistics
import tempfile
from dataclasses import asdict
from pathlib import Path

import corpora
from harness import CLI, Outcome, print_table, train_and_check

TESTED = 1500
CONTENDERS = {
    "normal": [],
    "quick": ["--effort", "quick"],
    "thorough": ["--effort", "thorough"],
    "no-encoder": ["--encoder", "none"],
}


def outcomes_on(name: str, size: str, contenders: list[str], other: Path | None) -> dict[str, Outcome]:
    rest, test = corpora.split(name, TESTED)
    count, _, of_class = size.partition("/")
    rows = corpora.few_of_each(rest, int(count), 0) if of_class else rest[: int(count)]
    with tempfile.TemporaryDirectory() as scratch:
        files = corpora.write(Path(scratch, "train.csv"), rows), corpora.write(Path(scratch, "test.csv"), test)
        outcomes = {
            each: train_and_check(CLI, *files, *CONTENDERS.get(each, ["--method", each])) for each in contenders
        }
        return outcomes | ({"other build": train_and_check(other, *files)} if other else {})


def print_outcomes(outcomes: dict[str, dict[str, Outcome]]) -> None:
    contenders = list(next(iter(outcomes.values())))
    columns = [[row[contender] for row in outcomes.values()] for contender in contenders]
    rows = [[name, *(f"{each.macro_f1:.3f}" for each in row.values())] for name, row in outcomes.items()]
    rows.append(["Mean", *(f"{statistics.mean(each.macro_f1 for each in column):.3f}" for column in columns)])
    rows.append(["Seconds in all", *(f"{sum(each.seconds for each in column):.0f}" for column in columns)])
    rows.append(["Most seconds", *(f"{max(each.seconds for each in column):.0f}" for column in columns)])
    rows.append(["Intervals that held", *(str(sum(each.interval_held for each in column)) for column in columns)])
    print_table(["Corpus", *contenders], rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("contenders", nargs="+", help=f"{', '.join(CONTENDERS)}, or a recipe")
    parser.add_argument("--size", default="2000", help="documents to train on, or as in 8/class")
    parser.add_argument("--corpora", nargs="+", help="by default, the English ones that are set aside")
    parser.add_argument("--against", type=Path, help="another build, whose default trains on the same files")
    parser.add_argument("--records", type=Path)
    arguments = parser.parse_args()
    names = arguments.corpora or [
        row["name"] for row in corpora.manifest() if row["family"] in corpora.SET_ASIDE and row["language"] == "en"
    ]
    outcomes = {}
    for name in names:
        outcomes[name] = outcomes_on(name, arguments.size, arguments.contenders, arguments.against)
        if arguments.records:
            arguments.records.write_text(json.dumps(outcomes, default=asdict))
    print_outcomes(outcomes)


if __name__ == "__main__":
    main()
