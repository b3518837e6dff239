"""Minimal pairs from any recording: "sheep" was said, and the text is changed to ask for "ship"."""

from dataclasses import dataclass, replace

from numpy.random import Generator

from tutor.lexicon.phones import CONSONANT_IPA, ONSETS, VOWEL_IPA, VOWELS
from tutor.lexicon.syllables import syllabify
from tutor.lexicon.words import Reading, Token
from tutor.skills.sounds.contrasts import rivals

# How often the text gets a rival phone, any phone of the same kind, one phone more, and one fewer.
_KINDS = {"rival": 0.55, "any": 0.2, "more": 0.11, "fewer": 0.14}
_ENDINGS = ("T", "T", "D", "D", "S", "S", "Z", "Z", "K", "P", "N", "L", "V", "M", "G", "TH")
_BEGINNINGS = ("HH", "HH", "HH", "S", "S", "W", "Y", "B", "P", "K", "F", "T")


@dataclass(frozen=True)
class Change:
    """A word of a changed text."""

    token: Token
    place: int | None  # of the phone that was not said; None if the speaker said one more than the text has
    said: str  # what was said there: "" for nothing


def phones_with_stress(reading: Reading) -> list[str]:
    return [
        phone + str(syllable.stress) * (phone in VOWELS)
        for syllable in reading.syllables
        for phone in syllable.phones
    ]


def asking_for(token: Token, phones: list[str]) -> Token:
    readings = (syllabify(phones, token.text),)
    return replace(token, readings=readings, accepted=readings, guessed=False)


def swapped(token: Token, reading: Reading, place: int, phone: str) -> Change:
    phones = phones_with_stress(reading)
    said = reading.phones[place]
    phones[place] = phone + phones[place].removeprefix(said)
    return Change(asking_for(token, phones), place, said)


def _pick(options: list[str] | tuple[str, ...], rng: Generator) -> str:
    return options[rng.integers(len(options))]


def _with_one_more(token: Token, reading: Reading, rng: Generator) -> Change | None:
    """So the speaker left out an ending, a first consonant or part of a cluster."""
    phones, onset = phones_with_stress(reading), reading.syllables[0].onset
    first, second = _pick(_BEGINNINGS, rng), _pick(("L", "R"), rng)
    options = [(len(phones), _pick(_ENDINGS, rng))] * 2
    options += [(0, first)] * ((first, *onset) in ONSETS) + [(len(onset), second)] * (
        (*onset, second) in ONSETS
    )
    place, phone = options[rng.integers(len(options))]
    if phone in phones[max(0, place - 1) : place + 1]:
        return None
    return Change(asking_for(token, [*phones[:place], phone, *phones[place:]]), place, "")


def _with_one_fewer(token: Token, reading: Reading, rng: Generator) -> Change | None:
    """So the speaker added a weak vowel beside consonants, or a consonant at the word's edge."""
    phones, names = phones_with_stress(reading), ("", *reading.phones, "")
    vowels = [
        at
        for at, phone in enumerate(phones)
        if phone in ("AH0", "IH0", "IY0", "OW0")
        and VOWELS.union("RWY").isdisjoint(names[at : at + 1])
        and names[at + 2] not in VOWELS | {"N", "M", "W", "Y"}
        and len(reading.syllables) > 1
        and (at > 0 or (names[2] == "S" and names[3] not in VOWELS))
    ]
    places = vowels or [at for at in (0, len(phones) - 1) if names[at + 1] not in VOWELS]
    if not places:
        return None
    place = places[rng.integers(len(places))]
    return Change(asking_for(token, phones[:place] + phones[place + 1 :]), None, names[place + 1])


def random_change(token: Token, reading: Reading, rng: Generator) -> Change | None:
    """`reading` is what was said. Nothing, where the drawn kind of change does not suit the word."""
    kind = rng.choice(list(_KINDS), p=list(_KINDS.values()))
    if kind in ("more", "fewer"):
        return (_with_one_more if kind == "more" else _with_one_fewer)(token, reading, rng)
    # A weak vowel is too vague to be the wrong one, and a stressed one is drawn twice as often.
    chances = {"0": 0, "1": 2}
    places = [
        at for at, one in enumerate(phones_with_stress(reading)) for _ in range(chances.get(one[-1], 1))
    ]
    if not places:
        return None
    place = places[rng.integers(len(places))]
    said = reading.phones[place]
    others = [phone for phone in (VOWEL_IPA if said in VOWELS else CONSONANT_IPA) if phone != said]
    return swapped(token, reading, place, _pick(rivals(said) or others if kind == "rival" else others, rng))
