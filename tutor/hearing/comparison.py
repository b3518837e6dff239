"""A word as it was said, beside the readings that the script accepts. Nothing that is heard depends on it."""

from dataclasses import dataclass

from tutor.hearing.detectors import HeardWord
from tutor.lexicon.matching import accepted_places, can_be_wrong, match_syllables
from tutor.lexicon.words import Reading, Token


@dataclass(frozen=True)
class Comparison:
    expected: Reading  # the accepted reading nearest to what was said
    places: tuple[int | None, ...]  # each said syllable's place in it
    right: tuple[bool, ...]  # whether the main stress may fall on each said syllable
    scored: bool


def compare(token: Token, word: HeardWord) -> Comparison:
    said = word.said.reading
    indexes = [syllable.index for syllable in word.said.syllables]

    def places_in(reading: Reading) -> tuple[int | None, ...]:
        matches = match_syllables(said, reading)
        return tuple(None if index is None else matches[index] for index in indexes)

    def nearness(reading: Reading) -> tuple[bool, bool]:
        return places_in(reading)[word.primary] in reading.primaries, len(reading.syllables) == len(
            said.syllables
        )

    expected = max(token.accepted, key=nearness)
    accepted = accepted_places(token, said)
    right = tuple(index in accepted for index in indexes)
    # A word said as one syllable, as "every" or "our" may be, has no other syllable to stress.
    return Comparison(expected, places_in(expected), right, can_be_wrong(token) and len(right) > 1)
