"""Refusing, before any work is done, to write where something would be destroyed."""

from collections.abc import Iterable
from pathlib import Path

from tutor.errors import TutorError
from tutor.messages import say
from tutor.store.home import data_folder

# What the program keeps in the data folder. Other files there are the user's own.
_OURS = (
    "tutor*.sqlite3*",
    "recordings",
    "incoming",
    "pin.json",
    "pins",
    "lessons",
    "voice",
    "damaged-*",
    "*.lock",
    "log.txt*",
)


def check_output(path: Path, inputs: Iterable[Path] = ()) -> None:
    """For a file that is about to be written. Links and other spellings of a path are seen through."""
    if path.exists() and any(source.is_file() and path.samefile(source) for source in inputs):
        raise TutorError(say("Writing {0} would overwrite an input. Choose another name.", path))
    check_outside_data(path)
    if path.is_dir():
        raise TutorError(say("{0} is a folder. Give the name of a file.", path))
    if not path.parent.is_dir():
        raise TutorError(say("The folder {0} does not exist. Create it, or choose another.", path.parent))


def check_outside_data(path: Path) -> None:
    """For a file or a folder."""
    home, target = data_folder().resolve(), path.resolve()
    ours = [own for pattern in _OURS for own in home.glob(pattern)]
    named = target.parent == home and any(Path(target.name.lower()).match(pattern) for pattern in _OURS)
    if named or any(one.exists() and one.samefile(own) for one in (target, *target.parents) for own in ours):
        raise TutorError(say("{0} is part of Stress Tutor's own data. Choose another place.", path))


def check_same_kind(path: Path, *beginnings: bytes) -> None:
    """A command may replace its own earlier output, which begins in one of these ways, but nothing else."""
    if path.is_file():
        with path.open("rb") as file:
            start = file.read(64)
        if start and not start.startswith(beginnings):
            raise TutorError(
                say("{0} already holds something else. Choose another name, or delete it.", path)
            )
