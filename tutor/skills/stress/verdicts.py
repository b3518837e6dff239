"""Weighing what was heard of a word against the stress that is expected."""

from collections.abc import Sequence

import numpy as np

from tutor.acoustics.frames import STEP_S, Floats
from tutor.acoustics.said import SaidSyllable
from tutor.findings import Verdict
from tutor.hearing.calibration import Calibration
from tutor.hearing.comparison import Comparison
from tutor.hearing.detectors import HeardWord
from tutor.hearing.fit import NOISE
from tutor.lexicon.words import Token
from tutor.result import Phrase
from tutor.skills.stress.cues import Cues, is_flat, lead

_LEVEL_ST, _RISE_ST = 1.0, 4.0  # a stressed last syllable falls by more; a question climbs by more


def _touch(one: SaidSyllable, other: SaidSyllable) -> bool:
    return one.vowel.end == other.vowel.start or other.vowel.end == one.vowel.start


def stress_evidence(word: HeardWord, comparison: Comparison, cues: Sequence[Cues], fit: Floats) -> Floats:
    """What `Calibration.wrong_stress` weighs. `fit` is the word's row of `Hearing.word_fit`.

    Of that only the room's noise counts: how well the sounds were made is another skill's concern.
    """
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
            place is not None and comparison.expected.syllables[place].stress == 2,
            # Where two vowels meet, as in "idea", it is hard to say where one ends.
            _touch(word.said.syllables[ours], word.said.syllables[rival]),
            fit[NOISE],
            fit[NOISE] * margin,
        ],
        np.float32,
    )


def _may_be_a_shift(token: Token, word: HeardWord, comparison: Comparison, phrase: Phrase) -> bool:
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


def may_be_a_rise(word: HeardWord, comparison: Comparison, phrase: Phrase) -> bool:
    """Whether a phrase's last syllable may only seem stressed, because a question's rise ends on it."""
    *earlier, last = word.syllables
    lows = [min(one.f_m1, one.f_m2) for one, right in zip(earlier, comparison.right, strict=False) if right]
    return (
        word.primary == len(earlier)
        and not comparison.right[-1]
        and word.said.end * STEP_S >= phrase.end_s - STEP_S
        and last.f_m2 > last.f_m1 - _LEVEL_ST
        and any(last.f_m2 - low >= _RISE_ST for low in lows)
    )


def is_doubtful(token: Token, word: HeardWord, comparison: Comparison, phrase: Phrase) -> bool:
    """Whether no verdict is safe, however sure the detector is. Calibration asks this too."""
    return is_flat(word, phrase) or _may_be_a_shift(token, word, comparison, phrase)


def verdict_for(p_wrong: float, heard_right: bool, doubtful: bool, calibration: Calibration) -> Verdict:
    """`correct` and `wrong` never contradict the pattern that is shown as heard."""
    if doubtful:
        return "unsure"
    if heard_right:
        return "correct" if p_wrong < calibration.correct_below else "unsure"
    return "wrong" if p_wrong >= calibration.wrong_from else "unsure"
