"""One sitting: a queue of exercises, second tries, and a summary."""

import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from typing import Literal, get_args

from tutor.audio.recording import Recording
from tutor.findings import Verdict, worst
from tutor.practice.schedule import card_of, exercise_for
from tutor.practice.techniques import Technique, technique_for
from tutor.result import Analysis
from tutor.store.marking import marked_findings
from tutor.store.records import Exercise, Mark, Outcome, Sitting, new_id
from tutor.store.scoring import Round, by_label, rounds_of
from tutor.store.store import Store

# Only an open session brings a missed item back at its end. The others keep to the length that they promised.
Kind = Literal["open", "daily", "placement"]
_RECALLED = ("stress", "focus", "")  # for the other skills the prompt is the question, not the answer


@dataclass(frozen=True)
class Step:
    """What came of an attempt. `next` is advice: the learner may always try again or go on."""

    attempt_id: str
    verdict: Verdict  # the worst among the words being practised
    next: Literal["again", "missed", "done"]
    technique: Technique | None = None  # from the second miss on


@dataclass(frozen=True)
class Summary:
    attempts: int
    duration_s: float
    right: tuple[str, ...]
    fixed: tuple[str, ...]  # missed, then said right
    missed: tuple[str, ...]
    pending: tuple[str, ...]  # the program could not tell
    skipped: tuple[str, ...]  # passed over, or never said
    untried: tuple[Exercise, ...] = ()  # those passed over with no try, which have left no record
    kind: Kind = "open"


class Session:
    def __init__(
        self,
        store: Store,
        learner_id: str,
        exercises: Iterable[Exercise],
        title: str = "",
        assignment_id: str | None = None,
        clock: Callable[[], float] = time.time,
        kind: Kind = "open",
        reviews: Collection[Exercise] = (),
    ) -> None:
        """`reviews` are those of the exercises that the learner should recall."""
        self.kind = kind
        self._reviews = {exercise.name for exercise in reviews}
        self.sitting = Sitting(new_id(), learner_id, clock(), title, assignment_id)
        self.position = 0
        self._store = store
        self._clock = clock
        self._queue = list(exercises)
        self._tries: dict[str, list[list[Mark]]] = defaultdict(list)  # by item
        self._rounds: dict[str, list[Round]] = {}
        self._repeated: dict[tuple[str, str], str] = {}  # by skill and label, the attempt that missed it
        self._added: dict[str, list[Exercise]] = defaultdict(list)  # to the queue, by attempt
        self._attempts = 0
        self._last_at = self.sitting.started_at

    @property
    def current(self) -> Exercise | None:
        return self._queue[self.position] if self.position < self.total else None

    @property
    def total(self) -> int:
        return len(self._queue)

    @property
    def hides_answer(self) -> bool:
        """Whether to show the current item without its stress, until the learner speaks or asks."""
        exercise = self.current
        if exercise is None or card_of(exercise)[0] not in _RECALLED:
            return False
        is_heard = any(mark.verdict != "unscored" for marks in self._tries[exercise.name] for mark in marks)
        return not is_heard and (self.kind == "placement" or exercise.name in self._reviews)

    def advance(self) -> None:
        self.position = min(self.position + 1, self.total)

    def record(
        self, recording: Recording, analysis: Analysis, exercise: Exercise | None = None, replaces: str = ""
    ) -> Step:
        """Save an attempt at the current exercise. Pass `exercise` if the session may have moved on.

        `replaces` is the id of the session's last attempt, if this is a self-correction that takes its place.
        """
        at = self._clock()
        exercise = exercise or self._queue[self.position]
        marks = self._store.save_attempt(self.sitting, exercise, recording, analysis, at, replaces=replaces)
        if replaces:
            self._forget(replaces)
        self._last_at = max(at, self._last_at)
        self._attempts += 1
        attempt_id, tries = marks[0].attempt_id, self._tries[exercise.name]
        tries.append(marks)
        self._rounds[exercise.name] = rounds_of(tries, exercise.by_word, one_take=False)
        rounds = [one for one in self._rounds[exercise.name] if one.tries[-1].attempt_id == attempt_id]
        missed = [one for one in rounds if one.missed_twice and one.tries[-1].verdict == "wrong"]
        for one in missed:
            if self.kind == "open" and (one.skill, one.label) not in self._repeated:
                self._repeated[one.skill, one.label] = attempt_id
                if (repeat := exercise_for(self._store, one.tries[-1])) not in self._queue[
                    self.position + 1 :
                ]:
                    self._queue.append(repeat)
                    self._added[attempt_id].append(repeat)
        verdict = worst(mark.verdict for mark in marks)
        if self.kind == "placement":
            return Step(attempt_id, verdict, "done" if analysis.status == "ok" else "again")
        if missed:
            order = [(one.skill, one.word) for one in marked_findings(exercise, analysis)]
            tried = min(missed, key=lambda one: order.index((one.skill, one.tries[-1].word))).tries
            misses = sum(mark.verdict == "wrong" for mark in tried)
            return Step(attempt_id, verdict, "missed", technique_for(self._store, tried[-1], misses))
        is_open = any(one.outcome in ("missed", "skipped") for one in rounds)
        again = analysis.status != "ok" or verdict == "wrong" or is_open
        return Step(attempt_id, verdict, "again" if again else "done")

    def _forget(self, attempt_id: str) -> None:
        for item, tries in self._tries.items():
            if tries and tries[-1][0].attempt_id == attempt_id:
                tries.pop()
                self._attempts -= 1
                self._rounds.pop(item)
        self._repeated = {key: cause for key, cause in self._repeated.items() if cause != attempt_id}
        added = len(self._added.pop(attempt_id, ()))
        del self._queue[max(self.total - added, self.position + 1) :]

    def summary(self) -> Summary:
        outcomes = by_label(one for rounds in self._rounds.values() for one in rounds)
        untried = tuple(one for one in self._queue[: self.position] if one.name not in self._rounds)
        for exercise in untried:
            outcomes.setdefault(exercise.name, "skipped")
        right, fixed, missed, pending, skipped = (
            tuple(label for label, own in outcomes.items() if own == one) for one in get_args(Outcome)
        )
        duration_s = self._last_at - self.sitting.started_at
        return Summary(self._attempts, duration_s, right, fixed, missed, pending, skipped, untried, self.kind)
