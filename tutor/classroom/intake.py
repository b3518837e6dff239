"""Taking in assignments, hand-ins and feedback. Each file succeeds or fails on its own."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from tutor.messages import Message, say
from tutor.store.bundle import SUFFIXES, BundleError, Contents, open_bundle
from tutor.store.errors import StoreError
from tutor.store.records import Kind, OnProgress
from tutor.store.rows import Origin
from tutor.store.store import Store
from tutor.store.transfer import Added, merge

Side = Literal["learner", "teacher", "both"]  # who is importing; only a learner has limits

_SOUGHT: dict[Side, tuple[Kind, ...]] = {
    "learner": ("assignment", "feedback"),
    "teacher": ("hand-in",),
    "both": tuple(SUFFIXES),
}
_STEPS_PER_FILE = 100


@dataclass(frozen=True)
class Receipt:
    """What came of one file."""

    path: Path
    message: Message
    added: Added | None = None  # None if the file was refused


def import_files(
    store: Store,
    paths: Iterable[Path],
    side: Side = "both",
    progress: OnProgress | None = None,
) -> list[Receipt]:
    """Import files, and from anywhere inside folders the kinds of file that this side receives."""
    files = list(dict.fromkeys(file for path in paths for file in _files(path, _SOUGHT[side])))
    receipts = []
    for number, file in enumerate(files):

        def report(done: int, total: int, number: int = number) -> None:
            if progress:
                progress(
                    _STEPS_PER_FILE * number + _STEPS_PER_FILE * done // total, _STEPS_PER_FILE * len(files)
                )

        try:
            receipts.append(_import(store, file, side, report))
        except (BundleError, StoreError) as error:
            receipts.append(Receipt(file, error.message))
        report(1, 1)
    return receipts


def _files(path: Path, kinds: Collection[Kind]) -> Iterator[Path]:
    suffixes = [SUFFIXES[kind] for kind in kinds]
    # Learning platforms give each student a subfolder. macOS leaves a "._" twin of every file on a stick.
    inside = sorted(
        f for f in path.rglob("*") if f.suffix.lower() in suffixes and not f.name.startswith("._")
    )
    yield from inside or [path]


def _import(store: Store, file: Path, side: Side, progress: OnProgress) -> Receipt:
    if file.is_dir():
        return Receipt(file, say("The folder {0} holds nothing to import.", file.name))
    with open_bundle(file) as bundle:
        contents = bundle.contents
        if contents.kind == "backup":
            return Receipt(file, say("{0} is a backup. Open it with Restore, in Settings.", file.name))
        if side == "learner" and contents.kind == "hand-in":
            return Receipt(file, say("{0} is a hand-in. A teacher opens it on the Teacher page.", file.name))
        if side == "learner" and _marks_work_set_here(store, contents):
            message = say(
                "{0} changes marks that are kept here. A teacher opens it on the Teacher page.", file.name
            )
            return Receipt(file, message)
        added = merge(store, bundle, progress)
    return Receipt(file, _describe(file.name, contents, added), added)


def _marks_work_set_here(store: Store, contents: Contents) -> bool:
    """On a shared computer, a pupil could otherwise bring in verdicts made with another copy."""
    query = """SELECT 1 FROM attempts a JOIN sessions s ON s.id = a.session_id
        JOIN assignments w ON w.id = s.assignment_id WHERE a.id = ? AND w.origin = ?"""
    with store.database.reading() as db:
        return any(db.execute(query, (r.attempt_id, Origin.MADE_HERE)).fetchone() for r in contents.reviews)


def _describe(name: str, contents: Contents, added: Added) -> Message:
    if not added:
        return say("{0}: nothing new.", name)
    if not contents.learner:
        assignment = contents.assignments[0]
        return say(
            "{0}: the assignment “{1}”. Items: {2}.", name, assignment.title, len(assignment.exercises)
        )
    if contents.kind == "feedback":
        return say("{0}: feedback for {1}. Reviews: {2}.", name, contents.learner.name, added.reviews)
    return say("{0}: a hand-in from {1}. New attempts: {2}.", name, contents.learner.name, added.attempts)
