"""How a word is said among others: little words go weak, and full vowels keep a beat."""

from collections.abc import Sequence

from tutor.lexicon.words import Reading, Token

_WEAK_FORMS = frozenset(
    {"a", "an", "and", "as", "at", "can", "for", "from", "of", "than", "the", "to", "was"}
)


def phones_in_sentence(tokens: Sequence[Token], index: int) -> list[str]:
    """A token's phones, with the stress digits that it takes in this sentence."""
    token = tokens[index]
    ends_phrase = bool(token.punctuation) or index == len(tokens) - 1
    light = token.function_word and not (token.focus or token.stress_marked or len(tokens) == 1)
    if light and not ends_phrase and token.text.lower() in _WEAK_FORMS:
        reading = _weak_form(token, tokens[index + 1])
    else:
        reading = next((reading for reading in token.accepted if reading.primaries), token.accepted[0])
    phones = []
    for place, syllable in enumerate(reading.syllables):
        vowel = f"{syllable.vowel}{_digit(reading, place, light, ends_phrase)}"
        phones += [*syllable.onset, vowel, *syllable.coda]
    return phones


def _digit(reading: Reading, place: int, light: bool, ends_phrase: bool) -> int:
    syllable = reading.syllables[place]
    beside_stress = any(abs(place - primary) == 1 for primary in reading.primaries)
    if syllable.stress == 0 and not syllable.weak and (syllable.vowel == "AH" or not beside_stress):
        return 2  # the full vowel of "telephone"
    if syllable.stress == 1 and light:
        return 2 if ends_phrase or len(reading.syllables) > 1 or syllable.vowel in ("AH", "ER") else 0
    return syllable.stress if reading.primaries or light else 1


def _weak_form(token: Token, following: Token) -> Reading:
    before_vowel = not following.accepted[0].syllables[0].onset
    wanted = ("IY", "UW") if before_vowel and token.text.lower() in ("the", "to") else ("AH", "ER")
    return min(token.accepted, key=lambda r: (r.syllables[0].vowel not in wanted, bool(r.primaries)))
