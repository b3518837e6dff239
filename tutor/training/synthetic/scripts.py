"""What the synthetic voices are given to say: sentences with stress in known places, right and wrong."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

from tutor.lexicon.sentence import parse
from tutor.lexicon.words import Reading, Token

CARRIERS = (
    "I said {} five times.",
    "{}.",
    "{}?",
    "Say {} again.",
    "The next word is {}.",
    "Did you say {}?",
    "{} is the word.",
    "Please write {} for me.",
    "Is {} on the list?",
    "Now say {} once more.",
    "We read {} in class.",
    "She wrote {} on the board.",
)
_CROWDED_CARRIERS = ("{}.", "{}.", "{} or {}?", "{}, {}, {}.", "I said {}, not {}.", "Say {} and {} now.")
_FULL_VOWELS = {"a": ("AE", "EY", "AA"), "e": ("EH", "EH", "IY"), "i": ("IH", "IY"), "y": ("IY", "IH")}
_FULL_VOWELS |= {"o": ("AA", "OW", "AO"), "u": ("AH", "UW")}
_OBSTRUENTS = {"P", "T", "K", "B", "D", "G", "F", "V", "S", "Z", "CH", "JH", "SH"}


@dataclass(frozen=True)
class Script:
    text: str
    phones: tuple[tuple[str, ...], ...]  # of each word as it is to be said, with stress digits
    punctuation: tuple[str, ...]
    stressed: tuple[int | None, ...]  # each word's stressed syllable, from 0, where there is a choice


def _stress_on(reading: Reading, place: int, rng: random.Random) -> list[tuple[str, int]]:
    """Each syllable's vowel and stress. Learners move the stress with and without changing the vowels."""
    moved = reading.syllables[place].stress != 1
    restore, reduce = moved and rng.random() < 0.65, moved and rng.random() < 0.5
    spelling_pronunciation = rng.random() < 0.12
    vowels = []
    for index, syllable in enumerate(reading.syllables):
        vowel, stress = syllable.vowel, syllable.stress
        letter = next((letter for letter in syllable.text.lower() if letter in _FULL_VOWELS), "u")
        if stress == 0 and vowel in ("AH", "IH") and (restore if index == place else spelling_pronunciation):
            vowel = rng.choice(_FULL_VOWELS[letter])
        if index == place:
            stress = 1
        elif stress == 1 or (moved and abs(index - place) == 1):
            stress = 2 if abs(index - place) > 1 and not reduce and rng.random() < 0.5 else 0
            if reduce and vowel != "ER":
                vowel = "IH" if vowel in ("IH", "IY") else "AH"
        vowels.append((vowel, stress))
    return vowels


def _phones(reading: Reading, place: int | None, slip_share: float, rng: random.Random) -> tuple[str, ...]:
    vowels = [(syllable.vowel, syllable.stress) for syllable in reading.syllables]
    if place is not None:
        vowels = _stress_on(reading, place, rng)
    phones = [
        phone
        for syllable, (vowel, stress) in zip(reading.syllables, vowels, strict=True)
        for phone in (*syllable.onset, f"{vowel}{stress}", *syllable.coda)
    ]
    gaps = [
        index + 1
        for index, (phone, after) in enumerate(zip(phones, [*phones[1:], "#"], strict=True))
        if phone in _OBSTRUENTS and not after[-1].isdigit()
    ]
    if gaps and rng.random() < slip_share:
        phones.insert(gaps[-1] if rng.random() < 0.6 else rng.choice(gaps), "AH0")
    return tuple(phones)


def _has_a_choice(token: Token) -> bool:
    pattern = token.accepted[0].pattern
    return len(pattern) > 1 and pattern.count("1") == 1 and not token.guessed


def write_script(text: str, rng: random.Random, moved_share: float, slip_share: float) -> Script:
    """Plan `text`, with the stress moved in some words and a vowel added to some."""
    tokens = parse(text)
    phones, stressed = [], []
    for token in tokens:
        reading, place = token.accepted[0], None
        if _has_a_choice(token):
            reading = rng.choice([one for one in token.accepted if one.pattern.count("1") == 1])
        if _has_a_choice(token) and len(reading.syllables) > 1:
            place = reading.pattern.index("1")
            if rng.random() < moved_share:
                place = rng.choice([index for index in range(len(reading.syllables)) if index != place])
        word = _phones(reading, place, slip_share, rng)
        if token.function_word and len(reading.syllables) == 1:
            word = tuple(phone.replace("1", "0") for phone in word)
        phones.append(word)
        stressed.append(place)
    return Script(text, tuple(phones), tuple(token.punctuation for token in tokens), tuple(stressed))


def practice_words(words: Sequence[str]) -> list[str]:
    """Those of `words` whose stress can be got wrong."""
    return [word for word in words if word.isascii() and word.isalpha() and _has_a_choice(parse(word)[0])]


def carrier_sentence(words: Sequence[str], rng: random.Random, crowded: bool) -> str:
    carrier = rng.choice(CARRIERS + 3 * _CROWDED_CARRIERS if crowded else CARRIERS)
    return carrier.format(*rng.choices(words, k=carrier.count("{}")))
