"""Hearing a recording while it is made. A long one is cut at pauses, and each piece is heard by itself.

So little is left to do when a talk ends, memory stays small, and a speaker who turns away from the microphone
is measured at their new level. The cuts do not depend on how the samples arrive.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import fields, is_dataclass
from typing import Any

import numpy as np

from tutor.acoustics.frames import HOP, RATE_HZ, STEP_S
from tutor.acoustics.knocks import without_knocks
from tutor.audio.recording import MAX_DURATION_S, Recording, Samples
from tutor.cancelling import checkpoint
from tutor.errors import Refusal
from tutor.hearing.alignment import STRIDE
from tutor.hearing.encoder import SpeechEncoder
from tutor.hearing.quality import check_samples, check_sound
from tutor.hearing.signal import Signal, hear
from tutor.messages import say

FRAME_S = STEP_S * STRIDE
_WHOLE_S = 20.0  # any one sentence is heard whole
_CUT_FROM, _CUT_BEFORE, _QUIET = 400, 800, 15  # frames: where a cut may fall, and the quiet that it looks for
_HELD_FRAMES = 15
# A piece whose voice is 30 dB below the speaker's is the room. Levelled by itself, it would pass for speech.
_ROOM_SHARE = 1e-3


def _joined(parts: Sequence[Any]) -> Any:
    if not is_dataclass(first := parts[0]) or isinstance(first, type):
        return np.concatenate(parts)
    return type(first)(*(_joined([getattr(part, one.name) for part in parts]) for one in fields(first)))


class Listener:
    def __init__(self, rate_hz: int, encoder: SpeechEncoder) -> None:
        self.rate_hz = rate_hz
        self.pieces: list[Signal] = []
        self._encoder = encoder
        self._waiting: Samples = np.zeros(0, np.float32)
        self._frames = 0  # in the pieces so far
        self._levels: list[float] = []  # of the pieces that held speech
        self._refusals: list[Refusal] = []

    @property
    def duration_s(self) -> float:
        return self._frames * FRAME_S + len(self._waiting) / self.rate_hz

    def add(self, samples: Samples) -> None:
        if self.duration_s + len(samples) / self.rate_hz > MAX_DURATION_S + FRAME_S:
            minutes = round(MAX_DURATION_S / 60)
            raise Refusal(
                "too_long", say("A recording may last {0} minutes. Record a shorter part.", minutes)
            )
        self._waiting = np.concatenate([self._waiting, samples]) if len(self._waiting) else samples
        while len(self._waiting) > _WHOLE_S * self.rate_hz:
            checkpoint()
            powers = self._powers(self._waiting[: round(_WHOLE_S * self.rate_hz)])[:_CUT_BEFORE]
            frames = _CUT_FROM + int(np.convolve(powers[_CUT_FROM:], np.ones(_QUIET), "valid").argmin())
            frames += _QUIET // 2
            count = self._sample_at(self._frames + frames) - self._sample_at(self._frames)
            self._keep(self._waiting[:count], frames)
            self._waiting, self._frames = self._waiting[count:], self._frames + frames

    def finish(self) -> Signal:
        """Refuses a recording in which nothing, or less than half, can be judged."""
        self._keep(self._waiting, None)
        spoilt = [one for one in self._refusals if one.status != "no_speech"]
        if not self._levels or len(spoilt) > len(self._levels):
            causes = Counter((one.status, one.message) for one in spoilt or self._refusals)
            raise Refusal(*causes.most_common(1)[0][0])
        return self.pieces[0] if len(self.pieces) == 1 else _joined(self.pieces)

    def glimpse(self, samples: Samples) -> Signal:
        """What `samples` hold, without keeping it."""
        return self._hear(samples, None)[0]

    def _sample_at(self, frame: int) -> int:
        return round(frame * FRAME_S * self.rate_hz)

    def _powers(self, samples: Samples) -> Samples:
        size = self._sample_at(1)
        return np.nan_to_num(samples[: len(samples) // size * size].reshape(-1, size).var(axis=1))

    def _keep(self, samples: Samples, frames: int | None) -> None:
        signal, level, refusal = self._hear(samples, frames)
        self.pieces.append(signal)
        if refusal:
            self._refusals.append(refusal)
        else:
            self._levels.append(level)

    def _hear(self, samples: Samples, frames: int | None) -> tuple[Signal, float, Refusal | None]:
        samples = samples.astype(np.float32, copy=False)
        if not np.isfinite(samples).all():
            samples = np.nan_to_num(samples, posinf=0, neginf=0)
        recording = Recording(samples, self.rate_hz)
        length = (
            frames * STRIDE * HOP if frames else max(round(recording.duration_s * RATE_HZ), RATE_HZ // 10)
        )
        is_all = frames is None and not self.pieces  # so there is no other level to compare it with
        level = 0.0 if is_all else float(np.sort(self._powers(samples))[-_HELD_FRAMES:][:1].sum())
        signal = None
        try:
            is_room = bool(self._levels) and level < _ROOM_SHARE * np.median(self._levels)
            check_samples(Recording(0 * recording.samples, self.rate_hz) if is_room else recording)
            recording = without_knocks(recording)
            resampled = recording.resampled(RATE_HZ).samples
            signal = hear(np.pad(resampled, (0, HOP))[:length] if frames else resampled, self._encoder)
            check_sound(recording, signal)
        except Refusal as refusal:
            return signal or hear(np.zeros(length, np.float32), self._encoder), level, refusal
        return signal, level, None
