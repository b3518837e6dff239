"""Making, renaming, archiving and deleting whole classes."""

from dataclasses import replace
from sqlite3 import Connection

import msgspec

from tutor.classroom.assignments import delete_assignment
from tutor.classroom.rosters import (
    WORKED,
    Roster,
    checked_class_name,
    class_key,
    class_rows,
    rosters,
    rosters_in,
)
from tutor.errors import TutorError
from tutor.messages import say
from tutor.store.pupils import remove_pupil
from tutor.store.records import OnProgress
from tutor.store.schema.classes import CLASSES, GRADES
from tutor.store.store import Store


def add_class(store: Store, name: str) -> str:
    with store.database.writing() as db:
        return class_rows(db, _free(db, name))[0].name


def rename_class(store: Store, old: str, new: str) -> str:
    rosters(store)
    with store.database.writing() as db:
        return _rename(db, old, new)


def archive_term(store: Store, class_names: list[str], term: str) -> None:
    """Each class becomes "7B (term)", which frees its name for the next term."""
    term = checked_class_name(term)
    rosters(store)
    with store.database.writing() as db:
        for name in class_names:
            _set_archived(db, _rename(db, name, f"{name} ({term})" if name else term), True)


def reopen_class(store: Store, name: str) -> None:
    with store.database.writing() as db:
        _set_archived(db, name, False)


def delete_class(store: Store, name: str, progress: OnProgress | None = None) -> None:
    """With its assignments and the work on them, and those pupils who are in no other class."""
    everyone = rosters(store)
    own = everyone.pop(class_key(name), Roster(name))
    ids = {one.id for one in own.assignments}
    with store.database.reading() as db:
        worked = db.execute(WORKED).fetchall()
    staying = {pupil for one in everyone.values() for pupil in one.members}
    staying |= {pupil for pupil, assignment_id in worked if assignment_id not in ids}
    staying |= {learner.id for learner in store.learners()}  # their account here is their own
    pupils = own.pupils | {pupil for pupil, assignment_id in worked if assignment_id in ids}
    for done, pupil in enumerate(pupils, 1):
        if pupil in staying:
            for assignment_id in ids:
                remove_work(store, pupil, assignment_id)
        else:
            remove_pupil(store, pupil)
        if progress:
            progress(done, len(pupils))
    for assignment in own.assignments:
        delete_assignment(store, assignment)
    with store.database.writing() as db:
        for one in class_rows(db, name):
            CLASSES.delete(db, "id = ?", [one.id])


def remove_work(store: Store, learner_id: str, assignment_id: str) -> None:
    """One pupil's tries at one assignment, and the teacher's mark."""
    where, values = "learner_id = ? AND assignment_id = ?", (learner_id, assignment_id)
    with store.database.writing() as db:
        query = f"SELECT id FROM attempts WHERE session_id IN (SELECT id FROM sessions WHERE {where})"
        attempts = [one for (one,) in db.execute(query, values)]
        GRADES.delete(db, where, values)
    if attempts:
        store.delete_attempts(learner_id, attempts)


def _free(db: Connection, name: str, but_for: str | None = None) -> str:
    name = checked_class_name(name)
    if class_key(name) != but_for and class_key(name) in rosters_in(db):
        raise TutorError(say("There is already a class called “{0}”. Choose another name.", name))
    return name


def _rename(db: Connection, old: str, new: str) -> str:
    new = _free(db, new, but_for=class_key(old))
    # Not a new revision: what was asked of the pupils has not changed.
    for one in rosters_in(db).get(class_key(old), Roster(old)).assignments:
        body = msgspec.json.encode(replace(one, class_name=new))
        db.execute("UPDATE assignments SET body = ? WHERE id = ?", (body, one.id))
    for row in class_rows(db, old):
        CLASSES.put(db, replace(row, name=new))
    return new


def _set_archived(db: Connection, name: str, archived: bool) -> None:
    for row in class_rows(db, name):
        CLASSES.put(db, replace(row, archived=archived))
