"""Kim and Beutnagel's system: a word's whole stress pattern is one class."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from sklearn.base import ClassifierMixin
from sklearn.ensemble import AdaBoostClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

from tutor.acoustics.frames import Floats
from tutor.training.papers.selection import select_features
from tutor.training.papers.syllables import Ints, Syllables

type Texts = NDArray[np.str_]

PITCH_FEATURES = ("f0", "slope1", "slope2", "f0_norm")
FEATURES = ("eng", "dur", "eng.z", "dur.z", "dur_norm", *PITCH_FEATURES)


def _tree(seed: int) -> DecisionTreeClassifier:
    # Like C4.5, it splits by information gain; the smallest leaf stands in for pruning.
    return DecisionTreeClassifier(criterion="entropy", min_samples_leaf=5, random_state=seed)


# The paper gives no settings. Ten rounds and a linear kernel are WEKA's defaults.
CLASSIFIERS: dict[str, Callable[[int], ClassifierMixin]] = {
    "CART": _tree,
    "AdaBoost+CART": lambda seed: AdaBoostClassifier(_tree(seed), n_estimators=10, random_state=seed),
    "SVM": lambda seed: SVC(kernel="linear"),
    "MaxEnt": lambda seed: LogisticRegression(max_iter=1000),
}


def z_scores(values: Floats, phones: NDArray[np.object_]) -> Floats:
    """Equation 1: each value against all those of the same phone."""
    kinds = np.unique(phones, return_inverse=True)[1]
    counts = np.bincount(kinds)
    centred = values - (np.bincount(kinds, values) / counts)[kinds]
    return (centred / np.sqrt(np.bincount(kinds, centred**2) / counts + 1e-9)[kinds]).astype(np.float32)


def patterns_of(stresses: NDArray[np.int8]) -> Texts:
    return np.array(["".join(map(str, word)) for word in stresses.tolist()], str)


@dataclass(frozen=True, eq=False)
class Words:
    """Words of one length. Their pattern is the dictionary's."""

    syllables: Syllables  # shaped (words, length)
    rows: Floats
    names: list[str]  # of the columns

    @property
    def patterns(self) -> Texts:
        return patterns_of(self.syllables["dictionary"])


def words_of(corpus: Syllables, length: int, pitch: bool = True) -> Words:
    chosen = corpus["plain"] & (corpus["length"] == length)
    syllables = corpus[chosen].reshape(-1, length)
    columns = {name: syllables[name] for name in ("f0", "slope1", "slope2", "eng", "dur")}
    for name in ("eng", "dur"):
        columns[f"{name}.z"] = z_scores(corpus[name], corpus["vowel"])[chosen].reshape(-1, length)
    columns["dur_norm"] = columns["dur"] / columns["dur"].mean(axis=1, keepdims=True)
    columns["f0_norm"] = columns["f0"] - columns["f0"].mean(axis=1, keepdims=True)
    used = [name for name in FEATURES if pitch or name not in PITCH_FEATURES]
    names = [f"{name}[{place + 1}]" for name in used for place in range(length)]
    return Words(syllables, np.hstack([columns[name] for name in used]), names)


def selected(rows: Floats, patterns: Texts) -> list[int]:
    return select_features(rows, np.unique(patterns, return_inverse=True)[1])


def classify(name: str, rows: Floats, patterns: Texts, asked: Floats, seed: int) -> Texts:
    if len(set(patterns)) == 1:
        return np.full(len(asked), patterns[0])
    return make_pipeline(StandardScaler(), CLASSIFIERS[name](seed)).fit(rows, patterns).predict(asked)


def cross_validate(name: str, words: Words, folds: Ints, seed: int, select: bool = False) -> Texts:
    """With `select`, features are chosen afresh from each fold's training words."""
    patterns = words.patterns
    found = np.empty_like(patterns)
    for fold in np.unique(folds):
        rows, known = words.rows, folds != fold
        if select:
            rows = rows[:, selected(rows[known], patterns[known])]
        found[~known] = classify(name, rows[known], patterns[known], rows[~known], seed)
    return found
