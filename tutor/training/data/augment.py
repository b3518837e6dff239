"""Other rooms, microphones, speeds and vocal tracts, and other people talking."""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from tutor.acoustics.frames import BIN_HZ, HOP, RATE_HZ, Floats, power_spectrum
from tutor.acoustics.loudness import levelled, spectrum_loudness_sone
from tutor.acoustics.pitch import track_pitch
from tutor.audio.recording import Samples
from tutor.hearing.frontend import encoder_input
from tutor.training.data.music import music

Talkers = Sequence[NDArray[np.int16] | Samples]  # recordings of other people, at 16 kHz

_WARPS = (0.88, 0.92, 0.96, 1.0, 1.0, 1.0, 1.0, 1.0, 1.05, 1.1, 1.15, 1.2, 1.3)
# What else is heard in a training room: how often, and the range of its SNR in dB.
_BACKGROUNDS = {
    "quiet": (0.52, 30, 70),
    "noise": (0.13, 8, 30),
    "babble": (0.19, 3, 25),
    "neighbour": (0.13, 7, 25),
    "music": (0.03, 8, 25),
}


@cache
def _noise(slope: float) -> Samples:
    """Half a minute of noise whose power falls as frequency to the power of `slope`."""
    spectrum = np.fft.rfft(np.random.default_rng(0).normal(size=1 << 19))
    noise = np.fft.irfft(spectrum / np.maximum(np.fft.rfftfreq(1 << 19, 1 / RATE_HZ), 80) ** (slope / 2))
    return (noise / noise.std()).astype(np.float32)


def _stretch_of(sound: NDArray[np.int16] | Samples, length: int, rng: Generator) -> Samples:
    return sound.take(np.arange(length) + rng.integers(len(sound)), mode="wrap").astype(np.float32)


def _at_level(sound: Samples, rms: float) -> Samples:
    return sound * np.float32(rms / (sound.std() + 1e-9))


def voices(talkers: Talkers, count: int, length: int, rng: Generator) -> Samples:
    """`length` samples of `count` talkers at once, all equally loud."""
    chosen = (talkers[at] for at in rng.choice(len(talkers), count, replace=count > len(talkers)).tolist())
    return np.sum([_at_level(_stretch_of(talker, length, rng), 1) for talker in chosen], axis=0)


def with_noise(samples: Samples, snr_db: float, slope: float, rng: Generator) -> Samples:
    noise = _stretch_of(_noise(slope), len(samples), rng)
    return samples + _at_level(noise, float(samples.std()) * 10 ** (-snr_db / 20))


def with_voices(samples: Samples, talkers: Talkers, count: int, snr_db: float, rng: Generator) -> Samples:
    babble = voices(talkers, count, len(samples), rng)
    return samples + _at_level(babble, float(samples.std()) * 10 ** (-snr_db / 20))


def in_a_room(samples: Samples, rng: Generator) -> Samples:
    taps = int(rng.uniform(0.1, 0.6) * RATE_HZ)
    response = (rng.normal(size=taps) * 10 ** (-3 * np.arange(taps) / taps)).astype(np.float32)
    response *= 10 ** (-rng.uniform(2, 16) / 20) / np.linalg.norm(response)
    response[0] = 1
    size = -(-(len(samples) + taps) // 8192) * 8192
    return np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response, size))[: len(samples)].astype(
        np.float32
    )


def _sound_of(kind: str, length: int, talkers: Talkers, rng: Generator) -> Samples:
    if kind == "music":
        sound = music(length, rng)
    elif kind in ("babble", "neighbour") and talkers:
        sound = voices(talkers, 1 if kind == "neighbour" else int(rng.integers(2, 9)), length, rng)
    else:
        return _stretch_of(_noise(float(rng.choice([0, 0, 1, 2]))), length, rng)
    sound = in_a_room(sound, rng) if rng.random() < 0.3 else sound
    return with_noise(sound, rng.uniform(10, 60), 1, rng)


def background(length: int, speech_rms: float, talkers: Talkers, rng: Generator) -> Samples:
    """Whatever else a random room holds, at a level to go with speech of `speech_rms`."""
    kind = str(rng.choice(list(_BACKGROUNDS), p=[share for share, _, _ in _BACKGROUNDS.values()]))
    snr_db = rng.uniform(*_BACKGROUNDS[kind][1:])
    return _at_level(_sound_of(kind, length, talkers, rng), speech_rms * 10 ** (-snr_db / 20))


def without_a_speaker(length: int, talkers: Talkers, rng: Generator) -> Samples:
    """Music, noise or a crowd, with nobody near the microphone."""
    if rng.random() < 0.12 and talkers:
        return voices(talkers, int(rng.integers(8, 16)), length, rng)
    return _sound_of("music" if rng.random() < 0.9 else "noise", length, talkers, rng)


def varied_input(samples: Samples, hop: int, rng: Generator) -> tuple[Floats, Floats, Floats]:
    """The encoder's input through a random microphone, with its pitch in Hz and its loudness in sone.

    A `hop` below HOP slows the speech. Pitch is tracked here, so it follows a neighbour as it will in use.
    """
    if rng.random() < 0.04:
        limit = np.abs(samples).max() * rng.uniform(0.25, 0.7)
        samples = np.clip(samples, -limit, limit)
    colour_db = np.interp(BIN_HZ, [0, 200, 600, 1500, 3500, 8000], rng.normal(0, [6, 3, 2, 2, 3, 6]))
    if rng.random() < 0.08:
        colour_db[rng.uniform(3500, 6000) < BIN_HZ] = -70
    power = levelled(power_spectrum(samples, hop) * (10 ** (colour_db / 10)).astype(np.float32))
    f0_hz = track_pitch(samples).take(((np.arange(len(power)) + 0.5) * hop / HOP).astype(int), mode="clip")
    if rng.random() < 0.2:  # creak makes a tracker lose its way
        start = rng.integers(len(f0_hz))
        f0_hz[start : start + rng.integers(3, 15)] = 0
    loudness_sone = spectrum_loudness_sone(power)
    return encoder_input(power, f0_hz, loudness_sone, float(rng.choice(_WARPS))), f0_hz, loudness_sone
