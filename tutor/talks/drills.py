"""Exercises for what went wrong in a take."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from tutor.findings import Finding
from tutor.messages import Message
from tutor.practice.schedule import exercise_for
from tutor.store import rows
from tutor.store.records import Exercise
from tutor.store.store import Store
from tutor.talks.report import Group

_WORDS_OF_A_HABIT = 3


class Drill(NamedTuple):
    exercise: Exercise
    context: tuple[Message, ...]  # where the prompt could not show what to do


def drills_for(store: Store, attempt_id: str, groups: Iterable[Group]) -> list[Drill]:
    """Each word in its own sentence. It has the card that the take gave it in the review schedule."""
    with store.database.reading() as db:
        marks = {(m.skill, m.word): m for m in rows.marks(db, "WHERE attempt_id = ?", [attempt_id])}
    exercises: dict[tuple[str, str], Drill] = {}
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
            context = error.advice if error.topic == "pause" else ()
            exercises.setdefault((error.skill, exercise.name), Drill(exercise, context))
    return list(exercises.values())
