"""Judging a take while its journal grows, so that little is left to do when it ends."""

from pathlib import Path

import numpy as np
import soxr

from tutor.analysis import LiveAnalysis, analyze
from tutor.audio.files import read_audio
from tutor.audio.recording import Recording, Samples
from tutor.errors import TutorError
from tutor.lexicon.sentence import parse
from tutor.lexicon.words import Accent
from tutor.result import Analysis
from tutor.talks import journal

# A take is judged at the microphone's rate, and kept at this one: a third of the memory and disk of 48 kHz.
_KEPT_HZ = 16_000
_CATCH_UP_S = 5  # in one step


class LiveTake:
    """All that it needs is in the journal, so after a crash a new one gives the same result."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.heading = heading = journal.heading_of(path)
        script = parse(heading.text, heading.accent)
        self._analysis = LiveAnalysis(heading.text, script, heading.rate_hz, accent=heading.accent)
        self._resampler = soxr.ResampleStream(heading.rate_hz, _KEPT_HZ, 1)
        self._kept = bytearray()  # it grows in place, where joining blocks would hold everything twice
        self._count = 0

    def follow(self) -> int:
        """Hear what is new. Returns the word that the reader has reached."""
        return self._analysis.add(self._read(_CATCH_UP_S * self.heading.rate_hz))

    def finish(self) -> tuple[Analysis, Recording]:
        analysis = self._analysis.finish(self._read(None))
        return analysis, Recording(np.frombuffer(self._kept, np.float32), _KEPT_HZ)

    def _read(self, most: int | None) -> Samples:
        samples = journal.read(self.path, self._count, most)
        self._count += len(samples)
        step = _CATCH_UP_S * self.heading.rate_hz
        for start in range(0, len(samples) + 1, step):
            last = most is None and start + step > len(samples)
            self._kept += self._resampler.resample_chunk(samples[start : start + step], last).tobytes()
        return samples


def hear_file(path: Path, text: str, accent: Accent) -> tuple[Analysis, Recording]:
    """Raises TutorError unless it is a reading of the text."""
    recording = read_audio(path)
    return checked(analyze(recording, text, accent=accent)), recording.resampled(_KEPT_HZ)


def checked(analysis: Analysis) -> Analysis:
    if analysis.status != "ok":
        raise TutorError(analysis.message_parts[0])
    return analysis
