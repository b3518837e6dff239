"""The class at a glance: students against words, who is missing, what is hard, and each student's trend."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from sqlite3 import Connection

from tutor.classroom.assignments import class_list
from tutor.classroom.names import name_key, student_names
from tutor.classroom.reviews import Scope
from tutor.classroom.scores import Cell, Score, cells, work_owed
from tutor.practice.progress import DAY, Tally, hardest, tallies
from tutor.store.records import Assignment, Outcome
from tutor.store.store import Store

_TREND_DAYS = 10


@dataclass(frozen=True)
class Student:
    id: str
    name: str
    cells: dict[str, Cell]  # by label; an item that was never tried has none
    outcomes: Counter[Outcome]
    untried: int  # of the items that were set
    attempts: int
    waiting: int
    trend: list[Tally]  # over the latest days of practice, whatever the assignment
    score: float | None  # from 0 to 1; None while every item is pending
    pending: int  # items, and words of passages, that the score leaves out


@dataclass(frozen=True)
class Overview:
    assignment: Assignment | None  # None: all work
    labels: list[str]
    students: list[Student]
    missing: list[str]  # the names of those who have not handed in
    hardest_words: list[Tally]
    hardest_patterns: list[Tally]


NO_WORK = Overview(None, [], [], [], [], [])


def overview(store: Store, assignment: Assignment | None) -> Overview:
    names = student_names(store)
    scope = Scope.of(assignment)
    where, values = scope.condition()
    assignments = store.assignments()
    with store.database.reading() as db:
        worked = cells(db, scope)
        words, patterns = (hardest(tallies(db, column, where, values)) for column in ("label", "pattern"))
        trends = _trends(db)
    students = []
    for learner_id in sorted(worked.keys() & names, key=lambda learner_id: names[learner_id].casefold()):
        work = worked[learner_id]
        score = Score.of(work, [assignment] if assignment else work_owed(work, assignments))
        students.append(
            Student(
                learner_id,
                names[learner_id],
                {item: cell for (_, item), cell in score.cells.items()},
                Counter(cell.outcome for cell in score.cells.values()),
                score.untried,
                sum(cell.attempts for cell in score.cells.values()),
                sum(cell.waiting for cell in score.cells.values()),
                trends[learner_id][-_TREND_DAYS:],
                score.share,
                score.pending,
            )
        )
    set_labels = dict.fromkeys(item.name for item in assignment.exercises) if assignment else {}
    labels = list(set_labels) or sorted({label for student in students for label in student.cells})
    missing = _missing(store, assignment, names, set(worked))
    return Overview(assignment, labels, students, missing, words, patterns)


def _trends(db: Connection) -> dict[str, list[Tally]]:
    trends = defaultdict(list)
    for learner_id, *tally in db.execute(
        f"""SELECT learner_id, {DAY}, sum(outcome = 'right'), count(*) FROM rounds
        WHERE outcome != 'pending' AND {Scope().condition()[0]} GROUP BY 1, 2 ORDER BY 1, 2"""
    ):
        trends[learner_id].append(Tally(*tally))
    return trends


def _missing(
    store: Store, assignment: Assignment | None, names: dict[str, str], handed_in: set[str]
) -> list[str]:
    """A class is those on its list, and whoever has handed in any of its assignments."""
    class_name = assignment.class_name if assignment else ""
    of_class = {one.id for one in store.assignments() if one.class_name.casefold() == class_name.casefold()}
    with store.database.reading() as db:
        worked = db.execute("SELECT DISTINCT learner_id, assignment_id FROM sessions").fetchall()
        own_names = dict(db.execute("SELECT id, name FROM learners"))
    members = handed_in | {learner_id for learner_id, assignment_id in worked if assignment_id in of_class}
    if not class_name:
        members |= {learner.id for learner in store.learners()}
    members &= names.keys() & own_names.keys()
    missing = [names[learner_id] for learner_id in members - handed_in]
    unmatched = Counter(name_key(own_names[learner_id]) for learner_id in members)
    for name in class_list(store, class_name):
        unmatched[name_key(name)] -= 1
        if unmatched[name_key(name)] < 0:
            missing.append(name)
    return sorted(missing, key=str.casefold)
