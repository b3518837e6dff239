"""How alike two pronunciations of a word are."""

import re
from functools import cache

from tutor.lexicon.matching import match_syllables
from tutor.lexicon.phones import NEAREST_AMERICAN, Phones, stress_digits
from tutor.lexicon.syllables import syllabify

# Vowels that dictionaries and accents swap freely.
_KIN = {"AO": "AA", "OH": "AA", "IA": "IH", "EA": "EH", "UA": "UH", "YA": "AY", "WA": "AW"}


def vowels(phones: Phones) -> list[str]:
    return [phone for phone in phones if phone[-1].isdigit()]


def stressed_vowel(phones: Phones) -> str:
    name = max(vowels(phones), key=lambda vowel: "021".index(vowel[-1]))[:2]
    return _KIN.get(name, name)


@cache
def same_stress(one: Phones, other: Phones) -> bool:
    """Whether the main stress is on the same syllable, though either may drop a syllable."""
    ours, theirs = stress_digits(one), stress_digits(other)
    if len(ours) == len(theirs) or "1" not in ours or "1" not in theirs:
        return len(ours) == 1 or len(theirs) == 1 or ours.find("1") == theirs.find("1")
    if ours[0] == theirs[0] == "1":
        return True
    first, second = (
        syllabify([re.sub("^..(?=\\d)", _nearest, p) for p in phones], "") for phones in (one, other)
    )
    return match_syllables(first, second)[ours.index("1")] == theirs.index("1")


def _nearest(vowel: re.Match[str]) -> str:
    return NEAREST_AMERICAN.get(vowel[0], vowel[0])


@cache
def distance(one: Phones, other: Phones) -> float:
    """The edit distance, in which a swap of weak or kindred vowels counts for little."""
    if one == other:
        return 0.0
    row = [float(at) for at in range(len(other) + 1)]
    for done, ours in enumerate(one, 1):
        above, row = row, [float(done)]
        for at, theirs in enumerate(other):
            row.append(min(above[at] + _swap_cost(ours, theirs), above[at + 1] + 1, row[at] + 1))
    return row[-1]


@cache
def _swap_cost(one: str, other: str) -> float:
    if not (one[-1].isdigit() and other[-1].isdigit()):
        return 0.0 if one == other else 2.0 if one[-1].isdigit() or other[-1].isdigit() else 1.0
    if one[:2] == other[:2]:
        return 0.0 if (one[-1] == "0") == (other[-1] == "0") else 0.05
    if _KIN.get(one[:2], one[:2]) == _KIN.get(other[:2], other[:2]):
        return 0.1
    return 0.2 if {one, other} <= {"AH0", "IH0", "ER0"} else 0.6 if one[-1] == other[-1] == "0" else 1.0
