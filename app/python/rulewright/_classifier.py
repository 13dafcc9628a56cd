"""The main job, as a scikit-learn estimator."""

import json
import os
import re
import warnings
from numbers import Real
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.utils import check_scalar
from sklearn.utils.validation import check_is_fitted

from . import _native
from ._values import (
    DataWarning,
    Labels,
    Path,
    dataset_of,
    fit_options,
    name_of,
    path_of,
    table_of,
    threads_of,
    warned,
)


def array_of(items: list[Any], *, as_objects: bool = False) -> NDArray[Any]:
    """Numbers keep their type. Texts stay objects, since NumPy would pad each to the longest."""
    if not as_objects and all(isinstance(item, Real | np.bool_) for item in items):
        return np.array(items)
    return np.fromiter(items, dtype=object, count=len(items))


def in_order(labels: list[Any]) -> list[Any]:
    """Labels of several types have no order."""
    try:
        return sorted(labels)
    except TypeError:
        return labels


class Answers(NamedTuple):
    distinct: list[list[Any]]
    chosen: NDArray[np.intc]
    confidences: NDArray[np.float32]
    probabilities: NDArray[np.float32]
    text_rules: list[int]


class Classifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """Lets readable rules pick a classifier for labelled texts, scores it, and fits it on all of them.

    Parameters
    ----------
    effort : "quick" has rules that spare more time, and "thorough" races every method against their pick.
    method : The id of a method to train, whatever the rules would pick.
    rules : A rule file, or "thesis", in place of the shipped rules.
    optimise : What the choice of a model is to maximise.
    encoder : A sentence encoder's name or folder, or "none". By default methods use their own, if installed.
    multi_label : What stands between several labels in one text of `y`, or "no". By default it is guessed.
    keep_case : Whether labels that differ only in letter case are different classes.
    time_budget : Seconds. It is the one parameter with which a result can depend on the machine.
    memory_budget : Bytes. The default is half of the machine's.
    random_state : Decides every random choice.
    n_jobs : Threads. The default is every core. It never changes a result.

    Attributes
    ----------
    classes_ : The labels, in the order of the columns of `predict_proba`.
    method_ : The id of the recipe that was trained.
    report_ : Why it was picked, and its scores on documents that it had not seen. A loaded model has none.
    """

    def __init__(
        self,
        *,
        effort: Literal["quick", "normal", "thorough"] = "normal",
        method: str | None = None,
        rules: Path | None = None,
        optimise: Literal["macro-f1", "accuracy"] = "macro-f1",
        encoder: Path | None = None,
        multi_label: str | None = None,
        keep_case: bool = False,
        time_budget: float | None = None,
        memory_budget: float | None = None,
        random_state: int | np.random.RandomState | None = 0,
        n_jobs: int | None = None,
    ) -> None:
        self.effort = effort
        self.method = method
        self.rules = rules
        self.optimise = optimise
        self.encoder = encoder
        self.multi_label = multi_label
        self.keep_case = keep_case
        self.time_budget = time_budget
        self.memory_budget = memory_budget
        self.random_state = random_state
        self.n_jobs = n_jobs

    def fit(self, X: Any, y: Any) -> "Classifier":
        """`X` holds texts. `y` holds a label for each, a collection of labels, or a row of 0 and 1."""
        if self.time_budget is not None:
            check_scalar(self.time_budget, "time_budget", Real)
        options = fit_options(self.random_state, self.encoder, self.memory_budget)
        labels = Labels(y, self.multi_label)
        model, report = _native.train(
            dataset_of(X, labels, self.keep_case, self.n_jobs),
            options,
            str(self.effort),
            str(self.optimise),
            path_of(self.rules),
            str(self.method or ""),
            self.time_budget,
            threads_of(self.n_jobs),
        )
        known = [labels.originals.get(name, name) for name in model.classes()]
        self._hold(model, labels.indicator_names or in_order(known), labels.originals)
        self._has_indicators = labels.indicator_names is not None
        self.report_ = warned(report)
        for rule in self.report_.get("passed_over", []):
            if rule["encoder"]:
                message = f"The rules would rather pick {rule['method']}. {rule['reason']} {rule['remedy']}"
                warnings.warn(message, DataWarning, stacklevel=2)
                break
        return self

    def predict(self, X: Any) -> NDArray[Any]:
        """A label for each text, or several as a list. After a fit on rows of 0 and 1, it gives such rows.

        A text that gives the model nothing to go on gets a guess. `label` leaves those empty.
        """
        answers, chosen, *_ = self._answer(X, guesses=True)
        if self._has_indicators:
            rows = [[label in answer for label in self.classes_] for answer in answers]
            return np.array(rows, dtype=int)[chosen]
        if self._model.is_multi_label():
            return array_of([list(answers[place]) for place in chosen], as_objects=True)
        return array_of([answer[0] for answer in answers])[chosen]

    def predict_proba(self, X: Any) -> NDArray[np.float64]:
        """A row for each text, with the calibrated probability of each of `classes_`."""
        answers = self._answer(X, guesses=True, probabilities=True)
        probabilities = np.zeros((len(answers.chosen), len(self.classes_)))
        probabilities[:, self._places] = answers.probabilities.reshape(-1, len(self._places))
        if not self._model.is_multi_label():
            probabilities /= probabilities.sum(axis=1, keepdims=True)
        return probabilities

    def label(self, X: Any) -> dict[str, list[Any]]:
        """The columns `predicted` and `confidence`, and `label_source` if the model has text rules.

        A text that gives the model nothing to go on has None for a label, and a confidence of 0.
        """
        answers, chosen, confidences, _, text_rules = self._answer(X, guesses=False)
        is_multi_label = self._model.is_multi_label()
        places = chosen.tolist()
        columns = {
            "predicted": [None if at < 0 else list(answers[at]) if is_multi_label else answers[at][0] for at in places],
            "confidence": confidences.tolist(),
        }
        if text_rules:
            sources = zip(places, text_rules, strict=True)
            columns["label_source"] = [None if at < 0 else "model" if rule < 0 else "rule" for at, rule in sources]
        return columns

    def score(self, X: Any, y: Any, sample_weight: Any = None) -> float:
        """The accuracy, with labels read as `fit` reads them. With several labels, all must be right."""
        check_is_fitted(self)
        if sample_weight is not None:
            return float(super().score(X, y, sample_weight))
        labels = Labels(y, self.multi_label, self.classes_.tolist())
        threads = threads_of(self.n_jobs)
        report = self._model.check(table_of(X), labels.column, labels.multi_label, bool(self.keep_case), threads)
        return float(json.loads(report)["accuracy"])

    def save(self, path: Path) -> None:
        """Writes an .rwmodel file, which `load` and the Rulewright application open."""
        check_is_fitted(self)
        self._model.save(path_of(path))

    def _hold(self, model: _native.Model, classes: list[Any], originals: dict[str, Any]) -> None:
        self._model = model
        self._originals = originals
        self._has_indicators = False
        self.method_ = model.method()
        self.classes_ = array_of(classes)
        place_of = {name_of(label): place for place, label in enumerate(classes)}
        self._places = [place_of[name] for name in model.classes()]

    def _answer(self, X: Any, *, guesses: bool, probabilities: bool = False) -> Answers:
        check_is_fitted(self)
        names, chosen, confidences, chances, text_rules = self._model.answer(
            table_of(X), guesses, probabilities, threads_of(self.n_jobs)
        )
        return Answers(
            [[self._originals.get(name, name) for name in answer] for answer in names],
            np.frombuffer(chosen, np.intc),
            np.frombuffer(confidences, np.float32),
            np.frombuffer(chances, np.float32),
            text_rules,
        )

    def _more_tags(self) -> dict[str, Any]:
        return {"X_types": ["string"], "multilabel": True}

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.string = True
        tags.input_tags.two_d_array = False
        tags.classifier_tags.multi_label = True
        return tags


def load(path: Path, *, encoder: Path | None = None, n_jobs: int | None = None) -> Classifier:
    """Opens any .rwmodel file. Its labels are texts. `encoder` is where the model's encoder is, if that has moved."""
    os.stat(path)  # noqa: PTH116 - for the exception that callers expect of a missing file
    classifier = Classifier(encoder=encoder, n_jobs=n_jobs)
    model = _native.Model(path_of(path), path_of(encoder))
    names = model.classes()
    # Labels that were numbers keep their order, and so do the columns that they stood for.
    are_numbers = all(re.fullmatch(r"-?\d+(\.\d+)?", name) for name in names)
    classifier._hold(model, sorted(names, key=float if are_numbers else str), {})
    return classifier
