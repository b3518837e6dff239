"""Signals with known answers, and the example recordings."""

from importlib.resources import files
from pathlib import Path

import numpy as np

from tutor.acoustics.said import SaidPhone, said_word
from tutor.audio.files import read_audio
from tutor.hearing.graph import COLUMN, PHONES
from tutor.lexicon.sentence import parse

RATE = 16_000
SENTENCE = "I said hospital five times"


def example_path(name):
    return Path(str(files("tutor.assets") / "examples" / f"hospital-{name}.flac"))


def example(name):
    return read_audio(example_path(name)).resampled(RATE)


def vowel(f0_hz, seconds=1.0, formants_hz=(700, 1200, 2600), first_harmonic=1):
    """Harmonics under formants. `f0_hz` is one value, or a glide's two ends."""
    track = np.geomspace(*np.broadcast_to(f0_hz, 2), int(seconds * RATE))
    phase = 2 * np.pi * np.cumsum(track) / RATE
    samples = sum(
        np.sin(k * phase)
        * (0.3 / k + sum(1 / (1 + ((k * track - f) / 90) ** 2) for f in formants_hz) / k**0.7)
        for k in range(first_harmonic, int(7000 / track.max()))
    )
    return (0.3 * samples / np.abs(samples).max()).astype(np.float32)


def silence(seconds):
    return np.zeros(int(seconds * RATE), np.float32)


def posteriors_of(phones, frames=4):
    """What a sure encoder would give for space-separated phones, each `frames` frames of 20 ms long."""
    columns = np.repeat([COLUMN[phone] for phone in phones.split()], frames)
    posteriors = np.full((len(columns), len(PHONES)), 1e-5, np.float32)
    posteriors[np.arange(len(columns)), columns] = 1
    return posteriors


def evenly_said(text, frames=10, pause_before=None):
    """Tokens, and an alignment in which every phone lasts `frames` frames of 10 ms."""
    tokens, words, now = parse(text), [], 0
    for index, token in enumerate(tokens):
        now += 50 * (index == pause_before)
        reading, phones = token.readings[0], []
        for place, syllable in enumerate(reading.syllables):
            for name in syllable.phones:
                phones.append(SaidPhone(name, place, now, now + frames))
                now += frames
        words.append(said_word(reading, phones))
    return tokens, words
