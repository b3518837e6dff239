"""The user's data: learners, their attempts, assignments and settings. Safe to call from any thread."""

import time
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

import msgspec

from tutor.audio.recording import Recording
from tutor.messages import say
from tutor.result import Analysis
from tutor.store import rows
from tutor.store.database import Database
from tutor.store.errors import StoreError
from tutor.store.home import data_folder
from tutor.store.records import MAX_NAME, Assignment, Attempt, Exercise, Learner, Mark, Sitting, new_id
from tutor.store.sounds import MODELS, Sounds


class Store:
    def __init__(self, folder: Path | None = None, shared: bool = False) -> None:
        """Open or create the data. With `shared`, do so even beside a running copy."""
        self.folder = folder or data_folder()
        self.database = Database(self.folder, shared)
        self.sounds = Sounds(self.folder / "recordings")
        if not shared:
            # Recordings that cannot be removed now are tried again at the next start.
            with suppress(StoreError):
                self._finish_deleting()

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
            found = db.execute("SELECT id, name FROM learners WHERE NOT remote ORDER BY rowid")
            return [Learner(*row) for row in found]

    def learner(self, learner_id: str) -> Learner:
        with self.database.reading() as db:
            row = db.execute("SELECT id, name FROM learners WHERE id = ?", [learner_id]).fetchone()
        if not row:
            raise StoreError(say("That learner has been deleted."))
        return Learner(*row)

    def add_learner(self, name: str) -> Learner:
        learner = Learner(new_id(), _checked_name(name))
        with self.database.writing() as db:
            db.execute("INSERT INTO learners VALUES (?, ?, FALSE)", (learner.id, learner.name))
        return learner

    def rename_learner(self, learner_id: str, name: str) -> None:
        with self.database.writing() as db:
            db.execute("UPDATE learners SET name = ? WHERE id = ?", (_checked_name(name), learner_id))

    def delete_learner(self, learner_id: str) -> None:
        """Erase a learner with every attempt, review and recording."""
        with self.database.writing() as db:
            db.execute("INSERT OR IGNORE INTO deleted SELECT id FROM learners WHERE id = ?", [learner_id])
            db.execute("DELETE FROM learners WHERE id = ?", [learner_id])
        self._finish_deleting()

    def _finish_deleting(self) -> None:
        with self.database.reading() as db:
            deleted = db.execute("SELECT learner_id FROM deleted EXCEPT SELECT id FROM learners").fetchall()
        for (learner_id,) in deleted:
            self.sounds.remove_all(learner_id)
            with self.database.writing() as db:
                db.execute("DELETE FROM deleted WHERE learner_id = ?", [learner_id])
            self.database.empty_log()

    def save_attempt(
        self,
        sitting: Sitting,
        exercise: Exercise,
        recording: Recording,
        analysis: Analysis,
        at: float | None = None,
    ) -> list[Mark]:
        """On return the attempt is on the disk. The audio goes first, so no row ever lacks its file."""
        sound = self.sounds.save(sitting.learner_id, recording)
        attempt = Attempt(new_id(), sitting.learner_id, sitting.id, at or time.time(), exercise, sound)
        packed = rows.pack(attempt, analysis)
        with self.database.writing() as db:
            rows.add_sitting(db, sitting)
            rows.add_attempts(db, [packed])
        return packed.marks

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
        return msgspec.json.decode(self.analysis_json(attempt_id), type=Analysis)

    def recording(self, attempt_id: str) -> Recording:
        attempt = self.attempt(attempt_id)
        return self.sounds.load(attempt.learner_id, attempt.sound)

    def replay(self, attempt_id: str) -> tuple[Analysis, Recording]:
        return self.analysis(attempt_id), self.recording(attempt_id)

    def teacher_model(self, exercise: Exercise) -> Recording | None:
        if exercise.model_sound and self.sounds.path(MODELS, exercise.model_sound).exists():
            return self.sounds.load(MODELS, exercise.model_sound)
        return None

    def history(self, learner_id: str, limit: int = 100, offset: int = 0) -> list[Mark]:
        """Newest first."""
        with self.database.reading() as db:
            clauses = "WHERE learner_id = ? ORDER BY m.at DESC LIMIT ? OFFSET ?"
            return rows.marks(db, clauses, (learner_id, limit, offset))

    def sittings(self, learner_id: str) -> list[Sitting]:
        """Newest first."""
        with self.database.reading() as db:
            found = db.execute(
                "SELECT * FROM sessions WHERE learner_id = ? ORDER BY started_at DESC", [learner_id]
            )
            return [Sitting(*row) for row in found]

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
