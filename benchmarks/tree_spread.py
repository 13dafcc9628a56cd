#!/usr/bin/env python3
"""tree_spread.py PEER TRAIN TEST SEEDS prints the lowest and highest macro F1 of each of the peer's trees, as JSON."""

import json
import runpy
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial


def main(peer_path: str, train: str, test: str, seeds: str) -> None:
    peer = runpy.run_path(peer_path)
    (texts, labels), (test_texts, test_labels) = peer["read"](train), peer["read"](test)
    documents, test_documents = peer["vectorize"](texts, test_texts)

    def score(method: str, seed: int) -> float:
        tree = peer["pool"]()[method].set_params(random_state=seed).fit(documents, labels)
        return float(peer["f1_score"](test_labels, tree.predict(test_documents), average="macro"))

    ranges = {}
    with ThreadPoolExecutor() as threads:
        for method in (name for name in peer["pool"]() if name.startswith("dt-")):
            scores = list(threads.map(partial(score, method), range(int(seeds))))
            ranges[method] = [min(scores), max(scores)]
    print(json.dumps(ranges))


if __name__ == "__main__":
    main(*sys.argv[1:])
