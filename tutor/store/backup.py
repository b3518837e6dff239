"""All of one learner's data as one file, and back again."""

from dataclasses import replace
from pathlib import Path

from tutor.messages import say
from tutor.store import rows
from tutor.store.bundle import BundleError, Contents, open_bundle
from tutor.store.given import own_assignments
from tutor.store.records import Assignment, Learner, OnProgress, as_time
from tutor.store.store import Store
from tutor.store.transfer import export, merge, owner_here


def back_up(store: Store, learner_id: str, path: Path, progress: OnProgress | None = None) -> int:
    """Returns how many recordings were missing or damaged, and so are not in it."""
    with store.database.reading() as db:
        attempts = rows.attempts(db, "WHERE learner_id = ? ORDER BY sequence", [learner_id])
        reviewed = rows.marks(db, "WHERE learner_id = ? AND r.at IS NOT NULL", [learner_id])
    # A teacher's voice leaves their computer only in a file that they made.
    made_here = {one.id for one in store.assignments(rows.Origin.MADE_HERE)}
    own = reversed(own_assignments(store, learner_id))
    contents = Contents(
        "backup",
        store.learner(learner_id),
        tuple(_without_models(one) if one.id in made_here else one for one in own),
        tuple(store.sittings(learner_id)),
        tuple(attempts),
        tuple(mark.review for mark in reviewed if mark.review),
    )
    return export(store, contents, path, progress)


def _without_models(assignment: Assignment) -> Assignment:
    """Dated a moment earlier, so that the teacher's own file replaces it."""
    exercises = tuple(replace(item, model_sound="") for item in assignment.exercises)
    return replace(assignment, exercises=exercises, revised_at=as_time(assignment.revised_at - 0.001))


def restore(store: Store, path: Path, progress: OnProgress | None = None) -> Learner:
    """Add whatever the backup holds and the store lacks. Work done since the backup stays."""
    with open_bundle(path, limited=False) as bundle:
        if bundle.contents.kind == "school":
            raise BundleError(say("{0} is a teacher's backup. Restore it on the Teacher page.", path.name))
        if bundle.contents.kind != "backup":
            raise BundleError(
                say("{0} is not a backup. Choose a file that was made with Back up.", path.name)
            )
        merge(store, bundle, progress)
        with store.database.reading() as db:
            learner = owner_here(db, bundle.contents)
    assert learner
    return learner
