"""The class at a glance: students against words, who is missing, what is hard, and each student's trend."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from sqlite3 import Connection

from tutor.classroom.names import student_names
from tutor.classroom.rehearing import Analyse, analyse_here, hear_again
from tutor.classroom.reviews import Scope
from tutor.classroom.rosters import Roster, class_key, rosters
from tutor.classroom.scores import Cell, Score, cells
from tutor.classroom.standings import Standing, is_due, nothing_done, pooled, standings
from tutor.practice.progress import DAY, Tally, hardest, tallies
from tutor.store.records import Assignment, OnProgress, Outcome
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
    class_name: str
    late: bool
    by_hand: bool  # the teacher entered the score, or a part of it
    comment: str
    assignment_ids: tuple[str, ...]  # those that the row is about; none for all work

    @property
    def scopes(self) -> list[Scope]:
        return [Scope(one, self.id) for one in self.assignment_ids or [None]]


@dataclass(frozen=True)
class Overview:
    assignment: Assignment | None = None  # None: all work
    labels: list[str] = field(default_factory=list)
    students: list[Student] = field(default_factory=list)
    absent: list[Student] = field(default_factory=list)  # those who have not handed in
    hardest_words: list[Tally] = field(default_factory=list)
    hardest_patterns: list[Tally] = field(default_factory=list)
    class_name: str = ""
    assignments: tuple[Assignment, ...] = ()  # all that it covers
    is_of_class: bool = False  # or else of all work, whoever set it

    @property
    def missing(self) -> list[str]:
        return [student.name for student in self.absent]


NO_WORK = Overview()


def overview(store: Store, assignment: Assignment | None, class_name: str | None = None) -> Overview:
    """Of one assignment, or else of all a class's, or else of all work."""
    classes, names = rosters(store), student_names(store)
    class_name = assignment.class_name if assignment else class_name
    if class_name is not None:
        classes = {class_key(class_name): classes.get(class_key(class_name), Roster(class_name))}
    covered = [assignment] if assignment else [x for one in classes.values() for x in one.assignments]
    ids = [one.id for one in covered]
    where, values = Scope().condition() if class_name is None else of_assignments(ids)
    with store.database.reading() as db:
        stands = _standings(db, covered, classes, alone=assignment is not None)
        if class_name is None:
            _add_other_work(db, ids, stands)
        words, patterns = (hardest(tallies(db, column, where, values)) for column in ("label", "pattern"))
        trends = _trends(db)
    students, absent = [], []
    shown = stands.keys() | {pupil for one in classes.values() if not assignment for pupil in one.pupils}
    for pupil in sorted(shown & names.keys(), key=lambda pupil: names[pupil].casefold()):
        own = [one.name for one in classes.values() if class_name is not None or pupil in one.pupils]
        student = _student(pupil, names[pupil], stands[pupil], trends[pupil][-_TREND_DAYS:])
        student = replace(
            student,
            class_name=", ".join(filter(None, own)),
            assignment_ids=() if class_name is None else tuple(ids),
        )
        if any(one.handed_in for one in stands[pupil]):
            students.append(student)
        else:
            absent.append(replace(student, score=None))
    set_labels = dict.fromkeys(item.name for item in assignment.exercises) if assignment else {}
    labels = list(set_labels) or sorted({label for student in students for label in student.cells})
    title = "" if class_name is None else classes[class_key(class_name)].name
    return Overview(
        assignment, labels, students, absent, words, patterns, title, tuple(covered), class_name is not None
    )


def scopes_of(view: Overview) -> list[Scope]:
    return [Scope(one.id) for one in view.assignments] if view.is_of_class else [Scope()]


def checked(
    store: Store, view: Overview, progress: OnProgress | None = None, analyse: Analyse = analyse_here
) -> Overview:
    """The view as it stands once this computer has heard all the work in it. Every export starts here."""
    for scope in scopes_of(view):
        hear_again(store, scope, progress, analyse)
    return overview(store, view.assignment, view.class_name if view.is_of_class else None)


def of_assignments(ids: Sequence[str]) -> tuple[str, list[str]]:
    """As `Scope.condition`, for several."""
    marks = ", ".join("?" * len(ids))
    return f"session_id IN (SELECT id FROM sessions WHERE assignment_id IN ({marks}))", list(ids)


def combined(views: Sequence[Overview]) -> Overview:
    """Assignments that share a title, as one table."""
    if len(views) == 1:
        return views[0]
    students = [student for view in views for student in view.students]
    absent = {(s.id, s.class_name): s for view in views for s in view.absent}
    for student in students:
        absent.pop((student.id, student.class_name), None)
    return replace(
        views[0],
        labels=list(dict.fromkeys(label for view in views for label in view.labels)),
        students=students,
        absent=list(absent.values()),
        class_name=", ".join(dict.fromkeys(view.class_name for view in views if view.class_name)),
        assignments=tuple(one for view in views for one in view.assignments),
    )


def _standings(
    db: Connection, covered: list[Assignment], classes: dict[str, Roster], alone: bool
) -> defaultdict[str, list[Standing]]:
    stands = defaultdict(list)
    for assignment in covered:
        own, found = classes[class_key(assignment.class_name)], standings(db, assignment)
        for pupil in found.keys() | own.pupils:
            one = found.get(pupil) or nothing_done(assignment)
            if one.handed_in or (own.expects(pupil, assignment) and (alone or is_due(assignment))):
                stands[pupil].append(one)
    return stands


def _add_other_work(db: Connection, ids: list[str], stands: defaultdict[str, list[Standing]]) -> None:
    """Work on deleted assignments, and other practice, which is scored only where nothing was set."""
    known = set(ids)
    for pupil, work in cells(db, Scope()).items():
        if other := {key: cell for key, cell in work.items() if key[0] not in known}:
            was_set = any(one.handed_in for one in stands[pupil]) or any(key[0] for key in other)
            scored = {k: replace(c, credit=None) if was_set and not k[0] else c for k, c in other.items()}
            stands[pupil].insert(0, Standing(Score(scored, 0)))


def _student(learner_id: str, name: str, stands: list[Standing], trend: list[Tally]) -> Student:
    tried = [(item, cell) for one in stands for (_, item), cell in one.score.cells.items()]
    return Student(
        learner_id,
        name,
        dict(tried),
        Counter(cell.outcome for _, cell in tried),
        sum(one.score.untried for one in stands),
        sum(cell.attempts for _, cell in tried),
        sum(cell.waiting for _, cell in tried),
        trend,
        pooled(stands),
        sum(one.pending for one in stands),
        class_name="",
        late=any(one.late for one in stands),
        by_hand=any(one.by_hand for one in stands),
        comment=" ".join(one.comment for one in stands if one.comment),
        assignment_ids=(),
    )


def _trends(db: Connection) -> dict[str, list[Tally]]:
    trends = defaultdict(list)
    for learner_id, *tally in db.execute(
        f"""SELECT learner_id, {DAY}, sum(outcome = 'right'), count(*) FROM rounds
        WHERE outcome != 'pending' AND {Scope().condition()[0]} GROUP BY 1, 2 ORDER BY 1, 2"""
    ):
        trends[learner_id].append(Tally(*tally))
    return trends
