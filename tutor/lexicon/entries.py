"""A dictionary entry, and how assets/lexicon/dictionary.txt writes it."""

import re
from typing import NamedTuple

from tutor.lexicon.phones import CONSONANT_IPA, NEAREST_AMERICAN, VOWEL_IPA, Phones

PARTS_OF_SPEECH = ("noun", "verb", "adj")
SENSES = (*PARTS_OF_SPEECH, "past", "other")  # "other" is a second meaning: lead, the metal

_NAMES = (*VOWEL_IPA, *NEAREST_AMERICAN, *CONSONANT_IPA)
_CODES = dict(zip(_NAMES, "Aa@OWYeREIioQUu" + "B<>&{}" + "bCdDfghJklmnNprsStTvwyzZ", strict=True))
_PHONES = {code + digit: name + digit for name, code in _CODES.items() for digit in ("", *"012")}
_CODE = re.compile(r".\d?")


class Entry(NamedTuple):
    phones: Phones
    senses: frozenset[str] = frozenset()  # those said this way; empty when any is
    pattern: str = ""  # the stress to show; without it, `taught_pattern` decides
    british: bool = False
    rare: bool = False  # a sense that nobody means when the word stands alone: entrance, the verb
    cuts: tuple[int, ...] = ()  # where the spelling of each later syllable begins, if that is known


def write_entry(entry: Entry) -> str:
    """A letter for each phone; then the pattern, the cuts and any labels: "rI0kO1rd 01 2 verb"."""
    phones = "".join(_CODES[phone.rstrip("012")] + phone[2:] for phone in entry.phones)
    labels = [*sorted(entry.senses), *["gb"] * entry.british, *["rare"] * entry.rare]
    return " ".join([phones, entry.pattern, ",".join(map(str, entry.cuts)) or "-", *labels])


def read_entry(text: str) -> Entry:
    phones, pattern, cuts, *labels = text.split(" ")
    return Entry(
        tuple([_PHONES[code] for code in _CODE.findall(phones)]),
        frozenset(labels).intersection(SENSES),
        pattern,
        "gb" in labels,
        "rare" in labels,
        () if cuts == "-" else tuple(map(int, cuts.split(","))),
    )
