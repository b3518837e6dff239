"""One sitting: a queue of exercises, second tries, and a summary."""

import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from tutor.audio.recording import Recording
from tutor.findings import Verdict
from tutor.practice.schedule import exercise_for
from tutor.result import Analysis
from tutor.store.records import Exercise, Mark, Outcome, Sitting, new_id
from tutor.store.scoring import outcome_of
from tutor.store.store import Store

_WORST_FIRST: tuple[Verdict, ...] = ("wrong", "unsure", "correct", "unscored")
_TRIES_WHEN_UNSURE = 2  # after which the learner is no longer asked to repeat


@dataclass(frozen=True)
class Step:
    """What came of an attempt. `next` is advice: the learner may always try again or go on."""

    attempt_id: str
    verdict: Verdict  # the worst among the words being practised
    next: Literal["again", "missed", "done"]


@dataclass(frozen=True)
class Summary:
    attempts: int
    duration_s: float
    right: tuple[str, ...]
    fixed: tuple[str, ...]  # missed, then said right
    missed: tuple[str, ...]
    undecided: tuple[str, ...]


class Session:
    def __init__(
        self,
        store: Store,
        learner_id: str,
        exercises: Iterable[Exercise],
        title: str = "",
        assignment_id: str | None = None,
        clock: Callable[[], float] = time.time,
    ) -> None:
        self.sitting = Sitting(new_id(), learner_id, clock(), title, assignment_id)
        self.position = 0
        self._store = store
        self._clock = clock
        self._queue = list(exercises)
        self._tries: dict[str, list[Mark]] = defaultdict(list)
        self._repeated: set[str] = set()
        self._attempts = 0
        self._last_at = self.sitting.started_at

    @property
    def current(self) -> Exercise | None:
        return self._queue[self.position] if self.position < self.total else None

    @property
    def total(self) -> int:
        return len(self._queue)

    def advance(self) -> None:
        self.position = min(self.position + 1, self.total)

    def record(self, recording: Recording, analysis: Analysis, exercise: Exercise | None = None) -> Step:
        """Save an attempt at the current exercise. Pass `exercise` if the session may have moved on."""
        # The order of tries decides their outcome, so it must survive a clock that is set back.
        at = max(self._clock(), self._last_at + 0.001)
        exercise = exercise or self._queue[self.position]
        marks = self._store.save_attempt(self.sitting, exercise, recording, analysis, at)
        self._last_at = at
        self._attempts += 1
        for mark in marks:
            self._tries[mark.label].append(mark)
        missed = [m for m in marks if m.verdict == "wrong" and outcome_of(self._tries[m.label]) == "missed"]
        for mark in missed:
            if mark.label not in self._repeated:
                self._repeated.add(mark.label)
                self._queue.append(exercise_for(self._store, mark))
        verdict = min((mark.verdict for mark in marks), key=_WORST_FIRST.index)
        if missed:
            return Step(marks[0].attempt_id, verdict, "missed")
        again = analysis.status != "ok" or any(self._needs_another_try(mark) for mark in marks)
        return Step(marks[0].attempt_id, verdict, "again" if again else "done")

    def _needs_another_try(self, mark: Mark) -> bool:
        unsure = sum(earlier.verdict == "unsure" for earlier in self._tries[mark.label])
        return mark.verdict == "wrong" or (mark.verdict == "unsure" and unsure < _TRIES_WHEN_UNSURE)

    def summary(self) -> Summary:
        labels: dict[Outcome, tuple[str, ...]] = {"right": (), "fixed": (), "missed": (), "undecided": ()}
        for label, tries in self._tries.items():
            if any(mark.verdict != "unscored" for mark in tries):
                labels[outcome_of(tries)] += (label,)
        return Summary(self._attempts, self._last_at - self.sitting.started_at, *labels.values())
