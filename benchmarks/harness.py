"""What every benchmark needs: where things are, timing a process, and printing a table."""

import json
import os
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
SHARED = ROOT.parent / "shared"
CLI = Path(os.environ.get("RULEWRIGHT_CLI", ROOT / "build" / "bin" / "rulewright-cli"))
PEER = SHARED / "peer" / "sklearn_pool.py"


@dataclass
class Run:
    output: str
    seconds: float
    megabytes: float  # At the peak, of the largest process.

    @property
    def json(self) -> Any:
        return json.loads(self.output or "null")


def measure(*command: str | Path) -> Run:
    """Runs a whole process, which must succeed."""
    with tempfile.TemporaryFile() as output, tempfile.TemporaryFile() as errors, tempfile.NamedTemporaryFile() as peak:
        # A child of this process would inherit its size as the peak, so GNU time starts the command.
        timed = ["time", "--format=%M", f"--output={peak.name}", *map(str, command)]
        start = time.perf_counter()
        status = subprocess.run(timed, stdout=output, stderr=errors, check=False).returncode
        seconds = time.perf_counter() - start
        output.seek(0)
        errors.seek(0)
        if status != 0:
            raise RuntimeError(f"{command} failed: {errors.read().decode()}")
        return Run(output.read().decode(), seconds, int(peak.read()) * 1024 / 1e6)


def run(*command: str | Path) -> tuple[Any, float]:
    """The JSON that a whole process prints, and its wall time."""
    result = measure(*command)
    return result.json, result.seconds


@dataclass
class Outcome:
    method: str
    macro_f1: float  # On the separate test.
    seconds: float  # To train.
    interval_held: bool


def train_and_check(cli: Path, train: Path, test: Path, *options: str) -> Outcome:
    """The training finds no vectors in the cache. Those of the test stay beside it, for the next model."""
    model = train.with_suffix(".rwmodel")
    with tempfile.TemporaryDirectory() as cache:
        report, seconds = run("env", f"XDG_CACHE_HOME={cache}", cli, "train", train, "--json", "-o", model, *options)
    score = run("env", f"XDG_CACHE_HOME={test.parent}", cli, "check", model, test, "--json")[0]["macro_f1"]
    low, high = report["macro_f1_interval"]
    return Outcome(report["method"], score, seconds, low <= score <= high)


def encoder_folder(name: str) -> str:
    installed = run(CLI, "encoder", "list", "--json")[0]["encoders"]
    return str(next(entry["path"] for entry in installed if entry["name"] == name))


def print_table(headings: list[str], rows: list[list[str]]) -> None:
    for row in (headings, ["---"] * len(headings), *rows):
        print("| " + " | ".join(row) + " |")
    print(flush=True)
