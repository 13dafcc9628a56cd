#!/usr/bin/env python3
"""Times every feature beside its fastest peer, and prints Markdown tables of ratios and peak memory.

Run it on an idle machine, with a Python that has what benchmarks/requirements.txt lists.
"""

import argparse
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from statistics import geometric_mean

from corpora import path_of
from harness import CLI, PEER, ROOT, SHARED, Run, measure, print_table
from large_inputs import many_classes, short_documents

HERE = Path(__file__).parent
# One corpus of 5,000 to 20,000 documents from each family that is set aside and has one, and one of long documents.
POOL_CORPORA = ["atis", "mpqa", "ru-cola", "sms-spam", "trec-fine", "tweeteval-emotion", "webkb", "dair-emotion"]
SMALL, LARGE, LONG, MANY = "sms-spam", "clickbait", "webkb", "clinc150"


class Bench:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def split(self, corpus: str, *options: str) -> tuple[Path, Path]:
        target = self.folder / corpus
        if not target.exists():
            measure(sys.executable, PEER, "split", path_of(corpus), target, *options)
        return target / "train.csv", target / "test.csv"

    def cli(self, *arguments: str | Path, tries: int = 1) -> Run:
        return min((measure(CLI, *arguments) for _ in range(tries)), key=lambda run: run.seconds)

    def train(self, data: Path, *options: str) -> tuple[Path, Run]:
        model = self.folder / "model.rwmodel"
        return model, self.cli("train", data, "-o", model, "--encoder", "none", "--json", *options)


def peer(name: str, work: str, train: Path, test: Path) -> tuple[float, float]:
    """Its seconds and its score. A quick one gets three tries, as we do."""
    runs = [measure(sys.executable, HERE / "peers.py", name, work, train, test)]
    if runs[0].json["seconds"] < 0.3:
        runs += [measure(sys.executable, HERE / "peers.py", name, work, train, test) for _ in range(2)]
    best = min(runs, key=lambda run: run.json["seconds"])
    return best.json["seconds"], best.json.get("macro_f1", 0)


def pool(bench: Bench) -> None:
    rows, ratios = [], {}
    for corpus in POOL_CORPORA:
        train, test = bench.split(corpus)
        ours = bench.cli("evaluate", train, "--test", test, "--json", tries=3)
        plain, expert = (measure(sys.executable, PEER, "run", train, test, *mode) for mode in ([], ["--expert"]))
        ratios[corpus] = plain.seconds / ours.seconds, expert.seconds / ours.seconds
        gap = max(
            abs(own["macro_f1"] - theirs["macro_f1"])
            for own, theirs in zip(ours.json["methods"], plain.json["methods"], strict=True)
            if "svm" in own["id"]
        )
        times = [f"{ours.seconds:.2f}", f"{plain.seconds:.1f}", f"{ratios[corpus][0]:.0f}×"]
        times += [f"{expert.seconds:.1f}", f"{ratios[corpus][1]:.1f}×"]
        rows.append([corpus, *times, f"{ours.megabytes:.0f}", f"{gap:.4f}"])
        print(rows[-1], file=sys.stderr, flush=True)
    plain_mean, expert_mean = map(geometric_mean, zip(*ratios.values(), strict=True))
    rows.append(["Geometric mean", "", "", f"{plain_mean:.0f}×", "", f"{expert_mean:.1f}×", "", ""])
    print_table(["Corpus", "Seconds", "scikit-learn", "Ratio", "Expert", "Ratio", "MB", "Largest SVM gap"], rows)


def parts(bench: Bench) -> None:
    linear = ["LIBLINEAR", "scikit-learn"]
    cases = [
        ("svm-1-rbf", ["intelex", "LIBSVM"], [SMALL, LONG, "trec-fine"]),
        ("lsvm-1-squared-hinge", linear, [SMALL, LARGE, MANY]),
        ("lr-1-liblinear", linear, [SMALL, LARGE, MANY]),
        ("lr-1-lbfgs", ["scikit-learn"], [LARGE, MANY]),
        ("dt-gini-all", ["scikit-learn"], [SMALL, LARGE, LONG]),
        ("ehhr-tfidf-rf", ["scikit-learn"], [SMALL, LARGE, LONG]),
        ("knn-5-cosine", ["scikit-learn"], [SMALL, LARGE, LONG]),
    ]
    rows = []
    for method, peers, corpora in cases:
        for corpus in corpora:
            train, test = bench.split(corpus)
            runs = [bench.cli("evaluate", train, "--test", test, "--methods", method, "--json") for _ in range(3)]
            ours = min((run.json["methods"][0] for run in runs), key=lambda result: result["seconds"])
            (seconds, score), name = min((peer(name, method, train, test), name) for name in peers)
            times = [f"{ours['seconds']:.4f}", name, f"{seconds:.3f}", f"{seconds / ours['seconds']:.1f}×"]
            rows.append([f"`{method}`", corpus, *times, f"{ours['macro_f1']:.3f} / {score:.3f}"])
    print_table(["Method", "Corpus", "Seconds", "Fastest peer", "Its seconds", "Ratio", "Macro F1"], rows)


def compared_commands(bench: Bench) -> Iterator[tuple[str, str, Run, str, tuple[float, float]]]:
    starting = bench.cli("--help", tries=10).seconds

    def once_started(*arguments: str | Path) -> Run:
        """The peer's time leaves out its start too."""
        run = bench.cli(*arguments, tries=10)
        return replace(run, seconds=run.seconds - starting)

    for corpus in (SMALL, LARGE, LONG):
        train, test = bench.split(corpus)
        readings = [measure(ROOT / "build" / "tests" / "reading", train, test) for _ in range(3)]
        ours = min((replace(run, seconds=run.json["seconds"]) for run in readings), key=lambda run: run.seconds)
        yield "Reading and tf-idf", corpus, ours, "scikit-learn", peer("scikit-learn", "tf-idf", train, test)
        ours = once_started("features", train)
        yield "The 16 meta-features", corpus, ours, "scikit-learn", peer("scikit-learn", "features", train, test)
        _, ours = bench.train(train, "--test", str(test))
        yield "The default `train`", corpus, ours, "One n-gram SVM", peer("scikit-learn", "n-grams", train, test)
    small, million = short_documents(bench.folder, 100_000), short_documents(bench.folder, 1_000_000)
    yield (
        "`inspect`",
        "a million",
        bench.cli("inspect", million, tries=3),
        "pandas",
        peer("pandas", "", million, million),
    )
    model, _ = bench.train(small, "--method", "lsvm-1-squared-hinge")
    ours = bench.cli("predict", model, million, "-o", bench.folder / "labelled.csv", tries=3)
    yield "`predict`, linear", "a million", ours, "fastText", peer("fastText", "", small, million)
    table = SHARED / "tables" / "sklearn-pool.csv"
    ours = bench.cli("evolve", "--table", table, "--preset", "thesis", "-o", bench.folder / "evolved.rules", tries=3)
    numpy = measure(sys.executable, SHARED / "peer" / "numpy_ga.py", table, "3")
    yield "`evolve`, 100 runs", "54 corpora", ours, "NumPy, from 3 runs", (100 * numpy.json["seconds_per_run"], 0)


def commands(bench: Bench) -> None:
    rows = [
        [
            work,
            data,
            f"{ours.seconds:.3f}",
            f"{ours.megabytes:.0f}",
            name,
            f"{seconds:.2f}",
            f"{seconds / ours.seconds:.1f}×",
        ]
        for work, data, ours, name, (seconds, _) in compared_commands(bench)
    ]
    train, test = bench.split(LARGE)
    model, _ = bench.train(train)
    output = bench.folder / "output.csv"
    alone: list[tuple[str, str, list[str | Path]]] = [
        ("`recommend`", LARGE, ["recommend", train, "--encoder", "none"]),
        ("`features --set all`", LARGE, ["features", train, "--set", "all"]),
        ("`check`", LARGE, ["check", model, test]),
        ("`append`", LARGE, ["append", train, test, "-o", output]),
        ("`ehhr recommend`", LARGE, ["ehhr", "recommend", train]),
        ("`ehhr fit`", "shipped", ["ehhr", "fit"]),
        ("`evolve --validate`", "shipped", ["evolve", "--validate", "-o", bench.folder / "evolved.rules"]),
        ("`study`", "all four", ["study", *map(path_of, (SMALL, LARGE, LONG, MANY)), "-o", bench.folder / "study.csv"]),
    ]
    for work, data, arguments in alone:
        ours = bench.cli(*arguments)
        rows.append([work, data, f"{ours.seconds:.3f}", f"{ours.megabytes:.0f}", "", "", ""])
    print_table(["Work", "Input", "Seconds", "MB", "Peer", "Its seconds", "Ratio"], rows)


def scale(bench: Bench) -> None:
    def runs_on(count: int) -> dict[str, Run]:
        data = short_documents(bench.folder, count)
        runs = {"`inspect`": bench.cli("inspect", data, tries=3), "`features`": bench.cli("features", data)}
        model, runs["The default `train`"] = bench.train(data)
        runs["`predict` with that model"] = bench.cli("predict", model, data, "-o", bench.folder / "labelled.csv")
        return runs

    def cells(run: Run) -> str:
        return f"{run.seconds:.2f} s, {run.megabytes:,.0f} MB"

    small, large = runs_on(100_000), runs_on(1_000_000)
    growths = [
        [work, cells(run), cells(large[work])]
        + [f"{large[work].seconds / run.seconds:.1f}×, {large[work].megabytes / run.megabytes:.1f}×"]
        for work, run in small.items()
    ]
    print_table(["Work", "100,000 documents", "A million", "Growth"], growths)

    train, test = bench.split("rotten-tomatoes-phrases", "--limit", "77500")
    on_phrases: list[str | Path] = ["evaluate", train, "--test", test, "--encoder", "none"]
    largest = {
        "The default `train`, 1.6 million documents": bench.train(short_documents(bench.folder, 1_600_000))[1],
        "The default `train`, 30,000 in 900 classes": bench.train(many_classes(bench.folder))[1],
        "The thesis's pool, 62,000 phrases": bench.cli(*on_phrases),
        "… with `--memory-budget 300M`": bench.cli(*on_phrases, "--memory-budget", "300M"),
        "All pools without an encoder": bench.cli(*on_phrases, "--pool", "all"),
    }
    print_table(["Work", "Time and memory"], [[work, cells(run)] for work, run in largest.items()])


def window(_: Bench) -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    lines = measure(ROOT / "build" / "tests" / "window_latency").output.splitlines()
    print_table(["Action", "Time", "Longest stall"], [line.split(" | ")[1:] for line in lines if " | " in line])


def encoders(_: Bench) -> None:
    print(measure(sys.executable, HERE / "encoders.py").output)


def main() -> None:
    sections: list[Callable[[Bench], None]] = [pool, parts, commands, scale, window, encoders]
    names = [section.__name__ for section in sections]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="|".join(names), default=names)
    parser.add_argument("--inputs", type=Path, help="a folder in which to keep the inputs that it makes")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(options.inputs or Path(folder))
        (bench.folder / "study.csv").unlink(missing_ok=True)
        for name in options.sections:
            sections[names.index(name)](bench)


if __name__ == "__main__":
    main()
