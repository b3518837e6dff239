"""How a word relates to another that the dictionary may hold: regular endings and British spellings."""

import re
from collections.abc import Iterator

from tutor.lexicon.entries import Entry
from tutor.lexicon.phones import Phones, stress_digits

_SIBILANTS = frozenset({"S", "Z", "SH", "ZH", "CH", "JH"})
_VOICELESS = frozenset({"P", "T", "K", "F", "TH", "S", "SH", "CH"})
_HIDES_AN_R = frozenset({"AH", "ER", "AA", "IA", "EA", "UA", "YA", "WA"})  # British: offer, offering
# Endings that never move the stress. "s" and "ed" take their sound from the stem.
_FIXED_ENDINGS = {
    "ing": "IH0 NG", "ly": "L IY0", "ness": "N AH0 S", "less": "L AH0 S", "ful": "F AH0 L",
    "ment": "M AH0 N T", "er": "ER0", "est": "AH0 S T", "'ll": "AH0 L", "'ve": "AH0 V", "'re": "ER0",
}  # fmt: skip
_BRITISH = tuple(
    (re.compile(pattern), american)
    for pattern, american in (
        (r"(?<=\w{3})([iy])s(?=e|ing|ation|able)", r"\1z"),
        (r"(?<=\w\w)our", "or"),
        (r"(?<=[tbg])re(?=s?$)", "er"),
        (r"(?<=[tbg])red$", "ered"),
        (r"ence(?=s?$|less)", "ense"),
        (r"(?<=\w{3})ll(?=ed|ing|er|or|ous|ist)", "l"),
        (r"(?<=[aeiou])l(?=s?$|ment|ful)", "ll"),
        (r"ogue(?=s?$)", "og"),
        (r"[ao]e(?=\w\w)", "e"),
        (r"mme(?=s?$)", "m"),
        (r"^scep", "skep"),
    )
)


def american_spellings(word: str) -> Iterator[str]:
    """What the word would be if it were a British spelling."""
    everywhere = word
    for pattern, american in _BRITISH:
        if pattern.search(word):
            yield pattern.sub(american, word)
            if pattern.pattern.startswith(r"(?<=\w"):
                everywhere = pattern.sub(american, everywhere)
    if everywhere != word:
        yield everywhere  # colourise


def stems(word: str) -> Iterator[tuple[str, str]]:
    """Each (stem, ending) that would be spelled as `word`, likeliest first."""
    for written, ending in (("'s", "s"), ("'d", "ed"), ("'ll", "'ll"), ("'ve", "'ve"), ("'re", "'re")):
        if word.endswith(written):
            yield word.removesuffix(written), ending
            return
    if word.endswith("s") and not word.endswith("ss") and len(word) > 3:
        yield word[:-1], "s"
        if word.endswith("ies"):
            yield word[:-3] + "y", "s"
        elif re.search(r"(s|x|z|ch|sh|o)es$", word):
            yield word[:-2], "s"
    for ending in ("ed", "ing", "ly", "ness", "less", "ful", "ment", "er", "est"):
        stem = word.removesuffix(ending)
        if stem == word or len(stem) < 3:
            continue
        if stem.endswith("i"):
            yield stem[:-1] + "y", ending
        if ending[0] in "ei":
            if stem[-1] == stem[-2]:
                yield from ((stem, ending), (stem[:-1], ending))
            yield stem + "e", ending
        yield stem, ending


def with_ending(stem: Phones, ending: str) -> Phones:
    last = stem[-1]
    if ending == "s":
        sound = "IH0 Z" if last in _SIBILANTS else "S" if last in _VOICELESS else "Z"
    elif ending == "ed":
        sound = "IH0 D" if last in ("T", "D") else "T" if last in _VOICELESS else "D"
    elif ending == "ly" and last == "L":
        sound = "IY0"
    else:
        sound = _FIXED_ENDINGS[ending]
    return (*stem, *sound.split())


def inflected(entries: tuple[Entry, ...], ending: str) -> tuple[Entry, ...]:
    """A stem's entries with an ending added, for the senses that can take it."""
    if ending == "s":
        kept = [entry._replace(senses=entry.senses - {"adj", "past"}) for entry in entries]
        entries = tuple(entry for entry in kept if entry.senses) or entries
    else:
        takes = {"ed": "verb", "ing": "verb", "ly": "adj", "ness": "adj", "est": "adj"}.get(ending)
        kept = [entry for entry in entries if takes in entry.senses] or list(entries)
        entries = tuple(entry._replace(senses=frozenset(), rare=False) for entry in kept)
    return tuple(dict.fromkeys(_with_ending(entry, ending) for entry in entries))


def _with_ending(entry: Entry, ending: str) -> Entry:
    phones = with_ending(entry.phones, ending)
    if entry.british:
        stem, added = phones[: len(entry.phones)], phones[len(entry.phones) :]
        linked = ("R",) if added[0][-1] == "0" and stem[-1][:2] in _HIDES_AN_R else ()
        phones = (*stem, *linked, *("AH0" if phone == "ER0" else phone for phone in added))
    length = len(stress_digits(phones))
    return entry._replace(phones=phones, pattern=entry.pattern and entry.pattern.ljust(length, "0"), cuts=())
