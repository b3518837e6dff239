"""Turning down knocks: to a laptop's microphone, the key that starts a recording is louder than the voice."""

import numpy as np

from tutor.acoustics.frames import runs
from tutor.audio.recording import Recording

_BLOCK_S = 0.02
_VOWEL_BLOCKS = 5  # a vowel holds its level for this long, and a knock dies away
_KNOCK_RATIO = 5.0  # of a knock's peak to the loudest level that is held
_APART_BLOCKS = 20  # from that level: the short vowel of "pitted" is as brief as a knock, but nearer
_LEFT_SHARE = 0.1


def without_knocks(recording: Recording) -> Recording:
    """Pitch, loudness and the checks all measure against the recording's peak, which must be the voice's."""
    samples, block = recording.samples, max(2, round(_BLOCK_S * recording.rate_hz))
    if len(samples) < _VOWEL_BLOCKS * block:
        return recording
    starts = np.arange(0, len(samples), block)
    sizes = np.maximum.reduceat(samples, starts) - np.minimum.reduceat(samples, starts)
    levels = np.lib.stride_tricks.sliding_window_view(sizes, _VOWEL_BLOCKS).min(axis=1)
    held, held_at = levels.max(), int(levels.argmax())
    gains = np.ones(len(sizes))
    for start, end in runs(sizes > held):
        apart = end + _APART_BLOCKS <= held_at or held_at + _VOWEL_BLOCKS + _APART_BLOCKS <= start
        if apart and sizes[start:end].max() > _KNOCK_RATIO * held > 0:
            gains[start:end] = _LEFT_SHARE * held / sizes[start:end]
    if gains.min() == 1:
        return recording
    # At each edge between blocks the lower gain holds, so the change is smooth and lets no peak through.
    edges = np.minimum(np.append(gains, 1), np.insert(gains, 0, 1))
    gain = np.interp(np.arange(len(samples)), np.arange(len(edges)) * block, edges).astype(np.float32)
    return Recording((samples - np.median(samples)) * gain, recording.rate_hz)
