"""A student's score on set work. docs/data.md gives the rule."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Self

from tutor.classroom.reviews import Scope
from tutor.store.records import Assignment, Outcome
from tutor.store.scoring import stands_over


@dataclass(slots=True)
class Cell:
    """One student's work on one item. The last three fields are those of the session that stands."""

    attempts: int
    waiting: int  # marks, for the teacher's verdict
    outcome: Outcome  # in a passage, the worst word's
    credit: float | None  # 1 or 0, or a passage's share of right words; None while it is all pending
    pending: int = 0


Work = dict[tuple[str | None, str], Cell]  # by the assignment's id and the item's name


@dataclass(frozen=True)
class Score:
    cells: Work
    untried: int

    @classmethod
    def of(cls, work: Work, assignments: Iterable[Assignment]) -> Self:
        """On all of `work` and of `assignments`. Items that a later revision dropped no longer count."""
        items = {(one.id, item.name) for one in assignments for item in one.exercises}
        ids = {assignment_id for assignment_id, _ in items}
        counted = {key: cell for key, cell in work.items() if key in items or key[0] not in ids}
        return cls(counted, len(items - work.keys()))

    @property
    def share(self) -> float | None:
        """Of the items, those said right in the end. Untried ones count against; pending ones do not."""
        # Other practice that was handed in counts only where nothing was set.
        counted = [cell for (set_in, _), cell in self.cells.items() if set_in] or list(self.cells.values())
        credits = [cell.credit for cell in counted if cell.credit is not None]
        total = len(credits) + self.untried
        return sum(credits) / total if total else None

    @property
    def pending(self) -> int:
        return sum(cell.pending for cell in self.cells.values())


def cells(db: Connection, scope: Scope) -> dict[str, Work]:
    """By learner."""
    where, values = scope.condition()
    work: dict[str, Work] = defaultdict(dict)
    for learner_id, assignment_id, item, *fields in db.execute(
        f"""SELECT learner_id, (SELECT assignment_id FROM sessions WHERE id = session_id), item,
            attempts, waiting, outcome, credit, pending FROM outcomes WHERE {where} ORDER BY sequence""",
        values,
    ):
        cell = Cell(*fields)
        if earlier := work[learner_id].get((assignment_id, item)):
            attempts, waiting = earlier.attempts + cell.attempts, earlier.waiting + cell.waiting
            # Part of a passage that was read again, and better, is not thrown away with the part left out.
            better = cell.outcome == "skipped" and (cell.credit or 0) > (earlier.credit or 0)
            cell = cell if better or stands_over(cell.outcome, earlier.outcome) else earlier
            cell.attempts, cell.waiting = attempts, waiting
        work[learner_id][assignment_id, item] = cell
    return dict(work)
