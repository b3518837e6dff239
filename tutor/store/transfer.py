"""Moving data between the store and a bundle. Taking a bundle in only ever adds, and adds all or nothing."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from sqlite3 import Connection, IntegrityError
from threading import Lock

import msgspec

from tutor.messages import say
from tutor.store import rows, schema
from tutor.store.bundle import (
    INDEX,
    Bundle,
    BundleError,
    Contents,
    open_bundle,
    result_entry,
    sound_entry,
    write_bundle,
)
from tutor.store.records import Attempt, Learner, OnProgress
from tutor.store.sounds import MODELS
from tutor.store.store import Store

# A cancelled merge removes its recordings, which the next one must not have counted on.
_MERGING = Lock()
_WRITERS = 8  # each file waits for the disk, and waits that overlap share one flush


@dataclass(frozen=True)
class Added:
    attempts: int = 0
    reviews: int = 0
    assignments: int = 0
    records: int = 0  # of any other table
    mended: int = 0  # recordings of earlier attempts that were missing or damaged here

    def __bool__(self) -> bool:
        return bool(self.attempts or self.reviews or self.assignments or self.records or self.mended)


def export(store: Store, contents: Contents, path: Path, progress: OnProgress | None = None) -> int:
    """Write `contents` with its results and recordings, and return how many recordings were lost.

    The learner's rows of each table that travels in this kind of file are added, unless `contents` has some.
    """
    return export_parts(store, {INDEX: contents}, path, progress)


def export_parts(store: Store, parts: dict[str, Contents], path: Path, progress: OnProgress | None) -> int:
    """`parts` names each index. Their results and recordings lie side by side."""
    parts = {name: _completed(store, contents) for name, contents in parts.items()}
    owners = {sound: owner for contents in parts.values() for owner, sound in _sounds(contents)}
    attempts = [attempt for contents in parts.values() for attempt in contents.attempts]
    lost = set()

    def entries() -> Iterator[tuple[str, bytes]]:
        step = counting(progress, len(attempts) + len(owners))
        for attempt in attempts:
            yield result_entry(attempt.id), store.analysis_json(attempt.id)
            step()
        for sound, owner in owners.items():
            if flac := store.sounds.read(owner, sound) or _rescued(path, sound):
                yield sound_entry(sound), flac
            else:
                lost.add(sound)
            step()
        for name, contents in parts.items():
            own = (sound for _, sound in _sounds(contents) if sound in lost)
            yield name, msgspec.json.encode(replace(contents, lost_sounds=tuple(own)))

    write_bundle(path, entries(), limited=parts[INDEX].kind not in ("backup", "school"))
    return len(lost)


def _rescued(path: Path, sound: str) -> bytes | None:
    """The file that is about to be replaced may hold the last good copy."""
    with suppress(BundleError), open_bundle(path, limited=False) as earlier:
        return earlier.sound(sound)
    return None


def _completed(store: Store, contents: Contents) -> Contents:
    owner = [contents.learner.id] if contents.learner else []
    with store.database.reading() as db:
        tables = {
            table.name: table.select(db, "WHERE learner_id = ?" if owner else "", owner)
            for table in schema.TABLES
            if table.travels(contents.kind, bool(owner))
        }
        aliases = db.execute("SELECT id FROM aliases WHERE learner_id = ?", owner or [""]).fetchall()
    # Only the teacher's files say who else a learner is.
    also = tuple(alias for (alias,) in aliases) if contents.kind in ("feedback", "school") else ()
    return replace(contents, tables=tables | contents.tables, aliases=also)


def merge(store: Store, bundle: Bundle, progress: OnProgress | None = None) -> Added:
    """Check everything that is new, then write its recordings, then its rows in one transaction."""
    with _MERGING:
        return _merge(store, bundle, progress)


def _merge(store: Store, bundle: Bundle, progress: OnProgress | None) -> Added:
    with store.database.reading() as db:
        contents = _for_this_store(db, bundle)
        attempts = _new_attempts(db, contents, bundle.name)
    lost = set(contents.lost_sounds)
    sounds = [key for key in _sounds(contents) if key[1] not in lost and not store.sounds.read(*key)]
    step = counting(progress, len(attempts) + 2 * len(sounds))
    heard = set(contents.heard if contents.kind == "school" else ())
    packed = []
    for attempt in attempts:
        packed.append(rows.pack(attempt, bundle.analysis(attempt.id), attempt.id in heard))
        step()
    for _, sound in sounds:
        bundle.sound(sound)
        step()
    writers = ThreadPoolExecutor(_WRITERS)
    try:
        for _ in writers.map(lambda key: store.sounds.write(key[0], key[1], bundle.sound(key[1])), sounds):
            step()
        for owner in {owner for owner, _ in sounds}:
            store.sounds.sync(owner)
        with store.database.writing() as db:
            try:
                mended = _note_mended(db, contents, {sound for _, sound in sounds})
                return replace(_insert(db, contents, packed), mended=mended)
            except IntegrityError as error:
                raise bundle.damaged(INDEX) from error
    except Exception:
        writers.shutdown(cancel_futures=True)
        for key in sounds:
            store.sounds.remove(*key)
        raise
    finally:
        writers.shutdown(cancel_futures=True)


def counting(progress: OnProgress | None, total: int) -> Callable[[], None]:
    done = count(1)
    return lambda: progress(next(done), total) if progress else None


def _sounds(contents: Contents) -> list[tuple[str, str]]:
    """The owner and name of each recording that belongs with `contents`."""
    owner = contents.learner.id if contents.learner else MODELS
    found = [(owner, attempt.sound) for attempt in contents.attempts]
    found += [(owner, review.sound) for review in contents.reviews]
    found += [
        (owner, getattr(record, field))
        for table in schema.TABLES
        for record in contents.tables.get(table.name, ())
        for field in table.sounds
    ]
    if contents.kind != "hand-in":  # the teacher has their own models already
        found += [(MODELS, item.model_sound) for one in contents.assignments for item in one.exercises]
    return [(owner, sound) for owner, sound in dict.fromkeys(found) if sound]


def owner_here(db: Connection, contents: Contents) -> Learner | None:
    """The file's learner as this store knows them, who may have been merged on either computer."""
    if not contents.learner:
        return None
    for one in (contents.learner.id, *(contents.aliases if contents.kind == "feedback" else ())):
        found = db.execute(
            """SELECT id, name FROM learners
            WHERE id IN (?1, (SELECT learner_id FROM aliases WHERE id = ?1))
            AND (NOT remote OR ?2 != 'feedback')
            ORDER BY (aside_for IS NULL) = (?2 = 'backup')""",  # a backup goes back behind its own PIN
            (one, contents.kind),
        ).fetchone()
        if found:
            return Learner(*found)
    return None


def _for_this_store(db: Connection, bundle: Bundle) -> Contents:
    contents = bundle.contents
    if not contents.learner:
        return contents
    learner = owner_here(db, contents)
    if contents.kind == "feedback" and not learner:
        raise BundleError(
            say(
                "{0} is feedback for {1}, who does not practise on this computer.",
                bundle.name,
                contents.learner.name,
            )
        )
    if learner and learner.id != contents.learner.id:
        contents = replace(
            contents,
            learner=learner,
            sessions=tuple(replace(one, learner_id=learner.id) for one in contents.sessions),
            attempts=tuple(replace(one, learner_id=learner.id) for one in contents.attempts),
            tables={
                name: [replace(record, learner_id=learner.id) for record in records]
                for name, records in contents.tables.items()
            },
        )
    if contents.kind != "school":  # that a single doubt is enough is for the teacher's import to say
        contents = replace(
            contents, attempts=tuple(replace(one, one_take=False) for one in contents.attempts)
        )
    if contents.kind == "backup":
        contents = without_marks_on_work_set_here(db, contents)
    return _without_what_was_put_aside(db, contents)


def without_marks_on_work_set_here(db: Connection, contents: Contents) -> Contents:
    """On a shared computer, a pupil could otherwise bring in verdicts made with another copy."""
    made_here = "SELECT id FROM assignments WHERE origin = ?"
    set_here = {one for (one,) in db.execute(made_here, [rows.Origin.MADE_HERE])}
    sessions = {one.id for one in contents.sessions if one.assignment_id in set_here}
    marked = {one.id for one in contents.attempts if one.session_id in sessions}
    held = "SELECT assignment_id FROM attempts a JOIN sessions s ON s.id = session_id WHERE a.id = ?"
    reviews = (
        review
        for review in contents.reviews
        if review.attempt_id not in marked
        and not any(one in set_here for (one,) in db.execute(held, [review.attempt_id]))
    )
    tables = {
        name: [record for record in records if getattr(record, "assignment_id", None) not in set_here]
        for name, records in contents.tables.items()
    }
    return replace(contents, reviews=tuple(reviews), tables=tables)


def _without_what_was_put_aside(db: Connection, contents: Contents) -> Contents:
    """It is here already, behind another of their PINs."""
    assert contents.learner
    aside = """learner_id IN (
        SELECT id FROM learners WHERE aside_for = ?1 UNION SELECT aside_for FROM learners WHERE id = ?1)"""
    sessions = {one.id for one in rows.sittings(db, f"WHERE {aside}", [contents.learner.id])}
    return replace(
        contents,
        sessions=tuple(one for one in contents.sessions if one.id not in sessions),
        attempts=tuple(one for one in contents.attempts if one.session_id not in sessions),
    )


def _new_attempts(db: Connection, contents: Contents, name: str) -> list[Attempt]:
    def is_held(table: str, row_id: str, learner_id: str) -> bool:
        owner = db.execute(f"SELECT learner_id FROM {table} WHERE id = ?", [row_id]).fetchone()
        if owner not in (None, (learner_id,)):
            raise BundleError(say("{0} holds work that another student has already handed in.", name))
        return owner is not None

    for session in contents.sessions:
        is_held("sessions", session.id, session.learner_id)
    return [one for one in contents.attempts if not is_held("attempts", one.id, one.learner_id)]


def _note_mended(db: Connection, contents: Contents, sounds: set[str]) -> int:
    """An attempt that could not be judged is to be heard again, now that its recording is back."""
    mended = [(one.id, one.sound) for one in contents.attempts if one.sound in sounds]
    where = "WHERE id = ? AND sound = ?"
    sessions = f"SELECT session_id FROM attempts {where}"
    db.executemany(f"UPDATE sessions SET checked = NULL WHERE id IN ({sessions})", mended)
    return max(
        db.executemany(
            f"UPDATE attempts SET heard_here = heard_here AND model_version != '' {where}", mended
        ).rowcount,
        0,
    )


def _insert(db: Connection, contents: Contents, packed: list[rows.PackedAttempt]) -> Added:
    kind, learner = contents.kind, contents.learner
    origin = rows.Origin.QUOTED if kind == "hand-in" else rows.Origin.RECEIVED
    assignments = sum(
        rows.put_assignment(
            db, one, rows.Origin(contents.origins.get(one.id, origin)) if kind == "school" else origin
        )
        for one in contents.assignments
    )
    reviews = 0
    if learner:
        _insert_learner(db, contents, learner)
        for session in contents.sessions:
            rows.add_sitting(db, session, handed_in=kind != "backup")
        rows.add_attempts(db, packed)
        reviews = sum(
            rows.put_review(db, learner.id, one, restored=kind == "school") for one in contents.reviews
        )
    records = sum(
        table.merge(db, one) for table in schema.TABLES for one in contents.tables.get(table.name, ())
    )
    return Added(len(packed), reviews, assignments, records)


def _insert_learner(db: Connection, contents: Contents, learner: Learner) -> None:
    is_new = not db.execute("SELECT 1 FROM learners WHERE id = ?", [learner.id]).fetchone()
    rows.add_learner(db, learner, remote=True)
    if contents.kind == "backup":
        db.execute("UPDATE learners SET remote = FALSE WHERE id = ?", [learner.id])
        rows.note_opened(db, learner.id, [one.id for one in contents.assignments])
    elif contents.kind == "school":
        if is_new:
            db.execute("UPDATE learners SET number = ? WHERE id = ?", (contents.number, learner.id))
        db.executemany(
            "INSERT OR IGNORE INTO aliases SELECT ?1, ?2 WHERE ?1 NOT IN (SELECT id FROM learners)",
            ((alias, learner.id) for alias in contents.aliases),
        )
    elif contents.kind == "hand-in":
        rows.note_own_name(db, learner, max((one.sequence for one in contents.attempts), default=0))
