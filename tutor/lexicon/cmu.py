"""CMUdict. Entries are found by bisection: parsing all 135,000 would take most of a second."""

import re
from bisect import bisect_left
from functools import cache

from tutor.lexicon.data import package_file
from tutor.lexicon.phones import Phones, stress_digits

# Learners' dictionaries count one syllable in "fire" and "hour", and two in "handling". CMUdict adds one.
_ONE_BEAT = re.compile(r"[iy]r(?:e|ing)|our")
_SWALLOWED_L = re.compile(r"[bcdfgkptz]l(?:ing|er)s?$")
# Where CMUdict gives two main stresses, these put the real one late. Otherwise the word is a compound.
_LATE_STRESS = re.compile(
    r"^(?:un|re|non|dis|mis|pre|de|co|in|im|trans|over|under|anti|semi|multi|ultra)"
    r"|(?:ee|eer|ese|ette|[ts]ion|tional|ic|ical|ically|ity|ian|ial|olog\w+|i|a|o)s?$"
)


@cache
def _lines() -> tuple[str, ...]:
    """The garbage collector learns to pass over a tuple of strings, but walks a list on every full round."""
    text = package_file("cmudict", "data/cmudict.dict").read_text(encoding="utf-8")
    return tuple(sorted(text.splitlines()))


def cmu_phones(word: str) -> list[Phones]:
    """Every variant of a lower-case word that has a vowel, in CMUdict's order."""
    lines = _lines()
    if not lines[bisect_left(lines, word + " ", hi=len(lines) - 1)].startswith(word + " "):
        return []
    entries = [
        line.partition("#")[0]
        for first, past in ((" ", "!"), ("(", ")"))
        for line in lines[bisect_left(lines, word + first) : bisect_left(lines, word + past)]
    ]
    return as_learners_count([entry.partition(" ")[2] for entry in entries], word)


def as_learners_count(sounds: list[str], word: str) -> list[Phones]:
    """Variants, each a string of phones, with the syllables that learners' dictionaries count."""
    if _ONE_BEAT.search(word):
        sounds = [re.sub(r"(A[YW]\d) ER0", r"\1 R", sound) for sound in sounds]
    if _SWALLOWED_L.search(word):
        sounds = [re.sub(r"AH0 (?=L (IH0 NG|ER0))", "", sound) for sound in sounds] + sounds
    return [tuple(sound.split()) for sound in dict.fromkeys(sounds) if re.search(r"\d", sound)]


def with_one_primary(phones: Phones, word: str) -> list[Phones]:
    """An entry with several main stresses, or none, as one entry for each. The likeliest is first."""
    digits = stress_digits(phones)
    if len(digits) == 1:
        return [phones]
    strongest = max(digits, key="021".index)
    places = [at for at, digit in enumerate(digits) if digit == strongest]
    return [stressed_on(phones, at) for at in (places[::-1] if _LATE_STRESS.search(word) else places)]


def stressed_on(phones: Phones, syllable: int) -> Phones:
    """The phones with their only main stress on this syllable, counted from 0. A full vowel stays full."""
    chosen = [at for at, phone in enumerate(phones) if phone[-1].isdigit()][syllable]
    return tuple(
        phone[:-1] + "1" if at == chosen else phone.replace("1", "2") for at, phone in enumerate(phones)
    )
