"""Phones grouped into syllables by the Maximal Onset Principle."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from tutor.lexicon.phones import ONSETS, VOWELS, bare, ipa
from tutor.lexicon.spelling import split_spelling
from tutor.lexicon.words import Reading, ReadingSyllable


def syllabify(phones: Sequence[str], spelling: str) -> Reading:
    """Split ARPAbet phones, and the spelling with them. Stress digits are kept as given; none means 0."""
    names = bare(phones)
    vowels = [index for index, name in enumerate(names) if name in VOWELS]
    if not vowels:
        raise ValueError(f"No vowel in {' '.join(phones)!r}")
    starts = [
        next(start for start in range(previous + 1, vowel + 1) if names[start:vowel] in ONSETS)
        for previous, vowel in pairwise(vowels)
    ]
    syllables = []
    for vowel, (start, end) in zip(vowels, pairwise([0, *starts, len(names)]), strict=True):
        stress = int(phones[vowel][2:] or 0)
        weak = stress == 0
        onset, coda = names[start:vowel], names[vowel + 1 : end]
        syllables.append(
            ReadingSyllable("", ipa(names[start:end], weak), onset, names[vowel], coda, stress, weak)
        )
    pieces = split_spelling(spelling, syllables)
    return Reading(tuple(replace(s, text=piece) for s, piece in zip(syllables, pieces, strict=True)))
