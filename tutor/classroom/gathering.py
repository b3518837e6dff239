"""Every file inside what was dropped: folders, and the zips that learning platforms give."""

import shutil
import tempfile
import zipfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import count
from pathlib import Path, PurePosixPath

from tutor.messages import Message, say
from tutor.store.bundle import INDEX, ZIP_ERRORS
from tutor.store.errors import explained
from tutor.store.home import INCOMING
from tutor.store.store import Store

MAX_FILE_BYTES = 500_000_000
MAX_ZIP_BYTES = 4_000_000_000  # unpacked, in one import
_MAX_ZIP_FILES = 10_000
_DEEPEST_ZIP = 2  # a pupil's own, inside the platform's
_SYSTEM_FILES = ("thumbs.db", "desktop.ini", ".ds_store", "__macosx")


@dataclass(frozen=True)
class Found:
    path: Path  # for a file in a zip, a copy that lasts as long as `gathered` is open
    place: PurePosixPath  # as the user knows it, from inside what they dropped: "Li Wei_123/work.m4a"
    named: bool = False  # the user chose this very file
    problem: Message | None = None  # why there is nothing at `path`


@contextmanager
def gathered(store: Store, paths: Iterable[Path]) -> Iterator[list[Found]]:
    """Only the system's own litter is passed over."""
    with explained(store.folder):
        (store.folder / INCOMING).mkdir(mode=0o700, exist_ok=True)
    # Inside the data folder, where what a kill leaves behind is private and is cleared at the next start.
    with tempfile.TemporaryDirectory(dir=store.folder / INCOMING, ignore_cleanup_errors=True) as scratch:
        unpacker = _Unpacker(Path(scratch))
        listed = {found.path: found for path in paths for found in _listed(path)}
        yield [inner for found in listed.values() for inner in unpacker.unpacked(found)]


def _listed(path: Path) -> list[Found]:
    if not path.is_dir():
        return [Found(path, PurePosixPath(path.name), named=True)]
    files = []
    for file in sorted(path.rglob("*")):
        place = PurePosixPath(file.relative_to(path).as_posix())
        if _is_litter(place):
            continue
        if not file.is_dir():
            files.append(Found(file, place))
        elif file.is_symlink() or not _can_list(file):
            files.append(
                Found(file, place, problem=say("The folder {0} was not opened. Import it by itself.", place))
            )
    nothing = say("The folder {0} holds nothing to import.", path.name)
    return files or [Found(path, PurePosixPath(path.name), problem=nothing)]


def _can_list(folder: Path) -> bool:
    try:
        next(folder.iterdir(), None)
    except OSError:
        return False
    return True


def _is_litter(place: PurePosixPath) -> bool:
    # macOS leaves a "._" twin of every file on a stick.
    return any(part.startswith("._") or part.lower() in _SYSTEM_FILES for part in place.parts)


class _Unpacker:
    def __init__(self, scratch: Path) -> None:
        self._scratch, self._numbers, self._left_bytes = scratch, count(), MAX_ZIP_BYTES

    def unpacked(self, found: Found, depth: int = 0) -> list[Found]:
        """The files in a zip of files. Anything else, a backup included, stands for itself."""
        if (
            found.problem
            or found.place.suffix.lower() != ".zip"
            or depth == _DEEPEST_ZIP
            or not found.path.is_file()
        ):
            return [found]
        try:
            archive = zipfile.ZipFile(found.path)
        except ZIP_ERRORS:
            return [found]
        with archive:
            entries = [one for one in archive.infolist() if not one.is_dir() and not _is_litter(_place(one))]
            if INDEX in archive.NameToInfo or not 0 < len(entries) <= _MAX_ZIP_FILES:
                return [found]
            root = PurePosixPath() if found.named else found.place
            files = [self._copy(archive, entry, root / _place(entry)) for entry in entries]
        return [inner for file in files for inner in self.unpacked(file, depth + 1)]

    def _copy(self, archive: zipfile.ZipFile, entry: zipfile.ZipInfo, place: PurePosixPath) -> Found:
        # The copy's name is ours, so no entry can leave the folder.
        suffix = place.suffix if place.suffix[1:].isalnum() and len(place.suffix) < 12 else ""
        path = self._scratch / f"{next(self._numbers)}{suffix}"
        if entry.file_size > min(MAX_FILE_BYTES, self._left_bytes):
            return Found(
                path, place, problem=say("{0} is too large to take from a zip. Unzip it first.", place)
            )
        try:
            # Only these two methods let zipfile stop at the stated size.
            if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile
            with archive.open(entry) as packed, path.open("wb") as file:
                shutil.copyfileobj(packed, file)
        except ZIP_ERRORS:
            return Found(
                path, place, problem=say("{0} could not be unpacked. Ask for the file again.", place)
            )
        finally:
            self._left_bytes -= entry.file_size
        return Found(path, place)


def _place(entry: zipfile.ZipInfo) -> PurePosixPath:
    return PurePosixPath(entry.filename.replace("\\", "/").lstrip("/"))
