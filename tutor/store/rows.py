"""Records to rows and back, inside the caller's transaction."""

import hashlib
import zlib
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass, replace
from enum import IntEnum
from sqlite3 import Connection
from typing import Any

import msgspec

from tutor.result import Analysis
from tutor.store import tallies
from tutor.store.marking import marks_of
from tutor.store.records import Assignment, Attempt, Exercise, Learner, Mark, Review, Sitting
from tutor.store.results import decode_result, encode_result
from tutor.store.scoring import by_label, credit, rounds_of, worst_outcome

MARKS = "marks m LEFT JOIN reviews r USING (attempt_id, skill, word)"

# For `learner_id = ?`, where all of a learner's rows are read: attempts and rounds lie together by session.
IN_OWN_SESSIONS = "session_id IN (SELECT id FROM sessions WHERE learner_id = ?)"


class Origin(IntEnum):
    """How an assignment got here. A copy never replaces one of higher origin."""

    QUOTED = 0
    RECEIVED = 1
    MADE_HERE = 2


@dataclass(frozen=True)
class PackedAttempt:
    """An attempt ready to insert: the slow work is done before the database is locked."""

    attempt: Attempt
    marks: list[Mark]
    model_version: str
    result: bytes
    counts: tallies.Counts
    measures: list[tuple[str, float, int]]
    heard_here: bool


def pack(attempt: Attempt, analysis: Analysis, heard_here: bool = True) -> PackedAttempt:
    return PackedAttempt(
        attempt,
        marks_of(attempt, analysis),
        analysis.model_version,
        zlib.compress(encode_result(analysis), level=1),
        tallies.counts_of(analysis),
        tallies.measures_of(analysis),
        heard_here,
    )


def add_learner(db: Connection, learner: Learner, remote: bool) -> None:
    db.execute(
        "INSERT OR IGNORE INTO learners VALUES (?, ?, ?, ?, ?, NULL, NULL)",
        (learner.id, learner.name, remote, *_numbered(db, learner.name)),
    )


def rename_learner(db: Connection, learner: Learner) -> None:
    key, number = _numbered(db, learner.name)
    db.execute(
        "UPDATE learners SET name = ?1, number = iif(name_key = ?2, number, ?3), name_key = ?2 WHERE id = ?4",
        (learner.name, key, number, learner.id),
    )


def note_own_name(db: Connection, learner: Learner, sequence: float) -> None:
    """A hand-in renames a remote learner who has changed their own name since the last one.

    So an old file does not bring back an old name, and a name that the teacher has corrected stays.
    """
    found = db.execute(
        """SELECT own_name FROM learners WHERE id = ?1 AND remote AND own_name IS NOT ?2
        AND ?3 > (SELECT ifnull(max(sequence), -1) FROM attempts WHERE learner_id = ?1)
        AND id NOT IN (SELECT learner_id FROM aliases)""",
        (learner.id, learner.name, sequence),
    ).fetchone()
    if found:
        db.execute("UPDATE learners SET own_name = ? WHERE id = ?", (learner.name, learner.id))
        if found[0] is not None:
            rename_learner(db, learner)


def note_opened(db: Connection, learner_id: str, assignment_ids: Iterable[str]) -> None:
    db.executemany(
        "INSERT OR IGNORE INTO opened VALUES (?, ?)", ((learner_id, one) for one in assignment_ids)
    )


def delete_learner(db: Connection, learner_id: str) -> None:
    """Their files stay until `Store.finish_deleting`."""
    db.execute("INSERT OR IGNORE INTO deleted SELECT id FROM learners WHERE id = ?", [learner_id])
    db.execute("DELETE FROM learners WHERE id = ?", [learner_id])


def forget(db: Connection, learner_id: str) -> None:
    db.execute("INSERT OR IGNORE INTO forgotten VALUES (?)", [_digest(learner_id)])


def was_deleted(db: Connection, learner_id: str) -> bool:
    query = """SELECT 1 FROM forgotten WHERE digest = ?1
        AND ?2 NOT IN (SELECT id FROM learners UNION SELECT id FROM aliases)"""
    return db.execute(query, (_digest(learner_id), learner_id)).fetchone() is not None


def _digest(learner_id: str) -> str:
    return hashlib.sha256(learner_id.encode()).hexdigest()


def _numbered(db: Connection, name: str) -> tuple[str, int]:
    key = " ".join(name.casefold().split())
    query = "SELECT ifnull(max(number), 0) + 1 FROM learners WHERE name_key = ? AND aside_for IS NULL"
    return key, db.execute(query, [key]).fetchone()[0]


def add_sitting(db: Connection, sitting: Sitting, handed_in: bool = False) -> None:
    db.execute(
        """INSERT INTO sessions VALUES (?, ?, ?, ?, ?, ?, NULL)
        ON CONFLICT (id) DO UPDATE SET shared = TRUE WHERE excluded.shared AND NOT shared""",
        (*astuple(sitting), handed_in or sitting.assignment_id is not None),
    )


def next_sequence(db: Connection, learner_id: str, at: float) -> float:
    (last,) = db.execute("SELECT max(sequence) FROM attempts WHERE learner_id = ?", [learner_id]).fetchone()
    return float(max(at, (last or 0) + 0.001))


def add_attempts(db: Connection, packed: Iterable[PackedAttempt]) -> None:
    changed = set()
    for one in packed:
        a = one.attempt
        db.execute(
            "INSERT INTO attempts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL)",
            (
                *(a.id, a.learner_id, a.session_id, a.at, a.sound, a.sequence, a.one_take, a.exercise.name),
                *(one.model_version, one.heard_here, msgspec.json.encode(a.exercise)),
            ),
        )
        _add_result(db, one)
        changed.add((a.session_id, a.exercise.name))
    for session_id, item in changed:
        db.execute("UPDATE sessions SET checked = NULL WHERE id = ? AND checked IS NOT NULL", [session_id])
        _settle(db, session_id, item)


def replace_result(db: Connection, packed: PackedAttempt) -> None:
    """Give an attempt another result, and perhaps another exercise. Its reviews stay."""
    a = packed.attempt
    held = db.execute("SELECT item FROM attempts WHERE id = ?", [a.id]).fetchone()
    if not held:
        return
    _drop_result(db, a)
    db.execute(
        """UPDATE attempts SET (item, model_version, heard_here, exercise) = (?1, ?2, ?3, ?4),
        first_exercise = nullif(ifnull(first_exercise, exercise), ?4) WHERE id = ?5""",
        (a.exercise.name, packed.model_version, packed.heard_here, msgspec.json.encode(a.exercise), a.id),
    )
    _add_result(db, packed)
    for skill, word in db.execute("SELECT skill, word FROM reviews WHERE attempt_id = ?", [a.id]).fetchall():
        db.execute(
            "UPDATE OR IGNORE reviews SET (skill, word) = (?, ?) WHERE (attempt_id, skill, word) = (?, ?, ?)",
            (*_mark_for(db, a, skill, word), a.id, skill, word),
        )
    for item in {held[0], a.exercise.name}:
        _settle(db, a.session_id, item)


def delete_attempt(db: Connection, attempt: Attempt) -> None:
    """Its recording stays until `Store.drop_sounds`."""
    _drop_result(db, attempt)
    db.execute("DELETE FROM attempts WHERE id = ?", [attempt.id])
    _settle(db, attempt.session_id, attempt.exercise.name)


def put_review(
    db: Connection, learner_id: str, review: Review, made_here: bool = False, restored: bool = False
) -> bool:
    """Whether it was taken. A review from a file replaces only an older one, and none made here.

    One that is `restored` from the teacher's backup was made here, but gives way to a later one.
    """
    found = attempts(db, "WHERE id = ? AND learner_id = ?", (review.attempt_id, learner_id))
    if not found:
        return False
    skill, word = _mark_for(db, found[0], review.skill, review.word)
    taken = db.execute(
        """INSERT INTO reviews VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (attempt_id, skill, word)
        DO UPDATE SET (at, verdict, heard, comment, sound, made_here) = (excluded.at, excluded.verdict,
            excluded.heard, excluded.comment, excluded.sound, excluded.made_here)
        WHERE ? OR (excluded.made_here >= made_here AND excluded.at > at)""",
        (*astuple(replace(review, skill=skill, word=word)), made_here or restored, made_here),
    ).rowcount
    if taken:
        db.execute("UPDATE sessions SET shared = TRUE WHERE id = ?", [found[0].session_id])
        _settle(db, found[0].session_id, found[0].exercise.name)
    return bool(taken)


def put_assignment(db: Connection, assignment: Assignment, origin: Origin) -> bool:
    """Whether it was taken: it is new, a later revision, or of higher origin than the one held."""
    return bool(
        db.execute(
            """INSERT INTO assignments VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE
            SET (revised_at, origin, body) = (excluded.revised_at, excluded.origin, excluded.body)
            WHERE (excluded.origin, excluded.revised_at) > (origin, revised_at)""",
            (assignment.id, assignment.revised_at, origin, msgspec.json.encode(assignment)),
        ).rowcount
    )


def marks(db: Connection, clauses: str, values: Sequence[object]) -> list[Mark]:
    """Select from marks `m` joined to their reviews `r`. `clauses` is the rest of the statement."""
    found = db.execute(
        f"""SELECT m.attempt_id, m.learner_id, m.skill, m.word, m.at, m.item, m.label, m.pattern, m.verdict,
            m.gap, r.at, r.verdict, r.heard, r.comment, r.sound FROM {MARKS} {clauses}""",
        values,
    )
    return [Mark(*row[:10]) if row[10] is None else _reviewed(row) for row in found]


def _reviewed(row: Sequence[Any]) -> Mark:
    return replace(Mark(*row[:10]), review=Review(row[0], row[2], row[3], *row[10:]))


def attempts(db: Connection, clauses: str, values: Sequence[object]) -> list[Attempt]:
    found = db.execute(
        f"SELECT id, learner_id, session_id, at, exercise, sound, sequence, one_take FROM attempts {clauses}",
        values,
    )
    return [
        Attempt(one, owner, session, at, msgspec.json.decode(body, type=Exercise), sound, place, bool(once))
        for one, owner, session, at, body, sound, place, once in found
    ]


def sittings(db: Connection, clauses: str, values: Sequence[object]) -> list[Sitting]:
    found = db.execute(
        f"SELECT id, learner_id, started_at, title, assignment_id FROM sessions {clauses}", values
    )
    return [Sitting(*row) for row in found]


def _add_result(db: Connection, packed: PackedAttempt) -> None:
    a = packed.attempt
    db.execute("INSERT INTO results VALUES (?, ?)", (a.id, packed.result))
    _add_marks(db, a, packed.marks)
    tallies.add_counts(db, a.session_id, packed.counts)
    db.executemany("INSERT INTO measures VALUES (?, ?, ?, ?)", ((a.id, *one) for one in packed.measures))


def _add_marks(db: Connection, a: Attempt, added: Iterable[Mark]) -> None:
    db.executemany(
        "INSERT INTO marks VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, FALSE)",
        (
            (
                *(a.id, a.learner_id, m.skill, m.word, a.at, m.item, m.label, m.pattern, m.verdict, m.gap),
                *(a.session_id, a.sequence),
            )
            for m in added
        ),
    )


def _drop_result(db: Connection, attempt: Attempt) -> None:
    tallies.add_counts(db, attempt.session_id, tallies.counts_of(_result(db, attempt)), sign=-1)
    for table in ("results", "marks", "measures"):
        db.execute(f"DELETE FROM {table} WHERE attempt_id = ?", [attempt.id])


def _result(db: Connection, attempt: Attempt) -> Analysis:
    (result,) = db.execute("SELECT analysis FROM results WHERE attempt_id = ?", [attempt.id]).fetchone()
    return decode_result(zlib.decompress(result))


def _mark_for(db: Connection, attempt: Attempt, skill: str, word: int) -> tuple[str, int]:
    """The mark that a review belongs to. Another hearing of the recording may have given other marks."""
    key = (attempt.id, skill, word)
    if db.execute("SELECT 1 FROM marks WHERE (attempt_id, skill, word) = (?, ?, ?)", key).fetchone():
        return skill, word
    first, *others = marks(db, "WHERE attempt_id = ? ORDER BY word", [attempt.id])
    if not skill or not (others or attempt.exercise.by_word):
        return first.skill, first.word
    words = _result(db, attempt).words
    label = words[word].text.lower() if attempt.exercise.by_word and word < len(words) else first.item
    _add_marks(db, attempt, [Mark(attempt.id, "", skill, word, 0, first.item, label, "", "unscored")])
    return skill, word


def _settle(db: Connection, session_id: str, item: str) -> None:
    """Work out again what came of one item in one session, and leave its cards for the scheduler."""
    key, where = (session_id, item), "WHERE session_id = ? AND item = ?"
    stale = f"INSERT OR REPLACE INTO cards SELECT learner_id, skill, label, NULL FROM rounds {where}"
    db.execute(stale, key)
    for statement in ("DELETE FROM rounds", "DELETE FROM outcomes"):
        db.execute(f"{statement} {where}", key)
    db.execute(f"UPDATE marks SET waiting = FALSE {where} AND waiting", key)
    tries = attempts(db, f"{where} ORDER BY sequence, id", key)
    if not tries:
        return
    marked = defaultdict(list)
    for mark in marks(db, where, key):
        marked[mark.attempt_id].append(mark)
    last = tries[-1]
    rounds = rounds_of([marked[one.id] for one in tries], last.exercise.by_word, last.one_take)
    when = (last.learner_id, last.at, last.sequence)
    db.executemany(
        "INSERT INTO rounds VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            (
                *key,
                one.skill,
                one.label,
                *when,
                one.pattern,
                last.exercise.lesson,
                last.exercise.by_word,
                one.outcome,
            )
            for one in rounds
        ),
    )
    db.execute(stale, key)
    waiting = {one.waiting.key for one in rounds if one.waiting}
    db.executemany("UPDATE marks SET waiting = TRUE WHERE (attempt_id, skill, word) = (?, ?, ?)", waiting)
    outcomes = list(by_label(rounds).values()) or ["pending"]
    db.execute(
        "INSERT INTO outcomes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            *key,
            *when,
            worst_outcome(outcomes),
            credit(outcomes),
            outcomes.count("pending"),
            len(tries),
            len(waiting),
        ),
    )
