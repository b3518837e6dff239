"""Every way to say one token: a word, a number, an abbreviation, or several of them joined."""

import re
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import islice, product

from tutor.lexicon.data import table_lines
from tutor.lexicon.dictionary import Entry, is_in_table, look_up
from tutor.lexicon.forms import with_ending
from tutor.lexicon.letters import plain
from tutor.lexicon.numbers import NUMBER, number_words
from tutor.lexicon.phones import stress_digits
from tutor.lexicon.pinyin import is_surely_pinyin, pinyin_phones
from tutor.lexicon.stress import taught_pattern, with_pattern, with_primary
from tutor.lexicon.syllables import syllabify
from tutor.lexicon.words import Reading

MAX_READINGS = 12  # of a token of several parts: each is another path for the aligner to try

SIGNS = {"&": "and", "@": "at", "+": "plus", "=": "equals", "×": "times", "÷": "divided by", "%": "percent"}

_PART = re.compile(
    rf"(?a:{NUMBER.pattern})|(?P<word>[^\W\d_]+(?:['’][^\W\d_]+)*)|(?P<sign>[{''.join(SIGNS)}])"
    r"|(?P<range>(?<=\d)[-–](?=\d))|(?P<minus>^[-−](?=\d))",
    re.IGNORECASE,
)
_INITIALS = re.compile(r"(?:[a-z]\.)+[a-z]\.?")
_PREFIXED = re.compile(r"(?:co|re|pre|de|non|un|e|anti|semi|multi|mid|ex|to|good)-[a-z]+")
_LINKS = frozenset({"a", "and", "the", "of", "in", "to", "per", "o"})  # weak inside a longer token


@dataclass(frozen=True)
class Spoken:
    readings: tuple[Reading, ...]
    senses: tuple[frozenset[str], ...] = ()  # for each reading, its parts of speech, if the table has them
    guessed: bool = False


@cache
def abbreviations() -> dict[str, list[str]]:
    """The words that each abbreviation stands for."""
    rows = (line.partition(" ") for line in table_lines("abbreviations.txt"))
    return {short: [way.strip() for way in ways.split(";")] for short, _, ways in rows}


def is_abbreviation(text: str) -> bool:
    return plain(text) in abbreviations() or _INITIALS.fullmatch(plain(text)) is not None


@lru_cache(maxsize=2048)
def spoken(text: str) -> Spoken:
    """The readings of a token in the Latin alphabet, without the punctuation around it."""
    key = _key(text)
    if key in abbreviations():
        return _phrases(abbreviations()[key])
    if _INITIALS.fullmatch(key):
        return spelled_out(text)
    if "-" in key and is_in_table(key):
        return _from_entries(look_up(key), text)
    if _PREFIXED.fullmatch(key) and (entries := look_up(key.replace("-", ""))):
        return _from_entries(entries, text)
    matches = list(_PART.finditer(text))
    parts: list[Spoken] = []
    for match, following in zip(matches, [*matches[1:], None], strict=True):
        if match["word"]:
            # A hyphen stays with the part before it, so that the syllables join to give the token back.
            spelling = text[match.start() : following.start() if following else None]
            inside = following is not None and bool(parts)
            parts.append(_word(match["word"], spelling, inside))
        else:
            parts.append(_phrases(_ways_to_read(match)))
    return _joined(parts)


def _ways_to_read(match: re.Match[str]) -> list[str]:
    """A number, a sign or a dash. Any dash may also be passed over in silence."""
    if match["sign"]:
        return [SIGNS[match["sign"]]]
    if match["minus"]:
        return ["minus", "negative", ""]
    if match["range"]:
        return ["", "to"] if match["range"] == "-" else ["to", ""]
    return number_words(match)


def spelled_out(text: str) -> Spoken:
    """The names of the letters. The main stress is usually on the last, but any may take it."""
    letters = [letter for letter in text if "a" <= plain(letter)[:1] <= "z"]
    return _joined([_letter(letter) for letter in letters])


def _key(text: str) -> str:
    return plain(text).replace("’", "'")


def _letter(letter: str) -> Spoken:
    entries = look_up(plain(letter)[0] + ".")
    return _from_entries(entries, letter if plain(letter) != "w" else "double-u")


def _word(word: str, spelling: str, inside: bool = False) -> Spoken:
    key = _key(word)
    entries = look_up(key)
    if not entries:
        return _guessed(word, spelling)
    said = _from_entries(entries, spelling)
    if inside and key in _LINKS:
        return Spoken((with_pattern(said.readings[0], "0"),))
    return said


def _guessed(word: str, spelling: str) -> Spoken:
    from tutor.lexicon.guess import guess_phones  # loads numpy, which known words never need

    key = _key(word)
    possessive = key.endswith("'s")
    phones = guess_phones(key.removesuffix("'s"))
    readings: tuple[Reading, ...] = ()
    if stress_digits(phones) and re.search("[aeiouy]", key):
        reading = syllabify(with_ending(phones, "s") if possessive else phones, spelling)
        readings = (
            with_pattern(reading, taught_pattern(reading)) if reading.primaries else with_primary(reading, 0),
        )
    if pinyin := pinyin_phones(key):
        name = (syllabify(pinyin, spelling),)
        readings = name + readings if is_surely_pinyin(key) else readings + name
    if len(key) <= 4 or not readings:
        letters = spelled_out(word).readings
        readings = letters + readings if len(key) <= 3 and word.isupper() else readings + letters
    return Spoken(readings, guessed=True)


def _from_entries(entries: tuple[Entry, ...], spelling: str) -> Spoken:
    senses: dict[Reading, frozenset[str]] = {}
    for entry in entries:
        reading = syllabify(entry.phones, spelling)
        reading = with_pattern(reading, entry.pattern or taught_pattern(reading))
        senses[reading] = senses.get(reading, frozenset()) | entry.senses
    return Spoken(tuple(senses), tuple(senses.values()))


def _phrases(ways: list[str]) -> Spoken:
    """Alternatives, each of dictionary words and names of letters ("p.")."""
    said = []
    for way in ways:
        words = way.split()
        said.append(
            _joined(
                [
                    _letter(word[0]) if word.endswith(".") else _word(word, word, inside=len(words) > 1)
                    for word in words
                ]
            ).readings
        )
    # Every way gets its first reading before any gets a second.
    ranked = sorted(
        ((rank, reading) for way in said for rank, reading in enumerate(way)), key=lambda pair: pair[0]
    )
    return Spoken(tuple(dict.fromkeys(reading for _, reading in ranked))[:MAX_READINGS])


def _joined(parts: list[Spoken]) -> Spoken:
    if len(parts) == 1:
        return parts[0]
    choices = islice(product(*(_merged(part.readings) for part in parts)), MAX_READINGS)
    readings = (Reading(tuple(s for reading in choice for s in reading.syllables)) for choice in choices)
    return Spoken(tuple(readings), guessed=any(part.guessed for part in parts))


def _merged(readings: tuple[Reading, ...]) -> list[Reading]:
    """Readings that differ only in stress become one with several primaries, to keep the product small."""
    by_phones: dict[tuple[str, ...], Reading] = {}
    for reading in readings:
        pairs = zip(by_phones.get(reading.phones, reading).syllables, reading.syllables, strict=True)
        by_phones[reading.phones] = Reading(
            tuple(replace(kept, stress=1) if other.stress == 1 else kept for kept, other in pairs)
        )
    return list(by_phones.values())
