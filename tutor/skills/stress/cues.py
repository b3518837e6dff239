"""The four things that make a syllable stand out, as measured in one word."""

from dataclasses import dataclass

import numpy as np

from tutor.hearing.detectors import HeardWord
from tutor.hearing.graph import COLUMN
from tutor.result import Phrase

# Differences below these are about what a listener can just notice in running speech.
_FLAT_PITCH_ST = 1.2
_FLAT_LENGTH = 1.3
_FLAT_LOUDNESS = 1.15


@dataclass(frozen=True)
class Cues:
    vowel_frames: int
    pitch_st: float
    loudness_sone: float
    weakness: float  # how much the vowel sounded like /ə/ or /ɪ/, from 0 to 1


def cues_of(word: HeardWord, phrase: Phrase) -> list[Cues]:
    return [
        Cues(
            one.said.vowel.end - one.said.vowel.start,
            max(one.f_m1, one.f_m2),
            one.v_loud + phrase.n_bottom_sone,
            float(vowel[COLUMN["AH"]] + vowel[COLUMN["IH"]]),
        )
        for one, vowel in zip(word.syllables, word.vowels, strict=True)
    ]


def lead(one: Cues, other: Cues) -> float:
    """How far `one` is ahead in length, pitch and loudness, each in units of its usual spread."""
    length = np.log(one.vowel_frames / other.vowel_frames) / 0.5
    return float(
        length
        + min(max(one.pitch_st - other.pitch_st, -6), 6) / 2.5
        + (one.loudness_sone - other.loudness_sone) / 5
    )


def is_flat(word: HeardWord, phrase: Phrase) -> bool:
    """Whether the word was said on one note, with no syllable made longer and louder than the rest."""
    if np.ptp([(one.f_m1, one.f_m2) for one in word.syllables]) >= _FLAT_PITCH_ST:
        return False
    others = cues_of(word, phrase)
    strong = others.pop(word.primary)
    longer = strong.vowel_frames >= _FLAT_LENGTH * np.mean([other.vowel_frames for other in others])
    louder = strong.loudness_sone >= _FLAT_LOUDNESS * np.mean([other.loudness_sone for other in others])
    return not (longer or louder)
