"""Keeping, sending and deleting assignments."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path

import msgspec

from tutor.classroom.rosters import WORKED, class_key, roster
from tutor.errors import TutorError
from tutor.lexicon.markup import without_markup
from tutor.messages import say
from tutor.store import rows
from tutor.store.bundle import Contents
from tutor.store.records import MAX_ITEMS, MAX_NAME, MAX_TEXT, Assignment, Exercise, as_time
from tutor.store.schema.classes import ADDITIONS, Addition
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
    exercises = tuple(replace(item, accent=assignment.accent) for item in _named_apart(assignment.exercises))
    assignment = replace(assignment, exercises=exercises)
    with store.database.writing() as db:
        row = db.execute("SELECT body FROM assignments WHERE id = ?", [assignment.id]).fetchone()
        held = row and msgspec.json.decode(row[0], type=Assignment)
        revised_at = as_time(max(as_time(), held.revised_at + 1 if held else 0))
        for subject in _subjects(assignment) - _subjects(held) if held else ():
            ADDITIONS.merge(db, Addition(assignment.id, subject, as_time()))
        assignment = replace(assignment, title=title, class_name=class_name, revised_at=revised_at)
        rows.put_assignment(db, assignment, rows.Origin.MADE_HERE)
    return assignment


def subject_of(item: Exercise) -> str:
    """What an item is about, whichever stress or carrier it is given."""
    name = re.sub(r"( \(\w+\))+$", "", without_markup(item.name))
    return " ".join(re.findall(r"\w+", name.casefold()))


def _subjects(assignment: Assignment) -> set[str]:
    return set(map(subject_of, assignment.exercises))


def _named_apart(items: tuple[Exercise, ...]) -> Iterator[Exercise]:
    """Items with one name would share one mark."""
    taken, seen = {item.name for item in items}, set()
    for item in items:
        if item.name in seen:
            names = (f"{item.name[:MAX_NAME]} ({number})" for number in count(2))
            item = replace(item, label=next(name for name in names if name not in taken))
            taken.add(item.name)
        seen.add(item.name)
        yield item


def as_revision(store: Store, made: Assignment) -> Assignment:
    """Under a title that its class already has, it is a new revision of that assignment.

    But if pupils have worked on that one and most of its items are gone, it gets a title of its own.
    """
    with store.database.reading() as db:
        worked = {assignment_id for _, assignment_id in db.execute(WORKED)}
    held = list(reversed(roster(store, made.class_name).assignments))
    titles = (made.title if number == 1 else f"{made.title[: MAX_NAME - 6]} #{number}" for number in count(1))
    while True:
        title = next(titles)
        same = [one for one in held if class_key(one.title) == class_key(title)]
        for old in same:
            if old.id not in worked or 2 * len(_subjects(old) & _subjects(made)) >= len(_subjects(old)):
                models = {(item.text, item.target): item.model_sound for item in old.exercises}
                items = (replace(x, model_sound=models.get((x.text, x.target), "")) for x in made.exercises)
                note, due = made.note or old.note, made.due or old.due
                return replace(made, id=old.id, title=title, exercises=tuple(items), note=note, due=due)
        if not same:
            return replace(made, title=title)


def export_assignment(store: Store, assignment: Assignment, path: Path) -> None:
    export(store, Contents("assignment", assignments=(assignment,)), path)


def delete_assignment(store: Store, assignment: Assignment) -> None:
    """The students' attempts stay, and can still be seen under all work."""
    with store.database.writing() as db:
        db.execute("DELETE FROM assignments WHERE id = ?", [assignment.id])
        ADDITIONS.delete(db, "assignment_id = ?", [assignment.id])
    kept = {item.model_sound for other in store.assignments() for item in other.exercises}
    for sound in {item.model_sound for item in assignment.exercises} - kept - {""}:
        store.sounds.remove(MODELS, sound)
