"""Keeping, sending and deleting assignments."""

from dataclasses import replace
from pathlib import Path

from tutor.errors import TutorError
from tutor.messages import say
from tutor.store import rows
from tutor.store.bundle import Contents
from tutor.store.records import MAX_ITEMS, MAX_NAME, MAX_TEXT, Assignment, as_time
from tutor.store.sounds import MODELS
from tutor.store.store import Store
from tutor.store.transfer import export


def save_assignment(store: Store, assignment: Assignment) -> Assignment:
    """Keep it as a new revision. Learners on this computer see it at once."""
    title, class_name = (" ".join(name.split()) for name in (assignment.title, assignment.class_name))
    if not title or max(len(title), len(class_name)) > MAX_NAME or len(assignment.note) > MAX_TEXT:
        raise TutorError(
            say("Give the assignment a title. Keep it and the class to {0} characters.", MAX_NAME)
        )
    if not 0 < len(assignment.exercises) <= MAX_ITEMS:
        raise TutorError(say("An assignment needs 1 to {0} words or sentences.", f"{MAX_ITEMS:,}"))
    exercises = tuple(replace(item, accent=assignment.accent) for item in assignment.exercises)
    assignment = replace(assignment, exercises=exercises)
    with store.database.writing() as db:
        held = db.execute("SELECT revised_at FROM assignments WHERE id = ?", [assignment.id]).fetchone()
        revised_at = as_time(max(as_time(), held[0] + 1 if held else 0))
        assignment = replace(assignment, title=title, class_name=class_name, revised_at=revised_at)
        rows.put_assignment(db, assignment, rows.Origin.MADE_HERE)
    return assignment


def export_assignment(store: Store, assignment: Assignment, path: Path) -> None:
    export(store, Contents("assignment", assignments=(assignment,)), path)


def delete_assignment(store: Store, assignment: Assignment) -> None:
    """The students' attempts stay, and can still be seen under all work."""
    with store.database.writing() as db:
        db.execute("DELETE FROM assignments WHERE id = ?", [assignment.id])
    kept = {item.model_sound for other in store.assignments() for item in other.exercises}
    for sound in {item.model_sound for item in assignment.exercises} - kept - {""}:
        store.sounds.remove(MODELS, sound)


def class_list(store: Store, class_name: str) -> list[str]:
    """The names that the teacher expects, including those who have never handed anything in."""
    return list(store.setting(f"class list/{class_name.casefold()}", []))


def set_class_list(store: Store, class_name: str, text: str) -> None:
    names = [" ".join(line.split()) for line in text.splitlines() if line.strip()]
    store.set_setting(f"class list/{class_name.casefold()}", names)
