"""Recordings on disk: FLAC files named after their SHA-256, in a folder for each owner."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

import numpy as np

from tutor.audio.recording import Recording
from tutor.errors import Refusal
from tutor.messages import say
from tutor.store.disk import remove_folder, replacing, sync_folder
from tutor.store.errors import StoreError, explained

MODELS = "models"  # the owner of teachers' model recordings; every other owner is a learner's id


class Sounds:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def path(self, owner: str, sound: str) -> Path:
        return self._folder / owner / f"{sound}.flac"

    def save(self, owner: str, recording: Recording) -> str:
        """Store a recording and return its name; "" stands for one without samples."""
        from tutor.audio.files import encode_audio

        if not len(recording.samples):
            return ""
        flac = encode_audio(recording)
        sound = hashlib.sha256(flac).hexdigest()
        self.write(owner, sound, flac)
        self.sync(owner)
        return sound

    def write(self, owner: str, sound: str, flac: bytes) -> None:
        """Call `sync` before any row refers to the file."""
        with replacing(self.path(owner, sound)) as temporary:
            self._make_folder(owner)
            temporary.touch(mode=0o600)
            temporary.write_bytes(flac)

    def copy(self, source: str, target: str, sound: str) -> None:
        """From one owner to another. Call `sync` as after `write`."""
        with explained(self._folder):
            self._make_folder(target)
        try:
            os.link(self.path(source, sound), self.path(target, sound))
        except OSError:  # it is there already, or this disk has no links
            if flac := self.read(source, sound):
                self.write(target, sound, flac)

    def move_unfinished(self, source: str, target: str) -> None:
        """A take that was cut off lies beside its owner's recordings until it is judged."""
        with explained(self._folder):
            for path in list((self._folder / source).glob("*.take")):
                self._make_folder(target)
                path.replace(self._folder / target / path.name)

    def held(self, owner: str) -> list[str]:
        return [path.stem for path in (self._folder / owner).glob("*.flac")]

    def _make_folder(self, owner: str) -> None:
        for folder in (self._folder, self._folder / owner):
            folder.mkdir(mode=0o700, exist_ok=True)

    def sync(self, owner: str) -> None:
        with explained(self._folder):
            sync_folder(self._folder / owner)
            sync_folder(self._folder)

    def read(self, owner: str, sound: str) -> bytes | None:
        """The file's bytes, or None if it is missing or no longer what was saved."""
        path = self.path(owner, sound)
        with explained(self._folder):
            flac = path.read_bytes() if path.exists() else b""
        return flac if hashlib.sha256(flac).hexdigest() == sound else None

    def load(self, owner: str, sound: str) -> Recording:
        recording = self.load_if_whole(owner, sound)
        if recording is None:
            path = self.path(owner, sound)
            raise StoreError(
                say("The recording {0} is missing or damaged. Restore a backup to get it back.", path)
            )
        return recording

    def load_if_whole(self, owner: str, sound: str) -> Recording | None:
        from tutor.audio.files import read_audio

        if not sound:
            return Recording(np.zeros(0, np.float32), 16_000)
        try:
            return read_audio(self.path(owner, sound)) if self.read(owner, sound) else None
        except Refusal:
            return None

    def remove(self, owner: str, sound: str) -> None:
        with explained(self._folder):
            self.path(owner, sound).unlink(missing_ok=True)
        with suppress(OSError):  # it goes with its last file
            (self._folder / owner).rmdir()

    def remove_all(self, owner: str) -> None:
        remove_folder(self._folder / owner)
