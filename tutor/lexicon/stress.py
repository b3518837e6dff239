"""Changing the stress of a reading."""

import re
from dataclasses import replace

from tutor.lexicon.letters import plain
from tutor.lexicon.phones import ipa
from tutor.lexicon.words import Reading, ReadingSyllable

# The vowel that a learner reads from the spelling when stressing a reduced syllable.
_FULL_VOWELS = {"a": "AE", "e": "EH", "i": "IH", "o": "AA", "u": "AH", "y": "IH"}
_REDUCIBLE = frozenset({"AA", "AE", "AH", "AO", "EH", "OW", "UH"})
_IPA_VOWEL = re.compile("[aeiouæɑɒɔəɚɛɜɝɪʊʌː]+")


def with_primary(reading: Reading, index: int, change_vowels: bool = False) -> Reading:
    """The reading with its only primary stress on syllable `index`, counted from 0.

    With `change_vowels`, a schwa there takes the full vowel of its spelling and the syllable that loses the
    stress is reduced, as in REcord and reCORD. Without it the phones stay as they are.
    """
    if not 0 <= index < len(reading.syllables):
        raise IndexError(f"No syllable {index} in a reading of {len(reading.syllables)}")
    syllables = []
    for place, syllable in enumerate(reading.syllables):
        if place == index:
            vowel = _full_vowel(syllable) if change_vowels else syllable.vowel
            syllable = _changed(syllable, vowel, stress=1, weak=False, british=reading.british)
        elif syllable.stress == 1 and index in reading.primaries:
            syllable = replace(syllable, stress=2)
        elif syllable.stress == 1 and change_vowels and syllable.vowel in _REDUCIBLE:
            syllable = _changed(syllable, "AH", stress=0, weak=True, british=reading.british)
        elif syllable.stress == 1 or abs(place - index) == 1:
            syllable = replace(syllable, stress=0)
        syllables.append(syllable)
    return Reading(tuple(syllables), reading.british)


def with_pattern(reading: Reading, pattern: str) -> Reading:
    """The same phones under other stress digits."""
    syllables = (
        _changed(syllable, syllable.vowel, int(digit), syllable.weak and digit == "0", reading.british)
        for syllable, digit in zip(reading.syllables, pattern, strict=True)
    )
    return Reading(tuple(syllables), reading.british)


def taught_pattern(reading: Reading) -> str:
    """The pattern as a learner's dictionary gives it.

    CMUdict writes 2 on most full vowels (hospital 120). Learners' dictionaries mark a secondary stress only
    where it is a beat of its own: two or more syllables before the main stress, and never two in a row.
    """
    digits = ["1" if syllable.stress == 1 else "0" for syllable in reading.syllables]
    early = range(digits.index("1") - 1) if "1" in digits else range(0)
    beats = [index for index in early if reading.syllables[index].stress == 2]
    if early and not beats:
        # English does not begin a word with two weak syllables, though CMUdict sometimes does.
        beats = [next((index for index in early if reading.syllables[index].vowel != "AH"), 0)]
    for index in reversed(beats):
        if digits[index + 1] == "0":
            digits[index] = "2"
    return "".join(digits)


def _full_vowel(syllable: ReadingSyllable) -> str:
    if not (syllable.weak and syllable.vowel in ("AH", "IH")):
        return syllable.vowel
    return next((_FULL_VOWELS[letter] for letter in plain(syllable.text) if letter in _FULL_VOWELS), "AH")


def _changed(
    syllable: ReadingSyllable, vowel: str, stress: int, weak: bool, british: bool
) -> ReadingSyllable:
    if (vowel, stress, weak) == (syllable.vowel, syllable.stress, syllable.weak):
        return syllable
    sounds = syllable.ipa
    if vowel != syllable.vowel or (weak != syllable.weak and vowel in ("AH", "ER", "IY", "UW")):
        sounds = _IPA_VOWEL.sub(ipa([vowel], weak, british), sounds)
    return replace(syllable, vowel=vowel, ipa=sounds, stress=stress, weak=weak)
