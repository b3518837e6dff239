"""The zip of JSON and FLAC in which data travels. See docs/file-formats.md.

A bundle is read entry by entry, by names that we compute. Nothing is ever extracted under its own name.
"""

import copy
import hashlib
import re
import time
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from tutor.errors import TutorError
from tutor.messages import say
from tutor.result import Analysis
from tutor.store import schema
from tutor.store.disk import replacing
from tutor.store.format1 import convert
from tutor.store.plausible import is_plausible
from tutor.store.records import (
    LONGEST_S,
    MAX_ITEMS,
    Assignment,
    Attempt,
    Digest,
    Id,
    Kind,
    Learner,
    Review,
    Sitting,
)
from tutor.store.results import decode_result

SUFFIXES: dict[Kind, str] = {"assignment": ".stwork", "hand-in": ".sthandin", "feedback": ".stfeedback"}
FORMAT = "stress-tutor"
VERSION = 2
INDEX = "index.json"
MAX_UNPACKED_BYTES = 2_000_000_000
_MAX_INDEX_BYTES = 200_000_000
_MAX_RESULT_BYTES = 32_000_000
_MAX_SOUND_BYTES = 350_000_000  # 15 minutes of noise at 192 kHz
_LEAVES_FOLDER = re.compile(r"^[/\\]|^.:|(^|[/\\])\.\.([/\\]|$)")
# What zipfile raises for bytes that are not what their headers promise.
ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError, OSError)


class BundleError(TutorError):
    """A file that cannot be taken in. Nothing has been changed."""


@dataclass(frozen=True)
class Contents:
    """What index.json holds."""

    kind: Kind
    learner: Learner | None = None
    assignments: tuple[Assignment, ...] = ()
    sessions: tuple[Sitting, ...] = ()
    attempts: tuple[Attempt, ...] = ()
    reviews: tuple[Review, ...] = ()
    tables: dict[str, Any] = field(default_factory=dict)  # by name, the records of `schema.TABLES`
    lost_sounds: tuple[Digest, ...] = ()  # named above, but missing or damaged on the sender's disk
    aliases: tuple[Id, ...] = ()  # the learner's other ids, in feedback and in a teacher's backup
    # Only in a teacher's backup:
    pupils: tuple[Id, ...] = ()  # each has an index of their own
    origins: dict[Id, Literal[0, 1, 2]] = field(default_factory=dict)  # of the assignments
    heard: tuple[Id, ...] = ()  # the attempts that the teacher's computer has heard
    number: Annotated[int, msgspec.Meta(ge=1, le=MAX_ITEMS)] = 1  # among the learner's namesakes
    format: str = FORMAT
    version: int = VERSION


@dataclass(frozen=True)
class _Stamp:
    """The part of index.json that no later version may change."""

    format: str = ""
    version: int = 0


def result_entry(attempt_id: str) -> str:
    return f"results/{attempt_id}.json"


def pupil_entry(learner_id: str) -> str:
    return f"pupils/{learner_id}.json"


def sound_entry(sound: str) -> str:
    return f"audio/{sound}.flac"


def write_bundle(path: Path, entries: Iterable[tuple[str, bytes]], limited: bool) -> None:
    with replacing(path) as temporary, zipfile.ZipFile(temporary, "w", zipfile.ZIP_DEFLATED) as archive:
        unpacked = 0
        for name, data in entries:
            unpacked += len(data)
            if limited and unpacked > MAX_UNPACKED_BYTES:
                raise BundleError(say("{0} would be larger than 2 GB. Put less in it.", path.name))
            # ZipInfo's own date: zipfile refuses a clock that says 1970.
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o600 << 16
            archive.writestr(
                entry, data, zipfile.ZIP_STORED if name.endswith(".flac") else zipfile.ZIP_DEFLATED
            )


@contextmanager
def open_bundle(path: Path, limited: bool = True, name: str = "") -> Iterator[Bundle]:
    """Only a backup, which holds years of one's own work, is opened without the limit on size."""
    name = name or path.name
    try:
        if not path.is_file():
            raise FileNotFoundError
        file = path.open("rb")
    except OSError as error:
        message = say("Cannot open {0}. Check that the file is there and that you may read it.", name)
        raise BundleError(message) from error
    with file:
        try:
            archive = zipfile.ZipFile(file)
        except ZIP_ERRORS as error:
            file.seek(0)
            raise _damaged(name, "zip") if file.read(2) == b"PK" else _foreign(name) from error
        yield Bundle(archive, name, limited)


class Bundle:
    def __init__(self, archive: zipfile.ZipFile, name: str, limited: bool) -> None:
        self.name = name
        self._archive = archive
        entries = archive.infolist()
        if limited and sum(entry.file_size for entry in entries) > MAX_UNPACKED_BYTES:
            raise BundleError(say("{0} unpacks to more than 2 GB, the limit. Ask for a smaller file.", name))
        if INDEX not in archive.NameToInfo:
            if any(entry.filename.lower().endswith(tuple(SUFFIXES.values())) for entry in entries):
                raise BundleError(say("{0} is a zip of other files. Unzip it and import the folder.", name))
            raise _foreign(name)
        if any(_LEAVES_FOLDER.search(entry.filename) for entry in entries):
            raise BundleError(say("{0} names files outside itself, so it was not opened.", name))
        self.contents = self._contents(INDEX)

    def pupil(self, learner_id: str) -> Bundle:
        """One pupil's part of a teacher's backup."""
        part = copy.copy(self)
        part.contents = self._contents(pupil_entry(learner_id))
        return part

    def analysis(self, attempt_id: str) -> Analysis:
        entry = result_entry(attempt_id)
        try:
            decode = convert.result if self.contents.version == 1 else decode_result
            analysis = decode(self._read(entry, _MAX_RESULT_BYTES))
        except (ValueError, RecursionError) as error:
            raise self.damaged(entry) from error
        if not is_plausible(analysis):
            raise self.damaged(entry)
        return analysis

    def sound(self, sound: str) -> bytes:
        entry = sound_entry(sound)
        flac = self._read(entry, _MAX_SOUND_BYTES)
        # STREAMINFO packs 20 bits of rate, 8 of layout and 36 of length into these 8 bytes.
        stream_info = int.from_bytes(flac[18:26])
        rate_hz, samples = stream_info >> 44, stream_info & (2**36 - 1)
        is_short_flac = flac.startswith(b"fLaC") and samples < LONGEST_S * rate_hz
        if not is_short_flac or hashlib.sha256(flac).hexdigest() != sound:
            raise self.damaged(entry)
        return flac

    def damaged(self, where: str) -> BundleError:
        return _damaged(self.name, where)

    def _contents(self, entry: str) -> Contents:
        index = self._read(entry, _MAX_INDEX_BYTES)
        try:
            stamp = msgspec.json.decode(index, type=_Stamp)
            if stamp.format != FORMAT or stamp.version < 1:
                raise _foreign(self.name)
            if stamp.version > VERSION:
                raise BundleError(
                    say(
                        "{0} was made by a newer Stress Tutor. Install the newest version to open it.",
                        self.name,
                    )
                )
            if stamp.version == 1:
                written_at = time.mktime((*self._archive.getinfo(INDEX).date_time, 0, 0, -1))
                contents = msgspec.convert(convert.index(msgspec.json.decode(index), written_at), Contents)
            else:
                contents = msgspec.json.decode(index, type=Contents)
            tables = {
                table.name: msgspec.convert(contents.tables[table.name], list[table.record])  # type: ignore[name-defined]
                for table in schema.TABLES
                if table.name in contents.tables and table.travels(contents.kind, bool(contents.learner))
            }
            contents = replace(contents, tables=tables)
        except (ValueError, RecursionError, KeyError, TypeError, AttributeError, OverflowError) as error:
            raise self.damaged(f"{entry}: {error}") from error
        if not _hangs_together(contents):
            raise self.damaged(entry)
        return contents

    def _read(self, entry: str, limit_bytes: int) -> bytes:
        info = self._archive.NameToInfo.get(entry)
        # Only these two methods let zipfile stop at the stated size, whatever the data expands to.
        if not info or info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise self.damaged(entry)
        if info.file_size > limit_bytes:
            message = say("{0} is too large: {1} is over {2} MB.", self.name, entry, limit_bytes // 1_000_000)
            raise BundleError(message)
        try:
            with self._archive.open(info) as file:
                return file.read(info.file_size + 1)
        except ZIP_ERRORS as error:
            raise self.damaged(entry) from error


def _hangs_together(contents: Contents) -> bool:
    """Each kind holds only what it is for. Above all, a hand-in cannot bring its own marks."""
    kind, learner = contents.kind, contents.learner
    session_ids = {session.id for session in contents.sessions}
    owners = {s.learner_id for s in contents.sessions} | {a.learner_id for a in contents.attempts}
    owners |= {one.learner_id for records in contents.tables.values() for one in records if learner}
    return (
        (kind == "school" or (learner is None) == (kind == "assignment"))
        and (kind != "assignment" or len(contents.assignments) == 1)
        and (kind != "feedback" or not contents.assignments)
        and (kind in ("hand-in", "backup", "school") or not contents.sessions)
        and (kind in ("feedback", "backup", "school") or not contents.reviews)
        and owners <= {learner and learner.id}
        and all(attempt.session_id in session_ids for attempt in contents.attempts)
        and len({attempt.id for attempt in contents.attempts}) == len(contents.attempts)
    )


def _foreign(name: str) -> BundleError:
    return BundleError(say("{0} is not a Stress Tutor assignment, hand-in, feedback or backup.", name))


def _damaged(name: str, where: str) -> BundleError:
    return BundleError(say("{0} is damaged or incomplete ({1}). Ask for the file again.", name, where))
