"""Li and Meng's criteria (section 5.3), by syllable and by word."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tutor.training.evaluation.figures import figure
from tutor.training.papers.report import NOT_GIVEN, Table
from tutor.training.papers.syllables import Ints, Mask, Syllables, all_in_word
from tutor.training.papers.tasks import Task

# What each criterion makes of no, primary and secondary stress.
_MERGED = {"P-S-N": np.array([0, 1, 2]), "S-N": np.array([0, 1, 1]), "P-N": np.array([0, 1, 0])}


@dataclass(frozen=True)
class Criterion:
    name: str  # a key of _MERGED, or "accent"
    by_word: bool = False

    def __str__(self) -> str:
        unit = "word" if self.by_word else "syllable"
        return f"By {unit}" if self.name == "accent" else f"{self.name}, {unit}"

    def right(self, classes: Ints, labels: Ints, syllables: Syllables) -> Mask:
        """For each syllable or word, whether it was classed rightly."""
        if self.name == "accent":
            if self.by_word:  # a word is accented if any of its syllables is
                return all_in_word(classes == 0, syllables) == all_in_word(labels == 0, syllables)
            return classes == labels
        same = _MERGED[self.name][classes] == _MERGED[self.name][labels]
        return all_in_word(same, syllables) if self.by_word else same


def criteria(task: Task) -> list[Criterion]:
    names = ["accent"] if task.is_accent else _MERGED
    return [Criterion(name, by_word) for by_word in (False, True) for name in names]


def _by_fold(task: Task, classes: Ints, criterion: Criterion) -> list[float]:
    folds = (task.scored & (task.folds == fold) for fold in np.unique(task.folds[task.scored]))
    return [
        100 * criterion.right(classes[rows], task.labels[rows], task.syllables[rows]).mean() for rows in folds
    ]


def accuracy(task: Task, classes: Ints) -> float:
    """The folds' mean by syllable; P-S-N for stress."""
    return float(np.mean(_by_fold(task, classes, criteria(task)[0])))


def over_folds(task: Task, classes: Ints, criterion: Criterion) -> str:
    """The mean of the folds' accuracies and its sample standard deviation, as in the paper's Table 4."""
    means = _by_fold(task, classes, criterion)
    return f"{np.mean(means):.1f} ± {np.std(means, ddof=1):.1f}"


def share(right: Mask) -> str:
    return f"{100 * right.mean():.1f}" if len(right) else NOT_GIVEN


def with_interval(right: Mask, people: Sequence[str]) -> str:
    """The share that is right, and its 95% interval from resampling whole speakers."""
    (found,) = figure("", "", zip(people, right.astype(float), strict=True))
    return f"{100 * found.value:.1f} ({100 * found.low:.1f} to {100 * found.high:.1f})"


def confusions(title: str, labels: Sequence[str], classes: Sequence[str], names: Sequence[str]) -> Table:
    pairs = list(zip(labels, classes, strict=True))
    rows = [(label, *(f"{pairs.count((label, name)):,}" for name in names)) for label in names]
    return Table(title, ("Labelled", *(f"as {name}" for name in names)), rows)
