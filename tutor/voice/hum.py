"""Speech without its sounds: only its pitch, its loudness and its timing."""

import numpy as np

from tutor.acoustics.features import bridged_semitones
from tutor.acoustics.frames import HOP, RATE_HZ
from tutor.acoustics.loudness import loudness_sone
from tutor.acoustics.pitch import track_pitch
from tutor.audio.recording import Recording

_HARMONICS = (1.0, 0.6, 0.35, 0.2, 0.1, 0.05)  # enough for a laptop's speaker, which drops the lowest
_SONE_POWER = 0.6  # loudness grows with this power of the amplitude
_FADE = np.array([1, 2, 3, 2, 1]) / 9
_PEAK = 0.6


def hummed(recording: Recording) -> Recording:
    """A hum that follows the voice. It is silent wherever the speech has no pitch."""
    samples = recording.resampled(RATE_HZ).samples
    f0_hz = track_pitch(samples)
    if not f0_hz.any():
        return Recording(np.zeros_like(samples), RATE_HZ)
    level = np.convolve(loudness_sone(samples) ** (1 / _SONE_POWER) * (f0_hz > 0), _FADE, "same")
    frames, places = np.arange(len(f0_hz)), np.arange(len(samples)) / HOP - 0.5
    phase = (
        2 * np.pi / RATE_HZ * np.cumsum(2 ** (np.interp(places, frames, bridged_semitones(f0_hz, 1)) / 12))
    )
    hum = np.interp(places, frames, level) * sum(
        gain * np.sin(k * phase) for k, gain in enumerate(_HARMONICS, 1)
    )
    return Recording((hum * _PEAK / np.abs(hum).max()).astype(np.float32), RATE_HZ)
