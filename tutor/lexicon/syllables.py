"""Phones grouped into syllables by the Maximal Onset Principle."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from tutor.lexicon.phones import BRITISH_ONSETS, NEAREST_AMERICAN, ONSETS, VOWELS, Phones, bare, ipa
from tutor.lexicon.spelling import split_spelling
from tutor.lexicon.words import Reading, ReadingSyllable

_ANY_VOWEL = frozenset(vowel + digit for vowel in (*VOWELS, *NEAREST_AMERICAN) for digit in ("", *"012"))
_WITHOUT_R = str.maketrans("ɚɝ", "əɜ")


def syllabify(
    phones: Sequence[str], spelling: str | Sequence[str], british: bool = False, pattern: str = ""
) -> Reading:
    """Split ARPAbet phones, and the spelling with them unless it is given in pieces.

    The stress is that of `pattern`, or else of the phones' own digits, where none means 0.
    """
    phones = tuple(phones)
    vowels = [index for index, phone in enumerate(phones) if phone in _ANY_VOWEL]
    if not vowels:
        raise ValueError(f"No vowel in {' '.join(phones)!r}")
    ends = [
        vowel - _onset_length(phones[previous + 1 : vowel], british and phones[vowel][-1] != "0")
        for previous, vowel in pairwise(vowels)
    ]
    pieces = [""] * len(vowels) if isinstance(spelling, str) else spelling
    for place, piece in enumerate(pieces[1:]):
        if piece[:1] in ("w", "l", "r") and phones[vowels[place + 1] - 1] == piece[0].upper():
            ends[place] = vowels[place + 1] - 1  # the seam of post·war and dis·like parts the cluster
    syllables, start, linked = [], 0, ""
    for place, end in enumerate([*ends, len(phones)]):
        sounds, onset, vowel, coda, digit = _syllable(phones[start:end], british)
        sounds, linked = linked + sounds, ""
        if vowel == "ER" and not coda and not british and end in vowels:
            sounds, linked = sounds.translate(_WITHOUT_R), "r"  # /əˈraɪv/, not /ɚˈaɪv/
        stress = int(pattern[place]) if pattern else digit
        syllables.append(ReadingSyllable(pieces[place], sounds, onset, vowel, coda, stress, not digit))
        start = end
    if isinstance(spelling, str) and spelling:
        pieces = split_spelling(spelling, syllables)
        syllables = [
            ReadingSyllable(piece, s.ipa, s.onset, s.vowel, s.coda, s.stress, s.weak)
            for s, piece in zip(syllables, pieces, strict=True)
        ]
    return Reading(tuple(syllables), british)


@cache
def _onset_length(consonants: Phones, with_yod: bool) -> int:
    onsets = BRITISH_ONSETS if with_yod else ONSETS
    return next(
        len(consonants) - start for start in range(len(consonants) + 1) if consonants[start:] in onsets
    )


@cache
def _syllable(phones: Phones, british: bool) -> tuple[str, Phones, str, Phones, int]:
    """The IPA, onset, vowel, coda and stress digit of one syllable."""
    names = bare(phones)
    at = next(index for index, phone in enumerate(phones) if phone in _ANY_VOWEL)
    digit = int(phones[at][2:] or 0)
    vowel = NEAREST_AMERICAN.get(names[at], names[at])
    return ipa(names, not digit, british), names[:at], vowel, names[at + 1 :], digit
