"""A damaged database that was put aside, in case someone can mend it."""

import time
from contextlib import closing
from pathlib import Path

from tutor.store.database import lock_folder
from tutor.store.disk import remove_folder
from tutor.store.errors import explained
from tutor.store.home import DATABASE
from tutor.store.records import new_id

_OWNERS = "learners.txt"  # the database may be too damaged to say whose data it holds


def set_aside(folder: Path) -> Path:
    """Move a damaged database into a new subfolder, which is returned. Recordings stay where they are."""
    kept = folder / f"damaged-{time.strftime('%Y-%m-%d')}-{new_id()[:6]}"
    with explained(folder), closing(lock_folder(folder)):
        kept.mkdir(mode=0o700)
        (kept / _OWNERS).write_text("\n".join(path.name for path in folder.glob("recordings/*")), "utf-8")
        # The database itself goes last: a new one must never meet the old one's log.
        for path in sorted(folder.glob(DATABASE + "*"), reverse=True):
            path.rename(kept / path.name)
    return kept


def set_aside_in(folder: Path) -> list[Path]:
    return [path for path in folder.glob("damaged-*") if path.is_dir()]


def erase_set_aside(folder: Path, learner_id: str = "") -> None:
    """Those that hold a learner or, with none, all. No part of a damaged database can be erased by itself."""
    with explained(folder):
        for kept in set_aside_in(folder):
            if any(learner_id.encode() in path.read_bytes() for path in kept.iterdir() if path.is_file()):
                remove_folder(kept)
