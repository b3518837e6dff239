"""When the learner has finished: by the words that were heard, because a classroom is never silent."""

from tutor.result import Analysis

TAIL_S = 0.22  # after the last word, in which it could still go on
_DOUBTFUL_TAIL_S = 0.8
_QUICKEST_SYLLABLE_S = 0.1
_BETWEEN_LOOKS_S = 0.2
_FRAME_S = 0.02


def still_to_come_s(analysis: Analysis) -> float:
    """The least that must be added to the analysed recording before it can be whole; 0 if it is."""
    words = analysis.words
    if not words:
        return _BETWEEN_LOOKS_S
    if not words[-1].syllables:
        last_heard = max((at for at, word in enumerate(words) if word.syllables), default=-1)
        syllables = sum(len(word.expected) for word in words[last_heard + 1 :])
        return _BETWEEN_LOOKS_S + _QUICKEST_SYLLABLE_S * (syllables - 1)
    # Part of a word, or an earlier word, can pass for the last one.
    whole = all(word.syllables for word in words[-3:]) and len(words[-1].heard) >= len(words[-1].expected)
    left_s = words[-1].end_s + (TAIL_S if whole else _DOUBTFUL_TAIL_S) - analysis.duration_s
    return min(left_s + _FRAME_S, TAIL_S + _FRAME_S) if left_s > 0 else 0.0
