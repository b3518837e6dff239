"""All of one learner's data as one file, and back again."""

from pathlib import Path

from tutor.messages import say
from tutor.store import rows
from tutor.store.bundle import BundleError, Contents, open_bundle
from tutor.store.records import Learner, OnProgress
from tutor.store.store import Store
from tutor.store.transfer import export, merge


def back_up(store: Store, learner_id: str, path: Path, progress: OnProgress | None = None) -> None:
    with store.database.reading() as db:
        attempts = rows.attempts(db, "WHERE learner_id = ? ORDER BY sequence", [learner_id])
        reviewed = rows.marks(db, "WHERE learner_id = ? AND r.at IS NOT NULL", [learner_id])
    contents = Contents(
        "backup",
        store.learner(learner_id),
        tuple(reversed(store.assignments(rows.Origin.RECEIVED))),
        tuple(store.sittings(learner_id)),
        tuple(attempts),
        tuple(mark.review for mark in reviewed if mark.review),
    )
    export(store, contents, path, progress)


def restore(store: Store, path: Path, progress: OnProgress | None = None) -> Learner:
    """Add whatever the backup holds and the store lacks. Work done since the backup stays."""
    with open_bundle(path, limited=False) as bundle:
        learner = bundle.contents.learner
        if bundle.contents.kind != "backup" or not learner:
            raise BundleError(
                say("{0} is not a backup. Choose a file that was made with Back up.", path.name)
            )
        merge(store, bundle, progress)
    return store.learner(learner.id)
