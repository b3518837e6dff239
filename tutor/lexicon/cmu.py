"""CMUdict. Entries are found by bisection: parsing all 135,000 would take most of a second."""

import re
from bisect import bisect_left
from functools import cache

from tutor.lexicon.data import package_file
from tutor.lexicon.phones import Phones

# Learners' dictionaries count one syllable in "fire" and "hour", and two in "handling". CMUdict adds one.
_ONE_BEAT = re.compile(r"[iy]r(?:e|ing)|our")
_SWALLOWED_L = re.compile(r"[bcdfgkptz]l(?:ing|er)s?$")


@cache
def _lines() -> tuple[str, ...]:
    """The garbage collector learns to pass over a tuple of strings, but walks a list on every full round."""
    text = package_file("cmudict", "data/cmudict.dict").read_text(encoding="utf-8")
    return tuple(sorted(text.splitlines()))


def cmu_phones(word: str) -> list[Phones]:
    """Every variant of a lower-case word that has a vowel, in CMUdict's order."""
    lines = _lines()
    entries = [
        line.partition("#")[0]
        for first, past in ((" ", "!"), ("(", ")"))
        for line in lines[bisect_left(lines, word + first) : bisect_left(lines, word + past)]
    ]
    sounds = [entry.partition(" ")[2] for entry in entries]
    if _ONE_BEAT.search(word):
        sounds = [re.sub(r"(A[YW]\d) ER0", r"\1 R", sound) for sound in sounds]
    if _SWALLOWED_L.search(word):
        sounds = [re.sub(r"AH0 (?=L (IH0 NG|ER0))", "", sound) for sound in sounds] + sounds
    return [tuple(sound.split()) for sound in dict.fromkeys(sounds) if re.search(r"\d", sound)]
