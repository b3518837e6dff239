"""What can go wrong with the data folder, said so that the user can act on it."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tutor.errors import TutorError
from tutor.messages import say


class StoreError(TutorError):
    """Something could not be read or saved. What was saved before is untouched."""


class DamagedStore(StoreError):
    """The database cannot be read. `damaged.set_aside` keeps it and makes room for a new one."""

    def __init__(self, folder: Path) -> None:
        super().__init__(
            say(
                "The database in {0} is damaged. Nothing has been deleted. "
                "Move tutor.sqlite3 out of that folder, start again and restore a backup.",
                folder,
            )
        )


@contextmanager
def explained(folder: Path) -> Iterator[None]:
    """Turn the failures of the disk and of SQLite inside `folder` into StoreErrors."""
    try:
        yield
    except (OSError, sqlite3.DatabaseError) as error:
        # The low byte is SQLite's primary code; the rest only refines it.
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        system_code = getattr(error, "errno", None)
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise DamagedStore(folder) from error
        if code == sqlite3.SQLITE_FULL or system_code in (errno.ENOSPC, errno.EDQUOT):
            message = say("The disk that holds {0} is full. Free some space and try again.", folder)
        elif code == sqlite3.SQLITE_BUSY:
            message = say("Stress Tutor is already running with the data in {0}. Close it first.", folder)
        elif code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN) or system_code in (
            errno.EACCES,
            errno.EPERM,
            errno.EROFS,
        ):
            message = say(
                "Stress Tutor may not write in {0}. Make it writable, or use another folder.", folder
            )
        elif code == sqlite3.SQLITE_IOERR or isinstance(error, OSError):
            message = say(
                "Stress Tutor could not use {0} ({1}). Check that it is a folder on a disk with free space.",
                folder,
                getattr(error, "strerror", None) or error,
            )
        else:
            raise
        raise StoreError(message) from error
