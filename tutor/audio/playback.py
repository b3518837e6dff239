"""Playing a recording. No call blocks."""

import time
from collections.abc import Callable
from typing import Any

import numpy as np

from tutor.audio.devices import close_stream, device_thread, open_stream
from tutor.audio.recording import Recording, Samples

_PAD_S = 0.12  # Windows' MME and Bluetooth swallow both ends of a stream
_FADE_S = 0.005  # a syllable cut out of a word would click
_PEAK = 0.8
_MAX_GAIN = 10.0


class Playback:
    """Plays part of a recording from its creation until it ends. Always `close` it."""

    def __init__(
        self, recording: Recording, start_s: float = 0.0, end_s: float | None = None, device_key: str = ""
    ) -> None:
        self._recording = recording
        self._start_s = max(start_s, 0.0)
        self._end_s = recording.duration_s if end_s is None else min(end_s, recording.duration_s)
        self._began: float | None = None
        self._opening = device_thread.submit(lambda: self._open(device_key))

    def position_s(self) -> float | None:
        """The moment being heard, or None once it is over. Raises TutorError if the device would not open."""
        if not self._opening.done():
            return self._start_s
        self._opening.result()
        assert self._began is not None
        # By the clock, so that playback also ends when the device is pulled out.
        position_s = self._start_s + time.monotonic() - self._began - _PAD_S
        if position_s > self._end_s + 3 * _PAD_S:
            return None
        return min(max(position_s, self._start_s), self._end_s)

    def close(self) -> None:
        close_stream(self._opening)

    def _open(self, device_key: str) -> Any:
        stream = open_stream("output", device_key, self._make_callback)
        self._began = time.monotonic() + stream.latency
        return stream

    def _make_callback(self, rate_hz: int) -> Callable[..., None]:
        remaining = self._prepared(rate_hz)

        def supply(out: Samples, frames: int, *_: Any) -> None:
            nonlocal remaining
            block, remaining = remaining[:frames], remaining[frames:]
            out[: len(block)] = block[:, np.newaxis]
            out[len(block) :] = 0

        return supply

    def _prepared(self, rate_hz: int) -> Samples:
        whole, own_hz = self._recording.samples, self._recording.rate_hz
        part = Recording(whole[round(self._start_s * own_hz) : round(self._end_s * own_hz)], own_hz)
        # A quiet microphone is brought up to the model voice's level. The gain is the whole recording's,
        # so that a weak syllable played alone still sounds weak.
        gain = _PEAK / max(float(whole.max(initial=0)), -float(whole.min(initial=0)), _PEAK / _MAX_GAIN)
        samples = part.resampled(rate_hz).samples * np.float32(gain)
        fade = np.linspace(0, 1, min(int(_FADE_S * rate_hz), len(samples)), dtype=np.float32)
        samples[: len(fade)] *= fade
        samples[::-1][: len(fade)] *= fade
        return np.pad(samples, (int(_PAD_S * rate_hz), 0))
