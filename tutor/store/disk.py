"""Writing files so that a kill or a power cut leaves the old file or the new one, never half of one."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tutor.store.errors import explained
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
            temporary.replace(path)
        finally:
            temporary.unlink(missing_ok=True)


def sync_folder(folder: Path) -> None:
    """Make the names in a folder durable. Windows neither needs this nor allows it."""
    if sys.platform != "win32":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
