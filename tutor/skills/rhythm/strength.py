"""How strong a little word sounds beside the words around it."""

from collections.abc import Sequence
from math import log, sqrt
from statistics import median
from typing import NamedTuple

from tutor.acoustics.frames import Floats
from tutor.hearing.detectors import HeardWord
from tutor.hearing.graph import COLUMN
from tutor.lexicon.weak_forms import Forms

_NEAR_WORDS = 5
_USUAL_SOUND_FRAMES = 8
_GAP_FRAMES = 12
# Fluent speakers often give "and", "as", "at", "can" and "are" their full vowel after a pause.
_STRONG_OPENERS = frozenset({"uhnd", "uhz", "uht", "kn", "er"})
_FLOOR = 0.02  # keeps a sure encoder from outweighing the length
_REDUCED = [COLUMN[name] for name in ("AH", "IH", "ER", "UH")]
# A strong vowel, with those that learners and other accents put in its place.
_FULL = {
    strong: [COLUMN[name] for name in names.split()]
    for strong, names in {
        "AA1": "AA AO OW",
        "AO1": "AO OW AA",
        "AE1": "AE EH AA",
        "EH1": "EH AE",
        "EY1": "EY AE AA",
        "IY1": "IY",
        "UW1": "UW",
    }.items()
}


class Cues(NamedTuple):
    length: float  # ln of the vowel's length, over that of a usual sound
    fullness: float  # log odds of the full vowel against a reduced one
    loudness: float  # ln of the vowel's peak, over that of a usual word nearby
    opens: float  # 1 for one of _STRONG_OPENERS after a pause


def _peak_sone(word: HeardWord, loudness_sone: Floats) -> float:
    vowel = word.said.syllables[word.primary].vowel
    return float(loudness_sone[vowel.start : vowel.end].max()) + 1


def cues_of(
    words: Sequence[HeardWord | None], index: int, forms: Forms, loudness_sone: Floats
) -> Cues | None:
    """None unless the word was heard, with another near it to compare it with."""
    word = words[index]
    before = [one for one in words[max(0, index - _NEAR_WORDS) : index] if one]
    near = before + [one for one in words[index + 1 : index + 1 + _NEAR_WORDS] if one]
    if word is None or not near:
        return None
    sounds = sum(len(syllable.phones) for one in near for syllable in one.said.syllables)
    near_frames = sum(one.said.end - one.said.start for one in near) / sounds
    vowel, heard = word.said.syllables[word.primary].vowel, word.vowels[word.primary].tolist()
    full = _FULL[next(phone for phone in forms.strong if phone in _FULL)]
    after_pause = not before or word.said.start - before[-1].said.end >= _GAP_FRAMES
    return Cues(
        # Slow speech stretches a weak vowel by less than the rest, so only half the pace is allowed for.
        log((vowel.end - vowel.start) / sqrt(near_frames * _USUAL_SOUND_FRAMES)),
        log((sum(heard[at] for at in full) + _FLOOR) / (sum(heard[at] for at in _REDUCED) + _FLOOR)),
        log(_peak_sone(word, loudness_sone) / median(_peak_sone(one, loudness_sone) for one in near)),
        float(after_pause and forms.respelled in _STRONG_OPENERS),
    )
