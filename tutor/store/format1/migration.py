"""Copying a format 1 database into an empty one of today's. The old one is only read."""

import time
import zlib
from collections.abc import Iterator
from pathlib import Path
from sqlite3 import Connection

import msgspec

from tutor.messages import say
from tutor.result import Analysis
from tutor.store import rows
from tutor.store.disk import replacing
from tutor.store.format1 import convert
from tutor.store.records import Assignment, Attempt, Exercise, Learner, Review, Sitting, as_time

_DRAFT = "assignment draft"  # the one setting that holds a record


def copy(old: Connection, new: Connection) -> None:
    for key, value in old.execute("SELECT key, value FROM settings"):
        is_draft = key == _DRAFT and msgspec.json.decode(value)
        new.execute("INSERT INTO settings VALUES (?, ?)", (key, _encoded(value) if is_draft else value))
    for learner_id, name, remote in old.execute("SELECT id, name, remote FROM learners ORDER BY rowid"):
        rows.add_learner(new, Learner(learner_id, name), remote)
    new.execute("UPDATE learners SET own_name = name WHERE remote")
    new.executemany("INSERT INTO deleted (learner_id) VALUES (?)", old.execute("SELECT * FROM deleted"))
    for origin, body in old.execute("SELECT origin, body FROM assignments ORDER BY rowid"):
        rows.put_assignment(new, _assignment(body), origin)
    local = old.execute("SELECT id FROM learners WHERE NOT remote").fetchall()
    if len(local) == 1:  # nobody else can have opened them
        received = old.execute("SELECT id FROM assignments WHERE origin = ?", [rows.Origin.RECEIVED])
        rows.note_opened(new, local[0][0], [one for (one,) in received])
    for session_id, learner_id, at, title, assignment_id, remote in old.execute(
        "SELECT s.*, remote FROM sessions s JOIN learners l ON l.id = learner_id ORDER BY s.rowid"
    ):
        rows.add_sitting(new, Sitting(session_id, learner_id, as_time(at), title, assignment_id), remote)
    rows.add_attempts(new, _attempts(old))
    for attempt_id, position, at, *review, made_here, learner_id in old.execute(
        "SELECT r.*, learner_id FROM reviews r JOIN attempts a ON a.id = attempt_id"
    ):
        skill, word = convert.mark_key(position)
        rows.put_review(new, learner_id, Review(attempt_id, skill, word, as_time(at), *review), made_here)
    new.executemany(
        "UPDATE cards SET due_at = ? WHERE learner_id = ? AND label = ?",
        old.execute("SELECT due_at, learner_id, label FROM cards"),
    )


def keep_locks(old: Connection, folder: Path) -> None:
    """Learners with no PIN were kept behind the teacher's. An upgrade must not open them to classmates."""
    local = old.execute("SELECT id FROM learners WHERE NOT remote").fetchall()
    teachers = folder / "pin.json"
    for (learner_id,) in local if len(local) > 1 and teachers.exists() else ():
        own = folder / "pins" / learner_id / teachers.name
        if not own.exists():
            own.parent.mkdir(parents=True, exist_ok=True)
            with replacing(own) as temporary:
                temporary.write_bytes(teachers.read_bytes())


def _assignment(body: bytes) -> Assignment:
    fields = msgspec.json.decode(body)
    fields["revised_at"] = as_time(fields["revised_at"])
    return convert.assignment(msgspec.convert(fields, Assignment))


def _encoded(draft: bytes) -> bytes:
    return msgspec.json.encode(_assignment(draft))


def _attempts(old: Connection) -> Iterator[rows.PackedAttempt]:
    now = time.time()
    for attempt_id, learner_id, session_id, at, body, sound, remote, result in old.execute(
        """SELECT a.id, learner_id, session_id, at, exercise, sound, remote, analysis
        FROM attempts a JOIN learners l ON l.id = learner_id LEFT JOIN results ON attempt_id = a.id"""
    ):
        exercise = convert.exercise(msgspec.json.decode(body, type=Exercise))
        sequence = convert.sequence(at, now)
        attempt = Attempt(attempt_id, learner_id, session_id, as_time(at), exercise, sound, sequence)
        try:
            yield rows.pack(attempt, convert.result(zlib.decompress(result or b"")), heard_here=not remote)
        except ValueError, zlib.error:
            # One rotten result must not shut the user out of all the rest.
            lost = say("The result of this try was damaged. Its recording is still here.")
            analysis = Analysis("bad_audio", str(lost), exercise.text, message_parts=(lost,))
            yield rows.pack(attempt, analysis, heard_here=False)
