"""Zwicker's loudness (Zwicker and Fastl, Psychoacoustics, chapters 6 and 8), simplified for speech.

Critical-band levels spread into an excitation pattern, which is compressed to specific loudness and
summed over the Bark scale. A microphone's gain is unknown, so the speech is taken to be at a fixed level.
"""

import numpy as np

from tutor.acoustics.frames import BIN_HZ, WINDOW, Floats, power_spectrum
from tutor.audio.recording import Samples

SPEECH_LEVEL_DB = 70.0
_BARK_STEP = 0.5
_SONE_PER_BARK = 0.064  # Zwicker has 0.08; this matches ISO 532-1 on speech, given our fixed masking slopes
_BARK = np.arange(0.75, 21.3, _BARK_STEP)
_BIN_BARK = 13 * np.arctan(0.00076 * BIN_HZ) + 3.5 * np.arctan((BIN_HZ / 7500) ** 2)
_KHZ = np.interp(_BARK, _BIN_BARK, BIN_HZ) / 1000
_QUIET = (10 ** (0.364 * _KHZ**-0.8)).astype(np.float32)  # excitation at the threshold of hearing


def _excitation_weights() -> Floats:
    above = _BARK - _BIN_BARK[:, None]
    outside = np.maximum(np.abs(above) - 0.5, 0)
    spread_db = -np.where(above > 0, 15, 27) * outside
    bin_khz = BIN_HZ[:, None] / 1000
    ear_db = 6.5 * np.exp(-0.6 * (bin_khz - 3.3) ** 2) - 1e-3 * bin_khz**4 - 12 * np.exp(-bin_khz / 0.09)
    return (10 ** (np.maximum(spread_db + ear_db, -150) / 10)).astype(np.float32)


_WEIGHTS = _excitation_weights()
_HANN_POWER = 3 * WINDOW**2 / 16  # the summed spectrum of a signal whose mean square is 1


def speech_power(power: Floats) -> float:
    """The mean square of the louder frames of a power spectrum, however much silence surrounds them."""
    totals = power[:, 2:].sum(axis=1)
    if not totals.any():
        return 1e-20
    # The tenth-loudest frame sets the scale, so that a click cannot.
    reference = np.sort(totals)[-min(10, int(np.count_nonzero(totals)))]
    return float(np.minimum(totals[totals >= reference / 30], reference).mean()) / _HANN_POWER + 1e-20


def levelled(power: Floats) -> Floats:
    """A power spectrum scaled so that its speech has a mean square of 1."""
    return power * np.float32(1 / speech_power(power))


def spectrum_loudness_sone(levelled_power: Floats) -> Floats:
    """The loudness of each frame of a `levelled` spectrum."""
    excitation = levelled_power @ _WEIGHTS * np.float32(10 ** (SPEECH_LEVEL_DB / 10) / _HANN_POWER)
    specific = _SONE_PER_BARK * _QUIET**0.23 * ((0.5 + 0.5 * excitation / _QUIET) ** 0.23 - 1)
    return np.maximum(specific, 0).sum(axis=1) * np.float32(_BARK_STEP)


def loudness_sone(samples: Samples) -> Floats:
    """The loudness of each 10 ms frame of 16 kHz samples."""
    return spectrum_loudness_sone(levelled(power_spectrum(samples)))
