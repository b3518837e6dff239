"""A learner's own PIN, which keeps classmates on a shared computer away from their recordings."""

import shutil
from pathlib import Path

from tutor.classroom import pin
from tutor.errors import TutorError
from tutor.store.errors import explained
from tutor.store.store import Store


def are_required(store: Store) -> bool:
    """A teacher's PIN marks a class's computer, where no pupil's recordings may lie open."""
    return pin.has_pin(store.folder)


def has_own(store: Store, learner_id: str) -> bool:
    return pin.has_pin(_folder(store, learner_id))


def is_locked(store: Store, learner_id: str) -> bool:
    return has_own(store, learner_id) or (are_required(store) and len(store.learners()) > 1)


def lock(store: Store, learner_id: str, code: str) -> None:
    folder = _folder(store, learner_id)
    with explained(store.folder):
        folder.mkdir(parents=True, exist_ok=True)
    pin.set_pin(folder, code)


def unlock(store: Store, learner_id: str, code: str) -> None:
    """Raises TutorError unless `code` is the learner's PIN or, for when that is forgotten, the teacher's."""
    if not has_own(store, learner_id):
        pin.check_pin(store.folder, code)
        return
    try:
        pin.check_pin(_folder(store, learner_id), code)
    except TutorError:
        if not pin.has_pin(store.folder):
            raise
        pin.check_pin(store.folder, code)


def remove_lock(store: Store, learner_id: str) -> None:
    if _folder(store, learner_id).exists():
        with explained(store.folder):
            shutil.rmtree(_folder(store, learner_id))


def _folder(store: Store, learner_id: str) -> Path:
    return store.folder / "pins" / learner_id
