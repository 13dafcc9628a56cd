"""Meta-features, pool scores and evolution, as plain values."""

import json
import math
import os
from typing import Any, Literal

from . import _native
from ._values import Labels, Path, dataset_of, fit_options, path_of, seed_of, threads_of, warned


def meta_features(
    X: Any,
    y: Any,
    *,
    set: Literal["thesis", "ehhr", "extended", "encoder", "all"] = "thesis",
    multi_label: str | None = None,
    keep_case: bool = False,
    n_jobs: int | None = None,
) -> dict[str, float]:
    """The meta-features of labelled texts, by id. One that is undefined is NaN."""
    dataset = dataset_of(X, Labels(y, multi_label), keep_case, n_jobs)
    features = warned(_native.measure_features(dataset, str(set), threads_of(n_jobs)))["features"]
    return {name: math.nan if value is None else float(value) for name, value in features.items()}


def pool_scores(
    X: Any,
    y: Any,
    *,
    pool: Literal["thesis", "ehhr", "extended", "all"] | None = None,
    methods: str | None = None,
    encoder: Path | None = None,
    multi_label: str | None = None,
    keep_case: bool = False,
    memory_budget: float | None = None,
    random_state: int = 0,
    n_jobs: int | None = None,
) -> list[dict[str, Any]]:
    """Each method's `id`, `macro_f1`, `accuracy`, `seconds` and `state`, on one held-out part.

    The default is the thesis's pool. `methods` is a regular expression for whole ids, and alone searches all pools.
    """
    options = fit_options(random_state, encoder, memory_budget)
    dataset = dataset_of(X, Labels(y, multi_label), keep_case, n_jobs)
    report = _native.evaluate(dataset, options, str(pool or ""), str(methods or ""), threads_of(n_jobs))
    scores: list[dict[str, Any]] = warned(report)["methods"]
    return scores


def evolve(
    table: Any = None,
    *,
    validate: bool = False,
    baselines: bool = False,
    sizes: bool = False,
    random_state: int = 0,
    n_jobs: int | None = None,
    **settings: Any,
) -> dict[str, Any]:
    """Evolves selection rules, and returns their scores. `text` is the rule file.

    `table` is a results table as a DataFrame or a path, or an ASlib folder. The default is the shipped table.
    `settings` are the keys of a settings file, such as `preset`, `runs`, `population` and `generations`.
    Only `validate` tells how the rules do on new data.
    """
    if hasattr(table, "to_csv"):
        path, csv = "", table.to_csv(index=any(name is not None for name in table.index.names))
    elif table is None or isinstance(table, str | os.PathLike):
        path, csv = path_of(table), ""
    else:
        raise TypeError(f"table must be a DataFrame or a path, not {type(table).__name__}.")
    given = json.dumps({"seed": seed_of(random_state), **settings}, default=lambda number: number.tolist())
    report = _native.evolve(path, csv, given, bool(validate), bool(baselines), bool(sizes), threads_of(n_jobs))
    values: dict[str, Any] = json.loads(report)
    return values


def get_encoder(name: str) -> str:
    """Downloads a sentence encoder from huggingface.co unless it is installed, and returns its folder."""
    return _native.get_encoder(name)
