"""Taking in assignments, hand-ins and feedback. Each file succeeds or fails on its own, and is named."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from tutor.classroom.gathering import Found, gathered
from tutor.messages import Message, say
from tutor.store import rows
from tutor.store.bundle import BundleError, Contents, open_bundle
from tutor.store.errors import StoreError
from tutor.store.records import OnProgress
from tutor.store.store import Store
from tutor.store.transfer import Added, merge, without_marks_on_work_set_here

Side = Literal["learner", "teacher", "both"]  # who is importing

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
    learner_id: str | None = None,
) -> list[Receipt]:
    """Import files, folders and zips of files. An assignment becomes the homework of `learner_id`."""
    with gathered(store, paths) as files:
        return import_found(store, files, side, progress, learner_id)


def import_found(
    store: Store,
    files: Sequence[Found],
    side: Side = "both",
    progress: OnProgress | None = None,
    learner_id: str | None = None,
) -> list[Receipt]:
    receipts = []
    for number, file in enumerate(files):

        def report(done: int, total: int, number: int = number) -> None:
            if progress:
                progress(
                    _STEPS_PER_FILE * number + _STEPS_PER_FILE * done // total, _STEPS_PER_FILE * len(files)
                )

        try:
            if file.problem:
                raise BundleError(file.problem)
            with open_bundle(file.path, name=str(file.place)) as bundle:
                contents = bundle.contents
                _check_wanted(
                    store, contents, bundle.name, side, file.named, alone=file.named and len(files) == 1
                )
                added = merge(store, bundle, report)
            if learner_id and contents.kind == "assignment":
                with store.database.writing() as db:
                    rows.note_opened(db, learner_id, [contents.assignments[0].id])
            receipts.append(Receipt(file.path, _describe(bundle.name, contents, added), added))
        except (BundleError, StoreError) as error:
            receipts.append(Receipt(file.path, error.message))
        report(1, 1)
    return receipts


def _check_wanted(store: Store, contents: Contents, name: str, side: Side, named: bool, alone: bool) -> None:
    if contents.kind == "backup":
        raise BundleError(say("{0} is a backup. Open it with Restore, in Settings.", name))
    if contents.kind == "school":
        raise BundleError(say("{0} is a teacher's backup. Restore it on the Teacher page.", name))
    if side == "learner" and contents.kind == "hand-in":
        raise BundleError(say("{0} is a hand-in. A teacher opens it on the Teacher page.", name))
    # Among the hand-ins, these may be a pupil's mistake, or a pupil's forgery.
    if side == "teacher" and contents.kind != "hand-in" and not named:
        raise BundleError(say("{0} is not a hand-in. To import it all the same, open it by itself.", name))
    with store.database.reading() as db:
        if side == "learner" and without_marks_on_work_set_here(db, contents) != contents:
            raise BundleError(
                say("{0} changes marks that are kept here. A teacher opens it on the Teacher page.", name)
            )
        if contents.learner and not alone and rows.was_deleted(db, contents.learner.id):
            raise BundleError(
                say(
                    "{0} is from {1}, who was deleted. To bring them back, open this file by itself.",
                    name,
                    contents.learner.name,
                )
            )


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
    if contents.lost_sounds:
        return say(
            "{0}: a hand-in from {1}. New attempts: {2}. Recordings lost on their computer: {3}.",
            *(name, contents.learner.name, added.attempts, len(contents.lost_sounds)),
        )
    return say("{0}: a hand-in from {1}. New attempts: {2}.", name, contents.learner.name, added.attempts)
