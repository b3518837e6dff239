"""What the encoder is given for each 10 ms: Whisper's log-mel spectrum, then pitch and loudness."""

from functools import cache

import numpy as np

from tutor.acoustics.features import bridged_semitones
from tutor.acoustics.frames import BIN_HZ, Floats, quantile

MELS = 80
PROSODY_CHANNELS = 4
_SPEECH_MEAN_SQUARE = 0.05**2  # an ordinary level for the recordings that Whisper learnt from
_FLOOR = 10**-6.5


@cache
def mel_filters(warp: float = 1.0) -> Floats:
    """Slaney's triangular filters, shaped (bins, MELS). A `warp` above 1 mimics a shorter vocal tract."""
    log_step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(8) / log_step, MELS + 2)
    edges_hz = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(log_step * (mels - 15)))
    knee_hz = 4800 / max(warp, 1)
    bins_hz = np.interp(BIN_HZ, [0, knee_hz, 8000], [0, knee_hz * warp, 8000])[:, None]
    low, middle, high = edges_hz[:-2], edges_hz[1:-1], edges_hz[2:]
    triangles = np.minimum((bins_hz - low) / (middle - low), (high - bins_hz) / (high - middle))
    return (np.maximum(triangles, 0) * 2 / (high - low)).astype(np.float32)


def encoder_input(levelled_power: Floats, f0_hz: Floats, loudness_sone: Floats, warp: float = 1.0) -> Floats:
    """Shaped (frames, MELS + PROSODY_CHANNELS)."""
    mel = (np.log10(levelled_power @ mel_filters(warp) * _SPEECH_MEAN_SQUARE + _FLOOR) + 4) / 4
    voiced = f0_hz > 0
    pitch_st = bridged_semitones(f0_hz, quantile(f0_hz[voiced]) if voiced.any() else 1.0)
    slope = np.clip(np.diff(pitch_st, prepend=pitch_st[:1]), -1, 1) * voiced
    return np.column_stack([mel, pitch_st / 4, 2 * slope, voiced, loudness_sone / 12 - 1]).astype(np.float32)
