"""The model's pitch contour, laid over the learner's."""

from collections.abc import Iterator

import numpy as np

from tutor.acoustics.frames import Floats
from tutor.result import Analysis, Word


def model_contour(learner: Analysis, model: Analysis) -> Floats:
    """The model's pitch in Hz on the learner's frames and in the learner's register; 0 where unvoiced.

    Both are analyses of one text. Time is stretched so that the vowels which both said coincide.
    """
    if learner.contours is None:
        return np.zeros(0, np.float32)
    own_hz = np.array(learner.contours.f0_hz, np.float32)
    contour = np.zeros_like(own_hz)
    if model.contours is None or not any(model.contours.f0_hz):
        return contour
    model_hz = np.array(model.contours.f0_hz, np.float32)
    times_s = (np.arange(len(own_hz)) + 0.5) * learner.contours.step_s
    for own, theirs in zip(learner.words, model.words, strict=True):
        if own.syllables and theirs.syllables:
            first, past = np.searchsorted(times_s, (own.start_s, own.end_s))
            own_s, model_s = zip(*_landmarks(own, theirs), strict=True)
            frames = (np.interp(times_s[first:past], own_s, model_s) / model.contours.step_s).astype(int)
            contour[first:past] = model_hz[np.minimum(frames, len(model_hz) - 1)]
    if own_hz.any():
        contour *= np.median(own_hz[own_hz > 0]) / np.median(model_hz[model_hz > 0])
    return contour


def _landmarks(own: Word, theirs: Word) -> Iterator[tuple[float, float]]:
    yield own.start_s, theirs.start_s
    if len(own.expected) == len(theirs.expected):
        by_place = {s.expected_index: s for s in theirs.syllables if s.expected_index is not None}
        for syllable in own.syllables:
            if syllable.expected_index is not None and (match := by_place.get(syllable.expected_index)):
                yield syllable.vowel_start_s, match.vowel_start_s
                yield syllable.vowel_end_s, match.vowel_end_s
    yield own.end_s, theirs.end_s
