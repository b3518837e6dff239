"""Correlation-based feature selection (Hall 1998), which Kim and Beutnagel ran in WEKA."""

from collections.abc import Sequence
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from tutor.acoustics.frames import Floats
from tutor.training.papers.syllables import Ints

_BINS = 5


def _entropy(codes: Ints) -> float:
    shares = np.bincount(codes) / len(codes)
    return float(-(shares * np.log(shares + 1e-12)).sum())


def symmetrical_uncertainty(a: Ints, b: Ints) -> float:
    """From 0, for independent codes, to 1, where each gives the other."""
    apart = _entropy(a) + _entropy(b)
    return 2 - 2 * _entropy(a * (b.max() + 1) + b) / apart if apart > 1e-9 else 0.0


def _merit(subset: Sequence[int], relevance: NDArray[np.float64], overlap: NDArray[np.float64]) -> float:
    return float(relevance[subset].sum() / np.sqrt(overlap[np.ix_(subset, subset)].sum()))


def select_features(rows: Floats, classes: Ints) -> list[int]:
    """Columns that each tell much about the class and little about each other.

    A forward search keeps its best subset. Then, as in the paper's Table 2, "locally predictive" columns
    join it: those more like the class than like any column chosen.
    """
    edges = np.quantile(rows, np.linspace(0, 1, _BINS + 1)[1:-1], axis=0)
    codes = (rows > edges[:, None]).sum(axis=0).T
    relevance = np.array([symmetrical_uncertainty(column, classes) for column in codes])
    overlap = np.eye(len(codes))
    for a, b in combinations(range(len(codes)), 2):
        overlap[a, b] = overlap[b, a] = symmetrical_uncertainty(codes[a], codes[b])
    order: list[int] = []
    while rest := [column for column in range(len(codes)) if column not in order]:
        order.append(max(rest, key=lambda column: _merit([*order, column], relevance, overlap)))
    subsets = (order[: size + 1] for size in range(len(order)))
    chosen = max(subsets, key=lambda subset: _merit(subset, relevance, overlap))
    for column in np.argsort(-relevance, kind="stable").tolist():
        if relevance[column] > overlap[column, chosen].max():
            chosen.append(column)
    return sorted(chosen)
