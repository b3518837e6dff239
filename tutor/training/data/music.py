"""Made-up music, so that the encoder learns that a pitch and a rhythm are not yet speech."""

import numpy as np
from numpy.random import Generator

from tutor.acoustics.frames import RATE_HZ
from tutor.audio.recording import Samples

_SCALE_ST = (0, 2, 4, 5, 7, 9, 11, 12, 14, 16)
_TABLE = 1024  # samples in one period of an instrument


def _part(length: int, key_hz: float, beat: int, rng: Generator) -> Samples:
    """One instrument's notes: plucked, struck or blown; or a drum's."""
    harmonics = np.arange(1, max(2, min(int(rng.integers(1, 16)), int(3000 / key_hz))) + 1)
    strengths = rng.random(len(harmonics)) ** rng.choice([0, 1, 2]) / harmonics ** rng.uniform(0.3, 2.5)
    period = np.sin(2 * np.pi * np.outer(np.arange(_TABLE) / _TABLE, harmonics)) @ strengths
    attack_s, decay = 10 ** rng.uniform(-2.7, -1), rng.choice([0, 1, 3, 6, 12]) * rng.uniform(0.7, 1.4)
    vibrato, held, drum = rng.choice([0, 0, 0.01]), rng.uniform(0.6, 1), rng.random() < 0.12
    notes: list[Samples] = []
    while sum(len(note) for note in notes) < length:
        time_s = np.arange(beat * rng.choice([1, 1, 1, 2, 4])) / RATE_HZ
        hz = key_hz * 2 ** (rng.choice(_SCALE_ST) / 12)
        phase = hz * (time_s + vibrato / 35 * np.sin(35 * time_s))
        wave = period[(phase * _TABLE).astype(int) % _TABLE]
        if drum:
            wave = np.exp(-25 * time_s) * (wave + rng.normal(0, rng.random(), len(wave)))
        envelope = np.clip(np.minimum(time_s, held * time_s[-1] - time_s) / attack_s, 0, 1)
        notes.append(wave * envelope * np.exp(-decay * time_s) * rng.uniform(0.5, 1))
    return np.concatenate(notes)[:length].astype(np.float32)


def music(length: int, rng: Generator) -> Samples:
    """`length` samples of one to four instruments in one key."""
    key_hz, beat = 110 * 2 ** rng.random(), int(rng.uniform(0.1, 0.5) * RATE_HZ)
    octaves = rng.choice([0.5, 1, 1, 2, 2, 4], rng.choice([1, 1, 2, 3, 4]))
    return np.sum([_part(length, key_hz * octave, beat, rng) for octave in octaves], axis=0)
