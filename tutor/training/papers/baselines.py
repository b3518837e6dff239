"""Systems that never listen."""

from collections import Counter, defaultdict
from dataclasses import dataclass

import numpy as np

from tutor.training.papers.syllables import Ints, Mask
from tutor.training.papers.tasks import Task
from tutor.training.papers.validation import Bench


@dataclass(frozen=True)
class Dictionary:
    """The dictionary's stress; for accent, the primary stress of each content word."""

    def classify(self, task: Task, known: Mask, asked: Mask, bench: Bench) -> Ints:
        syllables = task.syllables[asked]
        if task.is_accent:
            return ((syllables["dictionary"] == 1) & ~syllables["function_word"]).astype(np.int64)
        return syllables["dictionary"].astype(np.int64)


@dataclass(frozen=True)
class Commonest:
    """The commonest pattern among words of the same length: all that a window's empty slots give away."""

    def classify(self, task: Task, known: Mask, asked: Mask, bench: Bench) -> Ints:
        def words(rows: Mask) -> list[Ints]:
            return np.split(task.labels[rows], np.flatnonzero(task.syllables["starts_word"][rows])[1:])

        counts: dict[int, Counter[tuple[int, ...]]] = defaultdict(Counter)
        for word in words(known & task.scored):
            counts[len(word)][tuple(word)] += 1
        commonest = {length: patterns.most_common(1)[0][0] for length, patterns in counts.items()}
        return np.concatenate([commonest.get(len(word), (0,) * len(word)) for word in words(asked)])
