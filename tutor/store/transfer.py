"""Moving data between the store and a bundle. Taking a bundle in only ever adds, and adds all or nothing."""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from sqlite3 import Connection, IntegrityError
from threading import Lock

import msgspec

from tutor.messages import say
from tutor.store import rows, schema
from tutor.store.bundle import INDEX, Bundle, BundleError, Contents, result_entry, sound_entry, write_bundle
from tutor.store.records import Attempt, OnProgress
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

    def __bool__(self) -> bool:
        return bool(self.attempts or self.reviews or self.assignments or self.records)


def export(store: Store, contents: Contents, path: Path, progress: OnProgress | None = None) -> None:
    """Write `contents` with its results and recordings. One lost recording does not spoil the file.

    The learner's rows of each table that travels in this kind of file are added, unless `contents` has some.
    """
    if contents.learner:
        with store.database.reading() as db:
            tables = {
                table.name: table.select(db, "WHERE learner_id = ?", [contents.learner.id])
                for table in schema.TABLES
                if table.of_learner and contents.kind in table.travels_in
            }
        contents = replace(contents, tables=tables | contents.tables)

    def entries() -> Iterator[tuple[str, bytes]]:
        owners = {sound: owner for owner, sound in _sounds(contents)}
        step = _counting(progress, len(contents.attempts) + len(owners))
        lost = []
        for attempt in contents.attempts:
            yield result_entry(attempt.id), store.analysis_json(attempt.id)
            step()
        for sound, owner in owners.items():
            if flac := store.sounds.read(owner, sound):
                yield sound_entry(sound), flac
            else:
                lost.append(sound)
            step()
        yield INDEX, msgspec.json.encode(replace(contents, lost_sounds=tuple(lost)))

    write_bundle(path, entries(), limited=contents.kind != "backup")


def merge(store: Store, bundle: Bundle, progress: OnProgress | None = None) -> Added:
    """Check everything that is new, then write its recordings, then its rows in one transaction."""
    with _MERGING:
        return _merge(store, bundle, progress)


def _merge(store: Store, bundle: Bundle, progress: OnProgress | None) -> Added:
    with store.database.reading() as db:
        attempts = _new_attempts(db, bundle)
    lost = set(bundle.contents.lost_sounds)
    sounds = [
        key for key in _sounds(bundle.contents) if key[1] not in lost and not store.sounds.path(*key).exists()
    ]
    step = _counting(progress, len(attempts) + 2 * len(sounds))
    packed = []
    for attempt in attempts:
        packed.append(rows.pack(attempt, bundle.analysis(attempt.id), heard_here=False))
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
                return _insert(db, bundle.contents, packed)
            except IntegrityError as error:
                raise bundle.damaged(INDEX) from error
    except Exception:
        writers.shutdown(cancel_futures=True)
        for key in sounds:
            store.sounds.remove(*key)
        raise
    finally:
        writers.shutdown(cancel_futures=True)


def _counting(progress: OnProgress | None, total: int) -> Callable[[], None]:
    done = count(1)
    return lambda: progress(next(done), total) if progress else None


def _sounds(contents: Contents) -> list[tuple[str, str]]:
    """The owner and name of each recording that belongs with `contents`."""
    found = []
    if contents.learner:
        found += [(contents.learner.id, attempt.sound) for attempt in contents.attempts]
        found += [(contents.learner.id, review.sound) for review in contents.reviews]
        found += [
            (contents.learner.id, getattr(record, field))
            for table in schema.TABLES
            for record in contents.tables.get(table.name, ())
            for field in table.sounds
        ]
    if contents.kind != "hand-in":  # the teacher has their own models already
        found += [
            (MODELS, e.model_sound) for assignment in contents.assignments for e in assignment.exercises
        ]
    return [(owner, sound) for owner, sound in dict.fromkeys(found) if sound]


def _new_attempts(db: Connection, bundle: Bundle) -> list[Attempt]:
    contents = bundle.contents
    if not contents.learner:
        return []
    learner = contents.learner
    is_local = db.execute("SELECT 1 FROM learners WHERE id = ? AND NOT remote", [learner.id]).fetchone()
    if contents.kind == "feedback" and not is_local:
        raise BundleError(
            say("{0} is feedback for {1}, who does not practise on this computer.", bundle.name, learner.name)
        )

    def is_held(table: str, row_id: str) -> bool:
        owner = db.execute(f"SELECT learner_id FROM {table} WHERE id = ?", [row_id]).fetchone()
        if owner not in (None, (learner.id,)):
            raise BundleError(say("{0} holds work that another student has already handed in.", bundle.name))
        return owner is not None

    for session in contents.sessions:
        is_held("sessions", session.id)
    return [attempt for attempt in contents.attempts if not is_held("attempts", attempt.id)]


def _insert(db: Connection, contents: Contents, packed: list[rows.PackedAttempt]) -> Added:
    origin = rows.Origin.QUOTED if contents.kind == "hand-in" else rows.Origin.RECEIVED
    assignments = sum(rows.put_assignment(db, assignment, origin) for assignment in contents.assignments)
    learner = contents.learner
    if not learner:
        return Added(assignments=assignments)
    rows.add_learner(db, learner, remote=True)
    if packed:  # only new work brings a new name: an old file must not bring back an old one
        db.execute("UPDATE learners SET name = ? WHERE id = ? AND remote", (learner.name, learner.id))
    if contents.kind == "backup":
        db.execute("UPDATE learners SET remote = FALSE WHERE id = ?", [learner.id])
    for session in contents.sessions:
        rows.add_sitting(db, session, handed_in=contents.kind == "hand-in")
    rows.add_attempts(db, packed)
    reviews = sum(rows.put_review(db, learner.id, review, made_here=False) for review in contents.reviews)
    records = sum(
        table.merge(db, one) for table in schema.TABLES for one in contents.tables.get(table.name, ())
    )
    return Added(len(packed), reviews, assignments, records)
