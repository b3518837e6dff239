"""The user's data: learners, their attempts, assignments and settings. Safe to call from any thread."""

import zlib
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

import msgspec

from tutor.audio.recording import Recording
from tutor.messages import say
from tutor.result import Analysis
from tutor.store import rows, schema
from tutor.store.damaged import erase_set_aside
from tutor.store.database import Database
from tutor.store.disk import remove_folder
from tutor.store.errors import StoreError
from tutor.store.home import INCOMING, data_folder
from tutor.store.records import (
    MAX_NAME,
    Assignment,
    Attempt,
    Exercise,
    Learner,
    Mark,
    Sitting,
    as_time,
    new_id,
)
from tutor.store.results import decode_result
from tutor.store.sounds import MODELS, Sounds
from tutor.view import with_findings


class Store:
    def __init__(self, folder: Path | None = None, shared: bool = False) -> None:
        """Open or create the data. With `shared`, do so even beside a running copy."""
        self.folder = folder or data_folder()
        self.database = Database(self.folder, shared)
        self.sounds = Sounds(self.folder / "recordings")
        if not shared:
            # Recordings that cannot be removed now are tried again at the next start.
            with suppress(StoreError):
                self.finish_deleting()
                remove_folder(self.folder / INCOMING)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.database.close()

    def check(self) -> None:
        """Read the whole database; raises DamagedStore."""
        self.database.check()

    def setting(self, key: str, default: Any = None) -> Any:
        with self.database.reading() as db:
            row = db.execute("SELECT value FROM settings WHERE key = ?", [key]).fetchone()
            return msgspec.json.decode(row[0]) if row else default

    def set_setting(self, key: str, value: object) -> None:
        with self.database.writing() as db:
            db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", (key, msgspec.json.encode(value)))

    def learners(self) -> list[Learner]:
        """Those who practise on this computer, in the order they came."""
        with self.database.reading() as db:
            found = db.execute(
                "SELECT id, name FROM learners WHERE NOT remote AND aside_for IS NULL ORDER BY rowid"
            )
            return [Learner(*row) for row in found]

    def learner(self, learner_id: str) -> Learner:
        with self.database.reading() as db:
            row = db.execute("SELECT id, name FROM learners WHERE id = ?", [learner_id]).fetchone()
        if not row:
            raise StoreError(say("That learner has been deleted."))
        return Learner(*row)

    def add_learner(self, name: str, remote: bool = False) -> Learner:
        learner = Learner(new_id(), _checked_name(name))
        with self.database.writing() as db:
            rows.add_learner(db, learner, remote)
        return learner

    def rename_learner(self, learner_id: str, name: str) -> None:
        with self.database.writing() as db:
            rows.rename_learner(db, Learner(learner_id, _checked_name(name)))

    def delete_learner(self, learner_id: str) -> None:
        """Erase a learner with every attempt, review and recording, and all that was put aside for them."""
        with self.database.writing() as db:
            others = """SELECT id FROM aliases WHERE learner_id = ?1
                UNION SELECT id FROM learners WHERE aside_for = ?1"""
            for (one,) in [*db.execute(others, [learner_id]), (learner_id,)]:
                rows.forget(db, one)
                rows.delete_learner(db, one)
        self.finish_deleting()

    def finish_deleting(self) -> None:
        with self.database.reading() as db:
            deleted = db.execute("SELECT learner_id FROM deleted EXCEPT SELECT id FROM learners").fetchall()
        for (learner_id,) in deleted:
            self.sounds.remove_all(learner_id)
            remove_folder(self.pin_folder(learner_id))
            with self.database.writing() as db:
                if rows.was_deleted(db, learner_id):  # and not merged with another
                    erase_set_aside(self.folder, learner_id)
                db.execute("DELETE FROM deleted WHERE learner_id = ?", [learner_id])
            self.database.empty_log()

    def erase_damaged_data(self) -> None:
        """Erase each database that was put aside, and the recordings and PINs of those not restored."""
        with self.database.reading() as db:
            known = {MODELS, *(one for (one,) in db.execute("SELECT id FROM learners"))}
        for path in [*self.folder.glob("recordings/*/"), *self.folder.glob("pins/*/")]:
            if path.name not in known:
                remove_folder(path)
        erase_set_aside(self.folder)

    def pin_folder(self, learner_id: str) -> Path:
        return self.folder / "pins" / learner_id

    def save_attempt(
        self,
        sitting: Sitting,
        exercise: Exercise,
        recording: Recording,
        analysis: Analysis,
        at: float | None = None,
        one_take: bool = False,
        replaces: str = "",
    ) -> list[Mark]:
        """On return the attempt is on the disk. The audio goes first, so no row ever lacks its file.

        `replaces` names an attempt of the same session that is erased in its favour.
        """
        sound = self.sounds.save(sitting.learner_id, recording)
        attempt = Attempt(new_id(), sitting.learner_id, sitting.id, as_time(at), exercise, sound, 0, one_take)
        packed = rows.pack(attempt, analysis)
        with self.database.writing() as db:
            attempt = replace(attempt, sequence=rows.next_sequence(db, attempt.learner_id, attempt.at))
            rows.add_sitting(db, replace(sitting, started_at=as_time(sitting.started_at)))
            replaced = rows.attempts(db, "WHERE id = ? AND session_id = ?", (replaces, sitting.id))
            for old in replaced:
                rows.delete_attempt(db, old)
            rows.add_attempts(db, [replace(packed, attempt=attempt)])
        if replaced:
            with suppress(StoreError):  # the attempt is saved, whatever becomes of the old file
                self.drop_sounds(sitting.learner_id, [replaced[0].sound])
        return packed.marks

    def delete_attempts(self, learner_id: str, attempt_ids: Iterable[str]) -> None:
        """Erase some of a learner's attempts, with their marks and recordings."""
        dropped = set()
        with self.database.writing() as db:
            for attempt_id in attempt_ids:
                for attempt in rows.attempts(db, "WHERE id = ? AND learner_id = ?", (attempt_id, learner_id)):
                    rows.delete_attempt(db, attempt)
                    dropped.add(attempt.sound)
            db.execute(
                "DELETE FROM sessions WHERE learner_id = ?1 AND id NOT IN "
                "(SELECT session_id FROM attempts WHERE learner_id = ?1)",
                [learner_id],
            )
        self.drop_sounds(learner_id, dropped)
        self.database.empty_log()

    def drop_sounds(self, learner_id: str, sounds: Iterable[str]) -> None:
        """Remove those of a learner's recordings that no row names any longer."""
        named = [
            "SELECT sound FROM attempts WHERE learner_id = ?1",
            "SELECT r.sound FROM reviews r JOIN attempts ON id = attempt_id WHERE learner_id = ?1",
            *(
                f"SELECT {field} FROM {table.name} WHERE learner_id = ?1"
                for table in schema.TABLES
                for field in table.sounds
                if table.of_learner
            ),
        ]
        with self.database.reading() as db:
            kept = {sound for (sound,) in db.execute(" UNION ".join(named), [learner_id])}
        for sound in set(sounds) - kept - {""}:
            self.sounds.remove(learner_id, sound)

    def attempt(self, attempt_id: str) -> Attempt:
        with self.database.reading() as db:
            found = rows.attempts(db, "WHERE id = ?", [attempt_id])
        if not found:
            raise _deleted()
        return found[0]

    def analysis_json(self, attempt_id: str) -> bytes:
        with self.database.reading() as db:
            row = db.execute("SELECT analysis FROM results WHERE attempt_id = ?", [attempt_id]).fetchone()
            if not row:
                raise _deleted()
            return zlib.decompress(row[0])

    def analysis(self, attempt_id: str) -> Analysis:
        analysis = decode_result(self.analysis_json(attempt_id))
        return with_findings(analysis, analysis.findings)

    def recording(self, attempt_id: str) -> Recording:
        attempt = self.attempt(attempt_id)
        return self.sounds.load(attempt.learner_id, attempt.sound)

    def replay(self, attempt_id: str) -> tuple[Analysis, Recording]:
        return self.analysis(attempt_id), self.recording(attempt_id)

    def teacher_model(self, exercise: Exercise) -> Recording | None:
        return self.sounds.load_if_whole(MODELS, exercise.model_sound) if exercise.model_sound else None

    def history(self, learner_id: str, limit: int = 100, offset: int = 0) -> list[Mark]:
        """Newest first."""
        with self.database.reading() as db:
            clauses = "WHERE learner_id = ? ORDER BY m.sequence DESC LIMIT ? OFFSET ?"
            return rows.marks(db, clauses, (learner_id, limit, offset))

    def tries(self, learner_id: str, limit: int = 100, offset: int = 0) -> list[Mark]:
        """As `history`, but only the worst mark of each attempt: a talk has thousands."""
        worst = """WHERE attempt_id = ? ORDER BY CASE coalesce(r.verdict, m.verdict)
            WHEN 'wrong' THEN 0 WHEN 'unsure' THEN 1 WHEN 'correct' THEN 2 ELSE 3 END, word LIMIT 1"""
        with self.database.reading() as db:
            ids = db.execute(
                "SELECT id FROM attempts WHERE learner_id = ? ORDER BY sequence DESC LIMIT ? OFFSET ?",
                (learner_id, limit, offset),
            ).fetchall()
            return [mark for one in ids for mark in rows.marks(db, worst, one)]

    def sittings(self, learner_id: str) -> list[Sitting]:
        """Newest first."""
        with self.database.reading() as db:
            last = "SELECT max(sequence) FROM attempts WHERE session_id = sessions.id"
            return rows.sittings(db, f"WHERE learner_id = ? ORDER BY ({last}) DESC", [learner_id])

    def assignments(self, least: rows.Origin = rows.Origin.QUOTED) -> list[Assignment]:
        """Newest first."""
        with self.database.reading() as db:
            found = db.execute("SELECT body FROM assignments WHERE origin >= ? ORDER BY rowid DESC", [least])
            return [msgspec.json.decode(body, type=Assignment) for (body,) in found]


def _checked_name(name: str) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= MAX_NAME:
        raise StoreError(say("Type a name of 1 to {0} characters.", MAX_NAME))
    return name


def _deleted() -> StoreError:
    return StoreError(say("That attempt has been deleted."))
