"""misaki's American and British entries in our phones."""

import re
from itertools import product

from sources import Sources, Variants

from tutor.lexicon.cmu import as_learners_count, stressed_on
from tutor.lexicon.phones import Phones, stress_digits

_CONSONANTS = dict(
    zip(
        "bdfhjklmnpstvwzðŋɡɹɾʃʒʔʤʧθ",
        "B D F HH Y K L M N P S T V W Z DH NG G R T SH ZH T JH CH TH".split(),  # noqa: SIM905
        strict=True,
    )
)
_VOWELS = {
    "A": "EY", "I": "AY", "O": "OW", "Q": "OW", "W": "AW", "Y": "OY", "a": "AE", "æ": "AE", "i": "IY",
    "u": "UW", "ɑ": "AA", "ɒ": "OH", "ɔ": "AO", "ə": "AH", "ᵊ": "AH", "ʌ": "AH", "ɛ": "EH", "ɜ": "ER",
    "ɪ": "IH", "ᵻ": "IH", "ʊ": "UH", "ɛː": "EA", "əɹ": "ER", "ɜɹ": "ER",
    "əː": "ER",
}  # fmt: skip
_WEAK = ("ə", "ᵊ", "ᵻ", "ɪ", "i", "u", "ʊ", "əɹ", "O", "Q")  # where no mark says otherwise
_SYMBOL = {False: re.compile("([ˈˌ]?)([əɜ]ɹ|.)"), True: re.compile("([ˈˌ]?)(.ː?)")}
_SYLLABIC = re.compile("(?:(?<=[bdfɡkpstvzðθʃʒʤʧ])(?=[lmn])|(?<=[mn])(?=l))(?=.(?:$|[dlmnstz]))")  # /riːsnt/
_GLIDING = re.compile(r"(IH|UH|AY|AW)(\d) AH0")
_ONE_SYLLABLE = {"IH": "IA", "UH": "UA", "AY": "YA", "AW": "WA"}
_TAGS = {"noun": ("NOUN",), "verb": ("VERB",), "adj": ("ADJ",), "past": ("VBD",)}


class SecondDictionary:
    def __init__(self, sources: Sources) -> None:
        self.gold = {
            british: sources.misaki("gb_gold" if british else "us_gold") for british in (False, True)
        }
        self._all = {
            british: sources.misaki("gb_silver" if british else "us_silver") | gold
            for british, gold in self.gold.items()
        }

    def has(self, spelling: str) -> bool:
        return any(spelling in entries for entries in self._all.values())

    def variants(self, word: str, british: bool) -> Variants:
        """Under the word in lower case, or else with a capital. An entry in capitals is another word."""
        gold, every = self.gold[british], self._all[british]
        return gold.get(word) or gold.get(word.capitalize()) or every.get(word) or {}

    def is_name(self, word: str) -> bool:
        return not any(word in entries for entries in self._all.values())


def for_sense(variants: Variants, sense: str) -> str:
    return next((variants[tag] for tag in _TAGS.get(sense, ()) if tag in variants), variants["DEFAULT"])


def american_phones(phonemes: str, word: str) -> Phones:
    sound = _arpabet(phonemes.replace("ʔn", "tᵊn"), british=False)
    return next(iter(as_learners_count([sound], word)), ())


def british_phones(phonemes: str, word: str, american: Phones) -> Phones:
    """/ɪə/ is one syllable in "near" and two in "India", so the American syllables decide."""
    sound = _arpabet(phonemes, british=True)
    glides = list(_GLIDING.finditer(sound))

    def said(joins: tuple[bool, ...]) -> Phones:
        choices = iter(joins)

        def one(glide: re.Match[str]) -> str:
            if next(choices):
                return _ONE_SYLLABLE[glide[1]] + glide[2].replace("0", "2")
            return glide[0].replace("IH0", "IY0").replace("UH0", "UW0")

        return tuple(_GLIDING.sub(one, sound).split())

    def unlikeness(phones: Phones) -> tuple[int, bool]:
        ours, theirs = stress_digits(phones), stress_digits(american)
        return abs(len(ours) - len(theirs)), ours.find("1") != theirs.find("1")

    def joins(glide: re.Match[str]) -> tuple[bool, ...]:
        if not re.search("[iy]r|our" if glide[1][0] == "A" else "[aeiouy]r|ea", word):
            return (False,)
        return (True, False) if glide[2] != "0" or sound[glide.end() :].startswith(" R") else (False, True)

    return min(map(said, product(*map(joins, glides))), key=unlikeness)


def _arpabet(phonemes: str, british: bool) -> str:
    phones: list[str] = []
    phonemes = _SYLLABIC.sub("ᵊ", re.sub("ɪ(?=[ˈˌ]?[AaɒQ])", "i", phonemes))
    for mark, symbol in _SYMBOL[british].findall(phonemes):
        if symbol[0] in _CONSONANTS:
            phones.append(_CONSONANTS[symbol[0]])
        elif symbol[0] in _VOWELS:
            early = "1" not in stress_digits(tuple(phones)) and symbol != "ʌ" and "ː" not in symbol
            digit = {"ˈ": "1", "ˌ": "2"}.get(mark, "0" if symbol in _WEAK or early else "2")
            phones.append(_VOWELS.get(symbol, _VOWELS[symbol[0]]) + digit)
    digits = stress_digits(tuple(phones))
    if digits and digits.count("1") != 1:  # little words have no main stress, and a few others have two
        return " ".join(
            stressed_on(tuple(phones), max(digits.rfind("1") if "1" in digits else digits.find("2"), 0))
        )
    return " ".join(phones)
