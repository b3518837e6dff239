"""From the microphone to a take's journal. It holds only a moment of sound, however long the take."""

import os
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

import numpy as np

from tutor.audio.channels import mix_weights
from tutor.audio.microphone import Microphone
from tutor.audio.recording import MAX_DURATION_S, Samples
from tutor.errors import TutorError
from tutor.messages import Message
from tutor.store.errors import explained
from tutor.talks import journal

_WRITE_EVERY_S = 0.2  # the most that a crash loses
_WRITES_TO_A_SYNC = 10  # and a power cut, ten times that
_TAIL_S = 0.2  # people press Stop while the last sound is still on its way


class TakeRecorder:
    """Records from its creation. Call `poll` every few hundredths of a second until `ended`."""

    def __init__(self, microphone: Microphone, path: Path, heading: journal.Heading) -> None:
        self.path, self.heading, self.microphone = path, heading, microphone
        self.ended = False
        self.failure: Message | None = None  # what cut it off
        self.level_db = -100.0  # of the newest sound, from full scale
        self.has_sound = False  # a muted microphone gives zeros, and no error
        self.written_s = 0.0
        self._count = 0
        self._end_s = MAX_DURATION_S
        self._blocks: list[Samples] = []
        # One thread, for the order; and not the window's, which a slow disk would hold.
        self._writer = ThreadPoolExecutor(1, thread_name_prefix="journal")
        self._writing: Future[None] | None = None
        self._writes = 0
        self._file: BinaryIO | None = None
        self._loudest, self._weights = -1.0, np.ones(1, np.float32)

    @property
    def duration_s(self) -> float:
        return self._count / self.microphone.rate_hz if self._count else 0.0

    def poll(self) -> None:
        if self.ended:
            return
        try:
            blocks = self.microphone.read()
        except TutorError as error:
            self.failure, blocks = error.message, []
        rate_hz = self.microphone.rate_hz
        if blocks:
            room = max(round(self._end_s * rate_hz) - self._count, 1)
            block = np.nan_to_num(np.concatenate(blocks)[:room])
            self._blocks.append(block)
            self._count += len(block)
            self.level_db = 10 * float(np.log10(block.var(axis=0).max() + 1e-10))
            self.has_sound = self.has_sound or bool(block.any())
        if self.failure or (blocks and self._count >= round(self._end_s * rate_hz)):
            self.close()
        elif blocks and sum(map(len, self._blocks)) >= _WRITE_EVERY_S * rate_hz:
            self._hand_over()

    def stop(self) -> None:
        self._end_s = min(self._end_s, self.duration_s + _TAIL_S)
        if not self._count:
            self.close()

    def close(self) -> None:
        """At once. What has been heard is still written, even if the program is ending."""
        if not self.ended:
            self.ended = True
            self.microphone.close()
            self._hand_over()
            self._writing = self._writer.submit(self._close_file)
            self._writer.shutdown(wait=False)

    def wait(self) -> bool:
        """After `close`, until all is written. Returns whether there is a take."""
        assert self._writing is not None
        self._writing.result()
        return self.written_s > 0

    def _hand_over(self) -> None:
        if self._blocks:
            self._writer.submit(self._write, np.concatenate(self._blocks))
            self._blocks = []

    def _write(self, block: Samples) -> None:
        """`block` is shaped (frames, channels). The loudest so far says which channels hold the voice."""
        if (power := float(block.var(axis=0).max())) > self._loudest:
            self._loudest, self._weights = power, mix_weights([block])
        rate_hz = self.microphone.rate_hz
        try:
            with explained(self.path.parent):
                self._file = self._file or journal.create(self.path, replace(self.heading, rate_hz=rate_hz))
                journal.append(self._file, block @ self._weights)
                self._writes += 1
                if self._writes % _WRITES_TO_A_SYNC == 0:
                    os.fsync(self._file.fileno())
            self.written_s += len(block) / rate_hz
        except TutorError as error:
            self.failure = error.message

    def _close_file(self) -> None:
        if self._file is not None:
            with suppress(OSError):  # a full disk, which the writing has reported
                self._file.close()
