"""Exercises for what went wrong in a take."""

from collections.abc import Iterable
from dataclasses import replace

from tutor.findings import Finding
from tutor.practice.schedule import exercise_for
from tutor.store import rows
from tutor.store.records import Exercise
from tutor.store.store import Store
from tutor.talks.report import Group

_WORDS_OF_A_HABIT = 3


def drills_for(store: Store, attempt_id: str, groups: Iterable[Group]) -> list[Exercise]:
    """Each word in its own sentence. It has the card that the take gave it in the review schedule."""
    with store.database.reading() as db:
        marks = {(m.skill, m.word): m for m in rows.marks(db, "WHERE attempt_id = ?", [attempt_id])}
    exercises: dict[tuple[str, str], Exercise] = {}
    for group in groups:
        # The surest error in each word.
        chosen: dict[str, Finding] = {}
        for error in group.errors:
            chosen.setdefault(marks[error.skill, error.word].label, error)
        for error in list(chosen.values())[:_WORDS_OF_A_HABIT]:
            exercise = exercise_for(store, marks[error.skill, error.word])
            if error.topic == "pause":
                # Two words that are joined leave no finding, so the whole sentence's rhythm is marked.
                exercise = replace(exercise, target=None)
            elif error.skill == "sounds" and error.expected:
                exercise = replace(exercise, expected=(error.expected,))
            exercises.setdefault((error.skill, exercise.name), exercise)
    return list(exercises.values())
