"""When the learner has finished: by the words that were heard, because a classroom is never silent."""

from math import log, sumprod
from statistics import fmean, median

from tutor.practice.said import said_s
from tutor.result import Analysis

TAIL_S = 0.22  # after the last word, in which it could still go on
STOPPED_TAIL_S = 0.04  # the same, when the learner has pressed Stop
# The log odds that the reader has not finished, from `cues_of`: `scripts/measure_ending.py --fit` gives them.
_WEIGHTS, _BIAS = (4.97, -1.03, 0.51, -0.98, -6.08, -5.78, -3.01, 3.75, 1.74), 8.64
# Log odds, and the longer tail that is waited for above each. About 4% of finished sentences get one.
_LONGER_TAILS_S = ((4.0, 2.4), (-1.5, 1.2))
_SQUEEZED_SOUND_S = 0.045
_LATEST_FRAMES = 8
_QUICKEST_SYLLABLE_S = 0.1
_BETWEEN_LOOKS_S = 0.2
_FRAME_S = 0.02
_LATER_S = 0.1  # two alignments of one word differ by less


def went_on(before: Analysis, after: Analysis) -> bool:
    """Whether a longer recording holds more of the text, or some of it again, and not just talk."""
    earlier_s, later_s = said_s(before.words), said_s(after.words)
    if earlier_s is None or later_s is None:
        return False
    kept = all(new.syllables for old, new in zip(before.words, after.words, strict=True) if old.syllables)
    return kept and later_s[1] > earlier_s[1] + _LATER_S


def still_to_come_s(analysis: Analysis, tail_s: float = TAIL_S) -> float:
    """The least that must be added to the analysed recording before it can be whole; 0 if it is."""
    if left_s := until_tail_s(analysis, tail_s):
        return left_s
    doubt = _BIAS + sumprod(_WEIGHTS, cues_of(analysis))
    if not all(word.syllables for word in analysis.words[-3:]):
        doubt = max(doubt, 0)  # a word that seems left out so near the end may be the next one to come
    return until_tail_s(analysis, next((one for least, one in _LONGER_TAILS_S if doubt > least), tail_s))


def until_tail_s(analysis: Analysis, tail_s: float) -> float:
    """The same, if every word is where it was found."""
    words = analysis.words
    if (span_s := said_s(words)) is None:
        return _BETWEEN_LOOKS_S
    if not words[-1].syllables:
        last_heard = max((at for at, word in enumerate(words) if word.syllables), default=-1)
        syllables = sum(len(word.expected) for word in words[last_heard + 1 :])
        return _BETWEEN_LOOKS_S + _QUICKEST_SYLLABLE_S * (syllables - 1)
    left_s = span_s[1] + tail_s - analysis.duration_s
    return min(left_s + _FRAME_S, TAIL_S + _FRAME_S) if left_s > 0 else 0.0


def cues_of(analysis: Analysis) -> tuple[float, ...]:
    """Signs that the last word, though it was found, is still to come.

    When a slow reader pauses, the aligner will squeeze the rest of the text into what has been said.
    """
    assert analysis.contours is not None
    words, sone, step_s = analysis.words, analysis.contours.loudness_sone, analysis.contours.step_s
    last, said = words[-1], [word for word in words if word.syllables]
    syllables_s = [(word.end_s - word.start_s) / len(word.syllables) for word in said]
    sounds = [sound for word in words[-2:] for sound in word.sounds if sound.phone]
    marks = [one.score for word in words[-3:] for one in word.sounds if one.phone and one.score is not None]
    start, end = round(last.start_s / step_s), round(last.end_s / step_s)
    loud = sorted(sone[:end])[end * 19 // 20] + 1e-3
    return (
        fmean([sound.end_s - sound.start_s < _SQUEEZED_SOUND_S for sound in sounds] or [0]),
        log(syllables_s[-1]),
        log(last.syllables[-1].vowel_end_s - last.syllables[-1].vowel_start_s),
        log(min(syllables_s[-3:]) / median(syllables_s)),
        fmean(marks or [1]),
        analysis.scores.fluency / 100 if analysis.scores else 1,
        max(sone[start:end]) / loud,
        fmean(sone[end + 2 :][-_LATEST_FRAMES:] or [0]) / loud,  # someone is speaking still
        log(max(analysis.duration_s - last.end_s, TAIL_S)),
    )
