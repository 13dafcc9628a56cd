"""Picks, explains and trains a classifier for labelled text, by rules that you can read."""

from . import _native
from ._classifier import Classifier, load
from ._native import Error
from ._study import evolve, get_encoder, meta_features, pool_scores
from ._values import DataWarning

__version__ = _native.version()
__all__ = ["Classifier", "DataWarning", "Error", "evolve", "get_encoder", "load", "meta_features", "pool_scores"]
