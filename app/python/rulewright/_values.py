"""Turns Python's values into the cells and options that the library takes, and its reports into plain values."""

import json
import os
import sys
import unicodedata
import warnings
from collections.abc import Iterable, Mapping
from numbers import Integral, Real
from typing import Any

import numpy as np
from sklearn.utils import check_random_state, check_scalar

from . import _native

Column = tuple[str, tuple[str, ...]]
Path = str | os.PathLike[str]


class DataWarning(UserWarning):
    """Something in the data or the result that its owner should know."""


def is_collection(value: Any) -> bool:
    return isinstance(value, list | tuple | set | frozenset | np.ndarray)


def cell_of(value: Any) -> str:
    """The text that a spreadsheet would show. A missing value is empty."""
    if isinstance(value, str):
        return value
    pandas = sys.modules.get("pandas")
    if value is None or (pandas is not None and (value is pandas.NA or value is pandas.NaT)):
        return ""
    if isinstance(value, bytes | Mapping) or is_collection(value):
        raise TypeError(f"Expected a text or a number, not {type(value).__name__}: {value!r:.60}")
    if isinstance(value, float | np.floating):
        # pandas makes floats of whole numbers as soon as one is missing.
        return "" if np.isnan(value) else str(int(value)) if float(value).is_integer() else str(value)
    return str(value)


def name_of(label: Any) -> str:
    """As the library spells a class."""
    return unicodedata.normalize("NFC", cell_of(label)).strip()


def cells_of(values: Iterable[Any]) -> tuple[str, ...]:
    return tuple([value if type(value) is str else cell_of(value) for value in values])


def items_of(values: Any, name: str) -> list[Any]:
    if isinstance(values, str | bytes | os.PathLike | Mapping | set) or not isinstance(values, Iterable):
        raise TypeError(f"{name} must be a list or a column, with an item for each document, not {values!r:.60}")
    return list(values.tolist() if hasattr(values, "tolist") else values)


def table_of(X: Any) -> list[Column]:
    if isinstance(X, Mapping):
        return [(str(name), cells_of(items_of(cells, f"X[{name!r}]"))) for name, cells in X.items()]
    if hasattr(X, "columns"):
        has_header = list(X.columns) != list(range(X.shape[1]))
        return [(str(name) if has_header else "", cells_of(cells.tolist())) for name, cells in X.items()]
    if isinstance(X, np.ndarray) and X.shape[1:] == (1,):
        X = X[:, 0]
    name = getattr(X, "name", None)
    return [(name if isinstance(name, str) and name else "text", cells_of(items_of(X, "X")))]


class Labels:
    """What `y` holds: a label for each document, a collection of them, or a row of 0 and 1."""

    def __init__(self, y: Any, multi_label: str | None, classes: list[Any] | None = None) -> None:
        """`classes` are those of a fitted model, which `y` may spell as other types, such as 1 for True."""
        if getattr(y, "ndim", 1) == 2 and y.shape[1] == 1:
            y = np.asarray(y)[:, 0]
        self.indicator_names: list[Any] | None = None
        if getattr(y, "ndim", 1) == 2:
            y = self._collections_in(y, classes)
        items = items_of(y, "y")
        self.are_collections = any(is_collection(item) for item in items if type(item) is not str)
        if classes and not self.are_collections:
            known = {label: label for label in classes}
            items = [known.get(item, item) if isinstance(item, Real) else item for item in items]
        self.multi_label = "yes" if self.are_collections else self._separator_of(multi_label)
        cells = [self._list_of(item) for item in items] if self.are_collections else cells_of(items)
        self.column: Column = ("label", tuple(cells))
        if self.are_collections:
            items = [label for item in items for label in (item if is_collection(item) else [item])]
        # The library knows labels as text, and the caller gets its own kind back.
        own = self.indicator_names or [label for label in dict.fromkeys(items) if not isinstance(label, str)]
        self.originals = {name_of(label): label for label in own}

    def _collections_in(self, y: Any, names: list[Any] | None) -> list[list[Any]]:
        matrix = np.asarray(y.toarray() if hasattr(y, "toarray") else y)
        self.indicator_names = list(getattr(y, "columns", names or range(matrix.shape[1])))
        if len(self.indicator_names) != matrix.shape[1] or not np.isin(matrix, (0, 1)).all():
            raise _native.Error("A y with several columns must have one for each label, holding only 0 and 1.")
        return [[self.indicator_names[place] for place in np.flatnonzero(row)] for row in matrix]

    @staticmethod
    def _separator_of(multi_label: str | bool | None) -> str:
        return ("yes" if multi_label else "no") if isinstance(multi_label, bool) else multi_label or ""

    @staticmethod
    def _list_of(item: Any) -> str:
        if not is_collection(item) and not cell_of(item):
            return ""
        return json.dumps([label for label in cells_of(item if is_collection(item) else [item]) if label])


def dataset_of(X: Any, labels: Labels, keep_case: bool, n_jobs: int | None) -> _native.Dataset:
    table = table_of(X)
    if len(table) != 1:
        raise _native.Error(f"X must be one column of texts, and it has {len(table)}. Choose one, or join them.")
    name, cells = table[0]
    return _native.Dataset(
        (name or "text", cells), labels.column, labels.multi_label, bool(keep_case), threads_of(n_jobs)
    )


def threads_of(n_jobs: int | None) -> int:
    if n_jobs is None or n_jobs == -1:
        return 0
    check_scalar(n_jobs, "n_jobs", Integral, max_val=1024)
    if n_jobs == 0:
        raise ValueError("n_jobs must not be 0.")
    return int(n_jobs) if n_jobs > 0 else max(1, (os.cpu_count() or 1) + 1 + n_jobs)


def seed_of(random_state: Any) -> int:
    if isinstance(random_state, Integral):
        return int(check_scalar(random_state, "random_state", Integral, min_val=0, max_val=2**64 - 1))
    return int(check_random_state(random_state).randint(2**31 - 1))


def path_of(path: Path | None) -> str:
    """The library reads "-" as a standard stream, which to Python is the name of a file."""
    text = "" if path is None else os.fspath(path)
    return "./-" if text == "-" else text


def fit_options(random_state: Any, encoder: Path | None, memory_budget: float | None) -> _native.FitOptions:
    if memory_budget is not None:
        memory_budget = int(check_scalar(memory_budget, "memory_budget", Real, min_val=1, max_val=2**62))
    return _native.FitOptions(seed_of(random_state), path_of(encoder), memory_budget)


def warned(report: str) -> dict[str, Any]:
    """The report's values. Its warnings are raised at the line that called the package."""
    values: dict[str, Any] = json.loads(report)
    for warning in values["warnings"]:
        warnings.warn(warning, DataWarning, stacklevel=3)
    return values
