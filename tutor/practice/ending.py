"""When the learner has finished: by the words that were heard, because a classroom is never silent."""

from collections.abc import Sequence
from statistics import median

from tutor.practice.said import said_s
from tutor.result import Analysis, Word

TAIL_S = 0.22  # after the last word, in which it could still go on
STOPPED_TAIL_S = 0.04  # the same, when the learner has pressed Stop
_DOUBTFUL_TAIL_S = 0.9
# Set on half of the learners' speakers, with scripts/measure_ending.py.
_SHORTEST_SYLLABLE_S, _LEAST_SHARE_OF_USUAL = 0.15, 0.4
_SQUEEZED_SOUND_S, _POOR_SCORE = 0.045, 0.6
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
    words = analysis.words
    if (span_s := said_s(words)) is None:
        return _BETWEEN_LOOKS_S
    if not words[-1].syllables:
        last_heard = max((at for at, word in enumerate(words) if word.syllables), default=-1)
        syllables = sum(len(word.expected) for word in words[last_heard + 1 :])
        return _BETWEEN_LOOKS_S + _QUICKEST_SYLLABLE_S * (syllables - 1)
    left_s = span_s[1] + (_DOUBTFUL_TAIL_S if _is_doubtful(words) else tail_s) - analysis.duration_s
    return min(left_s + _FRAME_S, TAIL_S + _FRAME_S) if left_s > 0 else 0.0


def _is_doubtful(words: Sequence[Word]) -> bool:
    """The aligner will squeeze a last word that is still to come into a breath, or into the word before."""
    last = words[-1]
    syllables_s = [(word.end_s - word.start_s) / len(word.syllables) for word in words if word.syllables]
    return (
        len(last.syllables) < len(last.expected)
        or syllables_s[-1] < max(_SHORTEST_SYLLABLE_S, _LEAST_SHARE_OF_USUAL * median(syllables_s))
        or any(
            sound.end_s - sound.start_s < _SQUEEZED_SOUND_S and sound.score < _POOR_SCORE
            for sound in last.sounds
            if sound.phone and sound.score is not None
        )
    )
