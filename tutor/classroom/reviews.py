"""The teacher's queue of attempts, and their verdicts on them."""

from dataclasses import dataclass, replace
from typing import Self

from tutor.store import rows
from tutor.store.records import Assignment, Mark, Review, as_time
from tutor.store.store import Store


@dataclass(frozen=True)
class Scope:
    """A part of the class's work. None stands for all, which never includes private practice."""

    assignment_id: str | None = None
    learner_id: str | None = None
    label: str | None = None  # an item's name

    @classmethod
    def of(
        cls, assignment: Assignment | None, learner_id: str | None = None, label: str | None = None
    ) -> Self:
        return cls(assignment.id if assignment else None, learner_id, label)

    def condition(self) -> tuple[str, list[str]]:
        """SQL for `marks`, `rounds`, `outcomes` or `attempts`, and its values."""
        parts = {
            "session_id IN (SELECT id FROM sessions WHERE assignment_id = ?)": self.assignment_id,
            "learner_id = ?": self.learner_id,
            "item = ?": self.label,
        }
        shared = [] if self.assignment_id else ["session_id IN (SELECT id FROM sessions WHERE shared)"]
        given = {sql: value for sql, value in parts.items() if value is not None}
        return " AND ".join([*given, *shared]), list(given.values())


def queue(store: Store, scope: Scope) -> list[Mark]:
    """Those waiting first, then the other unsure and wrong ones, the refused, the right and the reviewed.

    Within each, one word is heard from the whole class before the next, which is easier on the ear.
    """
    where, values = scope.condition()
    order = """r.verdict IS NOT NULL, NOT waiting,
        CASE m.verdict WHEN 'unsure' THEN 0 WHEN 'wrong' THEN 1 WHEN 'unscored' THEN 2 ELSE 3 END,
        item, learner_id, m.sequence, word"""
    with store.database.reading() as db:
        return rows.marks(db, f"WHERE {where} ORDER BY {order}", values)


def waiting_count(store: Store, scope: Scope) -> int:
    where, values = scope.condition()
    with store.database.reading() as db:
        return int(db.execute(f"SELECT count(*) FROM marks WHERE {where} AND waiting", values).fetchone()[0])


def reviewed(store: Store, scope: Scope) -> list[Mark]:
    where, values = scope.condition()
    with store.database.reading() as db:
        return rows.marks(db, f"WHERE {where} AND r.at IS NOT NULL ORDER BY m.sequence DESC", values)


def review_of(mark: Mark) -> Review:
    """The mark's review, or an empty one to fill in."""
    return mark.review or Review(mark.attempt_id, mark.skill, mark.word, mark.at)


def save_review(store: Store, review: Review) -> Review:
    """Keep it beside the program's verdict, which it overrules."""
    learner_id = store.attempt(review.attempt_id).learner_id
    with store.database.writing() as db:
        key = (review.attempt_id, review.skill, review.word)
        held = db.execute(
            "SELECT at, sound FROM reviews WHERE (attempt_id, skill, word) = (?, ?, ?)", key
        ).fetchone()
        # The learner's copy takes only a later review, whatever this computer's clock has done.
        review = replace(review, at=as_time(max(as_time(), held[0] + 0.001 if held else 0)))
        rows.put_review(db, learner_id, review, made_here=True)
    if held and held[1] != review.sound:
        store.drop_sounds(learner_id, [held[1]])
    return review
