"""Cutting recordings, and joining them."""

from collections.abc import Sequence

import numpy as np

from tutor.audio.recording import Recording

_FADE_S = 0.005  # against a click


def excerpt(recording: Recording, start_s: float, end_s: float) -> Recording:
    first, past = (max(0, round(time_s * recording.rate_hz)) for time_s in (start_s, end_s))
    samples = recording.samples[first:past].copy()
    ramp = np.linspace(0, 1, min(round(_FADE_S * recording.rate_hz), len(samples) // 2), dtype=np.float32)
    samples[: len(ramp)] *= ramp
    samples[len(samples) - len(ramp) :] *= ramp[::-1]
    return Recording(samples, recording.rate_hz)


def in_turn(recordings: Sequence[Recording], gap_s: float = 0.5) -> Recording:
    """One after the other, each about as loud, to be compared."""
    rate_hz = max(recording.rate_hz for recording in recordings)
    gap = np.zeros(round(gap_s * rate_hz), np.float32)
    parts = [recording.resampled(rate_hz).samples for recording in recordings]
    levelled = [part * np.float32(0.7 / np.abs(part).max(initial=0.02)) for part in parts]
    return Recording(np.concatenate([piece for part in levelled for piece in (gap, part)][1:]), rate_hz)
