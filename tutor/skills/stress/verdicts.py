"""The comparison with the dictionary: the first step that knows which stress is expected."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tutor.acoustics.frames import STEP_S, Floats
from tutor.hearing.calibration import Calibration
from tutor.hearing.detectors import HeardWord
from tutor.hearing.fit import GOODNESS
from tutor.lexicon.matching import accepted_places, match_syllables
from tutor.lexicon.words import Reading, Token
from tutor.result import Phrase, Verdict
from tutor.skills.stress.cues import Cues, lead


@dataclass(frozen=True)
class Comparison:
    expected: Reading  # the accepted reading nearest to what was said
    places: tuple[int | None, ...]  # each said syllable's place in it
    right: tuple[bool, ...]  # whether the main stress may fall on each said syllable
    scored: bool


def can_be_wrong(token: Token) -> bool:
    """Whether the token has a trustworthy reference and a syllable that must not be stressed."""
    taught = token.accepted[0]
    trusted = token.stress_marked or not token.guessed
    return (
        trusted
        and len(taught.syllables) > 1
        and 0 < len(accepted_places(token, taught)) < len(taught.syllables)
    )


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


def stress_evidence(word: HeardWord, comparison: Comparison, cues: Sequence[Cues], fit: Floats) -> Floats:
    """What `Calibration.wrong_stress` weighs. `fit` is the word's row of `Hearing.word_fit`."""
    right, p_primary = np.array(comparison.right), word.p_primary
    margin = np.log((p_primary[~right].sum() + 1e-5) / (p_primary[right].sum() + 1e-5))
    ours, rival = int(np.where(right, p_primary, -1).argmax()), int(np.where(right, -1, p_primary).argmax())
    place = comparison.places[rival]
    return np.array(
        [
            margin,
            lead(cues[rival], cues[ours]),
            # A syllable with a full vowel is strong anyway, and is more easily taken for the stressed one.
            place is not None and not comparison.expected.syllables[place].weak,
            fit[GOODNESS],
        ],
        np.float32,
    )


def may_be_a_shift(token: Token, word: HeardWord, comparison: Comparison, phrase: Phrase) -> bool:
    """Whether a final stress moved back to the secondary one before another word, as in "AFternoon TEA"."""
    place, pattern = comparison.places[word.primary], comparison.expected.pattern
    followed = word.said.end * STEP_S < phrase.end_s - STEP_S
    return (
        followed
        and not token.stress_marked
        and pattern.endswith("1")
        and place is not None
        and pattern[place] == "2"
    )


def verdict_for(p_wrong: float, heard_right: bool, doubtful: bool, calibration: Calibration) -> Verdict:
    """`correct` and `wrong` never contradict the pattern that is shown as heard."""
    if doubtful:
        return "unsure"
    if heard_right:
        return "correct" if p_wrong < calibration.correct_below else "unsure"
    return "wrong" if p_wrong >= calibration.wrong_from else "unsure"
