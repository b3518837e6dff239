"""The SQLite file: creating and checking it, the one-copy lock, and transactions from any thread."""

import sqlite3
import zlib
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from pathlib import Path

import msgspec

from tutor.messages import say
from tutor.store import schema
from tutor.store.disk import UNFINISHED, keep_from_others, replacing
from tutor.store.errors import DamagedStore, StoreError, explained
from tutor.store.home import DATABASE
from tutor.store.network import is_on_network

_APPLICATION_ID = 0x53545554  # "STUT"
_WAIT_S = 60.0  # for another thread's transaction, the longest of which is a large import
# Up to this size, checking every page does not slow the start. Beyond it, damage shows when it is read.
_CHECK_AT_START_BYTES = 8_000_000


class Database:
    def __init__(self, folder: Path, shared: bool) -> None:
        self._folder = folder
        self._path = folder / DATABASE
        self._idle: list[sqlite3.Connection] = []
        self._lock: sqlite3.Connection | None = None
        try:
            with explained(folder):
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                if not shared:
                    self._lock = lock_folder(folder)
                if not self._path.exists():
                    # Two copies that both found no database must not both make one.
                    with nullcontext() if self._lock else closing(lock_folder(folder)):
                        self._create()
                for path in (folder, folder / "recordings", folder / "pins", *folder.glob(f"{DATABASE}*")):
                    keep_from_others(path)
                if self._version() < schema.VERSION:
                    with nullcontext() if self._lock else closing(lock_folder(folder)):
                        self._migrate()
                self._choose_journal()
                if self._path.stat().st_size < _CHECK_AT_START_BYTES:
                    self.check()
        except Exception:
            self.close()
            raise

    def reading(self) -> AbstractContextManager[sqlite3.Connection]:
        """One consistent view. Never write inside it: on a network drive a writer waits for its end."""
        return self._transaction("BEGIN")

    def writing(self) -> AbstractContextManager[sqlite3.Connection]:
        """All or nothing, and on the disk when the block ends."""
        return self._transaction("BEGIN IMMEDIATE")

    def check(self) -> None:
        with self.reading() as db:
            if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise DamagedStore(self._folder)

    def empty_log(self) -> None:
        """Deleted rows are zeroed in the database, but stay readable in its log until this is called."""
        with explained(self._folder), closing(self._connect()) as db:
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self._disconnect()
        if self._lock:
            self._lock.close()

    def _disconnect(self) -> None:
        while self._idle:
            self._idle.pop().close()

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[sqlite3.Connection]:
        with explained(self._folder), self._noticing_damage():
            try:
                db = self._idle.pop()
            except IndexError:
                db = self._connect()
            try:
                with db:
                    db.execute(begin)
                    yield db
            finally:
                self._idle.append(db)

    @contextmanager
    def _noticing_damage(self) -> Iterator[None]:
        """SQLite has no checksums, so damage inside a value or a name shows only when it is used."""
        try:
            yield
        except (msgspec.DecodeError, UnicodeDecodeError, zlib.error) as error:
            raise DamagedStore(self._folder) from error
        except sqlite3.OperationalError as error:
            if str(error).startswith(("no such", "Could not decode", "unsupported file format")):
                raise DamagedStore(self._folder) from error
            raise

    def _connect(self) -> sqlite3.Connection:
        db = sqlite3.connect(self._path, timeout=_WAIT_S, isolation_level=None, check_same_thread=False)
        try:
            db.executescript("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON")
        except Exception:
            db.close()
            raise
        return db

    def _create(self) -> None:
        if not self._path.exists():
            self._build(lambda db: None)

    def _migrate(self) -> None:
        """The old file stays whole, under its own name, until the new one is complete and takes its place."""
        from tutor.store.format1.migration import copy, keep_locks

        def fill(new: sqlite3.Connection) -> None:
            with self.reading() as old:
                copy(old, new)
                keep_locks(old, self._folder)
            self._disconnect()
            with closing(self._connect()) as old:
                old.execute("PRAGMA journal_mode = DELETE")  # the new file must never meet the old one's log

        if self._version() < schema.VERSION:  # another copy may have been first
            self._build(fill)

    def _build(self, fill: Callable[[sqlite3.Connection], None]) -> None:
        # Built under another name, so that a database without its tables can only be a damaged one.
        with (
            replacing(self._path, temporary_name=DATABASE + UNFINISHED) as temporary,
            closing(sqlite3.connect(temporary, isolation_level=None)) as db,
        ):
            db.executescript(f"PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN; {schema.SQL}")
            fill(db)
            db.executescript(
                f"""PRAGMA application_id = {_APPLICATION_ID}; PRAGMA user_version = {schema.VERSION}"""
            )
            keep_from_others(temporary)

    def _choose_journal(self) -> None:
        """The write-ahead log lets readers and a writer pass each other, but not over a network."""
        wanted = "delete" if is_on_network(self._folder) else "wal"
        self._disconnect()
        with closing(self._connect()) as db:
            # A change needs the file to itself, so it is left to the copy that holds the folder.
            if self._lock or wanted == "wal":
                db.execute(f"PRAGMA journal_mode = {wanted}")

    def _version(self) -> int:
        if not self._path.stat().st_size:  # SQLite would take it for new, and delete its log
            raise DamagedStore(self._folder)
        with self.reading() as db:
            if db.execute("PRAGMA application_id").fetchone() != (_APPLICATION_ID,):
                raise DamagedStore(self._folder)
            version: int = db.execute("PRAGMA user_version").fetchone()[0]
        if version > schema.VERSION:
            raise StoreError(
                say(
                    "The data in {0} was saved by a newer Stress Tutor. Install the newest version.",
                    self._folder,
                )
            )
        return version


def lock_folder(folder: Path) -> sqlite3.Connection:
    """Hold the folder for this copy. The system frees SQLite's lock however the process ends."""
    lock = sqlite3.connect(folder / "running.lock", timeout=0, isolation_level=None, check_same_thread=False)
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE; PRAGMA user_version = 1")
    except sqlite3.Error:
        lock.close()
        raise
    return lock
