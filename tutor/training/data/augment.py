"""Other rooms, microphones, speeds and vocal tracts."""

from functools import cache

import numpy as np
from numpy.random import Generator

from tutor.acoustics.frames import BIN_HZ, HOP, RATE_HZ, Floats, power_spectrum
from tutor.acoustics.loudness import levelled, spectrum_loudness_sone
from tutor.audio.recording import Samples
from tutor.hearing.frontend import MELS, encoder_input

_WARPS = (0.88, 0.92, 0.96, 1.0, 1.0, 1.0, 1.0, 1.0, 1.05, 1.1, 1.15, 1.2, 1.3)


@cache
def _noise(slope: float) -> Samples:
    """Half a minute of noise whose power falls as frequency to the power of `slope`."""
    spectrum = np.fft.rfft(np.random.default_rng(0).normal(size=1 << 19))
    noise = np.fft.irfft(spectrum / np.maximum(np.fft.rfftfreq(1 << 19, 1 / RATE_HZ), 80) ** (slope / 2))
    return (noise / noise.std()).astype(np.float32)


def with_noise(samples: Samples, snr_db: float, slope: float, rng: Generator) -> Samples:
    noise = _noise(slope).take(np.arange(len(samples)) + rng.integers(1 << 19), mode="wrap")
    return samples + noise * np.float32(samples.std() * 10 ** (-snr_db / 20))


def _in_a_room(samples: Samples, rng: Generator) -> Samples:
    taps = int(rng.uniform(0.1, 0.6) * RATE_HZ)
    response = (rng.normal(size=taps) * 10 ** (-3 * np.arange(taps) / taps)).astype(np.float32)
    response *= 10 ** (-rng.uniform(2, 16) / 20) / np.linalg.norm(response)
    response[0] = 1
    size = -(-(len(samples) + taps) // 8192) * 8192
    return np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response, size))[: len(samples)].astype(
        np.float32
    )


def degraded(samples: Samples, rng: Generator) -> Samples:
    if rng.random() < 0.2:
        samples = _in_a_room(samples, rng)
    if rng.random() < 0.04:
        limit = np.abs(samples).max() * rng.uniform(0.25, 0.7)
        samples = np.clip(samples, -limit, limit)
    snr_db = rng.uniform(10, 35) if rng.random() < 0.5 else rng.uniform(35, 70)
    return with_noise(samples, snr_db, float(rng.choice([0, 0, 1, 2])), rng)


def varied_input(samples: Samples, f0_hz: Floats, hop: int, rng: Generator) -> Floats:
    """The encoder's input, through a random channel. A `hop` below HOP slows the speech."""
    power = power_spectrum(degraded(samples, rng), hop)
    colour_db = np.interp(BIN_HZ, [0, 200, 600, 1500, 3500, 8000], rng.normal(0, [6, 3, 2, 2, 3, 6]))
    if rng.random() < 0.08:
        colour_db[rng.uniform(3500, 6000) < BIN_HZ] = -70
    power = levelled(power * (10 ** (colour_db / 10)).astype(np.float32))
    f0_hz = f0_hz.take(((np.arange(len(power)) + 0.5) * hop / HOP).astype(int), mode="clip")
    if rng.random() < 0.3:  # creak and noise make a tracker lose its way
        start = rng.integers(len(f0_hz))
        f0_hz[start : start + rng.integers(3, 15)] = 0
    frames = encoder_input(power, f0_hz, spectrum_loudness_sone(power), float(rng.choice(_WARPS)))
    # With part of the spectrum hidden, a recording is harder to learn by heart.
    for _ in range(rng.integers(3)):
        low = rng.integers(MELS)
        band = frames[:, low : min(MELS, low + rng.integers(4, 20))]
        band[:] = band.mean()
    return frames
