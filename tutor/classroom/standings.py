"""Where each pupil stands on an assignment: the counted score, and the teacher's own word on it."""

import time
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from sqlite3 import Connection

from tutor.classroom.assignments import subject_of
from tutor.classroom.reviews import Scope
from tutor.classroom.scores import Score, cells
from tutor.store.records import Assignment, as_time
from tutor.store.schema.classes import ADDITIONS, GRADES, Grade
from tutor.store.store import Store


@dataclass(slots=True)
class Standing:
    score: Score
    grade: Grade | None = None
    late: bool = False

    @property
    def by_hand(self) -> bool:
        return self.grade is not None and self.grade.score is not None

    @property
    def handed_in(self) -> bool:
        return self.by_hand or bool(self.score.cells)

    @property
    def share(self) -> float | None:
        return self.grade.score / 100 if self.grade and self.grade.score is not None else self.score.share

    @property
    def pending(self) -> int:
        return 0 if self.by_hand else self.score.pending

    @property
    def comment(self) -> str:
        return self.grade.comment if self.grade else ""

    @property
    def weight(self) -> int:
        """How many items the share is of."""
        counted = [cell for cell in self.score.cells.values() if self.by_hand or cell.credit is not None]
        return len(counted) + self.score.untried


def nothing_done(assignment: Assignment) -> Standing:
    return Standing(Score({}, len(assignment.exercises)))


def is_due(assignment: Assignment) -> bool:
    """Whether leaving it undone counts against a pupil yet."""
    return assignment.due is None or assignment.due < date.today()


def is_late(assignment: Assignment, at: float) -> bool:
    """A time that is still to come is a wrong clock's, and says nothing."""
    if assignment.due is None or not is_due(assignment):
        return False
    return date.fromtimestamp(at) > assignment.due and at <= time.time()


def pooled(found: Iterable[Standing]) -> float | None:
    """The share of all their items."""
    parts = [(share, one.weight) for one in found if (share := one.share) is not None]
    total = sum(weight for _, weight in parts)
    return sum(share * weight for share, weight in parts) / total if total else None


def standings(db: Connection, assignment: Assignment) -> dict[str, Standing]:
    """For each pupil who has work on it, or a mark or a comment."""
    of_it = "WHERE assignment_id = ?", [assignment.id]
    added = {one.subject: one.at for one in ADDITIONS.select(db, *of_it)}
    later = {
        item.name: added[key] for item in assignment.exercises if added and (key := subject_of(item)) in added
    }
    query = f"SELECT learner_id, min(started_at), max(started_at) FROM sessions {of_it[0]} GROUP BY 1"
    times = {learner_id: (first, last) for learner_id, first, last in db.execute(query, of_it[1])}
    found = {}
    for learner_id, work in cells(db, Scope.of(assignment)).items():
        score, (first, last) = Score.of(work, [assignment]), times[learner_id]
        # An item that was added after a pupil's last session does not lower the mark that they had.
        unseen = sum(at > last and (assignment.id, name) not in work for name, at in later.items())
        found[learner_id] = Standing(
            Score(score.cells, score.untried - unseen) if unseen else score, late=is_late(assignment, first)
        )
    for grade in GRADES.select(db, *of_it):
        one = found.setdefault(grade.learner_id, nothing_done(assignment))
        one.grade, one.late = grade, one.late if grade.late is None else grade.late
    return found


def save_grade(store: Store, grade: Grade) -> None:
    with store.database.writing() as db:
        GRADES.put(db, replace(grade, at=as_time()))
