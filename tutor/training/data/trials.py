"""Trying a pipeline on a recording: with its own text, and with texts that it does not say."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

from tutor.lexicon.phones import CONSONANT_IPA, VOWEL_IPA, VOWELS
from tutor.lexicon.sentence import parse
from tutor.lexicon.syllables import syllabify
from tutor.lexicon.words import Token
from tutor.training.data.corpora import Utterance

_ENDINGS = (
    "ity ation ition ment ness ism ical ically able ally ative ional ously fully ship ified ization ary ence"
)
# With fewer, as in "wanted" for "want", it is the same word with a sound added or left out.
_RELATIVE_PHONES = 3


@dataclass(frozen=True)
class Decoys:
    """Texts that an utterance does not say."""

    sentence: str | None
    with_other_word: str | None
    other_word: int  # which token was changed
    with_relative: str | None = None  # "hospitality" where "hospital" was said, or the other way round
    relative: int = 0


def _bare(text: str) -> list[str]:
    return [token.text.lower() for token in parse(text)]


def _other_sentence(utterance: Utterance, texts: Sequence[str], rng: random.Random) -> str | None:
    own = set(_bare(utterance.text))
    for text in rng.sample(texts, min(10, len(texts))):
        words = _bare(text)
        if sum(word in own for word in words) <= len(words) / 3:
            return text
    return None


def relatives_of(word: str) -> list[str]:
    """The dictionary's words that are `word` with an ending put on or taken off."""
    endings, stem = _ENDINGS.split(), word.rstrip("ey")
    shorter = [
        word.removesuffix(end) + last for end in endings if word.endswith(end) for last in ("", "e", "y")
    ]
    spellings = {*(start + end for start in (word, stem) for end in endings), *shorter}
    own = parse(word)[0].readings[0]
    return [
        token.text
        for token in parse(" ".join(sorted(one for one in spellings if len(one) > 3)))
        if not token.guessed
        and len(token.readings[0].syllables) != len(own.syllables)
        and abs(len(token.readings[0].phones) - len(own.phones)) >= _RELATIVE_PHONES
    ]


def _with_relative(words: Sequence[str], rng: random.Random) -> tuple[str | None, int]:
    long = [at for at, word in enumerate(words) if len(word) > 4 and word.isalpha()]
    for at in rng.sample(long, min(3, len(long))):
        if relatives := relatives_of(words[at]):
            return " ".join([*words[:at], rng.choice(relatives), *words[at + 1 :]]), at
    return None, 0


def with_other_sounds(token: Token, rng: random.Random) -> Token:
    """The word that a learner would have meant, had they got one sound wrong, or two of a longer word."""
    reading = token.readings[0]
    phones = [(name, one.stress) for one in reading.syllables for name in one.phones]
    for at in rng.sample(range(len(phones)), rng.choice([1, 2]) if len(phones) > 3 else 1):
        name, stress = phones[at]
        phones[at] = rng.choice(list(VOWEL_IPA if name in VOWELS else CONSONANT_IPA)), stress
    readings = (
        syllabify([f"{name}{stress}" if name in VOWELS else name for name, stress in phones], token.text),
    )
    return replace(token, readings=readings, accepted=readings)


def decoys_for(utterances: Sequence[Utterance], seed: int) -> list[Decoys]:
    """Another text of the corpus; the true text with one word swapped for another; and for a relative.

    The other word has as many syllables as the old one, where the corpus has one, and other first letters.
    """
    rng = random.Random(seed)
    texts = sorted({utterance.text for utterance in utterances})
    lengths = {
        token.text.lower(): len(token.readings[0].syllables)
        for text in texts
        for token in parse(text)
        if not token.guessed and token.text.isalpha()
    }
    by_length: dict[int, list[str]] = {}
    for word, length in lengths.items():
        by_length.setdefault(length, []).append(word)
    decoys = []
    for utterance in utterances:
        words = _bare(utterance.text)
        long = [at for at, word in enumerate(words) if lengths.get(word, 0) > 1]
        at, changed = rng.choice(long or [0]), None
        if long and (other := rng.choice(by_length[lengths[words[at]]]))[:3] != words[at][:3]:
            changed = " ".join([*words[:at], other, *words[at + 1 :]])
        decoys.append(
            Decoys(_other_sentence(utterance, texts, rng), changed, at, *_with_relative(words, rng))
        )
    return decoys
