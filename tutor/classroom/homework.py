"""The learner's side: what has been set, and handing it in."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from tutor.errors import TutorError
from tutor.messages import say
from tutor.store import rows
from tutor.store.bundle import Contents
from tutor.store.given import offered_assignments
from tutor.store.records import Assignment, Exercise, OnProgress, Sitting
from tutor.store.schema.classes import GRADES, Grade
from tutor.store.store import Store
from tutor.store.transfer import export


@dataclass(frozen=True)
class Homework:
    assignment: Assignment
    untried: tuple[Exercise, ...]  # with those that were only skipped
    grade: Grade | None = None

    @property
    def tried(self) -> int:
        return len(self.assignment.exercises) - len(self.untried)


@dataclass(frozen=True)
class SessionPreview:
    """What handing in a session gives away."""

    sitting: Sitting
    recordings: int
    size_bytes: int
    texts: tuple[str, ...]


def homework(store: Store, learner_id: str) -> list[Homework]:
    """Newest first."""
    with store.database.reading() as db:
        tried = set(
            db.execute(
                """SELECT s.assignment_id, o.item FROM sessions s JOIN outcomes o ON o.session_id = s.id
                WHERE s.learner_id = ? AND s.assignment_id IS NOT NULL
                AND (o.outcome != 'skipped' OR o.credit > 0)""",
                [learner_id],
            )
        )
        grades = {one.assignment_id: one for one in GRADES.select(db, "WHERE learner_id = ?", [learner_id])}
    return [
        Homework(
            one, tuple(item for item in one.exercises if (one.id, item.name) not in tried), grades.get(one.id)
        )
        for one in offered_assignments(store, learner_id)
    ]


def preview_sessions(store: Store, learner_id: str, assignment_id: str | None) -> list[SessionPreview]:
    """The sessions spent on an assignment or, with None, all of them. Newest first."""
    previews = []
    for sitting in store.sittings(learner_id):
        if assignment_id in (None, sitting.assignment_id):
            with store.database.reading() as db:
                attempts = rows.attempts(db, "WHERE session_id = ? ORDER BY sequence", [sitting.id])
            files = (store.sounds.path(learner_id, attempt.sound) for attempt in attempts)
            size_bytes = sum(file.stat().st_size for file in files if file.exists())
            texts = tuple(dict.fromkeys(attempt.exercise.text for attempt in attempts))
            previews.append(SessionPreview(sitting, len(attempts), size_bytes, texts))
    return previews


def hand_in(
    store: Store,
    learner_id: str,
    session_ids: Collection[str],
    path: Path,
    progress: OnProgress | None = None,
) -> int:
    """Write the learner's name and these sessions, with their recordings and results, and nothing else.

    Returns how many recordings were missing or damaged, and so are not in it.
    """
    sessions = tuple(sitting for sitting in store.sittings(learner_id) if sitting.id in session_ids)
    if not sessions:
        raise TutorError(say("There is nothing to hand in yet. Practise first, then choose a session."))
    with store.database.reading() as db:
        attempts = tuple(a for s in sessions for a in rows.attempts(db, "WHERE session_id = ?", [s.id]))
    worked_on = {sitting.assignment_id for sitting in sessions}
    assignments = tuple(assignment for assignment in store.assignments() if assignment.id in worked_on)
    lost = export(
        store, Contents("hand-in", store.learner(learner_id), assignments, sessions, attempts), path, progress
    )
    with store.database.writing() as db:
        for sitting in sessions:
            rows.add_sitting(db, sitting, handed_in=True)
    return lost
