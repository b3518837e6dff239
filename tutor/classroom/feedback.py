"""What goes back to each student: the teacher's verdicts, and a word on the whole assignment."""

from dataclasses import replace
from pathlib import Path

from tutor.classroom.names import student_stem
from tutor.classroom.overview import Overview
from tutor.classroom.reviews import review_of, reviewed
from tutor.classroom.sheets import Translate, whole_percent
from tutor.classroom.standings import Standing, standings
from tutor.lexicon.markup import without_markup
from tutor.messages import Message, say
from tutor.store.bundle import SUFFIXES, Contents
from tutor.store.errors import explained
from tutor.store.outputs import check_outside_data
from tutor.store.records import MAX_TEXT, OnProgress, as_time
from tutor.store.schema.classes import GRADES, Grade
from tutor.store.store import Store
from tutor.store.transfer import export

_MOST_NAMED, _LONGEST_NAME = 5, 40


def make_folder(folder: Path) -> None:
    check_outside_data(folder)
    with explained(folder):
        folder.mkdir(parents=True, exist_ok=True)


def write_feedback(
    store: Store, view: Overview, folder: Path, progress: OnProgress | None = None, translate: Translate = str
) -> list[Path]:
    """A file for each student who handed in or has a comment, also for those who practise here."""
    make_folder(folder)
    with store.database.reading() as db:
        found = {one: standings(db, one) for one in view.assignments}
    students, written = [*view.students, *(one for one in view.absent if one.comment)], []
    for done, student in enumerate(students, 1):
        grades = []
        for assignment, by_pupil in found.items():
            if (one := by_pupil.get(student.id)) is not None:
                summary = " ".join(map(translate, summary_of(one)))
                comment = f"{one.comment}\n{summary}".strip()[:MAX_TEXT]
                grade = one.grade or Grade(student.id, assignment.id, 0)
                grades.append(replace(grade, comment=comment, at=as_time(max(as_time(), grade.at))))
        reviews = tuple(review_of(mark) for scope in student.scopes for mark in reviewed(store, scope))
        contents = Contents(
            "feedback", store.learner(student.id), reviews=reviews, tables={GRADES.name: grades}
        )
        stem = student_stem(student.name, student.id, view.assignment, view.class_name)
        written.append(folder / (stem + SUFFIXES["feedback"]))
        export(store, contents, written[-1])
        if progress:
            progress(done, len(students))
    return written


def summary_of(one: Standing) -> list[Message]:
    """What the marks say, so that a student to whom the teacher wrote nothing still learns how they did."""
    if not one.handed_in:
        return [say("Nothing has been handed in yet.")]
    said = [] if one.share is None or one.by_hand else [say("Score: {0}%.", whole_percent(one.share))]
    if one.pending:
        said.append(say("Still to be heard by your teacher, and not in the score: {0}.", one.pending))
    missed = [name for (_, name), cell in one.score.cells.items() if cell.outcome in ("missed", "skipped")]
    if missed:
        names = [without_markup(name)[:_LONGEST_NAME] for name in missed[:_MOST_NAMED]]
        said.append(say("Practise again: {0}", ", ".join(names + ["…"] * (len(missed) > _MOST_NAMED))))
    return said
