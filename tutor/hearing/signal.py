"""Everything that is measured in a recording before its text is looked at."""

from dataclasses import dataclass

import numpy as np

from tutor.acoustics.frames import HOP, Floats, power_spectrum, quantile, runs
from tutor.acoustics.loudness import levelled, spectrum_loudness_sone
from tutor.acoustics.pitch import track_pitch
from tutor.audio.recording import Samples
from tutor.hearing.alignment import STRIDE
from tutor.hearing.encoder import Encoded, SpeechEncoder
from tutor.hearing.frontend import encoder_input

_MARGIN_FRAMES = 22  # longer than an f or a th, which may be too faint to count as sound
_LONG_SILENCE_FRAMES = 100


@dataclass(frozen=True, eq=False)
class Signal:
    power: Floats  # levelled
    f0_hz: Floats
    loudness_sone: Floats
    encoded: Encoded


def _sounding(loudness_sone: Floats) -> list[tuple[int, int]]:
    """Stretches that may hold speech, with a margin, in the encoder's frames. The rest is not encoded."""
    floor = quantile(loudness_sone, 0.05)
    peak = np.sort(loudness_sone)[-min(10, len(loudness_sone))]
    stretches: list[list[int]] = []
    for start, end in runs(loudness_sone >= floor + 0.15 * (peak - floor)):
        if stretches and start - stretches[-1][1] < _LONG_SILENCE_FRAMES:
            stretches[-1][1] = end
        else:
            stretches.append([start, end])
    return [
        (max(0, start - _MARGIN_FRAMES) // STRIDE, min(len(loudness_sone), end + _MARGIN_FRAMES) // STRIDE)
        for start, end in stretches
    ]


def hear(samples: Samples, encoder: SpeechEncoder, f0_hz: Floats | None = None) -> Signal:
    """Measure at least 0.1 s of 16 kHz samples. `f0_hz` spares tracking pitch that is already known."""
    # A whole number of the encoder's frames, so that no sound can be aligned past the curves' end.
    samples = np.pad(samples - samples.mean(), (0, -len(samples) % (HOP * STRIDE)))
    power = levelled(power_spectrum(samples))
    loudness_sone = spectrum_loudness_sone(power)
    f0_hz = track_pitch(samples) if f0_hz is None else np.pad(f0_hz, (0, STRIDE))[: len(power)]
    frames = encoder_input(power, f0_hz, loudness_sone)
    whole = Encoded.silent(len(power) // STRIDE)
    for start, end in _sounding(loudness_sone):
        whole.put(start, encoder.encode(frames[start * STRIDE : end * STRIDE]))
    return Signal(power, f0_hz, loudness_sone, whole)
