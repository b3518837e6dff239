"""Cross-validation by speaker, with each result kept so that a stopped run goes on."""

from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import numpy as np

from tutor.training.networks.rbm import EPOCHS
from tutor.training.papers.speech import digest
from tutor.training.papers.syllables import UNKNOWN, Ints, Mask
from tutor.training.papers.tasks import Task
from tutor.training.work import cached, progress


@dataclass(frozen=True)
class Effort:
    folds: int = 10
    ablation_folds: int = 2
    epochs: int = EPOCHS
    seed: int = 0


class System(Protocol):
    """Its `repr` names its results in the cache."""

    def classify(self, task: Task, known: Mask, asked: Mask, bench: Bench) -> Ints:
        """Learn from the syllables in `known`, of which some have no label, and class those in `asked`."""


@dataclass(frozen=True)
class Bench:
    work: Path
    effort: Effort

    def path(self, step: str, *parts: object) -> Path:
        return self.work / step / f"{digest(self.effort.epochs, self.effort.seed, *parts)}.pickle"

    def cross_validate(self, system: System, task: Task, title: str, folds: int | None = None) -> Ints:
        """Each scored syllable's class, from a system that never met its speaker.

        With `folds`, the task's folds are merged into that many.
        """
        merged = task.folds % (folds or self.effort.folds)

        def run() -> Ints:
            classes = np.full(len(task.labels), UNKNOWN)
            for fold in progress(np.unique(merged[task.scored]), f"{title}, {task.name}"):
                asked = (merged == fold) & task.scored
                classes[asked] = system.classify(task, merged != fold, asked, self)
            return classes

        return cached(self.path("classes", task.fingerprint, system, merged.tobytes()), run)
