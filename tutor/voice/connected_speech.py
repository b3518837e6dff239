"""How a word is said among others: little words go weak, and full vowels keep a beat."""

from collections.abc import Sequence

from tutor.lexicon.weak_forms import forms_of, is_weak
from tutor.lexicon.words import Reading, ReadingSyllable, Token

# A British syllable's vowel is the nearest American one, so its own is read from its IPA.
_BRITISH_VOWELS = {
    "aɪə": "FIRE", "aʊə": "HOUR", "ɪə": "NEAR", "eə": "SQUARE", "ʊə": "CURE", "ɒ": "LOT", "ɑː": "PALM",
    "ɔː": "THOUGHT",
}  # fmt: skip


def phones_in_sentence(tokens: Sequence[Token], index: int) -> list[str]:
    """A token's phones, with the stress digits that it takes in this sentence."""
    token = tokens[index]
    ends_phrase = bool(token.punctuation or token.tune) or index == len(tokens) - 1
    light = token.function_word and not (token.focus or token.stress_marked or len(tokens) == 1)
    if (forms := forms_of(tokens, index)) and len(token.accepted[0].syllables) == 1:
        if is_weak(tokens, index):
            return list(forms.weak)
        return [phone.replace("1", "2") if light else phone for phone in forms.strong]
    taught = [reading for reading in token.accepted if reading.british == token.accepted[0].british]
    reading = next((reading for reading in taught if reading.primaries), taught[0])
    phones = []
    for place, syllable in enumerate(reading.syllables):
        vowel = _british_vowel(syllable) if reading.british else syllable.vowel
        phones += [*syllable.onset, f"{vowel}{_digit(reading, place, light, ends_phrase)}", *syllable.coda]
    return ["BRITISH-R" if phone == "R" and reading.british else phone for phone in phones]


def _british_vowel(syllable: ReadingSyllable) -> str:
    return next((name for ipa, name in _BRITISH_VOWELS.items() if ipa in syllable.ipa), syllable.vowel)


def _digit(reading: Reading, place: int, light: bool, ends_phrase: bool) -> int:
    syllable = reading.syllables[place]
    beside_stress = any(abs(place - primary) == 1 for primary in reading.primaries)
    if syllable.stress == 0 and not syllable.weak and (syllable.vowel == "AH" or not beside_stress):
        return 2  # the full vowel of "telephone"
    if syllable.stress == 1 and light:
        return 2 if ends_phrase or len(reading.syllables) > 1 or syllable.vowel in ("AH", "ER") else 0
    return syllable.stress if reading.primaries or light else 1
