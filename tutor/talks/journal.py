"""A take on the disk while it is recorded: a line of JSON, then 16-bit mono samples to the end of the file.

Nothing in it is ever rewritten, so it can be read at any moment, also after a kill. It lies among the
learner's recordings, and so is as private as they are and is deleted with them.
"""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

import msgspec
import numpy as np

from tutor.audio.recording import Samples
from tutor.lexicon.words import Accent
from tutor.store.errors import explained
from tutor.store.records import Id, Text, Time
from tutor.store.store import Store

_SUFFIX = ".take"
_PCM = np.dtype("<i2")
_FULL_SCALE = 32768


@dataclass(frozen=True)
class Heading:
    id: Id
    talk_id: Id
    text: Text  # as it was when it was read
    accent: Accent
    at: Time
    rate_hz: int = 0  # known once the microphone has opened


def path_of(store: Store, learner_id: str, take_id: str) -> Path:
    return store.sounds.path(learner_id, take_id).with_suffix(_SUFFIX)


def create(path: Path, heading: Heading) -> BinaryIO:
    for folder in (path.parent.parent, path.parent):
        folder.mkdir(mode=0o700, exist_ok=True)
    file = open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600))  # noqa: SIM115
    file.write(msgspec.json.encode(heading) + b"\n")
    return file


def append(file: BinaryIO, samples: Samples) -> None:
    file.write(np.clip(np.rint(samples * _FULL_SCALE), -_FULL_SCALE, _FULL_SCALE - 1).astype(_PCM).tobytes())
    file.flush()


def heading_of(path: Path) -> Heading:
    with explained(path.parent), path.open("rb") as file:
        return msgspec.json.decode(file.readline(), type=Heading)


def read(path: Path, start: int = 0, most: int | None = None) -> Samples:
    """The samples from number `start` on, as far as they have been written."""
    with explained(path.parent), path.open("rb") as file:
        file.seek(len(file.readline()) + start * _PCM.itemsize)
        data = file.read(most and most * _PCM.itemsize)
    samples = np.frombuffer(data, _PCM, len(data) // _PCM.itemsize).astype(np.float32)
    samples /= _FULL_SCALE
    return samples


def unfinished(store: Store, learner_id: str) -> list[tuple[Path, Heading]]:
    """Oldest first. A file that was cut off within its first line holds no sound, and is left out."""
    found = []
    for path in path_of(store, learner_id, "any").parent.glob(f"*{_SUFFIX}"):
        with suppress(msgspec.DecodeError):
            found.append((path, heading_of(path)))
    return sorted(found, key=lambda one: one[1].at)


def remove(path: Path) -> None:
    with explained(path.parent):
        path.unlink(missing_ok=True)
