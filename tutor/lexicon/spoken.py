"""Every way to say one token: a word, a number, an abbreviation, or several of them joined."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import islice, product
from typing import NamedTuple

from tutor.lexicon.addresses import address_words, is_address
from tutor.lexicon.british import to_british
from tutor.lexicon.cmu import stressed_on
from tutor.lexicon.data import function_words, table_lines
from tutor.lexicon.dictionary import is_initialism, listed, look_up
from tutor.lexicon.entries import Entry
from tutor.lexicon.forms import inflected, with_ending
from tutor.lexicon.letters import plain
from tutor.lexicon.numbers import NUMBER, number_words
from tutor.lexicon.phones import Phones, stress_digits
from tutor.lexicon.pinyin import is_surely_pinyin, pinyin_phones
from tutor.lexicon.spelling import cut_at
from tutor.lexicon.stress import taught_pattern, with_pattern
from tutor.lexicon.syllables import syllabify
from tutor.lexicon.words import Reading

# Of a token of several parts, American and British: each is another path for the aligner to try.
_MOST_READINGS = {False: 12, True: 6}

SIGNS = {"&": "and", "@": "at", "+": "plus", "=": "equals", "×": "times", "÷": "divided by", "%": "percent"}

_PART = re.compile(
    rf"(?a:{NUMBER.pattern})|(?P<word>[^\W\d_]+(?:['’][^\W\d_]+)*)|(?P<sign>[{''.join(SIGNS)}#])"
    r"|(?P<range>(?<=\d)[-–](?=[\d$£€]))|(?P<minus>^[-−](?=\d))",
    re.IGNORECASE,
)
_INITIALS = re.compile(r"(?:[a-z]\.)+[a-z]\.?")
_CAPITALS = re.compile(r"([A-Z]{2,6})(['’]?s)?")
_HUMPS = re.compile(r"[A-Z]?[a-z]{2,}|[A-Z]+(?![a-z]{2})s?|[a-z]")
_UNSAYABLE = re.compile(
    r"[^aeiouy]*|(?!s?[cpt]h|wh|wr|kn|[bcfgkps]l|[bcdfgkpt]r|s[ckmnptw]|[dt]w|sh)[^aeiouy]{2}.*"
)
_PREFIXED = re.compile(r"(?:co|re|pre|de|non|un|e|anti|semi|multi|mid|ex|to|good)-[a-z]+")
_LINKS = frozenset({"a", "and", "the", "of", "in", "to", "per", "o"})  # weak inside a longer token
# Words that are letters too, where their capitals stand out.
_ALSO_INITIALS = frozenset({"US", "IT", "WHO", "AM", "PIN", "SAT", "ACT", "AID", "MAP"})
_NEVER_INITIALS = frozenset({"no", "go", "up", "oh", "hi", "ok", "ox", "ah"})


class Way(NamedTuple):
    reading: Reading
    words: str  # in plain letters
    senses: frozenset[str] = frozenset()  # those said this way; empty when any is
    rare: bool = False


class Spoken(NamedTuple):
    ways: tuple[Way, ...]  # in each accent, the usual one is first
    guessed: bool = False

    @property
    def readings(self) -> tuple[Reading, ...]:
        return tuple(way.reading for way in self.ways)

    @property
    def senses(self) -> tuple[frozenset[str], ...]:
        return tuple(way.senses for way in self.ways)


@cache
def abbreviations() -> dict[str, tuple[str, ...]]:
    """The words that each abbreviation stands for."""
    rows = (line.partition(" ") for line in table_lines("abbreviations.txt"))
    return {short: tuple(way.strip() for way in ways.split(";")) for short, _, ways in rows}


def is_abbreviation(text: str) -> bool:
    return key_of(text) in abbreviations() or _INITIALS.fullmatch(plain(text)) is not None


def key_of(text: str) -> str:
    """The form that tables are keyed by."""
    return plain(text).replace("’", "'")


@lru_cache(maxsize=2048)
def spoken(text: str) -> Spoken:
    """The ways to say a token in the Latin alphabet, without the punctuation around it."""
    key = key_of(text)
    if key in abbreviations():
        said = phrases(abbreviations()[key], abbreviations()[key])
        return _either(spelled_out(text), said) if text.isupper() and len(text) == 2 else said
    if text.isalpha():
        return _word(text, text)
    if _INITIALS.fullmatch(key):
        return spelled_out(text)
    if is_address(text):
        return phrases((address_words(text),), (address_words(text),))
    if "-" in key and (
        entries := listed(key) or (_PREFIXED.fullmatch(key) and look_up(key.replace("-", "")))
    ):
        return _from_entries([entry._replace(cuts=()) for entry in entries], text)
    text = re.sub(r"^[A-Z]{1,2}(?=\$\d)|\((?=[a-z]{1,2}\)?)|(?<=[a-z])\)", "", text)  # US$5, colo(u)r
    matches = list(_PART.finditer(text))
    parts: list[Spoken] = []
    for match, following in zip(matches, [*matches[1:], None], strict=True):
        if match["word"]:
            # A hyphen stays with the part before it, so that the syllables join to give the token back.
            spelling = text[match.start() : following.start() if following else None]
            coded = following is not None and not following["word"] and following.start() == match.end()
            if len(matches) > 1 and match["word"].isupper() and len(match["word"]) <= 1 + coded:
                parts.append(spelled_out(match["word"]))  # the A of A4, the CO of CO2
            else:
                parts.append(_word(match["word"], spelling, inside=following is not None and bool(parts)))
        else:
            ways = _ways_to_read(match)
            parts.append(phrases(ways, _with_and_first(ways)))
    return _joined(parts)


def sole_reading(word: str, british: bool) -> Reading | None:
    """The taught reading of a plain lower-case word, if it has one stress however it is meant or said.

    This is several times quicker than `spoken`, which spells out the syllables of every reading.
    """
    entries = () if word in abbreviations() or is_initialism(word) else look_up(word)
    patterns = {entry.pattern or stress_digits(entry.phones) for entry in entries}
    if len({one.replace("2", "0").rstrip("0") for one in patterns}) != 1 or any(e.senses for e in entries):
        return None
    own = [entry for entry in entries if entry.british == british]
    varies = "1" in patterns and len(patterns) > 1  # one syllable, or two
    return _from_entries(own[:1], word).ways[0].reading if own and not varies else None


@lru_cache(maxsize=512)
def phrases(american: tuple[str, ...], british: tuple[str, ...]) -> Spoken:
    """Alternatives in each accent, made of words, numbers and names of letters ("p.")."""
    ways: list[Way] = []
    guessed = False
    for accent, wordings in ((False, american), (True, british)):
        said = [_phrase(wording) for wording in wordings]
        guessed = guessed or any(one.guessed for one in said[:1])
        own = [[way for way in one.ways if way.reading.british == accent] for one in said]
        # Every wording gets its first reading before any gets a second.
        ranked = sorted(
            ((rank, way) for one in own for rank, way in enumerate(one)), key=lambda pair: pair[0]
        )
        ways += list(dict.fromkeys(Way(way.reading, way.words) for _, way in ranked))[
            : _MOST_READINGS[accent]
        ]
    return Spoken(tuple(ways), guessed)


@lru_cache(maxsize=512)
def spelled_out(text: str) -> Spoken:
    """The names of the letters. The main stress is taught on the last, but any may take it."""
    plural = _CAPITALS.fullmatch(text)
    ending = (plural[2] or "") if plural else ""
    letters = [letter for letter in text.removesuffix(ending) if "a" <= plain(letter)[:1] <= "z"]
    parts = [*map(_letter, letters[:-1]), _letter(letters[-1], ending)]
    ways = []
    for way in _joined(parts).ways:
        first, *_, last = (*way.reading.primaries[:1], *way.reading.primaries)
        places = range(len(way.reading.syllables))
        pattern = "".join("1" if at == last else "2" if at == first else "0" for at in places)
        ways += [way._replace(reading=with_pattern(way.reading, pattern)), way]
    return Spoken(tuple(dict.fromkeys(ways)))


def stands_for_letters(text: str) -> bool:
    """Whether an ordinary word is read as letters where its capitals stand out: US, WHO."""
    return text in _ALSO_INITIALS


def _ways_to_read(match: re.Match[str]) -> tuple[str, ...]:
    """A number, a sign or a dash. Any dash may also be passed over in silence."""
    if match["sign"]:
        return (SIGNS.get(match["sign"], "number"),)
    if match["minus"]:
        return "minus", "negative", ""
    if match["range"]:
        # A range has two numbers, of which the second is the greater. A telephone number is neither.
        low, high, *more = [*re.findall(r"\d+", match.string.replace(",", "")), ""]
        ranged = len(more) == 1 and high[:1] != "0" and (len(low) != 3 or len(high) != 4)
        return ("to", "") if ranged or match["range"] == "–" else ("", "to")
    return tuple(number_words(match))


def _with_and_first(ways: tuple[str, ...]) -> tuple[str, ...]:
    """British: a hundred AND five."""
    return tuple(sorted(ways, key=lambda way: " and " not in way or way.replace(" and ", " ") != ways[0]))


def _phrase(wording: str) -> Spoken:
    words = wording.split()
    return _joined(
        [
            _letter(word[0])
            if word.endswith(".")
            else spoken(word)
            if word.isdigit()
            else _word(word, word, len(words) > 1)
            for word in words
        ]
    )


def _letter(letter: str, ending: str = "") -> Spoken:
    name = plain(letter)[0]
    entries = listed(name + ".")
    said = _from_entries(
        inflected(entries, "s") if ending else entries, (letter if name != "w" else "double-u") + ending
    )
    return Spoken(tuple(way._replace(words=name.upper() + ending.replace("’", "'")) for way in said.ways))


def _either(first: Spoken, second: Spoken) -> Spoken:
    return Spoken(first.ways + second.ways, first.guessed or second.guessed)


def _word(word: str, spelling: str, inside: bool = False) -> Spoken:
    key = key_of(word)
    if key == "w":
        return _letter(word)
    if capitals := _CAPITALS.fullmatch(word):
        letters = capitals[1].lower()
        ordinary = letters in function_words() or letters in _NEVER_INITIALS
        if (
            is_initialism(letters)
            or (_UNSAYABLE.fullmatch(letters) and not look_up(letters))
            or (len(letters) == 2 and not ordinary)
        ):
            return _either(spelled_out(word), _from_entries(listed(key), spelling))
    entries = _accented(word) if not word.isascii() else look_up(key)
    if len(key) <= 6 and is_initialism(key) and not listed(key):
        return spelled_out(word)
    if not entries:
        humps = _HUMPS.findall(word)
        if len(humps) > 1 and "".join(humps) == word:  # ChatGPT
            return _joined([_word(hump, hump) if len(hump) > 1 else _letter(hump) for hump in humps])
        return _guessed(word, spelling)
    said = _from_entries(entries, spelling, word)
    if inside and key in _LINKS:
        firsts = {way.reading.british: way for way in reversed(said.ways)}
        return Spoken(tuple(way._replace(reading=with_pattern(way.reading, "0")) for way in firsts.values()))
    return said


def _accented(word: str) -> tuple[Entry, ...]:
    """A final é is a syllable of its own, so "blasé" is not looked up as if it had a silent e."""
    lower, key = word.lower(), key_of(word)
    if entries := listed(lower) or (lower.endswith("s") and inflected(listed(lower[:-1]), "s")):
        return entries
    entries = look_up(key)
    if ending := re.search("ée?(s?)$", lower):
        return tuple(entry for entry in entries if entry.phones[-1 - len(ending[1]) :][0][:2] in ("EY", "IY"))
    return entries


def _guessed(word: str, spelling: str) -> Spoken:
    from tutor.lexicon.guess import guess_phones  # loads numpy, which known words never need

    key = key_of(word)
    stem = key.removesuffix("'s")
    phones = guess_phones(stem[:-1] + "ay" if word.endswith("é") else stem)
    guesses: list[Phones] = []
    if (digits := stress_digits(phones)) and re.search("[aeiouy]", key):
        phones = stressed_on(phones, max(digits.find("1"), 0))
        guesses.append(with_ending(phones, "s") if stem != key else phones)
    if pinyin := pinyin_phones(key):
        guesses.insert(0 if is_surely_pinyin(key) else len(guesses), pinyin)
    british = [Entry(to_british(phones, key), british=True) for phones in guesses]
    said = _from_entries([*map(Entry, guesses), *british], spelling, word)
    if len(key) <= 4 or not guesses:
        letters = spelled_out(word)
        said = _either(letters, said) if len(key) <= 3 and word.isupper() else _either(said, letters)
    return Spoken(said.ways, guessed=True)


def _from_entries(entries: Sequence[Entry], spelling: str, word: str = "") -> Spoken:
    word = word or spelling
    words = word if word.isascii() else _unaccented(word)
    fits = spelling.isascii() or len(plain(spelling)) == len(spelling)
    ways = []
    for entry in entries:
        known = fits and (entry.cuts or len(entry.pattern) == 1)
        reading = syllabify(
            entry.phones, cut_at(spelling, entry.cuts) if known else spelling, entry.british, entry.pattern
        )
        if not entry.pattern:
            reading = with_pattern(reading, taught_pattern(reading))
        ways.append(Way(reading, words, entry.senses, entry.rare))
    return Spoken(tuple(ways))


def _unaccented(word: str) -> str:
    letters = (plain(c).upper() if c.isupper() else plain(c) for c in unicodedata.normalize("NFC", word))
    return "".join(letters).replace("’", "'")


def _joined(parts: list[Spoken]) -> Spoken:
    if len(parts) == 1:
        return parts[0]
    ways = []
    for british, most in _MOST_READINGS.items():
        for choice in islice(product(*(_merged(part, british) for part in parts)), most):
            syllables = tuple(syllable for way in choice for syllable in way.reading.syllables)
            ways.append(Way(Reading(syllables, british), " ".join(way.words for way in choice if way.words)))
    return Spoken(tuple(ways), guessed=any(part.guessed for part in parts))


def _merged(part: Spoken, british: bool) -> list[Way]:
    """Readings that differ only in stress become one with several primaries, to keep the product small."""
    by_phones: dict[tuple[str, ...], Way] = {}
    for way in part.ways:
        if way.reading.british == british and not way.rare:
            kept = by_phones.setdefault(way.reading.phones, way)
            pairs = zip(kept.reading.syllables, way.reading.syllables, strict=True)
            syllables = tuple(replace(own, stress=1) if other.stress == 1 else own for own, other in pairs)
            by_phones[way.reading.phones] = kept._replace(reading=Reading(syllables, british))
    return list(by_phones.values())
