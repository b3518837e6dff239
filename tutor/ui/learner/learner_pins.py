"""Who may sign in, and how. A learner's PIN holds against the teacher's, which a pupil may have set."""

from dataclasses import dataclass
from typing import Literal

from tutor.classroom import pin
from tutor.classroom.names import student_names
from tutor.errors import TutorError
from tutor.store import pupils, rows
from tutor.store.disk import remove_folder
from tutor.store.records import Learner
from tutor.store.store import Store


@dataclass(frozen=True)
class Entrant:
    learner: Learner
    shown: str  # with what tells namesakes apart
    # A pupil from a roster chooses a PIN; if the teacher already holds work of theirs, with the teacher.
    needs: Literal["nothing", "own pin", "new pin", "teacher"]


def entrants(store: Store) -> list[Entrant]:
    """Those who practise here, and those on the roster of a current class."""
    names = student_names(store)
    with store.database.reading() as db:
        found = db.execute(
            """SELECT id, name, remote,
                (SELECT group_concat(c.name, ', ') FROM members JOIN classes c ON c.id = class_id
                    WHERE learner_id = l.id AND NOT archived) AS class_names,
                EXISTS (SELECT 1 FROM sessions WHERE learner_id = l.id)
                    OR EXISTS (SELECT 1 FROM grades WHERE learner_id = l.id)
            FROM learners l WHERE aside_for IS NULL AND (NOT remote OR class_names IS NOT NULL)
            ORDER BY remote, rowid"""
        ).fetchall()
    return [
        Entrant(
            Learner(one, name),
            " · ".join(filter(None, [names.get(one, name), class_names])),
            ("teacher" if has_work else "new pin")
            if remote
            else "own pin"
            if is_locked(store, one)
            else "nothing",
        )
        for one, name, remote, class_names, has_work in found
    ]


def opens_for_teacher(store: Store) -> bool:
    """Whether this is a teacher's own computer: it has their PIN, and at most their own practice."""
    learners = store.learners()
    if not are_required(store) or len(learners) > 1:
        return False
    with store.database.reading() as db:
        is_lab = db.execute(
            "SELECT 1 FROM members JOIN learners ON id = learner_id WHERE NOT remote"
        ).fetchone()
        sets_work = db.execute(
            "SELECT 1 FROM assignments WHERE origin = ?", [rows.Origin.MADE_HERE]
        ).fetchone()
    return not is_lab and bool(sets_work or not learners)


def are_required(store: Store) -> bool:
    """A teacher's PIN marks a class's computer, where every new learner must have a PIN."""
    return pin.has_pin(store.folder)


def is_locked(store: Store, learner_id: str) -> bool:
    return pin.has_pin(store.pin_folder(learner_id))


def borrows_teachers(store: Store, learner_id: str) -> bool:
    """As a learner does who had none on a class's computer under the first release."""
    return pin.is_same_pin(store.folder, store.pin_folder(learner_id))


def lock(store: Store, learner_id: str, code: str) -> None:
    pin.set_pin(store.pin_folder(learner_id), code)


def remove_lock(store: Store, learner_id: str) -> None:
    remove_folder(store.pin_folder(learner_id))


def unlock(store: Store, learner: Learner, code: str) -> Learner:
    """Whom the PIN opens: the learner or, if it is an earlier one, the practice put aside behind it."""
    return _opened_by(store, [learner, *pupils.put_aside_for(store, learner.id)], code)


def admit(store: Store, learner_id: str, code: str, teachers_code: str = "") -> None:
    """Give a PIN to a pupil from a roster or, with the teacher's, to one who has forgotten theirs.

    The new PIN opens their set work. Whatever was private stays behind the old one.
    """
    pin.check_length(code)
    if not any(one.learner.id == learner_id and one.needs == "new pin" for one in entrants(store)):
        pin.check_pin(store.folder, teachers_code)
    if is_locked(store, learner_id):
        pupils.put_private_work_aside(store, learner_id)
    lock(store, learner_id, code)
    with store.database.writing() as db:
        db.execute("UPDATE learners SET remote = FALSE WHERE id = ?", [learner_id])


def take_back(store: Store, learner_id: str, earlier_code: str) -> None:
    """Rejoin the practice that was put aside behind an earlier PIN."""
    aside = _opened_by(store, pupils.put_aside_for(store, learner_id), earlier_code)
    pupils.take_back(store, aside.id, learner_id)


def _opened_by(store: Store, learners: list[Learner], code: str) -> Learner:
    refusals = []
    for learner in learners:
        try:
            pin.check_pin(store.pin_folder(learner.id), code)
        except TutorError as refusal:
            refusals.append(refusal)
        else:
            return learner
    raise refusals[0]
