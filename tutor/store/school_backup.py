"""All of a teacher's data as one file: classes, assignments, and the work that was set or handed in."""

from pathlib import Path

from tutor.messages import say
from tutor.store import rows
from tutor.store.bundle import INDEX, BundleError, Contents, open_bundle, pupil_entry
from tutor.store.records import Learner, OnProgress
from tutor.store.store import Store
from tutor.store.transfer import counting, export_parts, merge

_SHARED = "learner_id = ? AND session_id IN (SELECT id FROM sessions WHERE shared)"


def back_up_school(store: Store, path: Path, progress: OnProgress | None = None) -> int:
    """Without pupils' private practice or any PIN. Returns how many recordings were missing or damaged."""
    parts = {}
    with store.database.reading() as db:
        origins = dict(db.execute("SELECT id, origin FROM assignments"))
        for learner_id, name, number in db.execute(
            """SELECT id, name, number FROM learners WHERE aside_for IS NULL AND (remote OR id IN (
                SELECT learner_id FROM sessions WHERE shared UNION SELECT learner_id FROM members
                UNION SELECT learner_id FROM grades)) ORDER BY rowid"""
        ).fetchall():
            reviewed = rows.marks(db, f"WHERE {_SHARED} AND r.at IS NOT NULL", [learner_id])
            heard = db.execute(f"SELECT id FROM attempts WHERE {_SHARED} AND heard_here", [learner_id])
            parts[learner_id] = Contents(
                "school",
                Learner(learner_id, name),
                heard=tuple(one for (one,) in heard),
                sessions=tuple(rows.sittings(db, "WHERE learner_id = ? AND shared", [learner_id])),
                attempts=tuple(rows.attempts(db, f"WHERE {_SHARED}", [learner_id])),
                reviews=tuple(mark.review for mark in reviewed if mark.review),
                number=number,
            )
    school = Contents(
        "school", None, tuple(reversed(store.assignments())), origins=origins, pupils=tuple(parts)
    )
    return export_parts(
        store, {pupil_entry(one): parts[one] for one in parts} | {INDEX: school}, path, progress
    )


def restore_school(store: Store, path: Path, progress: OnProgress | None = None) -> int:
    """Add whatever the backup holds and the store lacks, a pupil at a time. Returns how many pupils."""
    with open_bundle(path, limited=False) as bundle:
        if bundle.contents.kind != "school" or bundle.contents.learner:
            raise BundleError(say("{0} is not a teacher's backup.", path.name))
        parts = [bundle, *map(bundle.pupil, bundle.contents.pupils)]
        step = counting(progress, len(parts))
        for part in parts:
            merge(store, part)
            step()
    return len(parts) - 1
