"""A second opinion on each phone, from its own spectrum alone.

The encoder hears whole words, and so tends to hear the word that is likeliest. The ear is given one phone,
stretched to a fixed length, so it can neither recite nor mistake a slow "ship" for "sheep".
"""

import numpy as np
from numpy.typing import NDArray

from tutor.acoustics.frames import Floats
from tutor.hearing.frontend import MELS, mel_filters

_SHARES = np.array([0, 0.1, 0.26, 0.42, 0.58, 0.74, 0.9, 1])  # of the phone's length
_BEYOND_FRAMES = np.array([-2.5, 0, 0, 0, 0, 0, 0, 2.5])
_FLOOR = 1e-3  # of a levelled spectrum: about 70 dB below a vowel's strongest band
_USUAL_F0_HZ = 160.0
POINTS = len(_SHARES)
EAR_INPUTS = POINTS * MELS + 3


def ear_input(
    power: Floats, f0_hz: Floats, spans: NDArray[np.intp], before_pause: NDArray[np.bool_]
) -> Floats:
    """Shaped (phones, EAR_INPUTS): log-mel spectra, log pitch, log length, and whether a pause slows it.

    `spans` holds each phone's start and end in 10 ms frames, in the order of time.
    """
    lengths = spans[:, 1:] - spans[:, :1]
    frames = (spans[:, :1] + lengths * _SHARES + _BEYOND_FRAMES).astype(np.intp).clip(0, len(power) - 1)
    first, end = frames.min(), frames.max() + 1
    mel = np.log10(power[first:end] @ mel_filters() + _FLOOR) / 2
    voiced = f0_hz[first:end][f0_hz[first:end] > 0]
    # The voice's pitch tells the size of the speaker, by which the formants must be read.
    pitch = np.log2(np.sort(voiced)[len(voiced) // 2] / _USUAL_F0_HZ) if len(voiced) else 0.0
    rows = np.empty((len(spans), EAR_INPUTS), np.float32)
    rows[:, :-3] = mel[frames - first].reshape(len(spans), -1)
    rows[:, -3], rows[:, -2], rows[:, -1] = pitch, np.log((lengths[:, 0] + 1) / 10), before_pause
    return rows
