"""Writing files so that a kill or a power cut leaves the old file or the new one, never half of one."""

import errno
import os
import shutil
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tutor.messages import say
from tutor.store.errors import StoreError, explained
from tutor.store.records import new_id

UNFINISHED = ".part"


@contextmanager
def replacing(path: Path, temporary_name: str = "") -> Iterator[Path]:
    """Give a temporary path to write to. It takes the place of `path` only if the block succeeds.

    A fixed `temporary_name` is for a caller that holds a lock: what a kill left under it is then cleared.
    """
    temporary = path.with_name(temporary_name or new_id() + UNFINISHED)
    with explained(path.parent):
        try:
            temporary.unlink(missing_ok=True)
            yield temporary
            with temporary.open("rb+") as file:
                os.fsync(file.fileno())
            try:
                temporary.replace(path)
            except PermissionError as error:
                # The folder took the temporary file, so it is this file that Windows will not give up.
                message = say(
                    "{0} is open in another program, or is read-only. Close it and try again.", path.name
                )
                raise StoreError(message) from error
        finally:
            temporary.unlink(missing_ok=True)


def sync_folder(folder: Path) -> None:
    """Make the names in a folder durable. Windows neither needs this nor allows it."""
    if sys.platform != "win32":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        except OSError as error:
            if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # nor do some network drives
                raise
        finally:
            os.close(descriptor)


def remove_folder(folder: Path) -> None:
    if folder.exists():
        with explained(folder.parent):
            shutil.rmtree(folder)


def keep_from_others(path: Path) -> None:
    """Close a file or folder to other accounts, where it is ours to close and the disk knows of accounts."""
    with suppress(OSError):
        mode = path.stat().st_mode
        # A sticky folder, like /tmp, is everyone's.
        if mode & 0o077 and not mode & stat.S_ISVTX:
            path.chmod(stat.S_IMODE(mode) & ~0o077)
