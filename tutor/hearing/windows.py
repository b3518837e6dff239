"""The MD-DNNs' input rows: for each syllable, Gaussian values and then bits, over a 2+1+2 window."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from tutor.acoustics.features import Measured
from tutor.acoustics.frames import Floats, joined_spans
from tutor.acoustics.said import Alignment
from tutor.hearing.alignment import STRIDE
from tutor.hearing.encoder import CUES, Encoded

CONTEXT = 2
GAUSSIAN_INPUTS = (4 + CUES) * (2 * CONTEXT + 1)
# The paper's two bits for the dictionary's stress; (1, 1) is an empty slot.
STRESS_BITS = {0: (0, 0), 1: (0, 1), 2: (1, 0)}


def windowed(values: ArrayLike, groups: ArrayLike, empty: ArrayLike = 0, context: int = CONTEXT) -> Floats:
    """Put each row of `values` beside its neighbours. A slot outside the row's group holds `empty`."""
    values, groups = np.asarray(values, np.float32), np.asarray(groups)
    slots = np.arange(len(values))[:, None] + np.arange(-context, context + 1)
    clipped = slots.clip(0, len(values) - 1)
    filled = (slots == clipped) & (groups[clipped] == groups[:, None])
    return np.where(filled[..., None], values[clipped], np.asarray(empty, np.float32)).reshape(
        len(values), -1
    )


def paper_features(syllables: Sequence[Measured]) -> Floats:
    return np.array([(one.v_dur, one.v_loud, one.f_m1, one.f_m2) for one in syllables], np.float32)


def over_vowels(frames: Floats, syllables: Sequence[Measured]) -> Floats:
    """The mean of the encoder's frames in each syllable's vowel."""
    vowels = [one.said.vowel for one in syllables]
    starts, ends = np.array([(vowel.start, vowel.end + STRIDE - 1) for vowel in vowels]).T // STRIDE
    lengths = ends - starts
    joined, firsts = joined_spans(frames, starts, lengths)
    return np.add.reduceat(joined, firsts) / lengths[:, None].astype(np.float32)


def _gaussians(syllables: Sequence[Measured], cues: Floats) -> Floats:
    values = np.hstack([paper_features(syllables), over_vowels(cues, syllables)])
    return windowed(values, [one.phrase for one in syllables])


def stress_rows(syllables: Sequence[Measured], encoded: Encoded) -> Floats:
    """The bits say which slots hold a syllable and where words and phrases begin and end.

    The dictionary's stress is left out: given that, a network repeats it and hears no mistake.
    """
    words, phrases = np.array([(one.word, one.phrase) for one in syllables]).T
    changes = [np.diff([-1, *ids, -1]) != 0 for ids in (words, phrases)]
    edges = [side for change in changes for side in (change[:-1], change[1:])]
    bits = np.column_stack([np.ones(len(words)), *edges])
    return np.hstack([_gaussians(syllables, encoded.stress_cues), windowed(bits, phrases)])


def dictionary_stress(syllable: Measured, words: Alignment) -> int:
    """In the reading that the aligner chose, which the text's markup cannot influence."""
    word = words[syllable.word]
    return (
        word.reading.syllables[syllable.said.index].stress if word and syllable.said.index is not None else 0
    )


def accent_bits(syllables: Sequence[Measured], words: Alignment, context: int = CONTEXT) -> Floats:
    """Section 4.2's three bits a slot: the dictionary's stress, and whether a word begins."""
    onsets = np.diff([-1, *(one.word for one in syllables)]) != 0
    bits = np.column_stack([[STRESS_BITS[dictionary_stress(one, words)] for one in syllables], onsets])
    return windowed(bits, [one.phrase for one in syllables], (1, 1, 0), context)


def accent_rows(syllables: Sequence[Measured], words: Alignment, encoded: Encoded) -> Floats:
    return np.hstack([_gaussians(syllables, encoded.accent_cues), accent_bits(syllables, words)])
