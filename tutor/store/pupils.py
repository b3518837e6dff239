"""Moving work between learners. None of it lets anyone hear private practice without its own PIN."""

import shutil
from sqlite3 import Connection

from tutor.store import rows, schema
from tutor.store.errors import explained
from tutor.store.records import Learner, new_id
from tutor.store.store import Store

_PRIVATE, _SHARED = "NOT shared", "shared"


def merge_learners(store: Store, source_id: str, target_id: str) -> str:
    """Make two learners one, under the target's name, and return the id that remains.

    Files that come under either id go to that one. Private practice behind a PIN stays behind it.
    """
    source, target = store.learner(source_id), store.learner(target_id)
    local = {learner.id for learner in store.learners()}
    if source.id == target.id:
        return target.id
    if source.id in local and target.id not in local:  # whoever signs in here goes on doing so
        source, target = target, Learner(source.id, target.name)
    keeps_private = has_private_work(store, source.id) and any(store.pin_folder(source.id).glob("*.json"))
    _share_sounds(store, source.id, target.id)
    if not keeps_private:
        store.sounds.move_unfinished(source.id, target.id)
    with store.database.writing() as db:
        (number,) = db.execute("SELECT number FROM learners WHERE id = ?", [target_id]).fetchone()
        _move(db, source.id, target.id, _SHARED)
        db.execute("UPDATE aliases SET learner_id = ? WHERE learner_id = ?", (target.id, source.id))
        db.execute("UPDATE learners SET aside_for = ? WHERE aside_for = ?", (target.id, source.id))
        db.execute("INSERT OR REPLACE INTO aliases VALUES (?, ?)", (source.id, target.id))
        if keeps_private:
            db.execute("UPDATE learners SET aside_for = ? WHERE id = ?", (target.id, source.id))
        else:
            _move(db, source.id, target.id, _PRIVATE)
            rows.delete_learner(db, source.id)
        rows.rename_learner(db, target)
        db.execute("UPDATE learners SET number = ? WHERE id = ?", (number, target.id))
    _tidy(store, source.id, target.id)
    return target.id


def put_private_work_aside(store: Store, learner_id: str) -> None:
    """Before a forgotten PIN is replaced: what it guarded goes to a hidden learner, who keeps that PIN."""
    if not has_private_work(store, learner_id):
        return
    aside = Learner(new_id(), store.learner(learner_id).name)
    with explained(store.folder):
        shutil.copytree(store.pin_folder(learner_id), store.pin_folder(aside.id))
    _share_sounds(store, learner_id, aside.id)
    with store.database.writing() as db:
        rows.add_learner(db, aside, remote=False)
        db.execute("UPDATE learners SET aside_for = ? WHERE id = ?", (learner_id, aside.id))
        _move(db, learner_id, aside.id, _PRIVATE)
    store.sounds.move_unfinished(learner_id, aside.id)
    _tidy(store, learner_id, aside.id)


def put_aside_for(store: Store, learner_id: str) -> list[Learner]:
    with store.database.reading() as db:
        found = db.execute(
            "SELECT id, name FROM learners WHERE aside_for = ? ORDER BY rowid DESC", [learner_id]
        )
        return [Learner(*row) for row in found]


def take_back(store: Store, aside_id: str, learner_id: str) -> None:
    """Once its PIN has been given."""
    _share_sounds(store, aside_id, learner_id)
    store.sounds.move_unfinished(aside_id, learner_id)
    with store.database.writing() as db:
        for which in (_SHARED, _PRIVATE):
            _move(db, aside_id, learner_id, which)
        rows.delete_learner(db, aside_id)
    _tidy(store, aside_id, learner_id)


def remove_pupil(store: Store, learner_id: str) -> None:
    """For a teacher: erase all that they hold of a pupil. Private practice here is the pupil's to delete."""
    if not has_private_work(store, learner_id) and not put_aside_for(store, learner_id):
        store.delete_learner(learner_id)
        return
    with store.database.writing() as db:
        shared = rows.attempts(
            db, "WHERE learner_id = ? AND session_id IN (SELECT id FROM sessions WHERE shared)", [learner_id]
        )
        for table in reversed(schema.TABLES):
            if table.teachers:
                table.delete(db, "learner_id = ?", [learner_id])
    store.delete_attempts(learner_id, [attempt.id for attempt in shared])
    store.drop_sounds(learner_id, store.sounds.held(learner_id))


def has_private_work(store: Store, learner_id: str) -> bool:
    """Any session that the teacher may not hear, or any row that is the learner's alone."""
    tables = [table.name for table in schema.TABLES if table.of_learner and not table.teachers]
    queries = [f"SELECT 1 FROM {name} WHERE learner_id = ?1" for name in ["sessions", *tables]]
    queries[0] += " AND NOT shared"
    with store.database.reading() as db:
        return db.execute(" UNION ALL ".join(queries), [learner_id]).fetchone() is not None


def _move(db: Connection, source: str, target: str, which: str) -> None:
    ids = (target, source)
    sessions = f"SELECT id FROM sessions WHERE learner_id = ?2 AND {which}"
    for owner in ("?1", "?2"):
        cards = f"SELECT {owner}, skill, label, NULL FROM rounds WHERE session_id IN ({sessions})"
        db.execute(f"INSERT OR REPLACE INTO cards {cards}", ids)
    for name in ("attempts", "marks", "rounds", "outcomes"):
        db.execute(f"UPDATE {name} SET learner_id = ?1 WHERE session_id IN ({sessions})", ids)
    db.execute(f"UPDATE sessions SET learner_id = ?1 WHERE id IN ({sessions})", ids)
    names = [t.name for t in schema.TABLES if t.of_learner and t.teachers == (which == _SHARED)]
    for name in [*names, *["opened"] * (which == _SHARED)]:
        db.execute(f"UPDATE OR IGNORE {name} SET learner_id = ?1 WHERE learner_id = ?2", ids)
        db.execute(f"DELETE FROM {name} WHERE learner_id = ?", [source])


def _share_sounds(store: Store, source: str, target: str) -> None:
    """Both have every recording until the rows have moved, so a kill at any moment loses none."""
    if sounds := store.sounds.held(source):
        for sound in sounds:
            store.sounds.copy(source, target, sound)
        store.sounds.sync(target)


def _tidy(store: Store, *learner_ids: str) -> None:
    store.finish_deleting()
    for learner_id in learner_ids:
        store.drop_sounds(learner_id, store.sounds.held(learner_id))
